//! The colours of points: the mean over their observations, in integers, so that no order of summing matters.

use samesight::geometry::{PointId, Reconstruction, ViewId};
use samesight::image::{AnyImage, Depth};
use serde::{Deserialize, Serialize};

use super::input::Input;
use crate::error::Result;
use crate::mapped::MappedModel;
use crate::runtime::{Phase, Pipeline, Runtime, Stage, threads};

/// For the photos being decoded. Large photos get fewer threads.
const MAX_DECODED_BYTES: usize = 1 << 30;
/// A decoder's own samples, and their copy.
const BYTES_PER_PIXEL: usize = 6;
/// Bilinear weights along one axis add up to this.
const WEIGHT_SCALE: u32 = 256;
/// Of a point that no readable photo shows.
const GREY: [u8; 3] = [128; 3];

/// A registered view that gave no colours.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct UnreadPhoto {
    pub name: String,
    /// With the photo's name but not its folder, since reports get mailed.
    pub cause: String,
}

/// What [`find_colours`] found.
pub(super) struct Colours {
    /// For each model, by ascending ids of its points.
    sums: Vec<Vec<ColourSum>>,
    /// In the order of their names.
    pub unread: Vec<UnreadPhoto>,
}

impl Colours {
    /// Gives them to the models that they were found for, and tells whether any has changed.
    pub fn apply(&self, models: &mut [MappedModel]) -> bool {
        let mut has_changed = false;
        for (model, sums) in models.iter_mut().zip(&self.sums) {
            for ((_, colour), sum) in model.reconstruction.colours_mut().zip(sums) {
                let mean = sum.mean();
                has_changed |= *colour != mean;
                *colour = mean;
            }
        }
        has_changed
    }
}

/// A point's colour in one view.
struct Sample {
    /// Among its model's.
    index: usize,
    /// In 1 / `WEIGHT_SCALE`² of a level.
    colour: [u32; 3],
}

#[derive(Clone, Copy, Default)]
struct ColourSum {
    channels: [u64; 3],
    count: u64,
}

impl ColourSum {
    fn add(&mut self, sample: [u32; 3]) {
        for (sum, channel) in self.channels.iter_mut().zip(sample) {
            *sum += u64::from(channel);
        }
        self.count += 1;
    }

    fn mean(self) -> [u8; 3] {
        let divisor = self.count * u64::from(WEIGHT_SCALE * WEIGHT_SCALE);
        if divisor == 0 { GREY } else { self.channels.map(|sum| ((sum + divisor / 2) / divisor) as u8) }
    }
}

/// The colours of all points, from the photos.
pub(super) fn find_colours(models: &[MappedModel], input: &Input, runtime: &Runtime) -> Result<Colours> {
    let scenes: Vec<_> = models.iter().map(|model| &model.reconstruction).collect();
    let ids: Vec<Vec<PointId>> =
        scenes.iter().map(|scene| scene.points().keys().copied().collect()).collect();
    let sums = ids.iter().map(|ids| vec![ColourSum::default(); ids.len()]).collect();
    let mut colours = Colours { sums, unread: Vec::new() };
    let views = || {
        scenes
            .iter()
            .enumerate()
            .flat_map(|(model, scene)| scene.views().keys().map(move |&view| (model, view)))
    };
    runtime.run(&Colouring { models: &scenes, ids: &ids, input }, views, |(model, _), samples| {
        match samples {
            Ok(samples) => {
                for Sample { index, colour } in samples {
                    colours.sums[model][index].add(colour);
                }
            }
            Err(unread) => colours.unread.push(unread),
        }
        Ok(())
    })?;
    colours.unread.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(colours)
}

/// The index of one of `ids`, which ascend. The mapper's have no gaps, which saves the search.
fn index_of(point: PointId, ids: &[PointId]) -> usize {
    let has_gaps = ids[ids.len() - 1].0 - ids[0].0 >= ids.len() as u64;
    if has_gaps { ids.partition_point(|&id| id < point) } else { (point.0 - ids[0].0) as usize }
}

struct Colouring<'a> {
    models: &'a [&'a Reconstruction],
    /// Of each model's points.
    ids: &'a [Vec<PointId>],
    input: &'a Input,
}

impl Stage for Colouring<'_> {
    /// A model's index, and one of its views.
    type Item = (usize, ViewId);
    type Output = Result<Vec<Sample>, UnreadPhoto>;
    const PHASE: Phase = Phase::Colouring;

    fn start<'s>(
        &'s self,
        pipeline: Pipeline<'s, '_>,
        views: impl Iterator<Item = Self::Item> + Send + 's,
    ) -> Result<impl Iterator<Item = Result<Self::Output>>> {
        let cameras = self.models.iter().flat_map(|model| model.cameras().values());
        let pixels = cameras.map(|camera| camera.width().saturating_mul(camera.height())).fold(1, usize::max);
        let threads = (MAX_DECODED_BYTES / BYTES_PER_PIXEL / pixels).clamp(1, threads());
        let sample = |(model, view): Self::Item| {
            Ok(sample_view(self.models[model], &self.ids[model], view, self.input))
        };
        Ok(pipeline.on_cores(threads, 2 * threads, views, sample))
    }
}

fn sample_view(
    model: &Reconstruction,
    points: &[PointId],
    id: ViewId,
    input: &Input,
) -> Result<Vec<Sample>, UnreadPhoto> {
    let view = &model.views()[&id];
    let camera = &model.cameras()[&view.camera];
    let path = input.photos.join(&view.name);
    let unread = |cause: String| UnreadPhoto { name: view.name.clone(), cause };
    let image = input.reader.image(&path).map_err(|error| unread(error.with_name(&view.name).to_string()))?;
    if [image.width(), image.height()] != [camera.width(), camera.height()] || image.as_bytes().is_empty() {
        return Err(unread(format!(
            "{} is {}x{}, but its camera is {}x{}",
            view.name,
            image.width(),
            image.height(),
            camera.width(),
            camera.height()
        )));
    }
    let observations = model.points_of(id).iter().zip(view.keypoints.iter());
    Ok(observations
        .filter_map(|(point, &pixel)| {
            Some(Sample { index: index_of((*point)?, points), colour: interpolate(&image, pixel) })
        })
        .collect())
}

/// The two pixels around a coordinate, and their weights.
fn taps(coordinate: f64, size: usize) -> [(usize, u32); 2] {
    let inside = coordinate.clamp(0.0, (size - 1) as f64);
    let first = inside as usize;
    let weight = ((inside - first as f64) * f64::from(WEIGHT_SCALE)).round() as u32;
    [(first, WEIGHT_SCALE - weight), ((first + 1).min(size - 1), weight)]
}

fn interpolate(image: &AnyImage, [x, y]: [f64; 2]) -> [u32; 3] {
    let channels = image.format().channels();
    // Grey may come with alpha.
    let offsets = if channels < 3 { [0; 3] } else { [0, 1, 2] };
    let mut colour = [0; 3];
    for (row, row_weight) in taps(y, image.height()) {
        for (column, column_weight) in taps(x, image.width()) {
            let start = (row * image.width() + column) * channels;
            for (sum, offset) in colour.iter_mut().zip(offsets) {
                *sum += row_weight * column_weight * u32::from(level(image, start + offset));
            }
        }
    }
    colour
}

/// One sample in 8 bits, on the scale that extraction uses.
fn level(image: &AnyImage, index: usize) -> u8 {
    let level = match image.format().depth() {
        Depth::U8 => Some(image.as_bytes()[index]),
        Depth::U16 => image.samples::<u16>().map(|samples| ((u32::from(samples[index]) + 128) / 257) as u8),
        _ => image.samples::<f32>().map(|samples| (samples[index] * 255.0).round() as u8),
    };
    level.unwrap_or(GREY[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean_at(image: &AnyImage, pixels: &[[f64; 2]]) -> [u8; 3] {
        let mut sum = ColourSum::default();
        for &pixel in pixels {
            sum.add(interpolate(image, pixel));
        }
        sum.mean()
    }

    #[test]
    fn colours_are_interpolated_clamped_and_averaged_at_any_depth() {
        let colour = AnyImage::from_samples(2, 1, 3, &[0u8, 100, 255, 40, 200, 255]).unwrap();
        assert_eq!(mean_at(&colour, &[[0.25, 0.0]]), [10, 125, 255]);
        assert_eq!(mean_at(&colour, &[[-0.5, -3.0], [9.0, 0.4]]), [20, 150, 255]);
        assert_eq!(mean_at(&colour, &[]), GREY);
        let grey_and_alpha = AnyImage::from_samples(1, 2, 2, &[257 * 10u16, 0, 257 * 30, 0]).unwrap();
        assert_eq!(mean_at(&grey_and_alpha, &[[0.0, 0.5]]), [20; 3]);
        let floats = AnyImage::from_samples(1, 1, 3, &[-1.0f32, 0.2, 7.0]).unwrap();
        assert_eq!(mean_at(&floats, &[[0.0, 0.0]]), [0, 51, 255]);
    }
}
