//! Signed descriptors as bytes. `unit_length.slang` is the twin.

/// Scales up to 512 `values` to `length`, and stores them plus 128. Zeros stay zeros.
#[inline(always)]
pub(super) fn to_bytes(values: &[i32], length: u32, bytes: &mut [u8]) {
    // The largest gets 11 bits, so that the squares sum to less than 2^31.
    let top = values.iter().fold(1, |all, value| all | value.unsigned_abs()).ilog2();
    let magnitude = |value: &i32| value.unsigned_abs() << (31 - top) >> 21;
    let factor =
        (length << 16) / values.iter().map(|value| magnitude(value).pow(2)).sum::<u32>().isqrt().max(1);
    for (byte, value) in bytes.iter_mut().zip(values) {
        *byte =
            (128 + value.signum() * ((magnitude(value) * factor + (1 << 15)) >> 16).min(127) as i32) as u8;
    }
}
