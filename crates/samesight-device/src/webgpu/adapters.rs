//! Listing the adapters.

use std::sync::OnceLock;

use wgpu::{Backends, DeviceType};

/// The adapters, fastest kind first. Listing them takes a while, so it is done once.
pub(crate) fn adapters() -> &'static [wgpu::Adapter] {
    static ADAPTERS: OnceLock<Vec<wgpu::Adapter>> = OnceLock::new();
    ADAPTERS.get_or_init(|| {
        // Windows pages out what passes a program's budget, where a refusal would make us work in tiles. On Vulkan,
        // wgpu would hold uploads to the budget of the card's small host-visible heap, and lose the device over it.
        let mut adapters = list(Backends::VULKAN | Backends::METAL, None);
        adapters.extend(list(Backends::DX12, Some(100)));
        adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
            DeviceType::DiscreteGpu => 0,
            DeviceType::IntegratedGpu => 1,
            DeviceType::VirtualGpu | DeviceType::Other => 2,
            DeviceType::Cpu => 3,
        });
        adapters
    })
}

/// They refuse buffers beyond `budget_percent` of the memory that the system grants.
fn list(backends: Backends, budget_percent: Option<u8>) -> Vec<wgpu::Adapter> {
    if !wgpu::Instance::enabled_backend_features().intersects(backends) {
        return Vec::new();
    }
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.backends = backends;
    descriptor.flags = wgpu::InstanceFlags::empty();
    descriptor.memory_budget_thresholds.for_resource_creation = budget_percent;
    pollster::block_on(wgpu::Instance::new(descriptor).enumerate_adapters(backends))
}
