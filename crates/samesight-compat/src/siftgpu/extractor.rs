use std::collections::hash_map::{Entry, HashMap};

use samesight::Device;
use samesight::features::{Features, Sift, SiftKind};
use samesight::image::ImageView;
use samesight_io::siftgpu::Flags;

/// An extractor whose first octave follows the size of each image.
#[derive(Debug)]
pub struct SiftGpu {
    device: Device,
    flags: Flags,
    by_first_octave: HashMap<i32, Sift>,
}

impl SiftGpu {
    /// It works on `device`, whichever the flags name.
    pub fn new(device: &Device, flags: Flags) -> Self {
        Self { device: device.clone(), flags, by_first_octave: HashMap::new() }
    }

    /// As [`Sift::extract`].
    pub fn extract(
        &mut self,
        image: ImageView,
        mask: Option<ImageView>,
    ) -> samesight::Result<Features<SiftKind>> {
        let options = self.flags.options_for(image.width(), image.height());
        match self.by_first_octave.entry(options.first_octave) {
            Entry::Occupied(sift) => sift.into_mut(),
            Entry::Vacant(slot) => slot.insert(Sift::new(&self.device, options)?),
        }
        .extract(image, mask)
    }
}
