//! A folder that holds the frames of one video, and the database that they are matched into.

use std::path::{Path, PathBuf};
use std::time::Instant;

use samesight::features::{FeatureOptions, SiftOptions};
use samesight_io::colmap::Database;
use samesight_io::photo::content_hash;
use samesight_io::video::{CONVERSION_REVISION, Video, is_frame_name};

use super::frames::FrameWriter;
use super::selection;
use super::summary::{KeptFrame, VideoSummary};
use crate::error::{Error, Result};
use crate::options::{JobOptions, Pairs};
use crate::runtime::{Runtime, Warning};
use crate::store::database::Run;
use crate::store::{Item, OutputFolder, hash_of, refuse_inputs, stamp};

/// What the folder's manifest is named after.
const JOB: &str = "video";
// The items of the folder. The video's hash is stored under its stamp, so that a rerun need not read it.
const FRAMES: &str = "frames";
const VIDEO_HASH: &str = "hash";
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

impl VideoProject {
    /// Brings `folder` up to date. `holds_frames` says that a model depends on the frames that are there.
    pub fn prepare(
        video: &Path,
        folder: &Path,
        database: &Path,
        options: &JobOptions,
        holds_frames: bool,
        runtime: &Runtime,
    ) -> Result<Self> {
        let start = Instant::now();
        options.check()?;
        refuse_inputs([database], [video])?;
        check_database(database, folder, options)?;
        let output = OutputFolder::claim(folder, JOB, options.force)?;

        let stamp = stamp([video]);
        let known_hash = output.note_under(VIDEO_HASH, stamp);
        let hash = known_hash.map_or_else(|| content_hash(video), Ok)?;
        let key = hash_of(&(VERSION, CONVERSION_REVISION, selection::REVISION, hash, options.frame_parallax));
        let mut items =
            Vec::from_iter(known_hash.is_none().then(|| Item::new(VIDEO_HASH, stamp, Vec::new(), &hash)));

        let mut summary = match output.stored(FRAMES, key) {
            Some(stored) => VideoSummary { is_reused: true, ..stored },
            None if holds_frames && output.note_under::<VideoSummary>(FRAMES, key).is_none() => {
                let cause = "its frames would replace the photos that the model holds; name another output, \
                             or start again with --rebuild";
                return Err(Error::unsuitable(video, cause));
            }
            None => {
                let opened = Video::open(video)?;
                output.check(&[FRAMES], std::iter::empty())?;
                let parallax = options.frame_parallax;
                let summary =
                    FrameWriter { path: video, video: &opened, parallax, output: &output, runtime }.run()?;
                items.push(Item::new(
                    FRAMES,
                    key,
                    summary.kept.iter().map(KeptFrame::name).collect(),
                    &summary,
                ));
                summary
            }
        };
        runtime.check_stop()?;
        output.commit(items)?;
        if let Some(damage) = &summary.damage {
            runtime.warn(Warning::other(damage));
        }
        summary.folder = folder.into();
        summary.duration = start.elapsed();

        Ok(Self { options: options_for(&summary, options, runtime), summary, _output: output })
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
        runtime
            .note(format_args!("the video has little contrast, so --threshold is {LOW_CONTRAST_THRESHOLD}"));
    }
    options
}

/// Earlier frames are pruned unasked, which must not cost a project of photos its work.
fn check_database(database: &Path, folder: &Path, options: &JobOptions) -> Result<()> {
    let is_new = database.metadata().map_or(true, |file| file.is_file() && file.len() == 0);
    if is_new {
        return Ok(());
    }
    let opened = Database::open_to_read(database)?;
    // Photos may be numbered as frames are.
    let earlier =
        Run::read_all(&opened)?.into_iter().map(|run| PathBuf::from(run.folder)).rfind(|path| path.is_dir());
    let photos = earlier.filter(|earlier| !OutputFolder::is_of(earlier, JOB));
    let is_photo =
        |name: &str| !is_frame_name(name) || photos.as_ref().is_some_and(|photos| photos.join(name).exists());
    let images = opened.images()?;
    let mut names = images.iter().map(|image| &image.name);
    match names.find(|name| is_photo(name) && !folder.join(name).exists()) {
        Some(name) if !options.prune => Err(Error::unsuitable(
            database,
            format_args!(
                "it holds photos that are no frames of a video, such as {name}; name another output, \
                 or let --prune remove them"
            ),
        )),
        _ => Ok(()),
    }
}
