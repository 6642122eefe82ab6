//! The errors of one block of correspondences under a model, and their derivatives by its nine entries.
//!
//! Everything is inlined into a SIMD dispatch, so there are no closures here.

use fearless_simd::{Simd, SimdBase, SimdFloat, f32x8};

use super::points::{Block, Stretch};
use crate::Matrix3;

type Lanes2<S> = [f32x8<S>; 2];
pub type Model<S> = [[f32x8<S>; 3]; 3];

/// One component of an error. Its derivative by entry (i, j) is `left[i] * right[j]`, and the components
/// of one error share `right`.
#[derive(Clone, Copy)]
pub struct Component<S: Simd> {
    pub value: f32x8<S>,
    pub left: [f32x8<S>; 3],
    pub right: [f32x8<S>; 3],
}

/// An error in normalised units. With a stretch, it is measured in the distorted image.
pub trait Residual {
    fn squared<S: Simd>(simd: S, model: &Model<S>, block: &Block, stretch: Option<&Stretch>) -> f32x8<S>;

    fn components<S: Simd>(
        simd: S,
        model: &Model<S>,
        block: &Block,
        stretch: Option<&Stretch>,
    ) -> impl AsRef<[Component<S>]>;
}

#[inline(always)]
pub fn splat<S: Simd>(simd: S, matrix: &Matrix3) -> Model<S> {
    let mut model = [[f32x8::splat(simd, 0.0); 3]; 3];
    for (lanes, &value) in model.as_flattened_mut().iter_mut().zip(matrix.as_flattened()) {
        *lanes = f32x8::splat(simd, value as f32);
    }
    model
}

/// The first-order distance to the nearest correspondence that satisfies an epipolar constraint.
pub struct Sampson;

impl Sampson {
    /// The constraint's value, its squared gradient by the pixels, and per view the way to move to raise it.
    #[inline(always)]
    fn constraint<S: Simd>(
        simd: S,
        f: &Model<S>,
        block: &Block,
        stretch: Option<&Stretch>,
    ) -> (f32x8<S>, f32x8<S>, [Lanes2<S>; 2]) {
        let [first, second] = load(simd, block);
        let by_second = [affine(f[0], first), affine(f[1], first)];
        let by_first =
            [affine([f[0][0], f[1][0], f[2][0]], second), affine([f[0][1], f[1][1], f[2][1]], second)];
        let value = dot(by_second, second) + affine(f[2], first);
        let Some([one, two]) = stretch else {
            return (value, dot(by_first, by_first) + dot(by_second, by_second), [by_first, by_second]);
        };
        let one = load(simd, one.as_flattened());
        let two = load(simd, two.as_flattened());
        let a = combine(one, by_first);
        let b = combine(two, by_second);
        (value, dot(a, a) + dot(b, b), [[dot(one[0], a), dot(one[1], a)], [dot(two[0], b), dot(two[1], b)]])
    }
}

impl Residual for Sampson {
    #[inline(always)]
    fn squared<S: Simd>(simd: S, model: &Model<S>, block: &Block, stretch: Option<&Stretch>) -> f32x8<S> {
        let (value, gradient, _) = Self::constraint(simd, model, block, stretch);
        value * value / gradient
    }

    #[inline(always)]
    fn components<S: Simd>(
        simd: S,
        model: &Model<S>,
        block: &Block,
        stretch: Option<&Stretch>,
    ) -> impl AsRef<[Component<S>]> {
        let (value, gradient, [a, b]) = Self::constraint(simd, model, block, stretch);
        let [[x, y], [u, v]] = load(simd, block);
        let one = f32x8::splat(simd, 1.0);
        let weight = one / gradient.sqrt();
        // Taken at the corrected points, the derivative also covers the change of the denominator.
        let step = value * weight * weight;
        let left = [(u - step * b[0]) * weight, (v - step * b[1]) * weight, weight];
        [Component { value: value * weight, left, right: [x - step * a[0], y - step * a[1], one] }]
    }
}

/// The distance from the mapped first point to the second.
pub struct Transfer;

impl Residual for Transfer {
    #[inline(always)]
    fn squared<S: Simd>(simd: S, model: &Model<S>, block: &Block, stretch: Option<&Stretch>) -> f32x8<S> {
        let [first, [u, v]] = load(simd, block);
        let depth = affine(model[2], first);
        let mut miss = [affine(model[0], first) - u * depth, affine(model[1], first) - v * depth];
        if let Some(stretch) = stretch {
            let rows = shrink(simd, stretch);
            miss = [dot(rows[0], miss), dot(rows[1], miss)];
        }
        dot(miss, miss) / (depth * depth)
    }

    #[inline(always)]
    fn components<S: Simd>(
        simd: S,
        model: &Model<S>,
        block: &Block,
        stretch: Option<&Stretch>,
    ) -> impl AsRef<[Component<S>]> {
        let [first, [u, v]] = load(simd, block);
        let zero = f32x8::splat(simd, 0.0);
        let one = f32x8::splat(simd, 1.0);
        let scale = one / affine(model[2], first);
        let mapped = [affine(model[0], first) * scale, affine(model[1], first) * scale];
        let miss = [mapped[0] - u, mapped[1] - v];
        let right = [first[0] * scale, first[1] * scale, scale];
        let [a, b] = match stretch {
            Some(stretch) => shrink(simd, stretch),
            None => [[one, zero], [zero, one]],
        };
        [
            Component { value: dot(a, miss), left: [a[0], a[1], -dot(a, mapped)], right },
            Component { value: dot(b, miss), left: [b[0], b[1], -dot(b, mapped)], right },
        ]
    }
}

/// The inverse of the second view's stretch.
#[inline(always)]
fn shrink<S: Simd>(simd: S, stretch: &Stretch) -> [Lanes2<S>; 2] {
    let [[a, b], [c, d]] = load(simd, stretch[1].as_flattened());
    let scale = f32x8::splat(simd, 1.0) / (a * d - b * c);
    [[d * scale, -b * scale], [-c * scale, a * scale]]
}

#[inline(always)]
fn load<S: Simd>(simd: S, rows: &[[f32; 8]]) -> [Lanes2<S>; 2] {
    [
        [f32x8::load_array_ref(simd, &rows[0]), f32x8::load_array_ref(simd, &rows[1])],
        [f32x8::load_array_ref(simd, &rows[2]), f32x8::load_array_ref(simd, &rows[3])],
    ]
}

#[inline(always)]
fn dot<S: Simd>(a: Lanes2<S>, b: Lanes2<S>) -> f32x8<S> {
    a[0] * b[0] + a[1] * b[1]
}

#[inline(always)]
fn affine<S: Simd>([a, b, c]: [f32x8<S>; 3], point: Lanes2<S>) -> f32x8<S> {
    dot([a, b], point) + c
}

/// The sum of `rows`, each times its weight.
#[inline(always)]
fn combine<S: Simd>(rows: [Lanes2<S>; 2], weights: Lanes2<S>) -> Lanes2<S> {
    [dot([rows[0][0], rows[1][0]], weights), dot([rows[0][1], rows[1][1]], weights)]
}
