//! Fits a draft to its GPS fixes and control points.

use samesight_base::Result;
use samesight_geometry::linear::{Vector3, distance, median, norm, sub};
use samesight_geometry::optim::{Loss, Prior, SolverOptions, ViewBlock};
use samesight_geometry::{Coordinates, Pose, Similarity};

use super::alignment::{Alignment, Place, align, mean, median_offset, with_height};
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
/// Where fixes have placed the model, it is taken to be bent by at most this fraction of theirs.
const BEND_FRACTION: f64 = 0.02;
/// Control points that put the fixes this many times as far off as they were are not believed.
const WORSENING: f64 = 2.0;
/// In metres, on the ground. No receiver is off by more throughout, so it takes two control points to show it.
const MAX_BIAS: f64 = 30.0;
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

fn translate(draft: &mut Draft, translation: Vector3) {
    draft.transform(&Similarity { translation, ..Similarity::IDENTITY });
}

impl Anchoring {
    fn fitted(&self) -> impl Iterator<Item = usize> {
        (0..self.controls.len()).filter(|&index| self.controls[index].role == ControlRole::Fitted)
    }

    fn control_places(&self, draft: &Draft) -> Vec<(usize, Place)> {
        self.fitted().filter_map(|index| Some((index, self.controls[index].place(draft)?))).collect()
    }

    /// Moves `draft` by a similarity, and rejects the control points that are far off.
    fn place(&mut self, draft: &mut Draft) {
        self.place_by_fixes(draft);
        if self.place_by_control(draft) {
            return;
        }
        if self.fixes.is_some() {
            return self.shift_to_control(draft);
        }
        for index in Vec::from_iter(self.fitted()) {
            self.controls[index].role = ControlRole::Unused;
        }
    }

    /// It stands `draft` upright in any case.
    fn place_by_fixes(&mut self, draft: &mut Draft) {
        let stand_upright = |draft: &mut Draft, metres: Option<f64>| {
            draft.transform(&Similarity {
                rotation: upright::rotation(draft, metres),
                ..Similarity::IDENTITY
            });
        };
        stand_upright(draft, None);
        // The scale tells a strip of ground from a wall.
        if let Some((_, first)) = Fixes::align(draft).filter(|(_, first)| first.is_tilt_assumed) {
            stand_upright(draft, Some(first.survey_from_model.scale));
        }
        if let Some((mut fixes, alignment)) = Fixes::align(draft) {
            draft.transform(&alignment.survey_from_model);
            fixes.ignore_beyond(draft, alignment.miss);
            self.fixes = Some(fixes);
            self.alignment = Some(alignment);
        }
    }

    /// Says whether the control points agree on a similarity, and no fixes tell a better one.
    fn place_by_control(&mut self, draft: &mut Draft) -> bool {
        let places: Vec<Place> = self.control_places(draft).into_iter().map(|(_, place)| place).collect();
        let Some(mut alignment) = align(&places, MIN_CONTROL_MISS) else { return false };
        // Any on a line tell less than the fixes do.
        if places.len() < 3
            || alignment.miss > 0.5 * GROSS_FRACTION * alignment.spread
            || (alignment.is_tilt_assumed && self.fixes.is_some())
        {
            return false;
        }
        let mut moved = draft.clone();
        moved.transform(&alignment.survey_from_model);
        if !alignment.has_heights {
            let heights =
                self.control_places(&moved).into_iter().filter_map(|(_, place)| place.offset().height);
            if let Some(height) = median(heights) {
                translate(&mut moved, [0.0, 0.0, -height]);
                alignment.has_heights = true;
            }
        }
        if let Some(fixes) = &mut self.fixes {
            // Three points fit a similarity even if one is wrong.
            let mut shifted = fixes.clone();
            shifted.remove_bias(&moved);
            if shifted.typical_miss(&moved) > WORSENING * fixes.typical_miss(draft) {
                return false;
            }
            *fixes = shifted;
        }
        *draft = moved;
        self.alignment = Some(alignment);
        for (index, place) in self.control_places(draft) {
            if place.miss() > GROSS_FRACTION * alignment.spread {
                self.controls[index].role = ControlRole::Rejected;
            }
        }
        true
    }

    /// Takes the bias out of the fixes, as the most control points tell it, and rejects the others.
    fn shift_to_control(&mut self, draft: &mut Draft) {
        let places = self.control_places(draft);
        let Some((fixes, alignment)) = self.fixes.as_mut().zip(self.alignment.as_mut()) else { return };
        let bend = if alignment.is_tilt_assumed { GROSS_FRACTION } else { BEND_FRACTION };
        let tolerance = (3.0 * alignment.miss).max(bend * alignment.spread);
        let agree = |a: Coordinates, b: Coordinates| {
            let [x, y, z] = sub(with_height(a, 0.0), with_height(b, 0.0));
            norm([x, y, a.height.and(b.height).map_or(0.0, |_| z)]) < tolerance
        };
        let across = |offset: &Coordinates| libm::hypot(offset.horizontal[0], offset.horizontal[1]);
        let mut offsets: Vec<Coordinates> = places.iter().map(|(_, place)| place.offset()).collect();
        // Among as many, those nearest to the fixes win.
        offsets.sort_by(|a, b| across(b).total_cmp(&across(a)));
        let agreeing = |&one: &Coordinates| {
            offsets.iter().copied().filter(|&other| agree(one, other)).collect::<Vec<_>>()
        };
        let is_credible =
            |set: &Vec<Coordinates>| set.len() >= 2 || set.iter().all(|offset| across(offset) < MAX_BIAS);
        let consensus =
            offsets.iter().map(agreeing).filter(is_credible).max_by_key(Vec::len).unwrap_or_default();
        for (index, place) in &places {
            if !consensus.contains(&place.offset()) {
                self.controls[*index].role = ControlRole::Rejected;
            }
        }
        if !consensus.is_empty() {
            translate(draft, median_offset(&consensus).map(|part| -part));
            fixes.remove_bias(draft);
            alignment.has_heights |= consensus.iter().any(|offset| offset.height.is_some());
        }
    }

    /// Adjusts `draft`, and narrows the priors as it straightens.
    fn fit(&mut self, draft: &mut Draft, loss: Loss) -> Result<()> {
        let misses = |anchoring: &Self, draft: &Draft| {
            let of_control = median(anchoring.control_places(draft).iter().map(|(_, place)| place.miss()));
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
        if let Some(alignment) = self.alignment.filter(|alignment| alignment.is_tilt_assumed) {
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
                let place = control.place(&trial);
                control.independent_offset = place.map(|place| place.offset());
                misses.extend(
                    place.map(|place| (place.miss(), control.pixel_size(&trial, place.in_model), index)),
                );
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
            let mut offset = self.alignment.and(control.place(draft)).map(|place| place.offset());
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
            Some(alignment) if alignment.is_tilt_assumed => {
                warnings.push(MapWarning::AssumedLevel { view: view() })
            }
            _ => {}
        }
        for &(view, distance) in self.fixes.iter().flat_map(|fixes| &fixes.ignored) {
            warnings.push(MapWarning::WrongPosition { view: name_of(view), distance });
        }
        if !draft.group.held_views().is_empty() && !draft.group.input.graph.control_points.is_empty() {
            warnings.push(MapWarning::ControlOfFixedPoses);
        }
        for control in &self.controls {
            let name = || draft.group.input.graph.control_points[control.point].name.clone();
            warnings.extend(
                control
                    .wrong_marks
                    .iter()
                    .map(|&view| MapWarning::WrongMark { name: name(), view: name_of(view) }),
            );
            if let Some(place) = control.place(draft).filter(|_| control.role == ControlRole::Rejected) {
                warnings.push(MapWarning::WrongControlPoint { name: name(), distance: place.miss() });
            }
        }
    }
}
