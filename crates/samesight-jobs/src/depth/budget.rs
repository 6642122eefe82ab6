//! How many views each step has in flight. Bytes bound that, so that more cores or larger photos need no more memory.

use samesight::Device;
use samesight::geometry::Camera;

use crate::runtime::threads;

/// Neighbouring views have most of their neighbours in common, so this much of each kind is kept.
pub(super) const KEPT_IMAGE_BYTES: usize = 384 << 20;
pub(super) const KEPT_PLANE_BYTES: usize = 192 << 20;
/// Only fusion keeps these, when the others have gone.
pub(super) const KEPT_MAP_BYTES: usize = 1 << 30;

/// The memory of one step.
pub(super) struct Budget {
    bytes: usize,
    /// What a view takes in it.
    bytes_per_pixel: usize,
}

/// For a photo's own pixels: it is decoded, converted and undistorted.
pub(super) const DECODING: Budget = Budget { bytes: 384 << 20, bytes_per_pixel: 12 };
/// For working pixels, on each device.
const STEREO: Budget = Budget { bytes: 1 << 30, bytes_per_pixel: 128 };
/// For a photo's own pixels: the map, and its pictures on their way into files.
pub(super) const WRITING: Budget = Budget { bytes: 768 << 20, bytes_per_pixel: 32 };
/// For working pixels: the maps that one is compared with, and its points.
pub(super) const FUSING: Budget = Budget { bytes: 1536 << 20, bytes_per_pixel: 256 };

/// While one view's kernels run, the host prepares and filters others. More would only take the GPU's memory.
const MAX_VIEWS_PER_GPU: usize = 4;

impl Budget {
    /// For views of up to this many pixels. It is at least one.
    pub fn threads(&self, pixels: usize) -> usize {
        (self.bytes / (self.bytes_per_pixel * pixels).max(1)).clamp(1, threads())
    }
}

/// The views in PatchMatch on each device. On the CPU, one keeps all cores busy.
pub(super) fn views_per_device(devices: &[Device], working_pixels: usize) -> usize {
    let has_room = |device: &Device| {
        device.gpu().is_some() && !device.info().software && device.memory_budget().is_none()
    };
    if devices.iter().all(has_room) { STEREO.threads(working_pixels).min(MAX_VIEWS_PER_GPU) } else { 1 }
}

pub(super) fn most_pixels<'a>(cameras: impl Iterator<Item = &'a Camera>) -> usize {
    cameras.map(|camera| camera.width() * camera.height()).max().unwrap_or(0)
}
