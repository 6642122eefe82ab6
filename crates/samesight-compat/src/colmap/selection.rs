//! The pairs that COLMAP's matchers ask for.

use std::path::{Path, PathBuf};

use samesight_io::Names;
use samesight_io::image_list::read_names;
use samesight_io::pair_list::read_pairs;
use samesight_jobs::matching::DatabaseFeatures;
use samesight_jobs::matching::pairing::spatial::{self, Neighbourhood};
use samesight_jobs::matching::pairing::{Chosen, PairChooser, Pairing, RetrievalRequest, following};
use samesight_jobs::{Error, Result};

pub(super) enum Selection {
    /// Every photo with every other.
    Exhaustive,
    /// For video, in name order.
    Sequential {
        /// Each photo meets this many that follow it,
        overlap: usize,
        /// and, if set, those that follow at as many powers of two,
        quadratic: bool,
        /// and, if set, all that a rig took together with it or with them,
        whole_frames: bool,
        /// and up to this many from elsewhere that look like it,
        loops: usize,
        /// which are at least this far from it in that order.
        min_loop_distance: u32,
    },
    /// Photos that were taken near each other. One without a position has no neighbour.
    Spatial(Neighbourhood),
    /// As `--pairs similar`.
    Similar {
        /// At most this many for a photo.
        neighbours: usize,
        /// A file that names the photos that seek neighbours, if not all do.
        queries: Option<PathBuf>,
    },
    /// Those that a text file lists, two names to a line.
    Listed(PathBuf),
}

/// The photos that rigs took together, by rank.
struct Frames {
    members: Vec<Vec<u32>>,
    frame_of: Vec<Option<usize>>,
    /// Each photo's.
    cameras: Vec<usize>,
}

impl Frames {
    fn read(chooser: &PairChooser) -> Result<Self> {
        let DatabaseFeatures { index, writer } = chooser.store;
        let frames: Vec<Vec<usize>> = writer.ask(|writer| {
            let indices = |frame: Vec<_>| {
                frame.iter().flat_map(|image| writer.ids.images.binary_search(image)).collect()
            };
            Ok(writer.database.shared_frames()?.into_iter().map(indices).collect())
        })?;
        let rank = |&photo: &usize| chooser.rank_of(&index.photos[photo].name);
        let members: Vec<Vec<u32>> =
            frames.iter().map(|frame| frame.iter().filter_map(rank).collect()).collect();
        let mut frame_of = vec![None; chooser.photos.len()];
        for (frame, ranks) in members.iter().enumerate() {
            for &rank in ranks {
                frame_of[rank as usize] = Some(frame);
            }
        }
        let cameras = chooser.photos.iter().map(|&photo| index.photos[photo].camera).collect();
        Ok(Self { members, frame_of, cameras })
    }

    fn with(&self, photo: u32) -> &[u32] {
        self.frame_of[photo as usize].map_or(&[], |frame| &self.members[frame])
    }

    /// Whether photos that are near by name are near in time. A rig's photos are named camera by camera, so one
    /// camera's last is followed by the next one's first.
    fn are_in_sequence(&self, pair: [u32; 2]) -> bool {
        let [first, second] = pair.map(|photo| self.cameras[photo as usize]);
        first == second || pair.iter().all(|&photo| self.with(photo).is_empty())
    }

    /// The first photo with the second, and with the others of the second's frame.
    fn widen(&self, [first, second]: [u32; 2]) -> impl Iterator<Item = [u32; 2]> {
        let others = [second].into_iter().chain(self.with(second).iter().copied());
        others.filter(move |&other| other != first).map(move |other| [first, other])
    }

    /// The pairs within each frame.
    fn inner_pairs(&self) -> impl Iterator<Item = [u32; 2]> {
        self.members.iter().flat_map(|ranks| {
            following(ranks.len(), 1..).map(|pair| pair.map(|member| ranks[member as usize]))
        })
    }
}

impl Selection {
    /// `skip_same_frame` leaves out photos that a rig took together.
    pub(super) fn choose(
        &self,
        skip_same_frame: bool,
        chooser: PairChooser,
        names: &Names,
        database: &Path,
    ) -> Result<Pairing> {
        let count = chooser.photos.len();
        let frames = Frames::read(&chooser)?;
        let mut pairs = match self {
            Self::Exhaustive if !skip_same_frame => return Ok(chooser.schedule(Chosen::All(count), None)),
            Self::Exhaustive => following(count, 1..).collect(),
            &Self::Sequential { overlap, quadratic, whole_frames, loops, min_loop_distance } => {
                let powers = (0..overlap.min(32)).filter(|_| quadratic).map(|power| 1 << power);
                let near = following(count, 1..=overlap).chain(following(count, powers));
                let closures =
                    RetrievalRequest::loop_closures(count, overlap, loops).at_least_apart(min_loop_distance);
                let mut pairs = chooser.similar(&closures)?;
                if whole_frames {
                    let in_sequence = near.filter(|&pair| frames.are_in_sequence(pair));
                    pairs.extend(in_sequence.flat_map(|pair| frames.widen(pair)));
                    pairs.extend(frames.inner_pairs());
                } else {
                    pairs.extend(near);
                }
                pairs
            }
            Self::Spatial(rule) => {
                let positions = chooser.positions();
                if positions.iter().all(Option::is_none) {
                    return Err(Error::unsuitable(database, "none of its photos has a position"));
                }
                spatial::neighbours(&positions, *rule)
            }
            Self::Similar { neighbours, queries: None } => {
                chooser.similar(&RetrievalRequest::thorough(vec![*neighbours; count]))?
            }
            Self::Similar { neighbours, queries: Some(list) } => {
                let mut wanted = vec![0; count];
                for rank in read_names(list, names)?.into_iter().filter_map(|name| chooser.rank_of(name)) {
                    wanted[rank as usize] = *neighbours;
                }
                chooser.similar(&RetrievalRequest::thorough(wanted))?
            }
            Self::Listed(list) => chooser.ranks_of(&read_pairs(list, names)?),
        };
        if skip_same_frame {
            pairs.retain(|&[first, second]| !frames.with(first).contains(&second));
        }
        Ok(chooser.schedule(Chosen::Listed(pairs), None))
    }
}
