//! A folder of images. A name that is a number is a time, and `NAME.depth.png` is depth in millimetres.

use samesight_io::Timestamp;

use super::input::Input;
use crate::dataset::cameras::unknown_camera;
use crate::dataset::listing::{Folder, stem};
use crate::dataset::non_photos::{describe_non_photos, find_non_photos};
use crate::dataset::views::{Capture, Dataset, Depth};
use crate::error::Result;

/// A whole number from this on is a date in nanoseconds: in any larger unit, it would be thousands of years from now.
const MIN_NANOSECONDS: i64 = 100_000_000_000_000_000;

pub(super) fn read(input: &Input) -> Result<Dataset> {
    let folder = Folder::open(input.image_root())?;
    let mut dataset = Dataset::new(&input.folder.path, Vec::new());
    let images = folder.images();
    let mut passed_over = Vec::new();
    for (image, kind) in images.iter().zip(find_non_photos(&folder.path, &images)) {
        if let Some(kind) = kind {
            passed_over.push((image.name.as_str(), kind));
            continue;
        }
        let stem = stem(&image.name);
        let time = time_in(stem);
        let depth = folder.file(&format!("{stem}.depth.png"));
        let depth = depth.map(|path| Depth::Image { path, steps_per_metre: 1000.0 });
        dataset.views.push(Capture {
            time,
            depth,
            ..Capture::new(&image.name, image.path.clone(), &unknown_camera())
        });
    }
    dataset.warnings.extend(describe_non_photos(&folder.path, &passed_over));
    dataset.report_warnings.extend(describe_non_photos("".as_ref(), &passed_over));
    Ok(dataset)
}

fn time_in(stem: &str) -> Option<Timestamp> {
    match stem.parse::<i64>() {
        Ok(nanoseconds @ MIN_NANOSECONDS..) => Some(Timestamp::from_nanoseconds(nanoseconds)),
        _ => stem.parse().ok(),
    }
}
