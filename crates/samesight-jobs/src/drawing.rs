//! A picture of two photos and their matches.

use samesight::image::Image;

use crate::pair::PhotoPair;

/// More lines than this hide the photos.
const MAX_LINES: usize = 150;
const AGREEING: [u8; 3] = [40, 220, 90];
const REJECTED: [u8; 3] = [240, 60, 50];

/// Both photos side by side. Every match is a dot in each: green if it fits the model, and red if not. An even
/// sample of the green ones is joined by lines.
pub fn draw_pair(pair: &PhotoPair) -> Image<[u8; 3]> {
    let [left, right] = &pair.images;
    let width = left.width() + right.width();
    let height = left.height().max(right.height());
    let mut canvas = Image::from_fn(width, height, |x, y| {
        let (image, x) = x.checked_sub(left.width()).map_or((left, x), |x| (right, x));
        [image.pixels().get(y * image.width() + x).copied().unwrap_or(0); 3]
    });
    let pen = width / 2500;
    let ends = |index: usize| {
        let [a, b] =
            [0, 1].map(|side| pair.features[side].keypoints()[pair.verified.matches[index][side] as usize]);
        [[a.x, a.y], [b.x + left.width() as f32, b.y]]
    };

    for end in (0..pair.verified.matches.len()).flat_map(ends) {
        dot(&mut canvas, end, pen + 1, REJECTED);
    }
    let inliers = pair.verified.geometry.as_ref().map_or(&[][..], |geometry| &geometry.inliers);
    for end in inliers.iter().flat_map(|&index| ends(index as usize)) {
        dot(&mut canvas, end, pen + 1, AGREEING);
    }
    for &index in inliers.iter().step_by(inliers.len().div_ceil(MAX_LINES).max(1)) {
        line(&mut canvas, ends(index as usize), pen / 2, AGREEING);
    }
    canvas
}

pub(crate) fn dot(canvas: &mut Image<[u8; 3]>, [x, y]: [f32; 2], radius: usize, colour: [u8; 3]) {
    let x = (x + 0.5) as usize;
    let y = (y + 0.5) as usize;
    let width = canvas.width();
    for y in y.saturating_sub(radius)..(y + radius + 1).min(canvas.height()) {
        let row = &mut canvas.pixels_mut()[y * width..][..width];
        row[x.saturating_sub(radius).min(width)..(x + radius + 1).min(width)].fill(colour);
    }
}

pub(crate) fn line(canvas: &mut Image<[u8; 3]>, [from, to]: [[f32; 2]; 2], radius: usize, colour: [u8; 3]) {
    let steps = (to[0] - from[0]).abs().max((to[1] - from[1]).abs()).max(1.0);
    for step in 0..=steps as usize {
        dot(
            canvas,
            [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * step as f32 / steps),
            radius,
            colour,
        );
    }
}
