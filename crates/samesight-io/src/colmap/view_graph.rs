//! All that the mapper needs of a database. It needs no descriptors.

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::Row;
use samesight_geometry::{PairKind, Reconstruction, View, ViewGraph, ViewId, ViewPair};

use super::arrays::{ALL_ROWS, Array};
use super::conventions::ORIGIN;
use super::database::{Database, Part};
use super::ids::{ImageId, images_of};
use super::images::StoredImage;
use super::pairs::{CONFIG_DEGENERATE, CONFIG_UNDEFINED, config};
use crate::error::Outcome;
use crate::{Position, Result};

impl Database {
    /// The images with their cameras, keypoints and positions, and the verified pairs by ascending ids.
    ///
    /// Watermarks and failed pairs are passed over, and so are the pairs of an image whose row was deleted.
    pub fn view_graph(&self) -> Result<ViewGraph> {
        let images = self.images()?;
        self.read(|| {
            let scene = self.read_scene(&images)?;
            let pairs = self.read_pairs(&scene)?;
            let mut graph = ViewGraph::new(scene, pairs);
            graph.positions = positions(&images);
            Ok(graph)
        })
    }

    fn read_scene(&self, images: &[StoredImage]) -> Outcome<Reconstruction> {
        let mut scene = Reconstruction::default();
        for image in images {
            if !scene.cameras().contains_key(&image.camera_id) {
                scene.add_camera(image.camera_id, image.camera.clone())?;
            }
            let keypoints = self.read_keypoints(image)?;
            scene.add_view(ViewId(image.id.0), View::new(&image.name, image.camera_id, keypoints))?;
        }
        Ok(scene)
    }

    fn read_keypoints(&self, image: &StoredImage) -> Outcome<Arc<[[f64; 2]]>> {
        self.check_part(image.id, Part::Keypoints)?;
        if image.feature_count == 0 {
            return Ok(Arc::new([]));
        }
        let name = &image.name;
        let Array { columns, values, .. } =
            self.read_array::<f32>("keypoints", image.id, ALL_ROWS).map_err(|cause| {
                // SQLite's own errors get their words from the caller.
                if cause.is::<rusqlite::Error>() { cause } else { format!("{name}: {cause}").into() }
            })?;
        if columns < 2 {
            return Err(
                format!("the keypoints of {name} have {columns} column(s), but need at least 2").into()
            );
        }
        let keypoints: Arc<[[f64; 2]]> = values
            .chunks_exact(columns)
            .map(|row| [row[0], row[1]].map(|at| f64::from(at) - ORIGIN))
            .collect();
        match keypoints.iter().position(|[x, y]| !(x.is_finite() && y.is_finite())) {
            Some(index) => Err(format!("keypoint {index} of {name} is not finite").into()),
            None => Ok(keypoints),
        }
    }

    fn read_pairs(&self, scene: &Reconstruction) -> Outcome<Vec<ViewPair>> {
        let mut query = self.connection.prepare(
            "SELECT pair_id, verified.rows, verified.cols, verified.data, ifnull(matches.rows, 0), matches.cols, matches.data
             FROM two_view_geometries AS verified LEFT JOIN matches USING (pair_id)
             WHERE verified.rows != 0 AND config NOT IN (?, ?, ?) ORDER BY pair_id",
        )?;
        let mut rows = query.query([CONFIG_UNDEFINED, CONFIG_DEGENERATE, config(PairKind::Watermark)])?;
        let mut pairs = Vec::new();
        while let Some(row) = rows.next()? {
            let id: i64 = row.get(0)?;
            let images = images_of(id).ok().filter(|[first, second]| first < second);
            let views =
                images.ok_or_else(|| format!("{id} is not the id of a pair"))?.map(|image| ViewId(image.0));
            let [Some(first), Some(second)] = views.map(|view| scene.views().get(&view)) else { continue };
            self.check_pair(views.map(|view| ImageId(view.0)))?;
            let inliers = read_matches(row, 1, "inliers", [first, second])?;
            let mut outliers = read_matches(row, 4, "matches", [first, second])?;
            // Guided matching and imported pairs leave inliers in any order, and some that are not among the matches.
            let mut sorted = inliers.clone();
            sorted.sort_unstable();
            outliers.retain(|indices| sorted.binary_search(indices).is_err());
            outliers.shrink_to_fit();
            pairs.push(ViewPair { views, inliers, outliers });
        }
        Ok(pairs)
    }
}

/// From three columns that start at `column`: the numbers of rows and of columns, and the data.
fn read_matches(row: &Row, column: usize, what: &str, views: [&View; 2]) -> Outcome<Vec<[u32; 2]>> {
    let count: i64 = row.get(column)?;
    if count == 0 {
        return Ok(Vec::new());
    }
    let [first, second] = views.map(|view| &view.name);
    let columns: i64 = row.get(column + 1)?;
    let data = row.get_ref(column + 2)?.as_bytes().unwrap_or_default();
    if columns != 2 || i128::from(count) * size_of::<[u32; 2]>() as i128 != data.len() as i128 {
        let bytes = data.len();
        return Err(format!(
            "the {count}x{columns} {what} of {first} and {second} cannot take {bytes} bytes"
        )
        .into());
    }
    let matches: Vec<[u32; 2]> = bytemuck::pod_collect_to_vec(data);
    for (side, view) in views.into_iter().enumerate() {
        let last = matches.iter().map(|indices| indices[side] as usize).max().unwrap_or(0);
        if last >= view.keypoints.len() {
            return Err(format!(
                "the {what} of {first} and {second} name keypoint {last} of {}, which has {}",
                view.name,
                view.keypoints.len()
            )
            .into());
        }
    }
    Ok(matches)
}

/// Geographic and Cartesian positions have no common frame, so only the commoner kind counts.
fn positions(images: &[StoredImage]) -> BTreeMap<ViewId, [f64; 3]> {
    let known = images.iter().filter_map(|image| Some((ViewId(image.id.0), image.position?)));
    let (geographic, cartesian): (Vec<_>, Vec<_>) =
        known.partition(|(_, position)| matches!(position, Position::Geographic(_)));
    // COLMAP 3.8 does not store the kind. Numbers that cannot be degrees give it away.
    let are_degrees = geographic.iter().all(|(_, position)| Position::fix(position.coordinates()).is_ok());
    let chosen = if geographic.len() >= cartesian.len() { geographic } else { cartesian };
    let in_metres =
        |position: Position| if are_degrees { position.to_cartesian() } else { position.coordinates() };
    chosen.into_iter().map(|(view, position)| (view, in_metres(position))).collect()
}
