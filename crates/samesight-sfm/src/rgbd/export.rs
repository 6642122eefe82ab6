//! The results of a run, in the caller's world.

use std::array::from_fn;
use std::collections::BTreeMap;

use samesight_base::Result;
use samesight_geometry::linear::{add, median, multiply, norm, times, transpose};
use samesight_geometry::{CameraId, Observation, Point3, PointId, Pose, Reconstruction, View, ViewId};

use super::outcome::{Alignment, NoAlignment, PairFit, Registration, Unregistered};
use super::pipeline::Pipeline;
use crate::tracks::build_tracks;

/// Of the pairs of two visits that overlap, this percentage must agree.
const MIN_AGREEMENT: usize = 60;

impl Pipeline<'_> {
    /// Of the first `count` views, which are free. Without a pose of the fixed node, the first odometry sets the world.
    pub fn registration(&self, count: usize, world_from_fixed: Option<Pose>) -> Result<Registration> {
        let graph = &self.graph;
        let from_odometry = |view: usize| Some(graph.views[view].odometry? * graph.camera_from_world(view)?);
        let world_from_fixed =
            world_from_fixed.or((0..count).find_map(from_odometry)).unwrap_or(Pose::IDENTITY);
        // A view that is fixed, but joined to nothing, is not registered among the others.
        let is_alone = graph.poses.len() > 1 && graph.poses.iter().flatten().count() == 1;
        let pose = |(view, reason)| match graph.camera_from_world(view) {
            Some(pose) if !is_alone => Ok(world_from_fixed * pose.inverse()),
            _ => Err(reason),
        };
        let poses: Vec<_> = (0..count).zip(self.reasons()).map(pose).collect();
        Ok(Registration { reconstruction: self.reconstruction(&poses)?, poses, pairs: self.pair_fits() })
    }

    /// Why each view has no pose, if it has none.
    fn reasons(&self) -> impl Iterator<Item = Unregistered> {
        let needed = self.options.min_inliers;
        let components = self.graph.components();
        let sizes = self.graph.component_sizes();
        let mut best = vec![0; components.len()];
        for (pair, counts) in &self.matched {
            for &view in pair {
                best[view] = counts.inliers.max(best[view]);
            }
        }
        self.graph.views.iter().zip(components).zip(best).map(move |((view, component), inliers)| {
            let features = view.features.feature_count();
            match sizes[component] {
                views @ 2.. => Unregistered::SeparateGroup { views },
                _ if view.features.pyramid.is_empty() => Unregistered::NoDepth,
                _ if features < 2 * needed => Unregistered::FewFeatures { features },
                _ if inliers < needed => Unregistered::NoOverlap { inliers, needed },
                _ => Unregistered::Contradicted,
            }
        })
    }

    fn reconstruction(&self, poses: &[Result<Pose, Unregistered>]) -> Result<Reconstruction> {
        let views = &self.graph.views[..poses.len()];
        let mut model = Reconstruction::default();
        for (index, (view, pose)) in (0..).zip(views.iter().zip(poses)) {
            let camera = view.features.camera();
            let known = model.cameras().iter().rfind(|(_, other)| *other == camera).map(|(&id, _)| id);
            let id = known.unwrap_or(CameraId(model.cameras().len() as u32 + 1));
            if known.is_none() {
                model.add_camera(id, camera.clone())?;
            }
            let pixels: Vec<_> =
                view.features.points.iter().map(|point| point.pixel.map(f64::from)).collect();
            let mut view = View::new(index.to_string(), id, pixels);
            view.camera_from_world = pose.as_ref().ok().map(Pose::inverse);
            model.add_view(ViewId(index + 1), view)?;
        }

        let mut inliers = Vec::new();
        for edge in self.graph.edges.iter().filter(|edge| edge.pair[1] < views.len()) {
            if let Some(motion) = self.graph.relative(edge.pair) {
                inliers.push((edge.pair, edge.inliers(motion).map(|one| one.features).collect::<Vec<_>>()));
            }
        }
        let counts: Vec<usize> = views.iter().map(|view| view.features.feature_count()).collect();
        let pairs: Vec<[usize; 2]> = inliers.iter().map(|&(pair, _)| pair).collect();
        let tracks = build_tracks(&counts, &pairs, |pair| inliers[pair].1.iter().copied());
        for (id, track) in (1..).zip(tracks.iter()) {
            // The mean of the views' own points, weighted by the precision of their depths.
            let mut sum = [0.0; 3];
            let mut total = 0.0;
            let mut colour = None;
            for feature in track {
                let features = views[feature.view as usize].features;
                let point = &features.points[feature.index as usize];
                let Ok(world_from_camera) = &poses[feature.view as usize] else { continue };
                let weight = 1.0 / point.covariance()[2][2];
                sum = add(sum, times(world_from_camera.apply(point.position), weight));
                total += weight;
                colour.get_or_insert_with(|| features.pyramid.colour_at(point.position));
            }
            let track =
                track.iter().map(|seen| Observation { view: ViewId(seen.view + 1), keypoint: seen.index });
            let position = times(sum, 1.0 / total);
            model.add_point(
                PointId(id),
                Point3 { position, colour: colour.unwrap_or_default(), track: track.collect() },
            )?;
        }
        Ok(model)
    }

    fn pair_fits(&self) -> Vec<PairFit> {
        let edges: BTreeMap<_, _> = self.graph.edges.iter().map(|edge| (edge.pair, edge)).collect();
        let fit = |(pair, motion): ([usize; 2], Pose)| {
            let edge = edges.get(&pair);
            let dense = self.dense_fits.get(&pair).copied();
            let inliers = edge.iter().flat_map(|edge| edge.inliers(motion));
            let distances: Vec<_> = inliers.map(|one| norm(one.offset(&motion))).collect();
            (edge.is_some() || dense.is_some()).then(|| PairFit {
                views: pair,
                matches: self.matched.get(&pair).map_or(0, |counts| counts.matches),
                inliers: distances.len(),
                residual: median(distances),
                dense,
            })
        };
        self.registered_pairs().into_iter().filter_map(fit).collect()
    }

    /// Of node 0 to the fixed node 1. Each is given with its pose in its own world.
    pub fn alignment(
        mut self,
        source_from_node: Pose,
        target_from_fixed: Pose,
    ) -> Result<Result<Alignment, NoAlignment>> {
        let covariance =
            self.graph.problem.covariance()?.and_then(|covariance| covariance.between_views(0, 0));
        let (Some(node_from_fixed), Some(covariance)) = (self.graph.poses[0], covariance) else {
            return Ok(Err(NoAlignment::NothingInCommon));
        };
        let mut screenings = self.screen(self.registered_pairs().into_iter())?;
        screenings.retain(|screening| screening.overlaps);
        let agreeing = screenings.iter().filter(|screening| !screening.is_contradicted).count();
        let percent = (100 * agreeing).checked_div(screenings.len()).unwrap_or(100);
        if percent < MIN_AGREEMENT {
            return Ok(Err(NoAlignment::Contradicted { percent }));
        }
        let target_from_node = target_from_fixed * node_from_fixed.inverse();
        let adjoint = target_from_node.adjoint();
        // The solver's steps have the rotation first, and the result has it last.
        let carry = from_fn(|row| adjoint[(row + 3) % 6]);
        let pairs = self.pair_fits();
        Ok(Ok(Alignment {
            target_from_source: target_from_node * source_from_node.inverse(),
            covariance: multiply(&multiply(&carry, &covariance), &transpose(&carry)),
            inliers: pairs.iter().map(|pair| pair.inliers).sum(),
            pairs,
        }))
    }
}
