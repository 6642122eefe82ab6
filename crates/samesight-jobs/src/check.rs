//! Known answers for every operation, to prove a device beyond the short test that opening it runs.

use bytemuck::cast_slice;
use samesight::Device;
use samesight::features::{Descriptor, Sift, SiftKind, SiftOptions};
use samesight::geometry::{Camera, CameraModel, RansacOptions};
use samesight::image::Image;
use samesight::matching::{MatchOptions, Matcher};
use samesight_scene::Scene;
use xxhash_rust::xxh3::xxh3_64;

use crate::Result;
use crate::view::View;

const WIDTH: usize = 321;
const HEIGHT: usize = 241;

/// One operation's outcome.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What was run.
    pub operation: &'static str,
    /// The hash of its result.
    pub found: u64,
    /// The hash that every device must give.
    pub expected: u64,
}

/// Runs every operation on two rendered views.
pub fn known_answers(device: &Device) -> Result<Vec<Answer>> {
    let scene = Scene::courtyard(0);
    let viewpoints = scene.orbit(8, WIDTH, HEIGHT);
    let render = |index: usize| Image::new(WIDTH, HEIGHT, scene.render(&viewpoints[index]).grey());
    let (left, right) = (render(3)?, render(4)?);

    let mut sift = Sift::new(device, SiftOptions::default())?;
    let (first, second) = (sift.extract(left.view(), None)?, sift.extract(right.view(), None)?);
    let mut options = SiftOptions::default();
    (options.first_octave, options.kind) = (0, SiftKind::Plain);
    let supplied = Sift::new(device, options)?.describe(left.view(), first.keypoints())?;

    let mut matcher = Matcher::new(device, MatchOptions::default())?;
    let nearest = matcher.two_nearest(first.descriptors(), second.descriptors())?;
    let matches = matcher.find(first.descriptors(), second.descriptors())?;
    let camera = Camera::centred(CameraModel::Pinhole, WIDTH, HEIGHT, Some(viewpoints[0].focal));
    let [leader, other] =
        [&first, &second].map(|features| View::new(camera.clone(), 0, features.keypoints()));
    let relation = leader.relate(&other, &matches, &RansacOptions::default());
    let essential = relation.geometry.ok().and_then(|geometry| geometry.essential).unwrap_or_default();

    let answers: [(_, &[u8], _); _] = [
        ("SIFT keypoints", cast_slice(first.keypoints()), 0xd4aa6cfd9073477d),
        ("SIFT descriptors", first.descriptors().as_bytes(), 0x14f899be621d8c09),
        ("SIFT on supplied keypoints", supplied.as_bytes(), 0xcd9049f4e8e7d894),
        ("two nearest rows", cast_slice(&nearest), 0x9c3d6b8c20a64b88),
        ("cross-checked matches", cast_slice(&relation.matches), 0xce413aebf2a65bce),
        ("two-view geometry", cast_slice(&essential), 0x77dd02209b7b64cf),
    ];
    Ok(answers
        .map(|(operation, bytes, expected)| Answer { operation, found: xxh3_64(bytes), expected })
        .into())
}

#[test]
fn stored_hash_answers_hold_on_the_cpu() {
    let answers = known_answers(&Device::open(samesight::DeviceChoice::Cpu).unwrap()).unwrap();
    assert!(answers.iter().all(|answer| answer.found == answer.expected), "{answers:#x?}");
}
