//! Text that jobs keep in a database for their later runs and reports.

use rusqlite::{OptionalExtension, params};

use super::database::Database;
use super::ids::ImageId;
use crate::Result;

impl Database {
    /// The text stored under `name`.
    pub fn setting(&self, name: &str) -> Result<Option<String>> {
        let query = "SELECT value FROM samesight_settings WHERE name = ?";
        self.read(|connection| Ok(connection.query_one(query, [name], |row| row.get(0)).optional()?))
    }

    /// All names and values.
    pub fn settings(&self) -> Result<Vec<(String, String)>> {
        self.read(|connection| {
            let mut query = connection.prepare("SELECT name, value FROM samesight_settings")?;
            let settings = query.query_and_then([], |row| Ok(row.try_into()?))?;
            settings.collect()
        })
    }

    /// Stores these names and values in place of all that were there.
    pub fn set_settings(&mut self, settings: &[(String, String)]) -> Result<()> {
        self.write(|connection| {
            connection.execute("DELETE FROM samesight_settings", [])?;
            let mut insert =
                connection.prepare("REPLACE INTO samesight_settings (name, value) VALUES (?, ?)")?;
            for (name, value) in settings {
                insert.execute([name, value])?;
            }
            Ok(())
        })
    }

    /// Stores the text that [`images`](Self::images) gives back with this image.
    pub fn set_note(&mut self, ImageId(id): ImageId, note: &str) -> Result<()> {
        let replace = "REPLACE INTO samesight_notes (image_id, note) VALUES (?, ?)";
        self.write(|connection| {
            Ok(connection.prepare_cached(replace)?.execute(params![id, note]).map(drop)?)
        })
    }

    /// What each run has logged, the earliest first.
    pub fn log(&self) -> Result<Vec<String>> {
        self.read(|connection| {
            let mut query = connection.prepare("SELECT entry FROM samesight_log ORDER BY run")?;
            let entries = query.query_and_then([], |row| Ok(row.get(0)?))?;
            entries.collect()
        })
    }

    /// Logs an entry, in place of any that was logged since the database was opened.
    pub fn set_log_entry(&mut self, entry: &str) -> Result<()> {
        let replace = "REPLACE INTO samesight_log (run, entry) VALUES (?, ?)";
        let run = self.run;
        self.run = Some(
            self.write(|connection| Ok(connection.prepare_cached(replace)?.insert(params![run, entry])?))?,
        );
        Ok(())
    }
}
