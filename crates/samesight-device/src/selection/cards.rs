//! Which adapter is which card. Schedulers hide other jobs' cards from CUDA, but Vulkan and DX12 list them all.

use crate::cuda::CudaDevice;

const NVIDIA: u32 = 0x10de;

/// What wgpu tells of an adapter. It lists a card once for each API.
#[derive(Clone, Debug)]
pub(super) struct Adapter {
    pub description: String,
    pub software: bool,
    pub api: wgpu::Backend,
    pub is_discrete: bool,
    pub is_nvidia: bool,
    pub pci_address: Option<String>,
}

impl From<wgpu::AdapterInfo> for Adapter {
    fn from(info: wgpu::AdapterInfo) -> Self {
        // On DX12, wgpu looks the address up by make and model, so all cards of one model get the first one's.
        let has_address = info.backend == wgpu::Backend::Vulkan && !info.device_pci_bus_id.is_empty();
        Self {
            description: format!("{}, {:?}", info.name, info.backend),
            software: info.device_type == wgpu::DeviceType::Cpu,
            api: info.backend,
            is_discrete: info.device_type == wgpu::DeviceType::DiscreteGpu,
            is_nvidia: info.vendor == NVIDIA,
            pci_address: has_address.then_some(info.device_pci_bus_id),
        }
    }
}

impl Adapter {
    /// Whether it is known to be this card.
    pub fn is(&self, card: &CudaDevice) -> bool {
        self.pci_address.as_ref() == Some(&card.pci_address)
    }
}

/// The index of the adapter of a process's own card: the first that CUDA shows it. Where CUDA shows none, it is card
/// `number` in the order of the bus, as the vendors' tools count them.
pub(super) fn own_adapter(
    adapters: &[Adapter],
    visible: &[CudaDevice],
    number: Option<usize>,
) -> Option<usize> {
    if let Some(card) = visible.first() {
        return adapters.iter().position(|adapter| adapter.is(card));
    }
    let api = adapters.first()?.api;
    let mut cards: Vec<_> =
        adapters.iter().enumerate().filter(|(_, adapter)| adapter.api == api && !adapter.software).collect();
    cards.sort_by_key(|(_, adapter)| (!adapter.is_discrete, &adapter.pci_address));
    cards.get(number?).map(|&(index, _)| index)
}
