//! Matching on a GPU.

mod candidates;
mod pace;
mod two_nearest;
mod workspace;

use samesight_base::Result;
use samesight_device::Gpu;

use candidates::CandidateSearch;
use two_nearest::TwoNearestSearch;
use workspace::Workspace;

/// The two searches, and the memory that they share.
pub(super) struct Engine {
    pub workspace: Workspace,
    pub two_nearest: TwoNearestSearch,
    pub candidates: CandidateSearch,
}

impl Engine {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self {
            workspace: Workspace::new(gpu)?,
            two_nearest: Default::default(),
            candidates: Default::default(),
        })
    }
}
