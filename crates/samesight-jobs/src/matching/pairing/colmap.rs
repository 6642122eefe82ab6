//! The pairs that COLMAP's matchers ask for.

use samesight_io::Names;
use samesight_io::image_list::read_names;
use samesight_io::pair_list::read_pairs;

use super::super::cache::Cache;
use super::super::colmap::{MatchStep, Selection};
use super::super::shelf::Stored;
use super::super::{Job, Progress};
use super::{Chosen, Pairing, RetrievalRequest, following, rank_of, ranks_of, spatial};
use crate::{Error, Result};

/// The photos that rigs took together.
struct Frames {
    members: Vec<Vec<u32>>,
    frame_of: Vec<Option<usize>>,
}

impl Frames {
    fn read(photos: &[usize], Stored { catalogue, store }: &Stored) -> Result<Self> {
        let frames = store.ask(|writer| {
            let indices = |frame: Vec<_>| {
                frame
                    .iter()
                    .filter_map(|image| writer.ids.images.binary_search(image).ok())
                    .collect::<Vec<_>>()
            };
            Ok(writer.database.shared_frames()?.into_iter().map(indices).collect::<Vec<_>>())
        })?;
        let rank = |&index: &usize| rank_of(&catalogue.photos[index].name, photos, catalogue);
        let members: Vec<Vec<u32>> =
            frames.iter().map(|frame| frame.iter().filter_map(rank).collect()).collect();
        let mut frame_of = vec![None; photos.len()];
        for (frame, ranks) in members.iter().enumerate() {
            for &rank in ranks {
                frame_of[rank as usize] = Some(frame);
            }
        }
        Ok(Self { members, frame_of })
    }

    fn with(&self, photo: u32) -> &[u32] {
        self.frame_of[photo as usize].map_or(&[], |frame| &self.members[frame])
    }

    /// The first photo with the others of its frame, and with those of the second's.
    fn widen(&self, [first, second]: [u32; 2]) -> impl Iterator<Item = [u32; 2]> {
        let others = [second]
            .into_iter()
            .chain([first, second].into_iter().flat_map(|photo| self.with(photo)).copied());
        others.filter(move |&other| other != first).map(move |other| [first, other])
    }
}

impl Job<'_> {
    pub(in super::super) fn select_pairs(
        &self,
        step: &MatchStep,
        names: &Names,
        shelf: &Stored,
        cache: &Cache,
        progress: &mut Progress,
    ) -> Result<Pairing> {
        let catalogue = shelf.catalogue;
        let photos = shelf.catalogue.in_name_order();
        let count = photos.len();
        let frames = Frames::read(&photos, shelf)?;
        let mut similar = |request: RetrievalRequest| self.similar(&photos, &request, shelf, cache, progress);
        let mut pairs = match &step.pairs {
            Selection::Exhaustive if !step.skip_same_frame => {
                return Ok(self.schedule(photos, Chosen::All(count), cache.block(shelf)));
            }
            Selection::Exhaustive => following(count, 1..).collect(),
            &Selection::Sequential { overlap, quadratic, whole_frames, loops } => {
                let powers = (0..overlap.min(32)).filter(|_| quadratic).map(|power| 1 << power);
                let near = following(count, 1..=overlap).chain(following(count, powers));
                let mut pairs = similar(RetrievalRequest::loop_closures(count, overlap, loops))?;
                if whole_frames {
                    pairs.extend(near.flat_map(|pair| frames.widen(pair)));
                } else {
                    pairs.extend(near);
                }
                pairs
            }
            Selection::Spatial(rule) => {
                let positions: Vec<_> =
                    photos.iter().map(|&index| catalogue.photos[index].position).collect();
                if positions.iter().all(Option::is_none) {
                    return Err(Error::unsuitable(self.database, "none of its photos has a position"));
                }
                spatial::neighbours(&positions, *rule)
            }
            Selection::Similar { neighbours, queries: None } => {
                similar(RetrievalRequest::thorough(vec![*neighbours; count]))?
            }
            Selection::Similar { neighbours, queries: Some(list) } => {
                let mut wanted = vec![0; count];
                for name in read_names(list, names)? {
                    if let Some(rank) = rank_of(name, &photos, catalogue) {
                        wanted[rank as usize] = *neighbours;
                    }
                }
                similar(RetrievalRequest::thorough(wanted))?
            }
            Selection::Listed(list) => ranks_of(&read_pairs(list, names)?, &photos, catalogue),
        };
        if step.skip_same_frame {
            pairs.retain(|&[first, second]| !frames.with(first).contains(&second));
        }
        Ok(self.schedule(photos, Chosen::Listed(pairs), cache.block(shelf)))
    }
}
