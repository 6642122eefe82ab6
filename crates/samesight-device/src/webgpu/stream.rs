use std::num::NonZeroU64;
use std::sync::{Arc, mpsc};

use wgpu::BufferUsages;

use super::{Context, PARAMETER_BYTES};
use crate::KernelCode;
use crate::error::Fault;
use crate::queue::{Memory, Queue, STAGING_BYTES, downcast};

/// The most launches in one submission.
const MAX_LAUNCHES: usize = 64;

/// Records work, and hands it to the adapter's one queue in batches.
pub(crate) struct Stream {
    context: Arc<Context>,
    encoder: Option<wgpu::CommandEncoder>,
    /// Launches in a row share one pass, which is much cheaper than a pass each.
    pass: Option<wgpu::ComputePass<'static>>,
    /// Bind groups made since the last submission, by kernel and buffers.
    bound: Vec<(&'static str, Vec<wgpu::Buffer>, wgpu::BindGroup)>,
    parameters: Vec<u8>,
    parameter_buffer: wgpu::Buffer,
    upload: Vec<u8>,
    download: wgpu::Buffer,
    /// Whether work has been queued since the last wait. An empty wait costs as much as a small launch and its wait.
    is_busy: bool,
}

impl Stream {
    pub(crate) fn new(context: &Arc<Context>) -> Result<Self, Fault> {
        let kind = if context.stores_parameters { BufferUsages::STORAGE } else { BufferUsages::UNIFORM };
        let parameter_usage = kind | BufferUsages::COPY_DST;
        Ok(Self {
            context: context.clone(),
            encoder: None,
            pass: None,
            bound: Vec::new(),
            parameters: Vec::new(),
            parameter_buffer: context.buffer(MAX_LAUNCHES * PARAMETER_BYTES, parameter_usage)?,
            upload: Vec::new(),
            is_busy: false,
            download: context.buffer(PARAMETER_BYTES, BufferUsages::MAP_READ | BufferUsages::COPY_DST)?,
        })
    }

    /// The encoder, outside any pass.
    fn encoder(&mut self) -> &mut wgpu::CommandEncoder {
        self.pass = None;
        self.is_busy = true;
        self.encoder.get_or_insert_with(|| self.context.device.create_command_encoder(&Default::default()))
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
        let size = NonZeroU64::new(PARAMETER_BYTES as u64);
        let parameters = wgpu::BufferBinding { buffer: &self.parameter_buffer, offset: 0, size };
        let all = [parameters].into_iter().chain(buffers.iter().map(wgpu::Buffer::as_entire_buffer_binding));
        let entry = |(binding, buffer)| wgpu::BindGroupEntry {
            binding,
            resource: wgpu::BindingResource::Buffer(buffer),
        };
        let entries: Vec<_> = (0..).zip(all).map(entry).collect();
        let descriptor = wgpu::BindGroupDescriptor { label: None, layout, entries: &entries };
        let group = self.context.device.create_bind_group(&descriptor);
        self.bound.push((name, buffers, group.clone()));
        group
    }

    fn send(&mut self) -> Option<wgpu::SubmissionIndex> {
        self.pass = None;
        self.bound.clear();
        if !self.parameters.is_empty() {
            self.context.queue.write_buffer(&self.parameter_buffer, 0, &self.parameters);
            self.parameters.clear();
        }
        self.context.queue.submit(self.encoder.take().map(wgpu::CommandEncoder::finish))
    }

    fn wait_for(&mut self, submission: Option<wgpu::SubmissionIndex>) -> Result<(), Fault> {
        // Polling a lost device is fatal in wgpu.
        self.context.health()?;
        let until = wgpu::PollType::Wait { submission_index: submission, timeout: None };
        self.context.device.poll(until).map_err(Fault::other)?;
        self.is_busy = false;
        self.context.health()
    }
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
        if self.parameters.len() == MAX_LAUNCHES * PARAMETER_BYTES {
            self.submit()?;
        }
        let buffers = buffers
            .iter()
            .map(|&memory| downcast::<wgpu::Buffer>(memory).cloned())
            .collect::<Result<_, _>>()?;
        let group = self.bind(code.name, &layout, buffers);
        let offset = self.parameters.len();
        self.parameters.extend_from_slice(parameters);
        self.parameters.resize(offset + PARAMETER_BYTES, 0);

        let mut pass = match self.pass.take() {
            Some(pass) => pass,
            None => self.encoder().begin_compute_pass(&Default::default()).forget_lifetime(),
        };
        pass.set_pipeline(&pipeline);
        pass.set_bind_group(0, &group, &[offset as u32]);
        pass.dispatch_workgroups(groups, 1, 1);
        self.pass = Some(pass);
        Ok(())
    }

    fn clear(&mut self, buffer: &Memory, bytes: usize) -> Result<(), Fault> {
        self.encoder().clear_buffer(downcast(buffer)?, 0, Some(bytes as u64));
        Ok(())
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
        self.context.queue.write_buffer(downcast(buffer)?, offset as u64, &self.upload);
        self.context.health()
    }

    fn read(
        &mut self,
        buffer: &Memory,
        offset: usize,
        bytes: usize,
        take: &mut dyn FnMut(&[u8]),
    ) -> Result<(), Fault> {
        if self.download.size() < bytes as u64 {
            self.download = self.context.buffer(STAGING_BYTES, self.download.usage())?;
        }
        let download = self.download.clone();
        let range = 0..bytes as u64;
        self.encoder().copy_buffer_to_buffer(downcast(buffer)?, offset as u64, &download, 0, range.end);
        let submission = self.send();
        let (sender, mapped) = mpsc::channel();
        download.map_async(wgpu::MapMode::Read, range.clone(), move |outcome| drop(sender.send(outcome)));
        self.wait_for(submission)?;
        // Another thread's poll may be the one that runs the callback.
        mapped.recv().map_err(Fault::other)?.map_err(Fault::other)?;
        take(&download.get_mapped_range(range).map_err(Fault::other)?);
        download.unmap();
        Ok(())
    }

    fn submit(&mut self) -> Result<(), Fault> {
        if self.encoder.is_some() {
            self.send();
        }
        self.context.health()
    }

    fn wait(&mut self) -> Result<(), Fault> {
        if !self.is_busy {
            return self.context.health();
        }
        let submission = self.send();
        self.wait_for(submission)
    }

    fn hand_over(&mut self) -> Result<(), Fault> {
        self.submit()
    }
}
