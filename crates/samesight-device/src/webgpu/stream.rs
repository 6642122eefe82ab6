use std::num::NonZeroU64;
use std::sync::{Arc, mpsc};

use wgpu::BufferUsages;

use super::{Context, PARAMETER_BYTES};
use crate::KernelCode;
use crate::error::Fault;
use crate::generated::webgpu::CLEARED_CHUNKS;
use crate::generated::{ADVANCE_TALLY, CLEAR_CHUNKS, ClearParameters};
use crate::queue::{Memory, Queue, STAGING_BYTES, downcast};

/// The most launches in one submission, without the tally's.
const MAX_LAUNCHES: usize = 64;
/// The most threads that share a submission. Windows and macOS end one that takes seconds.
const MAX_THREADS: usize = 1 << 25;
/// A word of the tally comes first in the download buffer. The data starts here, at a good alignment for copies.
const HEADER_BYTES: usize = 256;

/// Records launches, and hands them to the adapter's one queue in batches.
///
/// A submission is one pass, followed by the copies of a read if there is one. The [tally](super::tally) relies on that.
pub(crate) struct Stream {
    context: Arc<Context>,
    recording: Option<Recording>,
    /// Bind groups made since the last submission, by kernel and buffers.
    bound: Vec<(&'static str, Vec<wgpu::Buffer>, wgpu::BindGroup)>,
    parameters: Vec<u8>,
    parameter_buffer: wgpu::Buffer,
    tally_pipeline: wgpu::ComputePipeline,
    tally_bindings: wgpu::BindGroup,
    upload: Vec<u8>,
    download: wgpu::Buffer,
    /// The word of the tally that `download` holds, unless it is new.
    fetched_word: Option<usize>,
    /// Whether work has been queued since the last wait. An empty wait costs as much as a small launch and its wait.
    is_busy: bool,
}

/// The launches since the last submission.
struct Recording {
    pass: wgpu::ComputePass<'static>,
    encoder: wgpu::CommandEncoder,
    threads: usize,
}

/// A range of a buffer, on its way to the host.
#[derive(Clone, Copy)]
struct Source<'a> {
    buffer: &'a wgpu::Buffer,
    offset: usize,
    bytes: usize,
}

/// The copies that end a submission.
#[derive(Clone, Copy)]
struct Fetch<'a> {
    source: Option<Source<'a>>,
    tally_word: usize,
}

struct Submission {
    index: u64,
    /// What the tally holds after it, if no work was dropped.
    tally: [u32; 2],
}

impl Stream {
    pub(crate) fn new(context: &Arc<Context>) -> Result<Self, Fault> {
        let kind = if context.stores_parameters { BufferUsages::STORAGE } else { BufferUsages::UNIFORM };
        let parameter_bytes = (MAX_LAUNCHES + 1) * PARAMETER_BYTES;
        let parameter_buffer = context.buffer(parameter_bytes, kind | BufferUsages::COPY_DST)?;
        let (tally_pipeline, layout) = context.pipeline(&ADVANCE_TALLY.code)?;
        let tally = std::slice::from_ref(&context.tally_buffer);
        Ok(Self {
            context: context.clone(),
            recording: None,
            bound: Vec::new(),
            parameters: Vec::new(),
            tally_pipeline,
            tally_bindings: bind_group(context, &layout, &parameter_buffer, tally),
            parameter_buffer,
            upload: Vec::new(),
            download: context.buffer(2 * HEADER_BYTES, BufferUsages::MAP_READ | BufferUsages::COPY_DST)?,
            fetched_word: None,
            is_busy: false,
        })
    }

    fn bind(
        &mut self,
        name: &'static str,
        layout: &wgpu::BindGroupLayout,
        buffers: Vec<wgpu::Buffer>,
    ) -> wgpu::BindGroup {
        if let Some((.., group)) = self.bound.iter().find(|known| known.0 == name && known.1 == buffers) {
            return group.clone();
        }
        let group = bind_group(&self.context, layout, &self.parameter_buffer, &buffers);
        self.bound.push((name, buffers, group.clone()));
        group
    }

    fn record(
        &mut self,
        pipeline: &wgpu::ComputePipeline,
        bindings: &wgpu::BindGroup,
        groups: u32,
        parameters: &[u8],
    ) -> &mut Recording {
        let offset = self.parameters.len();
        self.parameters.extend_from_slice(parameters);
        self.parameters.resize(offset + PARAMETER_BYTES, 0);
        self.is_busy = true;
        let recording = self.recording.get_or_insert_with(|| {
            let mut encoder = self.context.encoder();
            let pass = encoder.begin_compute_pass(&Default::default()).forget_lifetime();
            Recording { pass, encoder, threads: 0 }
        });
        recording.pass.set_pipeline(pipeline);
        recording.pass.set_bind_group(0, bindings, &[offset as u32]);
        recording.pass.dispatch_workgroups(groups, 1, 1);
        recording
    }

    /// Submits the recorded launches, and the copies of `fetch` after them.
    fn send(&mut self, fetch: Option<Fetch>) -> Result<Submission, Fault> {
        let context = self.context.clone();
        context.health()?;
        // Held to the end, so that serials reach the queue in order, each together with the uploads that it vouches for.
        let mut tally = context.tally();
        let injected = context.take_injected_drop();
        // A new download buffer may reuse memory that holds the present serial, but none holds the next.
        if self.recording.is_some() || tally.has_uploads || self.fetched_word.is_none() {
            let pipeline = self.tally_pipeline.clone();
            let bindings = self.tally_bindings.clone();
            self.record(&pipeline, &bindings, 1, bytemuck::bytes_of(&tally.advance()));
            if !injected.uploads {
                context.queue.write_buffer(&self.parameter_buffer, 0, &self.parameters);
            }
        }
        self.parameters.clear();
        self.bound.clear();

        let recorded = self.recording.take().map(|Recording { pass, encoder, .. }| {
            drop(pass);
            encoder
        });
        let mut encoder = recorded.filter(|_| !injected.pass).unwrap_or_else(|| context.encoder());
        if let Some(Fetch { source, tally_word }) = fetch.filter(|_| !injected.copies) {
            let target = &self.download;
            if let Some(Source { buffer, offset, bytes }) = source {
                encoder.copy_buffer_to_buffer(
                    buffer,
                    offset as u64,
                    target,
                    HEADER_BYTES as u64,
                    bytes as u64,
                );
            }
            encoder.copy_buffer_to_buffer(&context.tally_buffer, 4 * tally_word as u64, target, 0, 4);
        }
        Ok(Submission { index: context.submit(encoder.finish())?, tally: tally.words() })
    }

    /// Waits for the queued work. If all work on the device has run, `take` gets the bytes of `source`.
    fn fetch(&mut self, source: Option<Source>, take: &mut dyn FnMut(&[u8])) -> Result<(), Fault> {
        let end = (HEADER_BYTES + source.map_or(0, |source| source.bytes)) as u64;
        if self.download.size() < end {
            self.download = self.context.buffer(HEADER_BYTES + STAGING_BYTES, self.download.usage())?;
            self.fetched_word = None;
        }
        let tally_word = self.fetched_word.map_or(0, |word| 1 - word);
        let submission = self.send(Some(Fetch { source, tally_word }))?;
        self.fetched_word = Some(tally_word);

        let context = &self.context;
        let (sender, mapped) = mpsc::channel();
        self.download.map_async(wgpu::MapMode::Read, ..end, move |outcome| drop(sender.send(outcome)));
        context.wait(Some(submission.index))?;
        // Another thread's poll may be the one that runs the callback. A device that is lost meanwhile fails it or drops it.
        let is_mapped = mapped.recv().is_ok_and(|outcome| outcome.is_ok());
        let view = is_mapped.then(|| self.download.get_mapped_range(..end).ok()).flatten();
        let view = view.ok_or_else(|| context.lost())?;
        if view[..4] != submission.tally[tally_word].to_le_bytes() {
            return Err(context.fail(Fault::DroppedWork));
        }
        take(&view[HEADER_BYTES..]);
        drop(view);
        self.download.unmap();
        self.is_busy = false;
        Ok(())
    }
}

/// The parameters of one launch, and then `buffers`.
fn bind_group(
    context: &Context,
    layout: &wgpu::BindGroupLayout,
    parameters: &wgpu::Buffer,
    buffers: &[wgpu::Buffer],
) -> wgpu::BindGroup {
    let size = NonZeroU64::new(PARAMETER_BYTES as u64);
    let parameters = wgpu::BufferBinding { buffer: parameters, offset: 0, size };
    let all = [parameters].into_iter().chain(buffers.iter().map(wgpu::Buffer::as_entire_buffer_binding));
    let entry =
        |(binding, buffer)| wgpu::BindGroupEntry { binding, resource: wgpu::BindingResource::Buffer(buffer) };
    let entries: Vec<_> = (0..).zip(all).map(entry).collect();
    context.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

impl Queue for Stream {
    fn launch(
        &mut self,
        code: &KernelCode,
        groups: u32,
        parameters: &[u8],
        buffers: &[&Memory],
    ) -> Result<(), Fault> {
        let (pipeline, layout) = self.context.pipeline(code)?;
        let threads = groups as usize * code.threads as usize;
        let recorded_threads = self.recording.as_ref().map_or(0, |recording| recording.threads);
        if self.parameters.len() >= MAX_LAUNCHES * PARAMETER_BYTES || recorded_threads + threads > MAX_THREADS
        {
            self.submit()?;
        }
        let buffers = buffers
            .iter()
            .map(|&memory| downcast::<wgpu::Buffer>(memory).cloned())
            .collect::<Result<_, _>>()?;
        let bindings = self.bind(code.name, &layout, buffers);
        self.record(&pipeline, &bindings, groups, parameters).threads += threads;
        Ok(())
    }

    /// wgpu's own clear would end the pass, and take a command buffer for which the tally does not vouch.
    fn clear(&mut self, buffer: &Memory, bytes: usize) -> Result<(), Fault> {
        let chunks = (bytes / 16) as u32;
        let parameters = ClearParameters { chunks };
        let groups = chunks.div_ceil(CLEARED_CHUNKS);
        self.launch(&CLEAR_CHUNKS.code, groups, bytemuck::bytes_of(&parameters), &[buffer])
    }

    fn write(
        &mut self,
        buffer: &Memory,
        offset: usize,
        bytes: usize,
        fill: &mut dyn FnMut(&mut [u8]),
    ) -> Result<(), Fault> {
        // wgpu runs writes ahead of the next submission, so recorded work has to go first.
        self.submit()?;
        self.is_busy = true;
        self.upload.resize(bytes, 0);
        fill(&mut self.upload);
        self.context.upload(downcast(buffer)?, offset, &self.upload)
    }

    fn read(
        &mut self,
        buffer: &Memory,
        offset: usize,
        bytes: usize,
        take: &mut dyn FnMut(&[u8]),
    ) -> Result<(), Fault> {
        self.fetch(Some(Source { buffer: downcast(buffer)?, offset, bytes }), take)
    }

    fn submit(&mut self) -> Result<(), Fault> {
        if self.recording.is_some() {
            self.send(None)?;
        }
        self.context.health()
    }

    fn wait(&mut self) -> Result<(), Fault> {
        if self.is_busy { self.fetch(None, &mut |_| {}) } else { self.context.health() }
    }

    fn hand_over(&mut self) -> Result<(), Fault> {
        self.submit()
    }
}
