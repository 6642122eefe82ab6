//! Matching.

use std::mem::MaybeUninit;

use samesight::features::{AnyKind, Descriptors};
use samesight::matching::{AngleLimits, Match, MatchOptions, Matcher};
use samesight_ffi::Result;

use crate::device::SamesightDevice;
use crate::features::SamesightDescriptors;
use crate::mirror::{UnsetAs, mirror};
use crate::pointers::{array_mut, fill, required};
use crate::status::{SamesightStatus, guarded};

/// The indices of two rows, and their distance: Euclidean, or the number of bits that differ.
#[repr(C)]
pub struct SamesightMatch {
    pub query: u32,
    pub train: u32,
    pub distance: f32,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct SamesightMatchOptions {
    /// The nearest row is nearer than this fraction of the second's distance (0.8); 0 for no test.
    pub max_ratio: f64,
    /// The second row differs in at least this many more bits (0).
    pub min_margin: u32,
    /// The maximum distance; 0 or INFINITY for no limit, and negative for the kind's own (-1).
    pub max_distance: f32,
    /// The tests pass in both directions (true).
    pub cross_check: bool,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_match_options_default() -> SamesightMatchOptions {
    Default::default()
}

mirror!(SamesightMatchOptions => MatchOptions { max_ratio, min_margin, max_distance: UnsetAs(-1.0), cross_check });

/// # Safety
/// As the header says of `samesight_match`.
unsafe fn find(
    device: Option<&SamesightDevice>,
    [query, train]: [Option<&SamesightDescriptors>; 2],
    matches: *mut MaybeUninit<SamesightMatch>,
    search: impl FnOnce(&mut Matcher, [&Descriptors<AnyKind>; 2]) -> samesight::Result<Vec<Match>>,
) -> Result<usize> {
    // SAFETY: the caller vouches for both sets, and for room for a match of each query.
    unsafe {
        let query = required("query", query)?.get("query")?;
        let train = required("train", train)?.get("train")?;
        let slots = array_mut("matches", matches, query.len())?;
        let found =
            required("device", device)?.shared.with_matcher(|matcher| search(matcher, [&query, &train]))?;
        let convert = |&Match { query, train, distance, .. }| SamesightMatch { query, train, distance };
        Ok(fill(slots, found.iter().map(convert)))
    }
}

/// Writes `*count` matches, in the order of the queries. `matches` has room for `query->count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_match(
    device: Option<&SamesightDevice>,
    query: Option<&SamesightDescriptors>,
    train: Option<&SamesightDescriptors>,
    options: Option<&SamesightMatchOptions>,
    matches: *mut MaybeUninit<SamesightMatch>,
    count: Option<&mut MaybeUninit<usize>>,
) -> SamesightStatus {
    guarded(|| {
        let count = required("count", count)?.write(0);
        let mut options = options.copied();
        if let Some(options) = options.as_mut().filter(|options| options.max_distance < 0.0) {
            options.max_distance = -1.0;
        }
        // SAFETY: the header's rule on pointers.
        let options = unsafe { SamesightMatchOptions::read(options.as_ref()) }?;
        // SAFETY: as above.
        *count = unsafe {
            find(device, [query, train], matches, |matcher, [query, train]| {
                matcher.set_options(options)?;
                matcher.find(query, train)
            })
        }?;
        Ok(())
    })
}

/// The same for SIFT with the limits of SiftMatchGPU::GetSiftMatch, whose defaults are 0.7, 0.8 and true: a
/// match's angle is less than `max_angle` radians, and less than `max_ratio` times the second row's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn samesight_match_by_angles(
    device: Option<&SamesightDevice>,
    query: Option<&SamesightDescriptors>,
    train: Option<&SamesightDescriptors>,
    max_angle: f64,
    max_ratio: f64,
    cross_check: bool,
    matches: *mut MaybeUninit<SamesightMatch>,
    count: Option<&mut MaybeUninit<usize>>,
) -> SamesightStatus {
    let mut limits = AngleLimits::default();
    limits.max_angle = max_angle;
    limits.max_ratio = max_ratio;
    limits.cross_check = cross_check;
    guarded(|| {
        let count = required("count", count)?.write(0);
        // SAFETY: the header's rule on pointers.
        *count = unsafe {
            find(device, [query, train], matches, |matcher, [query, train]| {
                matcher.find_by_angles(query, train, &limits)
            })
        }?;
        Ok(())
    })
}
