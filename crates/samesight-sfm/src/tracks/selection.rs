//! The few tracks that suffice to find poses.

use rayon::prelude::*;
use samesight_base::Random;
use samesight_geometry::Camera;

use super::list::{Feature, TrackList};
use crate::group::Group;

const GRID: usize = 8;
/// A longer track is no more trustworthy.
const LONG_TRACK: usize = 12;
/// Observations that a selection gives each view, and tracks that it gives each link between two, where they have them.
const PER_VIEW: u32 = 150;
const PER_LINK: u32 = 15;
const TRACKS_PER_TASK: usize = 4096;
/// So many tasks are prepared at once.
const TASKS_PER_BATCH: usize = 64;

/// The cell of a `SIDE` x `SIDE` grid over the image that holds `pixel`, if it is inside.
#[inline]
pub fn grid_cell<const SIDE: usize>(camera: &Camera, [x, y]: [f64; 2]) -> Option<usize> {
    let column = (x + 0.5) / camera.width() as f64;
    let row = (y + 0.5) / camera.height() as f64;
    let is_inside = (0.0..1.0).contains(&column) && (0.0..1.0).contains(&row);
    is_inside.then(|| (row * SIDE as f64) as usize * SIDE + (column * SIDE as f64) as usize)
}

/// The indices of tracks that give each view about `per_cell` observations in each cell of an 8x8 grid, ascending, and
/// those tracks.
///
/// The longest come first. A track is also kept while one of its views has few observations at all, or while the views
/// that follow each other in it share few others, so that a weak link between well covered views survives.
pub fn select_tracks(group: &Group, tracks: &TrackList, per_cell: u32) -> (Vec<usize>, TrackList) {
    // Keypoints often come sorted by place or strength, so ties are shuffled. The index is the lower half.
    let key = |index: usize| {
        let shortness = LONG_TRACK.saturating_sub(tracks.get(index).len()) as u64;
        shortness << 60 | Random::new(index as u64).next_u64() >> 36 << 32 | index as u64
    };
    let mut order: Vec<u64> =
        (0..tracks.len()).into_par_iter().with_min_len(TRACKS_PER_TASK).map(key).collect();
    order.par_sort_unstable();

    // Each choice depends on all before it, so the threads only gather what the choosing reads.
    let with_cells = |keys: &[u64]| {
        let mut cells = TrackList::default();
        for &key in keys {
            cells.push(thinned(tracks, key as u32 as usize).map(|Feature { view, index }| {
                let pixel = group.views[view as usize].pixels[index as usize];
                Feature {
                    view,
                    index: grid_cell::<GRID>(group.given_camera(view as usize), pixel).unwrap_or(0) as u32,
                }
            }));
        }
        cells
    };
    let mut coverage = Coverage::new(group.views.len(), per_cell);
    let mut chosen = Vec::new();
    for keys in order.chunks(TASKS_PER_BATCH * TRACKS_PER_TASK) {
        let parts: Vec<TrackList> = keys.par_chunks(TRACKS_PER_TASK).map(with_cells).collect();
        for (&key, cells) in keys.iter().zip(parts.iter().flat_map(TrackList::iter)) {
            if coverage.needs(cells) {
                coverage.add(cells);
                chosen.push(key as u32 as usize);
            }
        }
    }
    chosen.par_sort_unstable();
    let gather = |indices: &[usize]| {
        let mut part = TrackList::default();
        for &index in indices {
            part.push(thinned(tracks, index));
        }
        part
    };
    let parts: Vec<TrackList> = chosen.par_chunks(TRACKS_PER_TASK).map(gather).collect();
    (chosen, TrackList::concat(&parts.iter().collect::<Vec<_>>()))
}

/// A track costs the square of its length, so a video's are thinned too.
fn thinned(tracks: &TrackList, index: usize) -> impl Iterator<Item = Feature> {
    let track = tracks.get(index);
    let stride = track.len().div_ceil(2 * LONG_TRACK);
    track[Random::new(index as u64).below(stride)..].iter().step_by(stride).copied()
}

/// What the chosen tracks have given each view. In a track that it reads, a feature's index is that of its cell.
struct Coverage {
    per_cell: u32,
    in_cell: Vec<[u32; GRID * GRID]>,
    in_view: Vec<u32>,
    /// The later views that follow it in a track, ascending, each with a count.
    in_link: Vec<Vec<[u32; 2]>>,
}

impl Coverage {
    fn new(views: usize, per_cell: u32) -> Self {
        Self {
            per_cell,
            in_cell: vec![[0; _]; views],
            in_view: vec![0; views],
            in_link: vec![Vec::new(); views],
        }
    }

    fn find_link(&self, both: &[Feature]) -> Result<usize, usize> {
        self.in_link[both[0].view as usize].binary_search_by_key(&both[1].view, |&[view, _]| view)
    }

    fn needs(&self, track: &[Feature]) -> bool {
        let fills_cell =
            |cell: &&Feature| self.in_cell[cell.view as usize][cell.index as usize] < self.per_cell;
        let is_weak = |both: &&[Feature]| {
            !self.find_link(both).is_ok_and(|link| self.in_link[both[0].view as usize][link][1] >= PER_LINK)
        };
        track.iter().any(|cell| self.in_view[cell.view as usize] < PER_VIEW)
            || 4 * track.iter().filter(fills_cell).count() >= track.len()
            || 3 * track.windows(2).filter(is_weak).count() >= track.len() - 1
    }

    fn add(&mut self, track: &[Feature]) {
        for cell in track {
            self.in_cell[cell.view as usize][cell.index as usize] += 1;
            self.in_view[cell.view as usize] += 1;
        }
        for both in track.windows(2) {
            let found = self.find_link(both);
            let links = &mut self.in_link[both[0].view as usize];
            match found {
                Ok(link) => links[link][1] += 1,
                Err(place) => links.insert(place, [both[1].view, 1]),
            }
        }
    }
}
