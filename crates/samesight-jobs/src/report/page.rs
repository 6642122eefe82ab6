//! The pages' fixed text, and the way in which data gets into it.

use std::io::Write;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use samesight_io::{Result, atomic};
use serde_json::Value;

use crate::store::sealed;

const COMMON_SCRIPT: &str = include_str!("common.js");
const VIEWER_SCRIPT: &str = include_str!("viewer.js");

/// An array as the page's `unpack` takes it.
pub(super) fn packed<T: bytemuck::Pod>(values: &[T]) -> String {
    BASE64_STANDARD.encode(bytemuck::cast_slice(values))
}

/// The page of a database and its models.
pub(super) fn write_page(path: &Path, data: &Value) -> Result<()> {
    let scripts = [
        COMMON_SCRIPT,
        include_str!("data.js"),
        include_str!("matrix.js"),
        include_str!("pair.js"),
        VIEWER_SCRIPT,
        include_str!("survey.js"),
        include_str!("model.js"),
        include_str!("page.js"),
    ];
    write_document(path, include_str!("photos.html"), &scripts, data)
}

/// The page of a tracked video.
pub(super) fn write_video_page(path: &Path, data: &Value) -> Result<()> {
    let scripts = [COMMON_SCRIPT, VIEWER_SCRIPT, include_str!("timeline.js"), include_str!("track.js")];
    write_document(path, include_str!("track.html"), &scripts, data)
}

fn write_document(path: &Path, sections: &str, scripts: &[&str], data: &Value) -> Result<()> {
    let page = format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        sections = sections,
        // Only a `<` can end a script element early.
        data = data.to_string().replace('<', "\\u003c"),
        scripts = scripts.concat(),
    );
    atomic::write(path, |file| file.write_all(sealed(&page).as_bytes()))
}
