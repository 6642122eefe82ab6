//! What an extractor asks of its device, and gets back. `R` is its record of a feature.

use crate::image::ImageView;

#[derive(Clone, Copy)]
pub(super) enum Task<'a, R> {
    Find { mask: Option<ImageView<'a>>, describe: bool },
    Describe(&'a [R]),
}

impl<'a, R> Task<'a, R> {
    pub fn describes(self) -> bool {
        !matches!(self, Self::Find { describe: false, .. })
    }

    pub fn mask(self) -> Option<ImageView<'a>> {
        if let Self::Find { mask, .. } = self { mask } else { None }
    }
}

/// Features with their descriptors' rows, if those were asked for.
#[derive(Debug, PartialEq)]
pub(super) struct Found<R> {
    pub features: Vec<R>,
    pub rows: Vec<u8>,
}

impl<R> Default for Found<R> {
    fn default() -> Self {
        Self { features: Vec::new(), rows: Vec::new() }
    }
}

impl<R> Found<R> {
    /// Puts what was found of some of its features, as far as anything was, in their places.
    pub fn merge(&mut self, places: &[usize], part: Self) {
        let length = part.rows.len() / places.len().max(1);
        for (&place, row) in places.iter().zip(part.rows.chunks(length.max(1))) {
            self.rows[place * length..][..length].copy_from_slice(row);
        }
        places.iter().zip(part.features).for_each(|(&place, feature)| self.features[place] = feature);
    }
}
