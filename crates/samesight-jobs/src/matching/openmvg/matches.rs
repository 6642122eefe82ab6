//! Putative and filtered matches of the features in a folder.

use std::path::Path;
use std::sync::atomic::AtomicBool;

use samesight::Device;
use samesight::features::Keypoint;
use samesight::geometry::Camera;
use samesight_io::openmvg::{Matches, Regions, SfmData, SfmView, read_regions};

use super::super::Job;
use super::super::cache::Cache;
use super::super::pairing::Chosen;
use super::super::pairs::{Given, Pass};
use super::super::shelf::{Contents, Shelf};
use super::features::files_of;
use crate::verification::{Check, Model};
use crate::{Error, Event, JobOptions, Result};

struct Folder<'a> {
    path: &'a Path,
    views: &'a [SfmView],
    regions: Regions,
    most_features: usize,
}

impl<'a> Folder<'a> {
    fn open(path: &'a Path, SfmData { views, .. }: &'a SfmData) -> Result<Self> {
        let regions = read_regions(path)?;
        let mut most_features = 0;
        for files in views.iter().map(|view| files_of(path, view)) {
            let missing = if files.feat.is_file() { &files.desc } else { &files.feat };
            let refusal =
                || Error::unsuitable(missing, "it is missing; run ComputeFeatures with this folder first");
            most_features = most_features.max(files.count(regions).ok_or_else(refusal)?);
        }
        Ok(Self { path, views, regions, most_features })
    }

    /// The places of two views that `file` names.
    fn places(&self, ids: [u32; 2], file: &Path) -> Result<[u32; 2]> {
        let [a, b] = ids.map(|id| {
            let place = self.views.binary_search_by_key(&id, |view| view.id);
            place.map_err(|_| Error::unsuitable(file, format_args!("the scene has no view {id}")))
        });
        Ok([a? as u32, b? as u32])
    }

    fn ids(&self, places: [usize; 2]) -> [u32; 2] {
        places.map(|place| self.views[place].id)
    }

    fn cache(&self, job: &Job) -> Result<Cache> {
        let mut cache = Cache::new(self.regions.kind());
        cache.fit_to(&job.devices.current()?);
        Ok(cache)
    }
}

impl Shelf for Folder<'_> {
    fn most_features(&self) -> usize {
        self.most_features
    }

    fn read(&self, photo: usize, with_descriptors: bool) -> Result<Contents> {
        let files = files_of(self.path, &self.views[photo]);
        let points =
            |keypoints: Vec<Keypoint>| keypoints.iter().map(|keypoint| [keypoint.x, keypoint.y]).collect();
        if !with_descriptors {
            return Ok((points(files.keypoints()?), None));
        }
        let (keypoints, descriptors) = files.read(self.regions)?.into_parts();
        Ok((points(keypoints), Some(descriptors)))
    }

    fn camera(&self, photo: usize) -> (&Camera, Option<u64>) {
        (&self.views[photo].camera, None)
    }
}

/// Matches these pairs of views, or all, by `options.matching`. The features of the later view are the queries.
///
/// The rest is as for [`match_folder`](crate::match_folder).
pub fn compute_matches(
    scene: &SfmData,
    folder: &Path,
    pairs: Option<&[[u32; 2]]>,
    options: &JobOptions,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    mut on_event: impl FnMut(Event),
) -> Result<Matches> {
    let job = Job::new(&scene.root, folder, options, stop)?;
    let shelf = &Folder::open(folder, scene)?;
    let chosen = match pairs {
        Some(pairs) => {
            Chosen::Listed(pairs.iter().map(|&ids| shelf.places(ids, folder)).collect::<Result<_>>()?)
        }
        None => Chosen::All(scene.views.len()),
    };
    let mut found = Matches::new();
    job.on_devices(open_devices, job.progress(&mut on_event), |progress| {
        let mut cache = shelf.cache(&job)?;
        let pairing = job.schedule((0..scene.views.len()).collect(), chosen, cache.block(shelf));
        let pass = Pass { shelf, given: None, check: Check::Trust, is_directed: true };
        let later_first = || pairing.all().map(|[a, b]| [b, a]);
        job.relate(later_first, pass, &mut cache, progress, |[b, a], mut relation| {
            relation.matches.iter_mut().for_each(|ends| ends.reverse());
            if !relation.matches.is_empty() {
                found.insert(shelf.ids([a, b]), relation.matches);
            }
            Ok(())
        })
    })?;
    Ok(found)
}

/// Keeps those of the matches that fit `model`, by `options.verification`, and with `options.guided` finds more.
///
/// They were read from `file`, and the features lie beside that. The rest is as for [`match_folder`](crate::match_folder).
pub fn filter_matches(
    scene: &SfmData,
    (file, putative): (&Path, &Matches),
    model: Model,
    options: &JobOptions,
    open_devices: impl FnOnce() -> samesight::Result<Vec<Device>> + Send,
    stop: &AtomicBool,
    mut on_event: impl FnMut(Event),
) -> Result<Matches> {
    let folder = &file.with_file_name("");
    let job = Job::new(&scene.root, file, options, stop)?;
    let shelf = &Folder::open(folder, scene)?;
    let mut pairs = putative.keys().map(|&ids| shelf.places(ids, file)).collect::<Result<Vec<_>>>()?;
    let is_calibrated = |place: &u32| scene.views[*place as usize].camera.is_calibrated();
    pairs.retain(|pair| pair[0] != pair[1] && (model != Model::Essential || pair.iter().all(is_calibrated)));
    let mut kept = Matches::new();
    job.on_devices(open_devices, job.progress(&mut on_event), |progress| {
        let mut cache = shelf.cache(&job)?;
        let pairing =
            job.schedule((0..scene.views.len()).collect(), Chosen::Listed(pairs), cache.block(shelf));
        let as_listed =
            |[a, b]: [usize; 2]| if putative.contains_key(&shelf.ids([a, b])) { [a, b] } else { [b, a] };
        let given = Given {
            file,
            name: &|photo| &scene.views[photo].name,
            matches: &|pair| Ok(putative[&shelf.ids(pair)].clone()),
        };
        let pass = Pass { shelf, given: Some(given), check: Check::Fit(model), is_directed: true };
        job.relate(
            || pairing.all().map(as_listed),
            pass,
            &mut cache,
            progress,
            |pair, relation| {
                if let Ok(geometry) = relation.geometry {
                    let inliers = geometry.inliers.iter().map(|&index| relation.matches[index as usize]);
                    kept.insert(shelf.ids(pair), inliers.collect());
                }
                Ok(())
            },
        )
    })?;
    Ok(kept)
}
