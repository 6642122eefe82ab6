//! The images that a warp reads and writes, wherever they are.

use std::marker::PhantomData;

use samesight_base::Result;
use samesight_device::{Buffer, Device};

use crate::error::ensure;
use crate::image::cuda::CudaImage;
use crate::image::{
    AnyImage, AnyPixel, Image, ImageView, ImageViewMut, Pixel, PixelFormat, Pixels, Plane, PlaneMut,
    ResidentImage, Shape, check_layout,
};

/// What a warp reads: an [`Image`], a view, an [`AnyImage`], a [`ResidentImage`] or a [`CudaImage`].
#[derive(Clone, Copy, Debug)]
pub struct Source<'a, P> {
    pub(super) input: Input<'a>,
    device: Option<&'a Device>,
    pixel: PhantomData<P>,
}

/// What a warp writes, in any form that a [`Source`] takes.
#[derive(Debug)]
pub struct Destination<'a, P> {
    output: Output<'a>,
    device: Option<&'a Device>,
    pixel: PhantomData<P>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Input<'a> {
    Host(Plane<'a>),
    Gpu(&'a Buffer<u8>, Shape),
}

#[derive(Debug)]
pub(super) enum Output<'a> {
    Host(PlaneMut<'a>),
    Gpu(&'a Buffer<u8>, Shape),
}

impl<'a> Input<'a> {
    pub fn shape(self) -> Shape {
        match self {
            Self::Host(Plane { shape, .. }) | Self::Gpu(_, shape) => shape,
        }
    }

    pub fn on_cpu(self) -> Plane<'a> {
        let Self::Host(plane) = self else { unreachable!("other devices' images were refused") };
        plane
    }
}

impl<'a> Output<'a> {
    pub fn shape(&self) -> Shape {
        match *self {
            Self::Host(PlaneMut { shape, .. }) | Self::Gpu(_, shape) => shape,
        }
    }

    pub fn on_cpu(self) -> PlaneMut<'a> {
        let Self::Host(plane) = self else { unreachable!("other devices' images were refused") };
        plane
    }
}

impl<'a, P> Source<'a, P> {
    fn host(plane: Plane<'a>) -> Self {
        Self { input: Input::Host(plane), device: None, pixel: PhantomData }
    }

    pub(super) fn on(self, device: &Device) -> Result<Input<'a>> {
        self.device.map_or(Ok(()), |own| device.require_same(own, "the source or the map"))?;
        Ok(self.input)
    }
}

impl<'a, P> Destination<'a, P> {
    fn host(plane: PlaneMut<'a>) -> Self {
        Self { output: Output::Host(plane), device: None, pixel: PhantomData }
    }

    pub(super) fn on(self, device: &Device) -> Result<Output<'a>> {
        self.device.map_or(Ok(()), |own| device.require_same(own, "the destination"))?;
        Ok(self.output)
    }
}

/// The pitch of `bytes`, which must hold the rows and be aligned for their samples.
fn checked_pitch(shape: Shape, pitch: usize, bytes: &[u8]) -> Result<usize> {
    check_layout(
        shape.width.saturating_mul(shape.format.bytes()),
        shape.height,
        pitch,
        bytes.len(),
        "bytes",
    )?;
    let sample = shape.format.depth().bytes();
    let is_aligned = (bytes.as_ptr().addr() | pitch).is_multiple_of(sample);
    ensure!(
        is_aligned || shape.is_empty(),
        "rows of {} must start at multiples of {sample} bytes",
        shape.format
    );
    Ok(pitch.min(bytes.len()))
}

impl<'a> Source<'a, AnyPixel> {
    /// Rows that start `pitch` bytes apart, whose format is known only at run time, as in a ROS message or a
    /// `cv::Mat`. The pitch need not be whole pixels.
    pub fn from_bytes(
        width: usize,
        height: usize,
        format: PixelFormat,
        pitch: usize,
        bytes: &'a [u8],
    ) -> Result<Self> {
        let shape = Shape { width, height, format };
        Ok(Self::host(Plane { pitch: checked_pitch(shape, pitch, bytes)?, bytes, shape }))
    }
}

impl<'a> Destination<'a, AnyPixel> {
    /// As [`Source::from_bytes`].
    pub fn from_bytes(
        width: usize,
        height: usize,
        format: PixelFormat,
        pitch: usize,
        bytes: &'a mut [u8],
    ) -> Result<Self> {
        let shape = Shape { width, height, format };
        Ok(Self::host(PlaneMut { pitch: checked_pitch(shape, pitch, bytes)?, bytes, shape }))
    }
}

impl<'a, P: Pixel> From<ImageView<'a, P>> for Source<'a, P> {
    fn from(view: ImageView<'a, P>) -> Self {
        Self::host(view.into())
    }
}

impl<'a, P: Pixel> From<&'a Image<P>> for Source<'a, P> {
    fn from(image: &'a Image<P>) -> Self {
        image.view().into()
    }
}

impl<'a> From<&'a AnyImage> for Source<'a, AnyPixel> {
    fn from(image: &'a AnyImage) -> Self {
        Self::host(image.plane())
    }
}

impl<'a, P: Pixel> From<&'a ResidentImage<P>> for Source<'a, P> {
    fn from(image: &'a ResidentImage<P>) -> Self {
        let input = match &image.pixels {
            Pixels::Host(pixels) => Input::Host(pixels.view().into()),
            Pixels::Gpu(buffer) => Input::Gpu(buffer, image.shape),
        };
        Self { input, device: Some(&image.device), pixel: PhantomData }
    }
}

impl<'a, P: Pixel> From<ImageViewMut<'a, P>> for Destination<'a, P> {
    fn from(view: ImageViewMut<'a, P>) -> Self {
        Self::host(view.into())
    }
}

impl<'a, P: Pixel> From<&'a mut Image<P>> for Destination<'a, P> {
    fn from(image: &'a mut Image<P>) -> Self {
        image.view_mut().into()
    }
}

impl<'a> From<&'a mut AnyImage> for Destination<'a, AnyPixel> {
    fn from(image: &'a mut AnyImage) -> Self {
        Self::host(image.plane_mut())
    }
}

impl<'a, P: Pixel> From<&'a mut ResidentImage<P>> for Destination<'a, P> {
    fn from(image: &'a mut ResidentImage<P>) -> Self {
        let output = match &mut image.pixels {
            Pixels::Host(pixels) => Output::Host(pixels.view_mut().into()),
            Pixels::Gpu(buffer) => Output::Gpu(buffer, image.shape),
        };
        Self { output, device: Some(&image.device), pixel: PhantomData }
    }
}

impl<'a> From<&'a CudaImage> for Source<'a, AnyPixel> {
    fn from(CudaImage { device, buffer, shape }: &'a CudaImage) -> Self {
        Self { input: Input::Gpu(buffer, *shape), device: Some(device), pixel: PhantomData }
    }
}

impl<'a> From<&'a mut CudaImage> for Destination<'a, AnyPixel> {
    fn from(CudaImage { device, buffer, shape }: &'a mut CudaImage) -> Self {
        Self { output: Output::Gpu(buffer, *shape), device: Some(device), pixel: PhantomData }
    }
}
