//! Simulates a matched survey to time `samesight map` on: `survey FOLDER flight|corridor|orbit VIEWS [gps]`.
//!
//! Then run `samesight map FOLDER/survey.db --images FOLDER/photos -o OUT`. The folder must be new. All photos are
//! links to one grey file, and the descriptors are blank.

use std::array::from_fn;
use std::error::Error;
use std::ops::RangeInclusive;
use std::path::Path;

use samesight::features::{AnyKind, Descriptors, Features, Keypoint, RawBytes};
use samesight::geometry::{PairKind, TwoViewGeometry, View};
use samesight::image::Image;
use samesight_io::Position;
use samesight_io::colmap::Database;
use samesight_io::photo::write_jpeg;
use samesight_synthetic::{Route, Survey};
use xxhash_rust::xxh3::xxh3_64_with_seed;

const USAGE: &str = "usage: survey FOLDER flight|corridor|orbit VIEWS [gps]";
const KEYPOINTS: usize = 2700;
/// A file can have 65,000 links on ext4.
const VIEWS: RangeInclusive<usize> = 2..=50_000;
/// The most that a fix is off along each axis, in metres.
const GPS_ERROR: f64 = 2.0;
/// Latitude, longitude and altitude. So near the equator, a degree is as long all over a survey.
const ORIGIN: [f64; 3] = [1.0, 39.0, 100.0];
/// Of the Earth's curvature there, northwards and eastwards, in metres.
const RADII: [f64; 2] = [6_335_459.0, 6_378_144.0];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (folder, route, views, has_gps) = match &arguments[..] {
        [folder, route, views] => (Path::new(folder), route, views, false),
        [folder, route, views, gps] if gps == "gps" => (Path::new(folder), route, views, true),
        _ => return Err(USAGE.into()),
    };
    let route = match route.as_str() {
        "flight" => Route::Flight,
        "corridor" => Route::Corridor,
        "orbit" => Route::Orbit,
        _ => return Err(USAGE.into()),
    };
    let count = views.parse().ok().filter(|count| VIEWS.contains(count));
    let count = count.ok_or_else(|| format!("VIEWS is {views}, but must be in {VIEWS:?}"))?;
    std::fs::create_dir(folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;

    let survey = Survey::new(route, count, KEYPOINTS);
    write_photos(&folder.join("photos"), &survey)?;
    write_database(&folder.join("survey.db"), &survey, has_gps)
}

fn write_photos(folder: &Path, survey: &Survey) -> Result<()> {
    std::fs::create_dir(folder)?;
    let mut paths = survey.graph.scene.views().values().map(|view| folder.join(&view.name));
    let first = paths.next().ok_or("the survey has no views")?;
    let grey = Image::from_fn(survey.camera.width(), survey.camera.height(), |_, _| [128u8; 3]);
    write_jpeg(&first, grey.view(), None)?;
    Ok(paths.try_for_each(|path| std::fs::hard_link(&first, path))?)
}

fn write_database(path: &Path, survey: &Survey, has_gps: bool) -> Result<()> {
    let scene = &survey.graph.scene;
    let mut database = Database::open(path)?;
    let camera = database.add_camera(scene.cameras().values().next().ok_or("the survey has no camera")?)?;
    let mut images = Vec::new();
    for (view, pose) in scene.views().values().zip(&survey.poses) {
        let image = database.add_image(&view.name, camera, &features(view)?, 0)?;
        if has_gps {
            database.set_position(image, Some(noisy_fix(&view.name, pose.centre())))?;
        }
        images.push(image);
    }
    for pair in &survey.graph.pairs {
        let geometry = TwoViewGeometry::new(PairKind::Calibrated, (0..pair.inliers.len() as u32).collect());
        database.write_pair(
            pair.views.map(|view| images[view.0 as usize]),
            &pair.inliers,
            Some(&geometry),
        )?;
    }
    Ok(database.close()?)
}

/// A database wants a descriptor for each keypoint. The mapper reads none, so they are one byte long.
fn features(view: &View) -> Result<Features<AnyKind>> {
    let keypoint =
        |&[x, y]: &[f64; 2]| Keypoint { x: x as f32, y: y as f32, size: 2.0, ..Keypoint::default() };
    let descriptors = Descriptors::new(AnyKind::from(RawBytes(1)), vec![0; view.keypoints.len()])?;
    Ok(Features::new(view.keypoints.iter().map(keypoint).collect(), descriptors)?)
}

/// The fix of a place in metres east, north and up, with an error that follows from the photo's name.
fn noisy_fix(name: &str, place: [f64; 3]) -> Position {
    let fraction = |axis: usize| xxh3_64_with_seed(name.as_bytes(), axis as u64) as f64 / u64::MAX as f64;
    let [east, north, up] = from_fn(|axis| place[axis] + GPS_ERROR * (2.0 * fraction(axis) - 1.0));
    let [latitude, longitude, altitude] = ORIGIN;
    let [north_radius, east_radius] = RADII.map(|radius| radius + altitude + up);
    let parallel_radius = east_radius * libm::cos(latitude.to_radians());
    // The ellipsoid falls away under a flat survey.
    let fall = (north * north / north_radius + east * east / east_radius) / 2.0;
    Position::Geographic([
        latitude + (north / north_radius).to_degrees(),
        longitude + (east / parallel_radius).to_degrees(),
        altitude + up + fall,
    ])
}
