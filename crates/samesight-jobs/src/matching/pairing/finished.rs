//! Telling that all pairs are stored, without choosing them again.

use crate::store::database::{ImageIndex, position_hash};
use crate::store::hash_of;
use crate::{JobOptions, Pairs};

/// What decides whether a run has pairs to match.
pub(crate) struct PairingState {
    /// A hash of the options and the photos, from which alone the choice follows.
    choice: u64,
    stored_pairs: usize,
    /// Whether there is none to match, whatever would be chosen.
    is_exhausted: bool,
}

impl PairingState {
    /// `named` is a hash of the pairs that a file lists.
    pub fn new(options: &JobOptions, named: u64, index: &ImageIndex) -> Self {
        let photos = index.in_name_order().into_iter().map(|photo| &index.photos[photo]);
        let photos: Vec<_> =
            photos.map(|photo| (&photo.name, photo.hash, position_hash(photo.position))).collect();
        let stored_pairs = index.pair_count();
        let all_pairs = photos.len() * photos.len().saturating_sub(1) / 2;
        Self {
            choice: hash_of(&(options.pairing_settings(named), photos)),
            stored_pairs,
            is_exhausted: options.pairs == Pairs::None || stored_pairs == all_pairs,
        }
    }

    /// What a run logs once it has stored all of its pairs. Their number tells if some are removed later.
    pub fn key_after(&self, added_pairs: usize) -> u64 {
        hash_of(&(self.choice, self.stored_pairs + added_pairs))
    }

    /// `logged` is the key that the last run left.
    pub fn is_finished(&self, logged: Option<u64>) -> bool {
        self.is_exhausted || logged == Some(self.key_after(0))
    }
}
