//! Simplification of shapes whose truth is known.

use std::f64::consts::TAU;

use samesight_base::Random;
use samesight_device::{Device, DeviceChoice};
use samesight_geometry::linear::{add, dot, times};
use samesight_testing::{cpus, scramble};

use super::{simplify, simplify_with_progress};
use crate::mesh::{Mesh, area_normal};
use crate::testing::{area, border, euler_characteristic, hash_of, triangles, volume};

fn simplified(mesh: &Mesh, faces: usize) -> Mesh {
    simplify(&Device::open(DeviceChoice::Cpu).unwrap(), mesh, faces).unwrap()
}

/// A square of `side` by `side` cells, placed by their coordinates from 0 to 1. If it wraps, opposite sides are joined.
fn sheet(side: u32, wraps: bool, place: impl Fn(f64, f64) -> [f64; 3]) -> Mesh {
    let row = side + u32::from(!wraps);
    let fraction = |index: u32| f64::from(index) / f64::from(side);
    let cell = |index: u32| {
        let corner = |across: u32, up: u32| (index / side + up) % row * row + (index % side + across) % row;
        [[corner(0, 0), corner(1, 0), corner(1, 1)], [corner(0, 0), corner(1, 1), corner(0, 1)]]
    };
    Mesh {
        positions: (0..row * row).map(|index| place(fraction(index % row), fraction(index / row))).collect(),
        faces: (0..side * side).flat_map(cell).collect(),
        ..Mesh::default()
    }
}

/// A tube of radius 1 around a circle of radius 3.
fn torus(side: u32) -> Mesh {
    sheet(side, true, |u, v| {
        let radius = 3.0 + libm::cos(TAU * v);
        [radius * libm::cos(TAU * u), radius * libm::sin(TAU * u), libm::sin(TAU * v)]
    })
}

#[test]
fn a_torus_in_several_parts_stays_a_torus() {
    let fine = torus(150);
    for faces in [40_001, 3000, 500] {
        let mesh = simplified(&fine, faces);
        assert_eq!(mesh.faces.len(), faces / 2 * 2);
        assert!(border(&mesh).is_empty());
        assert_eq!(euler_characteristic(&mesh), 0);
        assert!((volume(&mesh) / volume(&fine) - 1.0).abs() < 40.0 / faces as f64);
        for triangle @ [a, b, c] in triangles(&mesh) {
            let [x, y, z] = times(add(add(a, b), c), 1.0 / 3.0);
            let outward = 1.0 - 3.0 / libm::hypot(x, y);
            assert!(dot(area_normal(triangle), [x * outward, y * outward, z]) > 0.0, "a face has flipped");
        }
    }
    // No torus has so few, so it is opened.
    let least = simplified(&torus(20), 8);
    assert!((7..=8).contains(&least.faces.len()), "{}", least.faces.len());
    assert!(!border(&least).is_empty());
}

#[test]
fn far_debris_is_left_out_before_near_detail_and_is_counted() {
    let mut mesh = torus(40);
    for piece in 1..=60 {
        let Mesh { positions, faces, .. } = torus(4);
        let first = mesh.positions.len() as u32;
        let shift = [1000.0 * f64::from(piece), 0.0, 0.0];
        mesh.positions.extend(positions.into_iter().map(|position| add(times(position, 100.0), shift)));
        mesh.faces.extend(faces.into_iter().map(|face| face.map(|vertex| first + vertex)));
    }
    let device = Device::open(DeviceChoice::Cpu).unwrap();
    let reduced =
        |faces| simplify_with_progress::<samesight_base::Error>(&device, &mesh, faces, &|_, _| Ok(()));
    assert_eq!(reduced(4000).unwrap().1, 0);
    let (mut near, omitted) = reduced(400).unwrap();
    assert!(near.faces.len() <= 400 && omitted > 400, "{omitted}");
    near.faces.retain(|face| near.positions[face[0] as usize][0] < 10.0);
    assert!(area(&near) > 0.6 * area(&torus(40)), "{} in {} faces", area(&near), near.faces.len());
}

#[test]
fn borders_and_creases_stay_at_any_scale_and_place() {
    for (scale, shift) in [(1.0, 0.0), (1e-9, 0.0), (1e3, 6e6)] {
        let roof = sheet(120, false, |u, v| [u, v, (u - 0.5).abs()].map(|part| part * scale + shift));
        let mut mesh = simplified(&roof, 200);
        mesh.positions.as_flattened_mut().iter_mut().for_each(|part| *part = (*part - shift) / scale);
        assert!((199..=200).contains(&mesh.faces.len()));
        assert_eq!(euler_characteristic(&mesh), 1);
        assert!((area(&mesh) / 2.0_f64.sqrt() - 1.0).abs() < 0.005, "{}", area(&mesh));
        assert!(mesh.positions.iter().all(|[x, _, z]| ((x - 0.5).abs() - z).abs() < 1e-3));
        assert!(triangles(&mesh).all(|triangle| area_normal(triangle)[2] > 0.0));
    }
}

#[test]
fn faces_go_where_the_shape_is() {
    let waves =
        sheet(150, false, |u, v| [u, v, 0.02 * libm::sin(60.0 * (u - 0.75).max(0.0)) * libm::sin(60.0 * v)]);
    let mesh = simplified(&waves, 3000);
    let wavy = triangles(&mesh).filter(|[[x, ..], ..]| *x > 0.74).count();
    assert!(wavy > 2000, "{wavy}");
}

#[test]
fn a_sieve_loses_its_holes_and_stays_a_manifold() {
    let mut sieve = sheet(100, false, |u, v| [u, v, 0.05 * libm::sin(9.0 * u + 5.0 * v)]);
    let kept = sieve.faces.iter().enumerate().filter(|(face, _)| !scramble(*face).is_multiple_of(50));
    sieve.faces = kept.map(|(_, &face)| face).collect();
    let mesh = simplified(&sieve, 300);
    assert!(mesh.faces.len() <= 300, "{}", mesh.faces.len());
    assert!(border(&mesh).len() < 200);
    assert!((area(&mesh) / area(&sieve) - 1.0).abs() < 0.05);
}

#[test]
fn a_tangle_of_faces_is_simplified_and_a_broken_mesh_refused() {
    let mut random = Random::new(1);
    for _ in 0..50 {
        // Many vertices coincide, many faces repeat one, and many edges have three faces.
        let positions = (0..60).map(|_| [(); 3].map(|()| random.below(3) as f64)).collect();
        let faces = (0..200).map(|_| [(); 3].map(|()| random.below(60) as u32)).collect();
        let mesh = simplified(&Mesh { positions, faces, ..Mesh::default() }, 20);
        mesh.check().unwrap();
        assert!(mesh.faces.len() <= 20);
    }
    let device = Device::open(DeviceChoice::Cpu).unwrap();
    let mut mesh = torus(5);
    assert_eq!(simplified(&mesh, 50), mesh);
    assert_eq!(simplify(&device, &mesh, 3).unwrap_err().to_string(), "faces is 3, but must be at least 4");
    mesh.faces[7][1] = 25;
    assert!(simplify(&device, &mesh, 10).unwrap_err().to_string().starts_with("face 7 names a vertex"));
}

#[test]
fn simplification_has_its_stored_hash_on_any_number_of_threads() {
    let fine = torus(90);
    for device in cpus().iter().rev().take(2) {
        assert_eq!(hash_of(&simplify(device, &fine, 8000).unwrap()), 9601777620416490607);
    }
}
