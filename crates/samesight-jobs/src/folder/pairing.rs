//! Which pairs are matched, and in what order.

use samesight_io::Names;
use samesight_io::pair_list::read_pairs;

use super::catalogue::Catalogue;
use crate::{Pairs, Result};

pub(super) enum Pairing<'n> {
    Exhaustive,
    Sequential(usize),
    Named(Vec<[&'n str; 2]>),
}

impl<'n> Pairing<'n> {
    pub fn new(pairs: &Pairs, names: &Names<'n>) -> Result<Self> {
        Ok(match pairs {
            Pairs::Exhaustive => Self::Exhaustive,
            Pairs::Sequential(overlap) => Self::Sequential(*overlap),
            Pairs::File(path) => Self::Named(read_pairs(path, names)?),
        })
    }

    /// The pairs not yet matched, lower index first. A `block` of photos meets all later ones before the next
    /// block starts, so only that block needs to stay in memory.
    pub fn pending<'a>(
        &self,
        catalogue: &'a Catalogue,
        block: usize,
    ) -> Box<dyn Iterator<Item = [usize; 2]> + Send + 'a> {
        let count = catalogue.photos.len();
        let is_new = |pair: &[usize; 2]| {
            pair.iter().all(|&index| !catalogue.photos[index].is_removed) && !catalogue.is_matched(*pair)
        };
        let mut listed: Vec<[usize; 2]> = match self {
            Self::Exhaustive => {
                let with_block = move |start: usize| {
                    (start..count).flat_map(move |later| {
                        (start..later.min(start + block)).map(move |first| [first, later])
                    })
                };
                return Box::new((0..count).step_by(block).flat_map(with_block).filter(is_new));
            }
            Self::Sequential(overlap) => {
                let mut order: Vec<usize> = catalogue.live().map(|(index, _)| index).collect();
                order.sort_by_key(|&index| &catalogue.photos[index].name);
                let followers =
                    |place: usize| order[place + 1..].iter().take(*overlap).map(move |&later| (place, later));
                (0..order.len()).flat_map(followers).map(|(place, later)| [order[place], later]).collect()
            }
            Self::Named(pairs) => {
                // A photo that was skipped or not chosen has no index.
                let indices = catalogue.indices_by_name();
                let index = |name: &&str| indices.get(name).copied();
                pairs
                    .iter()
                    .filter_map(|[a, b]| Some([index(a)?, index(b)?]))
                    .filter(|[a, b]| a != b)
                    .collect()
            }
        };
        listed.iter_mut().for_each(|pair| pair.sort_unstable());
        listed.sort_unstable_by_key(|&[first, later]| (first / block, later, first));
        listed.dedup();
        Box::new(listed.into_iter().filter(is_new))
    }
}
