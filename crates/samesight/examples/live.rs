//! Pushes the frames of a rendered video through the live tracker: `cargo run --release --example live`.

use samesight::dense::{Dtam, DtamOptions};
use samesight::image::Image;
use samesight::{Device, DeviceChoice};
use samesight_synthetic::Scene;

fn main() -> samesight::Result<()> {
    let device = Device::open(DeviceChoice::Auto)?;
    let scene = Scene::room(0, false);
    let path = Scene::stroll(80, 640, 480);
    let mut options = DtamOptions::default();
    options.poses_only = true;
    let mut dtam = Dtam::new(&device, &path[0].camera(), options)?;
    for view in &path {
        let frame = Image::new(640, 480, scene.render(view).rgb)?;
        match dtam.push(frame.view())? {
            Ok(tracked) => println!("at {:.3?} in map {}", tracked.camera_from_world.centre(), tracked.map),
            Err(lost) => println!("lost: {lost}"),
        }
    }
    let result = dtam.finish()?;
    println!("in the end, {} of {} frames have a pose", result.poses.iter().flatten().count(), path.len());
    Ok(())
}
