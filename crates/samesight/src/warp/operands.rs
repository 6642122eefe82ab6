//! The images that a warp reads and writes, wherever they are.

use std::marker::PhantomData;

use bytemuck::{cast_slice, cast_slice_mut};
use samesight_device::Buffer;

use crate::image::{
    AnyImage, AnyPixel, Image, ImageView, ImageViewMut, Pixel, PixelFormat, Pixels, Plane, PlaneMut,
    ResidentImage, Sample, Shape, check_layout,
};
use crate::{Device, Result};

/// What a warp reads: an [`Image`], a view, an [`AnyImage`] or a [`ResidentImage`].
#[derive(Clone, Copy, Debug)]
pub struct Source<'a, P> {
    pub(super) input: Input<'a>,
    home: Option<&'a Device>,
    pixel: PhantomData<P>,
}

/// What a warp writes, in any form that a [`Source`] takes.
#[derive(Debug)]
pub struct Destination<'a, P> {
    output: Output<'a>,
    home: Option<&'a Device>,
    pixel: PhantomData<P>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Input<'a> {
    Host(Plane<'a>),
    Gpu(&'a Buffer, Shape),
}

#[derive(Debug)]
pub(super) enum Output<'a> {
    Host(PlaneMut<'a>),
    Gpu(&'a Buffer, Shape),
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
        Self { input: Input::Host(plane), home: None, pixel: PhantomData }
    }

    pub(super) fn on(self, device: &Device) -> Result<Input<'a>> {
        self.home.map_or(Ok(()), |home| device.require_same(home, "the source or the map"))?;
        Ok(self.input)
    }
}

impl<'a, P> Destination<'a, P> {
    fn host(plane: PlaneMut<'a>) -> Self {
        Self { output: Output::Host(plane), home: None, pixel: PhantomData }
    }

    pub(super) fn on(self, device: &Device) -> Result<Output<'a>> {
        self.home.map_or(Ok(()), |home| device.require_same(home, "the destination"))?;
        Ok(self.output)
    }
}

/// The shape, and the pitch in bytes.
fn layout<S: Sample>([width, height, channels, stride]: [usize; 4], given: usize) -> Result<(Shape, usize)> {
    let format = PixelFormat::new(S::DEPTH, channels)?;
    check_layout(width.saturating_mul(channels), height, stride, given, "samples")?;
    Ok((Shape { width, height, format }, stride.min(given) * size_of::<S>()))
}

impl<'a> Source<'a, AnyPixel> {
    /// Rows that start `stride` samples apart, which need not be whole pixels, as in a padded `cv::Mat`.
    pub fn from_samples<S: Sample>(
        width: usize,
        height: usize,
        channels: usize,
        stride: usize,
        samples: &'a [S],
    ) -> Result<Self> {
        let (shape, pitch) = layout::<S>([width, height, channels, stride], samples.len())?;
        Ok(Self::host(Plane { bytes: cast_slice(samples), pitch, shape }))
    }
}

impl<'a> Destination<'a, AnyPixel> {
    /// As [`Source::from_samples`].
    pub fn from_samples<S: Sample>(
        width: usize,
        height: usize,
        channels: usize,
        stride: usize,
        samples: &'a mut [S],
    ) -> Result<Self> {
        let (shape, pitch) = layout::<S>([width, height, channels, stride], samples.len())?;
        Ok(Self::host(PlaneMut { bytes: cast_slice_mut(samples), pitch, shape }))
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
        Self { input, home: Some(&image.device), pixel: PhantomData }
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
        Self { output, home: Some(&image.device), pixel: PhantomData }
    }
}
