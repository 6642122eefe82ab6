use samesight::geometry::Pose;
use samesight::registration::{Placed, RgbdFeatures};

use crate::failure::{Failure, Result};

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
