//! Images and maps as NumPy arrays.

use std::io::{self, Read, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use bytemuck::Pod;
use npyz::{DType, Deserialize, NpyFile, Order, TypeChar, WriteOptions, WriterBuilder};
use samesight_vision::image::{AnyImage, Depth, Image, Sample};

use crate::error::{Outcome, decoding};
use crate::pixel_limit::{MAX_PIXELS, PixelLimit};
use crate::{Result, whole};

/// How every array file starts.
pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";

/// The reader panics on a shape whose product overflows.
pub(crate) fn open<R: Read>(reader: R) -> io::Result<NpyFile<R>> {
    catch_unwind(AssertUnwindSafe(|| NpyFile::new(reader)))
        .unwrap_or_else(|_| Err(io::Error::other("its shape is too large")))
}

struct Array<'a> {
    file: NpyFile<&'a [u8]>,
    /// Height, width and channels.
    shape: [usize; 3],
    element: (TypeChar, u64),
}

impl<'a> Array<'a> {
    fn open(path: &Path, bytes: &'a [u8]) -> Outcome<Self> {
        let file = open(bytes).map_err(|cause| format!("it is not a NumPy array ({cause})"))?;
        let [height, width, channels] = match *file.shape() {
            [height, width] => [height, width, 1],
            [height, width, channels @ 1..=4] => [height, width, channels],
            ref shape => {
                return Err(
                    format!("its shape is {shape:?}, not height x width with up to 4 channels").into()
                );
            }
        };
        PixelLimit { path, max_pixels: MAX_PIXELS }.check(width, height)?;
        let DType::Plain(plain) = file.dtype() else {
            return Err("it holds records, not numbers".into());
        };
        // Checked here, so that a short file cannot ask for much memory.
        if (width * height * channels).saturating_mul(plain.size_field()) > bytes.len() as u64 {
            return Err("it is cut short".into());
        }
        let shape = [height, width, channels].map(|side| side as usize);
        Ok(Self { file, shape, element: (plain.type_char(), plain.size_field()) })
    }

    /// In row order, whatever the file's.
    fn values<T: Deserialize + Pod>(self) -> io::Result<Vec<T>> {
        let [height, width, channels] = self.shape;
        let order = self.file.order();
        let values = self.file.into_vec::<T>()?;
        let at = |index: usize| {
            index / (channels * width) + height * (index / channels % width + width * (index % channels))
        };
        Ok(if order == Order::C {
            values
        } else {
            (0..values.len()).map(|index| values[at(index)]).collect()
        })
    }

    fn image<S: Sample + Deserialize>(self) -> Outcome<AnyImage> {
        let [height, width, channels] = self.shape;
        Ok(AnyImage::from_samples(width, height, channels, &self.values::<S>()?)?)
    }

    fn wrong_type(&self, wanted: &str) -> Box<dyn std::error::Error> {
        format!("its dtype is {}, not {wanted}", self.file.dtype().descr()).into()
    }
}

pub(crate) fn decode_image(path: &Path, bytes: &[u8]) -> Outcome<AnyImage> {
    let array = Array::open(path, bytes)?;
    match array.element {
        (TypeChar::Uint, 1) => array.image::<u8>(),
        (TypeChar::Uint, 2) => array.image::<u16>(),
        (TypeChar::Int, 2) => array.image::<i16>(),
        (TypeChar::Float, 4) => array.image::<f32>(),
        _ => Err(array.wrong_type("uint8, uint16, int16 or float32")),
    }
}

/// Reads a map of height x width x 2 floats: x and y. Doubles are rounded to `f32`.
pub fn read_map(path: impl AsRef<Path>) -> Result<Image<[f32; 2]>> {
    let path = path.as_ref();
    let bytes = whole::bytes(path, 17 * MAX_PIXELS)?;
    decoding(path, || {
        let array = Array::open(path, &bytes)?;
        let [height, width, 2] = array.shape else {
            return Err(
                format!("its shape is {:?}, but a map's is height x width x 2", array.file.shape()).into()
            );
        };
        let values = match array.element {
            (TypeChar::Float, 4) => array.values()?,
            (TypeChar::Float, 8) => array.values()?.into_iter().map(narrow).collect(),
            _ => return Err(array.wrong_type("float32 or float64")),
        };
        Ok(Image::new(width, height, values.as_chunks().0.to_vec())?)
    })
}

/// A finite value stays finite.
fn narrow(value: f64) -> f32 {
    if value.is_finite() { value.clamp(f32::MIN.into(), f32::MAX.into()) as f32 } else { value as f32 }
}

/// Writes height x width x channels samples; a single channel has no axis of its own.
pub(crate) fn encode_image(output: impl Write, image: &AnyImage) -> io::Result<()> {
    let format = image.format();
    let shape = [image.height(), image.width(), format.channels()].map(|side| side as u64);
    let element = match format.depth() {
        Depth::U8 => "|u1",
        Depth::U16 => "<u2",
        Depth::I16 => "<i2",
        _ => "<f4",
    };
    write_array(output, element, &shape[..2 + usize::from(format.channels() > 1)], image.as_bytes())
}

pub(crate) fn write_array(output: impl Write, element: &str, shape: &[u64], data: &[u8]) -> io::Result<()> {
    let element = DType::Plain(element.parse().map_err(io::Error::other)?);
    WriteOptions::new_header_only()
        .dtype(element)
        .shape(shape)
        .writer(output)
        .write_header_only()?
        .write_all(data)
}
