//! The depths that are searched, and how finely the sources tell them apart.

use samesight_geometry::linear::quantile;

use crate::generated::patch_match::TOP;
use crate::stereo::options::{DepthRange, RegulariserOptions};
use crate::stereo::posed_image::PosedImage;
use crate::stereo::selection::{MIN_GOOD_PARALLAX, Plan, SourceView, middle_plane};

/// Features miss small and plain things, so the search goes this many times nearer than their range, and to infinity.
const NEAR_MARGIN: f64 = 4.0;

/// What the options and the plan decide for both passes of a view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// Where most of the scene is.
    pub range: DepthRange,
    /// Whether the user has ruled out all other depths.
    pub is_range_given: bool,
    pub smoothness: f64,
}

impl Settings {
    pub fn new(plan: &Plan, regulariser: &RegulariserOptions) -> Self {
        Self {
            range: plan.volume.range,
            is_range_given: plan.has_given_range(),
            smoothness: regulariser.smoothness,
        }
    }

    /// The inverse depth that one step of a plane stands for.
    pub fn unit(&self) -> f64 {
        let margin = if self.is_range_given { 1.0 } else { NEAR_MARGIN };
        margin / (self.range.near() * f64::from(TOP))
    }

    /// The least inverse depth of a plane.
    pub fn bottom(&self) -> i32 {
        if self.is_range_given { ((1.0 / (self.range.far() * self.unit())) as i32).min(TOP - 1) } else { 0 }
    }
}

pub struct Search {
    pub settings: Settings,
    /// The change of inverse depth that moves a point by a pixel in a typical source.
    pub pixel_step: i32,
    /// For each source, whether it sees the scene from far enough aside to confirm a plane.
    pub can_confirm: Vec<bool>,
}

impl Search {
    pub fn new(settings: Settings, reference: PosedImage, sources: &[PosedImage]) -> Self {
        let points = middle_plane(reference.camera, settings.range);
        let world_from_reference = reference.camera_from_world.inverse();
        let rate = |source: &PosedImage| {
            let from_reference = source.camera_from_world * world_from_reference;
            // Where it sees none of those points, the rate is that of a step aside.
            SourceView { camera: source.camera, from_reference }
                .parallax_rate(&points)
                .unwrap_or(source.camera.intrinsics()[0] * from_reference.distance())
        };
        let rates: Vec<f64> = sources.iter().map(rate).collect();
        let pixel_step = |rate: &f64| ((1.0 / (rate * settings.unit())) as i32).clamp(16, TOP / 8);
        let typical = quantile(rates.iter().map(pixel_step).map(f64::from), 0.5);
        let can_confirm =
            rates.iter().map(|rate| rate / settings.range.near() >= MIN_GOOD_PARALLAX).collect();
        Self { settings, pixel_step: typical.map_or(TOP / 8, |step| step as i32), can_confirm }
    }

    /// The pixels of parallax from the farthest to the nearest depth, in a typical source.
    pub fn parallax(&self) -> usize {
        ((TOP - self.settings.bottom()) / self.pixel_step) as usize
    }

    pub fn unit(&self) -> f64 {
        self.settings.unit()
    }
}
