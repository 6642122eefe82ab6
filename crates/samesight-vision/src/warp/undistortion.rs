use rayon::prelude::*;
use samesight_base::{Error, Result, options};
use samesight_geometry::lens::Lens;
use samesight_geometry::linear::{IDENTITY, apply, inverse, product};
use samesight_geometry::{Camera, CameraModel, Matrix3};

use crate::error::ensure;
use crate::image::{Image, ImageView, Shape};

options! {
    /// The view that an [`Undistortion`] makes.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct UndistortOptions {
        /// Scales the view's focal lengths to the widest view that shows no border.
        fill: bool = false;
    }
    rust_only {
        /// Its size, focal lengths and principal point; any distortion of it is ignored. By default they are the lens's.
        view: Option<Camera> = None;
        /// The rotation `view_from_camera`, as for rectifying a stereo pair.
        rotation: Option<Matrix3> = None;
    }
}

/// Where each pixel of a pinhole's view lies in a lens's image. It is worked out once, on the host.
#[derive(Clone, Debug)]
pub struct Undistortion {
    source_size: [usize; 2],
    view: Camera,
    offsets: Image<[f32; 2]>,
}

impl Undistortion {
    /// For any [`CameraModel`]. OpenCV's fisheye is [`CameraModel::OpenCvFisheye`].
    pub fn new(camera: &Camera, options: &UndistortOptions) -> Result<Self> {
        let lens = Lens::new(camera);
        Self::through(camera, options, |point| lens.project(point))
    }

    /// The [`view`](Self::view) that [`fill`](UndistortOptions::fill) gives, without the work of its map.
    pub fn filled_view(camera: &Camera) -> Result<Camera> {
        let lens = Lens::new(camera);
        let size = [camera.width(), camera.height()];
        let [fx, fy, cx, cy] = camera.intrinsics();
        let zoom = widest_zoom(size, size, |x, y, zoom| {
            lens.project([(x as f64 - cx) / (fx * zoom), (y as f64 - cy) / (fy * zoom)])
        })?;
        Camera::new(CameraModel::Pinhole, size[0], size[1], &[fx * zoom, fy * zoom, cx, cy])
    }

    /// For a `pinhole` camera with 4, 5, 8, 12 or 14 of OpenCV's coefficients:
    /// `k1 k2 p1 p2 k3 k4 k5 k6 s1 s2 s3 s4 tau_x tau_y`.
    pub fn opencv(pinhole: &Camera, coefficients: &[f64], options: &UndistortOptions) -> Result<Self> {
        ensure!(
            [4, 5, 8, 12, 14].contains(&coefficients.len())
                && coefficients.iter().all(|value| value.is_finite()),
            "OpenCV's distortion is 4, 5, 8, 12 or 14 finite numbers, unlike {coefficients:?}"
        );
        let pixels = Lens::new(pinhole);
        ensure!(pixels.is_pinhole(), "the {:?} camera has a distortion of its own", pinhole.model());
        let k: [f64; 14] = std::array::from_fn(|index| coefficients.get(index).copied().unwrap_or(0.0));
        let radial = Camera::new(CameraModel::FullOpenCv, 0, 0, &[&[1.0, 1.0, 0.0, 0.0], &k[..8]].concat())?;
        let radial = Lens::new(&radial);
        let tilt = sensor_tilt(k[12], k[13]);
        Self::through(pinhole, options, |point| {
            let [x, y] = radial.project(point);
            let r2 = point[0] * point[0] + point[1] * point[1];
            let [x, y, w] = apply(&tilt, [x + r2 * (k[8] + r2 * k[9]), y + r2 * (k[10] + r2 * k[11]), 1.0]);
            pixels.project([x / w, y / w])
        })
    }

    fn through(
        camera: &Camera,
        options: &UndistortOptions,
        project: impl Fn([f64; 2]) -> [f64; 2] + Sync,
    ) -> Result<Self> {
        let rotation = options.rotation.unwrap_or(IDENTITY);
        let camera_from_view = inverse(&rotation).ok_or_else(|| {
            Error::InvalidInput(format!("the rotation {rotation:?} is singular or not finite"))
        })?;
        let given = options.view.as_ref().unwrap_or(camera);
        let width = given.width();
        let height = given.height();
        let [fx, fy, cx, cy] = given.intrinsics();
        let source_of = |x: usize, y: usize, zoom: f64| {
            let ray = [(x as f64 - cx) / (fx * zoom), (y as f64 - cy) / (fy * zoom), 1.0];
            let [x, y, z] = apply(&camera_from_view, ray);
            if z > 0.0 { project([x / z, y / z]) } else { [f64::NAN; 2] }
        };
        let mut offsets = Image::zeroed(width, height)?;
        let source_size = [camera.width(), camera.height()];
        let zoom = if options.fill { widest_zoom([width, height], source_size, source_of)? } else { 1.0 };
        offsets.pixels_mut().par_chunks_mut(width.max(1)).enumerate().for_each(|(y, row)| {
            for (x, offset) in row.iter_mut().enumerate() {
                let [u, v] = source_of(x, y, zoom);
                *offset = [(u - x as f64) as f32, (v - y as f64) as f32];
            }
        });
        let view = Camera::new(CameraModel::Pinhole, width, height, &[fx * zoom, fy * zoom, cx, cy])?;
        Ok(Self { source_size, view, offsets })
    }

    /// The pinhole camera of the undistorted image.
    pub fn view(&self) -> &Camera {
        &self.view
    }

    /// The relative map, which as floats is finer than the absolute one.
    pub fn offsets(&self) -> ImageView<'_, [f32; 2]> {
        self.offsets.view()
    }

    /// The absolute map, as OpenCV's `initUndistortRectifyMap` gives it.
    pub fn map(&self) -> Image<[f32; 2]> {
        Image::from_fn(self.view.width(), self.view.height(), |x, y| {
            let [dx, dy] = self.offsets().row(y)[x];
            [x as f32 + dx, y as f32 + dy]
        })
    }

    pub(super) fn check_source(&self, Shape { width, height, .. }: Shape) -> Result<()> {
        let [camera_width, camera_height] = self.source_size;
        ensure!(
            [width, height] == self.source_size,
            "the image is {width}x{height}, but the camera's are {camera_width}x{camera_height}"
        );
        Ok(())
    }
}

/// Projects onto a Scheimpflug sensor that is turned about x and then y.
fn sensor_tilt(about_x: f64, about_y: f64) -> Matrix3 {
    let (sin_x, cos_x) = libm::sincos(about_x);
    let (sin_y, cos_y) = libm::sincos(about_y);
    let rotation = product(
        &[[cos_y, 0.0, -sin_y], [0.0, 1.0, 0.0], [sin_y, 0.0, cos_y]],
        &[[1.0, 0.0, 0.0], [0.0, cos_x, sin_x], [0.0, -sin_x, cos_x]],
    );
    product(
        &[[rotation[2][2], 0.0, -rotation[0][2]], [0.0, rotation[2][2], -rotation[1][2]], [0.0, 0.0, 1.0]],
        &rotation,
    )
}

/// Zooms out until the view's outline leaves the source, since a polynomial lens may fold back in farther out.
fn widest_zoom(
    [width, height]: [usize; 2],
    source: [usize; 2],
    source_of: impl Fn(usize, usize, f64) -> [f64; 2],
) -> Result<f64> {
    const NARROWEST: f64 = 16.0;
    const WIDEST: f64 = 0.25;
    const STEP: f64 = 0.97;
    let is_filled = |zoom: f64| {
        let rows = (0..width).flat_map(|x| [(x, 0), (x, height.saturating_sub(1))]);
        let columns = (0..height).flat_map(|y| [(0, y), (width.saturating_sub(1), y)]);
        rows.chain(columns).all(|(x, y)| {
            source_of(x, y, zoom).iter().zip(source).all(|(at, side)| (0.0..=side as f64 - 1.0).contains(at))
        })
    };
    let zooms =
        std::iter::successors(Some(NARROWEST), |zoom| Some(zoom * STEP).filter(|&zoom| zoom >= WIDEST));
    let filled = zooms.take_while(|&zoom| is_filled(zoom)).last();
    let mut filled =
        filled.ok_or_else(|| Error::InvalidInput("no zoom lets the image fill the view".into()))?;
    let mut open = filled * STEP;
    for _ in 0..24 {
        let middle = (filled + open) / 2.0;
        *(if is_filled(middle) { &mut filled } else { &mut open }) = middle;
    }
    Ok(filled)
}
