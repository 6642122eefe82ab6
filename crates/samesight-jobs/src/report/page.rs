//! The page's fixed text, and the way in which data gets into it.

use std::io::Write;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use samesight_io::{Result, atomic};
use serde_json::Value;

use crate::store::sealed;

/// An array as the page's `unpack` takes it.
pub(super) fn packed<T: bytemuck::Pod>(values: &[T]) -> String {
    BASE64_STANDARD.encode(bytemuck::cast_slice(values))
}

pub(super) fn write_page(path: &Path, data: &Value) -> Result<()> {
    // Only a `<` can end a script element early.
    let data = data.to_string().replace('<', "\\u003c");
    let scripts = [
        include_str!("data.js"),
        include_str!("matrix.js"),
        include_str!("pair.js"),
        include_str!("viewer.js"),
        include_str!("survey.js"),
        include_str!("model.js"),
        include_str!("page.js"),
    ]
    .concat();
    let page =
        format!(include_str!("page.html"), style = include_str!("page.css"), data = data, scripts = scripts);
    atomic::write(path, |file| file.write_all(sealed(&page).as_bytes()))
}
