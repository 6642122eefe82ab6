//! The images of a folder that are no photos: pictures that samesight drew, and depth.

use std::collections::HashMap;
use std::path::Path;

use samesight_io::photo::{grey_bits, is_drawing};

use super::listing::File;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NonPhoto {
    Drawing,
    Depth,
}

/// For each of a folder's images, what it is if it is no photo.
pub(super) fn find_non_photos(folder: &Path, images: &[&File]) -> Vec<Option<NonPhoto>> {
    let by_itself = |image: &&File| {
        if image.name.to_lowercase().ends_with(".depth.png") {
            return Some(NonPhoto::Depth);
        }
        if image.name.contains(".texture-") && samesight_io::mesh::is_ours(&image.path) {
            return Some(NonPhoto::Drawing);
        }
        let is_png = image.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        let may_be_drawn = is_png || image.path.extension().is_none();
        (may_be_drawn && (is_drawing(&image.path) || is_unmarked_drawing(&image.path)))
            .then_some(NonPhoto::Drawing)
    };
    let mut kinds: Vec<_> = images.iter().map(by_itself).collect();
    let others: Vec<_> =
        images.iter().zip(&kinds).filter(|(_, kind)| kind.is_none()).map(|(&image, _)| image).collect();

    // 16 bits and a name do not make depth. It takes the colour images of the same sequence too.
    let mut has_colour = HashMap::new();
    let is_sequence = |sequence: &str| {
        let is_colour = |image: &&File| image.name.starts_with(sequence) && !is_deep_grey(&image.path);
        folder.join(sequence).join("depth.txt").is_file() || others.iter().any(is_colour)
    };
    for (image, kind) in images.iter().zip(&mut kinds).filter(|(_, kind)| kind.is_none()) {
        if let Some(sequence) = above_depth(&image.name)
            && is_deep_grey(&image.path)
            && *has_colour.entry(sequence).or_insert_with(|| is_sequence(sequence))
        {
            *kind = Some(NonPhoto::Depth);
        }
    }
    kinds
}

/// One sentence for each kind among the images that are passed over.
pub(super) fn describe_non_photos(folder: &Path, passed_over: &[(&str, NonPhoto)]) -> Vec<String> {
    let describe = |(kind, what): (NonPhoto, &str)| {
        let mut names = passed_over.iter().filter(|(_, own)| *own == kind).map(|(name, _)| name);
        let first = folder.join(names.next()?);
        Some(format!("passing over {} {what}, such as {}", 1 + names.count(), first.display()))
    };
    let kinds = [(NonPhoto::Drawing, "picture(s) that samesight drew"), (NonPhoto::Depth, "depth image(s)")];
    kinds.into_iter().filter_map(describe).collect()
}

fn is_deep_grey(path: &Path) -> bool {
    grey_bits(path).is_some_and(|bits| bits > 8)
}

/// What comes before the part of a name that speaks of depth, as `seq/` does in `seq/depth/1.png` and `seq/1_depth.png`.
fn above_depth(name: &str) -> Option<&str> {
    let folder_end = |path: &str| path.rfind('/').map_or(0, |slash| slash + 1);
    let lower = name.to_ascii_lowercase();
    let word = lower[..folder_end(name)].rfind("depth").or_else(|| lower.rfind("depth"))?;
    Some(&name[..folder_end(&name[..word])])
}

/// The first release did not mark its pictures, so they are known by the files around them.
fn is_unmarked_drawing(path: &Path) -> bool {
    if path.ends_with("above.png") {
        return ["cloud.ply", "trajectory.txt"].iter().all(|name| path.with_file_name(name).is_file());
    }
    let folders = path.ancestors().skip(1);
    let mut of_maps = folders.filter(|folder| folder.ends_with("confidence") || folder.ends_with("preview"));
    of_maps
        .any(|folder| path.strip_prefix(folder).is_ok_and(|name| is_of_map(&folder.with_file_name(""), name)))
}

/// Whether the pictures that are called `name` in `output` are those of a depth map.
fn is_of_map(output: &Path, name: &Path) -> bool {
    let depth = output.join("depth").join(name);
    let preview = output.join("preview").join(name);
    // The map may have COLMAP's format, or have been moved.
    let has_both_pictures = || {
        grey_bits(output.join("confidence").join(name)) == Some(8)
            && preview.is_file()
            && grey_bits(&preview).is_none()
    };
    ["pfm", "depth.png"].iter().any(|ending| depth.with_extension(ending).is_file()) || has_both_pictures()
}
