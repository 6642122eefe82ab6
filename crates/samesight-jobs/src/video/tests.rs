//! The choice of frames, on rendered pictures.

use std::sync::LazyLock;

use samesight::image::Image;
use samesight::{Device, DeviceChoice};
use samesight_synthetic::{Scene, Viewpoint};

use super::sample::{Reduced, Sampler};
use super::selection::{Selector, further_frames};

const WIDTH: usize = 192;
const HEIGHT: usize = 144;

fn render(scene: &Scene, viewpoint: &Viewpoint) -> Image {
    Image::new(WIDTH, HEIGHT, scene.render(viewpoint).grey()).unwrap()
}

/// A walk of a metre round a room.
static WALK: LazyLock<Vec<Image>> = LazyLock::new(|| {
    let room = Scene::room(0, false);
    Scene::stroll(80, WIDTH, HEIGHT).iter().step_by(2).map(|viewpoint| render(&room, viewpoint)).collect()
});

fn kept_at(parallax: f64, frames: &[Image]) -> Vec<usize> {
    let device = Device::open(DeviceChoice::Cpu).unwrap();
    let mut sampler = Sampler::new(&device, [WIDTH, HEIGHT]).unwrap();
    let mut selector = Selector::new(&device, parallax).unwrap();
    let mut kept = Vec::new();
    for (number, frame) in frames.iter().enumerate() {
        kept.extend(selector.push(sampler.sample(number, Reduced::new(frame.clone())).unwrap()).unwrap());
    }
    kept.extend(selector.finish());
    kept.iter().map(|sample| sample.frame).collect()
}

fn kept(frames: &[Image]) -> Vec<usize> {
    kept_at(1.0, frames)
}

fn changed(image: &Image, change: impl Fn(&[u8], usize) -> u8) -> Image {
    Image::from_fn(WIDTH, HEIGHT, |x, y| change(image.view().row(y), x))
}

#[test]
fn frames_are_kept_for_motion_and_not_for_time() {
    let whole = kept(&WALK);
    assert!((4..20).contains(&whole.len()) && whole.is_sorted(), "{whole:?}");
    assert!(kept(&WALK[..20]).len() < whole.len());
    let halting: Vec<_> = WALK.iter().flat_map(|frame| [frame.clone(), frame.clone()]).collect();
    assert_eq!(Vec::from_iter(kept(&halting).iter().map(|number| number / 2)), whole);
    assert_eq!(kept(&vec![WALK[0].clone(); 10]), [0]);
    assert_eq!(kept_at(0.0, &WALK[..5]), [0, 1, 2, 3, 4]);
}

#[test]
fn a_turn_on_the_spot_keeps_frames_only_for_their_overlap() {
    let room = Scene::room(0, false);
    let turned = |step: u8| {
        let (sin, cos) = libm::sincos((2.0 * f64::from(step)).to_radians());
        render(&room, &Viewpoint::look_at(WIDTH, HEIGHT, 140.0, [0.0, -1.0, 1.6], [sin, cos - 1.0, 1.4]))
    };
    let frames: Vec<_> = (0..30).map(turned).collect();
    let kept = kept(&frames);
    // From 6 to 16 degrees apart, in a field of 69.
    assert!(kept.len() > 3 && kept.windows(2).all(|pair| (3..=8).contains(&(pair[1] - pair[0]))), "{kept:?}");
}

#[test]
fn sharp_frames_are_preferred_even_in_the_dark() {
    let blur = |row: &[u8], x: usize| row[x.saturating_sub(1)].midpoint(row[(x + 1).min(WIDTH - 1)]);
    let shaky = |(number, frame): (usize, &Image)| {
        changed(frame, |row, x| if number % 2 == 1 { row[x] } else { blur(row, x) } / 8)
    };
    let frames: Vec<_> = WALK.iter().enumerate().map(shaky).collect();
    let kept = kept(&frames);
    assert!(kept.len() >= 4 && kept.iter().all(|number| number % 2 == 1), "{kept:?}");
}

#[test]
fn black_frames_are_passed_over_and_a_cut_has_a_frame_on_each_side() {
    let yard = Scene::courtyard(0);
    let elsewhere = render(&yard, &yard.orbit(1, WIDTH, HEIGHT)[0]);
    let mut frames = [&WALK[..20], &vec![elsewhere; 4]].concat();
    let black = [0, 1, 8, 9, 10];
    for number in black {
        frames[number] = changed(&frames[number], |_, _| 0);
    }
    let kept = kept(&frames);
    assert!(black.iter().all(|number| !kept.contains(number)), "{kept:?}");
    assert!(matches!(kept[..], [2..8, .., 18 | 19, 20]), "{kept:?}");
}

#[test]
fn a_short_clip_is_filled_up_with_its_sharpest_frames() {
    let sharpness: Vec<_> = (0..26).map(|frame| (frame >= 2).then_some(frame % 2)).collect();
    assert_eq!(further_frames(&sharpness, &[2, 24]), [5, 7, 9, 11, 13, 15, 17, 19, 21, 23]);
    assert_eq!(further_frames(&sharpness[..5], &[3]), [2, 4]);
    assert!(further_frames(&sharpness, &Vec::from_iter(2..14)).is_empty());
}
