//! Fusion of exact maps of a wall.

use samesight_geometry::linear::{IDENTITY, dot};
use samesight_geometry::{Camera, CameraModel, Pose};
use samesight_vision::image::Image;

use super::*;

const WIDTH: usize = 64;
const HEIGHT: usize = 48;
const FOCAL: f64 = 64.0;

/// From a camera at `x` that faces the wall at z = 0 from `distance`. `depth` may change what a pixel has.
fn map_with(x: f64, distance: f64, depth: impl Fn([usize; 2]) -> Option<f32>) -> DepthMap {
    let camera = Camera::centred(CameraModel::Pinhole, WIDTH, HEIGHT, Some(FOCAL));
    let depths = Image::from_fn(WIDTH, HEIGHT, |x, y| depth([x, y]).unwrap_or(distance as f32));
    DepthMap::new(&camera, Pose::from_centre(IDENTITY, [x, 0.0, -distance]), depths, None).unwrap()
}

fn wall(x: f64, distance: f64) -> DepthMap {
    map_with(x, distance, |_| None)
}

/// Each view is ten levels brighter than the one before.
fn fused(maps: &[DepthMap], min_views: usize) -> Cloud {
    let grey = |view: usize| Image::from_fn(WIDTH, HEIGHT, |_, _| [(10 * view % 250) as u8; 3]);
    let images: Vec<_> = (0..maps.len()).map(grey).collect();
    let views: Vec<_> = maps.iter().zip(images.iter().map(Image::view)).collect();
    fuse_all(&views, &FusionOptions { min_views, ..Default::default() }).unwrap()
}

#[test]
fn a_surface_appears_once_however_many_views_show_it() {
    // A pixel is 1/16 wide on the wall. The camera comes back to each of 30 places, which are a pixel apart.
    let maps: Vec<_> = (0..90).map(|view| wall((view * 7 % 30) as f64 / 16.0, 4.0)).collect();
    let cloud = fused(&maps, 1);
    assert_eq!(cloud.points().len(), (WIDTH + 29) * HEIGHT);
    for point in cloud.points() {
        assert!(point.position[2].abs() < 1e-6 && dot(point.normal.map(f64::from), [0.0, 0.0, -1.0]) > 0.999);
    }
}

#[test]
fn the_nearer_view_gives_the_points_in_any_order() {
    for maps in [[wall(0.0, 4.0), wall(0.0, 2.0)], [wall(0.0, 2.0), wall(0.0, 4.0)]] {
        let cloud = fused(&maps, 2);
        let nearer = u32::from(maps[0].depth().row(0)[0] > 3.0);
        assert_eq!(cloud.points().len(), WIDTH * HEIGHT);
        assert!(cloud.views().all(|views| views == [nearer, 1 - nearer]));
        assert!(cloud.points().iter().all(|point| point.colour == [5; 3]));
    }
}

#[test]
fn a_point_that_more_views_see_through_than_confirm_is_dropped() {
    let with_patch = || map_with(0.0, 4.0, |[x, y]| (x < 20 && y < 20).then_some(3.0));
    let floaters = |clear_views: usize| {
        let clear = std::iter::repeat_with(|| wall(0.0, 4.0)).take(clear_views);
        let maps: Vec<_> = [with_patch(), with_patch()].into_iter().chain(clear).collect();
        fused(&maps, 2).points().iter().filter(|point| point.position[2] < -0.5).count()
    };
    assert_eq!([floaters(2), floaters(3)], [400, 0]);
}

#[test]
fn both_sides_of_a_sheet_stay_and_filled_depth_does_not() {
    let front = wall(0.0, 4.0);
    let turned = Pose::from_centre([[-1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, -1.0]], [0.0, 0.0, 4.0]);
    let behind = DepthMap::new(front.camera(), turned, front.depth().to_image(), None).unwrap();
    assert_eq!(fused(&[front, behind], 1).points().len(), 2 * WIDTH * HEIGHT);

    let filled = map_with(0.0, 4.0, |[x, _]| (x < 10).then_some(0.0)).filled();
    let image = Image::from_fn(WIDTH, HEIGHT, |_, _| 0_u8);
    let options = FusionOptions { min_confidence: 0, ..Default::default() };
    assert_eq!(fuse(image.view(), &filled, &[], &[], &options).unwrap().len(), (WIDTH - 10) * HEIGHT);
}

#[test]
fn a_sequence_keeps_what_its_maps_agree_on_and_keeps_it_once() {
    // The first is wrong in its upper half, and each is four pixels beside the last.
    let wrong = map_with(0.0, 4.0, |[_, y]| (y < HEIGHT / 2).then_some(4.4));
    let maps = [&wrong, &wall(0.25, 4.0), &wall(0.5, 4.0)];
    let image = Image::from_fn(WIDTH, HEIGHT, |_, _| 7_u8);
    let options = FusionOptions { min_views: 2, ..Default::default() };
    let clouds =
        [0, 1, 2].map(|own| fuse(image.view(), maps[own], &maps[..own], &maps[own + 1..], &options).unwrap());
    let half = HEIGHT / 2;
    assert_eq!(clouds.each_ref().map(Vec::len), [(WIDTH - 4) * half, (WIDTH - 4) * half + 4 * half, 0]);
    assert!(
        clouds[0]
            .iter()
            .all(|&(point, colour)| wrong.confirms(point, &options).is_some() && colour == [7; 3])
    );
}
