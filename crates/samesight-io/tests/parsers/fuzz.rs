//! Valid files with seeded damage. A parser may accept one or refuse it by name, but never panic.

use std::panic::catch_unwind;

use samesight_base::Random;
use samesight_io::colmap::{ModelFormat, model_files, read_model, read_poses, write_model};

use crate::samples;

/// For each format. `SAMESIGHT_FUZZ_ROUNDS` asks for more.
const ROUNDS: usize = 2000;

const TOKENS: &str = "\n~\r~\t~ ~\"~,~;~#~ # ~/~\\~/*~*/~(~)~-~.~é~İ~\u{feff}~\u{2212}~0~1~255~65536~4294967296~18446744073709551615~1e308~nan~.jpg";

fn damage(random: &mut Random, file: &mut Vec<u8>) {
    let start = random.below(file.len() + 1);
    let end = file.len().min(start + [0, 1, 1, 2, 4, 16][random.below(6)]);
    let replacement = match random.below(12) {
        0 => return file.truncate(start),
        1 | 2 => file[random.below(start + 1)..start].iter().copied().take(64).collect(),
        3..6 => vec![[0, 1, 0x7f, 0x80, 0xff][random.below(5)]; end - start],
        6..8 => (start..end).map(|_| random.below(256) as u8).collect(),
        _ => TOKENS.split('~').cycle().nth(random.below(256)).unwrap().into(),
    };
    file.splice(start..end, replacement);
}

fn rounds() -> usize {
    std::env::var("SAMESIGHT_FUZZ_ROUNDS").map_or(ROUNDS, |text| text.parse().unwrap())
}

#[test]
fn no_damage_makes_a_parser_panic() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("sample");
    for (format, sample, read) in samples::all() {
        let attempt = |file: &[u8]| {
            // Some file systems flush a file that is overwritten.
            let _ = std::fs::remove_file(path);
            std::fs::write(path, file).unwrap();
            let outcome = catch_unwind(|| read(path))
                .unwrap_or_else(|_| panic!("{format}: b\"{}\"", file.escape_ascii()));
            outcome.map_err(|error| error.to_string())
        };
        assert_eq!(attempt(&sample).err().filter(|_| format != "weights"), None, "{format}");
        let mut random = Random::new(1);
        for _ in 0..rounds() {
            let mut file = sample.clone();
            for _ in 0..=random.below(4) {
                damage(&mut random, &mut file);
            }
            if let Err(error) = attempt(&file) {
                assert!(error.contains("sample"), "{format}: {error}");
            }
        }
    }
}

#[test]
fn no_damage_to_one_file_of_a_model_makes_its_reader_panic() {
    let folder = tempfile::TempDir::with_suffix("sample").unwrap();
    for (name, text) in samples::MODEL {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let model = read_model(&folder).unwrap();
    let mut random = Random::new(1);
    for format in [ModelFormat::Binary, ModelFormat::Text] {
        write_model(&folder, &model, format).unwrap();
        for path in model_files(&folder) {
            let sample = std::fs::read(&path).unwrap();
            for _ in 0..rounds() / 2 {
                let mut file = sample.clone();
                for _ in 0..=random.below(4) {
                    damage(&mut random, &mut file);
                }
                std::fs::remove_file(&path).unwrap();
                std::fs::write(&path, &file).unwrap();
                let outcomes = catch_unwind(|| [read_model(&folder).err(), read_poses(&folder).err()])
                    .unwrap_or_else(|_| panic!("{}: b\"{}\"", path.display(), file.escape_ascii()));
                for error in outcomes.into_iter().flatten() {
                    assert!(error.to_string().contains("sample"), "{error}");
                }
            }
            std::fs::write(&path, sample).unwrap();
        }
    }
}
