//! Vulkan, Metal and DX12 adapters, through wgpu.

mod stream;

use std::sync::{Arc, OnceLock};

use wgpu::{BufferUsages, DeviceType};

use crate::error::Fault;
use crate::kernel::Compiled;
use crate::{Access, KernelCode};
pub(crate) use stream::Stream;

/// The room for one launch's parameters, which is also the coarsest alignment that an adapter may ask.
const PARAMETER_BYTES: usize = 256;

/// The adapters, fastest kind first. Listing them takes a while, so it is done once.
pub(crate) fn adapters() -> &'static [wgpu::Adapter] {
    static ADAPTERS: OnceLock<Vec<wgpu::Adapter>> = OnceLock::new();
    ADAPTERS.get_or_init(|| {
        if wgpu::Instance::enabled_backend_features().is_empty() {
            return Vec::new();
        }
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        descriptor.flags = wgpu::InstanceFlags::empty();
        let instance = wgpu::Instance::new(descriptor);
        let mut adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
        adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
            DeviceType::DiscreteGpu => 0,
            DeviceType::IntegratedGpu => 1,
            DeviceType::VirtualGpu | DeviceType::Other => 2,
            DeviceType::Cpu => 3,
        });
        adapters
    })
}

/// An open adapter.
pub(crate) struct Context {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipelines: Compiled<(wgpu::ComputePipeline, wgpu::BindGroupLayout)>,
    /// Mesa's software adapter compiles a kernel again for each set of values in a uniform buffer, so its parameters
    /// go in a storage buffer.
    stores_parameters: bool,
    /// The first fault that wgpu reported out of band. No result is trusted after it.
    fault: Arc<OnceLock<String>>,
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
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(in_one_line(error)))));
        device.set_device_lost_callback(move |reason, why| {
            drop(on_loss.set(format!("the device was lost ({reason:?}) {why}").trim_end().into()))
        });
        Ok(Self { device, queue, pipelines: Compiled::new(), stores_parameters, fault })
    }

    fn health(&self) -> Result<(), Fault> {
        self.fault.get().map_or(Ok(()), |reason| Err(Fault::other(reason)))
    }

    pub(crate) fn destroy(&self) {
        self.device.destroy();
    }

    pub(crate) fn largest_buffer(&self) -> usize {
        let limits = self.device.limits();
        usize::try_from(limits.max_buffer_size.min(limits.max_storage_buffer_binding_size))
            .unwrap_or(usize::MAX)
            & !255
    }

    pub(crate) fn storage(&self, size: usize) -> Result<wgpu::Buffer, Fault> {
        self.buffer(size, BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST)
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
