use cudarc::driver::{DriverError, sys::CUresult};

use super::*;

/// A machine with the given drivers, on which the CPU stands in for every device that opens.
struct Staged {
    cuda_devices: Result<Vec<cuda::CudaDevice>, Fault>,
    restricts_cuda_devices: bool,
    adapters: Vec<Adapter>,
    cuda_fault: Option<Fault>,
}

impl Machine for Staged {
    fn cuda_devices(&self) -> Result<Vec<cuda::CudaDevice>, Fault> {
        self.cuda_devices.clone()
    }

    fn restricts_cuda_devices(&self) -> bool {
        self.restricts_cuda_devices
    }

    fn adapters(&self) -> Vec<Adapter> {
        self.adapters.clone()
    }

    fn open_cuda(&self, _: usize, _: cuda::CudaDevice) -> Result<Backend, Fault> {
        self.cuda_fault.clone().map_or_else(|| self.open_adapter(0), Err)
    }

    fn open_adapter(&self, _: usize) -> Result<Backend, Fault> {
        self.open_cpu().map(Backend::Cpu)
    }

    fn open_cpu(&self) -> Result<Cpu, Fault> {
        Cpu::new(None, None).map_err(Fault::Other)
    }
}

fn address(bus: u8) -> String {
    format!("0000:{bus:02x}:00.0")
}

fn nvidia_adapter(bus: u8) -> Adapter {
    Adapter {
        description: "GeForce".into(),
        software: false,
        api: wgpu::Backend::Vulkan,
        is_discrete: true,
        is_nvidia: true,
        pci_address: Some(address(bus)),
    }
}

fn integrated_adapter() -> Adapter {
    Adapter { description: "Iris".into(), is_discrete: false, is_nvidia: false, ..nvidia_adapter(0) }
}

fn software_adapter() -> Adapter {
    Adapter { description: "llvmpipe".into(), software: true, pci_address: None, ..integrated_adapter() }
}

/// Its card is on bus 1.
fn nvidia(name: &'static str, capability: u32, driver_version: i32) -> Staged {
    let pci_address = address(1);
    let card =
        cuda::CudaDevice { name: name.into(), capability, multiprocessors: 13, driver_version, pci_address };
    Staged { cuda_devices: Ok(vec![card]), ..driverless(vec![nvidia_adapter(1), software_adapter()]) }
}

fn driverless(adapters: Vec<Adapter>) -> Staged {
    let cuda_devices = Err(Fault::Absent("no NVIDIA driver is installed"));
    Staged { cuda_devices, restricts_cuda_devices: false, adapters, cuda_fault: None }
}

fn refusal(machine: &Staged, choice: DeviceChoice) -> String {
    open_on(machine, choice).unwrap_err().to_string()
}

#[test]
fn auto_takes_cuda_where_it_works() {
    let opened = open_on(&nvidia("GTX 1060", 61, 12_010), DeviceChoice::Auto).unwrap();
    assert_eq!((opened.info.id, opened.passed_over), (DeviceChoice::Cuda(0), vec![]));
}

#[test]
fn auto_takes_wgpu_and_says_why_when_cuda_cannot_run() {
    let full = Staged { cuda_fault: Some(Fault::OutOfMemory), ..nvidia("RTX 3060", 86, 13_000) };
    for (machine, reason) in [
        (nvidia("GTX 970", 52, 12_080), "GTX 970, compute capability 5.2, is too old"),
        (nvidia("RTX 3060", 86, 11_040), "the driver supports CUDA 11.4"),
        (full, "its memory is exhausted"),
    ] {
        let opened = open_on(&machine, DeviceChoice::Auto).unwrap();
        assert_eq!(opened.info.id, DeviceChoice::Wgpu(0));
        let [passed] = &opened.passed_over[..] else { panic!("{:?}", opened.passed_over) };
        assert!(passed.device == "cuda:0" && passed.present && passed.reason.contains(reason), "{passed:?}");
        assert!(refusal(&machine, DeviceChoice::Cuda(0)).contains(reason));
    }
}

#[test]
fn auto_never_takes_a_software_adapter_but_a_name_does() {
    let machine = driverless(vec![software_adapter()]);
    assert_eq!(open_on(&machine, DeviceChoice::Auto).unwrap().info.id, DeviceChoice::Cpu);
    assert!(open_on(&machine, DeviceChoice::Wgpu(0)).unwrap().info.software);
}

#[test]
fn after_a_fault_auto_goes_down_its_order() {
    let machine = nvidia("RTX 3060", 86, 13_000);
    let after = |id| first_working(&machine, Some(id)).unwrap().info.id;
    assert_eq!(
        [DeviceChoice::Cuda(0), DeviceChoice::Wgpu(0)].map(after),
        [DeviceChoice::Wgpu(0), DeviceChoice::Cpu]
    );
}

#[test]
fn missing_drivers_and_bad_indices_are_named() {
    let bare = driverless(vec![]);
    assert_eq!(
        refusal(&bare, DeviceChoice::Cuda(0)),
        "cuda:0 is not available: no NVIDIA driver is installed"
    );
    assert!(refusal(&bare, DeviceChoice::Wgpu(0)).contains(NO_ADAPTER));
    let opened = open_on(&bare, DeviceChoice::Auto).unwrap();
    assert_eq!(opened.passed_over.iter().filter(|passed| !passed.present).count(), 2);

    let machine = nvidia("RTX 3060", 86, 13_000);
    assert!(refusal(&machine, DeviceChoice::Cuda(1)).contains("has 1 CUDA device"));
    assert!(refusal(&machine, DeviceChoice::Wgpu(7)).contains("has 2 wgpu device"));
}

#[test]
fn only_a_driver_that_sees_no_card_is_passed_over_in_silence() {
    let mismatch = Fault::other("system has unsupported display driver / cuda driver combination");
    for (fault, is_present, reason) in [
        (DriverError(CUresult::CUDA_ERROR_NO_DEVICE).into(), false, "sees no GPU"),
        (DriverError(CUresult::CUDA_ERROR_STUB_LIBRARY).into(), true, "the CUDA toolkit's stub"),
        (mismatch, true, "unsupported display driver"),
    ] {
        let machine = Staged { cuda_devices: Err(fault), ..driverless(vec![]) };
        let passed = &open_on(&machine, DeviceChoice::Auto).unwrap().passed_over[0];
        assert!(passed.present == is_present && passed.reason.contains(reason), "{passed:?}");
    }
}

#[test]
fn auto_keeps_off_the_cards_that_cuda_visible_devices_hides() {
    let auto = |machine: &Staged| open_on(machine, DeviceChoice::Auto).unwrap();
    let none_visible = Staged { restricts_cuda_devices: true, ..driverless(vec![nvidia_adapter(1)]) };
    let opened = auto(&none_visible);
    assert_eq!(opened.info.id, DeviceChoice::Cpu);
    assert_eq!(
        opened.passed_over[1],
        PassedOver { device: "wgpu:0".into(), reason: HIDDEN.into(), present: true }
    );
    assert!(open_on(&none_visible, DeviceChoice::Wgpu(0)).is_ok());

    let laptop = Staged { adapters: vec![nvidia_adapter(1), integrated_adapter()], ..none_visible };
    assert_eq!(auto(&laptop).info.id, DeviceChoice::Wgpu(1));

    // A job that loses CUDA goes on with its own card, and then with the CPU.
    let adapters = [2, 1, 3].map(nvidia_adapter).into();
    let shared = Staged { restricts_cuda_devices: true, adapters, ..nvidia("RTX 3060", 86, 13_000) };
    let after = |id| first_working(&shared, Some(id)).unwrap().info.id;
    assert_eq!(after(DeviceChoice::Cuda(0)), DeviceChoice::Wgpu(1));
    assert_eq!(after(DeviceChoice::Wgpu(1)), DeviceChoice::Cpu);
}

#[test]
fn each_of_a_schedulers_cards_has_one_adapter_and_none_is_software() {
    let on_dx12 = Adapter { api: wgpu::Backend::Dx12, pci_address: None, ..nvidia_adapter(0) };
    let adapters = [
        nvidia_adapter(2),
        nvidia_adapter(1),
        on_dx12.clone(),
        on_dx12,
        integrated_adapter(),
        software_adapter(),
    ];
    let by_number = [0, 1, 2, 3].map(|number| cards::own_adapter(&adapters, &[], Some(number)));
    assert_eq!(by_number, [Some(1), Some(0), Some(4), None]);
    assert_eq!(cards::own_adapter(&adapters, &[], None), None);
    assert_eq!(cards::own_adapter(&[software_adapter()], &[], Some(0)), None);

    let visible = nvidia("GTX 970", 52, 12_080).cuda_devices.unwrap();
    assert_eq!(cards::own_adapter(&adapters, &visible, Some(1)), Some(1));
    assert_eq!(cards::own_adapter(&adapters[..1], &visible, Some(0)), None);
}
