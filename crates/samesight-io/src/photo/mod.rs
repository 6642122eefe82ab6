//! Photos and masks in JPEG, PNG, TIFF, WebP, BMP and PNM files. The content tells the format.

mod authorship;
mod drawing;
mod file;
mod format;
mod jpeg;
mod kind;
mod raster;
mod reader;
mod reduction;
mod thumbnail;
mod tiff;
mod truncation;
mod write;

pub use crate::pixel_limit::MAX_PIXELS;
pub use crate::unsupported::Unsupported;
pub use authorship::is_our_image;
pub use drawing::{is_drawing, write_drawing};
pub use file::content_hash;
pub(crate) use kind::has_extension;
pub use kind::{FileKind, grey_bits, is_photo_name};
pub use reader::{Photo, Reader, read_grey, read_image, read_size};
pub use thumbnail::{Picture, Thumbnail};
pub use write::{check_writable, write_image, write_jpeg, write_png};

/// Raised whenever any file decodes to other pixels than before.
pub const DECODING_REVISION: u32 = 1;
