//! Features, matches and geometry of two rendered views: `cargo run --release --example two_views`.

use samesight::features::{Sift, SiftOptions};
use samesight::geometry::{Camera, CameraModel, Correspondence, RansacOptions, verify};
use samesight::image::Image;
use samesight::matching::{Match, MatchOptions, Matcher};
use samesight::{Device, DeviceChoice};
use samesight_synthetic::Scene;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scene = Scene::courtyard(0);
    let views = scene.orbit(2, 640, 480);
    let left = Image::new(640, 480, scene.render(&views[0]).grey())?;
    let right = Image::new(640, 480, scene.render(&views[1]).grey())?;

    let device = Device::open(DeviceChoice::Auto)?;
    let mut sift = Sift::new(&device, SiftOptions::default())?;
    let a = sift.extract(left.view(), None)?;
    let b = sift.extract(right.view(), None)?;
    let mut matches =
        Matcher::new(&device, MatchOptions::default())?.find(a.descriptors(), b.descriptors())?;
    println!("{} and {} features, {} matches on {}", a.len(), b.len(), matches.len(), device.info().id);

    // Verification is fastest with the best matches first.
    matches.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    let correspondence = |found: &Match| {
        let first = a.keypoints()[found.query as usize];
        let second = b.keypoints()[found.train as usize];
        Correspondence {
            first: [first.x, first.y].map(f64::from),
            second: [second.x, second.y].map(f64::from),
        }
    };
    let correspondences: Vec<_> = matches.iter().map(correspondence).collect();
    let camera = Camera::centred(CameraModel::Pinhole, 640, 480, Some(views[0].focal));
    let geometry = verify(&correspondences, &camera, &camera, &RansacOptions::default())?;
    println!("{:?}, {} inliers, E = {:.4?}", geometry.kind, geometry.inliers.len(), geometry.essential);
    Ok(())
}
