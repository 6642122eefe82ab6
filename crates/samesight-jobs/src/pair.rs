//! Two photos, matched as in a folder.

use std::path::Path;
use std::sync::Arc;

use samesight::Device;
use samesight::features::{AnyKind, Features};
use samesight::geometry::TwoViewGeometry;
use samesight::image::Image;
use samesight::matching::Matcher;
use samesight_io::photo::Photo;

use crate::dataset::Masks;
use crate::matching::guided::add_guided_matches;
use crate::matching::view::{Putative, View, feature_hash};
use crate::matching::{Check, VerifiedPair};
use crate::{Error, JobOptions, Result};

/// Two photos and what they have in common.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PhotoPair {
    /// The photos, in grey. They are black where a mask is.
    pub images: [Image; 2],
    /// The sizes to which they were reduced for extraction, if they were.
    pub reduced: [Option<(usize, usize)>; 2],
    /// Their features.
    pub features: [Features<AnyKind>; 2],
    /// Their matches and geometry, from the first to the second.
    pub verified: VerifiedPair,
}

struct Side {
    image: Image,
    features: Features<AnyKind>,
    view: View,
}

/// Matches two photos as [`match_folder`](crate::match_folder) would, each with a camera of its own.
///
/// In a folder of [`masks`](JobOptions::masks), each photo must have one under its bare name.
pub fn match_pair(paths: [&Path; 2], options: &JobOptions, device: &Device) -> Result<PhotoPair> {
    options.check()?;
    let mut extractor = options.extractor(device)?;
    let mut load = |path| -> Result<_> {
        let Photo { mut image, exif, .. } = options.reader().grey(path)?;
        let focal = exif.focal_in_pixels(image.width(), image.height());
        let camera = options.cameras.camera([image.width(), image.height()], focal)?;
        let mask = read_mask(path, &image, options)?;
        let features = extractor.extract(image.view(), mask.as_deref().map(Image::view))?;
        if let Some(mask) = mask {
            image.pixels_mut().iter_mut().zip(mask.pixels()).for_each(|(pixel, kept)| *pixel &= kept);
        }
        Ok(Side { view: View::new(camera, feature_hash(&features), &features), image, features })
    };
    let first = load(paths[0])?;
    let second = load(paths[1])?;

    let is_swapped = !first.view.leads(&second.view);
    let sides = if is_swapped { [&second, &first] } else { [&first, &second] };
    let views = sides.map(|side| &side.view);
    let sets = sides.map(|side| side.features.descriptors());
    let mut matcher = Matcher::new(device, options.matching.clone())?;
    let found = Putative::Found(matcher.find(sets[0], sets[1])?);
    let mut verified = views[0].verify(views[1], found, Check::Classify, &options.verification);
    if options.guided {
        add_guided_matches(&mut verified, views, sets, &mut matcher, options.verification.max_error)?;
    }
    if is_swapped {
        for ends in &mut verified.matches {
            ends.reverse();
        }
        verified.geometry = verified.geometry.map(TwoViewGeometry::reversed);
    }
    let images = [first.image, second.image];
    let reduced = images.each_ref().map(|image| extractor.reduced_size(image.width(), image.height()));
    Ok(PhotoPair { images, reduced, features: [first.features, second.features], verified })
}

/// What the masks of the options leave of the photo at `path`.
fn read_mask(path: &Path, photo: &Image, options: &JobOptions) -> Result<Option<Arc<Image>>> {
    let folder = Path::new(".").join(path.with_file_name(""));
    let masks = Masks::new(&folder, options)?;
    let files = masks.files_of(&path.file_name().unwrap_or_default().to_string_lossy());
    if files.is_missing {
        return Err(Error::unsuitable(path, "the folder of masks has none for it"));
    }
    let (mask, _hashes) = masks.read(&files, [photo.width(), photo.height()])?;
    Ok(mask)
}
