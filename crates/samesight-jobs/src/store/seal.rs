//! A report's last line has the hash of the rest. So a page tells by itself whether it is ours and unchanged.

use std::path::Path;

use xxhash_rust::xxh3::xxh3_64;

const SEAL: &str = "<!-- samesight report 1 ";
/// The first release sealed no page. This is the hash of all of its pages but their data.
const FIRST_TEMPLATE: u64 = 0x8e5b_5f24_c4a6_832c;

/// `page` with its last line.
pub(crate) fn sealed(page: &str) -> String {
    format!("{page}{SEAL}{:016x} -->\n", xxh3_64(page.as_bytes()))
}

/// What [`sealed`] was given.
pub(crate) fn without_seal(page: &str) -> &str {
    page.rsplit_once(SEAL).map_or(page, |(page, _)| page)
}

pub(super) fn is_sealed_page(path: &Path) -> bool {
    let Ok(text) = std::fs::read_to_string(path) else { return false };
    match text.rsplit_once(SEAL) {
        Some((page, _)) => sealed(page) == text,
        None => template_hash(&text) == Some(FIRST_TEMPLATE),
    }
}

fn template_hash(page: &str) -> Option<u64> {
    let (before, rest) = page.split_once(r#"<script id="data" type="application/json">"#)?;
    let (_data, after) = rest.split_once("</script>")?;
    Some(xxh3_64([before, after].concat().as_bytes()))
}
