//! Gathers the triangles into charts, each of which becomes a rectangle on a page.

use rayon::prelude::*;
use samesight_geometry::linear::{add, cross, distance, dot, norm, normalize, sub, times};

use super::labels::UNSEEN;
use super::pinhole::{Pinhole, bounds, signed_area};
use super::triangles::{Triangles, longest_edge};
use crate::mesh::{Mesh, area_normal};

/// The texels around a chart's faces that go on with the photo, for filtering and compression.
pub(super) const PADDING: usize = 2;
/// Larger rectangles would pack badly.
const MAX_SIDE: f32 = 512.0;
/// A rectangle that its faces fill to this share is not cut.
const WELL_FILLED: f32 = 0.75;
/// A cut must save this many texels, and this share of the rectangle.
const MIN_SAVED_TEXELS: f32 = 128.0;
const MIN_SAVED_SHARE: f32 = 0.1;
/// The texels along the longest edge of a divided face's parts, if no view shows any of them.
const UNSEEN_TEXELS: f64 = 2.0;

/// The plane of a divided face.
pub(super) struct Plane {
    origin: [f64; 3],
    /// A step of one in the chart's x and y.
    axes: [[f64; 3]; 2],
}

impl Plane {
    /// With the face's longest edge along x, and `density` steps to a unit of the world.
    fn new(mesh: &Mesh, face: usize, density: f64) -> Self {
        let (edge, _) = longest_edge(&mesh.positions, mesh.faces[face]);
        let corners = [0, 1, 2].map(|step| mesh.positions[mesh.faces[face][(edge + step) % 3] as usize]);
        let along = sub(corners[1], corners[0]);
        let down = cross(along, area_normal(corners));
        // A face with no area has no plane, and any direction will do.
        let down = if norm(down).is_normal() { down } else { along };
        Self { origin: corners[0], axes: [along, down].map(|axis| times(normalize(axis), 1.0 / density)) }
    }

    pub fn point(&self, [x, y]: [f32; 2]) -> [f64; 3] {
        add(self.origin, add(times(self.axes[0], x.into()), times(self.axes[1], y.into())))
    }
}

/// What gives a chart its coordinates. They are about a photo's pixels.
pub(super) enum Frame {
    /// Whole faces, as they lie in this view's photo.
    Photo(u32),
    /// The parts of one divided face. They may show different views, which are resampled.
    Plane(Box<Plane>),
    /// One whole face that no view shows. It takes two by two texels, with a corner on each of three.
    Swatch,
}

impl Frame {
    #[inline]
    pub fn coordinates(&self, corners: [[f64; 3]; 3], cameras: &[Pinhole]) -> [[f32; 2]; 3] {
        match self {
            Self::Photo(view) => corners.map(|corner| cameras[*view as usize].pixel(corner)),
            Self::Plane(plane) => corners.map(|corner| {
                plane.axes.map(|axis| (dot(sub(corner, plane.origin), axis) / dot(axis, axis)) as f32)
            }),
            Self::Swatch => [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0]],
        }
    }
}

pub(super) struct Chart {
    pub frame: Frame,
    /// Not empty.
    pub triangles: Vec<u32>,
    /// The least and the greatest coordinates.
    pub bounds: [[f32; 2]; 2],
}

/// A whole face in its photo.
#[derive(Clone, Copy)]
struct Footprint {
    triangle: u32,
    view: u32,
    bounds: [[f32; 2]; 2],
    area: f32,
}

/// The triangles by the kind of chart that they need.
pub(super) struct Drafts {
    /// By view.
    footprints: Vec<Footprint>,
    /// Planes and swatches.
    charts: Vec<Chart>,
}

impl Drafts {
    pub fn new(mesh: &Mesh, triangles: &Triangles, labels: &[u32], cameras: &[Pinhole]) -> Self {
        let mut seen = Vec::new();
        let mut unseen = Vec::new();
        let mut parts = Vec::new();
        for ((index, triangle), &label) in (0u32..).zip(&triangles.list).zip(labels) {
            match (triangle.is_part, label) {
                (true, _) => parts.push([triangle.face, index]),
                (false, UNSEEN) => unseen.push(index),
                (false, view) => seen.push([view, index]),
            }
        }
        seen.par_sort_by_key(|&[view, _]| view);
        parts.par_sort_unstable();

        let footprint = |[view, triangle]: [u32; 2]| {
            let pixels = Frame::Photo(view).coordinates(triangles.corners(triangle as usize), cameras);
            Footprint { triangle, view, bounds: bounds(pixels), area: signed_area(pixels).abs() / 2.0 }
        };
        let plane = |parts: &[[u32; 2]]| {
            let face = parts[0][0] as usize;
            let members: Vec<_> = parts.iter().map(|&[_, triangle]| triangle).collect();
            let densities = members.iter().filter_map(|&triangle| {
                let camera = cameras.get(labels[triangle as usize] as usize)?;
                Some(camera.focal / distance(camera.centre, triangles.corners(triangle as usize)[0]))
            });
            let squares = members.iter().map(|&triangle| {
                longest_edge(&triangles.positions, triangles.list[triangle as usize].vertices).1
            });
            let density = densities.fold(UNSEEN_TEXELS / squares.fold(0.0, f64::max).sqrt(), f64::max);
            let frame = Frame::Plane(Box::new(Plane::new(mesh, face, density)));
            let corners = mesh.faces[face].map(|vertex| mesh.positions[vertex as usize]);
            Chart { bounds: bounds(frame.coordinates(corners, cameras)), frame, triangles: members }
        };
        let swatch = |triangle| Chart {
            frame: Frame::Swatch,
            triangles: vec![triangle],
            bounds: [[0.0; 2], [1.0; 2]],
        };
        let planes = parts.par_chunk_by(|a, b| a[0] == b[0]).map(plane);
        Self {
            footprints: seen.into_par_iter().map(footprint).collect(),
            charts: planes.chain(unseen.into_par_iter().map(swatch)).collect(),
        }
    }

    /// The bounds of each thing that cannot be cut, and the least texels that it needs at the photos' resolution.
    pub fn areas(&self) -> impl Iterator<Item = ([[f32; 2]; 2], f64)> {
        let of_faces = self.footprints.iter().map(|footprint| (footprint.bounds, footprint.area.into()));
        let of_charts = self.charts.iter().map(|&Chart { bounds: bounds @ [least, greatest], .. }| {
            (bounds, f64::from(greatest[0] - least[0]) * f64::from(greatest[1] - least[1]))
        });
        of_faces.chain(of_charts)
    }

    /// The charts, cut so that they waste little at about `scale` and fit on a page.
    pub fn into_charts(mut self, scale: f64, page_size: usize) -> Vec<Chart> {
        let cutter = Cutter { scale: scale as f32, max_side: MAX_SIDE.min(page_size as f32 / 2.0) };
        let views = self.footprints.par_chunk_by_mut(|a, b| a.view == b.view);
        let mut charts: Vec<_> = views
            .flat_map_iter(|mut footprints| {
                cutter.cut(footprints).lengths.into_iter().map(move |length| {
                    let own;
                    (own, footprints) = std::mem::take(&mut footprints).split_at_mut(length);
                    Chart {
                        frame: Frame::Photo(own[0].view),
                        triangles: own.iter().map(|footprint| footprint.triangle).collect(),
                        bounds: bounds(own.iter().flat_map(|footprint| footprint.bounds)),
                    }
                })
            })
            .collect();
        charts.append(&mut self.charts);
        charts
    }
}

/// Cuts a view's faces into rectangles.
struct Cutter {
    scale: f32,
    max_side: f32,
}

/// Runs of faces, and the texels that their rectangles take.
struct Cut {
    lengths: Vec<usize>,
    texels: f32,
}

impl Cutter {
    /// Halves the rectangle around the faces, again and again, wherever that pays. It puts them in the order of the runs.
    fn cut(&self, footprints: &mut [Footprint]) -> Cut {
        let [least, greatest] = bounds(footprints.iter().flat_map(|footprint| footprint.bounds));
        let sides = [0, 1].map(|axis| (greatest[axis] - least[axis]) * self.scale + (2 * PADDING + 2) as f32);
        let whole = Cut { lengths: vec![footprints.len()], texels: sides[0] * sides[1] };
        let axis = usize::from(sides[1] > sides[0]);
        let fits = sides[axis] <= self.max_side;
        let filled = footprints.iter().map(|footprint| footprint.area).sum::<f32>() * self.scale * self.scale;
        if fits && (filled >= WELL_FILLED * whole.texels || whole.texels - filled <= 2.0 * MIN_SAVED_TEXELS) {
            return whole;
        }
        let mut before = 0;
        for index in 0..footprints.len() {
            let [start, end] = footprints[index].bounds;
            if start[axis] + end[axis] < least[axis] + greatest[axis] {
                footprints.swap(before, index);
                before += 1;
            }
        }
        if before == 0 || before == footprints.len() {
            return whole;
        }
        let (first, second) = footprints.split_at_mut(before);
        let (first, second) = rayon::join(|| self.cut(first), || self.cut(second));
        let texels = first.texels + second.texels;
        if fits && whole.texels - texels < MIN_SAVED_TEXELS.max(MIN_SAVED_SHARE * whole.texels) {
            return whole;
        }
        Cut { lengths: [first.lengths, second.lengths].concat(), texels }
    }
}
