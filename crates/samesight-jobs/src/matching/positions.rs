//! Each photo's position prior: from the table that was given, or else from EXIF.

use std::path::{Path, PathBuf};

use samesight_io::Names;
use samesight_io::Position;
use samesight_io::gcp::read_control_points;
use samesight_io::geo::{PositionTable, read_positions};
use samesight_io::photo::read_size;

use crate::memory::Memory;
use crate::store::Overwrite;
use crate::store::database::{Entry, ImageIndex, ImageMetadata, Record, WriterHandle, position_hash};
use crate::{Error, JobOptions, Result, Runtime, Warning, WarningKind};

#[derive(Default)]
pub struct Positions {
    table: PositionTable,
    file: Option<PathBuf>,
    /// EXIF's degrees cannot stand beside a table's metres.
    is_cartesian: bool,
    /// Whether a position that an earlier run took from the table stays if this one finds no row for it.
    keeps_earlier: bool,
}

fn is_cartesian(position: &Position) -> bool {
    matches!(position, Position::Cartesian(_))
}

/// A table that the run has not named may be away. It then counts as empty.
fn read_table(path: &Path, options: &JobOptions, names: &Names, runtime: &Runtime) -> Result<PositionTable> {
    let table = match read_positions(path, names) {
        Err(error) if options.origin.is_unnamed("geo") => {
            let message =
                format_args!("{error}; the positions that it gave stay, unless --reset geo drops them");
            runtime.warn(Warning::new("", WarningKind::LostPosition, message));
            PositionTable::default()
        }
        table => table?,
    };
    for name in &table.unknown {
        let message =
            format_args!("{} has a position for {name}, which is not in the folder", path.display());
        runtime.warn(Warning::new(name, WarningKind::NoSuchPhoto, message));
    }
    Ok(table)
}

/// Refuses a table that the run names, but cannot read.
pub(super) fn check_table(options: &JobOptions, names: &Names) -> Result<()> {
    if let Some(path) = options.geo.as_ref().filter(|_| !options.origin.is_unnamed("geo")) {
        read_positions(path, names)?;
    }
    Ok(())
}

/// Refuses a list of control points that the mapper could not read.
pub(super) fn check_control_points(folder: &Path, options: &JobOptions, names: &Names) -> Result<()> {
    let Some(path) = &options.gcp else { return Ok(()) };
    match read_control_points(path, names, |name| read_size(folder.join(name)).ok()) {
        Err(error) if options.origin.is_unnamed("gcp") => {
            Err(Error::invalid(format_args!("{error}; --reset gcp makes the project forget that list")))
        }
        read => Ok(read.map(drop)?),
    }
}

impl Positions {
    pub(super) fn read(
        options: &JobOptions,
        memory: &Memory,
        names: &Names,
        index: &ImageIndex,
        runtime: &Runtime,
    ) -> Result<Self> {
        let mut positions = Self { file: options.geo.clone(), ..Self::default() };
        if let Some(path) = &options.geo {
            positions.table = read_table(path, options, names, runtime)?;
            positions.keeps_earlier = memory.goes_on_with("geo", path, options)?;
        } else {
            positions.keeps_earlier = options.origin.is_unnamed("geo");
        }
        let earlier =
            index.photos.iter().filter(|photo| photo.record.as_ref().is_some_and(Record::has_table_position));
        let mut earlier =
            earlier.filter_map(|photo| photo.position.as_ref()).filter(|_| positions.keeps_earlier);
        let any_position = positions.table.positions.values().next().or_else(|| earlier.next());
        positions.is_cartesian = any_position.is_some_and(is_cartesian);
        Ok(positions)
    }

    pub(super) fn lists(&self, name: &str) -> bool {
        self.table.positions.contains_key(name)
    }

    pub(super) fn get(&self, name: &str, metadata: &ImageMetadata) -> Option<Position> {
        let from_exif = metadata.gps.filter(|_| !self.is_cartesian).map(Position::Geographic);
        self.table.positions.get(name).copied().or(from_exif)
    }

    /// Whether the photo keeps a position for which there is no row now.
    fn keeps(&self, photo: &Entry) -> bool {
        self.keeps_earlier
            && !self.lists(&photo.name)
            && photo.record.as_ref().is_some_and(Record::has_table_position)
            && photo.position.as_ref().is_some_and(|position| is_cartesian(position) == self.is_cartesian)
    }

    /// Names the first photo that does.
    pub(super) fn tell_of_kept(&self, index: &ImageIndex, runtime: &Runtime) {
        let mut kept = index.live().filter(|(_, photo)| self.keeps(photo));
        let Some((_, Entry { name, .. })) = kept.next() else { return };
        let count = 1 + kept.count();
        match &self.file {
            None => runtime.note(format_args!(
                "{count} photo(s) keep the positions that a table gave them; --reset geo drops those"
            )),
            // That it cannot be read has been told.
            Some(_) if self.table.positions.is_empty() => {}
            Some(path) => {
                let message = format_args!(
                    "{} no longer has a position for {count} photo(s), such as {name}; they keep theirs, \
                     unless --geo is given with --reset geo",
                    path.display()
                );
                runtime.warn(Warning::new(name, WarningKind::LostPosition, message));
            }
        }
    }

    /// Rewrites the positions that a photo or the table has changed. No match depends on them.
    pub(super) fn update(
        &self,
        overwrite: Overwrite,
        index: &mut ImageIndex,
        writer: &WriterHandle,
    ) -> Result<()> {
        for (photo, entry) in index.photos.iter_mut().enumerate().filter(|(_, entry)| !self.keeps(entry)) {
            let Entry { name, position: stored, record: Some(record), is_removed: false, .. } = entry else {
                continue;
            };
            let position = self.get(name, &record.metadata);
            let has_changed = position_hash(position) != record.written.position;
            if !has_changed && record.has_table_position() == self.lists(name) {
                continue;
            }
            if has_changed {
                if stored.is_some()
                    && *stored != position
                    && position_hash(*stored) != record.written.position
                {
                    overwrite.check(format_args!("the position of {name}"))?;
                }
                *stored = position;
            }
            record.written.position = position_hash(position);
            record.written.is_from_table = Some(self.lists(name));
            let note = record.to_note();
            writer.send(move |writer| {
                if has_changed {
                    writer.database.set_position(writer.ids.images[photo], position)?;
                }
                writer.set_note(photo, &note)
            })?;
        }
        Ok(())
    }
}
