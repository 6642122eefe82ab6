//! Text that jobs keep in a database for their later runs and reports.

use rusqlite::params;

use super::database::Database;
use super::ids::ImageId;
use crate::Result;

impl Database {
    /// The text stored under `name`.
    pub fn setting(&self, name: &str) -> Result<Option<String>> {
        self.read(|| self.value("SELECT value FROM samesight_settings WHERE name = ?", [name]))
    }

    /// All names and values.
    pub fn settings(&self) -> Result<Vec<(String, String)>> {
        self.read(|| self.rows("SELECT name, value FROM samesight_settings"))
    }

    /// Stores these names and values in place of all that were there.
    pub fn set_settings(&mut self, settings: &[(String, String)]) -> Result<()> {
        self.write(|| {
            self.execute("DELETE FROM samesight_settings", [])?;
            for (name, value) in settings {
                self.execute("REPLACE INTO samesight_settings (name, value) VALUES (?, ?)", [name, value])?;
            }
            Ok(())
        })
    }

    /// Stores the text that [`images`](Self::images) gives back with this image.
    pub fn set_note(&mut self, ImageId(id): ImageId, note: &str) -> Result<()> {
        let replace = "REPLACE INTO samesight_notes (image_id, note) VALUES (?, ?)";
        self.write(|| self.execute(replace, params![id, note]))
    }

    /// The number of rows that were written or removed since the database was opened, committed or not.
    pub fn changed_rows(&self) -> u64 {
        self.connection.total_changes()
    }

    /// What each run has logged, the earliest first.
    pub fn log(&self) -> Result<Vec<String>> {
        let entries = self.read(|| self.rows("SELECT entry FROM samesight_log ORDER BY run"))?;
        Ok(entries.into_iter().map(|(entry,)| entry).collect())
    }

    /// Puts what `edit` gives for an entry, if anything, in that entry's place.
    pub fn edit_log(&mut self, edit: impl Fn(&str) -> Option<String>) -> Result<()> {
        self.write(|| {
            for (run, entry) in self.rows::<(i64, String)>("SELECT run, entry FROM samesight_log")? {
                if let Some(edited) = edit(&entry) {
                    self.execute("UPDATE samesight_log SET entry = ? WHERE run = ?", params![edited, run])?;
                }
            }
            Ok(())
        })
    }

    /// Logs an entry, in place of any that was logged since the database was opened.
    pub fn set_log_entry(&mut self, entry: &str) -> Result<()> {
        let replace = "REPLACE INTO samesight_log (run, entry) VALUES (?, ?)";
        self.run = Some(self.write(|| self.insert(replace, params![self.run, entry]))?);
        Ok(())
    }
}
