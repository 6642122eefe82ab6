//! Lists of photos as people type and save them.

use samesight_io::image_list::read_names;

use crate::{assert_refused, names, read_as};

fn read(text: &str) -> Result<Vec<&'static str>, String> {
    read_as(text, |path| read_names(path, &names()))
}

#[test]
fn every_usual_form_gives_the_clean_result() {
    for text in [
        "a.jpg\nday 1/c, d.JPG\n#é.png\nday2/f.tif\n",
        "\u{feff}Best photos\r\nname;\r\n\r\nA.JPG;\r\n\"day 1\\c, d.JPG\";\r\n#É.png;\r\nDAY2/F.TIF;\r\n;",
        "./a.jpg # sharp\n# b.jpg\nphotos/day 1/c, d.JPG\n/mnt/photos/#é.png\nD:\\Photos\\day2\\f.tif",
        "a\nc, d.JPG\n#é\nf",
    ] {
        assert_eq!(read(text).unwrap(), ["a.jpg", "day 1/c, d.JPG", "#é.png", "day2/f.tif"], "{text:?}");
    }
    assert_eq!(read("h.bmp\nH.bmp").unwrap(), ["h.bmp", "H.bmp"]);
}

#[test]
fn a_fault_is_named_with_its_file_and_line() {
    for (text, expected) in [
        ("a.jpg\n\nz.jpg", "line 3: `z.jpg` is not the name of one photo"),
        ("z.jpg\na.jpg", "line 1: `z.jpg` is not"),
        ("a.jgp\nb.jpg", "line 1: `a.jgp` is not"),
        ("IMG_001\na", "line 1: `IMG_001` is not"),
        ("elsewhere/a.jpg", "line 1: `elsewhere/a.jpg` is not"),
        ("g.png", "line 1: `g.png` fits several photos"),
        ("H.BMP", "line 1: `H.BMP` fits several photos"),
        ("# none", "it lists no photo"),
    ] {
        assert_refused(read(text), expected);
    }
}
