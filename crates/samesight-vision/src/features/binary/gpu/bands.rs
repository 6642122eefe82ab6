//! An image too large for the GPU. The host keeps its levels, and each passes through twice in bands: for the
//! corners and the next level, and after the selection for the features.

use std::ops::Range;

use super::launches::{Band, RECORD};
use super::{Engine, MOST_TILES, PIXELS_PER_CORNER};
use crate::features::binary::plan::{Level, Plan};
use crate::features::binary::record::Record;
use crate::features::binary::selection::select;
use crate::features::binary::{Found, Task};
use crate::image::{ImageView, pitch_of};
use samesight_base::Result;

/// Farther than any sample lies from its feature: a window's corner at the greatest zoom is 54 pixels off.
const HALO: usize = 56;
const LEAST_ROWS: usize = 48;

/// The image, and the other levels with their rows as far apart as on the GPU.
struct Pyramid<'a> {
    image: ImageView<'a>,
    levels: Vec<Vec<u8>>,
}

impl Pyramid<'_> {
    fn rows(&self, level: &Level, rows: Range<usize>) -> impl ExactSizeIterator<Item = &[u8]> {
        rows.map(|y| match level.number {
            0 => self.image.row(y),
            number => &self.levels[number][y * pitch_of(level.width)..][..level.width],
        })
    }
}

impl Engine {
    fn bands(&self, level: Level) -> Vec<Band> {
        // A band is held as it is, smoothed and shrunk, and noise has as many bytes again in corners.
        let affordable = (self.room / (5 * pitch_of(level.width))).saturating_sub(2 * HALO);
        let launchable = MOST_TILES / level.width.div_ceil(64) * LEAST_ROWS - 2 * HALO;
        let height = affordable.min(launchable).max(LEAST_ROWS);
        (0..level.height)
            .step_by(height)
            .map(|top| Band { level, rows: top..level.height.min(top + height) })
            .collect()
    }

    fn work_band(
        &mut self,
        plan: &Plan,
        pyramid: &Pyramid,
        band: &Band,
        next: Option<&Level>,
        capacity: usize,
    ) -> Result<()> {
        let launcher = &mut self.launcher;
        let held = band.grown(4);
        let source = launcher.stream.gpu().reserve(&mut self.image, held.bytes())?;
        launcher.stream.write_rows(
            source,
            pitch_of(band.level.width),
            pyramid.rows(&band.level, held.rows),
        )?;
        launcher.lay_out(std::slice::from_ref(band))?;
        launcher.stream.clear(&launcher.count)?;
        // SAFETY: see the lines above.
        unsafe { launcher.work(plan, band, source, next, &mut self.raw[0], capacity) }
    }

    /// Adds a band's share to the next level, and returns its corners if they are sought.
    fn search_band(
        &mut self,
        plan: &Plan,
        pyramid: &mut Pyramid,
        band: &Band,
        next: Option<&Level>,
        task: Task,
    ) -> Result<Vec<Record>> {
        let mut capacity =
            if let Task::Find { .. } = task { band.bytes() / PIXELS_PER_CORNER + 1 } else { 0 };
        let found = loop {
            self.work_band(plan, pyramid, band, next, capacity)?;
            match self.launcher.stream.read::<u32>(&self.launcher.count, 0, 1)?[0] as usize {
                found if found <= capacity => break found,
                found => capacity = found,
            }
        };
        let gpu = self.launcher.stream.gpu().clone();
        let stream = &mut self.launcher.stream;
        if let Some(next) = next {
            let share: Vec<u8> =
                stream.read(gpu.reserve(&mut self.raw[0], 0)?, 0, band.share_of(plan, next).bytes())?;
            pyramid.levels[next.number].extend(share);
        }
        Ok(stream.read(gpu.reserve(&mut self.launcher.scratch.corners[0], RECORD * found)?, 0, found)?)
    }

    pub(super) fn run_in_bands(
        &mut self,
        plan: &Plan,
        levels: &[Level],
        image: ImageView,
        task: Task,
    ) -> Result<Found> {
        self.launcher.upload_mask(task)?;
        let mut pyramid = Pyramid { image, levels: vec![Vec::new(); levels.len()] };
        let mut features = Vec::new();
        let bands: Vec<_> = levels.iter().flat_map(|&level| self.bands(level)).collect();
        for band in &bands {
            features.extend(self.search_band(
                plan,
                &mut pyramid,
                band,
                levels.get(band.level.number + 1),
                task,
            )?);
        }
        match task {
            Task::Find { .. } => select(plan, levels, &mut features),
            Task::Describe(supplied) => features = supplied.to_vec(),
        }

        let mut members = vec![Vec::new(); bands.len()];
        for (index, feature) in features.iter().enumerate() {
            let place = (feature.level(), feature.pixel()[1]);
            members[bands.partition_point(|band| (band.level.number, band.rows.start) <= place) - 1]
                .push(index);
        }
        let length = if task.describes() { plan.bits / 8 } else { 0 };
        let mut found = Found { rows: vec![0; features.len() * length], features };
        for (band, members) in bands.iter().zip(members).filter(|(_, members)| !members.is_empty()) {
            self.work_band(plan, &pyramid, &band.grown(HALO), None, 0)?;
            for members in members.chunks(self.room / 8 / (length + 2 * RECORD) + 1) {
                self.launcher
                    .supply(task, &members.iter().map(|&index| found.features[index]).collect::<Vec<_>>())?;
                // SAFETY: these features lie in the band, which is laid out with its halo.
                unsafe { self.launcher.finish(plan, task, members.len()) }?;
                found.merge(members, self.launcher.download(plan, members.len(), task)?);
            }
        }
        Ok(found)
    }
}
