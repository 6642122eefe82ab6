//! Bundle adjustment and the whole mapper, on simulated surveys.

mod floors;
mod problem;
mod truth;

use std::time::{Duration, Instant};

use samesight::geometry::optim::SolverOptions;
use samesight::geometry::{Accelerator, Offload, Pose};
use samesight::sfm::{MapOptions, Start, map_from};
use samesight::{Device, DeviceChoice};
use samesight_synthetic::{Route, Survey};

use super::harness::{Bench, Row, timed};
use crate::{Error, Result};
use floors::Floors;
use problem::disturbed_problem;
use truth::are_near;

/// From so many views on, a run is long enough to be timed once.
const TIMED_ONCE_VIEWS: usize = 500;
const MAX_STEPS: usize = 10;
/// A survey's noise leaves an observation about 0.35 pixels off.
const MAX_MEAN_SQUARED_ERROR: f64 = 0.25;

/// How large the simulated surveys are.
#[derive(Clone, Copy, Debug)]
pub struct SurveySize {
    /// The number of views.
    pub views: usize,
    /// About how many keypoints each has.
    pub keypoints: usize,
}

/// A device under test, for the mapper's rows.
#[derive(Debug)]
pub struct MapperBench {
    device: Device,
    offload: Offload,
    size: SurveySize,
    floors: Floors,
}

struct Measured<T> {
    time: Duration,
    result: T,
    has_host_bits: bool,
    /// Who did the large steps.
    worker: &'static str,
}

impl Bench {
    /// For surveys of this `size`. A CUDA device gets the work that `offload` gives it, and the host all the rest.
    pub fn mapper(&self, size: SurveySize, offload: Offload) -> Result<MapperBench> {
        Ok(MapperBench { device: self.device.clone(), offload, size, floors: Floors::new(self)? })
    }
}

impl MapperBench {
    /// The adjustment of a flight's camera, poses and points from a disturbed start, in at most ten steps.
    pub fn bundle(&self) -> Result<Row> {
        let survey = self.survey(Route::Flight);
        let start = disturbed_problem(&survey);
        let mut problem = start.clone();
        let measured = self.measure(|accelerator| {
            problem.accelerator = accelerator.clone();
            problem.cameras.clone_from(&start.cameras);
            problem.views.clone_from(&start.views);
            problem.points.clone_from(&start.points);
            let summary = problem.solve(&SolverOptions::new(MAX_STEPS, 1e-6))?;
            Ok((summary, problem.cameras.clone(), problem.views.clone(), problem.points.clone()))
        })?;

        let (summary, _, adjusted, _) = &measured.result;
        let poses: Vec<Pose> = adjusted.iter().map(|view| view.camera_from_world).collect();
        let views = self.size.views;
        let observations = start.observations.len();
        let steps = summary.iterations;
        let fits = 2.0 * summary.final_cost < MAX_MEAN_SQUARED_ERROR * observations as f64;
        Ok(Row {
            id: format!("bundle-{views}"),
            work: format!(
                "Adjust {views} views, {observations} observations, {steps} steps, {}",
                measured.worker
            ),
            time: measured.time,
            floor: self.floors.adjustment(observations, steps),
            correct: measured.has_host_bits && fits && are_near(&poses, &survey.poses),
        })
    }

    /// The mapper with default options, from a view graph in memory to a model in memory.
    pub fn map(&self, route: Route) -> Result<Row> {
        let survey = self.survey(route);
        let options = MapOptions::default();
        let stop = false.into();
        let measured = self.measure(|accelerator| {
            Ok(map_from(&survey.graph, Start::Afresh, &options, accelerator, &stop, |_| {})?)
        })?;

        let model = measured.result.models.first().map(|model| &model.reconstruction);
        let posed = model.into_iter().flat_map(|model| model.posed_views());
        let poses: Vec<Pose> = posed.map(|(_, _, pose)| pose).collect();
        let observations = model.map_or(0, |model| model.observation_count());
        let matches = survey.graph.pairs.iter().map(|pair| pair.inliers.len()).sum();
        let views = self.size.views;
        let name = match route {
            Route::Flight => "flight",
            Route::Corridor => "corridor",
            Route::Orbit => "orbit",
        };
        Ok(Row {
            id: format!("map-{name}-{views}"),
            work: format!("Map the {name}, {views} views, {observations} observations, {}", measured.worker),
            time: measured.time,
            floor: self.floors.mapping(matches, observations),
            correct: measured.has_host_bits && are_near(&poses, &survey.poses),
        })
    }

    fn survey(&self, route: Route) -> Survey {
        Survey::new(route, self.size.views, self.size.keypoints)
    }

    /// Times `work` with the kernels loaded beforehand, and holds its result to the host's.
    fn measure<T: PartialEq>(&self, mut work: impl FnMut(&Accelerator) -> Result<T>) -> Result<Measured<T>> {
        let accelerator = Accelerator::default();
        accelerator.attach(&self.device, self.offload);
        let (time, result) = if self.size.views < TIMED_ONCE_VIEWS {
            timed(|_| work(&accelerator))?
        } else {
            let start = Instant::now();
            let result = work(&accelerator)?;
            (start.elapsed(), result)
        };
        // The host takes over from a device that fails, and its time would pass for the device's.
        if let Some(failure) = accelerator.failure() {
            return Err(Error::Library(failure.into()));
        }
        // No other kind of device gets any of this work, so the result is the host's already.
        let is_cuda = matches!(self.device.info().id, DeviceChoice::Cuda(_));
        let has_host_bits = !is_cuda || result == work(&Accelerator::default())?;
        let worker = if accelerator.finished_tasks() > 0 { "GPU" } else { "host" };
        Ok(Measured { time, result, has_host_bits, worker })
    }
}
