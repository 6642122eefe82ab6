//! A folder that holds the frames of one video, and the database that they are matched into.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Instant;

use samesight::features::{FeatureOptions, SiftOptions};
use samesight_io::colmap::Database;
use samesight_io::photo::content_hash;
use samesight_io::video::{CONVERSION_REVISION, Video};

use super::frames::FrameWriter;
use super::selection;
use super::summary::{KeptFrame, VideoSummary};
use crate::error::{Error, Result};
use crate::matching::MapperNeeds;
use crate::options::{JobOptions, Pairs};
use crate::runtime::{Runtime, Warning};
use crate::store::database::Run;
use crate::store::{Item, OutputFolder, hash_of, refuse_inputs, stamp};

/// What the folder's manifest is named after.
pub(crate) const JOB: &str = "video";
// The items of the folder. The video's hash is stored under its stamp, so that a rerun need not read it.
const FRAMES: &str = "frames";
const VIDEO_HASH: &str = "hash";
/// Its note names the earlier frames that the database holds until a run gets as far as pruning them.
const REPLACED: &str = "replaced";
/// Of the note that the frames have.
const VERSION: u32 = 1;

/// What [`Pairs::Auto`] means for more frames than [`MAX_EXHAUSTIVE`].
const VIDEO_PAIRS: Pairs = Pairs::Sequential { overlap: 10, loops: 10 };
const MAX_EXHAUSTIVE: usize = 40;
/// SIFT's usual threshold finds hardly a feature in a dark frame.
const LOW_CONTRAST_THRESHOLD: f64 = 0.004;

/// Where `match` keeps the frames: `walk.frames` for `walk.db`.
pub(crate) fn folder_beside(database: &Path) -> PathBuf {
    match database.extension() {
        Some(extension) if extension == "db" => database.with_extension("frames"),
        _ => database.with_added_extension("frames"),
    }
}

/// The frames of a video, in a folder that no other job can change while this lives.
pub(crate) struct VideoProject {
    pub summary: VideoSummary,
    /// For matching them.
    pub options: JobOptions,
    _output: OutputFolder,
}

/// The same before anything in the folder has changed, so that a job can still refuse them at no cost.
pub(crate) struct StagedFrames {
    summary: VideoSummary,
    /// Whether they take the place of the frames of a video with other content.
    pub replaces_video: bool,
    items: Vec<Item>,
    output: OutputFolder,
}

impl StagedFrames {
    /// Decodes the video, unless `folder` has its frames.
    pub fn new(
        video: &Path,
        folder: &Path,
        database: &Path,
        options: &JobOptions,
        needs: &MapperNeeds,
        runtime: &Runtime,
    ) -> Result<Self> {
        let start = Instant::now();
        refuse_inputs([database], [video])?;
        let output = OutputFolder::claim(folder, JOB, options.force)?;
        let stored_frames = stored_frames(database, &output, options)?;

        let stamp = stamp([video]);
        let known_hash = output.note_under(VIDEO_HASH, stamp);
        let hash = known_hash.map_or_else(|| content_hash(video), Ok)?;
        let replaces_video = output.note::<u64>(VIDEO_HASH).is_some_and(|earlier| earlier != hash);
        let key = hash_of(&(VERSION, CONVERSION_REVISION, selection::REVISION, hash, options.frame_parallax));
        let mut items =
            Vec::from_iter(known_hash.is_none().then(|| Item::new(VIDEO_HASH, stamp, Vec::new(), &hash)));

        let holds_frames = !needs.held_views.is_empty();
        let mut summary = match output.stored(FRAMES, key) {
            Some(stored) => VideoSummary { is_reused: true, ..stored },
            None if holds_frames && output.note_under::<VideoSummary>(FRAMES, key).is_none() => {
                let cause = "its frames would replace the photos that the model holds; name another output, \
                             or start again with --rebuild";
                return Err(Error::unsuitable(video, cause));
            }
            None if replaces_video && needs.keeps_models => {
                let cause = "the output has the model of another video; name another output, \
                             or let --rebuild remove that model and its frames";
                return Err(Error::unsuitable(video, cause));
            }
            None => {
                let opened = Video::open(video)?;
                output.check(&[FRAMES], std::iter::empty())?;
                let parallax = options.frame_parallax;
                let summary =
                    FrameWriter { path: video, video: &opened, parallax, output: &output, runtime }.run()?;
                let names = summary.kept.iter().map(KeptFrame::name).collect();
                items.push(Item::new(FRAMES, key, names, &summary));
                items.push(Item::new(REPLACED, 0, Vec::new(), &stored_frames));
                summary
            }
        };
        summary.folder = folder.into();
        summary.duration = start.elapsed();
        Ok(Self { summary, replaces_video, items, output })
    }

    pub fn names(&self) -> Vec<String> {
        self.summary.kept.iter().map(KeptFrame::name).collect()
    }

    /// Of the frames that are in the folder now.
    pub fn earlier_names(&self) -> Vec<String> {
        self.output.files_of(FRAMES)
    }

    /// Where new frames wait. There is none if the folder has them already.
    pub fn staging_folder(&self) -> Result<Option<PathBuf>> {
        (!self.summary.is_reused).then(|| self.output.staged("")).transpose()
    }

    /// Refuses now what [`commit`](Self::commit) would: files of the user's that are in the way.
    pub fn check_names(&self) -> Result<()> {
        self.output.check_items(&self.items)
    }

    pub fn commit(self, options: &JobOptions, runtime: &Runtime) -> Result<VideoProject> {
        let Self { summary, items, output, .. } = self;
        output.commit(items)?;
        if let Some(damage) = &summary.damage {
            runtime.warn(Warning::other(damage));
        }
        Ok(VideoProject { options: options_for(&summary, options, runtime), summary, _output: output })
    }
}

/// Fills in what the user has left open.
fn options_for(video: &VideoSummary, given: &JobOptions, runtime: &Runtime) -> JobOptions {
    let mut options = JobOptions { prune: true, ..given.clone() };
    if options.pairs == Pairs::Auto && video.kept.len() > MAX_EXHAUSTIVE {
        options.pairs = VIDEO_PAIRS;
    }
    if let FeatureOptions::Sift(sift) = &mut options.features
        && video.has_low_contrast
        && given.origin.is_unnamed("threshold")
        && sift.threshold == SiftOptions::default().threshold
    {
        sift.threshold = LOW_CONTRAST_THRESHOLD;
        options.origin.automatic.push("threshold".into());
        runtime
            .note(format_args!("the video has little contrast, so --threshold is {LOW_CONTRAST_THRESHOLD}"));
    }
    options
}

/// The frames that the database holds. They are pruned unasked, which must not cost a project of photos its work.
fn stored_frames(database: &Path, output: &OutputFolder, options: &JobOptions) -> Result<BTreeSet<String>> {
    let is_new = database.metadata().map_or(true, |file| file.is_file() && file.len() == 0);
    if is_new {
        return Ok(BTreeSet::new());
    }
    let opened = Database::open_to_read(database)?;
    let mut written: BTreeSet<String> = output.note(REPLACED).unwrap_or_default();
    written.extend(output.files_of(FRAMES));
    // Photos that have taken the frames' place in the database may be numbered as they were.
    let earlier =
        Run::read_all(&opened)?.into_iter().map(|run| PathBuf::from(run.folder)).rfind(|path| path.is_dir());
    if let Some(photos) = earlier.filter(|earlier| !OutputFolder::is_of(earlier, JOB)) {
        written.retain(|name| !photos.join(name).exists());
    }
    let names = opened.images()?.into_iter().map(|image| image.name);
    let (frames, photos): (BTreeSet<_>, _) = names.partition(|name| written.contains(name));
    match photos.iter().find(|name| !output.path(name).exists()) {
        Some(name) if !options.prune => Err(Error::unsuitable(
            database,
            format_args!(
                "it holds photos that are no frames of a video, such as {name}; name another output, \
                 or let --prune remove them"
            ),
        )),
        _ => Ok(frames),
    }
}
