//! What another program wrote is replaced only by force.

use super::Job;
use super::catalogue::Catalogue;
use super::store::Writer;
use crate::{Error, Result};

impl Job<'_> {
    /// Asks for leave to overwrite `what` another program wrote.
    pub(super) fn overwrite(&self, what: impl ToString) -> Result<()> {
        if self.options.force {
            Ok(())
        } else {
            Err(Error::ForeignData { path: self.database.into(), what: what.to_string() })
        }
    }

    /// For photos whose features are to go.
    pub(super) fn guard_photos(
        &self,
        photos: &[usize],
        catalogue: &mut Catalogue,
        writer: &Writer,
    ) -> Result<()> {
        for &index in photos {
            let photo = &mut catalogue.photos[index];
            let was_ours = photo.hash.is_some() || photo.record.is_some();
            if !was_ours || writer.database.has_foreign_features(writer.ids.images[index])? {
                self.overwrite(format_args!("the features of {}", photo.name))?;
                // Its pairs go even if the features come out as ours once were.
                photo.hash = None;
            }
        }
        Ok(())
    }

    /// For pairs that are to go.
    pub(super) fn guard_pairs(
        &self,
        pairs: Vec<[usize; 2]>,
        catalogue: &Catalogue,
        first_foreign: impl FnOnce(Vec<[usize; 2]>) -> Result<Option<[usize; 2]>>,
    ) -> Result<()> {
        if !self.options.force
            && let Some(pair) = first_foreign(pairs)?
        {
            let [a, b] = pair.map(|index| &catalogue.photos[index].name);
            self.overwrite(format_args!("the matches of {a} and {b}"))?;
        }
        Ok(())
    }
}
