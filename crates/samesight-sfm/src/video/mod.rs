//! Follows one camera through a video by its features, and keeps a sparse map of keyframes and points.
//!
//! All work is done within the push of the frame that calls for it, so no result depends on the clock.
//!
//! | Module | Does |
//! |---|---|
//! | `tracker` | Takes each frame through the steps below, and decides which become keyframes |
//! | `features`, `motion` | Extract and match features, and measure how far they have moved |
//! | `overlay` | Leaves out matches on what travels with the camera |
//! | `map` | Holds the keyframes, the points and the verified pairs |
//! | `locate`, `search`, `pose_fit` | Find a frame's pose among the points |
//! | `insertion` | Matches a new keyframe with earlier ones, and makes and extends tracks |
//! | `start` | Lets the mapper start a map from keyframes that have no pose |
//! | `view_graph` | Hands keyframes to the mapper |
//! | `window` | Adjusts the keyframes round a new one |
//! | `loops`, `pose_graph` | Recognise an earlier place, and close the loop or merge two maps |
//! | `record` | Keeps a few matches of each frame |
//! | `finish` | Lets the mapper adjust and audit all keyframes, and then locates every frame again |
//! | `journal`, `checkpoint` | Save what has changed |

mod checkpoint;
mod features;
mod finish;
mod insertion;
mod journal;
mod locate;
mod loops;
mod map;
mod motion;
mod outcome;
mod overlay;
mod pose_fit;
mod pose_graph;
mod record;
mod search;
mod start;
mod tracker;
mod view_graph;
mod window;

pub use checkpoint::Checkpoint;
pub use features::FrameImage;
pub use finish::Finished;
pub use map::{Placement, SparseMap};
pub use motion::Motion;
pub use outcome::{Fit, Located, TrackWarning, Unlocated};
pub use tracker::{AlignFrame, SparseTracker};
