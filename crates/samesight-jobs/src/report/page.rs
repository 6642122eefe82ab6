//! The pages' fixed text, and the way in which data gets into it.

use std::io::Write;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use samesight_io::{Result, atomic};
use serde_json::Value;

use crate::error::Error;
use crate::store::{sealed, without_seal};

const DATA_START: &str = r#"<script id="data" type="application/json">"#;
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
        data = as_script(data),
        scripts = scripts.concat(),
    );
    atomic::write(path, |file| file.write_all(sealed(&page).as_bytes()))
}

/// Only a `<` can end a script element early.
fn as_script(data: &Value) -> String {
    data.to_string().replace('<', "\\u003c")
}

/// A page before its data, the data, and the rest.
pub(super) fn split_at_data(page: &str) -> Option<[&str; 3]> {
    let (before, rest) = page.split_at(page.find(DATA_START)? + DATA_START.len());
    let (data, after) = rest.split_at(rest.find("</script>")?);
    Some([before, data, after])
}

/// Copies our `page` to `path` with these `products` of the steps after mapping, which need no photo to be read again.
///
/// It tells whether they differ from those that the page has, and else writes nothing.
pub(crate) fn write_with_products(page: &Path, path: &Path, products: Value) -> crate::Result<bool> {
    let text = std::fs::read_to_string(page).map_err(|cause| Error::unread(page, cause))?;
    let Some([before, data, after]) = split_at_data(without_seal(&text)) else { return Ok(false) };
    let Ok(mut data @ Value::Object(_)) = serde_json::from_str(data) else { return Ok(false) };
    if data["products"] == products {
        return Ok(false);
    }
    data["products"] = products;
    let page = [before, &as_script(&data), after].concat();
    atomic::write(path, |file| file.write_all(sealed(&page).as_bytes()))?;
    Ok(true)
}
