//! The mapper with a CUDA device. A machine with none only shows that other devices are given no work.

use samesight_device::{Device, DeviceChoice, DeviceOptions, InjectedFault};
use samesight_geometry::{Accelerator, Offload};
use samesight_sfm::{MapOptions, Mapping, Start, ViewGraph, map_from};
use samesight_synthetic::{Route, Survey};
use samesight_testing::{gpus, name, with_budget};

use crate::map_graph;

fn map_on(device: &Device, graph: &ViewGraph) -> (Mapping, Accelerator) {
    let accelerator = Accelerator::default();
    accelerator.attach(device, Offload::Always);
    let mapping = map_from(graph, Start::Afresh, &MapOptions::default(), &accelerator, &false.into(), |_| {});
    (mapping.unwrap(), accelerator)
}

fn is_cuda(device: &Device) -> bool {
    matches!(device.info().id, DeviceChoice::Cuda(_))
}

#[test]
fn every_device_gives_the_hosts_model_on_every_route() {
    for route in [Route::Flight, Route::Corridor, Route::Orbit] {
        let graph = Survey::new(route, 30, 600).graph;
        let expected = map_graph(&graph);
        assert_eq!(expected.models[0].reconstruction.views().len(), 30, "{route:?}");
        for device in gpus() {
            let (found, accelerator) = map_on(device, &graph);
            assert!(found == expected, "{route:?} on {}", name(device));
            assert_eq!(accelerator.finished_tasks() > 0, is_cuda(device));
            assert!(accelerator.failure().is_none(), "{:?}", accelerator.failure());
        }
    }
}

#[test]
fn the_host_takes_over_from_a_device_that_is_lost_or_full() {
    let graph = Survey::new(Route::Flight, 16, 600).graph;
    let expected = map_graph(&graph);
    for device in gpus() {
        let mut options = DeviceOptions::default();
        options.injected_fault = Some(InjectedFault::Lost(300));
        let (found, accelerator) = map_on(&Device::open_with(device.info().id, &options).unwrap(), &graph);
        assert!(found == expected, "{}", name(device));
        assert_eq!(accelerator.failure().is_some(), is_cuda(device));

        let (found, accelerator) = map_on(&with_budget(device, 1 << 20), &graph);
        assert!(found == expected && accelerator.failure().is_none(), "{}", name(device));
    }
}
