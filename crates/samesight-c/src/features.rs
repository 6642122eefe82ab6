//! Extractors.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::sync::Mutex;

use samesight::features::{AnyKind, DescriptorKind, Descriptors, Extractor, Features};
use samesight_compat::siftgpu::SiftGpu;
use samesight_ffi::{Failure, FailureKind, Result, extractor_options, lock};
use samesight_jobs::options::{ExtractorOptions, FromNames, parse_flags};

use crate::device::SamesightDevice;
use crate::image::SamesightImage;
use crate::owned::{free_owned, hand_over, null_if_empty};
use crate::pointers::{array, handle_slot, required, text};
use crate::status::{SamesightStatus, c_text, free, guarded};

/// In OpenCV's units: `size` is a diameter, and `angle` is in degrees from +x toward +y.
#[repr(C)]
pub struct SamesightKeypoint {
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub angle: f32,
    pub response: f32,
}

const _: () = assert!(size_of::<SamesightKeypoint>() == size_of::<samesight::features::Keypoint>());

/// Packed rows, which may be in the caller's own memory.
#[repr(C)]
pub struct SamesightDescriptors {
    /// An extractor's, such as "RootSIFT", or for rows from elsewhere "raw N-bit", "raw N-byte" or "raw N-float".
    /// It chooses the distance, and keeps unlike rows apart.
    pub kind: *const c_char,
    pub data: *const u8,
    pub count: usize,
    /// Of one descriptor.
    pub bytes: usize,
}

impl SamesightDescriptors {
    /// # Safety
    /// Its fields are true.
    pub unsafe fn get(&self, name: &str) -> Result<Descriptors<AnyKind>> {
        let read = || {
            // SAFETY: the caller vouches for the string.
            let kind: AnyKind = unsafe { text("kind", self.kind) }?.parse()?;
            if self.bytes != kind.bytes() {
                return Err(Failure::invalid(format!(
                    "bytes is {}, but {kind} has {}",
                    self.bytes,
                    kind.bytes()
                )));
            }
            // SAFETY: the caller vouches for the count.
            let data = unsafe { array("data", self.data, self.count.saturating_mul(self.bytes)) }?;
            Ok(Descriptors::new(kind, data.to_vec())?)
        };
        read().map_err(|failure| failure.in_argument(name))
    }
}

/// An image's features, best first. There are `descriptors.count` of them, and with none their arrays are null.
/// Only the library makes these.
#[repr(C)]
pub struct SamesightFeatures {
    pub keypoints: *const SamesightKeypoint,
    pub descriptors: SamesightDescriptors,
    /// SURF's, and else null.
    pub laplacian_signs: *const i8,
}

fn hand_over_features(features: Features<AnyKind>) -> *mut SamesightFeatures {
    let rows = features.descriptors();
    let kind = c_text(rows.kind());
    let data = null_if_empty(rows.as_bytes());
    let count = rows.len();
    let bytes = rows.kind().bytes();
    let public = SamesightFeatures {
        keypoints: null_if_empty(features.keypoints()).cast(),
        descriptors: SamesightDescriptors { kind: kind.as_ptr(), data, count, bytes },
        laplacian_signs: null_if_empty(features.laplacian_signs().unwrap_or_default()),
    };
    hand_over(public, (features, kind))
}

enum Engine {
    Own(Extractor),
    SiftGpu(Box<SiftGpu>),
}

/// A kind of feature with its options. It keeps its working memory, so reuse it.
pub struct SamesightExtractor {
    engine: Mutex<Engine>,
}

fn create(
    extractor: Option<&mut MaybeUninit<*mut SamesightExtractor>>,
    engine: impl FnOnce() -> Result<Engine>,
) -> SamesightStatus {
    guarded(|| {
        let slot = handle_slot("extractor", extractor)?;
        *slot = Box::into_raw(Box::new(SamesightExtractor { engine: engine()?.into() }));
        Ok(())
    })
}

/// `options` are those of `samesight detect`, such as "--features orb --max-features 2000", or null for SIFT.
/// Images are reduced only if --max-size says so.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_extractor_new(
    device: Option<&SamesightDevice>,
    options: *const c_char,
    extractor: Option<&mut MaybeUninit<*mut SamesightExtractor>>,
) -> SamesightStatus {
    create(extractor, || {
        // SAFETY: the header's rule on pointers.
        let flags = if options.is_null() { "" } else { unsafe { text("options", options) }? };
        let given = parse_flags(flags, &ExtractorOptions::option_table())?;
        let options = extractor_options(&given).map_err(|error| match error {
            samesight_jobs::Error::File(_) => Failure::new(FailureKind::File, error),
            _ => Failure::invalid(error),
        })?;
        Ok(Engine::Own(options.extractor(&required("device", device)?.shared.device)?))
    })
}

/// SIFT as SiftGPU's flags ask for it, such as "-m -fo -1 -s -v 0 -maxd 3840". It works on `device`, whichever
/// the flags name, and its keypoints follow this library's conventions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_extractor_from_siftgpu(
    device: Option<&SamesightDevice>,
    flags: *const c_char,
    extractor: Option<&mut MaybeUninit<*mut SamesightExtractor>>,
) -> SamesightStatus {
    create(extractor, || {
        // SAFETY: the header's rule on pointers.
        let flags = unsafe { text("flags", flags) }?.parse().map_err(Failure::invalid)?;
        Ok(Engine::SiftGpu(SiftGpu::new(&required("device", device)?.shared.device, flags).into()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_extractor_free(extractor: Option<Box<SamesightExtractor>>) {
    free(extractor);
}

/// The features of an image with one channel of SAMESIGHT_U8. `mask` is null, or a like image that is zero
/// where no feature is wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_extract(
    extractor: Option<&SamesightExtractor>,
    image: Option<&SamesightImage>,
    mask: Option<&SamesightImage>,
    features: Option<&mut MaybeUninit<*mut SamesightFeatures>>,
) -> SamesightStatus {
    guarded(|| {
        let slot = handle_slot("features", features)?;
        // SAFETY: the header's rule on pointers.
        let grey = |name, image: &SamesightImage| unsafe { image.rows(name) }?.grey();
        let image = grey("image", required("image", image)?)?;
        let mask = mask.map(|mask| grey("mask", mask)).transpose()?;
        let found = match &mut *lock(&required("extractor", extractor)?.engine) {
            Engine::Own(own) => own.extract(image, mask)?,
            Engine::SiftGpu(sift) => sift.extract(image, mask)?.into_any(),
        };
        *slot = hand_over_features(found);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_features_free(features: *mut SamesightFeatures) {
    // SAFETY: only `samesight_extract` makes them.
    unsafe { free_owned(features) }
}
