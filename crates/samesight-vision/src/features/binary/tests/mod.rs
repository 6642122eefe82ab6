mod behaviour;
mod devices;

use super::*;
use crate::image::Image;
use crate::testing::photo;
use samesight_testing::{assert_same, cpus, devices, gpus, name, scramble, with_budget};

fn options<K: BinaryKind>(change: impl FnOnce(&mut BinaryOptions<K>)) -> BinaryOptions<K> {
    let mut options = BinaryOptions::default();
    change(&mut options);
    options
}

fn on_cpu<K: BinaryKind>(change: impl FnOnce(&mut BinaryOptions<K>)) -> Binary<K> {
    Binary::new(&cpus().pop().unwrap(), options(change)).unwrap()
}
