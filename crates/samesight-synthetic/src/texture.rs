//! Surfaces: courses of stones, flecked with discs and chips of many sizes. Nothing repeats.

use crate::seed::Seed;
use crate::vector::Vector3;

/// The side in metres of the cells that hold one fleck each, and the flecks' contrast.
const FLECK_LAYERS: [(f64, f64); 5] =
    [(0.47, 0.13), (0.26, 0.22), (0.149, 0.28), (0.089, 0.26), (0.053, 0.15)];

const JOINT_WIDTH: f64 = 0.016;

/// A pixel's parallelogram on a texture, in metres.
pub(crate) struct Footprint {
    pub(crate) centre: [f64; 2],
    /// The moves on the texture for one pixel in x and one in y.
    pub(crate) steps: [[f64; 2]; 2],
}

impl Footprint {
    /// The width over which an edge with this unit normal is blurred.
    fn blur(&self, normal: [f64; 2]) -> f64 {
        let [by_x, by_y] = self.steps.map(|step| step[0] * normal[0] + step[1] * normal[1]);
        1.3 * (by_x * by_x + by_y * by_y).sqrt()
    }
}

pub(crate) struct Material {
    pub(crate) colour: Vector3,
    /// The usual width and the height of a stone.
    pub(crate) stone: [f64; 2],
    pub(crate) seed: Seed,
}

impl Material {
    /// The mean colour over a footprint.
    pub(crate) fn colour(&self, footprint: &Footprint) -> Vector3 {
        let blur = [footprint.blur([1.0, 0.0]), footprint.blur([0.0, 1.0])];
        let widest_blur = (blur[0] * blur[0] + blur[1] * blur[1]).sqrt();
        let (mut light, mut warmth) = self.masonry(footprint.centre, blur);
        for (layer, (side, contrast)) in (0..).zip(FLECK_LAYERS) {
            // Flecks fade out before they get too small for the pixels to sample.
            let strength = (side / blur[0].max(blur[1]) * 0.5 - 1.0).min(1.0);
            if strength <= 0.0 {
                break;
            }
            let (fleck_light, fleck_warmth) = self.fleck(footprint, widest_blur, layer, side);
            light += strength * contrast * fleck_light;
            warmth += strength * contrast * fleck_warmth;
        }
        let [red, green, blue] = self.colour.map(|channel| channel * (0.9 + light));
        [red + 0.2 * warmth, green, blue - 0.2 * warmth]
    }

    /// The change in lightness and warmth from a stone's own tone and the joints around it.
    fn masonry(&self, [u, v]: [f64; 2], blur: [f64; 2]) -> (f64, f64) {
        let (row, up) = cell(v / self.stone[1]);
        let course = self.seed.with(row);
        let [shift, stretch, ..] = course.values();
        let width = self.stone[0] * (1.0 + 0.3 * stretch);
        let (column, along) = cell(u / width + shift);
        let [light, warmth, ..] = course.with(column).values();

        // How much of the footprint is this stone's own, and how much is joint.
        let fractions = |offset: f64, side: f64, blur: f64| {
            let to_joint = (0.5 - offset.abs()) * side;
            let beyond = inside(to_joint - JOINT_WIDTH / 2.0, blur);
            [(2.0 * to_joint / blur).min(1.0), inside(to_joint + JOINT_WIDTH / 2.0, blur) - beyond]
        };
        let [own_u, joint_u] = fractions(along, width, blur[0]);
        let [own_v, joint_v] = fractions(up, self.stone[1], blur[1]);
        let own = own_u * own_v;
        (0.13 * light * own - 0.45 * joint_u.max(joint_v), 0.12 * warmth * own)
    }

    /// The change in lightness and warmth from the fleck in one layer's cell.
    fn fleck(&self, footprint: &Footprint, widest_blur: f64, layer: u64, side: f64) -> (f64, f64) {
        let (row, v) = cell(footprint.centre[1] / side);
        // Rows slide by an irrational step, so that flecks form no columns.
        let (column, u) = cell(footprint.centre[0] / side + 0.618_034 * row as f64);
        let [size, x, y, cos, sin, shape, light, warmth] =
            self.seed.with((layer + 1) << 56 | row << 28 | column).values();
        let radius = 0.25 + 0.09 * size;
        let room = 0.42 - radius;
        let offset = [(u - room * x) * side, (v - room * y) * side];
        let radius = radius * side;
        // Most footprints miss even the circle around the blurred fleck.
        let reach =
            if shape < 0.0 { radius + 0.51 * widest_blur } else { 1.25 * radius + 0.71 * widest_blur };
        if offset[0] * offset[0] + offset[1] * offset[1] > reach * reach {
            return (0.0, 0.0);
        }
        let cover = if shape < 0.0 {
            let (normal, distance) = direction_and_length(offset);
            inside(radius - distance, footprint.blur(normal))
        } else {
            let ([cos, sin], _) = direction_and_length([cos, sin]);
            let band = |normal: [f64; 2], reach: f64| {
                inside(reach - (offset[0] * normal[0] + offset[1] * normal[1]).abs(), footprint.blur(normal))
            };
            band([cos, sin], 0.95 * radius) * band([-sin, cos], (0.5 + 0.3 * shape) * radius)
        };
        (cover * (0.6 * light + 0.4_f64.copysign(light)), cover * warmth)
    }
}

/// The number of the unit cell that holds `position`, and the offset from its middle.
fn cell(position: f64) -> (u64, f64) {
    // The cast rounds down only above zero.
    let position = position + 16.0;
    let number = position as u32;
    (u64::from(number), position - f64::from(number) - 0.5)
}

/// The covered fraction of a footprint whose centre lies `depth` inside an edge.
fn inside(depth: f64, blur: f64) -> f64 {
    (0.5 + depth / blur).clamp(0.0, 1.0)
}

fn direction_and_length([x, y]: [f64; 2]) -> ([f64; 2], f64) {
    let length = (x * x + y * y).sqrt();
    (if length > 0.0 { [x / length, y / length] } else { [1.0, 0.0] }, length)
}
