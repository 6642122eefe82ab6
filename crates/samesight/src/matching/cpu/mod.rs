//! Matching on the processor. A fast product bounds each distance from below, and only the few rows that the
//! bound cannot rule out are measured.

mod product;
mod scan;

use rayon::prelude::*;
use samesight_device::Cpu;

use super::{Match, Rule, TwoNearest};
use crate::features::Row;
use product::Product;
use scan::{Job, Panels, Search};

/// A thread takes this many queries past the train rows; they stay in its first cache. Every kernel's tile of
/// queries divides it.
const BLOCK: usize = 120;

/// Does the multiplications of `comparisons` comparisons on each thread, and nothing else.
pub(crate) fn multiply_only(cpu: &Cpu, comparisons: usize) {
    let product = Product::best(cpu.instruction_set(), [&[], &[]]);
    cpu.install(|| rayon::broadcast(|_| product.scan(cpu.level(), Job::Peak(comparisons))));
}

pub(super) struct Engine {
    cpu: Cpu,
    panels: Panels,
}

impl Engine {
    pub fn new(cpu: &Cpu) -> Self {
        Self { cpu: cpu.clone(), panels: Panels::default() }
    }

    pub fn two_nearest(&mut self, [query, train]: [&[Row]; 2]) -> Vec<TwoNearest> {
        let product = Product::best(self.cpu.instruction_set(), [query, train]);
        let mut nearest = vec![TwoNearest::NONE; query.len()];
        self.cpu.install(|| {
            self.panels.pack(product, self.cpu.level(), train);
            nearest.par_chunks_mut(BLOCK).zip(query.par_chunks(BLOCK)).for_each(|(nearest, query)| {
                product.scan(
                    self.cpu.level(),
                    Job::Search(Search { query, train, panels: &self.panels, nearest }),
                );
            });
        });
        nearest
    }

    pub fn find(&mut self, rule: &Rule, [query, train]: [&[Row]; 2]) -> Vec<Match> {
        let accepted = |(query, nearest): (u32, TwoNearest)| {
            let first = nearest.first().filter(|_| rule.accepts(nearest))?;
            Some(Match { query, train: first.index, squared_distance: first.squared_distance })
        };
        let mut matches: Vec<Match> =
            (0..).zip(self.two_nearest([query, train])).filter_map(accepted).collect();
        if rule.cross_check {
            let chosen: Vec<Row> = matches.iter().map(|found| train[found.train as usize]).collect();
            let mut back = self.two_nearest([&chosen, query]).into_iter();
            matches.retain(|found| {
                back.next().is_some_and(|back| back.0[0].index == found.query && rule.accepts(back))
            });
        }
        matches
    }
}
