//! SIFT as SiftGPU's flags ask for it.

use std::collections::hash_map::{Entry, HashMap};
use std::path::PathBuf;

use samesight::Device;
use samesight::features::{Features, Sift, SiftKind};
use samesight::image::ImageView;
use samesight_io::photo::read_grey;
use samesight_io::siftgpu::{Flags, write_features};

use crate::stage::stage;
use crate::{Error, Result};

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

    /// Writes the features of the first file of each pair to the second, and tells `done` how many, or why not.
    pub fn write_files(
        &mut self,
        files: &[[PathBuf; 2]],
        mut done: impl FnMut(&[PathBuf; 2], Result<usize>),
    ) {
        let threads = rayon::current_num_threads();
        let layout = self.flags.layout;
        std::thread::scope(|scope| {
            let photos =
                stage(scope, threads, threads, files.iter(), || |[image, _]: &[PathBuf; 2]| read_grey(image));
            let found = files.iter().zip(photos).map(|([image, output], photo)| {
                let features = self.extract(photo?.image.view(), None);
                Ok((output, features.map_err(|cause| Error::unsuitable(image, cause))?))
            });
            let write = move |found: Result<(&PathBuf, Features<SiftKind>)>| {
                let (output, features) = found?;
                Ok(write_features(output, &features, layout).map(|()| features.len())?)
            };
            files
                .iter()
                .zip(stage(scope, threads, threads, found, move || write))
                .for_each(|(pair, count)| done(pair, count));
        })
    }
}
