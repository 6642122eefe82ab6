//! The one reader of photos, frames and RGB-D views.

pub(crate) mod images;
pub(crate) mod options;
pub(crate) mod source;
