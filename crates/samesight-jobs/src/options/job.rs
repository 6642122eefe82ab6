//! The options of `match`, and the parts of them that `detect` and `pair` take.

use std::ops::Deref;
use std::path::PathBuf;

use samesight::features::{Extractor, FeatureOptions};
use samesight::geometry::RansacOptions;
use samesight::matching::MatchOptions;
use samesight::options::{OptionError, OptionInfo, Options, Range, Value, above};
use samesight::{Device, options};
use samesight_io::photo::{MAX_PIXELS, Reader};

use super::cameras::{self, CameraOptions, CameraSharing};
use super::exclusions::parse_exclusions;
use super::features;
use super::from_names::{FromNames, invalid, rows_of};
use super::origin::Origin;
use super::pairs::Pairs;
use crate::Result;
use crate::runtime::Shard;

const PHOTOS: &str = "Photos";
const MATCHING: &str = "Matching";

options! {
    /// Everything that decides a job's result. The device does not.
    ///
    /// They are complete as they stand. [`recall`](Self::recall) takes those that are not named from a project.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct JobOptions {
        /// Which pairs are matched: all, each photo's N most similar (50) or nearest (50), the next N (10), or those
        /// that a file lists. auto is exhaustive up to 300 photos, and above that similar and spatial.
        pairs: Pairs = Pairs::Auto,
            in Range::Form("auto, exhaustive, similar:N, spatial:N, sequential:N, none or the name of a file");
        /// Does only this part of the pairs, or of the photos if no pairs are matched. `merge` joins the parts.
        shard: Option<Shard> = None, in Range::Form("I/N, with I from 1 to N and N at most 100,000"),
            with placeholder("I/N");
        /// Overwrites what another program wrote or changed in the output, where it is in the way.
        force: bool = false;
        /// Does the job, but then fails if a file was skipped or unsupported, or a mask was missing.
        ///
        /// [`match_folder`](crate::match_folder) fails by itself. The jobs that take a runtime return their summary, so
        /// that it can be shown before [`require_all_files`](crate::Summary::require_all_files) is called.
        strict: bool = false;
        /// Forgets an option that the project remembers from an earlier run, such as masks or geo, or with `all` every one.
        reset: Vec<String> = Vec::new();
        /// A text file that names the photos to use, one to a line.
        image_list: Option<PathBuf> = None, with heading(PHOTOS);
        /// Leaves out the photos and folders that fit a pattern, such as `*.png` or `day1/test*`.
        exclude: Vec<String> = Vec::new(), with heading(PHOTOS).placeholder("GLOB");
        /// Removes the photos from the database that are no longer in the folder, cannot be read, or are left out.
        prune: bool = false, with heading(PHOTOS);
        /// The parallax between the frames that are kept of a video, in percent of their longer side. 0 keeps all.
        frame_parallax: f64 = 0.5, in 0.0..=100.0, with heading(PHOTOS).placeholder("PERCENT").remembered();
        /// Masks, black where no feature is wanted: `a.jpg.png`, `a_mask.png` or `a.png` for `a.jpg`, and `mask.png`
        /// for all photos in and below its folder.
        masks: Option<PathBuf> = None, with heading(PHOTOS).placeholder("DIR").remembered();
        /// One mask for all photos.
        camera_mask: Option<PathBuf> = None, with heading(PHOTOS).remembered();
        /// A table of name, latitude, longitude and altitude, or as its header says.
        geo: Option<PathBuf> = None, with heading(PHOTOS).unset("GPS from EXIF").remembered();
        /// Ground control points, as in OpenDroneMap's gcp_list.txt.
        ///
        /// Matching only checks the list, and remembers it for the mapper.
        gcp: Option<PathBuf> = None, with heading(PHOTOS).unset("the list that the database remembers").remembered();
        /// How photos get their cameras.
        cameras: CameraOptions = CameraOptions::default(), with heading(cameras::HEADING).remembered();
        /// Photos with a longer side are reduced to this for extraction.
        max_size: Option<usize> = Some(3200), in 1..,
            with limit().heading(features::HEADING).placeholder("PX").remembered();
        /// A photo whose header claims more is refused.
        max_megapixels: f64 = MAX_PIXELS as f64 / 1e6, in above(0.0, 1e6),
            with heading(features::HEADING).remembered();
        /// Which nearest neighbours are matches.
        matching: MatchOptions = MatchOptions::default(), with heading(MATCHING).remembered();
        /// Matches each verified pair again, among the features that its geometry allows.
        guided: bool = false, with heading(MATCHING).remembered();
        /// How matches are verified. Each pair's own seed is mixed with the one given here.
        verification: RansacOptions = RansacOptions::default(), with heading(MATCHING).remembered();
    }
    rust_only {
        /// What is extracted.
        features: FeatureOptions = FeatureOptions::default();
        /// Where the keypoints come from, if not from the same kind of feature.
        detector: Option<FeatureOptions> = None;
        /// Which options were left to the project. [`recall`](Self::recall) sets it.
        origin: Origin = Origin::default();
    }
    check(Self::check_features_and_patterns);
}

options! {
    /// Flags for what Rust says with a variant of [`Pairs`] or [`CameraSharing`].
    struct Shorthands {
        /// With sequential pairs, the most similar photos from elsewhere that each photo is also matched with.
        loop_closures: Option<usize> = None, with unset("5");
        /// All photos come from one camera.
        single_camera: bool = false, with heading(cameras::SHARING_HEADING).remembered();
        /// The photos of each folder come from one camera.
        camera_per_folder: bool = false, with heading(cameras::SHARING_HEADING).remembered();
    }
}

impl Shorthands {
    fn apply(&self, options: &mut JobOptions) -> Result<()> {
        match (&mut options.pairs, self.loop_closures) {
            (Pairs::Sequential { loops, .. }, Some(count)) => *loops = count,
            // A script may pass the same options to the run that only extracts.
            (Pairs::None, _) | (_, None) => {}
            _ => return Err(invalid("--loop-closures is for --pairs sequential")),
        }
        let sharing = &mut options.cameras.sharing;
        *sharing = match (*sharing, self.single_camera, self.camera_per_folder) {
            (sharing, false, false) => sharing,
            (CameraSharing::Auto, true, false) => CameraSharing::Single,
            (CameraSharing::Auto, false, true) => CameraSharing::PerFolder,
            _ => {
                return Err(invalid(
                    "give only one of --single-camera, --camera-per-folder and --camera-sharing",
                ));
            }
        };
        Ok(())
    }
}

pub(crate) fn reader(max_megapixels: f64) -> Reader {
    let mut reader = Reader::default();
    reader.max_pixels = (max_megapixels * 1e6).round() as u64;
    reader
}

impl JobOptions {
    /// The extractor that these options describe.
    pub fn extractor(&self, device: &Device) -> samesight::Result<Extractor> {
        self.detector
            .iter()
            .try_fold(Extractor::new(device, &self.features, self.max_size)?, Extractor::with_detector)
    }

    /// What reads photos and masks up to `max_megapixels`.
    pub fn reader(&self) -> Reader {
        reader(self.max_megapixels)
    }

    /// The names of the remembered options that the words of [`reset`](Self::reset) stand for.
    pub(crate) fn reset_names(words: &[String]) -> samesight::Result<Vec<&'static str>> {
        let mut names = Vec::new();
        for word in words {
            let meant = |row: &OptionInfo| row.is_remembered && (word == "all" || row.takes(word));
            let rows: Vec<_> = Self::option_table().into_iter().filter(meant).collect();
            if rows.is_empty() {
                let allowed =
                    "all, or an option that a project remembers, such as masks, geo or max_features";
                return Err(samesight::Error::InvalidOption {
                    name: "reset",
                    value: word.clone(),
                    allowed: allowed.into(),
                });
            }
            for row in rows {
                let is_sharing = row.heading == Some(cameras::SHARING_HEADING);
                names.push(if is_sharing { "camera_sharing" } else { row.name });
            }
        }
        Ok(names)
    }

    fn check_features_and_patterns(&self) -> samesight::Result<()> {
        Self::reset_names(&self.reset)?;
        self.features.check()?;
        self.detector.iter().try_for_each(FeatureOptions::check)?;
        self.matching.check_for(self.features.kind())?;
        parse_exclusions(&self.exclude).map(drop)
    }
}

impl FromNames for JobOptions {
    fn option_table() -> Vec<OptionInfo> {
        let mut table = Self::default_table();
        table.splice(1..1, Shorthands::default_table());
        let first_of_features = table.iter().take_while(|row| row.heading != Some(features::HEADING)).count();
        table.splice(first_of_features..first_of_features, features::table());
        table
    }

    fn from_names(given: &[(String, Value)]) -> Result<Self> {
        let [of_features, rest] = rows_of(&features::table(), given);
        let [shorthands, own] = rows_of(&Shorthands::default_table(), &rest);
        let features::Chosen { features, detector, sources } = features::choose(&of_features)?;
        let origin = Origin { feature_sources: sources, ..Origin::default() };
        let mut options = Self { features, detector, origin, ..Self::default() }.with(&own)?;
        Shorthands::default().with(&shorthands)?.apply(&mut options)?;
        Ok(options)
    }
}

/// Declares [`JobOptions`] that take only the options under these headings.
macro_rules! part_of_job {
    ($(#[$comment:meta])* $name:ident: $($heading:path),+) => {
        $(#[$comment])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name(JobOptions);

        impl Deref for $name {
            type Target = JobOptions;

            fn deref(&self) -> &JobOptions {
                &self.0
            }
        }

        impl FromNames for $name {
            fn option_table() -> Vec<OptionInfo> {
                let mut table = JobOptions::option_table();
                table.retain(|row| matches!(row.heading, Some($($heading)|+)));
                table
            }

            fn from_names(given: &[(String, Value)]) -> Result<Self> {
                let [own, unknown] = rows_of(&Self::option_table(), given);
                match unknown.into_iter().next() {
                    Some((name, _)) => Err(OptionError::Unknown(name).into()),
                    None => JobOptions::from_names(&own).map(Self),
                }
            }
        }
    };
}

part_of_job! {
    /// The options of one image's features.
    ExtractorOptions: features::HEADING
}

part_of_job! {
    /// The options of one pair's features, matches and geometry.
    PairOptions: features::HEADING, MATCHING, cameras::HEADING
}
