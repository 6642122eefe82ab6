//! Vulkan, Metal and DX12 adapters, through wgpu.

mod adapters;
mod stream;
mod tally;
#[cfg(test)]
mod tests;

use std::num::NonZeroU64;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use wgpu::{BufferUsages, DeviceType};

use crate::error::Fault;
use crate::injection::DroppedParts;
use crate::kernel::Compiled;
use crate::{Access, KernelCode};
pub(crate) use adapters::adapters;
pub(crate) use stream::Stream;
use tally::Tally;

/// The room for one launch's parameters, which is also the coarsest alignment that an adapter may ask.
const PARAMETER_BYTES: usize = 256;
const STORAGE: BufferUsages =
    BufferUsages::STORAGE.union(BufferUsages::COPY_SRC).union(BufferUsages::COPY_DST);

/// An open adapter.
pub(crate) struct Context {
    device: wgpu::Device,
    queue: wgpu::Queue,
    /// The two, a layer further down. There, a wait that loses the device gives an error, where wgpu's own panics.
    core_device: Arc<wgpu::wgc::device::Device>,
    core_queue: Arc<wgpu::wgc::device::queue::Queue>,
    pipelines: Compiled<(wgpu::ComputePipeline, wgpu::BindGroupLayout)>,
    /// Mesa's software adapter compiles a kernel again for each set of values in a uniform buffer, so its parameters
    /// go in a storage buffer.
    stores_parameters: bool,
    /// The first fault. No result is trusted after it, since any buffer may have been hit.
    fault: Arc<OnceLock<Fault>>,
    tally: Mutex<Tally>,
    tally_buffer: wgpu::Buffer,
    injected_drop: Mutex<DroppedParts>,
    has_injected_loss: AtomicBool,
}

impl Context {
    pub(crate) fn new(adapter: &wgpu::Adapter) -> Result<Self, Fault> {
        let offered = adapter.limits();
        let usual_buffers = wgpu::Limits::default().max_storage_buffers_per_shader_stage;
        let stores_parameters = adapter.get_info().device_type == DeviceType::Cpu
            && offered.max_storage_buffers_per_shader_stage > usual_buffers;
        let required_limits = wgpu::Limits {
            max_buffer_size: offered.max_buffer_size,
            max_storage_buffer_binding_size: offered.max_storage_buffer_binding_size,
            max_storage_buffers_per_shader_stage: usual_buffers + u32::from(stores_parameters),
            ..wgpu::Limits::default()
        };
        let memory_hints = wgpu::MemoryHints::MemoryUsage;
        let descriptor = wgpu::DeviceDescriptor { required_limits, memory_hints, ..Default::default() };
        let (device, queue) =
            pollster::block_on(adapter.request_device(&descriptor)).map_err(Fault::other)?;

        let fault = Arc::new(OnceLock::new());
        let on_error = fault.clone();
        let on_loss = fault.clone();
        let in_one_line =
            |error: wgpu::Error| error.to_string().split_whitespace().collect::<Vec<_>>().join(" ");
        device
            .on_uncaptured_error(Arc::new(move |error| drop(on_error.set(Fault::Other(in_one_line(error))))));
        device.set_device_lost_callback(move |reason, why| {
            drop(on_loss.set(Fault::other(format!("the device was lost ({reason:?}) {why}").trim_end())))
        });

        let tally = Tally::new();
        let tally_buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of_val(&tally.words()) as u64,
            usage: STORAGE,
            mapped_at_creation: false,
        });
        queue.write_buffer(&tally_buffer, 0, bytemuck::bytes_of(&tally.words()));
        let not_native = || Fault::other("the adapter is not a native one");
        Ok(Self {
            core_device: device.as_core().ok_or_else(not_native)?,
            core_queue: queue.as_core().ok_or_else(not_native)?,
            device,
            queue,
            pipelines: Compiled::new(),
            stores_parameters,
            fault,
            tally: Mutex::new(tally),
            tally_buffer,
            injected_drop: Mutex::default(),
            has_injected_loss: AtomicBool::new(false),
        })
    }

    fn health(&self) -> Result<(), Fault> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    /// Ends the device's use, and gives the first of its faults.
    fn fail(&self, fault: Fault) -> Fault {
        self.fault.get_or_init(|| fault).clone()
    }

    /// For a call that wgpu has refused without a reason. It gives one for all but a lost device.
    fn lost(&self) -> Fault {
        self.fail(Fault::other("the device was lost"))
    }

    pub(crate) fn has_dropped_work(&self) -> bool {
        matches!(self.fault.get(), Some(Fault::DroppedWork))
    }

    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn encoder(&self) -> wgpu::CommandEncoder {
        self.device.create_command_encoder(&Default::default())
    }

    /// The copy runs ahead of the next submission, whichever stream makes it.
    fn upload(&self, buffer: &wgpu::Buffer, offset: usize, bytes: &[u8]) -> Result<(), Fault> {
        let Some(size) = NonZeroU64::new(bytes.len() as u64) else { return Ok(()) };
        let mut staging =
            self.queue.write_buffer_with(buffer, offset as u64, size).ok_or_else(|| self.lost())?;
        staging.copy_from_slice(bytes);
        let mut tally = self.tally();
        // This queues the copy.
        drop(staging);
        tally.has_uploads = true;
        self.health()
    }

    /// Gives the index of the submission.
    fn submit(&self, commands: wgpu::CommandBuffer) -> Result<u64, Fault> {
        let index = commands.as_core().and_then(|commands| self.core_queue.submit(&[commands]));
        index.ok_or_else(|| self.lost())
    }

    /// Waits for a submission, or for all. It frees the buffers that only they still held.
    pub(crate) fn wait(&self, submission_index: Option<u64>) -> Result<(), Fault> {
        let mut outcome =
            self.core_device.poll(wgpu::wgt::PollType::Wait { submission_index, timeout: None });
        // After the real wait: a software driver that still works when the process exits crashes it.
        if self.has_injected_loss.load(Relaxed) {
            // What wgpu does when the driver's wait fails.
            outcome = Err(self.core_device.handle_hal_error(wgpu::hal::DeviceError::Lost).into());
        }
        outcome.map_err(|error| self.fail(Fault::other(error)))?;
        self.health()
    }

    pub(crate) fn inject_loss(&self) {
        self.device.destroy();
    }

    pub(crate) fn inject_loss_in_wait(&self) {
        self.has_injected_loss.store(true, Relaxed);
    }

    /// It hits the next submission.
    pub(crate) fn inject_drop(&self, parts: DroppedParts) {
        *self.injected_drop.lock().unwrap_or_else(PoisonError::into_inner) = parts;
    }

    fn take_injected_drop(&self) -> DroppedParts {
        std::mem::take(&mut self.injected_drop.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(crate) fn largest_buffer(&self) -> usize {
        let limits = self.device.limits();
        usize::try_from(limits.max_buffer_size.min(limits.max_storage_buffer_binding_size))
            .unwrap_or(usize::MAX)
            & !255
    }

    pub(crate) fn storage(&self, size: usize) -> Result<wgpu::Buffer, Fault> {
        self.buffer(size, STORAGE)
    }

    fn buffer(&self, size: usize, usage: BufferUsages) -> Result<wgpu::Buffer, Fault> {
        let scope = self.device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
        let descriptor =
            wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation: false };
        let buffer = self.device.create_buffer(&descriptor);
        match pollster::block_on(scope.pop()) {
            Some(_) => Err(Fault::OutOfMemory),
            None => self.health().map(|()| buffer),
        }
    }

    pub(crate) fn pipeline(
        &self,
        code: &KernelCode,
    ) -> Result<(wgpu::ComputePipeline, wgpu::BindGroupLayout), Fault> {
        self.pipelines.get(code, || {
            let source = code.wgsl.ok_or_else(|| Fault::Other(format!("`{}` needs CUDA", code.name)))?;
            let source = if self.stores_parameters {
                source.replace("var<uniform>", "var<storage>")
            } else {
                source.into()
            };
            let label = Some(code.name);
            let descriptor =
                wgpu::ShaderModuleDescriptor { label, source: wgpu::ShaderSource::Wgsl(source.into()) };
            #[expect(unsafe_code, reason = "the checks cost a fifth of the speed")]
            // SAFETY: the kernels' loops end and their divisors are not zero. Callers of `Stream::launch` vouch
            // for their accesses, as they must on CUDA.
            let module = unsafe {
                self.device.create_shader_module_trusted(descriptor, wgpu::ShaderRuntimeChecks::unchecked())
            };
            let bindings = self.bindings(code);
            let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                label,
                bind_group_layouts: &[Some(&bindings)],
                immediate_size: 0,
            });
            let pipeline = self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label,
                layout: Some(&layout),
                module: &module,
                entry_point: label,
                compilation_options: wgpu::PipelineCompilationOptions {
                    constants: &[],
                    zero_initialize_workgroup_memory: false,
                },
                cache: None,
            });
            self.health().map(|()| (pipeline, bindings))
        })
    }

    /// Slang binds the parameters first, then the buffers in order.
    fn bindings(&self, code: &KernelCode) -> wgpu::BindGroupLayout {
        let storage = |&access| wgpu::BufferBindingType::Storage { read_only: access == Access::Read };
        let parameters =
            if self.stores_parameters { storage(&Access::Read) } else { wgpu::BufferBindingType::Uniform };
        let types = [parameters].into_iter().chain(code.buffers.iter().map(storage));
        let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: wgpu::BindingType::Buffer { ty, has_dynamic_offset: binding == 0, min_binding_size: None },
            count: None,
        };
        let entries: Vec<_> = (0..).zip(types).map(entry).collect();
        self.device
            .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
    }
}
