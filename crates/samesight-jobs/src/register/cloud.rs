//! The views' points merged, with one for each voxel.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use rayon::prelude::*;
use samesight::registration::Placed;

pub(super) type Point = ([f64; 3], [u8; 3]);

/// The steps within a voxel. Integer sums make the cloud the same in any order.
const STEP_BITS: u32 = 8;

/// The sums of a voxel's offsets and colours, and their count.
type Voxels = HashMap<[i32; 3], [u64; 7], BuildHasherDefault<VoxelHasher>>;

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

fn add(voxels: &mut Voxels, key: [i32; 3], parts: [u64; 7]) {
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
            for (position, [red, green, blue]) in view.cloud() {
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
                add(&mut voxels, key, [x as u8, y as u8, z as u8, red, green, blue, 1].map(u64::from));
            }
        }
        voxels.into_iter().collect::<Vec<_>>()
    };
    let mut voxels: Vec<_> = views.par_chunks(chunk.max(1)).flat_map_iter(gather).collect();
    voxels.par_sort_unstable_by_key(|&(key, _)| key);
    // Each thread has its own sums for a voxel.
    let mean = |parts: &[([i32; 3], [u64; 7])]| {
        let (key, _) = parts[0];
        let total = |index: usize| parts.iter().map(|(_, sums)| sums[index]).sum::<u64>() as f64;
        let mean = |index: usize| total(index) / total(6);
        let position = [0, 1, 2]
            .map(|axis| origin[axis] + f64::from(key[axis]) * voxel + (mean(axis) + 0.5) / steps_per_metre);
        (position, [3, 4, 5].map(|channel| (mean(channel) + 0.5) as u8))
    };
    voxels.par_chunk_by(|(a, _), (b, _)| a == b).map(mean).collect()
}
