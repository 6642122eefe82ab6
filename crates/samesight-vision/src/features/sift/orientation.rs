//! A point's orientations: the peaks of the histogram from `cpu/orientation.rs`. `gpu/orientation.slang` is the twin.

use crate::generated::features::ANGLE_STEPS;
use crate::generated::sift::BINS;

/// Up to `max_count` angles, strongest first; of equal peaks, the lower bin. A flat histogram gives the angle 0.
/// The bins sum to less than 2^27.
pub(super) fn peaks(histogram: &[u32; BINS], max_count: usize) -> impl Iterator<Item = u32> + use<> {
    let mut ring = [0; BINS + 4];
    ring[2..BINS + 2].copy_from_slice(histogram);
    ring.copy_within(BINS..BINS + 2, 0);
    ring.copy_within(2..4, BINS + 2);
    let mut smooth: [u32; BINS] = std::array::from_fn(|bin| {
        let terms =
            ring[bin..bin + 5].iter().zip([1, 4, 6, 4, 1]).map(|(votes, tap)| votes.wrapping_mul(tap));
        terms.fold(0, u32::wrapping_add)
    });
    // 20 bits leave room for the parabola's 7 fraction bits.
    let largest = smooth.iter().copied().max().unwrap_or(0);
    let excess = (largest | 1).ilog2().saturating_sub(19);
    for height in &mut smooth {
        *height >>= excess;
    }
    let min_height = (4 * (largest >> excess)).div_ceil(5);

    let mut found = [(0, 0); BINS / 2];
    let mut count = 0;
    for bin in (0..BINS).filter(|&bin| smooth[bin] >= min_height) {
        let [left, centre, right] = [BINS - 1, 0, 1].map(|step| smooth[(bin + step) % BINS] as i32);
        if centre > left && centre >= right {
            let position = (bin + BINS) as i32 * 256 + 128 * (right - left) / (2 * centre - left - right);
            found[count] = (centre, ((position as u32 * 4 + 4) / 9) % ANGLE_STEPS as u32);
            count += 1;
        }
    }
    found[..count].sort_by_key(|&(height, _)| std::cmp::Reverse(height));
    found.into_iter().take(count.clamp(1, max_count)).map(|(_, angle)| angle)
}
