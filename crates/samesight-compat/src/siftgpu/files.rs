//! From images to SiftGPU's feature files.

use std::collections::HashMap;
use std::path::PathBuf;

use samesight::features::{Features, SiftKind};
use samesight_io::photo::{Photo, read_grey};
use samesight_io::siftgpu::{Flags, read_image_list, write_features};
use samesight_jobs::runtime::{Pipeline, Stage, threads};
use samesight_jobs::store::{OutputKind, refuse_inputs};
use samesight_jobs::{Error, Phase, Result, Runtime};

use super::extractor::SiftGpu;

/// One image's part of the work.
#[derive(Debug)]
pub struct FeatureFile {
    /// What is read.
    pub image: PathBuf,
    /// What is written.
    pub output: PathBuf,
}

/// The images that the flags name, each once. Only by `force` may an output be any file but a feature file.
pub fn feature_files(flags: &Flags, force: bool) -> Result<Vec<FeatureFile>> {
    let listed = flags.image_list.as_ref().map(read_image_list).transpose()?;
    let images: Vec<_> = flags.images.iter().chain(listed.iter().flatten()).collect();
    if images.is_empty() {
        return Err(Error::usage("name the images with -i or -il"));
    }
    if images.len() > 1 && flags.output.is_some() {
        return Err(Error::usage("-o is for one image; without it, each gets NAME.sift"));
    }
    let mut files = Vec::new();
    let mut sources = HashMap::new();
    for image in images {
        let output = flags.output.clone().unwrap_or_else(|| image.with_extension("sift"));
        match sources.insert(output.clone(), image) {
            Some(other) if other != image => {
                let cause = format_args!(
                    "{} and {} would both have their features in it",
                    other.display(),
                    image.display()
                );
                return Err(Error::unsuitable(&output, cause));
            }
            Some(_) => {}
            None => files.push(FeatureFile { image: image.clone(), output }),
        }
    }
    let images = files.iter().map(|file| &file.image);
    refuse_inputs(files.iter().map(|file| &file.output), images.chain(&flags.image_list))?;
    // A missing image is named later, with the others that give no features.
    for file in files.iter().filter(|file| file.image.exists()) {
        OutputKind::SiftGpu.check(&file.output, &[], force)?;
    }
    Ok(files)
}

/// Writes the files, and tells `on_file` how many features each has, or why its image gave none.
pub fn write_feature_files(
    files: &[FeatureFile],
    flags: &Flags,
    runtime: &Runtime,
    mut on_file: impl FnMut(&FeatureFile, Result<usize>),
) -> Result<()> {
    runtime.run(
        &Extraction { flags },
        || files.iter(),
        |file, count| {
            on_file(file, count);
            Ok(())
        },
    )
}

struct Extraction<'a> {
    flags: &'a Flags,
}

impl<'a> Stage for Extraction<'a> {
    type Item = &'a FeatureFile;
    /// One image's fault does not end the job.
    type Output = Result<usize>;
    const PHASE: Phase = Phase::Extracting;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        files: impl Iterator<Item = Self::Item> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        let photos = pipeline.on_cores(threads(), threads(), files, |file| (file, read_grey(&file.image)));
        let found = pipeline.on_devices(1, 1, photos, |_, device| {
            let mut sift = SiftGpu::new(device, self.flags.clone());
            Ok(move |(file, photo)| Ok((file, extract(&mut sift, file, photo)?)))
        })?;
        Ok(pipeline.on_cores(threads(), threads(), found, |found| {
            let (file, features) = found?;
            Ok(features.and_then(|features| {
                write_features(&file.output, &features, self.flags.layout)?;
                Ok(features.len())
            }))
        }))
    }
}

/// The outer error is the device's.
fn extract(
    sift: &mut SiftGpu,
    file: &FeatureFile,
    photo: samesight_io::Result<Photo>,
) -> Result<Result<Features<SiftKind>>> {
    match photo.map(|photo| sift.extract(photo.image.view(), None)) {
        Ok(Err(error @ samesight::Error::Device(_))) => Err(error.into()),
        Ok(features) => Ok(features.map_err(|cause| Error::unsuitable(&file.image, cause))),
        Err(unread) => Ok(Err(unread.into())),
    }
}
