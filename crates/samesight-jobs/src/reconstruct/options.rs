use std::path::Path;

use samesight::options;
use samesight::options::{OptionInfo, Options, Value};

use crate::depth::DepthOptions;
use crate::error::Result;
use crate::mapping::ModelOptions;
use crate::memory::recall;
use crate::mesh::{HEADING as MESH, MeshingOptions};
use crate::options::{FromNames, JobOptions, Pairs, invalid, is_given, rows_of};
use crate::project::DATABASE;

const DENSE: &str = "Dense";
/// Those of `depth` that keep their names. Some of its others mean something else to another step.
const OF_DEPTH: [&str; 5] = ["method", "neighbours", "depth_range", "fill", "min_views"];

/// The options of all steps of a reconstruction.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReconstructOptions {
    /// From the photos to the database.
    pub matching: JobOptions,
    /// From the database to the models. Their `force` holds for the later steps too.
    pub models: ModelOptions,
    /// From the largest model on.
    pub dense: DenseOptions,
}

impl ReconstructOptions {
    /// As [`JobOptions::recall`], for a run into the folder `output`.
    pub fn recall(output: &Path, given: &[(String, Value)]) -> Result<Self> {
        recall(&output.join(DATABASE), given, |options: &mut Self| &mut options.matching)
    }
}

impl FromNames for ReconstructOptions {
    fn option_table() -> Vec<OptionInfo> {
        [JobOptions::option_table(), ModelOptions::option_table(), DenseOptions::option_table()].concat()
    }

    fn from_names(given: &[(String, Value)]) -> Result<Self> {
        let [of_dense, rest] = rows_of(&DenseOptions::option_table(), given);
        let [of_matching, rest] = rows_of(&JobOptions::option_table(), &rest);
        let [shared, _] = rows_of(&ModelOptions::option_table(), &of_matching);
        let matching = JobOptions::from_names(&of_matching)?;
        matching.check_for_reconstruction()?;
        let models = ModelOptions::from_names(&[shared, rest].concat())?;
        Ok(Self { matching, models, dense: DenseOptions::from_names(&of_dense)? })
    }
}

impl JobOptions {
    /// As [`check`](Self::check), and refuses the options that do only a part of the matching.
    pub fn check_for_reconstruction(&self) -> Result<()> {
        if self.shard.is_some() || self.pairs == Pairs::None {
            let cause = "a reconstruction needs all of its pairs, so it takes neither --shard nor --pairs none; \
                         use `match`, `merge` and `map`";
            return Err(invalid(cause));
        }
        Ok(self.check()?)
    }
}

/// How far a reconstruction goes beyond its models.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct DenseOptions {
    /// Whether it makes depth maps and a cloud.
    pub maps: bool,
    /// Whether it makes those, and then a textured mesh.
    pub mesh: bool,
    /// How the maps are made. The photos and masks are those of matching.
    pub depth: DepthOptions,
    /// How the mesh is made.
    pub meshing: MeshingOptions,
}

impl DenseOptions {
    /// Whether anything follows the models.
    pub fn has_steps(&self) -> bool {
        self.maps || self.mesh
    }
}

options! {
    /// Flags for what Rust says with the fields of [`DenseOptions`].
    struct Steps {
        /// Goes on to the depth maps and the dense cloud of the largest model.
        dense: bool = false, with heading(DENSE);
        /// Goes on to those, and then to a textured mesh.
        mesh: bool = false, with heading(DENSE);
        /// Photos with a longer side are reduced to this for their depth maps.
        depth_size: Option<usize> = DepthOptions::default().input.max_size, in 32..,
            with limit().heading(DENSE).placeholder("PX");
    }
}

fn depth_table() -> Vec<OptionInfo> {
    let own = DepthOptions::option_table().into_iter().filter(|row| OF_DEPTH.contains(&row.name));
    own.map(|row| row.heading(DENSE)).collect()
}

fn mesh_table() -> Vec<OptionInfo> {
    MeshingOptions::option_table().into_iter().filter(|row| row.heading == Some(MESH)).collect()
}

impl FromNames for DenseOptions {
    fn option_table() -> Vec<OptionInfo> {
        [Steps::default_table(), depth_table(), mesh_table()].concat()
    }

    fn from_names(given: &[(String, Value)]) -> Result<Self> {
        let [of_depth, rest] = rows_of(&depth_table(), given);
        let [of_mesh, rest] = rows_of(&mesh_table(), &rest);
        let Steps { dense, mesh, depth_size } = Steps::default().with(&rest)?;
        let mut depth = DepthOptions::from_names(&of_depth)?;
        depth.input.max_size = depth_size;
        let options = Self { maps: dense, mesh, depth, meshing: MeshingOptions::from_names(&of_mesh)? };

        let idle = |row: &OptionInfo| match row.heading {
            _ if ["dense", "mesh"].contains(&row.name) || !is_given(given, row.name) => None,
            Some(MESH) => (!mesh).then_some((row.name, "--mesh")),
            _ => (!options.has_steps()).then_some((row.name, "--dense or --mesh")),
        };
        match Self::option_table().iter().find_map(idle) {
            Some((name, step)) => Err(invalid(format_args!("--{} needs {step}", name.replace('_', "-")))),
            None => Ok(options),
        }
    }
}

#[test]
fn no_option_of_the_later_steps_has_the_name_of_another() {
    let all = ReconstructOptions::option_table();
    for row in DenseOptions::option_table() {
        assert_eq!(all.iter().filter(|other| other.takes(row.name)).count(), 1, "{}", row.name);
    }
    assert!(OF_DEPTH.iter().all(|name| depth_table().iter().any(|row| row.name == *name)));
}
