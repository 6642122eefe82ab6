use std::sync::{Arc, LazyLock};

use samesight_synthetic::Viewpoint;

use super::{TestView, cpu, render, views};
use crate::*;
use samesight_base::Error;
use samesight_geometry::{Camera, CameraModel, Pose};
use samesight_testing::{devices, gpus, hash, name};
use samesight_vision::image::Image;

const MIDDLE: usize = 4;

static VIDEO: LazyLock<Vec<TestView>> = LazyLock::new(|| views((0..9).map(|index| 30 + 8 * index), 320, 240));

fn others(views: &[TestView]) -> Vec<TestView> {
    [&views[..MIDDLE], &views[MIDDLE + 1..]].concat()
}

fn options(cost: Cost) -> VolumeOptions {
    VolumeOptions { cost, ..VolumeOptions::new(DepthRange::new(1.3, 7.0).unwrap()) }
}

fn map_of(others: &[TestView], options: &VolumeOptions) -> DepthMap {
    VIDEO[MIDDLE].volume(&cpu(), others, options).regularise(&Default::default()).unwrap()
}

fn errors(map: &DepthMap, truth: &TestView, scale: f32) -> Vec<f32> {
    map.depth
        .pixels()
        .iter()
        .zip(truth.depth.pixels())
        .map(|(found, truth)| (found / (scale * truth) - 1.0).abs())
        .collect()
}

fn fraction_within(map: &DepthMap, tolerance: f32) -> f64 {
    errors(map, &VIDEO[MIDDLE], 1.0).iter().filter(|&&error| error < tolerance).count() as f64
        / map.depth.pixels().len() as f64
}

pub fn plan(views: &[TestView], reference: usize, options: PlanOptions) -> Result<Plan, NoPlan> {
    let mut planner =
        Planner::new(&cpu(), views.iter().map(|view| (view.camera.clone(), view.pose)).collect(), options)
            .unwrap();
    planner
        .plan::<Error>(reference, &[], |wanted| {
            Ok(wanted.iter().map(|&view| Some(Arc::new(views[view].image.clone()))).collect())
        })
        .unwrap()
}

#[test]
fn stored_hash_of_depth_on_every_device() {
    let video = views([20, 0, 40], 67, 50);
    for device in devices() {
        let hashes = [Cost::Windowed, Cost::PerPixel].map(|cost| {
            let options = VolumeOptions { layers: 16, ..options(cost) };
            let map = video[0]
                .volume(&device, &video[1..], &options)
                .regularise(&RegulariserOptions { steps: 8, ..Default::default() })
                .unwrap();
            hash(&[bytemuck::cast_slice(map.depth.pixels()), map.confidence.pixels()].concat())
        });
        assert_eq!(hashes, [0x75f7999f97024e0f, 0x8a514101f295dd3], "{hashes:#x?} on {}", name(&device));
    }
}

#[test]
fn both_costs_find_the_depth_between_layers_in_any_order() {
    for cost in [Cost::Windowed, Cost::PerPixel] {
        let mut frames = others(&VIDEO);
        let map = map_of(&frames, &options(cost));
        // Layers are 3% apart at the typical depth, so a third of the pixels would be this near to one.
        assert!(
            fraction_within(&map, 0.02) > 0.92 && fraction_within(&map, 0.005) > 0.5,
            "{cost:?}: {:?}",
            [0.02, 0.005].map(|t| fraction_within(&map, t))
        );
        frames.reverse();
        assert!(map_of(&frames, &options(cost)) == map);
    }
}

#[test]
fn only_the_windowed_cost_ignores_exposure() {
    let frames: Vec<_> = others(&VIDEO)
        .into_iter()
        .zip([0.6, 1.25].repeat(4))
        .map(|(view, gain)| view.exposed(gain, 9.0))
        .collect();
    let [windowed, per_pixel] =
        [Cost::Windowed, Cost::PerPixel].map(|cost| fraction_within(&map_of(&frames, &options(cost)), 0.02));
    assert!(windowed > 0.92 && per_pixel < 0.5, "{windowed} and {per_pixel}");
}

#[test]
fn frames_in_which_the_scene_is_hidden_have_little_say() {
    let frames: Vec<_> = others(&VIDEO)
        .into_iter()
        .zip([1.0, 0.0, 0.6, 0.0].repeat(2))
        .map(|(view, fraction)| view.hidden(fraction))
        .collect();
    for cost in [Cost::Windowed, Cost::PerPixel] {
        let fraction = fraction_within(&map_of(&frames, &options(cost)), 0.02);
        assert!(fraction > 0.85, "{cost:?}: {fraction}");
    }
}

#[test]
fn confidence_tells_right_from_wrong_and_is_zero_where_nothing_saw() {
    let map = map_of(&others(&VIDEO), &options(Cost::Windowed));
    let mean = |is_right: bool| {
        let chosen: Vec<_> = errors(&map, &VIDEO[MIDDLE], 1.0)
            .iter()
            .zip(map.confidence.pixels())
            .filter(|pair| (*pair.0 < 0.05) == is_right)
            .map(|pair| f64::from(*pair.1))
            .collect();
        chosen.iter().sum::<f64>() / chosen.len() as f64
    };
    assert!(mean(true) > 2.0 * mean(false), "{} and {}", mean(true), mean(false));
    assert!(
        map_of(&[], &options(Cost::Windowed)).confidence.pixels().iter().all(|&confidence| confidence == 0)
    );
}

#[test]
fn any_scale_gives_the_same_picture() {
    let maps = [1.0, 0.01, 100.0].map(|scale| {
        let scaled = |view: &TestView| TestView {
            pose: Pose { translation: view.pose.translation.map(|part| part * scale), ..view.pose },
            ..view.clone()
        };
        let video: Vec<_> = VIDEO.iter().map(scaled).collect();
        let mut plan = plan(&video, MIDDLE, PlanOptions { neighbours: 4, ..Default::default() }).unwrap();
        let frames: Vec<_> = plan.neighbours.iter().map(|&view| video[view].clone()).collect();
        (
            plan.carry_out(|options| {
                video[MIDDLE].volume(&cpu(), &frames, options).regularise(&Default::default())
            })
            .unwrap(),
            scale as f32,
        )
    });
    assert!(fraction_within(&maps[0].0, 0.02) > 0.92 && maps[0].0.at_limits() == [0.0; 2]);
    let first = TestView { depth: maps[0].0.depth.clone(), ..VIDEO[MIDDLE].clone() };
    assert!(
        maps.iter().all(|(map, scale)| errors(map, &first, *scale)
            .iter()
            .filter(|&&error| error > 1e-4)
            .count()
            < 50)
    );
}

#[test]
fn a_narrow_range_shows_and_a_guessed_one_widens() {
    let frames = others(&VIDEO);
    let range = DepthRange::new(1.3, 3.4).unwrap();
    let mut plan = plan(&VIDEO, MIDDLE, PlanOptions::default()).unwrap();
    let [near, far] = map_of(&frames, &VolumeOptions::new(range)).at_limits();
    assert!(near == 0.0 && far > 0.1, "{near} and {far}");
    plan.volume.range = range;
    let map = plan.carry_out(|options| Ok::<_, Error>(map_of(&frames, options))).unwrap();
    assert!(plan.volume.range == DepthRange::new(1.3, 6.8).unwrap() && fraction_within(&map, 0.02) > 0.92);
}

#[test]
fn neighbours_have_a_baseline_and_show_the_scene() {
    let mut video = VIDEO.clone();
    video[0] = video[0].clone().hidden(1.0);
    video.extend(views([62, 199], 320, 240));
    let neighbours = plan(&video, MIDDLE, PlanOptions::default()).unwrap().neighbours;
    assert!(
        neighbours.len() >= 6 && neighbours.iter().all(|view| (1..9).contains(view) && *view != MIDDLE),
        "{neighbours:?}"
    );
}

#[test]
fn a_view_that_cannot_be_planned_says_why() {
    let turning =
        render([0.0, 0.1, 0.2].map(|x| Viewpoint::look_at(320, 240, 240.0, [0.3, -1.0, 1.6], [x, 1.5, 1.2])));
    assert_eq!(plan(&turning, 1, Default::default()), Err(NoPlan::NoBaseline));
    assert_eq!(plan(&VIDEO[..1], 0, Default::default()), Err(NoPlan::NoBaseline));
    let inverted: Vec<_> =
        VIDEO.iter().map(|view| TestView { pose: view.pose.inverse(), ..view.clone() }).collect();
    assert!(matches!(plan(&inverted, MIDDLE, Default::default()), Err(NoPlan::WrongPoses { .. })));
    let given = PlanOptions { range: Some(options(Cost::Windowed).range), ..Default::default() };
    assert!(matches!(plan(&inverted, MIDDLE, given).unwrap().doubt, Some(NoPlan::WrongPoses { .. })));
    let paused = [vec![VIDEO[0].clone(); 300], VIDEO[1..3].to_vec()].concat();
    assert_eq!(plan(&paused, 0, Default::default()).unwrap().neighbours.len(), 2);
    let blank: Vec<_> = VIDEO.iter().map(|view| view.clone().exposed(0.0, 99.0)).collect();
    assert_eq!(plan(&blank, MIDDLE, Default::default()), Err(NoPlan::NoMatches));
    let range = Some(DepthRange::new(1.0, f64::INFINITY).unwrap());
    assert!(plan(&blank, MIDDLE, PlanOptions { range, ..Default::default() }).unwrap().neighbours.len() >= 6);
}

#[test]
fn grey_and_padded_images_are_as_their_colours() {
    let video = views([20, 0], 45, 33);
    let grey = crate::colour::to_grey(video[1].image.view());
    let levels = || grey.pixels().iter();
    for device in devices() {
        let map = |frame: samesight_base::Result<Frame>| {
            let mut volume =
                video[0].volume(&device, &[], &VolumeOptions { layers: 16, ..options(Cost::PerPixel) });
            volume.add(&frame.unwrap(), video[1].pose).unwrap();
            crate::stereo::volume::definition::voxels_of(&volume)
        };
        let expected = map(Frame::new(
            &device,
            Image::new(45, 33, levels().map(|&level| [level; 3]).collect()).unwrap().view(),
            &video[1].camera,
        ));
        let mut reused = Frame::new(&device, video[0].image.view(), &video[1].camera).unwrap();
        reused
            .replace(
                Image::new(45, 33, levels().map(|&level| [level, level, level, 7]).collect()).unwrap().view(),
            )
            .unwrap();
        let padded: Vec<_> = grey.view().rows().flat_map(|row| [row, &[9; 2]].concat()).collect();
        let padded = Frame::new(
            &device,
            samesight_vision::image::ImageView::new(45, 33, 47, &padded).unwrap(),
            &video[1].camera,
        );
        assert!(map(Ok(reused)) == expected && map(padded) == expected, "{}", name(&device));
    }
}

#[test]
fn bad_input_is_refused_by_name() {
    let view = &views([0], 40, 30)[0];
    let device = cpu();
    let refusal = |camera: Camera| Frame::new(&device, view.image.view(), &camera).unwrap_err().to_string();
    assert!(
        refusal(Camera::centred(CameraModel::Pinhole, 41, 30, None))
            .contains("40x30, but its camera is 41x30")
    );
    assert!(
        refusal(Camera::new(CameraModel::SimpleRadial, 40, 30, &[30.0, 20.0, 15.0, 0.1]).unwrap())
            .contains("undistort")
    );
    assert!(
        Frame::new(&device, view.depth.view(), &view.camera).unwrap_err().to_string().contains("not bytes")
    );
    assert!(
        [(0.0, 1.0), (2.0, 1.0), (f64::NAN, 1.0), (1.0, f64::NAN)]
            .iter()
            .all(|&(near, far)| DepthRange::new(near, far).is_err())
    );
    assert!(VolumeOptions { layers: 1025, ..options(Cost::Windowed) }.check().is_err());
    for gpu in gpus() {
        let error =
            view.volume(gpu, &[], &options(Cost::Windowed)).add(&view.frame(&device), view.pose).unwrap_err();
        assert!(error.to_string().contains("another opened device"));
    }
}

#[test]
fn one_call_plans_and_maps_a_view() {
    let views: Vec<_> = VIDEO
        .iter()
        .map(|view| PosedImage {
            image: view.image.view(),
            camera: &view.camera,
            camera_from_world: view.pose,
        })
        .collect();
    let run = |reference, sources: &[usize]| {
        estimate(&cpu(), &views, reference, sources, &PlanOptions::default(), &RegulariserOptions::default())
    };
    let (map, plan) = run(MIDDLE, &[0, 2, 6, 8]).unwrap().unwrap();
    assert_eq!((plan.neighbours.len(), plan.doubts(&map)), (4, Vec::new()));
    let pairs = map.depth().rows().flatten().zip(VIDEO[MIDDLE].depth.pixels());
    assert!(pairs.filter(|&(found, truth)| (found / truth - 1.0).abs() < 0.05).count() > 320 * 240 * 9 / 10);
    assert!(run(views.len(), &[]).is_err() && run(0, &[views.len()]).is_err());
}
