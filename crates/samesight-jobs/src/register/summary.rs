//! What the job reports. Serialised, it is `report.json`.

use samesight::registration::{Alignment, PairFit, Registration};
use serde::{Deserialize, Serialize};

use super::visit::Visit;

/// What [`register_views`](crate::register_views) found. Poses are in the earlier visit's world, if there is one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RegisterResult {
    /// The number of views that have a pose.
    #[serde(rename = "placed")]
    pub registered: usize,
    /// The number of points in the cloud.
    pub points: usize,
    /// In the order of the input.
    pub views: Vec<RegisteredView>,
    /// The pairs that fix the poses.
    pub pairs: Vec<RegisteredPair>,
    /// With [`to`](crate::RegisterOptions::to), the transform to that visit.
    pub alignment: Option<VisitAlignment>,
}

/// What became of one view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RegisteredView {
    /// The image's name.
    pub name: String,
    /// The rows of its `[R | t]`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub world_from_camera: Option<[[f64; 4]; 3]>,
    /// Why it has no pose.
    #[serde(rename = "not_placed", skip_serializing_if = "Option::is_none")]
    pub not_registered: Option<String>,
}

/// A [`PairFit`], with the views by name. The last three fields are those of its dense fit, if it has one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`PairFit` and `DenseFit` describe them")]
pub struct RegisteredPair {
    pub views: [String; 2],
    pub matches: usize,
    pub inliers: usize,
    pub residual: Option<f64>,
    pub overlap: Option<f64>,
    pub depth_residual: Option<f64>,
    pub intensity_residual: Option<f64>,
}

/// An [`Alignment`], with the views by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VisitAlignment {
    /// The rows of the `[R | t]` from the views' own world to the earlier visit's.
    pub other_from_own: [[f64; 4]; 3],
    /// As [`Alignment::covariance`].
    pub covariance: [[f64; 6]; 6],
    /// The matches that fit it.
    pub inliers: usize,
    /// The pairs that support it.
    pub pairs: Vec<RegisteredPair>,
}

impl RegisterResult {
    pub(super) fn new(
        visit: &Visit,
        earlier: Option<&Visit>,
        registration: &Registration,
        alignment: Option<Alignment>,
        points: usize,
    ) -> Self {
        // Pairs number the earlier visit's views after the others.
        let named = |pairs: &[PairFit], own: Vec<&String>| {
            let names: Vec<_> =
                own.into_iter().chain(earlier.into_iter().flat_map(Visit::registered_names)).collect();
            let named = |pair: &PairFit| RegisteredPair {
                views: pair.views.map(|view| names[view].clone()),
                matches: pair.matches,
                inliers: pair.inliers,
                residual: pair.residual,
                overlap: pair.dense.map(|dense| dense.overlap),
                depth_residual: pair.dense.map(|dense| dense.depth_residual),
                intensity_residual: pair.dense.map(|dense| dense.intensity_residual),
            };
            pairs.iter().map(named).collect()
        };
        let names = || visit.dataset.views.iter().map(|view| &view.name);
        let views = names().zip(&registration.poses).map(|(name, pose)| RegisteredView {
            name: name.clone(),
            world_from_camera: pose.as_ref().ok().map(|pose| pose.rows()),
            not_registered: pose.as_ref().err().map(ToString::to_string),
        });
        let mut views: Vec<_> = views.collect();
        for (index, name) in &visit.unread {
            let not_registered = Some("its files are cut short, damaged or cannot be opened".into());
            views.insert(
                *index,
                RegisteredView { name: name.clone(), world_from_camera: None, not_registered },
            );
        }
        Self {
            registered: visit.registered_names().count(),
            points,
            views,
            pairs: named(&registration.pairs, names().collect()),
            alignment: alignment.map(|found| VisitAlignment {
                other_from_own: found.target_from_source.rows(),
                covariance: found.covariance,
                inliers: found.inliers,
                pairs: named(&found.pairs, visit.registered_names().collect()),
            }),
        }
    }
}
