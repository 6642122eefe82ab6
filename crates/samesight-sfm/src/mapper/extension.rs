//! A start from the poses that an earlier model has.

use samesight_base::Result;

use super::progress::{MapStage, Run};
use crate::calibration::Calibration;
use crate::draft::Draft;
use crate::global::{position_views, relative_poses};
use crate::group::Group;
use crate::world::earlier_from_draft;

/// Views are added a ring at a time, and each ring costs a round over the whole model. With more rings than this, it is
/// faster to position all views at once.
const MAX_RINGS: usize = 3;

/// The poses of the start's model that has the most views of `group`, unless a global start is the better way. Poses
/// that are held need one in their own world, which it then makes.
pub fn known_start<'a>(group: &'a Group, run: &mut Run) -> Result<Option<Draft<'a>>> {
    let Some(model) = group.main_model() else { return Ok(None) };
    let draft = known_poses(group, model);
    let mut is_reached: Vec<bool> = draft.poses.iter().map(Option::is_some).collect();
    for _ in 0..MAX_RINGS {
        let before = is_reached.clone();
        for pair in group.pairs.iter().filter(|pair| pair.views.iter().any(|&view| before[view])) {
            for view in pair.views {
                is_reached[view] = true;
            }
        }
    }
    let is_near = draft.view_count() >= 2 && !is_reached.contains(&false);
    if is_near || !group.input.holds_poses {
        return Ok(is_near.then_some(draft));
    }

    run.begin(MapStage::Positioning)?;
    let relative = relative_poses(group, &draft.calibration);
    let mut positioned = position_views(group, draft.calibration.clone(), &relative)?;
    let Some(similarity) = earlier_from_draft(&positioned, model, false) else { return Ok(Some(draft)) };
    positioned.transform(&similarity);
    for (pose, held) in positioned.poses.iter_mut().zip(draft.poses) {
        *pose = held.or(*pose);
    }
    Ok(Some(positioned))
}

/// The poses that one model of the start has, however far the other views are from them.
pub fn known_poses<'a>(group: &'a Group, model: usize) -> Draft<'a> {
    let mut draft = Draft::new(group, Calibration::known(group));
    for (pose, view) in draft.poses.iter_mut().zip(&group.views) {
        *pose = view.known.filter(|known| known.model == model).map(|known| known.camera_from_world);
    }
    draft
}
