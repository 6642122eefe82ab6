//! Meshes: the job on a folder, and its steps on arrays.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use samesight::dense::PosedImage;
use samesight::image::ImageView;
use samesight::mesh::{self, FaceTexture, MemoryViews, Mesh, Photo, Texture};
use samesight::{Device, DeviceChoice};

use crate::arrays::{Array, Fields, NewArray, column, fields, image, image_array, items, rows, shaped};
use crate::dense::{GivenImage, GivenMap};
use crate::errors::Result;
use crate::options::{read_job_options, read_options};
use crate::process::without_gil;
use crate::runtime::run_job;

/// A `samesight.Mesh` whose arrays have been checked. The parts that it lacks are empty.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct GivenMesh<'py> {
    positions: Array<'py, f64>,
    faces: Array<'py, u32>,
    colours: Array<'py>,
    pages: Vec<Array<'py>>,
    face_pages: Array<'py, u32>,
    uvs: Array<'py, f32>,
}

impl GivenMesh<'_> {
    fn get(&self) -> Result<Mesh> {
        let pages = self.pages.iter().map(|page| Ok(image(page)?.to_image())).collect::<Result<Vec<_>>>()?;
        let faces = items(&self.face_pages)?.iter().zip(items(&self.uvs)?);
        let faces = faces.map(|(&page, &corners)| FaceTexture { page, corners }).collect();
        let mesh = Mesh {
            positions: items(&self.positions)?.to_vec(),
            faces: items(&self.faces)?.to_vec(),
            colours: items(&self.colours)?.to_vec(),
            texture: (!pages.is_empty()).then_some(Texture { pages, faces }),
        };
        mesh.check()?;
        Ok(mesh)
    }
}

fn mesh_fields(py: Python, Mesh { positions, faces, colours, texture }: Mesh) -> Result<Fields> {
    let pages = texture.iter().flat_map(|texture| &texture.pages);
    let uvs = |texture: &Texture| {
        let corners = texture.faces.iter().flat_map(|face| face.corners).flatten();
        shaped(corners.collect(), &[texture.faces.len(), 3, 2])
    };
    Ok(fields!(py, {
        positions: rows(positions),
        faces: rows(faces),
        colours: (!colours.is_empty()).then(|| rows(colours)),
        pages: pages.map(|page| image_array::<_, u8>(page.view())).collect::<Vec<_>>(),
        face_pages: texture.as_ref().map(|texture| column(texture.faces.iter().map(|face| face.page))),
        uvs: texture.as_ref().map(uvs),
    }))
}

fn processor() -> Result<Device> {
    Ok(Device::open(DeviceChoice::Cpu)?)
}

fn memory_views(maps: &[GivenMap], photos: Vec<Photo>) -> Result<MemoryViews> {
    Ok(MemoryViews { maps: maps.iter().map(|map| map.get().map(Arc::new)).collect::<Result<_>>()?, photos })
}

#[pyfunction]
pub fn extract_mesh(maps: Vec<GivenMap>, given: &Bound<PyDict>) -> Result<Fields> {
    let py = given.py();
    let options = read_options(given)?;
    let views = memory_views(&maps, Vec::new())?;
    let (surface, _) = without_gil(py, || Ok(mesh::extract(&processor()?, &views, &options)?))?;
    mesh_fields(py, surface)
}

#[pyfunction]
pub fn simplify_mesh(py: Python, mesh: GivenMesh, faces: usize) -> Result<Fields> {
    let mesh = mesh.get()?;
    mesh_fields(py, without_gil(py, || Ok(mesh::simplify(&processor()?, &mesh, faces)?))?)
}

/// There is one of `maps` and of `masks` for each of the `images`.
#[pyfunction]
pub fn texture_mesh(
    mesh: GivenMesh,
    images: Vec<GivenImage>,
    maps: Vec<GivenMap>,
    masks: Vec<Option<Array>>,
    given: &Bound<PyDict>,
) -> Result<Fields> {
    let py = given.py();
    let options = read_options(given)?;
    let mut mesh = mesh.get()?;
    let mut photos = Vec::new();
    for (posed, mask) in images.iter().zip(&masks) {
        let mask = mask.as_ref().map(image).transpose()?.map(ImageView::to_image).map(Arc::new);
        let PosedImage { image, camera, camera_from_world } = posed.get()?;
        photos.push(Photo {
            image: Arc::new(image.to_image()),
            mask,
            camera: camera.clone(),
            camera_from_world,
        });
    }
    let views = memory_views(&maps, photos)?;
    without_gil(py, || Ok(mesh::texture(&processor()?, &mut mesh, &views, &options)?))?;
    mesh_fields(py, mesh)
}

#[pyfunction]
pub fn mesh_normals(py: Python, mesh: GivenMesh) -> Result<NewArray<f32>> {
    let mesh = mesh.get()?;
    Ok(rows(without_gil(py, || Ok(mesh.normals()))?))
}

#[pyfunction]
pub fn write_mesh(py: Python, path: PathBuf, mesh: GivenMesh, up: [f64; 3], force: bool) -> Result<()> {
    let mesh = mesh.get()?;
    without_gil(py, || Ok(samesight_jobs::save_mesh(&path, &mesh, up, force).map(drop)?))
}

/// Its summary is JSON.
#[pyfunction]
pub fn mesh_folder(
    folder: PathBuf,
    output: PathBuf,
    given: &Bound<PyDict>,
    progress: Option<Py<PyAny>>,
) -> Result<String> {
    let options = read_job_options(given)?;
    let result = run_job(given.py(), None, progress, |runtime| {
        samesight_jobs::mesh_folder(&folder, &output, &options, runtime)
    })?;
    Ok(result.to_json().to_string())
}
