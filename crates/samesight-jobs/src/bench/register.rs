use std::path::Path;
use std::time::Duration;

use super::harness::{Bench, Row, scratch_folder, timed};
use crate::{Error, RegisterOptions, Result, Runtime, demo, register_views};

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
        let (time, ()) = timed(|_| {
            // A run that found its result there would do nothing.
            let _ = std::fs::remove_dir_all(&found);
            run(&input, &found).map_err(|cause| Error::unsuitable(&input, cause))
        })?;
        let stop = false.into();
        let runtime = Runtime::new(|| Ok(vec![self.reference.clone()]), &stop, |_| {});
        let reference = register_views(&input, &expected, &RegisterOptions::default(), &runtime)?;
        let read = |folder: &Path| {
            std::fs::read(folder.join("cameras.txt")).map_err(|cause| Error::unsuitable(folder, cause))
        };
        let views = reference.views.len();
        let pairs = reference.pairs.len();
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
