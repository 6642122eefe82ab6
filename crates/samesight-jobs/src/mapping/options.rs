use samesight::options;
use samesight::options::{OptionInfo, Value};
use samesight::sfm::MapOptions;
use samesight_io::colmap::ModelFormat;

use crate::Result;
use crate::options::{FromNames, JobOptions, Pairs, SingleTable, invalid, rows_of};

options! {
    /// How models are found and written.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct ModelOptions {
        /// Overwrites what another program wrote or changed in the output, where it is in the way.
        force: bool = false;
        /// Does the job, but then fails if a photo was left out or gave no colours.
        ///
        /// The caller applies it with [`require_all_views`](crate::MapSummary::require_all_views), once it has shown
        /// the summary.
        strict: bool = false, with scope("Mapping");
        /// What decides them.
        mapper: MapOptions = MapOptions::default(), with heading("Model");
        /// Which of COLMAP's two formats the model gets.
        format: ModelFormat = ModelFormat::Binary, with heading("Model");
    }
}

impl SingleTable for ModelOptions {}

/// The options of both halves of a reconstruction.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReconstructOptions {
    /// From the photos to the database.
    pub matching: JobOptions,
    /// From the database to the models.
    pub models: ModelOptions,
}

impl FromNames for ReconstructOptions {
    fn option_table() -> Vec<OptionInfo> {
        [JobOptions::option_table(), ModelOptions::option_table()].concat()
    }

    fn from_names(given: &[(String, Value)]) -> Result<Self> {
        let [of_matching, rest] = rows_of(&JobOptions::option_table(), given);
        let [shared, _] = rows_of(&ModelOptions::option_table(), &of_matching);
        let matching = JobOptions::from_names(&of_matching)?;
        matching.check_for_reconstruction()?;
        Ok(Self { matching, models: ModelOptions::from_names(&[shared, rest].concat())? })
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
