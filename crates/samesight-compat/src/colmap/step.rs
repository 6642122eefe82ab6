//! One step, from its flags to its work.

use std::path::PathBuf;

use samesight::DeviceChoice;
use samesight_io::colmap::CameraId;
use samesight_jobs::{Error, JobOptions, Result, Runtime, Summary};

use super::extraction::add_features;
use super::extractor_flags::{self, EXTRACTION};
use super::flags::{Flags, Section, TOP};
use super::matcher_flags::{self, MATCHING};
use super::matching::{PairSource, add_matches};

/// The steps that samesight does itself.
pub const STEPS: [&str; 6] = [
    "feature_extractor",
    "exhaustive_matcher",
    "sequential_matcher",
    "spatial_matcher",
    "vocab_tree_matcher",
    "matches_importer",
];

enum Work {
    Extract { photos: PathBuf, camera: Option<CameraId> },
    Match(PairSource),
}

/// What the flags of a step ask for.
pub struct Step {
    /// As far as the step has them.
    pub options: JobOptions,
    /// The devices that the flags name.
    pub devices: Vec<DeviceChoice>,
    /// About flags that cannot be followed.
    pub warnings: Vec<String>,
    /// About flags that are not needed.
    pub notes: Vec<String>,
    database: PathBuf,
    work: Work,
}

impl Step {
    /// Reads the flags of `name`, which is one of [`STEPS`], and any project file that they name.
    pub fn parse(name: &str, words: &[String]) -> Result<Self> {
        let mut flags = Flags::parse(words)?;
        let mut step = Self::from_flags(name, &mut flags)?;
        flags.check(name)?;
        for stray in flags.strays(&known_flags(&STEPS)?) {
            step.warnings.push(format!("{stray} belongs to no step that samesight knows, and is ignored"));
        }
        Ok(step)
    }

    /// The flags that the step takes, a line each.
    pub fn help(name: &str) -> Result<String> {
        Ok(known_flags(&[name])?.help())
    }

    fn from_flags(name: &str, flags: &mut Flags) -> Result<Self> {
        flags.accept(
            TOP,
            &["log_to_stderr", "log_level", "log_target", "log_path", "log_severity", "log_color"],
        );
        let database = flags.require(TOP, "database_path")?;
        let mut options = JobOptions::default();
        let is_extraction = name == "feature_extractor";
        let work = if is_extraction {
            let photos = flags.require(TOP, "image_path")?;
            extractor_flags::set_options(flags, &mut options)?;
            Work::Extract { photos, camera: extractor_flags::existing_camera(flags)? }
        } else {
            let source = matcher_flags::pair_source(name, flags)?;
            matcher_flags::set_options(flags, &mut options)?;
            Work::Match(source)
        };
        options.check().map_err(Error::usage)?;
        let devices = devices(flags, if is_extraction { EXTRACTION } else { MATCHING })?;
        Ok(Self {
            options,
            devices,
            warnings: flags.warnings.clone(),
            notes: flags.notes.clone(),
            database,
            work,
        })
    }

    /// Whether it finds features, and not matches.
    pub fn is_extraction(&self) -> bool {
        matches!(self.work, Work::Extract { .. })
    }

    /// Adds what the database lacks.
    pub fn run(&self, runtime: &Runtime) -> Result<Summary> {
        match &self.work {
            Work::Extract { photos, camera } => {
                add_features(photos, &self.database, &self.options, *camera, runtime)
            }
            Work::Match(source) => add_matches(&self.database, &self.options, source, runtime),
        }
    }
}

fn known_flags(steps: &[&str]) -> Result<Flags> {
    let mut flags = Flags::default();
    for name in steps {
        Step::from_flags(name, &mut flags)?;
    }
    Ok(flags)
}

/// The first GPU is whichever is best, so that a script written for CUDA runs on any machine.
fn devices(flags: &mut Flags, section: Section) -> Result<Vec<DeviceChoice>> {
    flags.accept(section, &["num_threads"]);
    let indices = flags.parsed(section, "gpu_index", |list| {
        list.split(',').map(|index| index.trim().parse::<isize>()).collect::<Result<Vec<_>, _>>()
    })?;
    Ok(match (flags.switch(section, "use_gpu")?, indices.as_deref()) {
        (Some(false), _) => vec![DeviceChoice::Cpu],
        (_, Some(indices)) if indices.iter().any(|&index| index > 0) => {
            indices.iter().map(|&index| DeviceChoice::Cuda(index.max(0) as usize)).collect()
        }
        _ => vec![DeviceChoice::Auto],
    })
}
