//! The views' points merged, with one for each voxel.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::path::Path;

use rayon::prelude::*;
use samesight::geometry::linear::{apply, max_abs, norm};
use samesight::registration::Placed;
use samesight_io::ply::{CloudPart, CloudWriter, Precision};

pub(super) struct Point {
    pub position: [f64; 3],
    pub normal: [f32; 3],
    pub colour: [u8; 3],
}

/// The steps within a voxel. Integer sums make the cloud the same in any order.
const STEP_BITS: u32 = 8;
/// The steps of a normal's components from 0 to 1.
const NORMAL_STEPS: f64 = 1024.0;

/// The sums of a voxel's offsets and colours, their count, and the sums of its normals.
type Sums = [i64; 10];
type Voxels = HashMap<[i32; 3], Sums, BuildHasherDefault<VoxelHasher>>;

#[derive(Default)]
struct VoxelHasher(u64);

impl Hasher for VoxelHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = xxhash_rust::xxh3::xxh3_64(bytes);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

fn add(voxels: &mut Voxels, key: [i32; 3], parts: Sums) {
    for (sum, part) in voxels.entry(key).or_default().iter_mut().zip(parts) {
        *sum += part;
    }
}

/// Each voxel's mean, in the order of the voxels.
pub(super) fn merge(views: &[Placed], voxel: f64) -> Vec<Point> {
    let origin = views.first().map_or([0.0; 3], |first| first.world_from_camera.translation());
    let steps_per_metre = f64::from(1 << STEP_BITS) / voxel;
    let chunk = views.len().div_ceil(rayon::current_num_threads());
    let gather = |views: &[Placed]| {
        let mut voxels = Voxels::default();
        for Placed { view, world_from_camera } in views {
            for ((position, colour), normal) in view.cloud().zip(view.normals()) {
                let position = world_from_camera.apply(position);
                // Rounding down would call the C library, so the cast does it, on positive numbers.
                let step = |axis: usize| {
                    ((position[axis] - origin[axis]) * steps_per_metre + (1i64 << 40) as f64) as i64
                        - (1 << 40)
                };
                let x = step(0);
                let y = step(1);
                let z = step(2);
                let key = [(x >> STEP_BITS) as i32, (y >> STEP_BITS) as i32, (z >> STEP_BITS) as i32];
                let [x, y, z] = [x, y, z].map(|step| step & ((1 << STEP_BITS) - 1));
                let [red, green, blue] = colour.map(i64::from);
                let [nx, ny, nz] =
                    apply(&world_from_camera.rotation, normal).map(|part| (part * NORMAL_STEPS) as i64);
                add(&mut voxels, key, [x, y, z, red, green, blue, 1, nx, ny, nz]);
            }
        }
        voxels.into_iter().collect::<Vec<_>>()
    };
    let mut voxels: Vec<_> = views.par_chunks(chunk.max(1)).flat_map_iter(gather).collect();
    voxels.par_sort_unstable_by_key(|&(key, _)| key);
    // Each thread has its own sums for a voxel.
    let mean = |parts: &[([i32; 3], Sums)]| {
        let (key, _) = parts[0];
        let total = |index: usize| parts.iter().map(|(_, sums)| sums[index]).sum::<i64>() as f64;
        let mean = |index: usize| total(index) / total(6);
        let position = [0, 1, 2]
            .map(|axis| origin[axis] + f64::from(key[axis]) * voxel + (mean(axis) + 0.5) / steps_per_metre);
        // The two sides of a sheet may cancel.
        let direction = Some([7, 8, 9].map(total)).filter(|&sum| sum != [0.0; 3]).unwrap_or([0.0, 0.0, 1.0]);
        Point {
            position,
            normal: direction.map(|part| (part / norm(direction)) as f32),
            colour: [3, 4, 5].map(|channel| (mean(channel) + 0.5) as u8),
        }
    };
    voxels.par_chunk_by(|(a, _), (b, _)| a == b).map(mean).collect()
}

pub(super) fn write(path: &Path, points: &[Point]) -> samesight_io::Result<()> {
    let precision =
        Precision::for_reach(points.iter().map(|point| max_abs(&point.position)).fold(0.0, f64::max));
    let mut part = CloudPart::new(precision);
    for &Point { position, normal, colour } in points {
        part.push(position, normal, colour);
    }
    let mut writer = CloudWriter::new(path, precision)?;
    writer.append(&part)?;
    writer.finish().map(drop)
}
