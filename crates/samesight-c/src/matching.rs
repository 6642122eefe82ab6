//! Matching.

use std::mem::MaybeUninit;

use samesight::features::{AnyKind, Descriptors};
use samesight::matching::{AngleLimits, Match, MatchOptions, Matcher};
use samesight_ffi::Result;

use crate::device::SamesightDevice;
use crate::features::SamesightDescriptors;
use crate::pointers::{array_mut, check_reserved, fill, fresh_reserved, required};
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
    /// The greatest distance, which may be INFINITY; negative for the kind's own (-1).
    pub max_distance: f32,
    /// The tests pass in both directions (true).
    pub cross_check: bool,
    pub reserved: [u64; 8],
}

#[unsafe(no_mangle)]
pub extern "C" fn samesight_match_options_default() -> SamesightMatchOptions {
    let MatchOptions { max_ratio, min_margin, max_distance, cross_check, .. } = MatchOptions::default();
    let max_ratio = max_ratio.unwrap_or(0.0);
    let max_distance = max_distance.unwrap_or(-1.0);
    SamesightMatchOptions { max_ratio, min_margin, max_distance, cross_check, reserved: fresh_reserved() }
}

impl SamesightMatchOptions {
    fn get(self) -> Result<MatchOptions> {
        check_reserved(self.reserved)?;
        let mut options = MatchOptions::default();
        options.max_ratio = Some(self.max_ratio).filter(|&ratio| ratio != 0.0);
        options.max_distance = if self.max_distance < 0.0 { None } else { Some(self.max_distance) };
        options.min_margin = self.min_margin;
        options.cross_check = self.cross_check;
        Ok(options)
    }
}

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
        let options = options.copied().unwrap_or_else(|| samesight_match_options_default()).get()?;
        // SAFETY: the header's rule on pointers.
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
