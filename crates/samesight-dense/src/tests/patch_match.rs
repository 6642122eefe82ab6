use std::sync::LazyLock;

use samesight_device::Device;
use samesight_geometry::linear::dot;
use samesight_synthetic::{Scene, Viewpoint};
use samesight_testing::{devices, hash, name};
use samesight_vision::image::Image;

use super::{TestView, cpu, render_in, views};
use crate::*;

static VIDEO: LazyLock<Vec<TestView>> = LazyLock::new(|| views([62, 30, 46, 78, 94], 240, 180));

fn map_on(device: &Device, scene: &[TestView], options: &PlanOptions) -> (DepthMap, Plan) {
    let posed: Vec<_> = scene.iter().map(TestView::posed).collect();
    estimate(device, &posed, 0, &[], options, &Default::default()).unwrap().unwrap()
}

/// Among the `chosen` pixels, the fractions that have a depth and that have the right one.
fn shares(map: &DepthMap, truth: &TestView, chosen: impl Fn(usize) -> bool) -> [f64; 2] {
    let pixels = || (0..truth.depth.pixels().len()).filter(|&index| chosen(index));
    let is_right =
        |&index: &usize| (map.depth.pixels()[index] / truth.depth.pixels()[index] - 1.0).abs() < 0.02;
    assert!(pixels().count() > 300, "{} pixels", pixels().count());
    let given = pixels().filter(|&index| map.depth.pixels()[index] > 0.0).count();
    [given, pixels().filter(is_right).count()].map(|count| count as f64 / pixels().count() as f64)
}

/// Paints the points of the world that `colour` gives one, and tells which pixels of the view they are.
fn paint(view: &mut TestView, colour: impl Fn([f64; 3]) -> Option<[u8; 3]>) -> Vec<bool> {
    let map = view.true_map();
    let width = view.image.width();
    let pixels = view.image.pixels_mut().iter_mut().enumerate();
    let paint = |(index, pixel): (usize, &mut [u8; 3])| {
        let point =
            map.point([(index % width) as f64, (index / width) as f64], map.depth.pixels()[index].into());
        colour(map.camera_from_world.inverse().apply(point)).map(|colour| *pixel = colour).is_some()
    };
    pixels.map(paint).collect()
}

#[test]
fn stored_hash_of_patch_match_on_every_device() {
    let scene = views([20, 0, 40], 131, 98);
    let options = PlanOptions { range: DepthRange::new(1.3, 7.0).ok(), ..Default::default() };
    for device in devices() {
        let (map, _) = map_on(&device, &scene, &options);
        let found = hash(&map.to_bytes());
        assert_eq!(map.doubt(), None);
        assert_eq!(found, 0xe3c3c65943561035, "{found:#x} on {}", name(&device));
    }
}

#[test]
fn depths_that_are_given_are_right_and_have_normals() {
    let (map, _) = map_on(&cpu(), &VIDEO, &Default::default());
    let [given, right] = shares(&map, &VIDEO[0], |_| true);
    assert!(right > 0.85 && right / given > 0.96, "{given} and {right}");
    assert!(map.clone().supported() == map);

    let truth = VIDEO[0].true_map();
    let cosine = |index: usize| {
        let pixel = [index % 240, index / 240];
        Some(dot(map.normal(pixel)?.map(f64::from), truth.normal(pixel)?.map(f64::from)))
    };
    let cosines = || (0..240 * 180).filter_map(cosine);
    let close = cosines().filter(|&cosine| cosine > 0.94).count();
    assert!(close * 10 > cosines().count() * 8, "{close} of {} within 20 degrees", cosines().count());

    let read = DepthMap::from_bytes(&map.camera, map.camera_from_world, &map.to_bytes()).unwrap();
    assert!(read == map && DepthMap::from_bytes(&map.camera, map.camera_from_world, &[0; 9]).is_err());
    let filled = map.clone().filled();
    let [given, filled_right] = shares(&filled, &VIDEO[0], |_| true);
    assert!(given == 1.0 && filled_right > right && filled.supported().depth == map.depth);
}

#[test]
fn the_sky_goes_and_a_plain_wall_stays() {
    let scene = Scene::courtyard(1);
    let viewpoints =
        [0.0, -0.8, 0.8, -1.6].map(|x| Viewpoint::look_at(240, 180, 200.0, [x, -3.0, 1.6], [0.0, 3.0, 2.2]));
    let mut yard = render_in(&scene, viewpoints);
    let is_sky: Vec<_> = yard[0].depth.pixels().iter().map(|&depth| depth == 0.0).collect();
    // A ramp of brightness matches at any depth.
    for view in &mut yard {
        let pixels = view.image.pixels_mut().iter_mut().zip(view.depth.pixels()).enumerate();
        for (index, (pixel, _)) in pixels.filter(|(_, (_, depth))| **depth == 0.0) {
            *pixel = [120, 160, 215].map(|level| level + (index / 240 / 4) as u8);
        }
    }
    let (map, _) = map_on(&cpu(), &yard, &Default::default());
    let [sky, _] = shares(&map, &yard[0], |index| is_sky[index]);
    let [_, rest] = shares(&map, &yard[0], |index| !is_sky[index]);
    assert!(sky < 0.01 && rest > 0.6, "{sky} and {rest}");

    // Even in the sky's colour.
    let mut field =
        render_in(&Scene::field(0), [1, 0, 2, 3].map(|index| Scene::flight(1, 4, 240, 180)[index]));
    let middle = field[0].pose.inverse().apply([0.0, 0.0, 8.0]);
    let patch = |[x, y, _]: [f64; 3]| {
        ((x - middle[0]).abs().max((y - middle[1]).abs()) < 1.5).then_some([120, 160, 215])
    };
    let painted: Vec<_> = field.iter_mut().map(|view| paint(view, patch)).collect();
    let [_, wall] =
        shares(&map_on(&cpu(), &field, &Default::default()).0, &field[0], |index| painted[0][index]);
    assert!(wall > 0.95, "{wall}");
}

/// The first view's map, with the range of every plan changed.
fn map_in_range(range: DepthRange) -> DepthMap {
    let posed: Vec<_> = VIDEO.iter().map(TestView::posed).collect();
    let mut patch_match = PatchMatch::new(&cpu());
    let photometric = |view: usize| {
        let mut plan = super::stereo::plan(&VIDEO, view, Default::default()).unwrap();
        plan.volume.range = range;
        let sources: Vec<_> = plan.neighbours.iter().map(|&other| posed[other]).collect();
        let map = patch_match.photometric(posed[view], &sources, &mut plan, &Default::default()).unwrap();
        assert!(PlaneMap::from_bytes(posed[view].camera, VIDEO[view].pose, &map.to_bytes()).unwrap() == map);
        (plan.neighbours, map)
    };
    let maps: Vec<_> = (0..VIDEO.len()).map(photometric).collect();
    let sources: Vec<_> = maps[0].0.iter().map(|&view| (posed[view], Some(&maps[view].1))).collect();
    assert!(patch_match.geometric(posed[1], &maps[0].1, &sources).is_err());
    patch_match.geometric(posed[0], &maps[0].1, &sources).unwrap()
}

#[test]
fn depths_beyond_a_guessed_range_are_found_and_beyond_a_given_one_left_out() {
    let truth = VIDEO[0].depth.pixels();
    let [_, near] =
        shares(&map_in_range(DepthRange::new(8.0, 9.0).unwrap()), &VIDEO[0], |index| truth[index] < 3.0);
    let [_, far] =
        shares(&map_in_range(DepthRange::new(1.0, 1.1).unwrap()), &VIDEO[0], |index| truth[index] > 3.0);
    assert!(near > 0.7 && far > 0.7, "{near} and {far}");

    let (map, plan) =
        map_on(&cpu(), &VIDEO, &PlanOptions { range: DepthRange::new(1.3, 3.4).ok(), ..Default::default() });
    let [beyond, _] = shares(&map, &VIDEO[0], |index| truth[index] > 3.8);
    assert!(beyond < 0.1 && plan.doubts(&map)[0].contains("far limit"), "{beyond}");
}

#[test]
fn what_no_other_view_shows_has_no_depth() {
    let mut scene = VIDEO.clone();
    scene[0] = scene[0].clone().hidden(0.3);
    let (map, _) = map_on(&cpu(), &scene, &Default::default());
    let [hidden, _] = shares(&map, &scene[0], |index| index % 240 < 66);
    assert!(hidden < 0.02, "{hidden}");

    let mask = Image::from_fn(240, 180, |x, _| u8::from(x < 120));
    let [masked, _] = shares(&map.masked(mask.view()).unwrap(), &scene[0], |index| index % 240 >= 120);
    assert_eq!(masked, 0.0);
}

#[test]
fn a_source_with_no_baseline_or_given_twice_changes_nothing_and_an_empty_map_is_doubted() {
    let posed: Vec<_> = [0, 1, 0].iter().map(|&view| VIDEO[view].posed()).collect();
    let run = |sources: &[usize], options: &PlanOptions| {
        estimate(&cpu(), &posed, 0, sources, options, &Default::default()).unwrap().unwrap()
    };
    let (alone, _) = run(&[1], &Default::default());
    let [_, right] = shares(&run(&[1, 2], &Default::default()).0, &VIDEO[0], |_| true);
    assert!(right > 0.5 && run(&[1, 0, 1], &Default::default()).0 == alone, "{right}");
    let (empty, plan) =
        run(&[1], &PlanOptions { range: DepthRange::new(0.1, 0.2).ok(), ..Default::default() });
    assert!(plan.doubts(&empty).iter().any(|doubt| doubt.contains("support the depth of only")));
}
