//! The numbers of a database's images and pairs.

use crate::error::Outcome;

/// A pair's id has its two image ids as digits in this base.
const PAIR_BASE: i64 = i32::MAX as i64;

/// An image's number in a database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ImageId(pub u32);

/// It is the same in either order. The pair's rows lead from the smaller id to the larger.
pub(super) fn pair_id(images: [ImageId; 2]) -> i64 {
    let [first, second] = images.map(|image| i64::from(image.0));
    PAIR_BASE * first.min(second) + first.max(second)
}

pub(super) fn images_of(pair_id: i64) -> Outcome<[ImageId; 2]> {
    Ok([(pair_id / PAIR_BASE).try_into()?, (pair_id % PAIR_BASE).try_into()?].map(ImageId))
}
