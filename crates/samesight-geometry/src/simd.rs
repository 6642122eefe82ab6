//! The vector instructions that the estimators use. All give the same bits.

use fearless_simd::Level;

#[cfg(test)]
thread_local! {
    /// Lets a test compare the levels.
    pub static FORCED_LEVEL: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) };
}

/// The best that the processor has.
pub fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = FORCED_LEVEL.get() {
        return level;
    }
    Level::new()
}
