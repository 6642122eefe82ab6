//! A patch descriptor's weights, from a safetensors file.

use std::path::Path;

use half::{bf16, f16};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use samesight_vision::features::{Network, Tensor};

use crate::error::Outcome;
use crate::{Error, Result, whole};

/// The largest network has 10 MB of weights.
const MAX_FILE_SIZE: u64 = 256 << 20;

fn tensor((name, view): (String, TensorView)) -> Outcome<Tensor> {
    fn each<const N: usize>(view: &TensorView, value: fn([u8; N]) -> f32) -> Vec<f32> {
        view.data().as_chunks().0.iter().copied().map(value).collect()
    }
    let values = match view.dtype() {
        Dtype::F16 => each(&view, |bytes| f16::from_le_bytes(bytes).to_f32()),
        Dtype::BF16 => each(&view, |bytes| bf16::from_le_bytes(bytes).to_f32()),
        Dtype::F32 => each(&view, f32::from_le_bytes),
        Dtype::F64 => each(&view, |bytes| f64::from_le_bytes(bytes) as f32),
        Dtype::I64 if name.ends_with("num_batches_tracked") => {
            each(&view, |bytes| i64::from_le_bytes(bytes) as f32)
        }
        other => return Err(format!("the tensor `{name}` holds {other}, not floats").into()),
    };
    Ok(Tensor { name, shape: view.shape().into(), values })
}

/// Reads and quantises a network. See [`Network::from_tensors`].
pub fn read_network(path: impl AsRef<Path>) -> Result<Network> {
    let bytes = whole::bytes(path.as_ref(), MAX_FILE_SIZE)?;
    let read = || -> Outcome<_> {
        let file = SafeTensors::deserialize(&bytes)
            .map_err(|cause| format!("it is damaged, or not a safetensors file ({cause})"))?;
        let tensors = file.tensors().into_iter().map(tensor).collect::<Outcome<Vec<_>>>()?;
        Ok(Network::from_tensors(&tensors)?)
    };
    read().map_err(|cause| Error::unreadable(path.as_ref(), cause))
}
