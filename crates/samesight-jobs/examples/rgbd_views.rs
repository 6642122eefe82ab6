//! Renders RGB-D views to try `samesight register` on: `rgbd_views FOLDER [FRAMES]`.
//!
//! Without a number of frames, they are a pan-tilt head's sweep.

use samesight_jobs::demo::{render_sweep, render_walk};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [folder] => Ok(render_sweep(folder.as_ref(), 640, 480)?),
        [folder, frames] => Ok(render_walk(folder.as_ref(), frames.parse()?, 640, 480)?),
        _ => Err("usage: rgbd_views FOLDER [FRAMES]".into()),
    }
}
