//! What the models of a start have of each view.

use std::collections::HashMap;

use samesight_base::{Error, Result};
use samesight_geometry::{Camera, CameraId, Pose, Reconstruction, View, ViewGraph, ViewId};

use crate::Start;

/// A view that is registered in a model of the start.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    /// An index into the start's models.
    pub model: usize,
    /// Its id there,
    pub id: ViewId,
    /// and its camera's.
    pub camera_id: CameraId,
    pub camera: &'a Camera,
    pub camera_from_world: Pose,
}

impl<'a> Start<'a> {
    pub(crate) fn models(self) -> &'a [Reconstruction] {
        match self {
            Self::Afresh => &[],
            Self::FixedPoses(model) => std::slice::from_ref(model),
            Self::Extend(models) | Self::Localize(models) => models,
        }
    }
}

/// For each of the `views` of `graph`, what the first model that has its name knows of it.
pub fn known_views<'a, 'v>(
    graph: &ViewGraph,
    views: impl Iterator<Item = &'v View>,
    start: Start<'a>,
) -> Result<Vec<Option<Known<'a>>>> {
    let mut by_name = HashMap::new();
    for (index, model) in start.models().iter().enumerate() {
        for (&id, view) in model.views() {
            let Some(camera_from_world) = view.camera_from_world else { continue };
            let camera = &model.cameras()[&view.camera];
            let known = Known { model: index, id, camera_id: view.camera, camera, camera_from_world };
            by_name.entry(&view.name[..]).or_insert((known, view));
        }
    }
    let size = |camera: &Camera| format!("{}x{}", camera.width(), camera.height());
    let mut all = Vec::new();
    for view in views {
        let found = by_name.get(&view.name[..]);
        if let Some((known, earlier)) = found {
            let [theirs, ours] = [known.camera, &graph.scene.cameras()[&view.camera]].map(size);
            if theirs != ours {
                return Err(Error::InvalidInput(format!(
                    "{} is {ours}, but its camera in the model is {theirs}",
                    view.name
                )));
            }
            if matches!(start, Start::Localize(_)) && earlier.keypoints.len() != view.keypoints.len() {
                return Err(Error::InvalidInput(format!(
                    "the model was made from other keypoints of {}",
                    view.name
                )));
            }
        }
        all.push(found.map(|&(known, _)| known));
    }
    let count = all.iter().flatten().count();
    if count < 2 && !start.models().is_empty() {
        return Err(Error::InvalidInput(format!(
            "the model has {count} of the photos' names, but a start needs two"
        )));
    }
    Ok(all)
}
