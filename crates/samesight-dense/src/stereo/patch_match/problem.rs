//! What the steps of one level read: the views' pixels, where a plane falls in each source, and the sources' own planes.

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;

use super::plane::{Plane, Planes};
use super::plane_map::PlaneMap;
use super::pyramid::GreyView;
use super::search::Search;
use crate::frame::layout::pack_quads;
use crate::generated::patch_match::{COARSE_BITS, REACH, TOP};
use crate::sampling::Projection;
use crate::stereo::volume::layout::Shape;

/// A source's planes are brought to the reference's unit, in which they may lie nearer than `TOP`.
const MAX_SOURCE_INVERSE_DEPTH: f64 = ((1 << 21) - (1 << 17)) as f64;

/// One source as the steps read it. `window.slang` has the same order.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub struct Source {
    pub projection: Projection,
    pub size: [i32; 2],
    /// Its first word among the quads.
    pub start: i32,
    pub map_size: [i32; 2],
    /// Its first among all sources' planes.
    pub map_start: i32,
    /// A sixteenth of the w of a point whose inverse depth is the same number in both views.
    pub unit_w: i32,
}

pub struct Problem<'a> {
    /// The number of times that the images were halved.
    pub level: usize,
    pub size: [usize; 2],
    pub slope_gain: i32,
    pub search: &'a Search,
    /// Those of the reference, and then of each source.
    pub quads: Vec<i32>,
    pub sources: Vec<Source>,
    /// There are none in the photometric pass.
    pub source_planes: Option<&'a SourcePlanes>,
}

impl<'a> Problem<'a> {
    /// The reference is the first of the `views`.
    pub fn new(
        level: usize,
        views: &[&GreyView],
        search: &'a Search,
        planes: Option<&'a SourcePlanes>,
    ) -> Self {
        let reference = views[0];
        let size = reference.size();
        let mut quads = vec![0; views.iter().map(|view| view.image.pixels().len()).sum()];
        let mut rest = &mut quads[..];
        let parts = views.iter().filter_map(|view| rest.split_off_mut(..view.image.pixels().len()));
        let parts: Vec<_> = parts.zip(views).collect();
        parts.into_par_iter().for_each(|(quads, view)| pack_quads(view.image.pixels(), view.size(), quads));

        // The planes' points are the voxels of a volume with a margin, whose layers are their coarse bits.
        let shape = Shape {
            size: size.map(|side| side + REACH as usize + 2),
            layers: (TOP >> COARSE_BITS) as usize + 2,
            first_inverse_depth: 0.0,
            layer_step: search.unit() * f64::from(1 << COARSE_BITS),
        };
        let mut start = reference.image.pixels().len();
        let mut sources = Vec::new();
        for (index, view) in views[1..].iter().enumerate() {
            let from_reference = view.camera_from_world * reference.camera_from_world.inverse();
            let (projection, unit_w) =
                shape.scaled_projection(&reference.camera, &view.camera, &from_reference);
            let map = planes.map_or(MapPlace::default(), |planes| planes.places[index]);
            sources.push(Source {
                projection,
                size: view.size().map(|side| side as i32),
                start: start as i32,
                map_size: map.size,
                map_start: map.start,
                unit_w: (libm::round(unit_w / 16.0) as i32).clamp(1, (1 << 28) - 1),
            });
            start += view.image.pixels().len();
        }
        Self {
            level,
            size,
            slope_gain: reference.slope_gain(),
            search,
            quads,
            sources,
            source_planes: planes,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct MapPlace {
    size: [i32; 2],
    start: i32,
}

/// The sources' photometric planes, in the reference's unit. Their slopes are in eighths for each of their pixels.
pub struct SourcePlanes {
    places: Vec<MapPlace>,
    pub planes: Vec<Plane>,
}

impl SourcePlanes {
    pub fn new(maps: &[Option<&PlaneMap>], search: &Search) -> Self {
        let missing = Planes { size: [1, 1], slope_gain: 1, pixels: vec![Plane::NONE] };
        let mut all = Self { places: Vec::new(), planes: Vec::new() };
        for map in maps {
            let planes = map.map_or(&missing, |map| &map.planes);
            let scale = map.map_or(1.0, |map| map.settings.unit() / search.unit());
            let slope_scale = scale * f64::from(planes.slope_gain) * 8.0 / 1024.0;
            let converted = |plane: &Plane| {
                let inverse_depth =
                    (f64::from(plane.inverse_depth) * scale + 0.5).min(MAX_SOURCE_INVERSE_DEPTH);
                let slopes = plane.slopes.map(|slope| (f64::from(slope) * slope_scale) as i32);
                if plane.inverse_depth < 0 { Plane::NONE } else { Plane::new(inverse_depth as i32, slopes) }
            };
            all.places
                .push(MapPlace { size: planes.size.map(|side| side as i32), start: all.planes.len() as i32 });
            all.planes.par_extend(planes.pixels.par_iter().with_min_len(1 << 14).map(converted));
        }
        all
    }
}
