//! A folder of images. A name that is a number is a time, and `NAME.depth.png` is depth in millimetres.

use super::input::Input;
use crate::dataset::cameras::unknown_camera;
use crate::dataset::listing::{Folder, stem};
use crate::dataset::non_photos::{describe_non_photos, find_non_photos};
use crate::dataset::views::{Capture, Dataset, Depth};
use crate::error::Result;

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
        let time = stem.parse().ok().filter(|time: &f64| time.is_finite());
        let depth = folder.file(&format!("{stem}.depth.png"));
        let depth = depth.map(|path| Depth::Image { path, steps_per_metre: 1000.0 });
        dataset.views.push(Capture {
            time,
            depth,
            ..Capture::new(&image.name, image.path.clone(), &unknown_camera())
        });
    }
    dataset.warnings.extend(describe_non_photos(&folder.path, &passed_over));
    Ok(dataset)
}
