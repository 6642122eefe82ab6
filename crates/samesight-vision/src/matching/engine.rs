//! Takes each question to the search that suits it.

use std::sync::Arc;
use std::sync::atomic::AtomicIsize;

use samesight_base::Result;
use samesight_device::{Backend, Device};

use super::allowed::{AllowedPairs, Filter};
use super::candidates::{Candidates, Request};
use super::thresholds::Thresholds;
use super::{Match, Neighbour, TwoNearest, cpu, gpu};
use crate::error::ensure;
use crate::features::{Element, ROW_BYTES, Rows};

pub(super) enum Engine {
    Cpu(Box<cpu::Engine>),
    Gpu(Box<gpu::Engine>),
}

impl Engine {
    pub fn new(device: &Device) -> Result<Self> {
        Ok(match device.backend() {
            Backend::Cpu(cpu) => Self::Cpu(Box::new(cpu::Engine::new(cpu))),
            Backend::Gpu(gpu) => Self::Gpu(Box::new(gpu::Engine::new(gpu)?)),
        })
    }

    /// Whether the search that keeps just two rows takes these. It is several times as fast as lists of candidates.
    fn keeps_two(&self, rows: &Rows) -> bool {
        match rows.format.element {
            Element::Bit => matches!(self, Self::Gpu(_)),
            Element::Byte => rows.format.pitch == ROW_BYTES,
            Element::Float => false,
        }
    }

    pub fn find(&mut self, thresholds: &Thresholds, pairs: &[[Rows; 2]]) -> Result<Vec<Vec<Match>>> {
        if !pairs.iter().all(|[query, _]| self.keeps_two(query)) {
            return pairs.iter().map(|pair| self.find_by_candidates(thresholds, pair, None)).collect();
        }
        match self {
            Self::Cpu(engine) => {
                Ok(pairs.iter().map(|pair| engine.find(thresholds, pair.each_ref())).collect())
            }
            Self::Gpu(engine) => engine.two_nearest.find(&mut engine.workspace, thresholds, pairs),
        }
    }

    pub fn two_nearest(&mut self, pair: &[Rows; 2]) -> Result<Vec<TwoNearest>> {
        let element = pair[0].format.element;
        if !self.keeps_two(&pair[0]) || pair.iter().any(|rows| rows.len == 0) {
            let request = Request::nearest(2, &pair[0], &pair[1], None);
            let two = |list: Candidates| {
                let mut rows = list.into_neighbours(element);
                TwoNearest([(); 2].map(|()| rows.next().unwrap_or(Neighbour::NONE)))
            };
            return Ok(self.candidates(request, 0..pair[0].len as u32)?.map(two).collect());
        }
        let mut hits = match self {
            Self::Cpu(engine) => engine.two_nearest(pair.each_ref()),
            Self::Gpu(engine) => engine.two_nearest.neighbours(&mut engine.workspace, pair)?,
        };
        let slots = hits.as_flattened_mut().iter_mut();
        // With the element a constant, the loop is vectorised.
        match element {
            Element::Bit => slots.for_each(|hit| *hit = bytemuck::cast(hit.neighbour(Element::Bit))),
            _ => slots.for_each(|hit| *hit = bytemuck::cast(hit.neighbour(Element::Byte))),
        }
        Ok(bytemuck::cast_vec(hits))
    }

    fn candidates(
        &mut self,
        request: Request,
        queries: impl IntoIterator<Item = u32>,
    ) -> Result<std::vec::IntoIter<Candidates>> {
        let mut lists: Vec<_> = queries.into_iter().map(|query| Candidates::new(&request, query)).collect();
        match self {
            _ if lists.is_empty() || request.train.len == 0 => {}
            Self::Cpu(engine) => engine.fill(request, &mut lists),
            Self::Gpu(engine) => engine.candidates.fill(&mut engine.workspace, request, &mut lists)?,
        }
        Ok(lists.into_iter())
    }

    pub fn neighbours(
        &mut self,
        [query, train]: &[Rows; 2],
        allowed: Option<&AllowedPairs>,
        max_rows: usize,
    ) -> Result<Vec<Vec<Neighbour>>> {
        let filter = allowed.map(|pairs| Filter { pairs, reversed: false });
        let lists = self.candidates(Request::nearest(max_rows, query, train, filter), 0..query.len as u32)?;
        Ok(lists.map(|list| list.into_neighbours(query.format.element).collect()).collect())
    }

    /// The rows whose squared distance is at most `limit`, unless there are more than `max_total`.
    pub fn within(
        &mut self,
        [query, train]: &[Rows; 2],
        allowed: Option<&AllowedPairs>,
        limit: f64,
        max_total: usize,
    ) -> Result<Vec<Vec<Neighbour>>> {
        let filter = allowed.map(|pairs| Filter { pairs, reversed: false });
        let room = Arc::new(AtomicIsize::new(max_total as isize));
        let request = Request { query, train, filter, max_rows: usize::MAX, limit, room: Some(&room) };
        let lists = self.candidates(request, 0..query.len as u32)?;
        let total: usize = lists.as_slice().iter().map(Candidates::count).sum();
        ensure!(
            total <= max_total,
            "more than {max_total} pairs lie within the radius; lower it, or take the queries in parts"
        );
        Ok(lists.map(|list| list.into_neighbours(query.format.element).collect()).collect())
    }

    pub fn find_by_candidates(
        &mut self,
        thresholds: &Thresholds,
        pair: &[Rows; 2],
        allowed: Option<&AllowedPairs>,
    ) -> Result<Vec<Match>> {
        let request = |reversed: bool| {
            let query = &pair[usize::from(reversed)];
            let train = &pair[usize::from(!reversed)];
            let filter = allowed.map(|pairs| Filter { pairs, reversed });
            Request::nearest(2, query, train, filter)
        };
        let chosen = |list: Candidates| {
            let query = list.query;
            let mut rows = list.into_sorted();
            let (train, squared_distance) = rows.next()?;
            let distance = Neighbour::new(pair[0].format.element, train, squared_distance).distance;
            thresholds
                .accepts_distances(squared_distance, rows.next().map(|(_, second)| second))
                .then_some(Match { query, train, distance })
        };
        let mut matches: Vec<_> =
            self.candidates(request(false), 0..pair[0].len as u32)?.filter_map(chosen).collect();
        if thresholds.cross_check {
            let mut back =
                self.candidates(request(true), matches.iter().map(|found| found.train))?.map(chosen);
            matches.retain(|found| back.next().flatten().is_some_and(|back| back.train == found.query));
        }
        Ok(matches)
    }
}
