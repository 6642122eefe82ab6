//! Paints the charts on their pages, one photo at a time.
//!
//! Only the faces and their padding show a photo. The rest of a chart's rectangle is plain, so nothing else of the photo gets
//! into the texture.

use std::array::from_fn;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use samesight_vision::image::Image;

use super::charts::{Frame, PADDING};
use super::labels::UNSEEN;
use super::levelling::Levels;
use super::packing::{Atlas, Place};
use super::photos::Photos;
use super::pinhole::{Pinhole, blend, bounds, signed_area};
use super::rgb::{Mean, Rgb, rounded};
use super::triangles::Triangles;
use crate::views::{Photo, Step, Views};

/// Along each side of a texel that covers several pixels.
const MAX_TAPS: usize = 8;
/// A chart is painted in strips of this many rows, which bounds the memory that a large one takes.
const STRIP: usize = 128;
const NO_OWNER: u32 = u32::MAX;

type Page = Mutex<Image<[u8; 3]>>;

pub(super) struct Painter<'a> {
    pub triangles: &'a Triangles,
    pub labels: &'a [u32],
    pub cameras: &'a [Pinhole],
    pub gains: &'a [Rgb],
    pub levels: &'a [Levels],
    /// Of the vertices.
    pub colours: &'a [Rgb],
    pub atlas: &'a Atlas,
}

/// Some texels of a chart's rectangle.
#[derive(Clone)]
struct Window {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Window {
    /// Nothing if they share no texel.
    fn intersection(&self, other: &Self) -> Option<Self> {
        let shared = |a: &Range<usize>, b: &Range<usize>| a.start.max(b.start)..a.end.min(b.end);
        let columns = shared(&self.columns, &other.columns);
        let rows = shared(&self.rows, &other.rows);
        (!columns.is_empty() && !rows.is_empty()).then_some(Self { columns, rows })
    }

    /// The least that holds both.
    fn union(self, other: Self) -> Self {
        let both = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { columns: both(self.columns, other.columns), rows: both(self.rows, other.rows) }
    }
}

/// A triangle in its chart's rectangle.
struct Outline {
    corners: [[f32; 2]; 3],
    /// For the edge opposite each corner, the normal that points inwards and is as long as the edge.
    normals: [[f32; 2]; 3],
    /// Around it and its padding.
    window: Window,
}

impl Outline {
    fn new(corners: [[f32; 2]; 3]) -> Self {
        let sign = if signed_area(corners) < 0.0 { -1.0 } else { 1.0 };
        let normals = from_fn(|corner| {
            let from = corners[(corner + 1) % 3];
            let to = corners[(corner + 2) % 3];
            [sign * (from[1] - to[1]), sign * (to[0] - from[0])]
        });
        let [least, greatest] = bounds(corners);
        let [left, top] = least.map(|start| (start - PADDING as f32 + 1.0) as usize);
        let [right, bottom] = greatest.map(|end| (end + PADDING as f32 + 1.0) as usize);
        Self { corners, normals, window: Window { columns: left..right, rows: top..bottom } }
    }

    /// For each edge, how far inside it a texel is, times its length.
    #[inline]
    fn insides(&self, [x, y]: [f32; 2]) -> [f32; 3] {
        from_fn(|corner| {
            let on_edge = self.corners[(corner + 1) % 3];
            self.normals[corner][0] * (x - on_edge[0]) + self.normals[corner][1] * (y - on_edge[1])
        })
    }

    /// The barycentric coordinates of a texel, or outside the triangle those of a point on its border.
    #[inline]
    fn weights(&self, texel: [f32; 2]) -> [f32; 3] {
        // Also a triangle with no area gets weights.
        let weights = self.insides(texel).map(|inside| if inside > 1e-12 { inside } else { 1e-12 });
        let scale = 1.0 / (weights[0] + weights[1] + weights[2]);
        weights.map(|weight| weight * scale)
    }
}

/// For each texel of a window, the index of the outline that it is deepest in, or nearest to within the padding.
fn owners(outlines: &[Outline], window: &Window) -> Vec<u32> {
    let width = window.columns.len();
    let mut depths = vec![-(PADDING as f32); width * window.rows.len()];
    let mut owners = vec![NO_OWNER; depths.len()];
    for (index, outline) in (0..).zip(outlines) {
        let Some(Window { columns, rows }) = outline.window.intersection(window) else { continue };
        let per_length = outline.normals.map(|[x, y]| 1.0 / (x * x + y * y + 1e-12).sqrt());
        let left = columns.start;
        for y in rows {
            let start = (y - window.rows.start) * width + left - window.columns.start;
            let row = start..start + columns.len();
            for ((x, depth), owner) in (left as i32..).zip(&mut depths[row.clone()]).zip(&mut owners[row]) {
                let insides = outline.insides([x as f32, y as f32]);
                let [a, b, c] = from_fn(|edge| insides[edge] * per_length[edge]);
                let nearer = if a < b { a } else { b };
                let here = if nearer < c { nearer } else { c };
                *owner = if here > *depth { index } else { *owner };
                *depth = if here > *depth { here } else { *depth };
            }
        }
    }
    owners
}

/// The photo's colour between its pixels, unless one of them is masked. Beyond the image, its border goes on.
#[inline]
fn interpolate(photo: &Photo, [x, y]: [f32; 2]) -> Option<Rgb> {
    let width = photo.image.width();
    let left = (x as u32 as usize).min(width - 2);
    let top = (y as u32 as usize).min(photo.image.height() - 2);
    let index = top * width + left;
    let taps = [index, index + 1, index + width, index + width + 1];
    let is_masked = photo.mask.as_ref().is_some_and(|mask| taps.iter().any(|&tap| mask.pixels()[tap] == 0));
    let across = (x - left as i32 as f32).clamp(0.0, 1.0);
    let down = (y - top as i32 as f32).clamp(0.0, 1.0);
    let [a, b, c, d] = taps.map(|tap| photo.image.pixels()[tap].map(f32::from));
    let colour = from_fn(|channel| {
        let upper = a[channel] + (b[channel] - a[channel]) * across;
        let lower = c[channel] + (d[channel] - c[channel]) * across;
        upper + (lower - upper) * down
    });
    (!is_masked).then_some(colour)
}

/// Reads a photo for the texels of a chart.
struct Sampler<'a> {
    photo: &'a Photo,
    camera: &'a Pinhole,
    gain: Rgb,
    frame: &'a Frame,
    place: &'a Place,
    /// From a texel's centre, along each axis.
    taps: Vec<f32>,
}

impl Sampler<'_> {
    fn taps(scale: f32) -> Vec<f32> {
        let count = ((1.0 / scale + 0.75) as usize).clamp(1, MAX_TAPS);
        (0..count).map(|tap| (tap as f32 + 0.5) / count as f32 - 0.5).collect()
    }

    /// The mean over a texel, times the gain.
    #[inline]
    fn colour(&self, [x, y]: [f32; 2]) -> Option<Rgb> {
        let step = 1.0 / self.place.scale;
        let mut sum = [0.0; 3];
        for down in &self.taps {
            for across in &self.taps {
                let coordinates =
                    [(x + across + self.place.shift[0]) * step, (y + down + self.place.shift[1]) * step];
                let pixel = match self.frame {
                    Frame::Plane(plane) => self.camera.pixel(plane.point(coordinates)),
                    _ => coordinates,
                };
                let colour = interpolate(self.photo, pixel)?;
                sum = from_fn(|channel| sum[channel] + colour[channel]);
            }
        }
        let share = 1.0 / (self.taps.len() * self.taps.len()) as i32 as f32;
        Some(from_fn(|channel| sum[channel] * share * self.gain[channel]))
    }
}

impl Painter<'_> {
    pub fn paint<V: Views>(&self, photos: &Photos<V>) -> Result<Vec<Image<[u8; 3]>>, V::Error> {
        let blank = |&[width, height]: &[usize; 2]| Image::zeroed(width, height).map(Mutex::new);
        let pages = self.atlas.pages.iter().map(blank).collect::<Result<Vec<_>, _>>()?;
        let (of_views, unseen) = self.charts_by_label();
        let wanted: Vec<_> = (0..of_views.len()).filter(|&view| !of_views[view].is_empty()).collect();
        photos.views.advance(Step::Paint, 0, wanted.len())?;
        photos
            .cpu
            .install(|| unseen.par_iter().for_each(|&chart| self.paint_chart(chart, UNSEEN, None, &pages)));
        photos.map(Step::Paint, &wanted, |view, photo| {
            let charts = of_views[view].par_iter().with_max_len(4);
            charts.for_each(|&chart| self.paint_chart(chart, view as u32, Some(photo), &pages));
            Ok(())
        })?;
        Ok(pages.into_iter().map(|page| page.into_inner().unwrap_or_else(PoisonError::into_inner)).collect())
    }

    /// The charts in which each view has a triangle, and those with an unseen one.
    fn charts_by_label(&self) -> (Vec<Vec<usize>>, Vec<usize>) {
        let mut of_views = vec![Vec::new(); self.cameras.len()];
        let mut unseen = Vec::new();
        for (index, chart) in self.atlas.charts.iter().enumerate() {
            for &triangle in &chart.triangles {
                let charts = of_views.get_mut(self.labels[triangle as usize] as usize).unwrap_or(&mut unseen);
                if charts.last() != Some(&index) {
                    charts.push(index);
                }
            }
        }
        (of_views, unseen)
    }

    /// Paints the texels of the chart's triangles that have `label`. Those of no triangle go with the first one's. So each
    /// texel is painted once, and the order of the calls does not matter.
    fn paint_chart(&self, index: usize, label: u32, photo: Option<&Photo>, pages: &[Page]) {
        let chart = &self.atlas.charts[index];
        let place = &self.atlas.places[index];
        let outline = |&triangle: &u32| {
            let coordinates =
                chart.frame.coordinates(self.triangles.corners(triangle as usize), self.cameras);
            Outline::new(coordinates.map(|at| place.texel(at)))
        };
        let outlines: Vec<_> = chart.triangles.iter().map(outline).collect();
        let corner_colours = |triangle: usize| {
            self.triangles.list[triangle].vertices.map(|vertex| self.colours[vertex as usize])
        };
        let mut mean = Mean::default();
        chart.triangles.iter().for_each(|&triangle| mean.add(corner_colours(triangle as usize)[0]));
        let background =
            mean.get().map(rounded).filter(|_| self.labels[chart.triangles[0] as usize] == label);
        let sampler = photo.map(|photo| Sampler {
            photo,
            camera: &self.cameras[label as usize],
            gain: self.gains[label as usize],
            frame: &chart.frame,
            place,
            taps: Sampler::taps(place.scale),
        });
        let shade = |owner: u32, texel: [f32; 2]| {
            let Some(&triangle) = chart.triangles.get(owner as usize) else { return background };
            let triangle = triangle as usize;
            if self.labels[triangle] != label {
                return None;
            }
            let weights = outlines[owner as usize].weights(texel);
            let Some(colour) = sampler.as_ref().and_then(|sampler| sampler.colour(texel)) else {
                return Some(rounded(blend(&corner_colours(triangle), weights)));
            };
            let offset = blend(&self.levels[triangle].offsets, weights);
            Some(rounded(from_fn(|channel| colour[channel] + offset[channel])))
        };
        let [width, height] = place.size;
        let paint_strip = |top: usize| {
            let strip = Window { columns: 0..width, rows: top..height.min(top + STRIP) };
            let own =
                outlines.iter().zip(&chart.triangles).filter(|&(_, &at)| self.labels[at as usize] == label);
            let around_own = own.filter_map(|(outline, _)| outline.window.intersection(&strip));
            let window =
                if background.is_some() { Some(strip.clone()) } else { around_own.reduce(Window::union) };
            let Some(window) = window else { return };
            let owners = owners(&outlines, &window);
            let mut texels = Vec::with_capacity(owners.len());
            for (y, owners) in (window.rows.start as i32..).zip(owners.chunks(window.columns.len())) {
                let row = (window.columns.start as i32..).zip(owners);
                texels.extend(row.map(|(x, &owner)| shade(owner, [x as f32, y as f32])));
            }
            copy(&texels, &window, place, &pages[place.page]);
        };
        (0..height).into_par_iter().step_by(STRIP).for_each(paint_strip);
    }
}

/// Puts those texels of a window that have a colour on the page.
fn copy(texels: &[Option<[u8; 3]>], window: &Window, place: &Place, page: &Page) {
    let left = place.position[0] + window.columns.start;
    let top = place.position[1] + window.rows.start;
    let mut page = page.lock().unwrap_or_else(PoisonError::into_inner);
    let width = page.width();
    for (row, texels) in
        page.pixels_mut().chunks_mut(width).skip(top).zip(texels.chunks(window.columns.len()))
    {
        row[left..].iter_mut().zip(texels).for_each(|(old, new)| *old = new.unwrap_or(*old));
    }
}
