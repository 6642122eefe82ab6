//! The cameras that dense work takes, which have no distortion.

use samesight_base::{Error, Result};
use samesight_geometry::lens::Lens;
use samesight_geometry::{Camera, CameraModel};
use samesight_vision::image::{Depth, ImageView, Pixel};

/// The longest side of an image.
pub const MAX_SIDE: usize = 1 << 14;

pub fn image_size(camera: &Camera) -> [usize; 2] {
    [camera.width(), camera.height()]
}

/// Refuses a camera that dense work cannot use.
pub fn check_camera(camera: &Camera) -> Result<()> {
    let [width, height] = image_size(camera);
    if width.min(height) == 0 || width.max(height) > MAX_SIDE {
        return Err(Error::InvalidInput(format!(
            "the camera is {width}x{height}, but dense depth takes sides from 1 to {MAX_SIDE}"
        )));
    }
    if !Lens::new(camera).is_pinhole() {
        return Err(Error::InvalidInput("the camera has distortion; undistort its images first".into()));
    }
    Ok(())
}

/// Refuses an image of another size than its camera's. `what` names it.
pub fn check_size<P: Pixel>(what: &str, image: ImageView<P>, camera: &Camera) -> Result<()> {
    let [width, height] = image_size(camera);
    if [image.width(), image.height()] != [width, height] {
        let cause =
            format!("the {what} is {}x{}, but its camera is {width}x{height}", image.width(), image.height());
        return Err(Error::InvalidInput(cause));
    }
    Ok(())
}

/// Refuses an image that is not of bytes, or not the camera's.
pub fn check_image<P: Pixel>(image: ImageView<P>, camera: &Camera) -> Result<()> {
    if P::FORMAT.depth() != Depth::U8 {
        return Err(Error::InvalidInput(format!("the image's pixels are {}, not bytes", P::FORMAT)));
    }
    check_size("image", image, camera)?;
    check_camera(camera)
}

/// The camera of a pinhole's images once they are reduced to a longer side of `max_size`. A smaller one stays as it is.
pub fn reduced_camera(camera: &Camera, max_size: Option<usize>) -> Result<Camera> {
    let longer = camera.width().max(camera.height());
    let Some(max_size) = max_size.filter(|&max_size| max_size < longer) else { return Ok(camera.clone()) };
    let [width, height] = image_size(camera).map(|side| ((side * max_size + longer / 2) / longer).max(1));
    let scale_x = width as f64 / camera.width() as f64;
    let scale_y = height as f64 / camera.height() as f64;
    let [fx, fy, cx, cy] = camera.intrinsics();
    let intrinsics = [fx * scale_x, fy * scale_y, (cx + 0.5) * scale_x - 0.5, (cy + 0.5) * scale_y - 0.5];
    Camera::new(CameraModel::Pinhole, width, height, &intrinsics)
}

/// The pixel that shows a point of the camera's frame, if one does.
pub fn pixel_of(camera: &Camera, [x, y, z]: [f64; 3]) -> Option<[f64; 2]> {
    let [fx, fy, cx, cy] = camera.intrinsics();
    let pixel = [fx * x / z + cx, fy * y / z + cy];
    (z > 0.0 && contains(camera, pixel)).then_some(pixel)
}

pub fn contains(camera: &Camera, [x, y]: [f64; 2]) -> bool {
    x >= -0.5 && y >= -0.5 && x < camera.width() as f64 - 0.5 && y < camera.height() as f64 - 0.5
}

/// The point at a depth of one behind a pixel.
pub fn ray_of(camera: &Camera, [x, y]: [f64; 2]) -> [f64; 3] {
    let [fx, fy, cx, cy] = camera.intrinsics();
    [(x - cx) / fx, (y - cy) / fy, 1.0]
}
