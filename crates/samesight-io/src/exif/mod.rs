//! What a photo says about the camera that took it.

mod metadata;
mod orientation;
mod tags;

use std::io::{self, Cursor};

use exif::{Field, In, Tag, Value};

pub use metadata::Exif;
pub use orientation::Orientation;

/// The EXIF block of a rendered photo. Make and model let photos with one focal length share a camera.
pub(crate) fn virtual_camera(focal_35mm: u16) -> io::Result<Vec<u8>> {
    let fields = [
        (Tag::Make, Value::Ascii(vec!["samesight".into()])),
        (Tag::Model, Value::Ascii(vec!["virtual camera".into()])),
        (Tag::FocalLengthIn35mmFilm, Value::Short(vec![focal_35mm])),
    ]
    .map(|(tag, value)| Field { tag, ifd_num: In::PRIMARY, value });
    let mut writer = exif::experimental::Writer::new();
    for field in &fields {
        writer.push_field(field);
    }
    let mut block = Cursor::new(Vec::new());
    writer.write(&mut block, true).map_err(io::Error::other)?;
    Ok(block.into_inner())
}
