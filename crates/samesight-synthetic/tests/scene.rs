//! The renderer as its users see it.

use samesight_synthetic::{Rendering, Scene, Viewpoint};

fn hash(rendering: &Rendering) -> u64 {
    let depth = rendering.depth.iter().flat_map(|depth| depth.to_le_bytes());
    let bytes = rendering.rgb.as_flattened().iter().copied().chain(depth);
    bytes.fold(0, |hash: u64, byte| hash.wrapping_mul(1_000_003).wrapping_add(byte.into()))
}

#[test]
fn pixels_match_the_stored_hash_on_any_number_of_threads() {
    let scene = Scene::courtyard(7);
    let view = scene.orbit(3, 323, 241)[0];
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(hash(&pool.install(|| scene.render(&view))), 5_775_517_708_755_311_528);
    }
    assert_ne!(scene.render(&view).rgb, Scene::courtyard(8).render(&view).rgb);
}

#[test]
fn depth_and_poses_carry_pixels_from_one_view_to_the_next() {
    let width = 320;
    let height = 240;
    let scene = Scene::courtyard(1);
    let views = scene.orbit(2, width, height);
    let [first, second] = [0, 1].map(|index| scene.render(&views[index]));
    let first_grey = first.grey();
    let second_grey = second.grey();
    let mut agreeing = 0;
    let mut grey_error = 0;
    for (index, &depth) in first.depth.iter().enumerate().filter(|(_, depth)| **depth > 0.0) {
        let world = views[0].unproject([(index % width) as f64, (index / width) as f64], depth.into());
        let (pixel, expected) = views[1].project(world).unwrap();
        let [x, y] = pixel.map(f64::round);
        if (0.0..width as f64).contains(&x) && (0.0..height as f64).contains(&y) {
            let there = y as usize * width + x as usize;
            if (f64::from(second.depth[there]) / expected - 1.0).abs() < 0.01 {
                agreeing += 1;
                grey_error += usize::from(first_grey[index].abs_diff(second_grey[there]));
            }
        }
    }
    assert!(agreeing > width * height * 3 / 4, "{agreeing} pixels agree");
    assert!(grey_error < 7 * agreeing, "{grey_error} grey levels over {agreeing} pixels");
}

#[test]
fn depth_runs_along_the_optical_axis_and_is_zero_for_the_sky() {
    let scene = Scene::courtyard(1);
    let looking =
        |height| scene.render(&Viewpoint::look_at(9, 7, 9.0, [0.0, -6.0, 2.0], [0.0, -6.0, height]));
    assert!(looking(0.0).depth.iter().all(|&depth| depth == 2.0));
    assert!(looking(9.0).depth.iter().all(|&depth| depth == 0.0));
}

#[test]
fn image_axes_run_right_and_down() {
    let view = Viewpoint::look_at(11, 7, 10.0, [0.0, -5.0, 1.0], [0.0, 0.0, 1.0]);
    assert_eq!(view.project([1.0, 0.0, 0.0]), Some(([7.0, 5.0], 5.0)));
    assert_eq!(view.unproject([7.0, 5.0], 5.0), [1.0, 0.0, 0.0]);
    assert_eq!(view.project([0.0, -6.0, 1.0]), None);
}

#[test]
fn any_size_renders() {
    let scene = Scene::courtyard(1);
    for (width, height) in [(0, 0), (1, 1), (1, 40), (33, 1), (17, 31)] {
        let rendering = scene.render(&scene.orbit(1, width, height)[0]);
        assert_eq!([rendering.rgb.len(), rendering.depth.len()], [width * height; 2]);
    }
}
