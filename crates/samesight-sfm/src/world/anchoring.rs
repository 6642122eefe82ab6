//! Fits a draft to its GPS fixes and control points.

use samesight_base::Result;
use samesight_geometry::linear::{distance, median};
use samesight_geometry::optim::{Loss, Prior, SolverOptions, ViewBlock};
use samesight_geometry::{Pose, Similarity};

use super::alignment::{Alignment, Tie, align, mean};
use super::control::{self, Control};
use super::fixes::Fixes;
use super::upright;
use crate::bundle::Freedom;
use crate::draft::Draft;
use crate::{ControlError, ControlRole, MapWarning, World};

/// Adjusting goes on while it brings the typical miss down to this fraction. A bent model hides how good its fixes are.
const STRAIGHTENING: f64 = 0.8;
const MAX_ROUNDS: usize = 6;
/// In degrees: how far a model may tilt from the level that its cameras suggest, where nothing else tells.
const LEVEL_DEVIATION: f64 = 1.0;
/// In metres: the least that a control point is believed to miss by.
const MIN_CONTROL_MISS: f64 = 0.02;
/// No bend puts a control point off by more than this fraction of their spread.
const GROSS_FRACTION: f64 = 0.1;
/// In metres. Nor do the fixes put one off by more than this against the others.
const GROSS_DISTANCE: f64 = 20.0;
/// With this many fitted, one is wrong if a fit without it misses it by this many times as much as is typical of the
/// others, and by this many pixels.
const MIN_TO_REJECT: usize = 5;
const WRONG_MISSES: f64 = 8.0;
const WRONG_PIXELS: f64 = 20.0;
/// The control points are left out in at most this many turns.
const FOLDS: usize = 10;

/// How a draft stands to its fixes and control points.
#[derive(Clone, Default)]
pub struct Anchoring {
    /// If they hold it.
    pub fixes: Option<Fixes>,
    controls: Vec<Control>,
    /// If it is in their world.
    alignment: Option<Alignment>,
}

/// Moves `draft` into the world of its control points and fixes, if they tell it, and adjusts it to them. Their priors stay
/// among its constraints.
pub fn anchor(draft: &mut Draft, loss: Loss) -> Result<Anchoring> {
    let mut anchoring = Anchoring::default();
    if !draft.group.held_views().is_empty() {
        return Ok(anchoring);
    }
    anchoring.controls = Control::all(draft);
    if anchoring.controls.is_empty() && draft.group.views.iter().all(|view| view.position.is_none()) {
        return Ok(anchoring);
    }
    anchoring.place(draft);
    if anchoring.alignment.is_some() {
        anchoring.fit(draft, loss)?;
        while anchoring.cross_validate(draft, loss)? {
            anchoring.fit(draft, loss)?;
        }
    }
    Ok(anchoring)
}

impl Anchoring {
    fn fitted(&self) -> impl Iterator<Item = usize> {
        (0..self.controls.len()).filter(|&index| self.controls[index].role == ControlRole::Fitted)
    }

    fn control_ties(&self, draft: &Draft) -> Vec<(usize, Tie)> {
        self.fitted().filter_map(|index| Some((index, self.controls[index].tie(draft)?))).collect()
    }

    /// Moves `draft` by a similarity, and rejects the control points that are far off.
    fn place(&mut self, draft: &mut Draft) {
        let stand_upright = |draft: &mut Draft, metres: Option<f64>| {
            draft.transform(&Similarity {
                rotation: upright::rotation(draft, metres),
                ..Similarity::IDENTITY
            });
        };
        stand_upright(draft, None);
        // The scale tells a strip of ground from a wall.
        if let Some((_, first)) = Fixes::align(draft).filter(|(_, first)| first.keeps_level) {
            stand_upright(draft, Some(first.survey_from_model.scale));
        }
        if let Some((mut fixes, alignment)) = Fixes::align(draft) {
            draft.transform(&alignment.survey_from_model);
            fixes.ignore_beyond(draft, alignment.miss);
            self.fixes = Some(fixes);
            self.alignment = Some(alignment);
        }

        let ties = self.control_ties(draft);
        let own =
            align(&ties.iter().map(|&(_, tie)| tie).collect::<Vec<_>>(), MIN_CONTROL_MISS).filter(|own| {
                // Two points, or any on a line, tell less than the fixes do.
                own.miss < 0.5 * GROSS_FRACTION * own.spread
                    && ties.len() >= 3
                    && (!own.keeps_level || self.fixes.is_none())
            });
        let limit = if let Some(own) = own {
            draft.transform(&own.survey_from_model);
            self.alignment = Some(own);
            self.fixes.iter_mut().for_each(|fixes| fixes.shift_to(draft));
            GROSS_FRACTION * own.spread
        } else if let Some((fixes, alignment)) =
            self.fixes.as_mut().zip(self.alignment.as_mut()).filter(|_| !ties.is_empty())
        {
            let offsets = || ties.iter().map(|(_, tie)| tie.offset());
            let [x, y] =
                [0, 1].map(|axis| median(offsets().map(|offset| offset.horizontal[axis])).unwrap_or(0.0));
            let z = median(offsets().filter_map(|offset| offset.height));
            let offset = [x, y, z.unwrap_or(0.0)];
            draft.transform(&Similarity { translation: offset.map(|part| -part), ..Similarity::IDENTITY });
            fixes.shift_by(offset);
            alignment.has_heights |= z.is_some();
            GROSS_DISTANCE
        } else {
            for control in self.controls.iter_mut().filter(|control| control.role == ControlRole::Fitted) {
                control.role = ControlRole::Unused;
            }
            return;
        };
        for (index, tie) in self.control_ties(draft) {
            if tie.miss() > limit {
                self.controls[index].role = ControlRole::Rejected;
            }
        }
    }

    /// Adjusts `draft`, and narrows the priors as it straightens.
    fn fit(&mut self, draft: &mut Draft, loss: Loss) -> Result<()> {
        let misses = |anchoring: &Self, draft: &Draft| {
            let of_control = median(anchoring.control_ties(draft).iter().map(|(_, tie)| tie.miss()));
            [anchoring.fixes.as_ref().map(|fixes| fixes.typical_miss(draft)), of_control]
                .map(Option::unwrap_or_default)
        };
        for _ in 0..MAX_ROUNDS {
            let before = misses(self, draft);
            self.constrain(draft);
            draft.adjust(Freedom::Loose, loss, &SolverOptions::new(15, 1e-3))?;
            let after = misses(self, draft);
            if let Some(fixes) = &mut self.fixes {
                fixes.ignore_beyond(draft, after[0]);
            }
            if before.iter().zip(after).all(|(before, after)| after >= STRAIGHTENING * before) {
                break;
            }
        }
        self.constrain(draft);
        Ok(())
    }

    fn constrain(&self, draft: &mut Draft) {
        let mut priors = control::priors(draft, &self.controls);
        priors.extend(self.fixes.iter().flat_map(|fixes| fixes.priors(draft)));
        draft.constraints.extra_poses.clear();
        if let Some(alignment) = self.alignment.filter(|alignment| alignment.keeps_level) {
            // Straightening turns the ends of a strip, but not its middle.
            let poses = || draft.registered().zip(draft.poses.iter().flatten());
            let middle = mean(draft.poses.iter().flatten().map(Pose::centre));
            let nearest = poses()
                .min_by(|a, b| distance(a.1.centre(), middle).total_cmp(&distance(b.1.centre(), middle)));
            let turn = LEVEL_DEVIATION.to_radians();
            priors.extend(nearest.map(|(view, &pose)| Prior::RelativePose {
                views: [draft.poses.len(), view],
                second_from_first: pose,
                standard_deviations: [turn, turn, turn, alignment.spread, alignment.spread, alignment.spread],
                loss: Loss::Squared,
                weight: 1.0,
            }));
            draft
                .constraints
                .extra_poses
                .push(ViewBlock { is_free: [false; 6], ..ViewBlock::new(0, Pose::IDENTITY) });
        }
        draft.constraints.priors = priors;
    }

    /// Finds each fitted control point's offset in a model that was fitted without it. It rejects the worst if that stands
    /// out, and says whether it did.
    fn cross_validate(&mut self, draft: &Draft, loss: Loss) -> Result<bool> {
        let fitted: Vec<usize> = self.fitted().collect();
        if fitted.len() < if self.fixes.is_some() { 2 } else { 4 } {
            return Ok(false);
        }
        let mut misses = Vec::new();
        for fold in 0..FOLDS.min(fitted.len()) {
            let left_out = || fitted[fold..].iter().step_by(FOLDS).copied();
            let mut others = self.clone();
            for index in left_out() {
                others.controls[index].role = ControlRole::Check;
            }
            let mut trial = draft.clone();
            others.constrain(&mut trial);
            trial.adjust(Freedom::Loose, loss, &SolverOptions::new(15, 1e-4))?;
            for index in left_out() {
                let control = &mut self.controls[index];
                let tie = control.tie(&trial);
                control.independent_offset = tie.map(|tie| tie.offset());
                misses.extend(tie.map(|tie| (tie.miss(), control.pixel_size(&trial, tie.own), index)));
            }
        }
        misses.sort_by(|a, b| a.0.total_cmp(&b.0));
        let Some((worst, pixel_size, index)) = misses.pop().filter(|_| fitted.len() >= MIN_TO_REJECT) else {
            return Ok(false);
        };
        let typical = median(misses.iter().map(|&(miss, ..)| miss)).unwrap_or(0.0);
        let is_wrong = worst > (WRONG_MISSES * typical).max(WRONG_PIXELS * pixel_size);
        if is_wrong {
            self.controls[index].role = ControlRole::Rejected;
        }
        Ok(is_wrong)
    }

    /// If the draft is in a surveyed one.
    pub fn world(&self) -> Option<World> {
        Some(World::Surveyed {
            has_control: self.fitted().next().is_some(),
            has_heights: self.alignment?.has_heights,
        })
    }

    /// Those whose fixes are wrong.
    pub fn ignored_views(&self) -> impl Iterator<Item = usize> {
        self.fixes.iter().flat_map(|fixes| &fixes.ignored).map(|&(view, _)| view)
    }

    pub fn control_errors(&self, draft: &Draft) -> Vec<ControlError> {
        let error = |control: &Control| {
            let has_heights = self.alignment.is_some_and(|alignment| alignment.has_heights);
            let mut offset = self.alignment.and(control.tie(draft)).map(|tie| tie.offset());
            offset.iter_mut().for_each(|offset| offset.height = offset.height.filter(|_| has_heights));
            let independent_offset =
                if control.role == ControlRole::Fitted { control.independent_offset } else { offset };
            ControlError {
                point: control.point,
                role: control.role,
                marks: control.marks.len(),
                offset,
                independent_offset,
            }
        };
        self.controls.iter().map(error).collect()
    }

    pub fn add_warnings(&self, draft: &Draft, warnings: &mut Vec<MapWarning>) {
        let name_of = |view: usize| draft.group.views[view].view.name.clone();
        let view = || draft.registered().next().map(name_of).unwrap_or_default();
        let has_fixes = draft.registered().any(|view| draft.group.views[view].position.is_some());
        match self.alignment {
            None if has_fixes && draft.group.held_views().is_empty() => {
                warnings.push(MapWarning::PositionsUnusable { view: view() })
            }
            Some(alignment) if alignment.keeps_level => {
                warnings.push(MapWarning::AssumedLevel { view: view() })
            }
            _ => {}
        }
        for &(view, distance) in self.fixes.iter().flat_map(|fixes| &fixes.ignored) {
            warnings.push(MapWarning::WrongPosition { view: name_of(view), distance });
        }
        if self.alignment.is_none() && !self.controls.is_empty() {
            warnings.push(MapWarning::ControlUnusable { view: view() });
        }
        for control in &self.controls {
            let name = || draft.group.input.graph.control_points[control.point].name.clone();
            warnings.extend(
                control
                    .wrong_marks
                    .iter()
                    .map(|&view| MapWarning::WrongMark { name: name(), view: name_of(view) }),
            );
            if control.marks.is_empty() {
                warnings.push(MapWarning::UnmarkedControlPoint { name: name() });
            } else if let Some(tie) = control.tie(draft).filter(|_| control.role == ControlRole::Rejected) {
                warnings.push(MapWarning::WrongControlPoint { name: name(), distance: tie.miss() });
            }
        }
    }
}
