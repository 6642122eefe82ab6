//! A view in grey, at each half of its size.

use samesight_base::Result;
use samesight_geometry::{Camera, CameraModel, Pose};
use samesight_vision::image::Image;

use super::plane::slope_gain;
use crate::colour::to_grey;
use crate::pinhole::check_image;
use crate::stereo::posed_image::PosedImage;

/// A view on one level.
pub struct GreyView {
    pub image: Image<u8>,
    pub camera: Camera,
    pub camera_from_world: Pose,
}

impl GreyView {
    pub fn size(&self) -> [usize; 2] {
        [self.image.width(), self.image.height()]
    }

    pub fn slope_gain(&self) -> i32 {
        slope_gain(self.camera.intrinsics()[0])
    }

    fn halved(&self) -> Result<Self> {
        let camera = halved_camera(&self.camera)?;
        let [width, height] = self.size();
        let mut image = Image::<u8>::zeroed(camera.width(), camera.height())?;
        for (y, row) in image.pixels_mut().chunks_mut(camera.width()).enumerate() {
            let [upper, lower] = [2 * y, (2 * y + 1).min(height - 1)].map(|y| self.image.view().row(y));
            if width == 1 {
                row[0] = upper[0].midpoint(lower[0]);
            }
            for (grey, (upper, lower)) in row.iter_mut().zip(upper.chunks_exact(2).zip(lower.chunks_exact(2)))
            {
                let sum =
                    u16::from(upper[0]) + u16::from(upper[1]) + u16::from(lower[0]) + u16::from(lower[1]);
                *grey = ((sum + 2) / 4) as u8;
            }
        }
        Ok(Self { image, camera, camera_from_world: self.camera_from_world })
    }
}

/// An odd last row or column is left out.
pub fn halved_camera(camera: &Camera) -> Result<Camera> {
    let [fx, fy, cx, cy] = camera.intrinsics();
    let [width, height] = [camera.width(), camera.height()].map(|side| (side / 2).max(1));
    Camera::new(CameraModel::Pinhole, width, height, &[fx, fy, cx - 0.5, cy - 0.5].map(|value| value / 2.0))
}

/// The levels from the full size to `coarsest`.
pub fn pyramid(view: PosedImage, coarsest: usize) -> Result<Vec<GreyView>> {
    check_image(view.image, view.camera)?;
    let PosedImage { image, camera, camera_from_world } = view;
    let mut levels = vec![GreyView { image: to_grey(image), camera: camera.clone(), camera_from_world }];
    for level in 0..coarsest {
        levels.push(levels[level].halved()?);
    }
    Ok(levels)
}
