//! A short rendered video for the tests of `track`, and how far a path is from the true one.

use samesight::geometry::fit_similarity;
use samesight::geometry::linear::distance;

use super::*;

pub const FRAMES: usize = 24;
/// Of the clip's pinhole.
pub const INTRINSICS: &str = "150,150,99.5,74.5";

pub static CLIP_PATH: LazyLock<Vec<Viewpoint>> =
    LazyLock::new(|| Scene::stroll(4 * FRAMES, WIDTH, HEIGHT).into_iter().step_by(4).collect());
pub static CLIP: LazyLock<Vec<Image<[u8; 3]>>> = LazyLock::new(|| CLIP_PATH.iter().map(picture).collect());

/// The clip through a lens that sees no more than its pinhole does.
pub fn clip_through(lens: &Camera) -> Vec<Image<[u8; 3]>> {
    let map = Image::from_fn(WIDTH, HEIGHT, |x, y| {
        pinhole().project(lens.unproject([x as f64, y as f64]).unwrap()).map(|at| at as f32)
    });
    let mut warper = Warper::new(&Device::open(DeviceChoice::Cpu).unwrap());
    let distorted = |frame: &Image<[u8; 3]>| {
        let mut distorted = frame.clone();
        warper.remap(frame, &map, &WarpOptions::default(), &mut distorted).unwrap();
        distorted
    };
    CLIP.iter().map(distorted).collect()
}

pub fn black_frame() -> Image<[u8; 3]> {
    Image::zeroed(WIDTH, HEIGHT).unwrap()
}

/// The root mean square distance of the cameras after the best similarity, in the truth's units.
pub fn path_error(found: &[Pose], truth: &[Pose]) -> f64 {
    assert_eq!(found.len(), truth.len());
    let [found, truth] = [found, truth].map(|poses| poses.iter().map(Pose::centre).collect::<Vec<_>>());
    let fit = fit_similarity(&found, &truth).unwrap();
    let squares = found.iter().zip(&truth).map(|(&found, &truth)| distance(fit.apply(found), truth).powi(2));
    (squares.sum::<f64>() / found.len() as f64).sqrt()
}

impl TestDir {
    /// Each under the name that follows from its index.
    pub fn add_frames<P: Pixel>(&self, frames: &[Image<P>], name: impl Fn(usize) -> String) {
        for (index, frame) in frames.iter().enumerate() {
            let path = self.path(&name(index));
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            write_png(path, frame.view()).unwrap();
        }
    }

    /// With the clip in `video`, as `0.png` and up.
    pub fn with_clip() -> Self {
        let dir = Self::with_photos(0);
        dir.add_frames(&CLIP, |index| format!("video/{index}.png"));
        dir
    }

    /// As its trajectory spells them.
    pub fn times_in(&self, output: &str) -> Vec<String> {
        let trajectory = self.text(&format!("{output}/trajectory.txt"));
        trajectory.lines().skip(1).map(|line| line.split(' ').next().unwrap().into()).collect()
    }

    /// The trajectory of `output` has these frames of the clip, within 1.5 cm on a path of over a metre.
    #[track_caller]
    pub fn assert_follows_clip(&self, output: &str, frames: impl IntoIterator<Item = usize>) {
        let trajectory = read_trajectory(self.path(&format!("{output}/trajectory.txt"))).unwrap();
        let found: Vec<_> = trajectory.iter().map(|stamped| stamped.world_from_camera.inverse()).collect();
        let truth: Vec<_> = frames.into_iter().map(|frame| pose(&CLIP_PATH[frame])).collect();
        let error = path_error(&found, &truth);
        assert!(error < 0.015, "{output}: {error}");
    }
}
