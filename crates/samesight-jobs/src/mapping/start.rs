//! What the mapper starts from: nothing, the output folder's earlier models, or the one that `--model` names.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use samesight::geometry::{Reconstruction, View};
use samesight::sfm::{self, Start};
use samesight_io::colmap::{PoseRecords, read_poses};
use samesight_io::georeference::Georeference;

use super::basis::{Basis, Fit, StoredModels};
use super::given::GivenModel;
use super::input::Input;
use super::kept::Kept;
use super::options::ModelOptions;
use super::output::{MODELS, Output};
use crate::error::{Error, Result};
use crate::mapped::{LeftOutView, Mapped, MappedModel, ModelWorld, StartKind};
use crate::runtime::Runtime;
use crate::store::hash_of;

/// In pixels. A text model may have rounded its keypoints.
const KEYPOINT_TOLERANCE: f64 = 0.01;

/// What a run's options ask for, and what it has to go on from.
pub(super) struct Request<'a> {
    options: &'a ModelOptions,
    output: &'a Output,
    given: Option<GivenModel>,
    /// The output folder's result, without its reconstructions.
    earlier: Option<StoredModels>,
    pub kept: Kept,
}

/// The models that the mapper starts from.
#[derive(Default)]
pub(super) struct Starting {
    pub kind: StartKind,
    pub models: Vec<Reconstruction>,
    /// That of each.
    pub worlds: Vec<ModelWorld>,
    /// What else is known of each, if they are the output folder's.
    pub earlier: Vec<MappedModel>,
    /// Those of their poses.
    pub records: PoseRecords,
    /// Those of a `--model`, which must not be written to.
    pub given_files: Vec<PathBuf>,
    is_given: bool,
    /// Of the mapper and its options.
    settings: u64,
    /// That of the output folder's models, if they are localised in.
    pub fit: Option<Fit>,
    /// The views that their audit has found to be misleading, by name. A localisation could not tell.
    pub refused: BTreeMap<String, LeftOutView>,
}

impl<'a> Request<'a> {
    /// It refuses what it can without the database, so `reconstruct` asks before it matches.
    pub fn new(options: &'a ModelOptions, output: &'a Output) -> Result<Self> {
        options.check()?;
        let given = options.model.as_deref().map(GivenModel::find).transpose()?;
        if let Some(given) = &given {
            output.refuse_inputs(1, &given.files)?;
        }
        let request = Self {
            options,
            output,
            given,
            earlier: output.folder.note(MODELS),
            kept: Kept::recall(output, options),
        };
        if options.localize && request.given.is_none() {
            let cause = match request.earlier {
                None => {
                    "this command has written no model there to localise in; run it without --localize first, \
                         or name a model with --model"
                }
                Some(_) if output.has_intact_models() => return Ok(request),
                Some(_) => {
                    "its models are no longer as they were written; name one with --model and another output, \
                            or run without --localize"
                }
            };
            return Err(Error::unsuitable(&output.folder.path(""), cause));
        }
        Ok(request)
    }

    /// The views that stay in the models even if their photos are gone. Those that a localisation has held stay in later
    /// runs too, or a plain rerun would put a model of the new photos alone in its place.
    pub fn held_views(&self) -> BTreeSet<String> {
        match (&self.given, &self.earlier) {
            _ if self.options.rebuild => BTreeSet::new(),
            (Some(given), _) if self.options.localize => {
                // Reading it whole tells of any fault.
                let model = read_poses(&given.path).unwrap_or_default();
                model.views().values().map(|view| view.name.clone()).collect()
            }
            (None, Some(earlier)) if self.options.localize => {
                earlier.basis.registered.keys().cloned().collect()
            }
            (None, Some(earlier)) if !earlier.basis.is_given => self.kept.held_views.clone(),
            _ => BTreeSet::new(),
        }
    }

    /// Takes those out of `unwanted`, and remembers them.
    pub fn keep_held_views(&mut self, unwanted: &mut HashSet<String>) {
        if unwanted.is_empty() && self.kept.held_views.is_empty() {
            return;
        }
        let mut held = self.held_views();
        held.retain(|name| unwanted.remove(name) || self.kept.held_views.contains(name));
        self.kept.held_views = held;
    }

    /// Whether it localises in models that were fitted to other control points than those of `input`.
    pub fn passes_over_list(&self, input: &Input) -> bool {
        let earlier = self.earlier.as_ref().filter(|_| self.options.localize && self.given.is_none());
        earlier.is_some_and(|earlier| earlier.basis.fit.had_another_list(input))
    }

    /// Of all that decides the models, but for the photos and the output folder's earlier models.
    pub fn key(&self, input: &Input) -> Result<u64> {
        let ModelOptions { localize, fixed_poses, .. } = *self.options;
        let given =
            self.given.as_ref().map(GivenModel::hash).transpose()?.map(|hash| (hash, localize, fixed_poses));
        Ok(hash_of(&(self.settings(), input.hash(), given)))
    }

    fn settings(&self) -> u64 {
        hash_of(&(sfm::REVISION, format!("{:?}", self.options.mapper), self.options.georeference.name()))
    }

    /// Reads the models to start from. It says why, if a user might have expected another start.
    pub fn start(self, input: &Input, runtime: &Runtime) -> Result<Starting> {
        let settings = self.settings();
        let Self { options, output, given, earlier, .. } = self;
        let mut starting = Starting { settings, ..Starting::default() };
        match (given, earlier) {
            (Some(given), _) => starting.read_given(&given, options, input)?,
            (None, Some(earlier)) if options.localize => {
                starting.read_earlier(earlier, StartKind::Localized, output, input)?
            }
            (None, Some(earlier)) if !options.rebuild => {
                let has_new_photos = earlier.basis.lacks_photos_of(input);
                let obstacle = earlier.basis.obstacle(settings, output, input);
                if has_new_photos && obstacle.is_none() {
                    starting.read_earlier(earlier, StartKind::Extended, output, input)?
                } else if has_new_photos || earlier.mapped.start != StartKind::Afresh {
                    let cause = obstacle.as_deref().unwrap_or("the matches or other input have changed");
                    runtime
                        .note(format_args!("mapping afresh, and not from the earlier models, since {cause}"));
                }
            }
            _ => {}
        }
        Ok(starting)
    }
}

impl Starting {
    fn read_given(&mut self, given: &GivenModel, options: &ModelOptions, input: &Input) -> Result<()> {
        self.is_given = true;
        self.given_files.clone_from(&given.files);
        self.worlds.push(given.georeference()?.map_or(ModelWorld::Given, ModelWorld::Surveyed));
        if options.localize {
            self.kind = StartKind::Localized;
            self.models.push(given.read_whole(&mut self.records)?);
            return check_keypoints(&self.models[0], &given.path, input);
        }
        self.kind = if options.fixed_poses { StartKind::FixedPoses } else { StartKind::Extended };
        self.models.push(given.read_poses(&mut self.records, input)?);
        Ok(())
    }

    fn read_earlier(
        &mut self,
        earlier: StoredModels,
        kind: StartKind,
        output: &Output,
        input: &Input,
    ) -> Result<()> {
        self.kind = kind;
        self.is_given = earlier.basis.is_given;
        if kind == StartKind::Localized {
            let hashes = input.hashes_by_name();
            // One with other keypoints or a corrected position gets another try.
            let is_same = |name: &str| hashes.get(name) == earlier.basis.left_out.get(name);
            let refused =
                earlier.mapped.left_out.into_iter().filter(|view| view.misleads() && is_same(&view.name));
            self.refused = refused.map(|view| (view.name.clone(), view)).collect();
            self.fit = Some(earlier.basis.fit);
        }
        self.earlier = earlier.mapped.models;
        for (index, described) in self.earlier.iter().enumerate() {
            let folder = output.model_folder(index);
            self.worlds.push(described.world);
            if kind == StartKind::Localized {
                self.models.push(self.records.read_model(&folder)?);
                check_keypoints(&self.models[index], &folder, input)?;
            } else {
                self.models.push(self.records.read_poses(&folder)?);
            }
        }
        Ok(())
    }

    pub fn for_mapper(&self) -> Start<'_> {
        match self.kind {
            StartKind::Afresh => Start::Afresh,
            StartKind::Extended => Start::Extend(&self.models),
            StartKind::Localized => Start::Localize(&self.models),
            StartKind::FixedPoses => Start::FixedPoses(&self.models[0]),
        }
    }

    /// All georeferenced models of one project share its origin.
    pub fn georeference(&self) -> Option<&Georeference> {
        self.worlds.iter().find_map(ModelWorld::georeference)
    }

    /// That of the models which the mapper has made from it, with these `warnings` about them.
    pub fn basis(&mut self, mapped: &Mapped, warnings: Vec<String>, input: &Input) -> Basis {
        let hashes = input.hashes_by_name();
        let with_hash =
            |name: &String| (name.clone(), hashes.get(name.as_str()).copied().unwrap_or_default());
        let views = mapped.models.iter().flat_map(|model| model.reconstruction.views().values());
        let registered: BTreeMap<_, _> = views.map(|view| with_hash(&view.name)).collect();
        let mut fit =
            self.fit.take().unwrap_or_else(|| Fit::new(registered.keys().cloned().collect(), input));
        fit.warnings = warnings;
        Basis {
            settings: self.settings,
            registered,
            left_out: mapped.left_out.iter().map(|view| with_hash(&view.name)).collect(),
            is_given: self.is_given,
            fit,
        }
    }
}

/// A model's tracks are of use only with the keypoints that the matches index.
fn check_keypoints(model: &Reconstruction, folder: &Path, input: &Input) -> Result<()> {
    let views = input.views_by_name();
    let are_same = |given: &View, own: &View| {
        let mut coordinates = given.keypoints.as_flattened().iter().zip(own.keypoints.as_flattened());
        given.keypoints.len() == own.keypoints.len()
            && coordinates.all(|(a, b)| (a - b).abs() <= KEYPOINT_TOLERANCE)
    };
    for view in model.views().values() {
        let fault = match views.get(view.name.as_str()) {
            Some(id) if are_same(view, &input.graph.scene.views()[id]) => continue,
            Some(_) => format!("its keypoints of {} are not the database's", view.name),
            None => format!("its photo {} is not in the database", view.name),
        };
        let cause = format_args!(
            "{fault}; --localize needs the database that the model was made from, and --model with --fixed-poses \
             works with any"
        );
        return Err(Error::unsuitable(folder, cause));
    }
    Ok(())
}
