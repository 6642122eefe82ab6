//! Every command that writes, through a foreign file, a rerun, a full disk, an edited output and a kill.
#![cfg(unix)]

use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use samesight_jobs::demo::{render_sweep, render_video};

use super::dense::clips::CLIP;
use super::drop_in::openmvg::list;
use super::{TestDir, outcome};

struct Writer {
    /// It writes into `out`.
    line: &'static str,
    /// With these options, its result is another.
    other: &'static str,
    /// One of the files under `out` that both runs write.
    file: &'static str,
    force: &'static str,
}

const fn writer(line: &'static str, other: &'static str, file: &'static str) -> Writer {
    Writer { line, other, file, force: "--force" }
}

const WRITERS: [Writer; 20] = [
    writer("reconstruct photos -o out --max-features 600", "--keep-cameras", "sparse/0/images.bin"),
    writer("demo -o out", "", "photos/courtyard-03.jpg"),
    writer("match photos -o out/a.db --max-features 300", "--upright", "a.db"),
    writer("map all.db -o out", "--keep-cameras", "0/images.bin"),
    writer("merge 1.db 2.db -o out/a.db", "--force", "a.db"),
    writer("report all.db -o out/a.html", "--photos video", "a.html"),
    writer("detect photos/0.jpg -o out/a.npz", "--upright", "a.npz"),
    writer("pair photos/0.jpg photos/1.jpg --draw out/a.png", "--upright", "a.png"),
    writer("warp photos/0.jpg out/a.png --rotate 10", "--size 100x100", "a.png"),
    writer("register room -o out", "--voxel 0.05", "cloud.ply"),
    writer(
        "depth video -o out --max-size 128 --neighbours 3 --reference scene_000 --reference scene_015",
        "--min-confidence 200",
        "confidence/scene_015.png",
    ),
    writer(
        "depth video -o out/a.pfm --preview out/a.png --max-size 128 --neighbours 3 --reference scene_000",
        "--min-confidence 200",
        "a.pfm",
    ),
    writer("mesh placed -o out/a.obj --voxel-size 0.1", "--faces 200", "a.texture-0.jpg"),
    writer("track clip -o out --intrinsics 150,150,99.5,74.5 --layers 16", "--format png", "trajectory.txt"),
    writer(
        "colmap feature_extractor --image_path photos --database_path out/a.db",
        "--SiftExtraction.upright 1",
        "a.db",
    ),
    writer("siftgpu -i photos/0.jpg -o out/a.sift", "-ofix", "a.sift"),
    writer("openmvg PairGenerator -i sfm_data.json -o out/pairs.txt", "-m CONTIGUOUS -c 1", "pairs.txt"),
    Writer {
        line: "openmvg ComputeFeatures -i sfm_data.json -o out",
        other: "-u 1 -f 1",
        file: "1.feat",
        force: "-f 1",
    },
    writer("openmvg ComputeMatches -i sfm_data.json -o out/a.txt", "-r 0.6 -f 1", "a.txt"),
    writer("openmvg GeometricFilter -i sfm_data.json -m mvg/a.txt -o out/b.txt", "-g h", "b.txt"),
];
const WRITE_NOTHING: [&str; 4] = ["devices", "bench", "help", "openmvg help"];

impl TestDir {
    /// The subcommands that `--help` lists, each after `parent`.
    fn subcommands(&self, parent: &str) -> Vec<String> {
        let help = self.succeed(&format!("{parent}--help")).out;
        let rows =
            help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names =
            rows.filter(|row| !row.starts_with("   ")).filter_map(|row| row.split_whitespace().next());
        names.map(|name| format!("{parent}{name}")).collect()
    }

    fn with_all_inputs() -> Self {
        let dir = Self::with_photos(3);
        list(&dir, &["0.jpg", "1.jpg", "2.jpg"]);
        render_video(&dir.path("video"), 16, 200, 150).unwrap();
        dir.add_frames(&CLIP, |index| format!("clip/{index}.png"));
        render_sweep(&dir.path("room"), 160, 120).unwrap();
        for file in dir.path("room").read_dir().unwrap().map(Result::unwrap) {
            if !["0018", "0019", "0020", "came"].contains(&&file.file_name().to_str().unwrap()[..4]) {
                std::fs::remove_file(file.path()).unwrap();
            }
        }
        for line in [
            "register room -o placed",
            "match photos -o all.db --max-features 600",
            "match photos -o 1.db --max-features 300 --shard 1/2",
            "match photos -o 2.db --max-features 300 --shard 2/2",
            "openmvg ComputeFeatures -i sfm_data.json -o mvg",
            "openmvg ComputeMatches -i sfm_data.json -o mvg/a.txt",
        ] {
            dir.succeed(line);
        }
        dir
    }

    /// Empties `out`, but for the inputs that the command wants there.
    fn clear_output(&self, writer: &Writer) {
        let _ = std::fs::remove_dir_all(self.path("out"));
        std::fs::create_dir(self.path("out")).unwrap();
        if writer.line.contains("ComputeMatches") {
            self.succeed("openmvg ComputeFeatures -i sfm_data.json -o out");
        }
    }

    /// What is under `folder`, but for manifests. Databases and pages hold times, so only rows and names stand for them.
    fn results(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut found = BTreeMap::new();
        for entry in self.path(folder).read_dir().unwrap().map(Result::unwrap) {
            let name = format!("{folder}/{}", entry.file_name().to_str().unwrap());
            let rows = |table| self.query(&name, &format!("SELECT * FROM {table} ORDER BY 1"));
            match name.rsplit('.').next().unwrap() {
                _ if entry.path().is_dir() => {
                    found.extend(self.results(&name));
                    found.insert(name, Vec::new())
                }
                "json" if name.contains("/.samesight-") => None,
                "db" => found.insert(
                    name.clone(),
                    format!("{:?}", ["images", "descriptors", "matches"].map(rows)).into(),
                ),
                "html" => found.insert(name, Vec::new()),
                _ => found.insert(name.clone(), self.read(&name)),
            };
        }
        found
    }

    #[track_caller]
    fn assert_results(&self, expected: &BTreeMap<String, Vec<u8>>, line: &str, after: &str) {
        let found = self.results("out");
        let differs = found.keys().chain(expected.keys()).find(|&name| found.get(name) != expected.get(name));
        assert_eq!(differs, None, "{line}, after {after}");
    }

    #[track_caller]
    fn assert_refused(&self, line: &str, file: &str) {
        let before = self.read(file);
        self.fail(line, 1, file);
        assert!(self.read(file) == before, "{line} replaced {file}");
    }
}

#[test]
fn every_command_is_in_the_table() {
    let dir = TestDir::with_photos(0);
    let commands = [dir.subcommands(""), dir.subcommands("openmvg ")].concat();
    assert!(commands.len() > WRITE_NOTHING.len());
    for command in commands.iter().filter(|command| !WRITE_NOTHING.contains(&command.as_str())) {
        let is_listed = WRITERS.iter().any(|writer| writer.line.starts_with(&format!("{command} ")));
        assert!(is_listed, "add `{command}` to WRITERS");
    }
}

#[test]
fn no_command_loses_a_file_or_leaves_half_of_a_result() {
    let dir = TestDir::with_all_inputs();
    for writer in &WRITERS {
        let Writer { line, force, .. } = writer;
        let other = &format!("{line} {}", writer.other);
        let file = &format!("out/{}", writer.file);
        let is_database = file.ends_with(".db");
        let command = line.split(" -").next().unwrap();

        dir.clear_output(writer);
        dir.write(file, "mine");
        dir.assert_refused(line, file);
        // A file that is no database is never taken for one.
        if !is_database {
            dir.succeed(&format!("{line} {force}"));
            assert_ne!(dir.read(file), b"mine", "{line} {force}");
        }

        dir.clear_output(writer);
        dir.succeed(line);
        let plain = dir.results("out");
        // A merged database may since have got a model's poses, so it is never replaced unasked.
        assert_eq!(dir.run(line).code, i32::from(command.starts_with("merge")), "{line}");
        dir.assert_results(&plain, line, "a rerun");

        // `demo` has no other result, so it has nothing to write.
        if !writer.other.is_empty() {
            let job = dir.command(other);
            let mut limited = Command::new("sh");
            limited
                .args(["-c", "ulimit -f 0; exec \"$@\"", "sh"])
                .arg(job.get_program())
                .args(job.get_args());
            let failed = outcome(limited.current_dir(dir.path("")).env("SAMESIGHT_DEVICE", "cpu"));
            assert_eq!(failed.code, 1, "{other}: {}", failed.err);
            dir.assert_results(&plain, line, "a full disk");
        }

        std::fs::set_permissions(dir.path(file), PermissionsExt::from_mode(0o600)).unwrap();
        dir.succeed(other);
        assert_eq!(dir.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o600, "{other}");

        if is_database {
            let database = rusqlite::Connection::open(dir.path(file)).unwrap();
            database.execute("UPDATE keypoints SET rows = 0, data = NULL", []).unwrap();
            drop(database);
            dir.run(line);
            assert_eq!(dir.number(file, "SELECT max(rows) FROM keypoints"), 0, "{line}");
        } else {
            dir.write(file, [&dir.read(file)[..], b"\nmine\n"].concat());
            // openMVG's step looks at a view's keypoints only when it would write them.
            let _ = std::fs::remove_file(dir.path(file).with_extension("desc"));
            dir.assert_refused(line, file);
        }

        dir.clear_output(writer);
        let entries = || dir.path("out").read_dir().unwrap().count();
        let earlier = entries();
        let mut job = dir.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while entries() == earlier && job.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        job.kill().unwrap();
        job.wait().unwrap();
        dir.run(line);
        dir.assert_results(&plain, line, "a kill");
    }
}

#[test]
fn a_shell_pattern_or_a_slip_costs_no_photo_and_no_depth_image() {
    let dir = TestDir::with_photos(2);
    // No camera's tags, and another program's encoding.
    let pixels = || (0..64 * 48).map(|index| (index % 251) as u8);
    for name in ["scans/0.pgm", "scans/1.pgm", "elsewhere.pgm"] {
        dir.write(name, b"P5\n# scanner\n64 48\n255\n".iter().copied().chain(pixels()).collect::<Vec<_>>());
    }
    dir.assert_refused("warp --rotate 90 scans/0.pgm scans/1.pgm", "scans/1.pgm");
    dir.assert_refused("warp --rotate 90 scans/0.pgm scans/0.pgm", "scans/0.pgm");
    dir.assert_refused("warp --rotate 90 scans/0.pgm photos/1.jpg", "photos/1.jpg");
    dir.assert_refused("detect -o photos/0.jpg photos/1.jpg", "photos/0.jpg");
    dir.assert_refused("warp --rotate 90 scans/0.pgm elsewhere.pgm", "elsewhere.pgm");
    dir.assert_refused("pair photos/0.jpg photos/1.jpg --draw elsewhere.pgm", "elsewhere.pgm");
    for name in ["scans/turned.png", "scans/turned.jpg", "scans/turned.tif", "scans/turned.npy"] {
        dir.succeed(&format!("warp --rotate 90 scans/0.pgm {name}"));
        dir.succeed(&format!("warp --rotate 45 scans/0.pgm {name}"));
    }
    assert_eq!(dir.json("warp --rotate 90 scans/0.pgm scans/0.pgm --force")["height"], 64);
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_the_work() {
    let dir = TestDir::with_all_inputs();
    for Writer { line, .. } in &WRITERS {
        dir.write("out", "a file in the folder's place");
        let refused = dir.run(line);
        assert!(refused.code == 1 && refused.err.contains("out"), "{line}: {}", refused.err);
        assert!(refused.out.is_empty() && !refused.err.contains("layers from"), "{line}: {}", refused.err);
    }
}
