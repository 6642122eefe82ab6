//! Observations by point, read where their owner keeps them.

/// What a view has measured of a point: a pixel, or a direction.
#[derive(Clone, Copy, Debug)]
pub struct Measurement<const R: usize> {
    pub view: u32,
    pub measured: [f64; R],
}

/// The observations of each point.
pub trait Tracks<const R: usize>: Sync {
    /// The number of points.
    fn count(&self) -> usize;

    fn track(&self, point: usize) -> impl ExactSizeIterator<Item = Measurement<R>>;
}

/// Cuts `values` into consecutive parts of these lengths, which threads can then fill side by side.
pub fn split_by_lengths<T>(mut values: &mut [T], lengths: impl Iterator<Item = usize>) -> Vec<&mut [T]> {
    lengths.filter_map(|length| values.split_off_mut(..length)).collect()
}
