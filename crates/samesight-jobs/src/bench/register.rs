use std::path::Path;
use std::time::Duration;

use super::harness::{Bench, Row, scratch_folder, timed};
use crate::{Error, RegisterOptions, Result, demo, register_views};

impl Bench {
    /// The registration of a rendered sweep of 51 views of this `size`, with all pairs. `run` does it with default
    /// options, from the first folder to the second, so that the caller can time a whole process.
    pub fn register(
        &self,
        [width, height]: [usize; 2],
        mut run: impl FnMut(&Path, &Path) -> std::io::Result<()>,
    ) -> Result<Row> {
        let scratch = scratch_folder()?;
        let [input, found, expected] = ["sweep", "found", "expected"].map(|name| scratch.path().join(name));
        demo::render_sweep(&input, width, height)?;
        let (time, ()) = timed(|_| run(&input, &found).map_err(|cause| Error::unsuitable(&input, cause)))?;
        let reference =
            register_views(&input, &expected, &RegisterOptions::default(), || Ok(self.reference.clone()))?;
        let read = |folder: &Path| {
            std::fs::read(folder.join("cameras.txt")).map_err(|cause| Error::unsuitable(folder, cause))
        };
        let views = reference.names.len();
        let pairs = reference.registration.pairs.len();
        // Three passes over both views of every overlapping pair, at a quarter of the pixels of 12 bytes.
        let refining = (3 * pairs * 2 * 3 * width * height) as f64 / self.peak_rates.memory_bytes;
        let matching = self.matching_floor((views * (views - 1) / 2) as f64 * 1500.0 * 1500.0);
        Ok(Row {
            id: "register".into(),
            work: format!("Register {views} RGB-D views of {width}x{height}, all pairs"),
            time,
            floor: Duration::from_secs_f64(
                views as f64 * self.sift_floor(width * height) + matching + refining,
            ),
            correct: read(&found)? == read(&expected)?,
        })
    }
}
