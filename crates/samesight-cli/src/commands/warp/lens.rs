//! The flags of `warp` that describe a lens.

use anyhow::{Result, ensure};
use clap::Args;
use samesight::geometry::{Camera, CameraModel};
use samesight::warp::{UndistortOptions, Undistortion};
use samesight_io::colmap::{camera_from_parameters, parse_camera_model};

use crate::arguments::{Numbers, numbers, usage};

#[derive(Args)]
#[command(next_help_heading = "Undistortion")]
pub struct LensArguments {
    /// fx,fy,cx,cy in OpenCV's convention
    #[arg(long, value_name = "LIST", value_parser = numbers, requires = "distortion")]
    intrinsics: Option<Numbers>,
    /// OpenCV's 4, 5, 8, 12 or 14 coefficients: k1,k2,p1,p2,k3 and so on
    #[arg(long, value_name = "LIST", value_parser = numbers, allow_hyphen_values = true)]
    distortion: Option<Numbers>,
    /// The coefficients are k1,k2,k3,k4 of OpenCV's fisheye
    #[arg(long)]
    fisheye: bool,
    /// One of COLMAP's camera models, such as OPENCV_FISHEYE
    #[arg(long, value_name = "MODEL", value_parser = parse_camera_model)]
    camera_model: Option<CameraModel>,
    /// Its parameters in COLMAP's order and convention
    #[arg(long, value_name = "LIST", value_parser = numbers, requires = "camera_model")]
    camera_params: Option<Numbers>,
}

fn four_numbers(given: &[f64], flag: &str, meaning: &str) -> Result<[f64; 4]> {
    given.try_into().map_err(|_| usage(format_args!("{flag} takes {meaning}, not {} number(s)", given.len())))
}

impl LensArguments {
    /// Clap lets a requirement pass if what is required conflicts with another flag.
    pub fn check(&self) -> Result<()> {
        let needs_intrinsics = self.distortion.is_some() || self.fisheye;
        ensure!(
            !needs_intrinsics || self.intrinsics.is_some(),
            usage("--distortion and --fisheye need --intrinsics")
        );
        ensure!(
            self.camera_model.is_none() || self.camera_params.is_some(),
            usage("--camera-model needs --camera-params")
        );
        Ok(())
    }

    /// With OpenCV's ordinary coefficients it is the pinhole, since no camera model has all 14.
    fn camera(&self, [width, height]: [usize; 2]) -> Result<Option<Camera>> {
        if let (Some(model), Some(parameters)) = (self.camera_model, &self.camera_params) {
            return camera_from_parameters(model, width, height, parameters).map(Some).map_err(usage);
        }
        let (Some(intrinsics), Some(distortion)) = (&self.intrinsics, &self.distortion) else {
            return Ok(None);
        };
        let pinhole = four_numbers(intrinsics, "--intrinsics", "fx,fy,cx,cy")?;
        let camera = if self.fisheye {
            let parameters =
                [pinhole, four_numbers(distortion, "--distortion with --fisheye", "k1,k2,k3,k4")?];
            Camera::new(CameraModel::OpenCvFisheye, width, height, parameters.as_flattened())
        } else {
            Camera::new(CameraModel::Pinhole, width, height, &pinhole)
        };
        camera.map(Some).map_err(usage)
    }

    /// The view is centred where the lens's image is.
    pub fn undistortion(
        &self,
        input_size: [usize; 2],
        [width, height]: [usize; 2],
        mut options: UndistortOptions,
    ) -> Result<Option<Undistortion>> {
        let Some(camera) = self.camera(input_size)? else { return Ok(None) };
        let [fx, fy, cx, cy] = camera.intrinsics();
        let cx = cx + (width as f64 - camera.width() as f64) / 2.0;
        let cy = cy + (height as f64 - camera.height() as f64) / 2.0;
        options.view = Some(Camera::new(CameraModel::Pinhole, width, height, &[fx, fy, cx, cy])?);
        let undistortion = match &self.distortion {
            Some(coefficients) if !self.fisheye => Undistortion::opencv(&camera, coefficients, &options),
            _ => Undistortion::new(&camera, &options),
        };
        undistortion.map(Some).map_err(usage)
    }
}
