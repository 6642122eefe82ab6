use std::path::Path;

use samesight::Device;
use samesight::features::{AnyKind, Features};
use samesight::geometry::TwoViewGeometry;
use samesight::image::Image;
use samesight::matching::Matcher;

use crate::guided::add_guided_matches;
use crate::view::{View, feature_hash};
use crate::{JobOptions, Result, VerifiedPair};

/// Two photos and what they have in common.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PhotoPair {
    /// The photos, in grey.
    pub images: [Image; 2],
    /// The sizes to which they were reduced for extraction, if they were.
    pub reduced: [Option<(usize, usize)>; 2],
    /// Their features.
    pub features: [Features<AnyKind>; 2],
    /// Their matches and geometry, from the first to the second.
    pub relation: VerifiedPair,
}

/// Matches two photos as [`match_folder`](crate::match_folder) would, each with a camera of its own.
pub fn match_pair(paths: [&Path; 2], options: &JobOptions, device: &Device) -> Result<PhotoPair> {
    options.check()?;
    let mut extractor = options.extractor(device)?;
    let mut load = |path| -> Result<_> {
        let photo = options.reader().grey(path)?;
        let width = photo.image.width();
        let height = photo.image.height();
        let camera = options.cameras.camera([width, height], photo.exif.focal_in_pixels(width, height))?;
        let features = extractor.extract(photo.image.view(), None)?;
        let view = View::new(camera, feature_hash(&features), features.keypoints());
        Ok((photo.image, features, view))
    };
    let first = load(paths[0])?;
    let second = load(paths[1])?;

    let swapped = !first.2.leads(&second.2);
    let ((_, query, leader), (_, train, other)) = if swapped { (&second, &first) } else { (&first, &second) };
    let mut matcher = Matcher::new(device, options.matching.clone())?;
    let sets = [query, train].map(Features::descriptors);
    let mut relation = leader.relate(other, &matcher.find(sets[0], sets[1])?, &options.verification);
    if options.guided {
        add_guided_matches(
            &mut relation,
            [leader, other],
            sets,
            &mut matcher,
            options.verification.max_error,
        )?;
    }
    if swapped {
        relation.matches.iter_mut().for_each(|indices| indices.reverse());
        relation.geometry = relation.geometry.map(TwoViewGeometry::reversed);
    }
    let images = [first.0, second.0];
    let reduced = images.each_ref().map(|image| extractor.reduced_size(image.width(), image.height()));
    Ok(PhotoPair { images, reduced, features: [first.1, second.1], relation })
}
