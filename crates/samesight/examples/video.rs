//! Matches each frame with the one before, keeping all features on the device:
//! `cargo run --release --example video`.

use samesight::features::{Orb, OrbKind, OrbOptions, ResidentFeatures};
use samesight::image::{Image, ResidentImage};
use samesight::matching::{MatchOptions, Matcher};
use samesight::{Device, DeviceChoice};
use samesight_synthetic::Scene;

fn main() -> samesight::Result<()> {
    let device = Device::open(DeviceChoice::Auto)?;
    let mut options = OrbOptions::default();
    options.max_features = Some(2000);
    options.spread = true;
    let mut orb = Orb::new(&device, options)?;
    let mut matcher = Matcher::new(&device, MatchOptions::default())?;

    let scene = Scene::courtyard(0);
    let mut previous: Option<ResidentFeatures<OrbKind>> = None;
    let mut spare = None;
    for view in scene.orbit(6, 640, 480) {
        let frame = ResidentImage::upload(&device, Image::new(640, 480, scene.render(&view).grey())?.view())?;
        let current = orb.extract_resident(&frame, None, spare.take())?;
        if let Some(before) = &previous {
            let matches = matcher.find(current.descriptors(), before.descriptors())?;
            println!("{} of {} features were in the frame before", matches.len(), current.len());
        }
        spare = previous.replace(current);
    }
    Ok(())
}
