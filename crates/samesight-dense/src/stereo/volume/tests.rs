//! Holds every device to the definition, and the definition to floats.

use std::array::from_fn;

use samesight_device::Device;
use samesight_geometry::{Camera, CameraModel, Pose};
use samesight_testing::{assert_same, devices, gpus, name, with_budget};
use samesight_vision::image::Image;

use super::Voxels;
use super::definition::{costs, voxels_of, window};
use super::layout::Shape;
use crate::colour::to_grey;
use crate::generated::stereo::COUNT_BITS;
use crate::tests::{TestView, speckled, views};
use crate::{Cost, CostVolume, DepthRange, VolumeOptions};

fn options(cost: Cost, layers: usize) -> VolumeOptions {
    VolumeOptions { range: DepthRange::new(0.8, 9.0).unwrap(), layers, cost }
}

#[track_caller]
fn assert_defined(devices: &[Device], reference: &TestView, others: &[TestView], options: &VolumeOptions) {
    let mut expected = Vec::new();
    for device in devices {
        let volume = reference.volume(device, others, options);
        if expected.is_empty() {
            expected = vec![0; reference.image.pixels().len() * options.layers];
            for other in others {
                let projection = volume.shape.projection(
                    &reference.camera,
                    &other.camera,
                    &(other.pose * reference.pose.inverse()),
                );
                let costs = costs(&volume.shape, options.cost, [&reference.image, &other.image], &projection);
                for (voxel, cost) in expected.iter_mut().zip(costs) {
                    *voxel += cost.map_or(0, |cost| (cost << COUNT_BITS) + 1);
                }
            }
        }
        assert_same(
            &voxels_of(&volume),
            &expected,
            &format!("{:?} {:?} on {}", volume.shape, options.cost, name(device)),
        );
    }
}

#[test]
fn every_device_follows_the_definition_at_any_size() {
    for (width, height, layers) in [(1, 1, 16), (2, 35, 17), (33, 5, 23), (64, 32, 16), (71, 45, 19)] {
        let mut others = views([0, 30], width, height);
        others.extend(views([12], 53, 67));
        for cost in [Cost::Windowed, Cost::PerPixel] {
            assert_defined(&devices(), &views([15], width, height)[0], &others, &options(cost, layers));
        }
    }
}

#[test]
fn the_harshest_images_and_poses_follow_the_definition() {
    let reference = speckled(0, 37, 34, Pose::IDENTITY);
    // Through the volume, facing it, past its side, far away, and on the spot.
    let poses = [
        ([0.0; 3], [0.0, 0.0, -2.0]),
        ([0.0, 3.1, 0.0], [0.0, 0.0, 4.0]),
        ([0.0, 1.5, 0.2], [-2.0, 0.0, 1.0]),
        ([0.0; 3], [1e300, 0.0, 0.0]),
        ([0.0; 3], [0.0; 3]),
    ];
    let mut others: Vec<_> = poses
        .iter()
        .map(|&(rotation, shift)| speckled(0, 37, 34, Pose::from_rotation_vector(rotation, shift)))
        .collect();
    others.push(speckled(1, crate::MAX_SIDE, 3, Pose::IDENTITY));
    others[5].camera =
        Camera::new(CameraModel::Pinhole, crate::MAX_SIDE, 3, &[15_000.0, 2.0, 8000.0, 1.0]).unwrap();
    for cost in [Cost::Windowed, Cost::PerPixel] {
        assert_defined(&devices(), &reference, &others, &options(cost, 16));
    }
}

#[test]
fn a_volume_that_does_not_fit_has_the_same_voxels_and_depth() {
    let reference = &views([15], 150, 100)[0];
    let others = views([0, 30], 150, 100);
    let options = options(Cost::Windowed, 32);
    let mut expected = reference.volume(&devices()[0], &others, &options);
    let few_steps = crate::RegulariserOptions { steps: 4, ..Default::default() };
    for gpu in gpus() {
        let mut volume = reference.volume(&with_budget(gpu, 3 << 20), &others, &options);
        assert!(
            matches!(&volume.voxels, Voxels::Gpu(slabs) if slabs.on_device.len() > 1 && slabs.on_host.len() > 1)
        );
        assert_same(&voxels_of(&volume), &voxels_of(&expected), &name(gpu));
        assert!(
            volume.regularise(&few_steps).unwrap() == expected.regularise(&few_steps).unwrap(),
            "{}",
            name(gpu)
        );
    }
}

#[test]
fn the_definition_is_near_the_costs_in_floats() {
    let [reference, other] = <[TestView; 2]>::try_from(views([15, 30], 96, 72)).ok().unwrap();
    let device = &devices()[0];
    for cost in [Cost::Windowed, Cost::PerPixel] {
        let volume = reference.volume(device, std::slice::from_ref(&other), &options(cost, 16));
        let size = volume.shape.size;
        let Shape { first_inverse_depth, layer_step, .. } = volume.shape;
        let greys = [&reference, &other].map(|view| to_grey(view.image.view()));
        let mut gaps = Vec::new();
        for (at, voxel) in voxels_of(&volume).into_iter().enumerate().step_by(7) {
            let moved = |[x, y]: [usize; 2]| {
                let [u, v] = reference.camera.unproject([x as f64, y as f64]).unwrap();
                let z = 1.0 / (first_inverse_depth + layer_step * (at % 16) as f64);
                let [x, y, z] = (other.pose * reference.pose.inverse()).apply([u * z, v * z, z]);
                other.camera.project([x / z, y / z])
            };
            let sample = |[x, y]: [f64; 2], value: &dyn Fn(usize) -> u8| {
                let x = x.clamp(0.0, 94.999);
                let y = y.clamp(0.0, 70.999);
                let [a, b, c, d] =
                    [0, 1, 96, 97].map(|near| f64::from(value(y as usize * 96 + x as usize + near)));
                (a + (b - a) * x.fract()) * (1.0 - y.fract()) + (c + (d - c) * x.fract()) * y.fract()
            };
            let pixel = [at / 16 % 96, at / 16 / 96];
            let margin = moved(pixel)
                .iter()
                .zip(size)
                .map(|(&at, side)| at.min(side as f64 - at))
                .fold(f64::MAX, f64::min);
            assert!(margin.abs() < 0.05 || (margin > 0.0) == (voxel & 1 == 1), "{margin} at {at}");
            let expected = if cost == Cost::PerPixel {
                let gap = |channel: usize| {
                    sample(moved(pixel), &|at| other.image.pixels()[at][channel])
                        - f64::from(reference.image.pixels()[at / 16][channel])
                };
                4.0 * (0..3).map(|channel| gap(channel).abs()).sum::<f64>()
            } else {
                let own = window(pixel, size).map(|[x, y]| f64::from(greys[0].view().row(y)[x]));
                let seen = window(pixel, size).map(|near| sample(moved(near), &|at| greys[1].pixels()[at]));
                let mean = |values: [f64; 49]| values.iter().sum::<f64>() / 49.0;
                let covariance =
                    |a: [f64; 49], b: [f64; 49]| mean(from_fn(|at| a[at] * b[at])) - mean(a) * mean(b) + 2.0;
                319.0 * (1.0 - covariance(own, seen) / (covariance(own, own) * covariance(seen, seen)).sqrt())
            };
            gaps.extend(
                (voxel & 1 == 1).then(|| (f64::from(voxel >> COUNT_BITS) - expected.min(255.0)).abs()),
            );
        }
        gaps.sort_by(f64::total_cmp);
        assert!(
            gaps.len() > 10_000 && gaps[gaps.len() / 2] < 1.0 && gaps[gaps.len() * 99 / 100] < 8.0,
            "{cost:?}: {:?}",
            [50, 99].map(|rank| gaps[gaps.len() * rank / 100])
        );
    }
}

#[test]
fn the_most_frames_of_the_greatest_cost_fit_a_voxel() {
    let [black, white] = [0, 255].map(|level| TestView {
        image: Image::from_fn(2, 2, |_, _| [level; 3]),
        ..speckled(0, 2, 2, Pose::IDENTITY)
    });
    let mut maps = Vec::new();
    for device in devices().iter().rev().take(1 + gpus().len()) {
        let mut volume = black.volume(device, &[], &options(Cost::PerPixel, 16));
        let frame = white.frame(device);
        for _ in 0..CostVolume::MAX_FRAMES {
            volume.add(&frame, Pose::IDENTITY).unwrap();
        }
        assert!(volume.add(&frame, Pose::IDENTITY).unwrap_err().to_string().contains("at most 4095 frames"));
        assert!(voxels_of(&volume).iter().all(|&voxel| voxel as u32 == ((255 * 4095) << COUNT_BITS) + 4095));
        maps.push(volume.regularise(&Default::default()).unwrap());
    }
    assert!(maps.iter().all(|map| *map == maps[0]));
}
