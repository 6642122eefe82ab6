//! Each photo's position prior: from the table that was given, or else from EXIF.

use samesight_io::Names;
use samesight_io::Position;
use samesight_io::geo::{PositionTable, read_positions};

use super::catalogue::{Catalogue, Entry};
use super::record::{Facts, hash_of};
use super::store::Store;
use super::{Job, Progress, Warning, WarningKind};
use crate::{JobOptions, Result};

pub(super) fn position_hash(position: Option<Position>) -> u64 {
    // SQLite drops the sign of a zero.
    let coordinates = |position: Position| position.coordinates().map(|value| value + 0.0);
    hash_of(&position.map(|position| (matches!(position, Position::Geographic(_)), coordinates(position))))
}

#[derive(Default)]
pub(super) struct Positions {
    table: PositionTable,
    /// EXIF's degrees cannot stand beside a table's metres.
    is_cartesian: bool,
}

impl Positions {
    pub fn read(options: &JobOptions, names: &Names, progress: &mut Progress) -> Result<Self> {
        let Some(path) = &options.geo else { return Ok(Self::default()) };
        let table = read_positions(path, names)?;
        for name in &table.unknown {
            let message =
                format_args!("{} has a position for {name}, which is not in the folder", path.display());
            progress.notice(Warning::new(name, WarningKind::NoSuchPhoto, message));
        }
        let is_cartesian =
            table.positions.values().any(|position| matches!(position, Position::Cartesian(_)));
        Ok(Self { table, is_cartesian })
    }

    pub fn of(&self, name: &str, facts: &Facts) -> Option<Position> {
        self.table
            .positions
            .get(name)
            .copied()
            .or(facts.gps.filter(|_| !self.is_cartesian).map(Position::Geographic))
    }
}

impl Job<'_> {
    /// Rewrites the positions that a photo or the table has changed. No match depends on them.
    pub(super) fn settle_positions(
        &self,
        positions: &Positions,
        catalogue: &mut Catalogue,
        store: &Store,
    ) -> Result<()> {
        for (index, photo) in catalogue.photos.iter_mut().enumerate() {
            let Entry { name, position: stored, record: Some(record), is_removed: false, .. } = photo else {
                continue;
            };
            let position = positions.of(name, &record.facts);
            if position_hash(position) == record.written.position {
                continue;
            }
            if stored.is_some() && *stored != position && position_hash(*stored) != record.written.position {
                self.overwrite(format_args!("the position of {name}"))?;
            }
            *stored = position;
            record.written.position = position_hash(position);
            let note = record.to_note();
            store.send(move |writer| {
                writer.database.set_position(writer.ids.images[index], position)?;
                Ok(writer.database.set_note(writer.ids.images[index], &note)?)
            })?;
        }
        Ok(())
    }
}
