//! The whole loop on a video. Poses come from `sfm::video`, which follows features. Around that:
//!
//! | Module | Does |
//! |---|---|
//! | `pipeline`, `result` | Take each frame, and end the video |
//! | `images` | Reduces frames, and keeps and undistorts the keyframes' |
//! | `aligner` | Carries blurred and plain frames by dense alignment |
//! | `keyframe` | Chooses the keyframes that get a depth map, and makes it |
//! | `checkpoint` | Saves the state, and goes on from it |

mod aligner;
mod checkpoint;
mod images;
mod keyframe;
mod options;
mod pipeline;
mod result;

pub use keyframe::Keyframe;
pub use options::DtamOptions;
pub use pipeline::Dtam;
pub use result::{DtamResult, FinishProgress};
