//! A start from the poses that an earlier model has.

use crate::calibration::Calibration;
use crate::draft::Draft;
use crate::group::Group;

/// Views are added a ring at a time, and each ring costs a round over the whole model. With more rings than this, it is
/// faster to position all views at once.
const MAX_RINGS: usize = 3;

/// The poses of the start's model that has the most views of `group`, unless a global start is the better way.
pub fn known_start<'a>(group: &'a Group) -> Option<Draft<'a>> {
    let model = group.main_model()?;
    let mut draft = Draft::new(group, Calibration::known(group));
    for (pose, view) in draft.poses.iter_mut().zip(&group.views) {
        *pose = view.known.filter(|known| known.model == model).map(|known| known.camera_from_world);
    }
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
    (is_near || group.input.holds_poses).then_some(draft)
}
