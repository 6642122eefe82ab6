//! Each stage against its definition, and whole surfaces against shapes whose truth is known.

use std::array::from_fn;
use std::sync::Arc;

use samesight_base::{Error, Result};
use samesight_dense::DepthMap;
use samesight_device::{Device, DeviceChoice};
use samesight_geometry::linear::{add, apply, distance, dot, norm, sub, times, transpose};
use samesight_geometry::{Camera, CameraModel, Pose};
use samesight_synthetic::{Scene, Viewpoint};
use samesight_testing::{cpus, name, scramble};
use samesight_vision::image::Image;

use super::blocks::{distinct, leaves, touched_blocks};
use super::cases::CASES;
use super::cubes::triangulate;
use super::field::{BAND, COUNT_BITS, FADE, MAX_COUNT, MAX_WEIGHT, Placement, STEPS, Sums, UNIT, is_in_view};
use super::fusion::add_to_block;
use super::grid::{Block, Grid, VOXELS, voxel_coordinates, voxel_side};
use super::pieces::large_pieces;
use super::planes::Planes;
use super::{SurfaceOptions, SurfaceSummary, extract, extract_within};
use crate::mesh::{Mesh, area_normal};
use crate::testing::{area, border, euler_characteristic, hash_of, triangles, volume};
use crate::views::{MemoryViews, Photo, Step, Views};

const UNIT_GRID: Grid = Grid { origin: [0.0; 3], voxel_size: 1.0, max_footprint: 0.5 };

fn cpu() -> Device {
    Device::open(DeviceChoice::Cpu).unwrap()
}

fn in_memory(maps: impl IntoIterator<Item = DepthMap>) -> MemoryViews {
    MemoryViews { maps: maps.into_iter().map(Arc::new).collect(), photos: Vec::new() }
}

fn surface_of(maps: impl IntoIterator<Item = DepthMap>) -> (Mesh, SurfaceSummary) {
    extract(&cpu(), &in_memory(maps), &SurfaceOptions::default()).unwrap()
}

/// The map of a camera whose ray through each pixel, scaled to a depth of one, meets the scene at `depth`.
fn map_of(camera: &Camera, pose: Pose, depth: impl Fn([f64; 3]) -> f64) -> DepthMap {
    let world_from_camera = transpose(&pose.rows().map(|[x, y, z, _]| [x, y, z]));
    let pixel = |x: usize, y: usize| {
        let [x, y] = camera.unproject([x as f64, y as f64]).unwrap();
        depth(apply(&world_from_camera, [x, y, 1.0])) as f32
    };
    DepthMap::new(camera, pose, Image::from_fn(camera.width(), camera.height(), pixel), None).unwrap()
}

/// A ball from the six sides and eight corners of a cube around it, each `repeats` times.
fn ball(centre: [f64; 3], radius: f64, repeats: usize) -> Vec<DepthMap> {
    let directions =
        (0..27).map(|index| [index % 3, index / 3 % 3, index / 9].map(|part| f64::from(part - 1)));
    let view = |direction: [f64; 3]| {
        let eye = times(add(direction, [0.01, 0.02, 0.0]), 3.0 * radius / norm(direction));
        let viewpoint = Viewpoint::look_at(130, 110, 140.0, add(centre, eye), centre);
        map_of(&viewpoint.camera(), Pose::from_rows(viewpoint.camera_from_world).unwrap(), |ray| {
            let middle = -dot(eye, ray) / dot(ray, ray);
            middle - (middle * middle - (dot(eye, eye) - radius * radius) / dot(ray, ray)).sqrt()
        })
    };
    let maps =
        Vec::from_iter(directions.filter(|&direction| dot(direction, direction) % 2.0 == 1.0).map(view));
    maps.iter().cycle().take(repeats * maps.len()).cloned().collect()
}

/// A wall at a depth of 4 from a camera at `x`, with a card at a depth of 2 before it if there is one.
fn wall(x: f64, has_card: bool) -> DepthMap {
    let pose = Pose::from_rotation_vector([0.0; 3], [-x, 0.0, 0.0]);
    map_of(&Camera::centred(CameraModel::Pinhole, 200, 150, Some(200.0)), pose, |[across, down, _]| {
        if has_card && (x + 2.0 * across).abs() < 0.3 && down.abs() < 0.15 { 2.0 } else { 4.0 }
    })
}

fn noisy_room(frames: &[usize], width: usize, height: usize) -> Vec<DepthMap> {
    let scene = Scene::room(0, false);
    let path = Scene::stroll(200, width, height);
    let view = |&frame: &usize| {
        let depth = scene.render(&path[frame]).with_sensor_noise(frame as u64).depth;
        let confidence = Image::from_fn(width, height, |x, y| scramble(y * width + x) as u8);
        let pose = Pose::from_rows(path[frame].camera_from_world).unwrap();
        DepthMap::new(
            &path[frame].camera(),
            pose,
            Image::new(width, height, depth).unwrap(),
            Some(confidence),
        )
        .unwrap()
    };
    frames.iter().map(view).collect()
}

/// The definition of a view's votes on a block.
fn add_plainly(sums: &mut Sums, block: Block, view: &Planes) {
    let Placement { first, steps, side, sharp_depth } = Placement::new(block, view);
    let [fx, fy, cx, cy] = view.intrinsics.map(|value| value as f32);
    let [width, height] = view.size;
    for voxel in 0..VOXELS {
        let [i, j, k] = voxel_coordinates(voxel).map(|part| part as f32);
        let [x, y, z] =
            from_fn(|axis| i * steps[0][axis] + j * steps[1][axis] + k * steps[2][axis] + first[axis]);
        let u = x / z * fx + cx;
        let v = y / z * fy + cy;
        if z <= 0.0 || !(0.0..width as f32).contains(&u) || !(0.0..height as f32).contains(&v) {
            continue;
        }
        let [nx, ny, nz, weight] = view.cells[v as usize * width + u as usize];
        let distance = (1.0 - (nx * x + ny * y + nz * z)) / ((nx * nx + ny * ny + nz * nz).sqrt() * side);
        if weight == 0.0 || distance <= -BAND {
            continue;
        }
        let sharpness = (sharp_depth / z).min(1.0);
        let fade = ((distance + BAND) * (1.0 / FADE)).min(1.0);
        let weight = (weight * sharpness * sharpness * fade * (MAX_WEIGHT - 1.0)) as i32 + 1;
        if distance >= BAND {
            sums.free[voxel] += weight;
        } else {
            sums.distance[voxel] +=
                weight * (((distance + BAND) * STEPS + 0.5) as i32 - (BAND * STEPS) as i32);
            sums.support[voxel] +=
                (weight << COUNT_BITS) + i32::from(sums.support[voxel] & MAX_COUNT < MAX_COUNT);
        }
    }
}

#[test]
fn every_instruction_set_votes_as_defined() {
    let grid = Grid { origin: [0.1, 0.2, 1.3], voxel_size: 0.06, max_footprint: 0.03 };
    let views = Vec::from_iter(noisy_room(&[0, 60, 199], 131, 97).iter().map(|map| Planes::new(map, &grid)));
    let mut blocks = leaves(&distinct(views.iter().flat_map(|view| touched_blocks(view, &grid)).collect()));
    assert!(blocks[0].level() < blocks[blocks.len() - 1].level());
    // These hold the cameras.
    blocks.extend((0..3).flat_map(|level| Block::new(level, [0, -1, 0])));
    let devices = cpus();
    let mut totals = [0; 2];
    for (index, &block) in blocks.iter().enumerate() {
        // Some counts are nearly full.
        let start = Sums { support: [if index % 2 == 0 { 0 } else { MAX_COUNT - 1 }; VOXELS], ..Sums::ZERO };
        let mut expected = start.clone();
        views.iter().for_each(|view| add_plainly(&mut expected, block, view));
        for device in &devices {
            let mut votes = Some(Box::new(start.clone()));
            add_to_block(&crate::host::host(device).unwrap(), &views, block, &mut votes);
            assert!(*votes.unwrap() == expected, "{block:?} on {}", name(device));
        }
        totals[0] += expected.distance.iter().filter(|&&sum| sum != 0).count();
        totals[1] += expected.free.iter().filter(|&&sum| sum != 0).count();
    }
    assert!(totals.iter().all(|&total| total > 10_000), "{totals:?}");
}

#[test]
fn a_view_skips_the_blocks_behind_all_that_it_shows_and_none_that_it_votes_on() {
    let grid = Grid { origin: [0.0; 3], voxel_size: 0.05, max_footprint: 0.025 };
    let camera = Camera::centred(CameraModel::Pinhole, 120, 90, Some(100.0));
    let view = Planes::new(&map_of(&camera, Pose::IDENTITY, |[across, ..]| 2.0 / (1.0 - across)), &grid);
    for level in 0..3 {
        // The wall is deepest at the right border, at 100 voxels.
        for block in (0..40 * 12).filter_map(|index| Block::new(level, [index % 12, 0, index / 12])) {
            let mut sums = Sums::ZERO;
            add_plainly(&mut sums, block, &view);
            let is_visited = is_in_view(block, &view);
            assert!(is_visited || sums == Sums::ZERO, "{block:?}");
            assert!(!is_visited || block.centre_of(0)[2] < 105.0 + 25.0 * voxel_side(level), "{block:?}");
        }
    }
}

/// The surface of a field within 32 of the origin. Its blocks are on level 2, except around the `fine` ones.
fn mesh_of_field(fine: &[Block], field: impl Fn([f64; 3]) -> f64) -> Mesh {
    let coarse = (0..8).filter_map(|eighth| Block::new(2, from_fn(|axis| (eighth >> axis & 1) - 1)));
    let blocks = leaves(&distinct(coarse.chain(fine.iter().copied()).collect()));
    let sample = |block: &Block| {
        let scale = f64::from(UNIT) / voxel_side(block.level());
        from_fn(|voxel| (field(block.centre_of(voxel)) * scale).clamp(-4096.0, 4096.0) as i16)
    };
    large_pieces(&triangulate(&UNIT_GRID, &blocks, &Vec::from_iter(blocks.iter().map(sample))), 0).0
}

#[test]
fn a_random_field_has_a_closed_manifold_surface() {
    assert!(CASES[0].is_empty() && CASES[255].is_empty() && CASES[1].len() == 1);
    let noise = |point: [f64; 3]| {
        let key = point.iter().fold(0, |key, part| key * 1000 + (2.0 * part + 100.0) as usize);
        if point.iter().all(|part| part.abs() < 28.0) { f64::from(scramble(key) % 9) - 4.5 } else { 1.0 }
    };
    let mesh = mesh_of_field(&[], noise);
    assert!(mesh.faces.len() > 5000);
    assert!(border(&mesh).is_empty());
    assert!(volume(&mesh) > 0.0);
}

#[test]
fn levels_join_without_cracks() {
    let fine = [[2, 0, 0], [-2, -2, 1], [0, 1, -3]].map(|coordinates| Block::new(0, coordinates).unwrap());
    let centre = [0.3, -1.1, 0.7];
    let mesh = mesh_of_field(&fine, |point| distance(point, centre) - 21.0);
    assert!(mesh.faces.len() > 2 * mesh_of_field(&[], |point| distance(point, centre) - 21.0).faces.len());
    assert!(border(&mesh).is_empty());
    assert_eq!(euler_characteristic(&mesh), 2);
    assert!(mesh.positions.iter().all(|&position| (distance(position, centre) - 21.0).abs() < 0.2));
}

#[test]
fn a_ball_is_closed_and_round_at_any_scale_and_place() {
    for (centre, radius) in [([0.0; 3], 1.0), ([0.0; 3], 1e-9), ([4e6, -5e6, 3e6], 0.5)] {
        let (mut mesh, summary) = surface_of(ball(centre, radius, 1));
        mesh.positions
            .iter_mut()
            .for_each(|position| *position = times(sub(*position, centre), 1.0 / radius));
        assert!((summary.voxel_size / radius - 3.0 * 2.0 / 140.0).abs() < 0.002, "{summary:?}");
        assert!(border(&mesh).is_empty());
        assert_eq!(euler_characteristic(&mesh), 2);
        let worst = mesh.positions.iter().map(|&position| (norm(position) - 1.0).abs()).fold(0.0, f64::max);
        assert!(worst < 0.25 * summary.voxel_size / radius, "{worst}");
        assert!((volume(&mesh) - 4.189).abs() < 0.04);
    }
}

#[test]
fn batches_and_the_order_of_views_change_nothing() {
    let mut maps = ball([0.0; 3], 1.0, 2);
    let (twice, _) = surface_of(maps.clone());
    maps.reverse();
    assert!(twice == surface_of(maps).0);
    assert!(twice == surface_of(ball([0.0; 3], 1.0, 1)).0);
}

#[test]
fn a_survey_of_several_batches_is_one_sheet() {
    let scene = Scene::field(0);
    let path = Scene::flight(4, 10, 80, 60);
    let view = |viewpoint: &Viewpoint| {
        let depth = Image::new(80, 60, scene.render(viewpoint).depth).unwrap();
        DepthMap::new(&viewpoint.camera(), Pose::from_rows(viewpoint.camera_from_world).unwrap(), depth, None)
            .unwrap()
    };
    let maps = Vec::from_iter(path.iter().map(view));
    let (mesh, summary) = surface_of(maps.clone());
    for (viewpoint, map) in path.iter().zip(&maps) {
        let point = viewpoint.unproject([40.0, 30.0], f64::from(map.depth().row(30)[40]));
        assert!(mesh.positions.iter().any(|&position| distance(position, point) < summary.voxel_size));
    }
    assert!(large_pieces(&mesh, usize::MAX).0 == mesh);
}

#[test]
fn voxels_grow_to_fit_the_budget() {
    let views = in_memory(ball([0.0; 3], 1.0, 1));
    let options = SurfaceOptions { voxel_size: Some(1e-30), ..SurfaceOptions::default() };
    let (mesh, summary) = extract_within(&cpu(), &views, &options, 200).unwrap();
    assert_eq!(summary.wanted_voxel_size, Some(1e-30));
    assert!((0.03..0.07).contains(&summary.voxel_size), "{summary:?}");
    assert!(border(&mesh).is_empty());

    let options = SurfaceOptions { voxel_size: Some(0.1), ..options };
    let (_, summary) = extract(&cpu(), &views, &options).unwrap();
    assert_eq!((summary.voxel_size, summary.wanted_voxel_size), (0.1, None));
}

#[test]
fn a_far_background_is_meshed_as_finely_as_it_is_seen() {
    let camera = Camera::centred(CameraModel::Pinhole, 240, 180, Some(200.0));
    let map = map_of(&camera, Pose::IDENTITY, |[across, ..]| if across < 0.0 { 1.0 } else { 300.0 });
    let (mesh, _) = surface_of([map]);
    let (far, near): (Vec<_>, Vec<_>) = triangles(&mesh).partition(|[[.., z], ..]| *z > 2.0);
    assert!((near.len() / 3..3 * near.len()).contains(&far.len()));
    for (faces, depth) in [(near, 1.0), (far, 300.0)] {
        assert!(faces.as_flattened().iter().all(|[.., z]| (z / depth - 1.0).abs() < 0.001));
        let facing: f64 = faces.iter().map(|&triangle| -area_normal(triangle)[2] / 2.0).sum();
        assert!(facing > 0.85 * 0.6 * 0.9 * depth * depth, "{facing} at {depth}");
    }
}

#[test]
fn a_receding_floor_has_no_holes() {
    let camera = Camera::centred(CameraModel::Pinhole, 240, 180, Some(200.0));
    let pose = Pose::from_rotation_vector([0.65, 0.0, 0.0], [0.0; 3]);
    let (mesh, _) = surface_of([map_of(&camera, pose, |[_, down, _]| 1.0 / down)]);
    assert!(mesh.positions.iter().any(|[.., z]| *z > 3.5));
    assert!(mesh.positions.iter().all(|[_, y, _]| (y - 1.0).abs() < 0.002));
    assert_eq!(euler_characteristic(&mesh), 1);
}

#[test]
fn floaters_go_and_objects_stay() {
    let card_area = |maps: Vec<DepthMap>, options: &SurfaceOptions| {
        let (mut mesh, _) = extract(&cpu(), &in_memory(maps), options).unwrap();
        assert!(area(&mesh) > 10.0);
        mesh.faces.retain(|face| mesh.positions[face[0] as usize][2] < 3.9);
        area(&mesh)
    };
    let keep_all = SurfaceOptions { min_piece: 0, ..SurfaceOptions::default() };
    let alone = card_area(vec![wall(0.0, true)], &keep_all);
    assert!((0.25..0.37).contains(&alone), "{alone}");
    let outvoted = vec![wall(0.0, true), wall(0.2, false), wall(-0.2, false)];
    assert_eq!(card_area(outvoted, &keep_all), 0.0);
    let confirmed = vec![wall(0.0, true), wall(0.2, true), wall(-0.2, false)];
    assert!((0.25..0.37).contains(&card_area(confirmed.clone(), &keep_all)));
    assert_eq!(card_area(confirmed.clone(), &SurfaceOptions { min_piece: 2000, ..keep_all.clone() }), 0.0);
    let mut three_walls = confirmed;
    three_walls.extend([wall(3.0, false), wall(3.1, false), wall(3.2, false)]);
    assert_eq!(card_area(three_walls, &SurfaceOptions { min_maps: 3, ..keep_all }), 0.0);
}

#[test]
fn views_without_a_surface_are_refused_and_work_can_be_stopped() {
    let refusal = |maps: Vec<DepthMap>, options: &SurfaceOptions| {
        extract(&cpu(), &in_memory(maps), options).unwrap_err().to_string()
    };
    let options = SurfaceOptions::default();
    let camera = Camera::centred(CameraModel::Pinhole, 1, 3, Some(2.0));
    let with_confidence = |confidence| {
        let confidence = Some(Image::from_fn(1, 3, |_, _| confidence));
        DepthMap::new(&camera, Pose::IDENTITY, Image::from_fn(1, 3, |_, _| 1.0), confidence).unwrap()
    };
    assert_eq!(refusal(vec![], &options), "a mesh takes 1 to 32767 depth maps, not 0");
    assert_eq!(
        refusal(vec![with_confidence(0); 40], &options),
        "no pixel of the depth maps has a supported depth"
    );
    assert!(refusal(vec![with_confidence(9)], &options).starts_with("the depth maps show no surface"));
    let huge = SurfaceOptions { voxel_size: Some(1e300), ..options.clone() };
    assert!(refusal(vec![wall(0.0, false)], &huge).starts_with("the depth maps show no surface"));

    struct StopsAt(Step);
    impl Views for StopsAt {
        type Error = Error;

        fn count(&self) -> usize {
            1
        }

        fn depth_map(&self, _: usize) -> Result<Arc<DepthMap>> {
            Ok(Arc::new(wall(0.0, false)))
        }

        fn photo(&self, _: usize) -> Result<Photo> {
            unreachable!("the surface needs no photo")
        }

        fn advance(&self, step: Step, _: usize, _: usize) -> Result<()> {
            if step == self.0 { Err(Error::Stopped) } else { Ok(()) }
        }
    }
    for step in [Step::Locate, Step::Integrate, Step::Triangulate] {
        assert!(matches!(extract(&cpu(), &StopsAt(step), &options), Err(Error::Stopped)));
    }
}

#[test]
fn a_noisy_room_has_its_stored_hash_on_every_processor() {
    let views = in_memory(noisy_room(&[0, 60], 128, 96));
    for device in cpus() {
        let (mesh, _) = extract(&device, &views, &SurfaceOptions::default()).unwrap();
        assert!(mesh.faces.len() > 3000);
        assert_eq!(hash_of(&mesh), 4720513736404844077, "{}", name(&device));
    }
}
