//! What the unit tests share.

use samesight_synthetic::Scene;

use crate::image::Image;

pub fn photo(view: usize, width: usize, height: usize) -> Image {
    let scene = Scene::courtyard(1);
    Image::new(width, height, scene.render(&scene.orbit(8, width, height)[view]).grey()).unwrap()
}
