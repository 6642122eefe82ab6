//! What an extractor asks of its device, and gets back.

use super::PackedKeypoint;
use crate::image::ImageView;

#[derive(Clone, Copy)]
pub enum Task<'a> {
    Find { mask: Option<ImageView<'a>>, describe: bool },
    Describe(&'a [PackedKeypoint]),
}

impl<'a> Task<'a> {
    pub fn finds(self) -> bool {
        matches!(self, Self::Find { .. })
    }

    pub fn describes(self) -> bool {
        !matches!(self, Self::Find { describe: false, .. })
    }

    pub fn mask(self) -> Option<ImageView<'a>> {
        if let Self::Find { mask, .. } = self { mask } else { None }
    }
}

/// Features with their descriptors' rows, if those were asked for. Supplied features need not come back.
#[derive(Debug, Default, PartialEq)]
pub struct Found {
    pub features: Vec<PackedKeypoint>,
    pub rows: Vec<u8>,
}

impl Found {
    /// With a row of zeros for each feature, if `task` describes them.
    pub fn with_blank_rows(features: Vec<PackedKeypoint>, task: Task, row_bytes: usize) -> Self {
        let bytes = if task.describes() { features.len() * row_bytes } else { 0 };
        Self { features, rows: vec![0; bytes] }
    }

    pub fn features_at(&self, indices: &[usize]) -> Vec<PackedKeypoint> {
        indices.iter().map(|&index| self.features[index]).collect()
    }

    /// Takes over the angles and rows that `part` has for the features at `indices`.
    pub fn merge(&mut self, indices: &[usize], part: Self) {
        let length = part.rows.len() / indices.len().max(1);
        for (&index, row) in indices.iter().zip(part.rows.chunks(length.max(1))) {
            self.rows[index * length..][..length].copy_from_slice(row);
        }
        for (&index, feature) in indices.iter().zip(part.features) {
            self.features[index] = feature;
        }
    }
}

/// An algorithm on the processor.
pub trait CpuEngine: Send {
    /// The image is not empty.
    fn run(&mut self, image: ImageView, task: Task) -> samesight_base::Result<Found>;
}
