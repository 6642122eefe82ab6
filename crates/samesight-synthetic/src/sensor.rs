//! What a structured-light camera makes of a rendering.

use crate::render::Rendering;
use crate::seed::Seed;

/// The step of a Kinect's inverse depth, in 1/m (Khoshelham and Elberink, 2012).
const DISPARITY_STEP: f64 = 0.00285;
const GREY_NOISE: f64 = 2.0;

impl Rendering {
    /// With noise in the colour, and depth from noisy, rounded disparities that fail at edges and here and there.
    #[must_use]
    pub fn with_sensor_noise(mut self, seed: u64) -> Self {
        let exact = self.depth.clone();
        for (index, (colour, depth)) in self.rgb.iter_mut().zip(&mut self.depth).enumerate() {
            // Three even values add up to nearly a normal one, with a deviation of one.
            let [a, b, c, d, e, f, hole, _] = Seed(seed).with(index as u64).values();
            *colour = colour.map(|channel| (f64::from(channel) + GREY_NOISE * (a + b + c) + 0.5) as u8);
            let is_edge = [1, self.width].iter().any(|step| {
                exact.get(index + step).is_some_and(|next| (next - *depth).abs() > 0.05 * *depth)
            });
            let steps = (1.0 / (f64::from(*depth) * DISPARITY_STEP) + 0.4 * (d + e + f)).round();
            *depth = if is_edge || hole > 0.99 { 0.0 } else { (1.0 / (steps * DISPARITY_STEP)) as f32 };
        }
        self
    }
}
