//! Each photo's position prior: from the table that was given, or else from EXIF.

use samesight_io::Names;
use samesight_io::Position;
use samesight_io::geo::{PositionTable, read_positions};

use crate::store::database::{Entry, ImageIndex, ImageMetadata, WriterHandle};
use crate::store::{Overwrite, hash_of};
use crate::{JobOptions, Result, Runtime, Warning, WarningKind};

pub(super) fn position_hash(position: Option<Position>) -> u64 {
    // SQLite drops the sign of a zero.
    let coordinates = |position: Position| position.coordinates().map(|value| value + 0.0);
    hash_of(&position.map(|position| (matches!(position, Position::Geographic(_)), coordinates(position))))
}

#[derive(Default)]
pub struct Positions {
    table: PositionTable,
    /// EXIF's degrees cannot stand beside a table's metres.
    is_cartesian: bool,
}

impl Positions {
    pub(super) fn read(options: &JobOptions, names: &Names, runtime: &Runtime) -> Result<Self> {
        let Some(path) = &options.geo else { return Ok(Self::default()) };
        let table = read_positions(path, names)?;
        for name in &table.unknown {
            let message =
                format_args!("{} has a position for {name}, which is not in the folder", path.display());
            runtime.warn(Warning::new(name, WarningKind::NoSuchPhoto, message));
        }
        let is_cartesian =
            table.positions.values().any(|position| matches!(position, Position::Cartesian(_)));
        Ok(Self { table, is_cartesian })
    }

    pub(super) fn get(&self, name: &str, metadata: &ImageMetadata) -> Option<Position> {
        let from_exif = metadata.gps.filter(|_| !self.is_cartesian).map(Position::Geographic);
        self.table.positions.get(name).copied().or(from_exif)
    }

    /// Rewrites the positions that a photo or the table has changed. No match depends on them.
    pub(super) fn update(
        &self,
        overwrite: Overwrite,
        index: &mut ImageIndex,
        writer: &WriterHandle,
    ) -> Result<()> {
        for (photo, entry) in index.photos.iter_mut().enumerate() {
            let Entry { name, position: stored, record: Some(record), is_removed: false, .. } = entry else {
                continue;
            };
            let position = self.get(name, &record.metadata);
            if position_hash(position) == record.written.position {
                continue;
            }
            if stored.is_some() && *stored != position && position_hash(*stored) != record.written.position {
                overwrite.check(format_args!("the position of {name}"))?;
            }
            *stored = position;
            record.written.position = position_hash(position);
            let note = record.to_note();
            writer.send(move |writer| {
                writer.database.set_position(writer.ids.images[photo], position)?;
                writer.set_note(photo, &note)
            })?;
        }
        Ok(())
    }
}
