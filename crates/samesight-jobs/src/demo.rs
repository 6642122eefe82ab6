//! Pictures of built-in scenes, for trying the jobs without any of one's own.

use std::path::Path;

use rayon::prelude::*;
use samesight::geometry::{Pose, Reconstruction};
use samesight::image::Image;
use samesight_io::cameras::write_cameras;
use samesight_io::opendtam::write_camera;
use samesight_io::photo::{write_image, write_jpeg, write_png};
use samesight_synthetic::{Scene, Viewpoint};

use crate::reconstruct::Project;
use crate::store::{Item, OutputFolder, hash_of, make_folder};
use crate::{ReconstructOptions, Reconstructed, Result, Runtime};

const FULL_FRAME_DIAGONAL_MM: f64 = 43.27;
const PHOTOS: &str = "photos";
const PAGE: &str = "demo.html";
const DEMO_VIEWS: usize = 8;
/// These keep it to seconds on a small processor. The texture still has all of the photos' detail.
const DEMO_DEPTH_SIZE: usize = 320;
const DEMO_NEIGHBOURS: usize = 4;
const DEMO_FACES: usize = 30_000;

/// Renders a few views into `output/photos`, and [`reconstruct`](crate::reconstruct)s them into `demo.db`, `demo.html`,
/// `sparse`, `dense` and `mesh.glb`.
pub fn run_demo(output: &Path, force: bool, runtime: &Runtime) -> Result<Reconstructed> {
    let photos = &output.join(PHOTOS);
    render_missing_photos(output, force, runtime)?;
    let project = Project { photos, output, database: "demo.db", page: PAGE };
    let mut options = ReconstructOptions::default();
    options.matching.force = force;
    options.models.force = force;
    options.dense.mesh = true;
    options.dense.depth.input.max_size = Some(DEMO_DEPTH_SIZE);
    options.dense.depth.plan.neighbours = DEMO_NEIGHBOURS;
    options.dense.meshing.mesh.faces = Some(DEMO_FACES);
    project.reconstruct(&options, runtime)
}

fn render_missing_photos(output: &Path, force: bool, runtime: &Runtime) -> Result<()> {
    let folder = OutputFolder::claim(output, "demo", force)?;
    let key = hash_of(&env!("CARGO_PKG_VERSION"));
    if folder.is_stored(PHOTOS, key) {
        return Ok(());
    }
    folder.check_folder(PHOTOS)?;
    folder.check_file(PAGE)?;
    runtime.note(format_args!(
        "rendering {DEMO_VIEWS} views of a courtyard into {}",
        folder.path(PHOTOS).display()
    ));
    render_photos(&folder.staged(PHOTOS)?, DEMO_VIEWS, 800, 600)?;
    let names = (0..DEMO_VIEWS).map(|index| format!("{PHOTOS}/{}", courtyard_name(index)));
    folder.commit(vec![Item::new(PHOTOS, key, names.collect(), &())])
}

fn courtyard_name(index: usize) -> String {
    format!("courtyard-{index:02}.jpg")
}

/// Renders `count` overlapping views of a courtyard into `folder`, as JPEG files with an EXIF focal length.
pub fn render_photos(folder: &Path, count: usize, width: usize, height: usize) -> Result<()> {
    let scene = Scene::courtyard(0);
    photograph(folder, &scene, scene.orbit(count, width, height), courtyard_name)
}

/// The same for a drone's `strips` of `each` photos, to and fro over a paved field.
pub fn render_flight(folder: &Path, [strips, each]: [usize; 2], width: usize, height: usize) -> Result<()> {
    photograph(folder, &Scene::field(0), Scene::flight(strips, each, width, height), numbered)
}

/// The same for `count` photos of courtyards, rooms and fields in turn, each scene in a subfolder.
pub fn render_collection(folder: &Path, count: usize, width: usize, height: usize) -> Result<()> {
    let mut left = count;
    for seed in 0.. {
        let (kind, scene, mut viewpoints) = match seed % 3 {
            0 => {
                let scene = Scene::courtyard(seed);
                let orbit = scene.orbit(30, width, height);
                ("courtyard", scene, orbit)
            }
            1 => (
                "room",
                Scene::room(seed, false),
                Scene::stroll(600, width, height).into_iter().step_by(10).collect(),
            ),
            _ => ("field", Scene::field(seed), Scene::flight(10, 16, width, height)),
        };
        viewpoints.truncate(left);
        left -= viewpoints.len();
        photograph(&folder.join(format!("{kind}-{seed:03}")), &scene, viewpoints, numbered)?;
        if left == 0 {
            break;
        }
    }
    Ok(())
}

fn numbered(index: usize) -> String {
    format!("{index:04}.jpg")
}

fn photograph(
    folder: &Path,
    scene: &Scene,
    viewpoints: Vec<Viewpoint>,
    name: fn(usize) -> String,
) -> Result<()> {
    make_folder(folder)?;
    viewpoints.into_par_iter().enumerate().try_for_each(|(index, mut viewpoint)| {
        let Viewpoint { width, height, .. } = viewpoint;
        let diagonal = ((width * width + height * height) as f64).sqrt();
        // EXIF holds whole millimetres.
        let focal_35mm = (viewpoint.focal / diagonal * FULL_FRAME_DIAGONAL_MM).round();
        viewpoint.focal = focal_35mm / FULL_FRAME_DIAGONAL_MM * diagonal;
        let image = Image::new(width, height, scene.render(&viewpoint).rgb)?;
        Ok(write_jpeg(folder.join(name(index)), image.view(), Some(focal_35mm as u16))?)
    })
}

/// Renders a pan-tilt head's 51 views of a room into `folder`, with a depth sensor's noise, as `NAME.jpg` and
/// `NAME.depth.png`. Their true poses go into `cameras.txt`.
pub fn render_sweep(folder: &Path, width: usize, height: usize) -> Result<()> {
    let scene = Scene::room(0, false);
    render_with_depth(folder, &scene, scene.sweep([0.2, -0.1, 1.6], 0.0, width, height))
}

/// The same for the frames of a hand-held camera that goes round the room in 3 degree steps, on a path that never repeats.
pub fn render_walk(folder: &Path, count: usize, width: usize, height: usize) -> Result<()> {
    let viewpoint = |index: usize| {
        let angle = |rate: f64| (3.0 * rate * index as f64).to_radians();
        let sine = |rate| libm::sincos(angle(rate)).0;
        let cosine = |rate| libm::sincos(angle(rate)).1;
        let eye = [0.8 * cosine(0.71), 0.6 * sine(0.71), 1.5 + 0.2 * sine(1.9)];
        let target = [eye[0] + cosine(1.0), eye[1] + sine(1.0), eye[2] - 0.2 + 0.3 * sine(1.37)];
        Viewpoint::look_at(width, height, 525.0 / 640.0 * width as f64, eye, target)
    };
    render_with_depth(folder, &Scene::room(0, false), (0..count).map(viewpoint).collect())
}

pub(crate) fn render_with_depth(folder: &Path, scene: &Scene, viewpoints: Vec<Viewpoint>) -> Result<()> {
    make_folder(folder)?;
    viewpoints.par_iter().enumerate().try_for_each(|(index, viewpoint)| -> Result<()> {
        let Viewpoint { width, height, .. } = *viewpoint;
        let rendering = scene.render(viewpoint).with_sensor_noise(index as u64);
        let path = folder.join(numbered(index));
        let millimetres = rendering.depth.iter().map(|metres| (1000.0 * metres + 0.5) as u16).collect();
        write_image(path.with_extension("depth.png"), &(&Image::new(width, height, millimetres)?).into())?;
        Ok(write_jpeg(path, Image::new(width, height, rendering.rgb)?.view(), None)?)
    })?;
    let mut model = Reconstruction::default();
    for (index, viewpoint) in viewpoints.iter().enumerate() {
        let pose = Pose::from_rows(viewpoint.camera_from_world)?;
        model.push_view(numbered(index), viewpoint.camera(), Some(pose), None)?;
    }
    Ok(write_cameras(folder.join("cameras.txt"), &model)?)
}

/// Renders a stroll through the room into `folder` in OpenDTAM's format, in metres and with noise in the colours.
pub fn render_video(folder: &Path, count: usize, width: usize, height: usize) -> Result<()> {
    make_folder(folder)?;
    let scene = Scene::room(0, false);
    Scene::stroll(count, width, height).into_par_iter().enumerate().try_for_each(|(index, viewpoint)| {
        let file = folder.join(format!("scene_{index:03}.png"));
        let rendering = scene.render(&viewpoint).with_sensor_noise(index as u64);
        write_camera(
            file.with_extension("txt"),
            &viewpoint.camera(),
            Pose::from_rows(viewpoint.camera_from_world)?,
        )?;
        Ok(write_png(file, Image::new(width, height, rendering.rgb)?.view())?)
    })
}
