//! Sharing a GPU's memory and streams with another CUDA library in this process, such as PyTorch.
//!
//! All work here goes to the device's one queue, as that of warps does. [`Device::follow`] and [`Device::lead`] order it
//! with another stream, and [`Device::wait`] with the host.

use samesight_base::Result;
use samesight_device::Device;

use crate::features::{DescriptorKind, Descriptors, Element, Format, ResidentDescriptors};
use crate::image::cuda::check_rows;

pub use crate::image::cuda::CudaImage;
pub use samesight_device::{CudaRows, CudaStream};

/// The matrix units move a whole descriptor at a time.
const DESCRIPTOR_ALIGNMENT: u64 = 128;

impl<K: DescriptorKind> ResidentDescriptors<K> {
    /// Takes one descriptor from each of the caller's `rows`, once the device's queue is through.
    ///
    /// It borrows them if they start at a multiple of 128 bytes and are packed, with a multiple of 128 bytes or 256 bits
    /// in each. Others are copied on the GPU, and floats through the host.
    pub fn from_cuda(device: &Device, kind: K, rows: CudaRows) -> Result<Self> {
        let len = rows.count();
        let pitch = Format::new(Descriptors::new(kind, Vec::new())?.kind()).pitch;
        check_rows(rows, len, kind.bytes())?;
        let size = len.saturating_mul(pitch);
        let buffer = match device.borrow(rows, pitch, size, DESCRIPTOR_ALIGNMENT)? {
            Some(buffer) if pitch == kind.bytes() && len > 0 => buffer,
            _ => {
                let buffer = device.cuda()?.buffer(size)?;
                device.on_queue(|queue| {
                    queue.clear(&buffer).and_then(|()| queue.copy_in(rows, &buffer, pitch))
                })?;
                buffer
            }
        };
        device.wait()?;
        let resident = Self { device: device.clone(), host: Vec::new(), gpu: Some(buffer), kind, len };
        if kind.element() == Element::Float || kind.into().spare_bits() != 0 {
            return Self::upload(device, &Descriptors::new(kind, resident.download()?.into_bytes())?);
        }
        Ok(resident)
    }

    /// Where the first starts and the bytes from one to the next, if they are on a CUDA device.
    pub fn cuda_layout(&self) -> Option<(u64, usize)> {
        Some((self.gpu.as_ref()?.cuda_address()?, Format::new(self.kind).pitch))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::SiftKind;
    use crate::image::Pixel;
    use samesight_testing::{devices, gpus, scramble};

    #[expect(unsafe_code, reason = "our own image stands for another library's memory")]
    fn part(image: &CudaImage, skipped: u64, length: usize, count: usize) -> CudaRows {
        // SAFETY: each test stays within its image, and keeps it.
        unsafe { CudaRows::new(image.address() + skipped, length, count, image.pitch()) }
    }

    fn noise(device: &Device, width: usize, height: usize) -> (crate::image::Image, CudaImage) {
        let host = crate::image::Image::from_fn(width, height, |x, y| scramble(y * width + x) as u8);
        let mut shared = CudaImage::zeroed(device, width, height, u8::FORMAT).unwrap();
        let source =
            crate::warp::Source::from_bytes(width, height, u8::FORMAT, width, host.pixels()).unwrap();
        crate::warp::Warper::new(device)
            .resize(source, crate::warp::Interpolation::Nearest, &mut shared)
            .unwrap();
        (host, shared)
    }

    #[test]
    fn only_a_cuda_device_holds_cuda_images() {
        for device in devices() {
            let is_cuda = matches!(device.info().id, samesight_device::DeviceChoice::Cuda(_));
            assert_eq!(CudaImage::zeroed(&device, 4, 4, u8::FORMAT).is_ok(), is_cuda);
        }
    }

    #[test]
    fn rows_that_lie_as_ours_are_borrowed_and_others_copied() {
        for device in gpus().iter().filter(|device| device.cuda().is_ok()) {
            let (host, shared) = noise(device, 128, 9);
            for (skipped, length) in [(0, 128), (3, 101)] {
                let rows = part(&shared, skipped as u64, length, 8);
                let image = CudaImage::import(device, rows, u8::FORMAT).unwrap();
                assert_eq!(image.address() == shared.address(), skipped == 0);
                let expected: Vec<u8> =
                    host.view().rows().take(8).flat_map(|row| &row[skipped..][..length]).copied().collect();
                assert_eq!(image.download().unwrap().as_bytes(), expected);
            }
            let descriptors =
                ResidentDescriptors::from_cuda(device, SiftKind::Root, part(&shared, 0, 128, 9)).unwrap();
            assert_eq!(descriptors.cuda_layout(), Some((shared.address(), 128)));
            assert_eq!(descriptors.download().unwrap().as_bytes(), host.pixels());

            CudaImage::zeroed(device, 5, 2, u8::FORMAT).unwrap().copy_to(part(&shared, 1, 5, 2)).unwrap();
            let mut expected = host.into_pixels();
            [1, 129].into_iter().for_each(|start| expected[start..][..5].fill(0));
            assert_eq!(shared.download().unwrap().as_bytes(), expected);
        }
    }
}
