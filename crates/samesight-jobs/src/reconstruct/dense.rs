//! The steps after mapping, and the removal of their results once the model is another.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use samesight_io::colmap::{model_files, read_poses};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::options::DenseOptions;
use super::summary::DenseSummary;
use crate::depth::{Caller, Outputs, estimate_depth_for};
use crate::depth_files::record::Record;
use crate::error::Result;
use crate::mapping::MapJob;
use crate::mesh::{MeshResult, stage_mesh};
use crate::project::{DENSE, Sources, remove_dense};
use crate::runtime::Warning;
use crate::store::{Item, OutputFolder, hash_of};

/// The mesh's file, and its item.
const MESH: &str = "mesh.glb";

/// A hash of each view's camera and pose, by its name.
type Poses = BTreeMap<String, u64>;

/// It is noted before the first map, so that unfinished ones are known to be of this model too.
#[derive(PartialEq, Serialize, Deserialize)]
struct StoredMaps {
    poses: Poses,
    finished: Option<Finished<DenseSummary>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Finished<T> {
    /// The hash of the record of the maps.
    record: u64,
    result: T,
}

pub(super) struct DenseSteps<'a, 'r> {
    pub job: &'a MapJob<'a, 'r>,
    pub options: &'a DenseOptions,
}

impl DenseSteps<'_, '_> {
    /// Refuses now what could not be written after mapping.
    pub fn check(&self) -> Result<()> {
        let DenseOptions { mesh, depth, meshing, .. } = self.options;
        depth.check()?;
        meshing.check()?;
        if self.options.has_steps() {
            self.output().check_folder(DENSE)?;
        }
        if *mesh { self.output().check_file(MESH) } else { Ok(()) }
    }

    /// Removes the maps and the mesh if a view that they were made from has another camera or pose now, or none.
    pub fn remove_outdated(&self) -> Result<()> {
        let output = self.output();
        let Some(stored) = output.note::<StoredMaps>(DENSE) else { return Ok(()) };
        let poses = self.poses()?;
        if stored.poses.iter().all(|(name, hash)| poses.get(name) == Some(hash)) {
            return Ok(());
        }
        if !self.options.has_steps() {
            self.job.runtime.note(
                "the model has changed, so its earlier dense results are removed; --dense or --mesh makes them again",
            );
        }
        self.warn_of_other_mesh();
        self.warn_of_outdated(remove_dense(&output.path(""))?);
        self.warn_of_outdated(output.remove_unchanged(&[DENSE, MESH].map(String::from))?);
        Ok(())
    }

    /// Makes what the options ask for and the project lacks, for the largest of `models`.
    pub fn run(&self, sources: Sources, models: usize) -> Result<()> {
        if self.options.has_steps() {
            let model = self.model_folder();
            let limit = self.options.depth.input.max_size;
            let size = limit.map_or(String::new(), |size| format!(" with a --depth-size of {size}"));
            let others = if models > 1 { "; `samesight depth` takes the smaller models" } else { "" };
            self.job.runtime.note(format_args!(
                "the model is in {}, and its depth follows{size}{others}",
                model.display()
            ));
            let photos = sources.photos.clone();
            let record = self.make_maps(sources)?;
            if self.options.mesh {
                self.make_mesh(record, photos)?;
            }
        } else if self.output().exists(MESH) && self.has_outdated_mesh() {
            self.warn_of_kept(
                &self.output().path(MESH),
                "the depth maps have changed, and --mesh makes it again",
            );
        }
        self.show_in_report()
    }

    /// What the project has of both, with their paths.
    pub fn results(&self) -> (Option<DenseSummary>, Option<MeshResult>) {
        let output = self.output();
        let files = vec![output.path(MESH).to_string_lossy().into()];
        let dense = self.current_maps().map(|dense| dense.under(&output.path("")));
        (dense, self.current_mesh().map(|mesh| MeshResult { files, ..mesh }))
    }

    /// Gives the hash of their record.
    fn make_maps(&self, sources: Sources) -> Result<u64> {
        let output = self.output();
        let poses = self.poses()?;
        let earlier = output.note::<StoredMaps>(DENSE).and_then(|stored| stored.finished);
        if output.note::<StoredMaps>(DENSE).is_none_or(|stored| stored.poses != poses) {
            self.store_maps(StoredMaps { poses: poses.clone(), finished: None })?;
        }
        let mut options = self.options.depth.with_sources(sources);
        options.force |= self.job.options.force;
        let outputs = Outputs::Folder(output.path(DENSE));
        let result = estimate_depth_for(
            Caller::Reconstruct,
            &self.model_folder(),
            &outputs,
            &options,
            self.job.runtime,
        )?;

        let record = self.record()?;
        if earlier.is_some_and(|earlier| earlier.record != record) {
            self.warn_of_other_mesh();
        }
        if self.has_outdated_mesh() {
            if !self.options.mesh {
                self.job.runtime.note(
                    "the depth maps have changed, so their earlier mesh is removed; --mesh makes it again",
                );
            }
            self.warn_of_outdated(output.remove_unchanged(&[MESH.into()])?);
        }
        let finished = Finished { record, result: DenseSummary::new(&result) };
        self.store_maps(StoredMaps { poses, finished: Some(finished) })?;
        // The mesh may fail, or be stopped.
        self.show_in_report()?;
        Ok(record)
    }

    fn store_maps(&self, maps: StoredMaps) -> Result<()> {
        if self.output().note(DENSE).as_ref() == Some(&maps) {
            return Ok(());
        }
        self.output().commit(vec![Item::new(DENSE, 0, Vec::new(), &maps)])
    }

    fn make_mesh(&self, record: u64, photos: PathBuf) -> Result<()> {
        let output = self.output();
        let options = &self.options.meshing;
        let key = hash_of(&(env!("CARGO_PKG_VERSION"), record, options.settings()));
        if output.is_stored(MESH, key) {
            return Ok(());
        }
        // The record cannot hold a path that is not UTF-8.
        let mut options = options.clone();
        options.images = options.images.or(photos.is_dir().then_some(photos));
        let result = stage_mesh(&output.path(DENSE), output, MESH, &options, self.job.runtime)?;
        let finished = Finished { record, result: MeshResult { files: vec![MESH.into()], ..result } };
        self.job.runtime.begin_finishing()?;
        output.commit(vec![Item::new(MESH, key, vec![MESH.into()], &finished)])
    }

    fn show_in_report(&self) -> Result<()> {
        // Reading the page is spared to a project that has never had any.
        if self.output().note::<StoredMaps>(DENSE).is_none() {
            return Ok(());
        }
        let dense = self.current_maps();
        let mesh = self.current_mesh().map(|mesh| json!({ "files": mesh.files, "faces": mesh.faces }));
        let has_any = dense.is_some() || mesh.is_some();
        self.job.show_in_report(if has_any { json!({ "dense": dense, "mesh": mesh }) } else { Value::Null })
    }

    /// Unless they have been deleted, or made again by `depth` itself.
    fn current_maps(&self) -> Option<DenseSummary> {
        let finished = self.output().note::<StoredMaps>(DENSE)?.finished?;
        (self.record().ok()? == finished.record).then_some(finished.result)
    }

    fn current_mesh(&self) -> Option<MeshResult> {
        let finished: Finished<MeshResult> = self.output().note(MESH)?;
        (self.output().is_ours(MESH) && !self.has_outdated_mesh()).then_some(finished.result)
    }

    /// Whether its mesh is of other maps than it has now. A mesh whose maps were deleted still holds.
    fn has_outdated_mesh(&self) -> bool {
        let mesh = self.output().note::<Finished<MeshResult>>(MESH);
        mesh.is_some_and(|mesh| self.record().is_ok_and(|record| record != mesh.record))
    }

    /// A hash of the record of the maps. Paths stay out, so that the project may move.
    fn record(&self) -> Result<u64> {
        let Record { up, maps, .. } = Record::read(&self.output().path(DENSE))?;
        Ok(hash_of(&(up, Vec::from_iter(maps.iter().map(|map| (&map.name, &map.fingerprint))))))
    }

    /// From the model's files, whose bits are the same whether this run has found it or not.
    fn poses(&self) -> Result<Poses> {
        let folder = self.model_folder();
        if model_files(&folder).is_empty() {
            return Ok(Poses::new());
        }
        let model = read_poses(folder)?;
        let hashes = model.posed_views().map(|(view, camera, pose)| {
            (view.name.clone(), hash_of(&(camera.model().name(), camera.parameters(), pose.rows())))
        });
        Ok(hashes.collect())
    }

    fn warn_of_outdated(&self, changed: Vec<PathBuf>) {
        for path in changed {
            self.warn_of_kept(&path, "it has been changed");
        }
    }

    /// For an outdated mesh that is not this job's to remove, such as one from `mesh`.
    fn warn_of_other_mesh(&self) {
        let output = self.output();
        if !self.options.mesh && output.exists(MESH) && !output.was_ours(MESH) {
            self.warn_of_kept(&output.path(MESH), "this job did not write it");
        }
    }

    fn warn_of_kept(&self, path: &Path, reason: &str) {
        self.job
            .runtime
            .warn(Warning::other(format!("{} is out of date, but is kept: {reason}", path.display())));
    }

    fn output(&self) -> &OutputFolder {
        &self.job.output.folder
    }

    fn model_folder(&self) -> PathBuf {
        self.job.output.model_folder(0)
    }
}
