//! Finds values from measured differences between them, for three channels at once.
//!
//! The problem is linear, and its matrix is a graph's Laplacian with up to millions of rows. So it takes a fixed number of
//! steps of conjugate gradients in floats, which need much less time and memory than the general solver's.

use std::array::from_fn;

use rayon::prelude::*;

use super::rgb::Rgb;

/// Sums are taken over runs of this many rows, and then over the runs.
const RUN: usize = 4096;

/// Asks that the first node's value be the second's plus `difference`.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub nodes: [u32; 2],
    pub weight: f32,
    pub difference: Rgb,
}

/// Three channels and a spare, which make one vector register.
type Lanes = [f32; 4];

/// The normal equations in compressed rows, scaled to have ones on the diagonal.
struct Equations {
    starts: Vec<usize>,
    /// The columns and the negated values off the diagonal.
    entries: Vec<(u32, f32)>,
    right_side: Vec<Lanes>,
    scales: Vec<f32>,
}

impl Equations {
    fn new(nodes: usize, links: &[Vec<Link>], leak: f32) -> Self {
        let mut starts = vec![0; nodes + 1];
        let mut diagonal = vec![0.0; nodes];
        for link in links.iter().flatten() {
            for node in link.nodes {
                starts[node as usize] += 1;
                diagonal[node as usize] += link.weight;
            }
        }
        let scale = |&sum: &f32| if sum > 0.0 { 1.0 / (sum * (1.0 + leak)).sqrt() } else { 0.0 };
        let scales: Vec<_> = diagonal.iter().map(scale).collect();
        // Each row is filled from its end, which leaves its start.
        for node in 0..nodes {
            starts[node + 1] += starts[node];
        }
        let mut entries = vec![(0, 0.0); starts[nodes]];
        let mut right_side = vec![[0.0; 4]; nodes];
        for link in links.iter().flatten() {
            let [first, second] = link.nodes.map(|node| node as usize);
            let value = link.weight * scales[first] * scales[second];
            for (row, column, sign) in [(first, second, 1.0), (second, first, -1.0)] {
                starts[row] -= 1;
                entries[starts[row]] = (column as u32, value);
                for (sum, difference) in right_side[row].iter_mut().zip(link.difference) {
                    *sum += sign * link.weight * scales[row] * difference;
                }
            }
        }
        Self { starts, entries, right_side, scales }
    }

    #[inline]
    fn row_times(&self, row: usize, vector: &[Lanes]) -> Lanes {
        let entries = self.entries[self.starts[row]..self.starts[row + 1]].iter();
        entries
            .fold(vector[row], |sum, &(column, value)| add_product(sum, [-value; 4], vector[column as usize]))
    }
}

#[inline]
fn add_product(sum: Lanes, a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| sum[lane] + a[lane] * b[lane])
}

fn total(runs: impl ParallelIterator<Item = Lanes>) -> Lanes {
    runs.collect::<Vec<_>>().into_iter().fold([0.0; 4], |sum, run| add_product(sum, [1.0; 4], run))
}

/// A channel that has converged stands still.
fn quotient(a: Lanes, b: Lanes) -> Lanes {
    from_fn(|lane| if b[lane] > 1e-12 { a[lane] / b[lane] } else { 0.0 })
}

/// The values that fit all the lists of `links` best. Each is also drawn to 0, with `leak` times the weight of its links.
pub(super) fn solve(nodes: usize, links: &[Vec<Link>], leak: f32, steps: usize) -> Vec<Rgb> {
    let equations = Equations::new(nodes, links, leak);
    let mut values = vec![[0.0; 4]; nodes];
    let mut residual = equations.right_side.clone();
    let mut direction = residual.clone();
    let mut image = values.clone();
    let squares = |run: &[Lanes]| run.iter().fold([0.0; 4], |sum, &row| add_product(sum, row, row));
    let mut error = total(residual.par_chunks(RUN).map(squares));
    for _ in 0..steps {
        let curvature = total(image.par_chunks_mut(RUN).enumerate().map(|(run, image)| {
            (run * RUN..).zip(image).fold([0.0; 4], |sum, (row, image)| {
                *image = equations.row_times(row, &direction);
                add_product(sum, *image, direction[row])
            })
        }));
        let length = quotient(error, curvature);
        let new_error =
            total(residual.par_chunks_mut(RUN).zip(image.par_chunks(RUN)).map(|(residual, image)| {
                for (residual, &image) in residual.iter_mut().zip(image) {
                    *residual = add_product(*residual, length.map(|part| -part), image);
                }
                squares(residual)
            }));
        let turn = quotient(new_error, error);
        (&mut values, &mut direction, &residual).into_par_iter().with_min_len(RUN).for_each(
            |(value, direction, &residual)| {
                *value = add_product(*value, length, *direction);
                *direction = add_product(residual, turn, *direction);
            },
        );
        error = new_error;
    }
    values
        .iter()
        .zip(&equations.scales)
        .map(|(value, scale)| from_fn(|channel| value[channel] * scale))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_gets_its_differences_and_a_lone_node_stays_at_0() {
        let link = |first, weight| Link { nodes: [first, first + 1], weight, difference: [2.0, -1.0, 0.0] };
        let values = solve(5, &[vec![link(0, 1.0), link(1, 30.0)], vec![link(2, 1.0)]], 1e-5, 20);
        let expected = [3.0, 1.0, -1.0, -3.0, 0.0].map(|red| [red, -red / 2.0, 0.0]);
        for (found, expected) in values.as_flattened().iter().zip(expected.as_flattened()) {
            assert!((found - expected).abs() < 0.01, "{values:?}");
        }
    }
}
