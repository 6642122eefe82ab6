//! What the masks of a database's runs hide of a photo.
//!
//! A photo's record has one hash of its bytes and those of its masks. The photo is shown only if the files that are there
//! now give that hash, so neither a lost mask nor a replaced photo can reach the page.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use samesight::image::Image;
use samesight_io::colmap::StoredImage;
use samesight_io::photo::Picture;

use crate::dataset::Masks;
use crate::options::JobOptions;
use crate::store::database::{LoggedMasks, Record, Run, Source};

/// The options that name one run's masks on this machine.
#[derive(PartialEq)]
pub(super) struct MaskOptions {
    options: JobOptions,
    is_for_part: bool,
}

impl MaskOptions {
    /// Those of the runs that read photos, the latest first and each once. `photos` is where the photos are now.
    pub fn of_runs(runs: &[Run], photos: &Path) -> Vec<Self> {
        let mut all = Vec::new();
        for run in runs.iter().rev().filter(|run| run.has_read_photos()) {
            let options = Self::of_run(run, photos);
            if !all.contains(&options) {
                all.push(options);
            }
        }
        if all.is_empty() {
            all.push(Self { options: JobOptions::default(), is_for_part: false });
        }
        all
    }

    fn of_run(run: &Run, photos: &Path) -> Self {
        let locate = |path: &String| locate(path.as_ref(), run.folder.as_ref(), photos);
        let located = |logged: &LoggedMasks| Self {
            options: JobOptions {
                masks: logged.folder.as_ref().map(locate),
                camera_mask: logged.camera_mask.as_ref().map(locate),
                max_megapixels: run.max_megapixels,
                ..JobOptions::default()
            },
            is_for_part: logged.is_for_part,
        };
        // Merged shards may have had the same masks in another place on each machine.
        let mut places = run.masks.iter().map(located);
        let found = places.clone().find(Self::exists);
        found.or_else(|| places.next()).unwrap_or_else(|| located(&LoggedMasks::default()))
    }

    fn exists(&self) -> bool {
        self.options.masks.iter().chain(&self.options.camera_mask).all(|path| path.exists())
    }
}

/// `path`, or if that is gone, its place in a project that has moved with its photos.
fn locate(path: &Path, earlier_photos: &Path, photos: &Path) -> PathBuf {
    if path.exists() {
        return path.into();
    }
    let photos = std::path::absolute(photos).unwrap_or_default();
    let mut folders = earlier_photos.ancestors().zip(photos.ancestors());
    let moved = folders.find_map(|(earlier, now)| Some(now.join(path.strip_prefix(earlier).ok()?)));
    moved.unwrap_or_else(|| path.into())
}

struct RunMasks<'a> {
    /// `None` if they cannot be opened.
    masks: Option<Masks<'a>>,
    is_for_part: bool,
}

/// The masks of all runs, the latest first.
pub(super) struct Masking<'a>(Vec<RunMasks<'a>>);

impl<'a> Masking<'a> {
    pub fn new(runs: &'a [MaskOptions], photos: &Path) -> Self {
        let open = |run: &'a MaskOptions| RunMasks {
            masks: Masks::new(photos, &run.options).ok(),
            is_for_part: run.is_for_part,
        };
        Self(runs.iter().map(open).collect())
    }

    /// The masks that the photo's features were found with, and any that were named for it since. It is `None` unless
    /// all of them are there, and `picture` is the photo that the features came from.
    pub fn masks_of(&self, image: &StoredImage, picture: &Picture) -> Option<Vec<Arc<Image>>> {
        let content = Record::from_note(image.note.as_deref()).map(|record| record.source.content);
        let mut found = Vec::new();
        for RunMasks { masks, is_for_part } in &self.0 {
            let read = masks
                .as_ref()
                .and_then(|masks| masks.read(&masks.files_of(&image.name), picture.size()).ok());
            let (mask, hashes) = match read {
                Some(read) => read,
                None if *is_for_part => continue,
                None => return None,
            };
            let is_source = content == Some(Source::content_hash(picture.content_hash(), &hashes));
            if is_source || !is_for_part {
                found.extend(mask);
            }
            if is_source {
                return Some(found);
            }
        }
        // Of a photo that another program added, only the size is known.
        let has_its_size = picture.size() == [image.camera.width(), image.camera.height()];
        (image.note.is_none() && has_its_size).then_some(found)
    }
}
