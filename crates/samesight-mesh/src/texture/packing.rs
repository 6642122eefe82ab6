//! Places the charts on pages, at the largest scale that the budget of texels allows.

use std::cmp::Reverse;

use rayon::prelude::*;
use samesight_base::{Error, Result};

use super::charts::{Chart, Drafts, Frame, PADDING};
use super::options::TextureOptions;
use super::pinhole::Pinhole;
use super::triangles::Triangles;
use crate::mesh::{FaceTexture, Mesh};

/// About this share of a page lies within faces.
const TYPICAL_FILL: f64 = 0.65;
/// Each further try at a scale aims this far below the budget.
const CAUTION: f64 = 0.96;
const MAX_TRIES: usize = 16;
/// A page's sides are multiples of this, which suits compressed textures.
const SIDE_STEP: usize = 8;

/// A chart's rectangle.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub page: usize,
    /// Of its top left texel on the page.
    pub position: [usize; 2],
    pub size: [usize; 2],
    /// The chart's coordinates times this, less `shift`, are texels of the rectangle.
    pub scale: f32,
    /// In whole texels, so that at a scale of 1 a photo's pixels are copied as they are.
    pub shift: [f32; 2],
}

impl Place {
    /// With no position yet.
    fn new(chart: &Chart, scale: f64, page_size: usize) -> Self {
        let [least, greatest] = chart.bounds;
        let (scale, padding) = match chart.frame {
            Frame::Swatch => (1.0, 0.0),
            _ => (fitting_scale(chart.bounds, page_size).min(scale as f32), PADDING as f32),
        };
        let shift = least.map(|start| (start * scale).floor() - padding);
        let size = [0, 1].map(|axis| ((greatest[axis] * scale).ceil() + padding - shift[axis]) as usize + 1);
        Self { page: 0, position: [0; 2], size, scale, shift }
    }

    #[inline]
    pub fn texel(&self, coordinates: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| coordinates[axis] * self.scale - self.shift[axis])
    }
}

/// The scale at which a chart with these bounds just fits on a page.
fn fitting_scale([least, greatest]: [[f32; 2]; 2], page_size: usize) -> f32 {
    // Rounding outwards adds up to three texels, and one more is to spare.
    let room = (page_size - 2 * PADDING - 4) as f32;
    room / (greatest[0] - least[0]).max(greatest[1] - least[1])
}

/// How the texels that the faces need grow with the scale. A chart stops growing once it spans a page.
#[derive(Default)]
struct Demand {
    /// Of all that fits on a page at the photos' resolution.
    area: f64,
    /// The fitting scale and the area of each of the others.
    oversized: Vec<(f64, f64)>,
}

impl Demand {
    fn new(drafts: &Drafts, page_size: usize) -> Self {
        let mut demand = Self::default();
        for (bounds, area) in drafts.areas() {
            let fitting = f64::from(fitting_scale(bounds, page_size));
            if fitting < 1.0 {
                demand.oversized.push((fitting, area));
            } else {
                demand.area += area;
            }
        }
        demand
    }

    /// The area of what still grows at `scale`, and the texels of the rest.
    fn split(&self, scale: f64) -> (f64, f64) {
        self.oversized.iter().fold((self.area, 0.0), |(growing, fixed), &(fitting, area)| {
            if fitting > scale {
                (growing + area, fixed)
            } else {
                (growing, fixed + area * fitting * fitting)
            }
        })
    }

    fn texels(&self, scale: f64) -> f64 {
        let (growing, fixed) = self.split(scale);
        growing * scale * scale + fixed
    }

    /// The greatest scale, up to 1, that needs no more than `texels`.
    fn scale_for(&self, texels: f64) -> f64 {
        let mut scale = 0.0;
        // Each pass finds more charts that have stopped growing, which leaves more for the others.
        loop {
            let (growing, fixed) = self.split(scale);
            let next = ((texels - fixed) / growing).sqrt().min(1.0);
            if next <= scale {
                return scale;
            }
            scale = next;
        }
    }
}

/// Where everything lies.
pub(super) struct Atlas {
    pub charts: Vec<Chart>,
    /// One for each chart.
    pub places: Vec<Place>,
    /// The width and height of each.
    pub pages: Vec<[usize; 2]>,
    pub scale: f64,
}

pub(super) fn lay_out(
    mesh: &Mesh,
    triangles: &Triangles,
    labels: &[u32],
    cameras: &[Pinhole],
    options: &TextureOptions,
) -> Result<Atlas> {
    let budget = options.texture_megapixels as f64 * 1e6;
    let page_size = options.page_size / SIDE_STEP * SIDE_STEP;
    let drafts = Drafts::new(mesh, triangles, labels, cameras);
    let demand = Demand::new(&drafts, page_size);
    let scale = demand.scale_for(budget * TYPICAL_FILL);
    let mut atlas =
        Atlas { charts: drafts.into_charts(scale, page_size), places: Vec::new(), pages: Vec::new(), scale };
    for _ in 0..MAX_TRIES {
        atlas.places =
            atlas.charts.par_iter().map(|chart| Place::new(chart, atlas.scale, page_size)).collect();
        atlas.pages = pack(&mut atlas.places, page_size);
        if atlas.texels() as f64 <= budget {
            return Ok(atlas);
        }
        let share = CAUTION * CAUTION * budget / atlas.texels() as f64;
        atlas.scale = demand.scale_for(share * demand.texels(atlas.scale));
    }
    Err(Error::InvalidInput(format!(
        "the texture's {} charts do not fit in {} megapixels: raise texture_megapixels, or simplify the mesh",
        atlas.charts.len(),
        options.texture_megapixels
    )))
}

/// Fills shelves from the tallest rectangle down, and puts each shelf on the first page with room. Gives the pages' sizes.
fn pack(places: &mut [Place], page_size: usize) -> Vec<[usize; 2]> {
    let texels: usize = places.iter().map(|place| place.size[0] * place.size[1]).sum();
    let widest = places.iter().map(|place| place.size[0]).max().unwrap_or(0);
    // One page that is about square, if that will do.
    let width = (texels + texels / 4).isqrt().max(widest).next_multiple_of(SIDE_STEP).min(page_size);
    let mut order: Vec<_> = places.iter_mut().collect();
    order.par_sort_by_key(|place| Reverse(place.size[1]));
    let mut heights = Vec::new();
    let mut page = 0;
    let mut next = [width, 0];
    for place in order {
        if next[0] + place.size[0] > width {
            page = heights
                .iter()
                .position(|height| height + place.size[1] <= page_size)
                .unwrap_or(heights.len());
            heights.resize(heights.len().max(page + 1), 0);
            next = [0, heights[page]];
            heights[page] += place.size[1];
        }
        place.page = page;
        place.position = next;
        next[0] += place.size[0];
    }
    heights.into_iter().map(|height: usize| [width, height.next_multiple_of(SIDE_STEP)]).collect()
}

impl Atlas {
    pub fn texels(&self) -> usize {
        self.pages.iter().map(|[width, height]| width * height).sum()
    }

    /// Where each face of the mesh lies.
    pub fn faces(&self, mesh: &Mesh, triangles: &Triangles, cameras: &[Pinhole]) -> Vec<FaceTexture> {
        let mut charts_of_faces = vec![0; mesh.faces.len()];
        for (index, chart) in (0u32..).zip(&self.charts) {
            for &triangle in &chart.triangles {
                charts_of_faces[triangles.list[triangle as usize].face as usize] = index;
            }
        }
        let locate = |(face, chart): (&[u32; 3], u32)| {
            let place = &self.places[chart as usize];
            let corners = face.map(|vertex| mesh.positions[vertex as usize]);
            let texels =
                self.charts[chart as usize].frame.coordinates(corners, cameras).map(|at| place.texel(at));
            // UVs start at the first texel's corner, not at its centre.
            let uv = |texel: [f32; 2]| {
                [0, 1].map(|axis| {
                    (place.position[axis] as f32 + texel[axis] + 0.5) / self.pages[place.page][axis] as f32
                })
            };
            FaceTexture { page: place.page as u32, corners: texels.map(uv) }
        };
        mesh.faces.par_iter().zip(charts_of_faces).map(locate).collect()
    }
}
