//! A camera's pose from three points.
//!
//! The three depths must give the triangle its side lengths. Ratios of the sides make two conics, whose common points
//! are the solutions. One member of their pencil is a pair of lines, so a cubic and two quadratics find them
//! (Persson and Nordberg, 2018; Ding, Yang, Larsson, Olsson and Åström, 2023).

use std::array::from_fn;

use crate::correspondence::check_pairs;
use crate::linear::{
    IDENTITY, Vector3, add, add_scaled, all_finite, apply, cofactors, cross, determinant, dot, inner,
    inverse, longest_row, norm, normalize, pencil_determinant, product, reject, scaled, skew, sub, times,
    transpose, unit,
};
use crate::polynomial::{cubic_roots, evaluate};
use crate::{Matrix3, NoModel, Pose};

/// A triangle lower than this fraction of its longest side is a line.
const MIN_HEIGHT: f64 = 1e-7;
/// The largest error of a solution's squared sides, as a fraction of the longest.
const MAX_SIDE_ERROR: f64 = 1e-8;
/// Solutions whose unknowns differ by less than this fraction are one.
const SAME_SOLUTION: f64 = 1e-7;
const NEWTON_STEPS: usize = 8;

/// The poses `camera_from_world`, from one to four, in which each of `points` lies along its ray.
///
/// Rays are directions in the camera's frame, of any length. A fourth point tells the poses apart;
/// [`estimate_pose`](crate::estimate_pose) does that, and copes with outliers.
pub fn p3p(rays: [[f64; 3]; 3], points: [[f64; 3]; 3]) -> Result<Vec<Pose>, NoModel> {
    check_pairs(&rays, &points)?;
    let rays = rays.map(normalize);
    if let Some(index) = rays.iter().position(|ray| !dot(*ray, *ray).is_normal()) {
        return Err(NoModel::ZeroRay { index });
    }
    for corners in [rays, points] {
        let distinct = (0..3).filter(|&index| !corners[..index].contains(&corners[index])).count();
        if distinct < 3 {
            return Err(NoModel::Repeated { distinct, needed: 3 });
        }
    }
    if !is_triangle(&points) {
        return Err(NoModel::Collinear);
    }
    let mut poses = Vec::new();
    solve_p3p(&rays, &points, |pose| poses.push(pose));
    if poses.is_empty() { Err(NoModel::BehindCamera) } else { Ok(poses) }
}

/// Reports each pose. The rays have a length of one.
pub fn solve_p3p(rays: &[Vector3; 3], points: &[Vector3; 3], mut report: impl FnMut(Pose)) {
    if !is_triangle(points) {
        return;
    }
    // The longest side comes last, since both conics are relative to it.
    let opposite = |corner: usize| norm(sub(points[(corner + 1) % 3], points[(corner + 2) % 3]));
    let first = (1..3).fold(0, |best, corner| if opposite(corner) > opposite(best) { corner } else { best });
    let rays: [Vector3; 3] = from_fn(|corner| rays[(first + corner) % 3]);
    let points: [Vector3; 3] = from_fn(|corner| points[(first + corner) % 3]);
    let size = opposite(first);
    let world_sides =
        [sub(points[1], points[0]), sub(points[2], points[0])].map(|side| times(side, 1.0 / size));
    let triangle = Triangle::new(&rays, world_sides.map(|side| dot(side, side)));

    let mut found: [Option<Vector3>; 4] = [None; 4];
    for (slot, direction) in triangle.conic_intersections().into_iter().enumerate() {
        let Some(unknowns) = triangle.solution_along(direction) else { continue };
        if found.iter().flatten().any(|&other| norm(sub(other, unknowns)) < SAME_SOLUTION * norm(unknowns)) {
            continue;
        }
        found[slot] = Some(unknowns);
        let camera_sides = [0, 1].map(|side| apply(&triangle.sides[side], unknowns));
        let rotation = product(&transpose(&frame(camera_sides)), &frame(world_sides));
        let corner = times(rays[0], unknowns[0] * triangle.depth_scale * size);
        let translation = sub(corner, apply(&rotation, points[0]));
        if all_finite(&translation) {
            report(Pose { rotation, translation });
        }
    }
}

fn is_triangle(points: &[Vector3; 3]) -> bool {
    let sides: [Vector3; 3] = from_fn(|corner| sub(points[(corner + 1) % 3], points[corner]));
    let longest = longest_row(&sides);
    norm(cross(sides[0], sides[1])) > MIN_HEIGHT * dot(longest, longest)
}

/// The rows are orthonormal axes: along the first side, then in the triangle's plane, then across it.
fn frame([first, second]: [Vector3; 2]) -> Matrix3 {
    let along = normalize(first);
    let within = normalize(cross(cross(first, second), along));
    [along, within, cross(along, within)]
}

/// The triangle in the camera's frame, with a longest side of one.
///
/// The unknowns are the first corner's depth over `depth_scale`, and how much deeper the other two corners are. Unlike
/// the depths themselves, these lose no digits when the rays are nearly parallel.
struct Triangle {
    depth_scale: f64,
    /// Each takes the unknowns to a side: from corner 0 to 1, from 0 to 2, and from 1 to 2.
    sides: [Matrix3; 3],
    squared_lengths: Vector3,
}

impl Triangle {
    fn new(rays: &[Vector3; 3], [first, second]: [f64; 2]) -> Self {
        let chords = [sub(rays[1], rays[0]), sub(rays[2], rays[0])];
        let depth_scale = 1.0 / norm(chords[0]).max(norm(chords[1]));
        let to_second = transpose(&[times(chords[0], depth_scale), rays[1], [0.0; 3]]);
        let to_third = transpose(&[times(chords[1], depth_scale), [0.0; 3], rays[2]]);
        let sides = [to_second, to_third, add_scaled(&to_third, -1.0, &to_second)];
        Self { depth_scale, sides, squared_lengths: [first, second, 1.0] }
    }

    /// Four directions of the unknowns, which include all in which the sides have the right ratios.
    fn conic_intersections(&self) -> [Vector3; 4] {
        let forms = self.sides.map(|side| product(&transpose(&side), &side));
        let [first, second] =
            [0, 1].map(|side| add_scaled(&forms[side], -self.squared_lengths[side], &forms[2]));
        let first = unit(&first);
        let second = unit(&reject(&second, &first));
        let line_pair = degenerate_conic(&first, &second);
        // The member of the pencil that is least like the lines cuts them most cleanly.
        let conic =
            add_scaled(&scaled(&first, inner(&line_pair, &second)), -inner(&line_pair, &first), &second);
        let [[a, b], [c, d]] = split(&line_pair).map(|line| intersections(line, &conic));
        [a, b, c, d]
    }

    /// The solution near `direction`, if there is one with all corners in front.
    fn solution_along(&self, direction: Vector3) -> Option<Vector3> {
        let mut unknowns =
            times(direction, 1.0_f64.copysign(direction[0]) / norm(apply(&self.sides[2], direction)));
        let mut errors = self.errors(unknowns);
        for _ in 0..NEWTON_STEPS {
            if norm(errors).is_nan() || norm(errors) < 1e-15 {
                break;
            }
            let slopes = self.sides.map(|side| times(apply(&transpose(&side), apply(&side, unknowns)), 2.0));
            let Some(inverse) = inverse(&slopes) else { break };
            let next = sub(unknowns, apply(&inverse, errors));
            let next_errors = self.errors(next);
            if norm(next_errors) >= norm(errors) {
                break;
            }
            unknowns = next;
            errors = next_errors;
        }
        let depth = unknowns[0] * self.depth_scale;
        let is_in_front = depth > 0.0 && depth + unknowns[1] > 0.0 && depth + unknowns[2] > 0.0;
        (is_in_front && norm(errors) < MAX_SIDE_ERROR).then_some(unknowns)
    }

    fn errors(&self, unknowns: Vector3) -> Vector3 {
        let sides = self.sides.map(|side| apply(&side, unknowns));
        sub(sides.map(|side| dot(side, side)), self.squared_lengths)
    }
}

/// The member of a pencil of conics that is most clearly two real lines. `first` and `second` are orthonormal.
fn degenerate_conic(first: &Matrix3, second: &Matrix3) -> Matrix3 {
    // The cubic has at most three roots, so one of four members is far from all of them, and none runs off to infinity.
    let sum = unit(&add_scaled(first, 1.0, second));
    let difference = unit(&add_scaled(first, -1.0, second));
    let mut base = second;
    let mut leading = first;
    for (one, other) in [(second, first), (&sum, &difference), (&difference, &sum)] {
        if determinant(one).abs() > determinant(leading).abs() {
            leading = one;
            base = other;
        }
    }
    let cubic = pencil_determinant(base, leading);
    let mut best = *base;
    let mut best_clarity = f64::NEG_INFINITY;
    cubic_roots(cubic, |root| {
        let member = unit(&add_scaled(base, root, leading));
        let minors = cofactors(&member);
        // The product of the two eigenvalues that are not zero is negative for real lines. A simple root is accurate.
        let slope = evaluate(&[cubic[1], 2.0 * cubic[2], 3.0 * cubic[3]], root).abs() / (1.0 + root * root);
        let clarity = -(minors[0][0] + minors[1][1] + minors[2][2]) * slope;
        if clarity > best_clarity {
            best = member;
            best_clarity = clarity;
        }
    });
    best
}

/// The two lines of a degenerate conic.
fn split(conic: &Matrix3) -> [Vector3; 2] {
    // The cofactors are minus the outer product of the lines' common point. Its cross product cancels one of the two
    // outer products of the lines, and leaves the other.
    let row = longest_row(&cofactors(conic));
    let length = inner(&cofactors(conic), &IDENTITY).abs().sqrt();
    let outer = add_scaled(conic, 1.0, &skew(times(normalize(row), length)));
    [longest_row(&outer), longest_row(&transpose(&outer))]
}

/// Where a line meets a conic. Rounding can part a tangent from it, so a line that misses gives its nearest point.
fn intersections(line: Vector3, conic: &Matrix3) -> [Vector3; 2] {
    let u = normalize(longest_row(&skew(line)));
    let v = normalize(cross(line, u));
    let uu = dot(u, apply(conic, u));
    let uv = dot(u, apply(conic, v));
    let vv = dot(v, apply(conic, v));
    let discriminant = uv * uv - uu * vv;
    if discriminant < -MAX_SIDE_ERROR {
        return [[f64::NAN; 3]; 2];
    }
    // The form of the quadratic's roots in which nothing cancels.
    let q = -(uv + discriminant.max(0.0).sqrt().copysign(uv));
    [add(times(u, q), times(v, uu)), add(times(u, vv), times(v, q))]
}
