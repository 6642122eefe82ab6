//! Fills a map's holes from the depths around them.

use super::DepthMap;

/// A hole takes the smooth surface that its rim spans after this many rounds on each level.
const ROUNDS: usize = 8;

impl DepthMap {
    /// Gives each pixel that has no depth one from those around it, with a confidence of 0. A map with no depth stays empty.
    pub fn filled(mut self) -> Self {
        let inverse = self.depth.pixels().iter().map(|&depth| if depth > 0.0 { 1.0 / depth } else { 0.0 });
        let filled = fill(inverse.collect(), [self.camera.width(), self.camera.height()]);
        for (index, (depth, inverse)) in self.depth.pixels_mut().iter_mut().zip(filled).enumerate() {
            if *depth == 0.0 && (1.0 / inverse).is_normal() {
                *depth = 1.0 / inverse;
                self.confidence.pixels_mut()[index] = 0;
                // Its normal then comes from the depths.
                self.normals.get_mut(index).into_iter().for_each(|normal| *normal = [0; 3]);
            }
        }
        self
    }
}

/// Replaces the zeros among inverse depths, in which a plane is linear: first from the same at half the size, and then by the
/// mean of their neighbours.
fn fill(mut values: Vec<f32>, [width, height]: [usize; 2]) -> Vec<f32> {
    let holes: Vec<usize> = (0..values.len()).filter(|&index| values[index] == 0.0).collect();
    if holes.is_empty() || holes.len() == values.len() {
        return values;
    }
    let half = [width.div_ceil(2), height.div_ceil(2)];
    let mean_of_known = |index: usize| {
        let columns = 2 * (index % half[0])..(2 * (index % half[0]) + 2).min(width);
        let rows = 2 * (index / half[0])..(2 * (index / half[0]) + 2).min(height);
        let known = rows.flat_map(|y| &values[y * width..][columns.clone()]).filter(|&&value| value > 0.0);
        known.clone().sum::<f32>() / known.count().max(1) as f32
    };
    let coarse = fill((0..half[0] * half[1]).map(mean_of_known).collect(), half);
    for &index in &holes {
        values[index] = coarse[index / width / 2 * half[0] + index % width / 2];
    }
    for &index in holes.iter().cycle().take(ROUNDS * holes.len()) {
        let x = index % width;
        let y = index / width;
        let across = values[index - usize::from(x > 0)] + values[index + usize::from(x + 1 < width)];
        let down = values[y.saturating_sub(1) * width + x] + values[(y + 1).min(height - 1) * width + x];
        values[index] = (across + down) / 4.0;
    }
    values
}
