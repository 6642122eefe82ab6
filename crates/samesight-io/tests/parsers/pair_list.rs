//! Pair lists as people type and save them.

use samesight_io::pair_list::read_pairs;

use crate::{assert_refused, names, read_as};

fn read(content: impl AsRef<[u8]>) -> Result<Vec<[&'static str; 2]>, String> {
    read_as(content, |path| read_pairs(path, &names()))
}

#[test]
fn every_usual_form_gives_the_clean_result() {
    let clean = "a.jpg b.jpg\nday 1/c, d.JPG e.jpg\n#é.png a.jpg\n";
    let expected = [["a.jpg", "b.jpg"], ["day 1/c, d.JPG", "e.jpg"], ["#é.png", "a.jpg"]];
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16).unwrap(), expected);
    for text in [
        clean.into(),
        clean.to_uppercase(),
        clean.replace('é', "e\u{301}"),
        clean.replace('\n', ", 0.93, checked\n"),
        "photos/a.jpg /mnt/photos/b.jpg # near\n// far\nday 1/c, d.JPG e.jpg\n#é.png a.jpg".into(),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}# a.jpg e.jpg\n\n{clean}\n  \n# the end"),
        "first;second\n;\na.jpg;b.jpg;\nday 1/c, d.JPG;e.jpg;\n#é.png;a.jpg".into(),
        " ./a.jpg \t b.jpg\n\"day 1\\c, d.JPG\", \"e.jpg\"\n#é.png,a.jpg".into(),
    ] {
        assert_eq!(read(&text).unwrap(), expected, "{text:?}");
    }
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    for (text, expected) in [
        ("a.jpg b.jpg\r\n\r\na.jpg f.jpg", "line 3: `a.jpg f.jpg` is not the names of two photos"),
        ("H.BMP a.jpg", "line 1: `H.BMP` fits several photos"),
        ("a.jpg b.jpg\ne.jpg", "line 2: `e.jpg` is not"),
        ("a.jpg b.jpg a.jpg", "line 1: `a.jpg b.jpg a.jpg` has several readings"),
        ("a.jgp b.jgp\na.jpg b.jpg", "line 1: `a.jgp b.jgp` is not"),
        ("0 1\n0 2", "it lists no pair of photo names"),
        (&" ".repeat(9000), "line 1: it is longer than 8192 bytes"),
    ] {
        assert_refused(read(text), expected);
    }
}
