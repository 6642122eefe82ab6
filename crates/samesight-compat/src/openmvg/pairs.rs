//! `PairGenerator`.

use std::path::Path;

use samesight_io::openmvg::{SfmData, write_pairs};
use samesight_jobs::Result;

/// Each view with the `count` after it.
pub(super) fn contiguous(scene: &SfmData, count: usize) -> impl Iterator<Item = [u32; 2]> {
    scene.views.iter().enumerate().flat_map(move |(index, first)| {
        scene.views[index + 1..].iter().take(count).map(|later| [first.id, later.id])
    })
}

/// Lists each view with the `count` after it, and tells how many pairs those are.
pub fn generate_pairs(scene: &SfmData, count: usize, output: &Path) -> Result<usize> {
    write_pairs(output, contiguous(scene, count))?;
    Ok(contiguous(scene, count).count())
}
