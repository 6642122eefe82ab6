mod behaviour;
mod devices;

use samesight_device::Device;
use samesight_testing::{assert_same, cpus, devices, gpus, name, scramble, with_budget};

use super::*;
use crate::features::task::Task;
use crate::features::{Descriptor, Detector, Keypoint};
use crate::image::{Image, ImageView, ResidentImage};
use crate::testing::photo;

fn options<K: BinaryKind>(change: impl FnOnce(&mut BinaryOptions<K>)) -> BinaryOptions<K> {
    let mut options = BinaryOptions::default();
    change(&mut options);
    options
}

fn on_cpu<K: BinaryKind>(change: impl FnOnce(&mut BinaryOptions<K>)) -> Binary<K> {
    Binary::new(&cpus().pop().unwrap(), options(change)).unwrap()
}
