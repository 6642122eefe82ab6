//! The steps of one run, from the views to the output folder.

use std::path::Path;

use samesight::registration::{self, Alignment, Placed, Progress, Registrar, Registration};

use super::maps::record_of;
use super::options::RegisterOptions;
use super::outputs::{file_names, stage_files};
use super::summary::RegisterResult;
use super::visit::Visit;
use crate::dataset::options::InputOptions;
use crate::dataset::{Dataset, open_rgbd_views};
use crate::depth_files::record::{RECORD, Record};
use crate::error::Result;
use crate::pose_files::{refuse_other_model, stage_report};
use crate::rerun::{RESULT, Rerun};
use crate::runtime::{Phase, Runtime};
use crate::store::{OutputFolder, refuse_inputs};

/// Registers the views in `input`: a folder of `NAME.jpg` and `NAME.depth.png`, a TUM sequence, or a STRANDS
/// `room.xml` or its folder.
///
/// Into the folder `output` go `cameras.txt`, `trajectory.txt`, `sparse`, `cloud.ply`, `above.png`, `report.json` and
/// `maps.json`. If they are there already, from the same views and options, it does nothing. It is an error if no view can be registered,
/// and then nothing is written.
pub fn register_views(
    input: &Path,
    output: &Path,
    options: &RegisterOptions,
    runtime: &Runtime,
) -> Result<RegisterResult> {
    options.check()?;
    let sensor = InputOptions {
        intrinsics: options.intrinsics,
        distortion: options.distortion.clone(),
        ..Default::default()
    };
    let mut dataset = open_rgbd_views(input, &sensor, false, runtime)?;
    if let Some(path) = &options.odometry {
        dataset.take_odometry(path, runtime)?;
    }
    let mut earlier_dataset = None;
    if let Some(path) = options.to.as_ref().or(options.into.as_ref()) {
        let earlier =
            earlier_dataset.insert(open_rgbd_views(path, &sensor, options.other_poses.is_none(), runtime)?);
        if let Some(table) = &options.other_poses {
            earlier.take_poses(table)?;
        }
    }
    let inputs = [&dataset].into_iter().chain(&earlier_dataset).flat_map(|dataset| dataset.files());
    refuse_inputs(file_names().map(|name| output.join(name)), inputs)?;
    let output = OutputFolder::claim(output, "register", options.force)?;
    let job = Job { output: &output, sensor: &sensor, options, runtime };
    let run = || job.run(dataset, earlier_dataset);
    // A first run is sure to need the device, which can open while the inputs are hashed.
    if output.items().is_empty() { runtime.beside_devices(|_| {}, run) } else { run() }
}

struct Job<'a, 'r> {
    output: &'a OutputFolder,
    sensor: &'a InputOptions,
    options: &'a RegisterOptions,
    runtime: &'a Runtime<'r>,
}

impl Job<'_, '_> {
    fn run(&self, mut dataset: Dataset, mut earlier_dataset: Option<Dataset>) -> Result<RegisterResult> {
        let &Self { output, sensor, options, runtime } = self;
        let datasets: Vec<_> = [&dataset].into_iter().chain(&earlier_dataset).collect();
        let rerun = Rerun::new(output, &datasets, &(registration::REVISION, RECORD, options.settings()));
        if let Some(result) = rerun.earlier_result(options.force, runtime)? {
            Record::follow_input(output, &dataset)?;
            return Ok(result);
        }
        output.check(&[RESULT], file_names())?;
        refuse_other_model(output, options.force)?;

        let describe = |dataset| Visit::describe(dataset, sensor, options, runtime);
        let mut visit = describe(&mut dataset)?;
        let mut earlier = earlier_dataset.as_mut().map(describe).transpose()?;
        if let Some(earlier) = earlier.as_mut().filter(|earlier| !earlier.dataset.has_poses()) {
            self.register(earlier, &[])?;
            if earlier.registered().is_empty() {
                return Err(earlier.dataset.unsuitable("no two of its views can be joined"));
            }
        }
        let earlier_views = earlier.as_ref().map(Visit::registered).unwrap_or_default();
        let fixed = if options.into.is_some() { &earlier_views[..] } else { &[] };
        let mut registration = self.register(&mut visit, fixed)?;
        if let Some(Err(reason)) = registration.poses.first().filter(|_| visit.registered().is_empty()) {
            let first = &visit.dataset.views[0].name;
            return Err(visit.dataset.unsuitable(format!("no view can be placed; of {first}, {reason}")));
        }
        let mut alignment = None;
        if let Some(earlier) = earlier.as_ref().filter(|_| options.to.is_some()) {
            let found = alignment.insert(self.align(&visit, earlier)?);
            registration.transform(found.target_from_source);
            visit.take_poses(&registration);
        }

        runtime.check_stop()?;
        let points = stage_files(output, &visit, &registration, &earlier_views, options.voxel)?;
        let result = RegisterResult::new(&visit, earlier.as_ref(), &registration, alignment, points);
        stage_report(output, &result)?;
        record_of(&visit, &output.path(""), options)?.stage(output)?;
        runtime.begin_finishing()?;
        output.commit(vec![rerun.finished(file_names().collect(), &result)])?;
        Ok(result)
    }

    /// Gives the views of `visit` their poses, in the world of the `fixed` views if there are any.
    fn register(&self, visit: &mut Visit, fixed: &[Placed]) -> Result<Registration> {
        let odometry: Vec<_> = visit.dataset.views.iter().map(|view| view.odometry).collect();
        let stop = self.runtime.stop_flag();
        let registration = self.with_registrar(|registrar| {
            registrar.add_views_until(&visit.features, &odometry, fixed, stop, |progress| self.tell(progress))
        })?;
        visit.take_poses(&registration);
        Ok(registration)
    }

    fn align(&self, visit: &Visit, earlier: &Visit) -> Result<Alignment> {
        let stop = self.runtime.stop_flag();
        let alignment = self.with_registrar(|registrar| {
            registrar
                .align_until(&visit.registered(), &earlier.registered(), stop, |progress| self.tell(progress))
        })?;
        let path = earlier.dataset.path.display();
        alignment
            .map_err(|reason| visit.dataset.unsuitable(format!("it is not the place in {path}: {reason}")))
    }

    fn with_registrar<T>(&self, solve: impl Fn(&mut Registrar) -> samesight::Result<T>) -> Result<T> {
        self.runtime
            .with_device(|device| Ok(solve(&mut Registrar::new(device, self.options.registration.clone())?)?))
    }

    fn tell(&self, Progress { stage, done, total, .. }: Progress) {
        let phase = match stage {
            registration::Stage::Choosing => Phase::Choosing,
            registration::Stage::Matching => Phase::Matching,
            _ => Phase::Registering,
        };
        self.runtime.progress(phase, done, total);
    }
}
