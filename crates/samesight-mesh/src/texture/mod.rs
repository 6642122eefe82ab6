//! Chooses a photo for each face, and packs the pages. It follows Waechter, Moehrle and Goesele, ECCV 2014.
//!
//! | Step | Module | Does |
//! |---|---|---|
//! | 1 | `triangles` | Divides faces that look large from the `viewpoints`, and sorts all in space |
//! | 2 | `rating` | Rates what each view sees, with `culling` and a `depth_buffer`. Each triangle keeps its best `candidates` |
//! | 3 | `exposure` | Finds each view's gain, and doubts colours that most views contradict |
//! | 4 | `labels` | Gives each triangle one view, in large regions |
//! | 5 | `levelling` | Finds the offsets that hide the seams between those. Steps 3 and 5 share `least_squares` |
//! | 6 | `colours` | Colours the vertices, also where no view sees them |
//! | 7 | `charts`, `packing` | Lays the faces out on pages |
//! | 8 | `painting` | Copies the photos there |
//!
//! Only steps 2 and 8 need the `photos`. Floats are IEEE and unfused, and every sum has an order that the mesh alone decides.

mod candidates;
mod charts;
mod colours;
mod culling;
mod depth_buffer;
mod exposure;
mod labels;
mod least_squares;
mod levelling;
mod options;
mod packing;
mod painting;
mod photos;
mod pinhole;
mod rating;
mod rgb;
#[cfg(test)]
mod tests;
mod triangles;
mod viewpoints;

use charts::Frame;
use labels::UNSEEN;
pub use options::TextureOptions;
use painting::Painter;
use photos::Photos;
use rayon::prelude::*;
use samesight_base::Error;
use samesight_device::Device;
use samesight_geometry::linear::median;
use triangles::Triangles;

use crate::host::host;
use crate::mesh::{Mesh, Texture};
use crate::surface::footprints;
use crate::views::{Step, Views, at_once};

/// The views that give the scene's scale.
const SCALE_VIEWS: usize = 8;

/// What [`texture`] did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TextureSummary {
    /// The faces that no photo shows. They have the colours around them.
    pub unseen_faces: usize,
    /// The photos that some face has its colours from.
    pub photos: usize,
    /// The pieces of photos on the pages.
    pub charts: usize,
    /// The pixels of all pages.
    pub texels: usize,
    /// The texels along a pixel of a photo. It is 1 unless `texture_megapixels` has reduced it.
    pub scale: f64,
}

/// Sets the mesh's texture and colours from the views' photos. It is an error if they show nothing of it, and an error leaves
/// the mesh as it was.
///
/// Each photo is loaded at most twice, and once if no [pages](TextureOptions::pages) are wanted. The depth maps tell where a
/// photo shows something other than the mesh.
pub fn texture<V: Views>(
    device: &Device,
    mesh: &mut Mesh,
    views: &V,
    options: &TextureOptions,
) -> Result<TextureSummary, V::Error> {
    options.check()?;
    mesh.check()?;
    if mesh.faces.is_empty() || views.count() == 0 {
        let cause = format!("{} faces cannot be textured from {} views", mesh.faces.len(), views.count());
        return Err(Error::InvalidInput(cause).into());
    }
    let cpu = host(device)?;
    views.advance(Step::ChoosePhotos, 0, views.count())?;
    let (photos, depth) = cpu.install(|| rayon::join(|| Photos::new(views, &cpu), || typical_depth(views)));
    let photos = photos?;
    let depth = depth?;
    let centres = photos.centres()?;
    let triangles = cpu.install(|| Triangles::new(mesh, centres, depth))?;
    let (mut candidates, cameras) = rating::rate_views(&photos, &triangles, depth)?;

    let (gains, labels, levels) = cpu.install(|| {
        let (gains, neighbours) =
            rayon::join(|| exposure::gains(&candidates, views.count()), || triangles.neighbours());
        exposure::doubt_outliers(&mut candidates, &gains);
        let labels = labels::choose(&triangles, &neighbours, &candidates, depth);
        let levels = levelling::level(&triangles, &neighbours, &candidates, &labels, &gains);
        (gains, labels, levels)
    });
    drop(candidates);
    let mut summary = summarise(mesh, &triangles, &labels, views.count());
    if summary.photos == 0 {
        return Err(Error::InvalidInput("no photo shows the front of any face of the mesh".into()).into());
    }
    let colours = cpu.install(|| colours::of_vertices(&triangles, &labels, &levels));

    let mut texture = None;
    if options.pages {
        let atlas = cpu.install(|| packing::lay_out(mesh, &triangles, &labels, &cameras, options))?;
        let painter = Painter {
            triangles: &triangles,
            labels: &labels,
            cameras: &cameras,
            gains: &gains,
            levels: &levels,
            colours: &colours,
            atlas: &atlas,
        };
        let pages = painter.paint(&photos)?;
        summary.charts = atlas.charts.iter().filter(|chart| !matches!(chart.frame, Frame::Swatch)).count();
        summary.texels = atlas.texels();
        summary.scale = atlas.scale;
        texture = Some(Texture { pages, faces: cpu.install(|| atlas.faces(mesh, &triangles, &cameras)) });
    }
    mesh.colours = colours[..mesh.positions.len()].iter().copied().map(rgb::rounded).collect();
    mesh.texture = texture;
    Ok(summary)
}

/// How far the cameras are from what they see, as a median. Lengths in the world are judged against it.
fn typical_depth<V: Views>(views: &V) -> Result<f64, V::Error> {
    let median_depth = |&view: &usize| {
        let map = views.depth_map(view)?;
        Ok(median(footprints(&map)).map(|width| width * map.camera().focal_length()))
    };
    // Evenly spread views, and others only while those have no depth.
    let stride = views.count().div_ceil(SCALE_VIEWS);
    for first in 0..stride {
        let sample = Vec::from_iter((first..views.count()).step_by(stride));
        let mut medians = Vec::<Result<_, V::Error>>::new();
        for batch in sample.chunks(at_once(views, 0, SCALE_VIEWS)) {
            medians.par_extend(batch.par_iter().map(median_depth));
        }
        let medians = medians.into_iter().collect::<Result<Vec<_>, _>>()?;
        if let Some(depth) = median(medians.into_iter().flatten()) {
            return Ok(depth);
        }
    }
    Err(Error::InvalidInput("the views' depth maps are empty".into()).into())
}

fn summarise(mesh: &Mesh, triangles: &Triangles, labels: &[u32], views: usize) -> TextureSummary {
    let mut is_seen = vec![false; mesh.faces.len()];
    let mut is_used = vec![false; views];
    for (triangle, &label) in triangles.list.iter().zip(labels).filter(|&(_, &label)| label != UNSEEN) {
        is_seen[triangle.face as usize] = true;
        is_used[label as usize] = true;
    }
    TextureSummary {
        unseen_faces: is_seen.iter().filter(|&&is_seen| !is_seen).count(),
        photos: is_used.iter().filter(|&&is_used| is_used).count(),
        charts: 0,
        texels: 0,
        scale: 1.0,
    }
}
