//! An image too large for the GPU. The host keeps its levels, and each passes through twice in bands: for the
//! corners and the next level, and after the selection for the features.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::Buffer;

use super::band::Band;
use super::launches::Launcher;
use crate::features::PackedKeypoint;
use crate::features::binary::plan::Level;
use crate::features::binary::selection::select;
use crate::features::gpu::{MAX_GROUPS, upload_rows};
use crate::features::task::{Found, Task};
use crate::generated::binary::{TILE_HEIGHT, TILE_WIDTH};
use crate::image::{ImageView, pitch_of};

/// Farther than any sample lies from its feature: a window's corner at the largest zoom is 54 pixels off.
const HALO: usize = 56;

pub(super) fn run(
    launcher: &mut Launcher,
    raw: &mut [Option<Buffer<u8>>; 2],
    image: ImageView,
    task: Task,
) -> Result<Found> {
    let levels = launcher.plan.needed(image.size(), task);
    let bands: Vec<_> = levels.iter().flat_map(|&level| cut(level, launcher.work.max_pixel_bytes)).collect();
    let mut pyramid = HostPyramid { launcher, raw, image, shrunk: vec![Vec::new(); levels.len()] };
    let mut corners = Vec::new();
    for band in &bands {
        corners.extend(pyramid.search(band, levels.get(band.level.number + 1), task)?);
    }
    let mut found = select(&pyramid.launcher.plan, &levels, corners, task);

    let mut members = vec![Vec::new(); bands.len()];
    for (index, feature) in found.features.iter().enumerate() {
        let [_, y] = feature.pixel();
        let after =
            bands.partition_point(|band| (band.level.number, band.rows.start) <= (feature.level(), y));
        members[after - 1].push(index);
    }
    for (band, members) in bands.iter().zip(members).filter(|(_, members)| !members.is_empty()) {
        pyramid.process(&band.grown(HALO), None, 0)?;
        let launcher = &mut *pyramid.launcher;
        for members in members.chunks(launcher.work.batch_size()) {
            launcher.upload(task, &found.features_at(members))?;
            // SAFETY: these features lie in the band, which is laid out with its halo.
            unsafe { launcher.describe(task, members.len()) }?;
            found.merge(members, launcher.work.download(members.len(), task)?);
        }
    }
    Ok(found)
}

fn cut(level: Level, max_bytes: usize) -> impl Iterator<Item = Band> {
    // A band is held as it is, smoothed and shrunk, and noise has as many bytes again in corners.
    let affordable = (max_bytes / (5 * pitch_of(level.width))).saturating_sub(2 * HALO);
    let launchable = MAX_GROUPS / level.width.div_ceil(TILE_WIDTH) * TILE_HEIGHT - 2 * HALO;
    let height = affordable.min(launchable).max(TILE_HEIGHT);
    (0..level.height)
        .step_by(height)
        .map(move |top| Band { level, rows: top..level.height.min(top + height) })
}

struct HostPyramid<'a> {
    launcher: &'a mut Launcher,
    /// On the GPU: a band, and what it makes of the next level.
    raw: &'a mut [Option<Buffer<u8>>; 2],
    image: ImageView<'a>,
    /// The levels after the first, by number, with their rows as far apart as on the GPU.
    shrunk: Vec<Vec<u8>>,
}

impl HostPyramid<'_> {
    fn process(&mut self, band: &Band, next: Option<&Level>, capacity: usize) -> Result<()> {
        let Self { launcher, raw: [source, target], image, shrunk } = self;
        let width = band.level.width;
        let rows = band.grown(4).rows.map(|y| match band.level.number {
            0 => image.row(y),
            number => &shrunk[number][y * pitch_of(width)..][..width],
        });
        let source = upload_rows(&mut launcher.work.stream, source, width, rows)?;
        launcher.lay_out(std::slice::from_ref(band))?;
        launcher.work.stream.clear(&launcher.work.counts)?;
        // SAFETY: the band was just uploaded with its margins, and laid out.
        unsafe { launcher.process_level(band, source, next, target, capacity) }
    }

    /// Adds a band's rows to the next level, and returns its corners if they are sought.
    fn search(&mut self, band: &Band, next: Option<&Level>, task: Task) -> Result<Vec<PackedKeypoint>> {
        let mut capacity = if task.finds() { band.expected_corners() + 1 } else { 0 };
        let count = loop {
            self.process(band, next, capacity)?;
            let [found, _] = self.launcher.work.download_counts()?;
            if found <= capacity {
                break found;
            }
            capacity = found;
        };
        let Launcher { plan, work, .. } = self.launcher;
        if let (Some(next), Some(target)) = (next, &self.raw[1]) {
            self.shrunk[next.number].extend(work.stream.download(
                target,
                0,
                band.shrunk(plan, next).bytes(),
            )?);
        }
        work.download_points(count)
    }
}
