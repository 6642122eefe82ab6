//! Images in host memory and on a device. Pixel centres are at integers, x runs right and y down.

mod any;
pub(crate) mod cuda;
mod pixel;
mod plane;
mod rect;
mod resident;
mod shrink;
mod typed;

pub use any::AnyImage;
pub use pixel::{AnyPixel, Depth, Pixel, PixelFormat, Sample};
#[doc(hidden)]
pub use plane::pitch_of;
pub(crate) use plane::{MAX_SIDE, Plane, PlaneMut, Shape};
pub(crate) use rect::Rect;
pub(crate) use resident::Pixels;
pub use resident::ResidentImage;
pub(crate) use shrink::{shrink, shrink_mask};
pub(crate) use typed::check_layout;
pub use typed::{Image, ImageView, ImageViewMut};
