//! A folder of images. A name that is a number is a time, and `NAME.depth.png` is depth in millimetres.

use super::input::Input;
use crate::dataset::cameras::unknown_camera;
use crate::dataset::listing::{Folder, stem};
use crate::dataset::views::{Capture, Dataset, Depth};
use crate::error::Result;

pub(super) fn read(input: &Input) -> Result<Dataset> {
    let folder = Folder::open(input.image_root())?;
    let mut dataset = Dataset::new(&input.folder.path, Vec::new());
    for image in folder.images() {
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
    Ok(dataset)
}
