//! The camera of an image, from its layout, its size and the options; and the pinhole that the work sees.

use samesight::dense::{pinhole_view, reduced_camera};
use samesight::geometry::{Camera, CameraModel};
use samesight_io::photo::read_size;

use super::options::InputOptions;
use super::views::Capture;
use crate::error::{Error, Result};
use crate::runtime::{Runtime, Warning, WarningKind};

/// The cameras of an image on its way from its file to the work.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cameras {
    /// Of the file's pixels.
    pub original: Camera,
    /// The pinhole at full size, if the image has distortion.
    pub undistorted: Option<Camera>,
    /// That pinhole, no larger than allowed.
    pub working: Camera,
}

impl Cameras {
    /// An image with distortion is undistorted to its own focal lengths, and keeps its size.
    pub(super) fn at_full_size(original: Camera) -> samesight::Result<Self> {
        let pinhole = opencv_camera(image_size(&original), original.intrinsics(), &[])?;
        Self::with_pinhole(pinhole, original, None)
    }

    /// A border would be matched as if it were scene, so this view has none.
    pub fn without_border(original: Camera, max_size: Option<usize>) -> samesight::Result<Self> {
        Self::with_pinhole(pinhole_view(&original)?, original, max_size)
    }

    fn with_pinhole(pinhole: Camera, original: Camera, max_size: Option<usize>) -> samesight::Result<Self> {
        let working = reduced_camera(&pinhole, max_size)?;
        Ok(Self { undistorted: has_distortion(&original).then_some(pinhole), original, working })
    }

    pub fn is_reduced(&self) -> bool {
        image_size(&self.original) != image_size(&self.working)
    }

    /// Tells the size to which the image `name` is reduced.
    pub fn warn_of_reduction(&self, name: &str, runtime: &Runtime) {
        let [width, height] = image_size(&self.working);
        let message =
            format!("images such as {name} are reduced to {width}x{height} for the work; see --max-size");
        runtime.warn(Warning::new(name, WarningKind::Other, message));
    }
}

impl Capture {
    /// Its cameras for stereo and tracking. It reads the image's header.
    pub fn cameras(&self, options: &InputOptions) -> Result<Cameras> {
        let original = self.original_camera(read_size(&self.image)?, options)?;
        Cameras::without_border(original, options.max_size)
            .map_err(|cause| Error::unsuitable(&self.image, cause))
    }

    /// Its camera, if its image has this size. The options override what the layout says.
    pub(super) fn original_camera(
        &self,
        size @ [width, height]: [usize; 2],
        options: &InputOptions,
    ) -> Result<Camera> {
        let unfit = |cause: &str| Error::unsuitable(&self.image, cause);
        let listed = &self.camera;
        let has_size = listed.width() > 0;
        let keeps_distortion = options.distortion.is_empty();
        let intrinsics = match options.intrinsics {
            Some(_) if has_size && keeps_distortion && has_distortion(listed) => {
                return Err(unfit(
                    "its camera in the model has distortion, so --intrinsics needs --distortion too",
                ));
            }
            Some(given) => given,
            None if !listed.is_calibrated() => {
                return Err(unfit("its camera is not known; give --intrinsics fx,fy,cx,cy"));
            }
            None if has_size && image_size(listed) != size => {
                let [listed_width, listed_height] = image_size(listed);
                return Err(unfit(&format!(
                    "it is {width}x{height}, but its listed camera is {listed_width}x{listed_height}"
                )));
            }
            None if has_size && keeps_distortion => return Ok(listed.clone()),
            None => listed.intrinsics(),
        };
        self.check_principal_point(size, intrinsics)?;
        // Layouts that give no size have OpenCV's model, whose coefficients suit any intrinsics.
        let distortion =
            if keeps_distortion && !has_size { distortion_of(listed) } else { &options.distortion };
        opencv_camera(size, intrinsics, distortion).map_err(|cause| unfit(&cause.to_string()))
    }

    pub(super) fn check_principal_point(
        &self,
        [width, height]: [usize; 2],
        [.., cx, cy]: [f64; 4],
    ) -> Result<()> {
        if (-0.5..width as f64).contains(&cx) && (-0.5..height as f64).contains(&cy) {
            return Ok(());
        }
        let cause = format!("it is {width}x{height}, so the principal point {cx},{cy} is another camera's");
        Err(Error::unsuitable(&self.image, cause))
    }
}

/// Stands for a camera of which a layout says nothing.
pub(super) fn unknown_camera() -> Camera {
    Camera::centred(CameraModel::Pinhole, 0, 0, None)
}

/// With 4, 5 or 8 of OpenCV's coefficients, or none.
pub(super) fn opencv_camera(
    [width, height]: [usize; 2],
    intrinsics: [f64; 4],
    distortion: &[f64],
) -> samesight::Result<Camera> {
    let model = match distortion.len() {
        0 => CameraModel::Pinhole,
        4 => CameraModel::OpenCv,
        _ => CameraModel::FullOpenCv,
    };
    let mut parameters = [&intrinsics, distortion].concat();
    parameters.resize(model.parameter_count(), 0.0);
    Camera::new(model, width, height, &parameters)
}

pub(super) fn image_size(camera: &Camera) -> [usize; 2] {
    [camera.width(), camera.height()]
}

fn distortion_of(camera: &Camera) -> &[f64] {
    &camera.parameters()[camera.model().distortion_indices()]
}

pub(super) fn has_distortion(camera: &Camera) -> bool {
    use CameraModel::*;
    let is_perspective =
        matches!(camera.model(), SimplePinhole | Pinhole | SimpleRadial | Radial | OpenCv | FullOpenCv);
    !is_perspective || distortion_of(camera).iter().any(|&coefficient| coefficient != 0.0)
}
