mod against_floats;
mod behaviour;
mod devices;

use super::SiftOptions;

fn unlimited() -> SiftOptions {
    SiftOptions { max_features: None, ..SiftOptions::default() }
}
