//! From the caller's RGB-D views to what the registrar takes.

use samesight::Device;
use samesight::geometry::{Camera, Pose};
use samesight::image::{Image, ImageView};
use samesight::registration::{Frame, Placed, Registrar, RgbdFeatures};

use crate::failure::{Failure, Result};
use crate::options::RgbdOptions;

/// A registrar that ignores the depths beyond `max_depth`.
pub struct RgbdRegistrar {
    /// It registers the views once they are described.
    pub registrar: Registrar,
    max_depth: f32,
}

impl RgbdRegistrar {
    /// The options have been checked.
    pub fn new(device: &Device, options: RgbdOptions) -> Result<Self> {
        Ok(Self {
            registrar: Registrar::new(device, options.registration)?,
            max_depth: options.max_depth as f32,
        })
    }

    /// The features of one view, whose depth is in metres.
    pub fn describe(
        &mut self,
        colour: ImageView<[u8; 3]>,
        mut depth: Image<f32>,
        camera: &Camera,
    ) -> Result<RgbdFeatures> {
        for depth in depth.pixels_mut().iter_mut().filter(|depth| **depth > self.max_depth) {
            *depth = 0.0;
        }
        Ok(self.registrar.describe(Frame::new(colour, depth.view(), camera)?)?)
    }
}

/// The RGB-D views of one visit to a place.
#[derive(Default)]
pub struct Visit {
    /// What the registrar found in each view.
    pub features: Vec<RgbdFeatures>,
    /// Each view's `world_from_camera`, if the caller gave one.
    pub poses: Vec<Option<Pose>>,
}

impl Visit {
    /// The views with their poses, which all must have. `name` is the argument's, for the message.
    pub fn posed(&self, name: &str) -> Result<Vec<Placed<'_>>> {
        let mut posed = Vec::new();
        for (index, view) in self.features.iter().enumerate() {
            let Some(world_from_camera) = self.poses[index] else {
                return Err(Failure::invalid(format!("view {index} of the {name} has no world_from_camera")));
            };
            posed.push(Placed { view, world_from_camera });
        }
        Ok(posed)
    }
}
