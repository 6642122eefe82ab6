//! Writes a sparse model as COLMAP's three binary files.

use std::io::{self, Write};
use std::path::Path;

use bytemuck::{Pod, cast_slice};
use samesight::geometry::Camera;

use super::super::ORIGIN;
use super::super::cameras::{model_id, shifted_parameters};
use super::{ModelImage, ModelPoint, PARTS};
use crate::{Error, Result, atomic};

fn put<T: Pod>(file: &mut impl Write, values: &[T]) -> io::Result<()> {
    file.write_all(cast_slice(values))
}

/// Writes `cameras.bin`, `images.bin` and `points3D.bin` into `folder`, which is made if need be.
pub fn write_model(folder: impl AsRef<Path>, images: &[ModelImage], points: &[ModelPoint]) -> Result<()> {
    let folder = folder.as_ref();
    let failed = |cause| Error::Write { path: folder.into(), cause };
    let (mut seen, mut tracks) = (vec![Vec::new(); images.len()], Vec::new());
    for (id, point) in (1u64..).zip(points) {
        let (mut track, mut error) = (Vec::new(), 0.0);
        for &(image, pixel) in &point.sightings {
            let ModelImage { camera, camera_from_world, .. } =
                images.get(image).ok_or_else(|| failed(io::Error::other("a point is in an absent image")))?;
            let [x, y, z] = camera_from_world.apply(point.position);
            let [u, v] = camera.project([x / z, y / z]);
            error += libm::hypot(u - pixel[0], v - pixel[1]) / point.sightings.len() as f64;
            track.push([image as u32 + 1, seen[image].len() as u32]);
            seen[image].push([(pixel[0] + ORIGIN).to_bits(), (pixel[1] + ORIGIN).to_bits(), id]);
        }
        tracks.push((track, error));
    }
    let mut cameras: Vec<&Camera> = Vec::new();
    let mut id_of = |camera| {
        cameras.iter().rposition(|known| *known == camera).unwrap_or_else(|| {
            cameras.push(camera);
            cameras.len() - 1
        })
    };
    let ids: Vec<_> = images.iter().map(|image| id_of(&image.camera) as u32 + 1).collect();

    std::fs::create_dir_all(folder).map_err(failed)?;
    // An earlier model's frames would name images that are gone.
    let stale = PARTS[3..].iter().map(|part| folder.join(part).with_extension("bin"));
    stale.filter(|file| file.exists()).try_for_each(std::fs::remove_file).map_err(failed)?;
    atomic::write(folder.join("cameras.bin"), |file| {
        put(file, &[cameras.len() as u64])?;
        (1u32..).zip(&cameras).try_for_each(|(id, camera)| {
            put(file, &[id, model_id(camera.model()).map_err(io::Error::other)?])?;
            put(file, &[camera.width() as u64, camera.height() as u64])?;
            put(file, &shifted_parameters(camera, ORIGIN))
        })
    })?;
    atomic::write(folder.join("images.bin"), |file| {
        put(file, &[images.len() as u64])?;
        images.iter().enumerate().try_for_each(|(index, image)| {
            let ([x, y, z, w], [tx, ty, tz]) =
                (image.camera_from_world.quaternion(), image.camera_from_world.translation());
            put(file, &[index as u32 + 1])?;
            put(file, &[w, x, y, z, tx, ty, tz])?;
            put(file, &[ids[index]])?;
            put(file, std::ffi::CString::new(image.name.as_str())?.as_bytes_with_nul())?;
            put(file, &[seen[index].len() as u64])?;
            put(file, &seen[index])
        })
    })?;
    atomic::write(folder.join("points3D.bin"), |file| {
        put(file, &[points.len() as u64])?;
        (1u64..).zip(points).zip(&tracks).try_for_each(|((id, point), (track, error))| {
            put(file, &[id])?;
            put(file, &point.position)?;
            put(file, &point.colour)?;
            put(file, &[error.to_bits(), track.len() as u64])?;
            put(file, track)
        })
    })
}
