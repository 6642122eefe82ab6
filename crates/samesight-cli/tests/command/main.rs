//! The built command, run as users run it.

mod collections;
mod dense;
mod drop_in;
mod faults;
mod folders;
mod images;
mod kinds;
mod mailing;
mod mapping;
mod non_photos;
mod options;
mod ownership;
mod photo_folders;
mod projects;
mod real_photos;
mod registration;
mod released;
mod reports;
mod reruns;
mod stored_data;
mod sweeps;
mod usage;
mod video_files;
mod warps;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use rusqlite::types::Value as Cell;
use serde_json::Value;
use tempfile::TempDir;

const VIEWS: usize = 5;

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

/// A scratch folder to run commands in.
struct TestDir(TempDir);

impl TestDir {
    /// With rendered views in `photos`, named `0.jpg` and up.
    fn with_photos(count: usize) -> Self {
        static PHOTOS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
            let folder = tempfile::tempdir().unwrap();
            samesight_jobs::demo::render_photos(folder.path(), VIEWS, 320, 240).unwrap();
            let read = |view| std::fs::read(folder.path().join(format!("courtyard-{view:02}.jpg"))).unwrap();
            (0..VIEWS).map(read).collect()
        });
        let dir = Self(tempfile::tempdir().unwrap());
        std::fs::create_dir(dir.path("photos")).unwrap();
        PHOTOS[..count]
            .iter()
            .enumerate()
            .for_each(|(view, bytes)| dir.write(&format!("photos/{view}.jpg"), bytes));
        dir
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn rename(&self, from: &str, to: &str) {
        self.write(to, self.read(from));
        std::fs::remove_file(self.path(from)).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        // A binary that was carried to another machine is named by the variable.
        let program = std::env::var_os("SAMESIGHT_BINARY").unwrap_or(env!("CARGO_BIN_EXE_samesight").into());
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("SAMESIGHT_DEVICE", "cpu").args(shlex::split(line).unwrap());
        command
    }

    fn run(&self, line: &str) -> Outcome {
        outcome(&mut self.command(line))
    }

    #[track_caller]
    fn succeed(&self, line: &str) -> Outcome {
        let outcome = self.run(line);
        assert_eq!(outcome.code, 0, "{line}: {}", outcome.err);
        outcome
    }

    #[track_caller]
    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.succeed(&format!("{line} --json")).out).unwrap()
    }

    #[track_caller]
    fn fail(&self, line: &str, code: i32, message: &str) {
        let outcome = self.run(line);
        assert!(
            outcome.code == code && outcome.err.contains(message),
            "{line}: {}, {}",
            outcome.code,
            outcome.err
        );
    }

    fn query(&self, database: &str, query: &str) -> Vec<Vec<Cell>> {
        let connection = rusqlite::Connection::open(self.path(database)).unwrap();
        let mut statement = connection.prepare(query).unwrap();
        let columns = statement.column_count();
        let rows = statement.query_map([], |row| (0..columns).map(|column| row.get(column)).collect());
        rows.unwrap().map(Result::unwrap).collect()
    }

    /// The photos in a database, by id, with commas between them.
    fn names(&self, database: &str) -> String {
        let names = self.query(database, "SELECT group_concat(name ORDER BY image_id) FROM images");
        let Cell::Text(names) = &names[0][0] else { panic!("{database} has no photo") };
        names.clone()
    }

    #[track_caller]
    fn assert_same_rows(&self, first: &str, second: &str) {
        for table in [
            "cameras",
            "images",
            "keypoints",
            "descriptors",
            "samesight_descriptors",
            "matches",
            "two_view_geometries",
        ] {
            let query = format!("SELECT * FROM {table} ORDER BY 1");
            assert!(
                self.query(first, &query) == self.query(second, &query),
                "{table} of {first} and {second}"
            );
        }
    }

    /// Every usable device but the CPU. The others are named.
    fn gpus(&self) -> Vec<String> {
        let Outcome { out, err, .. } = self.succeed("devices --json");
        // The test harness would swallow `eprintln!`.
        std::io::stderr().write_all(err.as_bytes()).unwrap();
        let devices: Vec<Value> = serde_json::from_str(&out).unwrap();
        let ids: Vec<String> = devices.iter().map(|device| device["id"].as_str().unwrap().into()).collect();
        assert!(
            ids.iter().any(|id| id.starts_with("wgpu")) || std::env::var_os("CI").is_none(),
            "CI needs a wgpu device"
        );
        ids.into_iter().filter(|id| id != "cpu").collect()
    }
}

fn outcome(command: &mut Command) -> Outcome {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let code = output.status.code().unwrap_or_else(|| panic!("{command:?}: {}\n{err}", output.status));
    Outcome { code, out, err }
}

fn quoted(path: &Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into()
}
