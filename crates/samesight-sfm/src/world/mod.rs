//! The world of a model: that of its control points, of its GPS positions, of the start, or else an upright one.
//!
//! [`anchor`] moves a draft into a surveyed world before its last adjustments, and gives it priors that hold it there and
//! straighten it. [`settle`] moves a finished model that has no such world.

mod alignment;
mod anchoring;
mod control;
mod earlier;
mod fixes;
mod flat_ground;
mod upright;

use samesight_geometry::linear::{apply, distance, median, times};
use samesight_geometry::{Pose, Similarity};

use crate::World;
use crate::draft::Draft;
use alignment::mean;
pub use anchoring::{Anchoring, anchor};
pub use earlier::earlier_from_draft;
pub use fixes::{Fixes, excess_distance};
pub use flat_ground::place_over_flat_ground;

/// The median distance of the views from their middle, which gives models about the size of COLMAP's.
const RADIUS: f64 = 4.0;

/// Moves a finished `draft` into its world, and says which that is.
pub fn settle(draft: &mut Draft, anchoring: &Anchoring) -> World {
    if let Some(world) = anchoring.world() {
        if matches!(world, World::Surveyed { has_heights: false, .. }) {
            let ground = median(draft.points.positions.iter().map(|position| position[2])).unwrap_or(0.0);
            transform(draft, &Similarity { translation: [0.0, 0.0, -ground], ..Similarity::IDENTITY });
        }
        return world;
    }
    if !draft.group.held_views().is_empty() {
        return World::Given(0);
    }
    let has_scale = draft.constraints.has_baseline;
    let earlier = draft
        .group
        .main_model()
        .and_then(|model| Some((model, earlier_from_draft(draft, model, has_scale)?)));
    if let Some((model, similarity)) = earlier {
        transform(draft, &similarity);
        return World::Given(model);
    }
    let centres: Vec<_> = draft.poses.iter().flatten().map(Pose::centre).collect();
    let middle = mean(centres.iter().copied());
    let radius = median(centres.iter().map(|&centre| distance(centre, middle)))
        .filter(|radius| radius.is_normal() && !has_scale);
    let scale = RADIUS / radius.unwrap_or(RADIUS);
    let rotation = upright::rotation(draft, None);
    transform(draft, &Similarity { scale, rotation, translation: times(apply(&rotation, middle), -scale) });
    if has_scale { World::RigScale } else { World::Upright }
}

/// Moves the frames of rigs too, and scales their mounts.
fn transform(draft: &mut Draft, new_from_old: &Similarity) {
    draft.transform(new_from_old);
    let constraints = &mut draft.constraints;
    let before = constraints.extra_poses.clone();
    for mounted in &constraints.mounted {
        let [frame, mount] = [mounted.frame, mounted.mount].map(|index| index - draft.poses.len());
        constraints.extra_poses[frame].camera_from_world =
            new_from_old.apply_to_camera(&before[frame].camera_from_world);
        constraints.extra_poses[mount].camera_from_world.translation =
            times(before[mount].camera_from_world.translation, new_from_old.scale);
    }
}
