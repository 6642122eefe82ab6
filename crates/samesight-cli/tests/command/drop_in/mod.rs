//! The commands that stand in for other programs' feature steps.

mod colmap;
pub mod openmvg;
#[cfg(unix)]
mod real_colmap;
mod siftgpu;

use rusqlite::types::Value::Integer;

use super::TestDir;

impl TestDir {
    /// The one number that a query gives.
    #[track_caller]
    pub fn number(&self, database: &str, query: &str) -> i64 {
        let Integer(number) = self.query(database, query)[0][0] else { panic!("{query} gives no number") };
        number
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    /// Makes `name` another name of the command.
    #[cfg(unix)]
    fn link(&self, name: &str) -> std::path::PathBuf {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(self.command("").get_program(), self.path(name)).unwrap();
        self.path(name)
    }
}
