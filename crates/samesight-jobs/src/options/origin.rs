//! What a job knows of its options beyond their values.

use samesight::options::Value;

/// Where a job's options came from. The default says that they are complete as they stand.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// The options that gave the features their network or pattern, which do not tell them.
    pub(crate) feature_sources: Vec<(String, Value)>,
    /// The remembered options that were left to the project: neither named nor reset.
    pub(crate) unnamed: Vec<&'static str>,
    /// Those of them that the project had a value for.
    pub(crate) kept: Vec<(String, Value)>,
    /// Those that the job has chosen for its input. They are not the user's, so the project does not remember them.
    pub(crate) automatic: Vec<String>,
}

impl Origin {
    pub(crate) fn is_unnamed(&self, name: &str) -> bool {
        self.unnamed.contains(&name)
    }

    pub(crate) fn names_no_masks(&self) -> bool {
        self.is_unnamed("masks") && self.is_unnamed("camera_mask")
    }
}
