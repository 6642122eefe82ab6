//! The files that put a georeferenced model on the map.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use rayon::prelude::*;
use samesight::geometry::{Point3, ViewId};
use samesight_io::stations::{Station, write_csv, write_geojson};
use samesight_io::{georeference, las};

use crate::error::Result;
use crate::mapped::MappedModel;

const CAMERA_TABLE: &str = "cameras.csv";
const CAMERA_MAP: &str = "cameras.geojson";
const CLOUD: &str = "cloud.las";
/// A model with no origin gets only the first two.
pub(super) const SURVEY_FILES: [&str; 4] = [georeference::FILE_NAME, CAMERA_TABLE, CAMERA_MAP, CLOUD];
/// In an image that is stored upright.
const UP: [f64; 2] = [0.0, -1.0];

/// Writes those that `model` has into `folder`, and gives their names.
pub(super) fn write_survey_files(
    folder: &Path,
    model: &MappedModel,
    up_directions: &BTreeMap<ViewId, [f64; 2]>,
) -> Result<&'static [&'static str]> {
    let Some(georeference) = model.world.georeference() else { return Ok(&[]) };
    let projection = georeference.projection();
    let stations = stations(model, up_directions);
    georeference.write(folder.join(georeference::FILE_NAME))?;
    write_csv(folder.join(CAMERA_TABLE), &stations, projection.as_ref())?;
    let Some(projection) = projection else { return Ok(&SURVEY_FILES[..2]) };
    write_geojson(folder.join(CAMERA_MAP), &stations, &projection)?;
    let points: Vec<&Point3> = model.reconstruction.points().values().collect();
    let on_grid: Vec<_> =
        points.par_iter().map(|point| (projection.apply(point.position).grid, point.colour)).collect();
    las::write_cloud(folder.join(CLOUD), &on_grid, projection.utm)?;
    Ok(&SURVEY_FILES)
}

/// In the order of their names.
fn stations<'a>(model: &'a MappedModel, up_directions: &BTreeMap<ViewId, [f64; 2]>) -> Vec<Station<'a>> {
    let fixes: HashMap<_, _> =
        model.survey.iter().flat_map(|survey| &survey.fixes).map(|fix| (&fix.name, fix)).collect();
    let mut stations = Vec::new();
    for (id, view) in model.reconstruction.views() {
        let Some(camera_from_world) = view.camera_from_world else { continue };
        let fix = fixes.get(&view.name);
        stations.push(Station {
            name: &view.name,
            camera_from_world,
            up: up_directions.get(id).copied().unwrap_or(UP),
            fix_distance: fix.map(|fix| fix.distance),
            is_fix_ignored: fix.is_some_and(|fix| fix.ignored),
        });
    }
    stations.sort_by_key(|station| station.name);
    stations
}
