//! Pattern files as people save them.

use samesight_io::pattern::read_pattern;
use samesight_vision::features::{LatchKind, OrbKind, Pattern};

fn read(text: &str) -> Result<Pattern<OrbKind>, String> {
    let file = tempfile::Builder::new().prefix("tests").tempfile().unwrap();
    std::fs::write(&file, text).unwrap();
    read_pattern(&file).map_err(|error| error.to_string())
}

fn lines(separator: &str, end: &str) -> String {
    let line = |test: &[i8]| test.iter().map(i8::to_string).collect::<Vec<_>>().join(separator) + end;
    Pattern::<OrbKind>::default().coordinates().chunks(4).map(line).collect()
}

#[test]
fn tables_and_source_code_give_the_same_pattern() {
    for text in [
        lines(" ", "\n"),
        format!("\u{feff}x1;y1;x2;y2\r\n\r\n{}", lines(";", "\r\n")),
        format!("# 256 tests\n{}", lines("\t", ".0 # fine\n")),
        format!("static int tests[256*4] =\n{{ /* 1 2\n3 */\n{}}};", lines(", ", "/*mean (0.1), 7*/,\n")),
        format!("tests = [{}]", lines(",", ",")),
        format!("# from patterns/*.txt\nbits = 256\n256 tests of ORB\n{}", lines(" ", "\n")),
        format!("pattern = np.array([[{}]])", lines(", ", "],\n[")),
        lines("\n", "\n"),
    ] {
        assert_eq!(read(&text), Ok(Pattern::default()), "{}", &text[..60]);
    }
}

#[test]
fn the_built_in_tables_load_as_files() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../samesight-vision/src/features/binary/patterns");
    assert_eq!(read_pattern::<LatchKind>(format!("{folder}/latch.txt")).unwrap(), Pattern::default());
    assert!(read_pattern::<OrbKind>(format!("{folder}/latch.txt")).is_err());
}

#[test]
fn faults_are_named_with_their_line() {
    let good = lines(" ", "\n");
    for (text, cause) in [
        (format!("{good}1 2 3 16"), "line 257: `16` is not a whole number within ±15"),
        (format!("{good}1 2 3 0.5"), "line 257: `0.5`"),
        (format!("1,(2),3,4\n{good}"), "line 1: `(2)` may be a spreadsheet's negative"),
        (format!("0 1 2 3 4\n{good}"), "line 1: it has 5 numbers, but a test has 4"),
        (format!("{good}1 2 3 4"), "1028 numbers are not 256 or 512 tests of 4"),
        (format!("/* {good}"), "never closed"),
        (String::new(), "0 numbers"),
        (" ".repeat(2 << 20), "larger than 1 MiB"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.contains("tests") && error.contains(cause), "{error}");
    }
}
