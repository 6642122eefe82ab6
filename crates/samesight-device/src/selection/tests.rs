use super::*;

/// A machine with the given drivers, on which the CPU stands in for every device that opens.
struct Staged {
    cuda_devices: Result<Vec<cuda::CudaDevice>, Fault>,
    adapters: Vec<(&'static str, bool)>,
    cuda_fault: Option<Fault>,
}

impl Machine for Staged {
    fn cuda_devices(&self) -> Result<Vec<cuda::CudaDevice>, Fault> {
        self.cuda_devices.clone()
    }

    fn adapters(&self) -> Vec<Adapter> {
        self.adapters.iter().map(|&(name, software)| Adapter { description: name.into(), software }).collect()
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

fn nvidia(name: &'static str, capability: u32, driver_version: i32) -> Staged {
    let cuda_device = cuda::CudaDevice { name: name.into(), capability, multiprocessors: 13, driver_version };
    Staged {
        cuda_devices: Ok(vec![cuda_device]),
        adapters: vec![(name, false), ("llvmpipe", true)],
        cuda_fault: None,
    }
}

fn driverless(adapters: Vec<(&'static str, bool)>) -> Staged {
    Staged { cuda_devices: Err(Fault::other("no NVIDIA driver is installed")), adapters, cuda_fault: None }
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
    let machine = driverless(vec![("llvmpipe", true)]);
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
