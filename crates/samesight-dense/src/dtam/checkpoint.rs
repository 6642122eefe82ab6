//! Saves the loop's state, and goes on from it.
//!
//! A checkpoint is a checksum, and then what the tracker has changed, in postcard's format. The checksum also covers the
//! version, the camera and the checkpoint before, so none is taken out of its run. Images and depth maps are left out, since
//! every device makes the same ones again from the frames.

use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::Camera;
use samesight_sfm::video::Checkpoint;
use samesight_vision::image::Image;
use xxhash_rust::xxh3::Xxh3;

use super::options::DtamOptions;
use super::pipeline::Dtam;
use crate::REVISION;

/// Raised whenever the layout changes.
const FORMAT_VERSION: u32 = 2;

fn damaged() -> Error {
    Error::InvalidInput("the checkpoints are damaged or out of order, or of another release or camera".into())
}

impl Dtam {
    /// What is new since the last checkpoint, for [`resume`](Self::resume). It holds features, poses and points, but no images.
    ///
    /// Take one after any frame, but not after a [`push`](Self::push) that failed.
    pub fn checkpoint(&mut self) -> Vec<u8> {
        let body =
            postcard::to_stdvec(&self.tracker.checkpoint()).expect("lists of numbers can always be written");
        self.checksum = self.next_checksum(self.checksum, &body);
        [&self.checksum.to_le_bytes()[..], &body].concat()
    }

    fn next_checksum(&self, last: u64, body: &[u8]) -> u64 {
        let mut hasher = Xxh3::with_seed(last);
        hasher.update(
            format!("{FORMAT_VERSION} {REVISION} {:?} {:?}", self.camera, self.images.size()).as_bytes(),
        );
        hasher.update(body);
        hasher.digest()
    }

    /// Goes on from all the `checkpoints` of a run, in their order. On any device, the poses and the result are those of an
    /// unbroken run with the same camera and options. `load` gives a frame again by its number: it is asked once for each
    /// keyframe and for one later frame, in their order. The live depth maps are made again, one in each push.
    pub fn resume<E: From<Error>>(
        device: &Device,
        camera: &Camera,
        options: DtamOptions,
        checkpoints: impl IntoIterator<Item = impl AsRef<[u8]>>,
        mut load: impl FnMut(usize) -> Result<Image<[u8; 3]>, E>,
    ) -> Result<Self, E> {
        let mut dtam = Self::new(device, camera, options)?;
        for checkpoint in checkpoints {
            let (checksum, body) = checkpoint.as_ref().split_first_chunk().ok_or_else(damaged)?;
            dtam.checksum = dtam.next_checksum(dtam.checksum, body);
            if dtam.checksum != u64::from_le_bytes(*checksum) {
                return Err(damaged().into());
            }
            dtam.tracker.restore(postcard::from_bytes::<Checkpoint>(body).map_err(|_| damaged())?)?;
        }
        let map = dtam.tracker.map();
        let keyframes = (0..map.keyframe_count()).map(|keyframe| map.frame_of(keyframe));
        for frame in Vec::from_iter(keyframes.chain(dtam.tracker.candidate_frame())) {
            let image = dtam.images.working_image(load(frame)?.view(), camera)?;
            dtam.keep(frame, image)?;
        }
        Ok(dtam)
    }
}
