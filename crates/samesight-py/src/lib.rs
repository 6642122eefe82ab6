//! `samesight._native`. The package's Python half checks shapes and types, and hands over contiguous arrays.

mod arrays;
mod cuda;
mod dense;
mod depth_jobs;
mod device;
mod dlpack;
mod dtam;
mod errors;
mod features;
mod files;
mod geometry;
mod jobs;
mod matching;
mod meshes;
mod model;
mod options;
mod poses;
mod process;
mod registration;
mod runtime;
mod similarity;
mod structure;
mod warps;

#[pyo3::pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::{
        cuda::CudaMemory,
        dense::{CostVolume, Tracker, estimate_depth, fuse, fuse_cloud},
        depth_jobs::{check_depth_job, depth_folder, merge_depth_shards},
        device::{Device, adapter_of_card, survey},
        dlpack::Tensor,
        dtam::Dtam,
        errors::{DeviceError, KindMismatchError, NoResultError},
        features::{Extractor, FeatureOptions, descriptor_layout},
        files::{read_features, read_grey, read_image, write_features},
        geometry::{check_camera, estimate, map_points, unknown_camera, verify},
        jobs::{check_job, map_database, match_folder, merge_shards, reconstruct, run_command, write_report},
        matching::{AllowedPairs, find_matches, find_neighbours},
        meshes::{extract_mesh, mesh_folder, mesh_normals, simplify_mesh, texture_mesh, write_mesh},
        model::{read_model, write_model},
        options::option_tables,
        poses::{
            estimate_pose, homography_from_four_points, p3p, pose_from_essential, pose_from_homography,
            poses_from_essential, poses_from_homography,
        },
        process::check_process,
        registration::{align, register},
        similarity::{estimate_similarity, fit_similarity, invert_similarity, move_cameras, move_points},
        structure::{bundle_adjust, triangulate, triangulate_many},
        warps::{Operation, ResidentMap, undistortion},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
