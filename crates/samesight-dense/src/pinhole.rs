//! The cameras that dense work takes, which have no distortion.

use samesight_base::{Error, Result};
use samesight_geometry::lens::Lens;
use samesight_geometry::{Camera, CameraModel};
use samesight_vision::image::{Depth, ImageView, Pixel};
use samesight_vision::warp::Undistortion;

/// A wider view of a fisheye would leave its middle too few pixels.
const MIN_ZOOM: f64 = 0.7;
/// The longest side of an image.
pub const MAX_SIDE: usize = 1 << 14;

pub fn image_size(camera: &Camera) -> [usize; 2] {
    [camera.width(), camera.height()]
}

/// Refuses a camera whose images are empty or too large.
pub fn check_sides(camera: &Camera) -> Result<()> {
    let [width, height] = image_size(camera);
    if width.min(height) == 0 || width.max(height) > MAX_SIDE {
        return Err(Error::InvalidInput(format!(
            "the camera is {width}x{height}, but dense depth takes sides from 1 to {MAX_SIDE}"
        )));
    }
    Ok(())
}

/// Refuses a camera that dense work cannot use.
pub fn check_camera(camera: &Camera) -> Result<()> {
    check_sides(camera)?;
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
pub fn check_bytes<P: Pixel>(image: ImageView<P>, camera: &Camera) -> Result<()> {
    if P::FORMAT.depth() != Depth::U8 {
        return Err(Error::InvalidInput(format!("the image's pixels are {}, not bytes", P::FORMAT)));
    }
    check_size("image", image, camera)
}

/// The same, and refuses a camera that dense work cannot use.
pub fn check_image<P: Pixel>(image: ImageView<P>, camera: &Camera) -> Result<()> {
    check_bytes(image, camera)?;
    check_camera(camera)
}

/// The size of a camera's images once they are reduced to a longer side of `max_size`.
pub fn reduced_size(camera: &Camera, max_size: Option<usize>) -> [usize; 2] {
    let longer = camera.width().max(camera.height());
    let Some(max_size) = max_size.filter(|&max_size| max_size < longer) else { return image_size(camera) };
    image_size(camera).map(|side| ((side * max_size + longer / 2) / longer).max(1))
}

/// The camera of a pinhole's images once they are reduced to a longer side of `max_size`. A smaller one stays as it is.
pub fn reduced_camera(camera: &Camera, max_size: Option<usize>) -> Result<Camera> {
    let size = reduced_size(camera, max_size);
    if size == image_size(camera) {
        return Ok(camera.clone());
    }
    resized_camera(
        &Camera::new(CameraModel::Pinhole, camera.width(), camera.height(), &camera.intrinsics())?,
        size,
    )
}

/// The same lens before other pixels. A model with one focal length takes that across.
pub fn resized_camera(camera: &Camera, size @ [width, height]: [usize; 2]) -> Result<Camera> {
    let model = camera.model();
    if model.focal_count() == 0 {
        return Ok(Camera::centred(model, width, height, None));
    }
    let scales = [0, 1].map(|axis| size[axis] as f64 / image_size(camera)[axis] as f64);
    let mut parameters = camera.parameters().to_vec();
    for (index, scale) in model.focal_indices().zip(scales) {
        parameters[index] *= scale;
    }
    for (index, scale) in model.principal_point_indices().zip(scales) {
        parameters[index] = (parameters[index] + 0.5) * scale - 0.5;
    }
    Camera::new(model, width, height, &parameters)
}

/// The pinhole that a camera's images are undistorted to: the widest view of their size that shows no border, which would
/// be matched as if it were scene. Of a fisheye, that is only the middle.
pub fn pinhole_view(camera: &Camera) -> Result<Camera> {
    let [fx, fy, cx, cy] = camera.intrinsics();
    let mut zoom = 1.0;
    if !Lens::new(camera).is_pinhole() {
        let [filled, ..] = Undistortion::filled_view(camera)?.intrinsics();
        zoom = (filled / fx).max(MIN_ZOOM);
    }
    Camera::new(CameraModel::Pinhole, camera.width(), camera.height(), &[fx * zoom, fy * zoom, cx, cy])
}

/// The [`pinhole_view`], [reduced](reduced_camera) to `max_size`. It is the camera of the depth maps of a video.
pub fn working_camera(camera: &Camera, max_size: Option<usize>) -> Result<Camera> {
    reduced_camera(&pinhole_view(camera)?, max_size)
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
