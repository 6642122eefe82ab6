//! Holds every device to the definition.

use samesight_geometry::Pose;
use samesight_testing::{devices, name, scramble};

use super::search::Settings;
use super::*;
use crate::generated::patch_match::TOP;
use crate::stereo::options::DepthRange;
use crate::tests::{TestView, speckled, views};

/// Planes near the truth, and among them some of any depth and slope, and the extremes.
fn planes(view: &TestView, grey: &GreyView, settings: &Settings) -> Planes {
    let step = view.image.width() / grey.size()[0];
    Planes::from_fn(grey.size(), grey.slope_gain(), |[x, y]| {
        let draw = |number: usize| scramble((y * 1000 + x) * 4 + number) as u32;
        let truth = 1.0 / (f64::from(view.depth.view().row(y * step)[x * step]) * settings.unit());
        let slopes = [1, 2].map(|number| i32::from(draw(number) as i16));
        match draw(0) % 16 {
            0 => Plane::new((draw(3) % TOP as u32) as i32, slopes),
            1 => Plane::new(TOP * (draw(3) % 2) as i32, slopes.map(|slope| slope << 8)),
            _ => Plane::new((truth as i32).min(TOP), slopes.map(|slope| slope >> 9)),
        }
    })
}

/// It returns the fraction of the pixels that a source confirms.
fn hold_to_definition(scene: &[TestView], stage: Stage, level: usize, is_range_given: bool) -> f64 {
    let posed: Vec<_> = scene.iter().map(TestView::posed).collect();
    let settings = Settings {
        range: DepthRange::new(1.3, 7.0).unwrap(),
        is_range_given,
        smoothness: if is_range_given { 100.0 } else { 1.0 },
    };
    let search = Search::new(settings, posed[0], &posed[1..]);
    let pyramids = pyramids(posed[0], &posed[1..], 2).unwrap();
    let map = |view: usize| PlaneMap {
        camera: scene[view].camera.clone(),
        camera_from_world: scene[view].pose,
        settings,
        planes: planes(&scene[view], &pyramids[view][1], &settings),
        at_limits: [0.0; 2],
        doubts: Vec::new(),
    };
    let maps: Vec<_> = (1..scene.len()).map(|view| (view != 2).then(|| map(view))).collect();
    let source_planes = SourcePlanes::new(&Vec::from_iter(maps.iter().map(Option::as_ref)), &search);
    let source_planes = matches!(stage, Stage::Geometric).then_some(&source_planes);
    let problem = Problem::new(level, &on_level(&pyramids, level), &search, source_planes);
    let first = planes(&scene[0], &pyramids[0][level], &settings);
    let mut expected = first.clone();
    let mut expected_ratings = vec![Rating::default(); first.pixels.len()];
    definition::run(&problem, &stage.steps(&problem), &mut expected.pixels, &mut expected_ratings);
    for device in devices() {
        let mut planes = first.clone();
        let mut ratings = vec![Rating::default(); first.pixels.len()];
        PatchMatch::new(&device).run(&problem, stage, &mut planes, &mut ratings).unwrap();
        assert!(planes == expected && ratings == expected_ratings, "{stage:?} on {}", name(&device));
    }
    expected_ratings.iter().filter(|rating| rating.supporters() > 0).count() as f64
        / first.pixels.len() as f64
}

#[test]
fn every_device_takes_the_defined_steps() {
    let mut scene = views([60, 20, 40, 80, 100, 0], 141, 98);
    scene.extend(views((0..11).map(|index| 25 + 7 * index), 60, 50));
    assert!(hold_to_definition(&scene, Stage::Between, 2, false) > 0.3);
    let scene = views([60, 20, 40, 80, 100, 0], 75, 50);
    assert!(hold_to_definition(&scene, Stage::Geometric, 0, true) > 0.1);
    hold_to_definition(&scene[..2], Stage::Geometric, 1, false);
}

#[test]
fn full_sums_odd_poses_and_tiny_images_have_the_defined_bits() {
    let moved = |translation| Pose { translation, ..Pose::IDENTITY };
    let turned =
        Pose::from_rows([[-1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, -1.0, 3.0]]).unwrap();
    let poses = [
        Pose::IDENTITY,
        moved([0.1, 0.0, 0.0]),
        moved([0.0, 0.0, -1.9]),
        turned,
        moved([1e9, 0.0, 0.0]),
        Pose::IDENTITY,
    ];
    for [width, height] in [[37, 21], [1, 1], [2, 19]] {
        let scene: Vec<_> = poses.iter().map(|&pose| speckled(0, width, height, pose)).collect();
        hold_to_definition(&scene, Stage::Geometric, 0, false);
        hold_to_definition(&scene, Stage::Between, 1, true);
    }
}
