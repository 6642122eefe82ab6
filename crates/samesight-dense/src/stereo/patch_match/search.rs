//! The depths that are searched, and how finely the sources tell them apart.

use samesight_geometry::linear::quantile;

use super::{TOP, knob};
use crate::stereo::options::DepthRange;
use crate::stereo::posed_image::PosedImage;
use crate::stereo::selection::{Plan, SourceView, middle_plane};

/// Features miss small and plain things, so the search goes this many times nearer than their range, and to infinity.
const NEAR_MARGIN: f64 = 4.0;

/// The depths that a view may have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Where most of the scene is.
    pub likely: DepthRange,
    /// Whether the user has ruled out all other depths.
    pub is_given: bool,
}

impl Limits {
    pub fn of(plan: &Plan) -> Self {
        Self { likely: plan.volume.range, is_given: plan.has_given_range() }
    }

    /// The inverse depth that one step of a plane stands for.
    pub fn unit(&self) -> f64 {
        let margin = if self.is_given { 1.0 } else { NEAR_MARGIN };
        margin / (self.likely.near() * f64::from(TOP))
    }

    /// The least inverse depth of a plane.
    pub fn bottom(&self) -> i32 {
        if self.is_given { ((1.0 / (self.likely.far() * self.unit())) as i32).min(TOP - 1) } else { 0 }
    }
}

pub struct Search {
    pub limits: Limits,
    /// The change of inverse depth that moves a point by a pixel in a typical source.
    pub pixel_step: i32,
}

impl Search {
    pub fn new(limits: Limits, reference: PosedImage, sources: &[PosedImage]) -> Self {
        let points = middle_plane(reference.camera, limits.likely);
        let world_from_reference = reference.camera_from_world.inverse();
        let pixel_step = |source: &PosedImage| {
            let from_reference = source.camera_from_world * world_from_reference;
            // Where it sees none of those points, the rate is that of a step aside.
            let rate = SourceView { camera: source.camera, from_reference }
                .parallax_rate(&points)
                .unwrap_or(source.camera.intrinsics()[0] * from_reference.distance());
            ((1.0 / (rate * limits.unit())) as i32).clamp(16, TOP / 8)
        };
        let pixel_steps: Vec<i32> = sources.iter().map(pixel_step).collect();
        let typical =
            quantile(pixel_steps.iter().map(|&step| f64::from(step)), knob("typ", 50) as f64 / 100.0);
        Self { limits, pixel_step: typical.map_or(TOP / 8, |step| step as i32) }
    }

    pub fn unit(&self) -> f64 {
        self.limits.unit()
    }
}
