//! The record from which `mesh` takes the sensor's own depth, with the poses that were found.

use std::path::Path;

use rayon::prelude::*;

use super::options::RegisterOptions;
use super::visit::Visit;
use crate::depth_files::record::{Encoding, Fingerprint, Place, Record, RecordedMap};
use crate::error::Result;

/// Of the registered views, for the output `folder`.
pub(super) fn record_of(visit: &Visit, folder: &Path, options: &RegisterOptions) -> Result<Record> {
    let max_depth = options.max_depth;
    let views = visit.dataset.views.par_iter().zip(&visit.cameras).zip(&visit.poses);
    let registered = views.filter_map(|((view, camera), pose)| Some((view, camera, (*pose)?)));
    let maps = registered.map(|(view, camera, world_from_camera)| {
        let (depth, encoding) = match view.depth_image() {
            Some((path, steps)) => {
                (path, Encoding::Sensor { steps: options.depth_scale.unwrap_or(steps), max_depth })
            }
            None => (view.image.as_path(), Encoding::Cloud { max_depth }),
        };
        Ok(RecordedMap {
            name: view.name.clone(),
            depth: Place::outside(depth, folder),
            encoding,
            confidence: None,
            camera: camera.clone(),
            camera_is_given: false,
            camera_from_world: world_from_camera.inverse(),
            working_size: camera.width().max(camera.height()),
            photo: Place::outside(&view.image, folder),
            masks: Vec::new(),
            fingerprint: Fingerprint::new(depth, &view.image)?,
        })
    });
    Ok(Record { maps: maps.collect::<Result<_>>()?, ..Record::default() })
}
