/// Random bits that follow from a seed and the keys mixed into it.
///
/// Unlike a generator, it gives any cell of a texture its values without those of the cells before.
#[derive(Clone, Copy)]
pub(crate) struct Seed(pub(crate) u64);

impl Seed {
    /// Unrelated bits for each `key`.
    pub(crate) fn with(self, key: u64) -> Self {
        // 2^64 over the golden ratio: odd, with no pattern in its bits.
        const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
        let stir = |bits: u64| (bits ^ (bits >> 31)).wrapping_mul(SPREAD);
        let bits = stir(stir(self.0.wrapping_add(key.wrapping_add(1).wrapping_mul(SPREAD))));
        Self(bits ^ (bits >> 32))
    }

    /// Eight independent values, evenly spread between -1 and 1 and never zero.
    pub(crate) fn values(self) -> [f64; 8] {
        self.0.to_le_bytes().map(|byte| (f64::from(byte) - 127.5) * (1.0 / 128.0))
    }
}
