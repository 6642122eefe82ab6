//! All that the mapper needs of a database. It needs no descriptors.
//!
//! SQLite gives its rows to one thread. That thread only copies them, a batch at a time, and all cores do the rest.

use std::sync::Arc;

use rayon::prelude::*;
use rusqlite::Row;
use samesight_geometry::{PairKind, Reconstruction, View, ViewGraph, ViewId, ViewPair};

use super::arrays::Array;
use super::conventions::ORIGIN;
use super::damage::{INLIERS_COLUMN, MATCHES_COLUMN, PAIR_ID_COLUMN};
use super::database::Database;
use super::ids::{ImageId, images_of};
use super::images::StoredImage;
use super::pairs::{CONFIG_DEGENERATE, CONFIG_UNDEFINED, config};
use crate::Result;
use crate::error::Outcome;
use crate::geo::LocalPositions;

// Small, so that each batch reuses the memory of the last.
const IMAGES_PER_BATCH: usize = 32;
const MATCHES_PER_BATCH: usize = 1 << 18;

/// A pair as it is stored.
struct ReadPair<'a> {
    ids: [ViewId; 2],
    views: [&'a View; 2],
    inliers: Vec<[u32; 2]>,
    matches: Vec<[u32; 2]>,
}

impl Database {
    /// The images with their cameras and keypoints, the verified pairs by ascending ids, and the rigs of several cameras.
    /// Positions are as [`LocalPositions`] gives them, and up is known where COLMAP has stored the gravity.
    ///
    /// Watermarks and failed pairs are passed over, and so are the pairs of an image whose row was deleted.
    pub fn view_graph(&self) -> Result<ViewGraph> {
        self.view_graph_of(&self.images()?)
    }

    /// The same for some of its [`images`](Self::images), as if it had no others.
    pub fn view_graph_of(&self, images: &[StoredImage]) -> Result<ViewGraph> {
        self.read(|| {
            let scene = self.read_scene(images)?;
            let pairs = self.read_pairs(&scene)?;
            let mut graph = ViewGraph::new(scene, pairs);
            let positions: Vec<_> =
                images.iter().filter_map(|image| Some((ViewId(image.id.0), image.position?))).collect();
            graph.positions = LocalPositions::new(&positions, None).positions;
            graph.up_directions = self.up_directions()?;
            graph.up_directions.retain(|view, _| graph.scene.views().contains_key(view));
            self.read_rigs(&mut graph)?;
            Ok(graph)
        })
    }

    fn read_scene(&self, images: &[StoredImage]) -> Outcome<Reconstruction> {
        let mut scene = Reconstruction::default();
        for batch in images.chunks(IMAGES_PER_BATCH) {
            let arrays: Vec<_> =
                batch.iter().map(|image| self.read_keypoints(image)).collect::<Outcome<_>>()?;
            let keypoints: Vec<_> = batch
                .par_iter()
                .zip(&arrays)
                .map(|(image, array)| keypoints_of(&image.name, array))
                .collect();
            for (image, keypoints) in batch.iter().zip(keypoints) {
                if !scene.cameras().contains_key(&image.camera_id) {
                    scene.add_camera(image.camera_id, image.camera.clone())?;
                }
                scene.add_view(ViewId(image.id.0), View::new(&image.name, image.camera_id, keypoints?))?;
            }
        }
        Ok(scene)
    }

    fn read_keypoints(&self, image: &StoredImage) -> Outcome<Array<f32>> {
        if let Some(array) = self.checked_keypoints(image.id)? {
            return Ok(array);
        }
        if image.feature_count == 0 {
            return Ok(Array { rows: 0, columns: 2, values: Vec::new() });
        }
        self.read_array("keypoints", image.id, image.feature_count).map_err(|cause| {
            // SQLite's own errors get their words from the caller.
            if cause.is::<rusqlite::Error>() { cause } else { format!("{}: {cause}", image.name).into() }
        })
    }

    fn read_pairs(&self, scene: &Reconstruction) -> Outcome<Vec<ViewPair>> {
        let mut query = self.connection.prepare(&format!(
            "SELECT {} FROM two_view_geometries AS verified
             LEFT JOIN matches USING (pair_id) LEFT JOIN samesight_pairs USING (pair_id)
             WHERE verified.rows != 0 AND config NOT IN (?, ?, ?) ORDER BY pair_id",
            self.checked_pair_columns()
        ))?;
        let mut rows = query.query([CONFIG_UNDEFINED, CONFIG_DEGENERATE, config(PairKind::Watermark)])?;
        let mut pairs = Vec::new();
        let mut batch = Vec::new();
        let mut batched_matches = 0;
        while let Some(row) = rows.next()? {
            let id: i64 = row.get(PAIR_ID_COLUMN)?;
            let images = images_of(id).ok().filter(|[first, second]| first < second);
            let images: [ImageId; 2] = images.ok_or_else(|| format!("{id} is not the id of a pair"))?;
            let ids = images.map(|image| ViewId(image.0));
            let [Some(first), Some(second)] = ids.map(|view| scene.views().get(&view)) else { continue };
            let views = [first, second];
            self.check_pair_row(images, row)?;
            let inliers = read_matches(row, INLIERS_COLUMN, "inliers", views)?;
            let matches = read_matches(row, MATCHES_COLUMN, "matches", views)?;
            batched_matches += inliers.len().max(matches.len());
            batch.push(ReadPair { ids, views, inliers, matches });
            if batched_matches >= MATCHES_PER_BATCH {
                finish_batch(&mut batch, &mut pairs)?;
                batched_matches = 0;
            }
        }
        finish_batch(&mut batch, &mut pairs)?;
        Ok(pairs)
    }
}

fn keypoints_of(name: &str, array: &Array<f32>) -> Result<Arc<[[f64; 2]]>, String> {
    let columns = array.columns;
    if columns < 2 {
        return Err(format!("the keypoints of {name} have {columns} column(s), but need at least 2"));
    }
    let rows = array.values.chunks_exact(columns);
    let keypoints: Arc<[[f64; 2]]> =
        rows.map(|row| [row[0], row[1]].map(|at| f64::from(at) - ORIGIN)).collect();
    match keypoints.iter().position(|[x, y]| !(x.is_finite() && y.is_finite())) {
        Some(index) => Err(format!("keypoint {index} of {name} is not finite")),
        None => Ok(keypoints),
    }
}

/// From three columns that start at `column`: the numbers of rows and of columns, and the data.
fn read_matches(row: &Row, column: usize, what: &str, views: [&View; 2]) -> Outcome<Vec<[u32; 2]>> {
    let count = row.get::<_, Option<i64>>(column)?.unwrap_or(0);
    if count == 0 {
        return Ok(Vec::new());
    }
    let columns: i64 = row.get(column + 1)?;
    let data = row.get_ref(column + 2)?.as_bytes().unwrap_or_default();
    if columns != 2 || i128::from(count) * size_of::<[u32; 2]>() as i128 != data.len() as i128 {
        let [first, second] = views.map(|view| &view.name);
        let bytes = data.len();
        return Err(format!(
            "the {count}x{columns} {what} of {first} and {second} cannot take {bytes} bytes"
        )
        .into());
    }
    Ok(bytemuck::pod_collect_to_vec(data))
}

/// Of several faults, the first pair's is told, whichever thread finds it.
fn finish_batch(batch: &mut Vec<ReadPair>, pairs: &mut Vec<ViewPair>) -> Result<(), String> {
    let outliers: Vec<_> = batch.par_iter().map(ReadPair::outliers).collect();
    for (pair, outliers) in batch.drain(..).zip(outliers) {
        pairs.push(ViewPair { views: pair.ids, inliers: pair.inliers, outliers: outliers? });
    }
    Ok(())
}

impl ReadPair<'_> {
    fn outliers(&self) -> Result<Vec<[u32; 2]>, String> {
        self.check_indices(&self.inliers, "inliers")?;
        self.check_indices(&self.matches, "matches")?;
        // Guided matching and imported pairs leave inliers in any order, and some that are not among the matches.
        let key = |&[first, second]: &[u32; 2]| u64::from(first) << 32 | u64::from(second);
        let mut sorted: Vec<u64> = self.inliers.iter().map(key).collect();
        sorted.sort_unstable();
        let mut outliers = Vec::with_capacity(self.matches.len().saturating_sub(self.inliers.len()));
        outliers.extend(self.matches.iter().filter(|indices| sorted.binary_search(&key(indices)).is_err()));
        Ok(outliers)
    }

    fn check_indices(&self, matches: &[[u32; 2]], what: &str) -> Result<(), String> {
        for (side, view) in self.views.into_iter().enumerate() {
            let count = view.keypoints.len();
            let last = matches.iter().map(|indices| indices[side] as usize).max();
            if let Some(last) = last.filter(|&last| last >= count) {
                let [first, second] = self.views.map(|view| &view.name);
                let name = &view.name;
                return Err(format!(
                    "the {what} of {first} and {second} name keypoint {last} of {name}, which has {count}"
                ));
            }
        }
        Ok(())
    }
}
