//! Warps, maps and resizing.

use samesight::image::AnyPixel;
use samesight::warp::{Border, Destination, Interpolation, Source, Transform, WarpOptions, Warper};
use samesight_ffi::Result;

use crate::device::SamesightDevice;
use crate::image::{SamesightImage, SamesightOutputImage};
use crate::mirror::mirror;
use crate::pointers::{array, choice, required};
use crate::status::{SamesightStatus, guarded};

/// Interpolations, with OpenCV's numbers. The last two are for resizing alone.
pub const SAMESIGHT_NEAREST: u32 = 0;
pub const SAMESIGHT_LINEAR: u32 = 1;
pub const SAMESIGHT_CUBIC: u32 = 2;
pub const SAMESIGHT_AREA: u32 = 3;
pub const SAMESIGHT_LANCZOS: u32 = 4;

/// What lies outside an image, with OpenCV's numbers.
pub const SAMESIGHT_BORDER_CONSTANT: u32 = 0;
pub const SAMESIGHT_BORDER_REPLICATE: u32 = 1;
pub const SAMESIGHT_BORDER_REFLECT: u32 = 2;
pub const SAMESIGHT_BORDER_WRAP: u32 = 3;
pub const SAMESIGHT_BORDER_REFLECT_101: u32 = 4;

const INTERPOLATIONS: [(u32, Interpolation); 5] = [
    (SAMESIGHT_NEAREST, Interpolation::Nearest),
    (SAMESIGHT_LINEAR, Interpolation::Linear),
    (SAMESIGHT_CUBIC, Interpolation::Cubic),
    (SAMESIGHT_AREA, Interpolation::Area),
    (SAMESIGHT_LANCZOS, Interpolation::Lanczos),
];
const BORDERS: [(u32, Border); 5] = [
    (SAMESIGHT_BORDER_CONSTANT, Border::Constant),
    (SAMESIGHT_BORDER_REPLICATE, Border::Replicate),
    (SAMESIGHT_BORDER_REFLECT, Border::Reflect),
    (SAMESIGHT_BORDER_WRAP, Border::Wrap),
    (SAMESIGHT_BORDER_REFLECT_101, Border::Reflect101),
];

#[repr(C)]
pub struct SamesightWarpOptions {
    /// (SAMESIGHT_LINEAR)
    pub interpolation: u32,
    /// (SAMESIGHT_BORDER_CONSTANT)
    pub border: u32,
    /// The constant border's, for each channel (0).
    pub border_value: [f64; 4],
    /// A matrix leads from the destination to the source, and not the other way (false).
    pub inverse: bool,
    /// A map has offsets from each pixel, and not positions (false).
    pub relative: bool,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_warp_options_default() -> SamesightWarpOptions {
    Default::default()
}

mirror!(SamesightWarpOptions => WarpOptions {
    interpolation: INTERPOLATIONS, border: BORDERS, border_value
} own { inverse, relative });

/// # Safety
/// The images' fields are true.
unsafe fn apply(
    device: Option<&SamesightDevice>,
    source: Option<&SamesightImage>,
    destination: Option<&SamesightOutputImage>,
    work: impl FnOnce(&mut Warper, Source<AnyPixel>, Destination<AnyPixel>) -> samesight::Result<()>,
) -> Result<()> {
    let device = required("device", device)?;
    let destination = required("destination", destination)?;
    // SAFETY: the caller vouches for the fields.
    let mut source = unsafe { required("source", source)?.rows("source") }?;
    let copy: Vec<u32>;
    if destination.may_overlap("destination", source.bytes())? {
        copy = bytemuck::pod_collect_to_vec(source.bytes());
        source = source.with(bytemuck::cast_slice(&copy));
    }
    // SAFETY: the caller vouches for the fields, and the source now lies elsewhere.
    let destination = unsafe { destination.rows("destination") }?.destination()?;
    let source = source.source()?;
    device.shared.with_warper(|warper| work(warper, source, destination))
}

type FromMatrix<const ROWS: usize> = fn([[f64; 3]; ROWS]) -> samesight::Result<Transform>;

/// # Safety
/// As the header says of `samesight_warp_affine`, with `ROWS` rows.
unsafe fn warp<const ROWS: usize>(
    device: Option<&SamesightDevice>,
    source: Option<&SamesightImage>,
    matrix: *const f64,
    options: Option<&SamesightWarpOptions>,
    destination: Option<&SamesightOutputImage>,
    forward_and_inverse: [FromMatrix<ROWS>; 2],
) -> SamesightStatus {
    guarded(|| {
        let is_inverse = options.is_some_and(|options| options.inverse);
        // SAFETY: the caller vouches for the matrix's size.
        let rows = unsafe { array("matrix", matrix.cast(), 1) }?[0];
        let transform = forward_and_inverse[usize::from(is_inverse)](rows)?;
        // SAFETY: the caller vouches for the flags and the images.
        unsafe {
            let options = SamesightWarpOptions::read(options)?;
            apply(device, source, destination, |warper, from, to| warper.warp(from, &transform, &options, to))
        }
    })
}

/// Warps by a 2 x 3 matrix. The destination has the source's sample type and channels, and any size. In all
/// warps, the two may be the same memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_warp_affine(
    device: Option<&SamesightDevice>,
    source: Option<&SamesightImage>,
    matrix: *const f64,
    options: Option<&SamesightWarpOptions>,
    destination: Option<&SamesightOutputImage>,
) -> SamesightStatus {
    // SAFETY: the header's rule on pointers.
    unsafe {
        warp(device, source, matrix, options, destination, [Transform::affine, Transform::inverse_affine])
    }
}

/// Warps by a 3 x 3 matrix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_warp_perspective(
    device: Option<&SamesightDevice>,
    source: Option<&SamesightImage>,
    matrix: *const f64,
    options: Option<&SamesightWarpOptions>,
    destination: Option<&SamesightOutputImage>,
) -> SamesightStatus {
    // SAFETY: the header's rule on pointers.
    unsafe {
        warp(
            device,
            source,
            matrix,
            options,
            destination,
            [Transform::perspective, Transform::inverse_perspective],
        )
    }
}

/// Reads the source at the x and y in `map`, which has two channels of SAMESIGHT_F32 and the destination's size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_remap(
    device: Option<&SamesightDevice>,
    source: Option<&SamesightImage>,
    map: Option<&SamesightImage>,
    options: Option<&SamesightWarpOptions>,
    destination: Option<&SamesightOutputImage>,
) -> SamesightStatus {
    guarded(|| {
        let is_relative = options.is_some_and(|options| options.relative);
        // SAFETY: the header's rule on pointers.
        let rows = unsafe { required("map", map)?.rows("map") }?;
        // SAFETY: as above.
        let options = unsafe { SamesightWarpOptions::read(options) }?;
        let copy;
        let map = match rows.view()? {
            Some(view)
                if !required("destination", destination)?.may_overlap("destination", rows.bytes())? =>
            {
                view
            }
            _ => {
                copy = rows.to_image::<[f32; 2]>()?;
                copy.view()
            }
        };
        let remap = |warper: &mut Warper, from: Source<AnyPixel>, to: Destination<AnyPixel>| {
            if is_relative {
                warper.remap_relative(from, map, &options, to)
            } else {
                warper.remap(from, map, &options, to)
            }
        };
        // SAFETY: the header's rule on pointers, and the map lies apart from the destination.
        unsafe { apply(device, source, destination, remap) }
    })
}

/// Scales the source to the destination's size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_resize(
    device: Option<&SamesightDevice>,
    source: Option<&SamesightImage>,
    interpolation: u32,
    destination: Option<&SamesightOutputImage>,
) -> SamesightStatus {
    guarded(|| {
        let interpolation = choice("interpolation", interpolation, &INTERPOLATIONS)?;
        // SAFETY: the header's rule on pointers.
        unsafe {
            apply(device, source, destination, |warper, from, to| warper.resize(from, interpolation, to))
        }
    })
}
