//! What all detectors and descriptors ask of their input.

use samesight_base::Result;

use super::Keypoint;
use crate::error::ensure;
use crate::image::ImageView;

/// The longest side of an image from which features are extracted.
pub const MAX_SIDE: usize = 1 << 19;

pub(super) fn check_mask((width, height): (usize, usize), mask: Option<ImageView>) -> Result<()> {
    let (mask_width, mask_height) = mask.map_or((width, height), ImageView::size);
    ensure!(
        (mask_width, mask_height) == (width, height),
        "the mask is {mask_width}x{mask_height}, but the image is {width}x{height}"
    );
    Ok(())
}

pub(super) fn check_image((width, height): (usize, usize), mask: Option<ImageView>) -> Result<()> {
    ensure!(
        width.max(height) <= MAX_SIDE,
        "the image is {width}x{height}, but features are extracted from sides up to {MAX_SIDE}"
    );
    check_mask((width, height), mask)
}

pub(super) fn check_keypoint(
    index: usize,
    keypoint: &Keypoint,
    (width, height): (usize, usize),
) -> Result<()> {
    let inside =
        |position: f32, side: usize| side > 0 && (-0.5..=side as f64 - 0.5).contains(&position.into());
    ensure!(
        inside(keypoint.x, width) && inside(keypoint.y, height),
        "keypoint {index} lies outside the {width}x{height} image: {keypoint:?}"
    );
    ensure!(
        keypoint.angle.is_finite() && keypoint.size > 0.0 && keypoint.size <= (2 * MAX_SIDE) as f32,
        "keypoint {index} needs a finite angle, and a size above 0 and at most 2^20: {keypoint:?}"
    );
    Ok(())
}

/// A bit for each pixel that is not zero, with every row in whole words.
pub(crate) fn mask_words(mask: ImageView) -> Vec<u32> {
    let word = |pixels: &[u8]| pixels.iter().rfold(0u32, |word, &pixel| word << 1 | u32::from(pixel != 0));
    mask.rows().flat_map(|row| row.chunks(32).map(word)).collect()
}
