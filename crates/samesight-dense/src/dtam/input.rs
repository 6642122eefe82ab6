//! Frames as the loop works on them: in colour, and no larger than `max_size`.

use samesight_base::Result;
use samesight_geometry::Camera;
use samesight_vision::image::{Image, ImageView, Pixel};
use samesight_vision::warp::{Interpolation, Warper};

use crate::colour::to_rgb;
use crate::pinhole::check_image;

pub struct Input {
    /// Of the frames as they are given.
    pub camera: Camera,
    /// The size that they are reduced to, if they are.
    pub reduced: Option<[usize; 2]>,
    pub warper: Warper,
}

impl Input {
    pub fn working_image<P: Pixel>(&mut self, image: ImageView<P>) -> Result<Image<[u8; 3]>> {
        check_image(image, &self.camera)?;
        let whole = to_rgb(image);
        let Some([width, height]) = self.reduced else { return Ok(whole) };
        let mut reduced = Image::zeroed(width, height)?;
        self.warper.resize(&whole, Interpolation::Area, &mut reduced)?;
        Ok(reduced)
    }
}
