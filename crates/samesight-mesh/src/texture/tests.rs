//! A painted wall under a white sky, with a plate before it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use samesight_base::Result;
use samesight_dense::DepthMap;
use samesight_device::DeviceChoice;
use samesight_geometry::linear::{add, squared_distance, times};
use samesight_geometry::{Camera, CameraModel, Pose};
use samesight_testing::{cpus, hash, name, scramble};
use samesight_vision::image::Image;

use super::*;
use crate::views::{MemoryViews, Photo};

/// A rectangle that faces the cameras, which look along z from z = 0.
struct Panel {
    half_size: [f64; 2],
    z: f64,
    blue: f64,
}

const PLATE: Panel = Panel { half_size: [0.2, 0.2], z: 2.0, blue: 200.0 };
const WALL: Panel = Panel { half_size: [1.6, 0.8], z: 3.0, blue: 60.0 };
const SKY: [f64; 3] = [255.0; 3];
const PASSER_BY: [f64; 3] = [250.0, 0.0, 250.0];
/// The x of each camera. None sees all of the wall.
const STATIONS: [f64; 5] = [-1.2, -0.6, 0.0, 0.6, 1.2];

impl Panel {
    fn paint(&self, [x, y]: [f64; 2]) -> [f64; 3] {
        [120.0 + 50.0 * libm::sin(9.0 * x), 120.0 + 50.0 * libm::sin(11.0 * y + 5.0 * x), self.blue]
    }

    /// Adds it as `cells` by `cells` squares.
    fn add_to(&self, mesh: &mut Mesh, cells: u32) {
        let first = mesh.positions.len() as u32;
        let along =
            |axis: usize, step: u32| self.half_size[axis] * (2.0 * f64::from(step) / f64::from(cells) - 1.0);
        for row in 0..=cells {
            for column in 0..=cells {
                mesh.positions.push([along(0, column), along(1, row), self.z]);
                let here = first + row * (cells + 1) + column;
                let below = here + cells + 1;
                if row < cells && column < cells {
                    mesh.faces.extend([[here, below, here + 1], [here + 1, below, below + 1]]);
                }
            }
        }
    }
}

fn scene(cells: u32) -> Mesh {
    let mut mesh = Mesh::default();
    WALL.add_to(&mut mesh, cells);
    PLATE.add_to(&mut mesh, cells.div_ceil(6));
    mesh
}

/// Photos `width` pixels wide. `alter` gets the view, the point and its true colour.
fn photograph(width: usize, alter: &dyn Fn(usize, [f64; 3], [f64; 3]) -> [f64; 3]) -> MemoryViews {
    let height = width * 3 / 4;
    let camera = Camera::centred(CameraModel::Pinhole, width, height, Some(width as f64));
    let mut views = MemoryViews::default();
    for (view, station) in STATIONS.into_iter().enumerate() {
        let hit = |x: usize, y: usize| {
            let ray = camera.unproject([x as f64, y as f64]).unwrap();
            [PLATE, WALL].into_iter().find_map(|panel| {
                let point = [station + ray[0] * panel.z, ray[1] * panel.z];
                let is_on = (0..2).all(|axis| point[axis].abs() <= panel.half_size[axis]);
                is_on.then(|| ([point[0], point[1], panel.z], panel.paint(point)))
            })
        };
        let colour = |x, y| hit(x, y).map_or(SKY, |(point, paint)| alter(view, point, paint));
        let image = Image::from_fn(width, height, |x, y| colour(x, y).map(|level| level.round() as u8));
        let depth = Image::from_fn(width, height, |x, y| hit(x, y).map_or(0.0, |(point, _)| point[2] as f32));
        let pose = Pose::from_rotation_vector([0.0; 3], [-station, 0.0, 0.0]);
        views.push(DepthMap::new(&camera, pose, depth, None).unwrap(), image);
    }
    views
}

fn true_views() -> MemoryViews {
    photograph(320, &|_, _, paint| paint)
}

fn cpu() -> Device {
    Device::open(DeviceChoice::Cpu).unwrap()
}

fn textured(cells: u32, views: &MemoryViews) -> (Mesh, TextureSummary) {
    let mut mesh = scene(cells);
    let summary = texture(&cpu(), &mut mesh, views, &TextureOptions::default()).unwrap();
    mesh.check().unwrap();
    (mesh, summary)
}

/// The colour that a viewer shows at these barycentric coordinates of a face.
fn shown(mesh: &Mesh, face: usize, weights: [f64; 3]) -> [f64; 3] {
    let texture = mesh.texture.as_ref().unwrap();
    let place = texture.faces[face];
    let page = &texture.pages[place.page as usize];
    let uv = |axis: usize| {
        (0..3).map(|corner| weights[corner] * f64::from(place.corners[corner][axis])).sum::<f64>()
    };
    let x = uv(0) * page.width() as f64 - 0.5;
    let y = uv(1) * page.height() as f64 - 0.5;
    let tap = |[right, down]: [usize; 2]| {
        let weight = (x.fract() - (1 - right) as f64).abs() * (y.fract() - (1 - down) as f64).abs();
        times(page.view().row(y as usize + down)[x as usize + right].map(f64::from), weight)
    };
    [[0, 0], [0, 1], [1, 0], [1, 1]].map(tap).into_iter().fold([0.0; 3], add)
}

/// A point with the colour that it shows, and its true one.
#[derive(Debug)]
struct Spot {
    point: [f64; 3],
    shown: [f64; 3],
    paint: [f64; 3],
}

impl Spot {
    fn error(&self) -> f64 {
        (0..3).map(|channel| (self.shown[channel] - self.paint[channel]).abs()).fold(0.0, f64::max)
    }
}

/// Spots all over the faces, but for the panels' rims, whose pixels are partly of what lies behind.
fn spots(mesh: &Mesh) -> Vec<Spot> {
    let steps = (30_000 / mesh.faces.len()).isqrt() + 1;
    let mut spots = Vec::new();
    for (face, vertices) in mesh.faces.iter().enumerate() {
        for (i, j) in (0..steps).flat_map(|i| (0..steps - i).map(move |j| (i, j))) {
            let weights = [i, j, steps - 1 - i - j].map(|step| (step as f64 + 1.0 / 3.0) / steps as f64);
            let corners =
                (0..3).map(|corner| times(mesh.positions[vertices[corner] as usize], weights[corner]));
            let point = corners.fold([0.0; 3], add);
            let panel = if point[2] < 2.5 { PLATE } else { WALL };
            if (0..2).all(|axis| point[axis].abs() < panel.half_size[axis] - 0.02) {
                spots.push(Spot {
                    point,
                    shown: shown(mesh, face, weights),
                    paint: panel.paint([point[0], point[1]]),
                });
            }
        }
    }
    spots
}

#[track_caller]
fn assert_shows_paint(mesh: &Mesh) {
    let worst = spots(mesh).into_iter().max_by(|a, b| a.error().total_cmp(&b.error())).unwrap();
    assert!(worst.error() < 4.0, "{worst:?}");
}

#[test]
fn faces_and_vertices_show_their_paint_and_not_what_stands_before_them() {
    let (mesh, summary) = textured(60, &true_views());
    assert_shows_paint(&mesh);
    assert!(summary.unseen_faces == 0 && summary.charts < 30 && summary.scale == 1.0, "{summary:?}");
    for (&[x, y, z], colour) in mesh.positions.iter().zip(&mesh.colours) {
        let panel = if z < 2.5 { PLATE } else { WALL };
        let spot = Spot { point: [x, y, z], shown: colour.map(f64::from), paint: panel.paint([x, y]) };
        let is_rim = x.abs() == panel.half_size[0] || y.abs() == panel.half_size[1];
        assert!(is_rim || spot.error() < 6.0, "{:?} at {:?}", spot.shown, spot.point);
    }
}

#[test]
fn a_face_that_no_photo_shows_whole_is_painted_from_several() {
    let (mesh, summary) = textured(1, &true_views());
    assert_shows_paint(&mesh);
    assert_eq!((mesh.faces.len(), summary.charts), (4, 4));
    assert!(summary.photos > 1);
}

#[test]
fn a_far_background_changes_nothing_in_how_near_faces_are_divided() {
    let near_parts = |mesh: &Mesh| {
        let triangles = Triangles::new(mesh, STATIONS.map(|x| [x, 0.0, 0.0]).into(), 3.0).unwrap();
        let on_border = triangles.neighbours().into_iter().flatten().enumerate();
        for (corner, _) in on_border.filter(|&(_, other)| other == triangles::NO_NEIGHBOUR) {
            let [x, y, z] = triangles.corners(corner / 3)[corner % 3];
            assert!(z != WALL.z || x.abs() == WALL.half_size[0] || y.abs() == WALL.half_size[1], "a crack");
        }
        triangles.list.iter().filter(|triangle| triangle.face < 4).count()
    };
    let mut mesh = scene(1);
    let alone = near_parts(&mesh);
    Panel { half_size: [5000.0; 2], z: 1e4, blue: 0.0 }.add_to(&mut mesh, 4);
    assert!(alone > 500);
    assert_eq!(near_parts(&mesh), alone);
}

#[test]
fn the_nearest_of_many_cameras_is_found() {
    let point = |index: usize| [0, 1, 2].map(|axis| f64::from(scramble(3 * index + axis) % 1000));
    let viewpoints = viewpoints::Viewpoints::new((0..200).map(point).collect());
    for query in (190..400).map(point) {
        let nearest = (0..200).map(|index| squared_distance(point(index), query)).fold(f64::MAX, f64::min);
        assert_eq!(viewpoints.nearest(query, f64::MAX), nearest);
    }
}

#[test]
fn charts_that_are_shrunk_to_a_page_do_not_reduce_the_others() {
    let views = photograph(1200, &|_, _, paint| paint);
    let options = TextureOptions { page_size: 256, texture_megapixels: 1, ..TextureOptions::default() };
    let summary = texture(&cpu(), &mut scene(1), &views, &options).unwrap();
    assert_eq!(summary.scale, 1.0, "{summary:?}");
}

#[test]
fn one_pixel_of_depth_gives_the_scale() {
    let camera = Camera::centred(CameraModel::Pinhole, 320, 240, Some(256.0));
    let depth = Image::from_fn(320, 240, |x, y| if [x, y] == [7, 9] { 3.0 } else { 0.0 });
    let maps = vec![Arc::new(DepthMap::new(&camera, Pose::IDENTITY, depth, None).unwrap())];
    assert_eq!(typical_depth(&MemoryViews { maps, photos: Vec::new() }).unwrap(), 3.0);
}

#[test]
fn exposure_and_vignetting_leave_no_step() {
    let darkened = |view: usize, point: [f64; 3], paint| {
        times(
            paint,
            [0.6, 1.2, 0.8, 1.1, 0.7][view]
                * (1.0 - 0.1 * (point[0] - STATIONS[view]).abs() - 0.1 * point[1] * STATIONS[view]),
        )
    };
    let (mesh, summary) = textured(60, &photograph(320, &darkened));
    assert!(summary.photos > 1);
    // The wall's blue is even, so any change between the centres of neighbouring faces is the photos'.
    let blue = |face: usize| shown(&mesh, face, [1.0 / 3.0; 3])[2];
    for cell in (2..58).flat_map(|row| (1..58).map(move |column| 60 * row + column)) {
        let lower_right = 2 * cell + 1;
        for neighbour in [cell, cell + 1, cell + 60].map(|cell| 2 * cell) {
            let step = blue(neighbour) - blue(lower_right);
            assert!(step.abs() < 2.0, "{step} in cell {cell}");
        }
    }
}

#[test]
fn a_passer_by_in_any_one_photo_is_left_out() {
    for spoilt in 1..4 {
        let with_passer_by = |view, [x, y, _]: [f64; 3], paint| {
            if view == spoilt && x.abs() < 0.25 && (0.4..0.7).contains(&y) { PASSER_BY } else { paint }
        };
        let (mesh, _) = textured(60, &photograph(320, &with_passer_by));
        let spots = spots(&mesh);
        let wrong = spots.iter().filter(|spot| spot.error() > 30.0).count();
        assert!(wrong < spots.len() / 2000, "{wrong} of {} in view {spoilt}", spots.len());
    }
}

#[test]
fn a_sharp_photo_wins_over_a_blurred_one() {
    let checked = |[x, y, _]: [f64; 3]| 25.0 * libm::sin(150.0 * x) * libm::sin(150.0 * y);
    for sharp in [1, 3] {
        let alter = |view, point, paint: [f64; 3]| {
            paint.map(|level| level + if view == sharp { checked(point) } else { 0.0 })
        };
        let (mesh, _) = textured(60, &photograph(320, &alter));
        let in_both =
            spots(&mesh).into_iter().filter(|spot| spot.point[0].abs() < 0.7 && spot.point[1] > 0.4);
        let sums = in_both.map(|spot| {
            [spot.shown[2] - spot.paint[2], checked(spot.point), 0.0].map(|part| part * checked(spot.point))
        });
        let [found, expected, _] = sums.fold([0.0; 3], add);
        assert!(found > 0.6 * expected, "{found} of {expected}");
    }
}

#[test]
fn masked_pixels_reach_no_page_and_what_they_hide_gets_the_colour_around_it() {
    let is_secret = |[x, y, _]: [f64; 3]| (0.8..1.1).contains(&x) && y.abs() < 0.2 || (x + 1.0).abs() < 0.005;
    let mut views = photograph(320, &|_, point, paint| if is_secret(point) { PASSER_BY } else { paint });
    for photo in &mut views.photos {
        let mask = photo.image.pixels().iter().map(|pixel| u8::from(pixel[1] > 0)).collect();
        photo.mask = Some(Arc::new(Image::new(320, 240, mask).unwrap()));
    }
    for cells in [1, 60] {
        let (mesh, summary) = textured(cells, &views);
        assert_eq!(summary.unseen_faces > 0, cells > 1);
        let texels = mesh.texture.as_ref().unwrap().pages.iter().flat_map(Image::pixels);
        assert!(texels.chain(&mesh.colours).all(|&colour| colour == [0; 3] || colour[1] > 50));
        let hidden: Vec<_> = spots(&mesh)
            .into_iter()
            .filter(|spot| is_secret(spot.point) && spot.point[1].abs() < 0.5)
            .collect();
        let worst = hidden.iter().map(|spot| (spot.shown[2] - WALL.blue).abs()).fold(0.0, f64::max);
        assert!(hidden.len() > 100 && worst < 3.0, "{worst} with {cells} cells");
    }
}

#[test]
fn pages_keep_to_their_size_and_their_budget() {
    let views = photograph(1600, &|_, _, paint| paint);
    let options = TextureOptions { page_size: 300, texture_megapixels: 1, ..TextureOptions::default() };
    let mut mesh = scene(60);
    let summary = texture(&cpu(), &mut mesh, &views, &options).unwrap();
    let pages = &mesh.texture.as_ref().unwrap().pages;
    assert!(pages.iter().all(|page| page.width().max(page.height()) <= 300));
    assert_eq!(pages.iter().map(|page| page.pixels().len()).sum::<usize>(), summary.texels);
    assert!((700_000..=1_000_000).contains(&summary.texels) && summary.scale < 0.9, "{summary:?}");
    assert_shows_paint(&mesh);
}

#[test]
fn a_world_far_from_its_origin_is_textured_as_well() {
    let far = [400_000.0, 6_000_000.0, 100.0];
    let mut views = true_views();
    for (photo, map) in views.photos.iter_mut().zip(&mut views.maps) {
        photo.camera_from_world =
            photo.camera_from_world * Pose::from_rotation_vector([0.0; 3], times(far, -1.0));
        *map = Arc::new(
            DepthMap::new(&photo.camera, photo.camera_from_world, map.depth().to_image(), None).unwrap(),
        );
    }
    let mut mesh = scene(30);
    mesh.positions.iter_mut().for_each(|position| *position = add(*position, far));
    texture(&cpu(), &mut mesh, &views, &TextureOptions::default()).unwrap();
    mesh.positions = scene(30).positions;
    assert_shows_paint(&mesh);
}

#[test]
fn every_processor_gives_the_stored_hash() {
    let views = photograph(160, &|view, _, paint| times(paint, 0.8 + 0.1 * view as f64));
    let mut input = scene(70);
    // Faces that are divided, partly unseen, unseen, and without area.
    Panel { half_size: [3.0, 0.5], z: 4.0, blue: 0.0 }.add_to(&mut input, 1);
    input.faces.extend([[0, 1, 71], [5, 5, 6], [0, 70, 35], [9, 9, 9]]);
    for device in cpus() {
        let mut mesh = input.clone();
        texture(&device, &mut mesh, &views, &TextureOptions::default()).unwrap();
        mesh.check().unwrap();
        let Texture { pages, faces } = mesh.texture.unwrap();
        let uvs: Vec<_> = faces.iter().map(|face| face.corners).collect();
        let bytes =
            [mesh.colours.as_flattened(), pages[0].pixels().as_flattened(), bytemuck::cast_slice(&uvs)];
        assert_eq!(hash(&bytes.concat()), 0x7056_1d74_dba6_d224, "{}", name(&device));
    }
}

/// Counts the photos that are loaded, and stops at a step.
struct Watched {
    views: MemoryViews,
    loads: AtomicUsize,
    last_step: Step,
}

impl Views for Watched {
    type Error = Error;

    fn count(&self) -> usize {
        self.views.count()
    }

    fn depth_map(&self, view: usize) -> Result<Arc<DepthMap>> {
        self.views.depth_map(view)
    }

    fn photo(&self, view: usize) -> Result<Photo> {
        self.loads.fetch_add(1, Ordering::Relaxed);
        self.views.photo(view)
    }

    fn advance(&self, step: Step, done: usize, _total: usize) -> Result<()> {
        if step == self.last_step && done > 0 { Err(Error::Stopped) } else { Ok(()) }
    }
}

#[test]
fn colours_alone_are_the_same_and_a_stop_changes_nothing() {
    let views = Watched { views: true_views(), loads: AtomicUsize::new(0), last_step: Step::Paint };
    let mut mesh = scene(30);
    assert!(matches!(texture(&cpu(), &mut mesh, &views, &TextureOptions::default()), Err(Error::Stopped)));
    assert_eq!(mesh, scene(30));
    assert_eq!(views.loads.load(Ordering::Relaxed), STATIONS.len());

    texture(&cpu(), &mut mesh, &views, &TextureOptions { pages: false, ..TextureOptions::default() })
        .unwrap();
    assert_eq!(mesh, Mesh { texture: None, ..textured(30, &views.views).0 });
}

#[test]
fn unusable_input_is_named() {
    let refusal = |mut mesh: Mesh, change: &dyn Fn(&mut MemoryViews)| {
        let mut views = photograph(64, &|_, _, paint| paint);
        change(&mut views);
        texture(&cpu(), &mut mesh, &views, &TextureOptions::default()).unwrap_err().to_string()
    };
    let mut inside_out = scene(4);
    inside_out.faces.iter_mut().for_each(|face| face.reverse());
    assert_eq!(refusal(inside_out, &|_| {}), "no photo shows the front of any face of the mesh");
    assert_eq!(refusal(Mesh::default(), &|_| {}), "0 faces cannot be textured from 5 views");
    assert_eq!(refusal(scene(4), &|views| views.photos.truncate(3)), "view 3 has no photo");
    assert_eq!(
        refusal(scene(4), &|views| views.photos[2].mask = Some(Arc::new(Image::zeroed(3, 2).unwrap()))),
        "the photo of view 2 is 64x48, but its mask is 3x2"
    );
    assert_eq!(
        refusal(scene(4), &|views| views.photos[1].image = Arc::new(Image::zeroed(3, 2).unwrap())),
        "the photo of view 1 is 3x2, but its camera is 64x48"
    );
}
