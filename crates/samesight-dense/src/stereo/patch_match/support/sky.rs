//! Tells the sky from plain walls.
//!
//! Geometry alone cannot: a plain sky looks in every view like a plain wall just behind the roofs. So a plain region is sky if
//! it reaches the image's edge, has the sky's colour, and is mostly not enclosed by one plane.

use std::ops::Range;

use super::Rated;
use super::regions::Regions;

/// A region this near to the image's edge reaches it, since undistortion and codecs spoil the last pixels.
const EDGE: usize = 4;
/// A region of which this much is enclosed is a wall.
const MIN_ENCLOSED_PERCENT: u64 = 40;
/// Levels of grey, and a clear difference of two.
const NIGHT: u64 = 16;
const MID_GREY: u64 = 124;
const BRIGHT: u64 = 180;
const GLARING: u64 = 220;
const CLEARLY: u64 = 24;
/// Beside a roof, this many pixels of sky have the roof in their window and take its depth.
const HALO: usize = 8;
/// Those differ from the sky by at most this many levels in any channel.
const HALO_TOLERANCE: u8 = 14;

pub fn sky_pixels(rated: &Rated, is_plain: &[bool], spanned: &[i32]) -> Vec<bool> {
    let size @ [width, height] = rated.planes.size;
    let colour = |index: usize| rated.view.image.row(index / width)[index % width];
    let greys = rated.grey.pixels();
    let textured = greys.iter().zip(is_plain).step_by(7).filter(|(_, is_plain)| !**is_plain);
    let scene_grey =
        textured.clone().map(|(&grey, _)| u64::from(grey)).sum::<u64>() / textured.count().max(1) as u64;
    let has_colour = (0..greys.len()).step_by(101).map(colour).any(|[red, _, blue]| red != blue);

    let regions = Regions::new(size, |index| is_plain[index], |_, _| true);
    let count = |pixels: Range<usize>| {
        let y = pixels.start / width;
        let columns = pixels.start - y * width..pixels.end - y * width;
        let is_at_edge = y < EDGE || y + EDGE >= height || columns.start < EDGE || columns.end + EDGE > width;
        let colours = &rated.view.image.row(y)[columns];
        let [red, blue] = [0, 2].map(|channel| colours.iter().map(|colour| u64::from(colour[channel])).sum());
        let grey = greys[pixels.clone()].iter().map(|&grey| u64::from(grey)).sum();
        let enclosed = spanned[pixels.clone()].iter().filter(|&&span| span > 0).count();
        [pixels.len() as u64, enclosed as u64, u64::from(is_at_edge), u64::from(y < EDGE), red, blue, grey]
    };
    let is_sky = |&[pixels, enclosed, at_edge, at_top, red, blue, grey]: &[u64; 7]| {
        let [red, blue, grey] = [red, blue, grey].map(|sum| sum / pixels.max(1));
        // Lamps make a white wall warmer than any overcast sky.
        let is_overcast = grey > BRIGHT.max(scene_grey + CLEARLY) && blue + CLEARLY / 3 > red;
        let is_blue = blue > MID_GREY && blue > red + CLEARLY;
        let looks_like_sky =
            !(NIGHT..=GLARING).contains(&grey) || is_overcast || is_blue || !has_colour && at_top > 0;
        at_edge > 0 && looks_like_sky && 100 * enclosed < MIN_ENCLOSED_PERCENT * pixels
    };
    let verdicts: Vec<bool> = regions.sums(count).iter().map(is_sky).collect();

    let mut is_sky = vec![false; is_plain.len()];
    let runs = || regions.runs().filter(|run| verdicts[run.region]);
    runs().for_each(|run| is_sky[run.pixels].fill(true));
    let neighbours = |index: usize| {
        let x = index % width;
        let y = index / width;
        [
            index - usize::from(x > 0),
            index + usize::from(x + 1 < width),
            y.saturating_sub(1) * width + x,
            (y + 1).min(height - 1) * width + x,
        ]
    };
    let rim = runs()
        .flat_map(|run| run.pixels)
        .filter(|&index| neighbours(index).iter().any(|&other| !is_sky[other]));
    let mut front: Vec<_> = rim.map(|index| (index, colour(index))).collect();
    for _ in 0..HALO {
        for (index, sky) in std::mem::take(&mut front) {
            for other in neighbours(index) {
                let is_alike = || colour(other).iter().zip(sky).all(|(a, b)| a.abs_diff(b) <= HALO_TOLERANCE);
                if !is_sky[other] && is_alike() {
                    is_sky[other] = true;
                    front.push((other, sky));
                }
            }
        }
    }
    is_sky
}
