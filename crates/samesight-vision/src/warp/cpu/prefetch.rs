//! A warp reads its source along slanted lines, which the processor does not foresee.

use super::span::SPAN;
use crate::image::Plane;
use crate::warp::Transform;

/// Asks for the source of the span that starts at the destination's (x, y). Neighbouring rows share cache lines, so
/// each asks for only some, and for others than the row before.
pub(super) fn ahead(source: Plane, transform: &Transform, [x, y]: [usize; 2]) {
    let end = |x: usize| transform.source_of([x as f64, y as f64]);
    let (Some(from), Some(to)) = (end(x), end(x + SPAN)) else { return };
    let size = source.shape.format.bytes();
    let count = 2 + 5 * source.shape.format.bytes();
    // In 1/256 of a pixel.
    let line = |from: f64, to: f64| {
        let step = i64::from(((to - from) * (256.0 / count as f64)) as i32);
        (i64::from((from * 256.0) as i32) + step * (y * 3 % 8) as i64 / 8, step)
    };
    let (x, x_step) = line(from[0], to[0]);
    let (y, y_step) = line(from[1], to[1]);
    let mut point = [x, y];

    for _ in 0..count {
        let offset = ((point[1] >> 8) as usize)
            .wrapping_mul(source.pitch)
            .wrapping_add(((point[0] >> 8) as usize).wrapping_mul(size));
        if let Some(byte) = source.bytes.get(offset) {
            request(byte);
        }
        point = [point[0].wrapping_add(x_step), point[1].wrapping_add(y_step)];
    }
}

/// Asks for as many bytes as `row` has, just after it. A store that misses the cache holds up all later stores.
pub(super) fn after(row: &[u8]) {
    (0..row.len()).step_by(64).for_each(|offset| request(row.as_ptr_range().end.wrapping_add(offset)));
}

#[inline(always)]
#[cfg_attr(
    any(target_arch = "x86_64", target_arch = "aarch64"),
    expect(unsafe_code, reason = "SIMD intrinsics")
)]
fn request(address: *const u8) {
    // SAFETY: a hint has no effect but on timing, whatever its address, and every x86-64 processor has it.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    // SAFETY: the same holds here. Its intrinsic is not yet stable.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{0}]", in(reg) address, options(readonly, nostack, preserves_flags));
    }
}
