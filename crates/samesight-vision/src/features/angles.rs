//! Directions as integers. `angles.slang` is the twin.

use std::array::from_fn;
use std::f64::consts::TAU;
use std::sync::LazyLock;

use crate::generated::features::ANGLE_STEPS;

const PER_RADIAN: f64 = ANGLE_STEPS as f64 / TAU;

/// With 14 fraction bits.
static SINES: LazyLock<[i32; ANGLE_STEPS]> =
    LazyLock::new(|| from_fn(|angle| libm::round(libm::sin(angle as f64 / PER_RADIAN) * 16_384.0) as i32));
/// The angles of slopes in 256ths.
static ARCTANGENTS: LazyLock<[u32; 257]> =
    LazyLock::new(|| from_fn(|slope| libm::round(libm::atan(slope as f64 / 256.0) * PER_RADIAN) as u32));

/// The words with which a kernel's buffer of tables starts.
pub(super) fn table_words() -> Vec<u32> {
    SINES.iter().map(|&sine| sine as u32).chain(*ARCTANGENTS).collect()
}

/// With 14 fraction bits.
#[inline(always)]
pub(super) fn cosine_and_sine(angle: u32) -> [i32; 2] {
    [ANGLE_STEPS / 4, 0].map(|phase| SINES[(angle as usize + phase) % ANGLE_STEPS])
}

/// The direction of a vector whose parts are below 2^24.
#[inline(always)]
pub(super) fn direction([x, y]: [i32; 2]) -> u32 {
    let abs_x = x.unsigned_abs();
    let abs_y = y.unsigned_abs();
    let mut angle = ARCTANGENTS[(256 * abs_x.min(abs_y) / abs_x.max(abs_y).max(1)) as usize];
    for (mirrored, quarters) in [(abs_y > abs_x, 1), (x < 0, 2), (y < 0, 4)] {
        angle = if mirrored { quarters * ANGLE_STEPS as u32 / 4 - angle } else { angle };
    }
    angle % ANGLE_STEPS as u32
}

pub(super) fn from_degrees(degrees: f32) -> u32 {
    let degrees =
        if (0.0..360.0).contains(&degrees) { degrees.into() } else { libm::fmod(degrees.into(), 360.0) };
    ((degrees / 360.0 + 1.0) * ANGLE_STEPS as f64 + 0.5) as u32 % ANGLE_STEPS as u32
}

pub(super) fn to_degrees(angle: u32) -> f32 {
    (angle % ANGLE_STEPS as u32) as f32 * (360.0 / ANGLE_STEPS as f32)
}
