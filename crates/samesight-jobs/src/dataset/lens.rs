//! The one camera of a video: as the options give it, or its dataset, or else a guess that the tracker refines.

use samesight::geometry::{Camera, CameraModel};
use samesight::options;
use samesight_io::colmap::camera_from_parameters;
use samesight_io::photo::Reader;

use super::cameras::{has_distortion, image_size};
use super::options::InputOptions;
use super::views::{Capture, Dataset};
use crate::error::{Error, Result};

const USUAL_MODEL: CameraModel = CameraModel::SimpleRadial;
/// In longer sides. A real principal point may be nearer to either of two centres that are closer than this.
const MIN_CENTRE_DISTANCE: f64 = 0.02;

options! {
    /// A video's camera, where `intrinsics` and `distortion` cannot describe it.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct LensOptions {
        /// The `distortion` is `k1,k2,k3,k4` of OpenCV's fisheye.
        fisheye: bool = false;
        /// The lens model, by COLMAP's name. Without `camera_params`, its parameters are found.
        model: Option<CameraModel> = None,
            with name("camera_model").placeholder("MODEL").unset("the dataset's, or SIMPLE_RADIAL");
        /// Known parameters, in COLMAP's order and convention.
        parameters: Option<Vec<f64>> = None, with name("camera_params").unset("the dataset's, or found");
        /// A guessed focal length, in longer sides of the frame.
        focal_guess: Option<f64> = None, in 0.01..=1000.0, with unset("from EXIF, or 1.2");
    }
}

impl LensOptions {
    /// Refuses a camera that is described twice, or by half.
    pub(crate) fn check_with(&self, input: &InputOptions) -> samesight::Result<()> {
        let has_opencv_flags = input.intrinsics.is_some() || !input.distortion.is_empty();
        let cause = if has_opencv_flags && self.has_colmap_flags() {
            "--camera-model and --camera-params cannot be used with --intrinsics and --distortion".into()
        } else if self.fisheye && input.intrinsics.is_none() {
            "--fisheye needs --intrinsics; to have them found, give --camera-model SIMPLE_RADIAL_FISHEYE"
                .into()
        } else if self.fisheye && ![0, 4].contains(&input.distortion.len()) {
            "--distortion with --fisheye takes k1,k2,k3,k4".into()
        } else if let Some(Err(error)) = self.given_camera([1, 1]) {
            error.to_string()
        } else {
            return Ok(());
        };
        Err(samesight::Error::InvalidInput(cause))
    }

    /// Whether the options leave anything of the camera to the dataset.
    pub(super) fn needs_listed_camera(&self, input: &InputOptions) -> bool {
        let has_both = input.intrinsics.is_some() && !input.distortion.is_empty();
        !(has_both || self.fisheye || self.has_colmap_flags())
    }

    fn has_colmap_flags(&self) -> bool {
        self.model.is_some() || self.parameters.is_some()
    }

    fn given_camera(&self, [width, height]: [usize; 2]) -> Option<samesight_io::Result<Camera>> {
        let model = self.model.unwrap_or(USUAL_MODEL);
        Some(camera_from_parameters(model, width, height, self.parameters.as_ref()?))
    }
}

impl Dataset {
    /// For a video file that is turned or stretched to the size of `camera`, which the user may have measured without that.
    pub(super) fn check_shown_camera(&mut self, camera: &Camera, stored: [usize; 2]) -> Result<()> {
        let shown = image_size(camera);
        if shown == stored || !camera.is_calibrated() {
            return Ok(());
        }
        let [.., cx, cy] = camera.intrinsics();
        let centre = |size: [usize; 2]| size.map(|side| (side as f64 - 1.0) / 2.0);
        let distance = |[x, y]: [f64; 2], [u, v]: [f64; 2]| ((x - u) * (x - u) + (y - v) * (y - v)).sqrt();
        let [[width, height], [stored_width, stored_height]] = [shown, stored];
        let text = format!(
            "it is stored as {stored_width}x{stored_height} but shown as {width}x{height}, and a given camera \
             must be that of the upright picture with square pixels"
        );
        let are_apart =
            distance(centre(shown), centre(stored)) > MIN_CENTRE_DISTANCE * width.max(height) as f64;
        if are_apart && distance([cx, cy], centre(stored)) < distance([cx, cy], centre(shown)) {
            return Err(
                self.unsuitable(format_args!("{text}; the principal point {cx},{cy} is the stored one's"))
            );
        }
        self.warn(text);
        Ok(())
    }
}

impl Capture {
    /// The camera of the video that it is a frame of, or that it is. It is uncalibrated if nothing tells it.
    pub(super) fn video_camera(
        &self,
        size @ [width, height]: [usize; 2],
        input: &InputOptions,
        lens: &LensOptions,
    ) -> Result<Camera> {
        let listed = &self.camera;
        let with_distortion = |model: CameraModel, intrinsics: [f64; 4], distortion: &[f64]| {
            let mut parameters = [&intrinsics, distortion].concat();
            parameters.resize(model.parameter_count(), 0.0);
            Camera::new(model, width, height, &parameters)
        };
        let camera = match (lens.given_camera(size), input.intrinsics) {
            (Some(given), _) => given?,
            (_, Some(intrinsics)) if lens.fisheye => {
                with_distortion(CameraModel::OpenCvFisheye, intrinsics, &input.distortion)?
            }
            // Datasets have models with two focal lengths, whose coefficients suit any intrinsics.
            (_, Some(intrinsics)) if input.distortion.is_empty() && has_distortion(listed) => {
                with_distortion(listed.model(), intrinsics, &listed.parameters()[4..])?
            }
            (_, None) if lens.model.is_some() || !listed.is_calibrated() => {
                if !input.distortion.is_empty() {
                    let cause = "its camera is not known, so --distortion needs --intrinsics too";
                    return Err(Error::unsuitable(&self.image, cause));
                }
                self.guessed_camera(size, lens)
            }
            (_, None) if listed.width() == 0 => {
                self.check_listed_centre(size)?;
                self.original_camera(size, input)?
            }
            _ => self.original_camera(size, input)?,
        };
        self.check_principal_point(size, camera.intrinsics())?;
        Ok(camera)
    }

    /// A calibration that gives no size shows only by its principal point that the frames were resized.
    fn check_listed_centre(&self, [width, height]: [usize; 2]) -> Result<()> {
        let [.., cx, cy] = self.camera.intrinsics();
        let is_central = |at: f64, side: usize| (0.25..=0.75).contains(&(at / side as f64));
        if is_central(cx, width) && is_central(cy, height) {
            return Ok(());
        }
        let cause = format_args!(
            "it is {width}x{height}, so the principal point {cx},{cy} is another camera's; if the frames were \
             resized or cropped after their calibration, give --intrinsics fx,fy,cx,cy for them as they are"
        );
        Err(Error::unsuitable(&self.image, cause))
    }

    /// EXIF's focal length is a few percent off, and it has no distortion, so it is only a guess.
    fn guessed_camera(&self, [width, height]: [usize; 2], lens: &LensOptions) -> Camera {
        let listed = &self.camera;
        let given = lens.focal_guess.map(|guess| guess * width.max(height) as f64);
        let of_layout =
            (listed.width() > 0).then(|| listed.focal_length() * width as f64 / listed.width() as f64);
        let of_exif = || Reader::default().exif(&self.image).ok()?.focal_in_pixels(width, height);
        let focal = given.or(of_layout).or_else(of_exif);
        Camera::centred(lens.model.unwrap_or(USUAL_MODEL), width, height, focal).into_uncalibrated()
    }
}
