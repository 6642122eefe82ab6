//! SiftGPU's flags and feature files.
//!
//! ```
//! use samesight_io::siftgpu::Flags;
//!
//! let flags: Flags = "-m -fo -1 -s -v 0 -pack -cuda -maxd 3840".parse()?;
//! assert_eq!(flags.options_for(1920, 1080).first_octave, -1);
//! assert_eq!(flags.options_for(3072, 2048).first_octave, 0);
//! # Ok::<(), samesight_base::Error>(())
//! ```

mod files;
mod flags;

pub use files::{FileLayout, is_feature_file, read_image_list, write_features};
pub use flags::Flags;
