//! Dense work on rendered scenes. Each stage's `definition.rs` holds the devices to its bits.

mod dtam;
mod patch_match;
mod stereo;
mod tracking;

use samesight_synthetic::{Scene, Viewpoint};

use crate::{CostVolume, DepthMap, Frame, PosedImage, VolumeOptions};
use samesight_device::{Device, DeviceChoice};
use samesight_geometry::{Camera, CameraModel, Pose};
use samesight_testing::scramble;
use samesight_vision::image::Image;

#[derive(Clone)]
pub struct TestView {
    pub image: Image<[u8; 3]>,
    pub depth: Image<f32>,
    pub camera: Camera,
    pub pose: Pose,
}

fn cpu() -> Device {
    Device::open(DeviceChoice::Cpu).unwrap()
}

fn render(viewpoints: impl IntoIterator<Item = Viewpoint>) -> Vec<TestView> {
    static ROOM: std::sync::LazyLock<Scene> = std::sync::LazyLock::new(|| Scene::room(0, false));
    render_in(&ROOM, viewpoints)
}

fn render_in(scene: &Scene, viewpoints: impl IntoIterator<Item = Viewpoint>) -> Vec<TestView> {
    let view = |viewpoint: Viewpoint| {
        let Viewpoint { width, height, focal, camera_from_world } = viewpoint;
        let rendering = scene.render(&viewpoint);
        TestView {
            depth: Image::new(width, height, rendering.depth.clone()).unwrap(),
            image: Image::new(
                width,
                height,
                rendering.with_sensor_noise(camera_from_world[0][3].to_bits()).rgb,
            )
            .unwrap(),
            camera: Camera::centred(CameraModel::Pinhole, width, height, Some(focal)),
            pose: Pose::from_rows(camera_from_world).unwrap(),
        }
    };
    viewpoints.into_iter().map(view).collect()
}

/// These frames of a stroll through the room.
pub fn views(indices: impl IntoIterator<Item = usize>, width: usize, height: usize) -> Vec<TestView> {
    let path = Scene::stroll(200, width, height);
    render(indices.into_iter().map(|index| path[index]))
}

/// Black and white at random, which fills every sum, on a wall two metres away.
pub fn speckled(seed: usize, width: usize, height: usize, pose: Pose) -> TestView {
    TestView {
        image: Image::from_fn(width, height, |x, y| {
            [(scramble((seed * height + y) * width + x) & 1) as u8 * 255; 3]
        }),
        depth: Image::from_fn(width, height, |_, _| 2.0),
        camera: Camera::centred(CameraModel::Pinhole, width, height, Some(0.6 * width as f64)),
        pose,
    }
}

impl TestView {
    pub fn posed(&self) -> PosedImage<'_> {
        PosedImage { image: self.image.view(), camera: &self.camera, camera_from_world: self.pose }
    }

    pub fn frame(&self, device: &Device) -> Frame {
        Frame::new(device, self.image.view(), &self.camera).unwrap()
    }

    pub fn volume(&self, device: &Device, others: &[TestView], options: &VolumeOptions) -> CostVolume {
        let mut volume =
            CostVolume::new(device, self.image.view(), &self.camera, self.pose, options).unwrap();
        others.iter().for_each(|other| volume.add(&other.frame(device), other.pose).unwrap());
        volume
    }

    pub fn true_map(&self) -> DepthMap {
        DepthMap::new(&self.camera, self.pose, self.depth.clone(), None).unwrap()
    }

    fn exposed(mut self, gain: f32, bias: f32) -> Self {
        self.image
            .pixels_mut()
            .as_flattened_mut()
            .iter_mut()
            .for_each(|level| *level = (f32::from(*level) * gain + bias) as u8);
        self
    }

    /// With speckles over this fraction of its width, from the left.
    fn hidden(mut self, fraction: f64) -> Self {
        let width = self.image.width();
        let cover = speckled(7, self.image.width(), self.image.height(), self.pose).image;
        let rows = self.image.pixels_mut().chunks_mut(width).zip(cover.view().rows());
        rows.for_each(|(row, cover)| {
            row[..(fraction * width as f64) as usize]
                .copy_from_slice(&cover[..(fraction * width as f64) as usize])
        });
        self
    }
}
