//! The stage that writes some frames of a video file as photos. It reads the video again, since only its end tells which.

use std::sync::atomic::AtomicBool;

use samesight_io::photo::write_jpeg;

use super::names::picture_name;
use crate::dataset::Decoder;
use crate::error::Result;
use crate::runtime::{Phase, Pipeline, Stage, threads};
use crate::store::OutputFolder;

pub(super) struct Pictures<'a> {
    pub decoder: Decoder<'a>,
    pub output: &'a OutputFolder,
    pub stop: &'a AtomicBool,
}

impl Stage for Pictures<'_> {
    /// A frame's index. They ascend.
    type Item = usize;
    type Output = ();
    const PHASE: Phase = Phase::Saving;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        indices: impl Iterator<Item = usize> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<()>>> {
        let source = self.decoder.source;
        let mut reader = source.reader()?;
        let frames = indices.map(move |index| (index, reader.advance_to(index, source, self.stop)));
        Ok(pipeline.on_cores(threads(), threads(), frames, move |(index, frame)| {
            let path = self.output.staged(&picture_name(&source.name(index)))?;
            Ok(write_jpeg(path, self.decoder.colour(frame?)?.view(), None)?)
        }))
    }
}
