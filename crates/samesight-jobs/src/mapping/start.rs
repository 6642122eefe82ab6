//! What the mapper starts from: nothing, the output folder's earlier models, or the one that `--model` names.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use samesight::geometry::{Reconstruction, View};
use samesight::sfm::{self, Start};
use samesight_io::colmap::{PoseRecords, read_poses};
use samesight_io::georeference::Georeference;
use serde::{Deserialize, Serialize};

use super::given::GivenModel;
use super::input::Input;
use super::options::ModelOptions;
use super::output::{MODELS, Output};
use crate::error::{Error, Result};
use crate::mapped::{Mapped, MappedModel, ModelWorld, StartKind};
use crate::runtime::Runtime;
use crate::store::hash_of;

/// In pixels. A text model may have rounded its keypoints.
const KEYPOINT_TOLERANCE: f64 = 0.01;

/// What the output folder notes of its models.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredModels {
    pub mapped: Mapped,
    pub basis: Basis,
}

/// What models were made from, which tells whether they can be extended.
#[derive(Serialize, Deserialize)]
pub(super) struct Basis {
    settings: u64,
    /// The hash of each view in a model, by its name.
    registered: BTreeMap<String, u64>,
    left_out: BTreeSet<String>,
    /// The views that a localisation has kept although their photos were gone or left out.
    held: BTreeSet<String>,
    /// Whether they go back to a `--model`.
    is_given: bool,
}

/// What a run's options ask for, and what it has to go on from.
pub(super) struct Request<'a> {
    options: &'a ModelOptions,
    output: &'a Output,
    given: Option<GivenModel>,
    /// The output folder's result, without its reconstructions.
    earlier: Option<StoredModels>,
    /// As in [`Basis`].
    held: BTreeSet<String>,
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
    /// As in [`Basis`].
    held: BTreeSet<String>,
}

impl<'a> Request<'a> {
    /// It refuses what it can without the database, so `reconstruct` asks before it matches.
    pub fn new(options: &'a ModelOptions, output: &'a Output) -> Result<Self> {
        options.check()?;
        let given = options.model.as_deref().map(GivenModel::find).transpose()?;
        if let Some(given) = &given {
            output.refuse_inputs(1, &given.files)?;
        }
        let request =
            Self { options, output, given, earlier: output.folder.note(MODELS), held: BTreeSet::new() };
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

    /// Takes the views of a model that is to stay as it is out of `unwanted`, since their photos need not be there any
    /// more. They stay in later runs too, or a plain rerun would put a model of the new photos alone in its place.
    pub fn keep_held_views(&mut self, unwanted: &mut HashSet<String>) -> Result<()> {
        let names: Vec<String> = match (&self.given, &self.earlier) {
            _ if self.options.rebuild || unwanted.is_empty() => Vec::new(),
            (Some(given), _) if self.options.localize && given.path.is_dir() => {
                read_poses(&given.path)?.views().values().map(|view| view.name.clone()).collect()
            }
            (None, Some(earlier)) if self.options.localize => {
                earlier.basis.registered.keys().cloned().collect()
            }
            (None, Some(earlier)) if !earlier.basis.is_given => earlier.basis.held.iter().cloned().collect(),
            _ => Vec::new(),
        };
        self.held = names.into_iter().filter(|name| unwanted.remove(name)).collect();
        Ok(())
    }

    /// Of all that decides the files of the models, but for the photos and the output folder's earlier models.
    pub fn key(&self, input: &Input) -> Result<u64> {
        let ModelOptions { localize, fixed_poses, format, .. } = *self.options;
        let given =
            self.given.as_ref().map(GivenModel::hash).transpose()?.map(|hash| (hash, localize, fixed_poses));
        Ok(hash_of(&(self.settings(), format.name(), input.hash(), given)))
    }

    fn settings(&self) -> u64 {
        hash_of(&(sfm::REVISION, format!("{:?}", self.options.mapper), self.options.georeference.name()))
    }

    /// Reads the models to start from. It says why, if a user might have expected another start.
    pub fn start(self, input: &Input, runtime: &Runtime) -> Result<Starting> {
        let settings = self.settings();
        let Self { options, output, given, earlier, held } = self;
        let mut starting = Starting { settings, held, ..Starting::default() };
        match (given, earlier) {
            (Some(given), _) => starting.read_given(&given, options, input)?,
            (None, Some(earlier)) if options.localize => {
                starting.read_earlier(earlier, StartKind::Localized, output, input)?
            }
            (None, Some(earlier)) if !options.rebuild => {
                match earlier.basis.obstacle(settings, output, input) {
                    None if earlier.basis.lacks_photos_of(input) => {
                        starting.read_earlier(earlier, StartKind::Extended, output, input)?
                    }
                    Some(cause)
                        if earlier.basis.lacks_photos_of(input)
                            || earlier.mapped.start != StartKind::Afresh =>
                    {
                        runtime.note(format_args!(
                            "mapping afresh, and not from the earlier models, since {cause}"
                        ))
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(starting)
    }
}

impl Basis {
    fn lacks_photos_of(&self, input: &Input) -> bool {
        let is_known = |name| self.registered.contains_key(name) || self.left_out.contains(name);
        !input.graph.scene.views().values().all(|view| is_known(&view.name))
    }

    /// Why its models cannot be extended.
    fn obstacle(&self, settings: u64, output: &Output, input: &Input) -> Option<String> {
        let views = input.views_by_name();
        let hash_now = |name: &str| views.get(name).map(|id| input.view_hashes[id]);
        let changed = self.registered.iter().find(|&(name, &hash)| hash_now(name) != Some(hash));
        Some(match changed {
            _ if self.is_given => "they started from a --model, which this run does not name".into(),
            _ if self.settings != settings => "the mapper or its options have changed".into(),
            Some((name, _)) if hash_now(name).is_none() => format!("{name} is no longer among the photos"),
            Some((name, _)) => format!("the keypoints, the camera or the position of {name} have changed"),
            None if output.has_intact_models() => return None,
            None => "their files are no longer as they were written".into(),
        })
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

    /// That of the models which the mapper has made from it.
    pub fn basis(&self, mapped: &Mapped, input: &Input) -> Basis {
        let views = mapped.models.iter().flat_map(|model| model.reconstruction.views());
        let hash = |id| input.view_hashes.get(id).copied().unwrap_or_default();
        Basis {
            settings: self.settings,
            registered: views.map(|(id, view)| (view.name.clone(), hash(id))).collect(),
            left_out: mapped.left_out.iter().map(|view| view.name.clone()).collect(),
            held: self.held.clone(),
            is_given: self.is_given,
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
