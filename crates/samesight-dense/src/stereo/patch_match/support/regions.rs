//! Connected pixels, as runs along the rows.

use std::ops::Range;

use rayon::prelude::*;
use samesight_geometry::graph::UnionFind;

/// Pixels that follow each other in one row.
#[derive(Clone)]
pub struct Run {
    /// Their indices in the image.
    pub pixels: Range<usize>,
    /// The runs of one region have one number, which is below the number of runs.
    pub region: usize,
}

pub struct Regions {
    runs: Vec<Run>,
}

impl Regions {
    /// Of the pixels that are members. Two that share a side are connected if they `are_joined`.
    pub fn new(
        [width, height]: [usize; 2],
        is_member: impl Fn(usize) -> bool + Sync,
        are_joined: impl Fn(usize, usize) -> bool + Sync,
    ) -> Self {
        let runs_of_row = |y: usize| {
            let mut runs: Vec<Range<usize>> = Vec::new();
            for index in (y * width..(y + 1) * width).filter(|&index| is_member(index)) {
                match runs.last_mut() {
                    Some(run) if run.end == index && are_joined(index - 1, index) => run.end += 1,
                    _ => runs.push(index..index + 1),
                }
            }
            runs
        };
        let runs: Vec<_> = (0..height).into_par_iter().with_min_len(32).flat_map_iter(runs_of_row).collect();
        let mut sets = UnionFind::new(runs.len());
        let mut first_above = 0;
        for (number, run) in runs.iter().enumerate() {
            while runs[first_above].end + width <= run.start {
                first_above += 1;
            }
            for above in (first_above..number).take_while(|&above| runs[above].start + width < run.end) {
                let mut shared =
                    run.start.max(runs[above].start + width)..run.end.min(runs[above].end + width);
                if shared.any(|index| are_joined(index - width, index)) {
                    sets.join(above, number);
                }
            }
        }
        let runs =
            runs.into_iter().enumerate().map(|(number, pixels)| Run { pixels, region: sets.root(number) });
        Self { runs: runs.collect() }
    }

    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.runs.iter().cloned()
    }

    /// By region, the sums of what `count` gives for its runs.
    pub fn sums<const N: usize>(&self, count: impl Fn(Range<usize>) -> [u64; N]) -> Vec<[u64; N]> {
        let mut sums = vec![[0; N]; self.runs.len()];
        for run in self.runs() {
            sums[run.region].iter_mut().zip(count(run.pixels)).for_each(|(sum, part)| *sum += part);
        }
        sums
    }
}
