//! Control points: where their marks put them in a model, and their marks as priors.

use std::collections::BTreeMap;

use samesight_geometry::linear::{Vector3, all_finite, distance, median};
use samesight_geometry::optim::{Loss, Prior};
use samesight_geometry::{Coordinates, PosedPixel, TriangulationOptions, ViewId, triangulate};

use super::alignment::{Place, with_height};
use crate::ControlRole;
use crate::draft::Draft;

/// In pixels. A mark is clicked by hand.
const MAX_MARK_ERROR: f64 = 8.0;
/// The standard deviations of a mark, in the units in which a keypoint has one, and of a survey, in metres.
const MARK_DEVIATION: f64 = 0.3;
const SURVEY_DEVIATION: f64 = 0.01;
/// The least scale of Cauchy's loss, in standard deviations.
const LOSS: f64 = 5.0;

/// A control point that is marked in a model's views.
#[derive(Clone)]
pub struct Control {
    /// An index into the view graph's.
    pub point: usize,
    pub surveyed: Coordinates,
    pub role: ControlRole,
    /// The views and pixels of the marks that agree, and the views of the others.
    pub marks: Vec<(usize, [f64; 2])>,
    pub wrong_marks: Vec<usize>,
    /// From a model that was fitted without it.
    pub independent_offset: Option<Coordinates>,
}

impl Control {
    /// All that `draft` has marks of.
    pub fn all(draft: &Draft) -> Vec<Self> {
        let index_of: BTreeMap<ViewId, usize> =
            draft.registered().map(|view| (draft.group.views[view].id, view)).collect();
        let mut all = Vec::new();
        for (point, given) in draft.group.input.graph.control_points.iter().enumerate() {
            let mut marks: Vec<(usize, [f64; 2])> = given
                .marks
                .iter()
                .filter_map(|mark| Some((*index_of.get(&mark.view)?, mark.pixel)))
                .collect();
            if marks.is_empty() {
                continue;
            }
            marks.sort_by_key(|&(view, _)| view);
            let role = if given.is_check_point { ControlRole::Check } else { ControlRole::Fitted };
            let mut control = Self {
                point,
                surveyed: given.position,
                role,
                marks,
                wrong_marks: Vec::new(),
                independent_offset: None,
            };
            let found = control.triangulated(draft).filter(|_| all_finite(&with_height(given.position, 0.0)));
            match found {
                Some((_, inliers)) => {
                    let (right, wrong): (Vec<_>, Vec<_>) =
                        (0..).zip(control.marks).partition(|(index, _)| inliers.contains(index));
                    control.marks = right.into_iter().map(|(_, mark)| mark).collect();
                    control.wrong_marks = wrong.into_iter().map(|(_, (view, _))| view).collect();
                }
                None => {
                    control.marks.clear();
                    control.role = ControlRole::Unused;
                }
            }
            all.push(control);
        }
        all
    }

    fn triangulated(&self, draft: &Draft) -> Option<(Vector3, Vec<u32>)> {
        let posed = |&(view, pixel): &(usize, [f64; 2])| {
            Some(PosedPixel { camera: draft.camera(view), camera_from_world: draft.poses[view]?, pixel })
        };
        let mut options = TriangulationOptions::default();
        options.max_error = MAX_MARK_ERROR * draft.group.pixel_scale;
        let found = triangulate(&self.marks.iter().map(posed).collect::<Option<Vec<_>>>()?, &options).ok()?;
        Some((found.position, found.inliers))
    }

    /// Where its marks put it in `draft`.
    pub fn place(&self, draft: &Draft) -> Option<Place> {
        Some(Place { in_model: self.triangulated(draft)?.0, surveyed: self.surveyed })
    }

    /// The metres that one of its marks' pixels covers.
    pub fn pixel_size(&self, draft: &Draft, position: Vector3) -> f64 {
        let size = |&(view, _): &(usize, [f64; 2])| {
            Some(distance(position, draft.poses[view]?.centre()) / draft.camera(view).focal_length())
        };
        median(self.marks.iter().filter_map(size)).unwrap_or(0.0)
    }
}

/// Those of the points that are fitted. The loss is as wide as they are off, so that a bent model still feels them all.
pub fn priors(draft: &Draft, controls: &[Control]) -> Vec<Prior> {
    let fitted = controls.iter().filter(|control| control.role == ControlRole::Fitted);
    let with_deviation = |(control, place): (&'_ Control, Place)| {
        let size = control.pixel_size(draft, place.in_model);
        let deviation = libm::hypot(MARK_DEVIATION * draft.group.pixel_scale, SURVEY_DEVIATION / size);
        (deviation, place.miss() / size / deviation)
    };
    let places: Vec<(&Control, Place)> =
        fitted.filter_map(|control| Some((control, control.place(draft)?))).collect();
    let (deviations, misses): (Vec<f64>, Vec<f64>) = places.iter().copied().map(with_deviation).unzip();
    let loss = Loss::Cauchy(LOSS.max(2.0 * median(misses).unwrap_or(0.0)));
    let mut priors = Vec::new();
    for ((control, place), standard_deviation) in places.into_iter().zip(deviations) {
        priors.extend(control.marks.iter().map(|&(view, pixel)| Prior::Projection {
            view,
            position: with_height(control.surveyed, place.in_model[2]),
            free_direction: control.surveyed.height.is_none().then_some([0.0, 0.0, 1.0]),
            pixel,
            standard_deviation,
            loss,
        }));
    }
    priors
}
