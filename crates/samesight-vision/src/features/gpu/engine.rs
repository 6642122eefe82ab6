//! How an algorithm uses a GPU: on the whole image at once if that fits, and otherwise part by part.

use samesight_base::Result;

use super::source::Source;
use super::workspace::{GpuFeatures, Workspace};
use crate::error::is_out_of_memory;
use crate::features::task::{Found, Task};
use crate::image::ImageView;

/// If the device has less memory than this for pixels, running out of it is an error.
const MIN_PIXEL_BYTES: usize = 256 << 10;

/// An algorithm on a GPU. Images are not empty.
pub trait GpuEngine: Send {
    fn workspace(&mut self) -> &mut Workspace;

    /// Frees the scratch memory that is not in the workspace.
    fn release(&mut self);

    /// Leaves the results in the workspace and returns their number, unless the image is too large for that.
    fn run_whole(&mut self, source: Source, task: Task) -> Result<Option<usize>>;

    /// Works in tiles or bands, and puts their results together in host memory.
    fn run_in_parts(&mut self, image: ImageView, task: Task) -> Result<Found>;

    fn run(&mut self, image: ImageView, task: Task) -> Result<Found> {
        loop {
            let mut attempt = || {
                self.workspace().upload_mask(task.mask())?;
                match self.run_whole(Source::Host(image), task)? {
                    Some(count) => self.workspace().download(count, task),
                    None => self.run_in_parts(image, task),
                }
            };
            match attempt() {
                // Other programs may hold the memory that the device seemed to have.
                Err(error)
                    if is_out_of_memory(&error) && self.workspace().max_pixel_bytes > MIN_PIXEL_BYTES =>
                {
                    self.release();
                    self.workspace().shrink();
                }
                outcome => return outcome,
            }
        }
    }

    /// The features of an image on the device, unless it must be cut into parts.
    fn run_resident(
        &mut self,
        source: Source,
        mask: Option<ImageView>,
        recycled: Option<GpuFeatures>,
    ) -> Result<Option<GpuFeatures>> {
        let workspace = self.workspace();
        if let Some(GpuFeatures { features, rows, .. }) = recycled {
            workspace.features = Some(features);
            workspace.rows = Some(rows);
        }
        let task = Task::Find { mask, describe: true };
        match workspace.upload_mask(mask).and_then(|()| self.run_whole(source, task)) {
            Err(error) if is_out_of_memory(&error) => Ok(None),
            count => Ok(count?.and_then(|len| self.workspace().take_results(len))),
        }
    }
}
