//! What is known of the world of a model on disk.

use std::path::Path;

use samesight_io::georeference::{self, Georeference};

use super::basis::StoredModels;
use super::output::MODELS;
use crate::mapped::ModelWorld;
use crate::store::FinishedFolder;

/// The jobs that write models, each with what comes before a model's number.
const WRITERS: [(&str, &str); 2] = [("map", ""), ("reconstruct", "sparse/")];

/// The direction that is up in the model in `folder`, if that has a place on Earth or our mapper stood it upright.
pub(crate) fn up_direction(folder: &Path) -> Option<[f64; 3]> {
    let georeference = Georeference::read(folder.join(georeference::FILE_NAME));
    let is_on_earth = georeference.is_ok_and(|world| world.origin.is_some());
    let is_upright = || matches!(stored_world(folder), Some(ModelWorld::Upright | ModelWorld::RigScale));
    (is_on_earth || is_upright()).then_some([0.0, 0.0, 1.0])
}

/// As the job noted it that wrote the model, unless another program has changed its poses since.
fn stored_world(folder: &Path) -> Option<ModelWorld> {
    let folder = folder.canonicalize().ok()?;
    let index: usize = folder.file_name()?.to_str()?.parse().ok()?;
    WRITERS.iter().zip(folder.ancestors().skip(1)).find_map(|((job, prefix), output)| {
        let output = FinishedFolder::read(output, job).ok()?;
        let is_intact = |file: &&str| output.is_intact(&format!("{prefix}{index}/{file}"));
        ["images.bin", "images.txt"].into_iter().find(is_intact)?;
        Some(output.note::<StoredModels>(MODELS)?.mapped.models.get(index)?.world)
    })
}
