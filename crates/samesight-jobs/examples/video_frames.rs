//! Renders a video to try `samesight depth` and `samesight track` on: `video_frames FOLDER FRAMES`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [folder, frames] => {
            Ok(samesight_jobs::demo::render_video(folder.as_ref(), frames.parse()?, 640, 480)?)
        }
        _ => Err("usage: video_frames FOLDER FRAMES".into()),
    }
}
