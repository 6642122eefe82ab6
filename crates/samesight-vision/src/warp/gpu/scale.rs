//! Launches resizing and pyramids, whole or in tiles.
#![expect(unsafe_code, reason = "kernel launches")]

use samesight_base::Result;
use samesight_device::{Buffer, Stream};

use super::images::{depth_code, download, launches, upload, zeroed};
use crate::generated::warp::WORD;
use crate::generated::{SCALE, ScaleBuffers, ScaleParameters};
use crate::image::{Depth, PixelFormat, Plane, PlaneMut, Rect, Shape};
use crate::warp::taps::{Axis, Scaling};

/// With more taps to a pixel than this, a pass for each axis is the quicker.
const MAX_TAPS: usize = 25;

struct Pass {
    axes: [Axis; 2],
    from: Shape,
    to: Shape,
    parameters: ScaleParameters,
}

/// One pass, or two with the unrounded sums of the columns between them. Both give the same bits.
fn passes(scaling: Scaling) -> Vec<Pass> {
    let Scaling { from, to, .. } = scaling;
    let precision = scaling.filter.precision();
    let [x_axis, y_axis] = scaling.axes();
    let [first, second] = precision.shifts(from.format.depth);
    let depth = depth_code(from.format.depth, precision.bits == 0);
    let pass = |axes, [from, to]: [Shape; 2], [source_depth, target_depth]: [u32; 2], shifts| {
        let channels = from.format.channels as u32;
        let unit = precision.unit().to_bits();
        Pass {
            axes,
            from,
            to,
            parameters: ScaleParameters {
                shifts,
                source_depth,
                target_depth,
                channels,
                unit,
                ..Default::default()
            },
        }
    };
    if x_axis.max_taps() * y_axis.max_taps() <= MAX_TAPS {
        return vec![pass([x_axis, y_axis], [from, to], [depth; 2], [first, second])];
    }
    let (between, one) =
        if from.format.depth == Depth::F32 { (depth, 1 << precision.bits) } else { (WORD, 1) };
    let sums = Shape {
        width: from.width,
        height: to.height,
        format: PixelFormat { depth: Depth::F32, ..from.format },
    };
    vec![
        pass([Axis::identity(from.width, one), y_axis], [from, sums], [depth, between], [first, 0]),
        pass([x_axis, Axis::identity(to.height, one)], [sums, to], [between, depth], [0, second]),
    ]
}

impl Pass {
    fn reach(&self, rect: Rect) -> Rect {
        let columns = self.axes[0].reach(rect.left..rect.right);
        let rows = self.axes[1].reach(rect.top..rect.bottom);
        Rect { left: columns.start, top: rows.start, right: columns.end, bottom: rows.end }
    }

    /// Makes `rect` of the target from the part `held` of the source.
    fn prepare(&self, stream: &mut Stream, held: Rect, rect: Rect) -> Result<Launch> {
        let mut words = vec![0; rect.width() + rect.height() + 2];
        let mut starts = Vec::with_capacity(words.len());
        for (axis, outputs, origin) in
            [(0, rect.left..rect.right, held.left), (1, rect.top..rect.bottom, held.top)]
        {
            for output in outputs {
                starts.push(words.len() as u32);
                words.extend(
                    self.axes[axis]
                        .taps(output)
                        .iter()
                        .flat_map(|tap| [tap.index - origin as u32, tap.weight as u32]),
                );
            }
            starts.push(words.len() as u32);
        }
        words[..starts.len()].copy_from_slice(&starts);
        let table = stream.uploaded(&words)?;
        let target = self.to.sized(rect.width(), rect.height());
        let parameters = ScaleParameters {
            target_size: [target.width as u32, target.height as u32],
            source_pitch: self.from.sized(held.width(), held.height()).gpu_pitch() as u32,
            target_pitch: target.gpu_pitch() as u32,
            ..self.parameters
        };
        Ok(Launch { table, parameters, target })
    }

    fn run_in_tiles(
        &self,
        stream: &mut Stream,
        source: Plane,
        mut target: PlaneMut,
        max_bytes: usize,
    ) -> Result<()> {
        let gpu = stream.gpu().clone();
        let mut from = None;
        let mut to = None;
        let mut waiting = vec![Rect::whole(self.to.width, self.to.height)];
        while let Some(rect) = waiting.pop() {
            let held = self.reach(rect);
            let part = target.crop(rect);
            let taps =
                [self.axes[0].taps_of(rect.left..rect.right), self.axes[1].taps_of(rect.top..rect.bottom)];
            let bytes = [
                source.crop(held).shape.gpu_bytes(),
                part.shape.gpu_bytes(),
                12 * (taps[0].len() + taps[1].len()),
            ];
            if bytes.iter().any(|&bytes| bytes > max_bytes) && rect.width() * rect.height() > 1 {
                let x = rect.left.midpoint(rect.right);
                let y = rect.top.midpoint(rect.bottom);
                waiting.extend(match rect.width() > rect.height() {
                    true => [Rect { right: x, ..rect }, Rect { left: x, ..rect }],
                    false => [Rect { bottom: y, ..rect }, Rect { top: y, ..rect }],
                });
                continue;
            }
            let from = gpu.reserve(&mut from, bytes[0])?;
            let to = gpu.reserve(&mut to, bytes[1])?;
            upload(stream, source.crop(held), from)?;
            let launch = self.prepare(stream, held, rect)?;
            launch.run(stream, from, to)?;
            download(stream, to, part)?;
        }
        Ok(())
    }
}

#[derive(Debug)]
struct Launch {
    table: Buffer<u32>,
    parameters: ScaleParameters,
    target: Shape,
}

impl Launch {
    fn run(&self, stream: &mut Stream, source: &Buffer<u8>, target: &Buffer<u8>) -> Result<()> {
        for (first_group, groups) in launches(self.target, 1) {
            let parameters = ScaleParameters { first_group, ..self.parameters };
            // SAFETY: the table's taps lie in the part of the source that it was made for.
            unsafe {
                stream.launch(
                    &SCALE,
                    groups,
                    &parameters,
                    ScaleBuffers { source, table: &self.table, target },
                )
            }?;
        }
        Ok(())
    }
}

/// A scaling of whole images, ready on the device.
#[derive(Debug)]
pub(super) struct Tables {
    pub scaling: Scaling,
    passes: Vec<Launch>,
}

impl Tables {
    pub fn upload(stream: &mut Stream, scaling: Scaling) -> Result<Self> {
        let whole = |shape: Shape| Rect::whole(shape.width, shape.height);
        let launches =
            passes(scaling).into_iter().map(|pass| pass.prepare(stream, whole(pass.from), whole(pass.to)));
        Ok(Self { scaling, passes: launches.collect::<Result<_>>()? })
    }

    /// The size of the sums between two passes, if there are two.
    pub fn partial_bytes(&self) -> Option<usize> {
        (self.passes.len() > 1).then(|| self.passes[0].target.gpu_bytes())
    }

    pub fn launch(
        &self,
        stream: &mut Stream,
        source: &Buffer<u8>,
        partial: Option<&Buffer<u8>>,
        target: &Buffer<u8>,
    ) -> Result<()> {
        self.passes[0].run(stream, source, partial.unwrap_or(target))?;
        partial.map_or(Ok(()), |partial| self.passes[1].run(stream, partial, target))
    }
}

pub(super) fn run_in_tiles(
    stream: &mut Stream,
    scaling: Scaling,
    source: Plane,
    target: PlaneMut,
    max_bytes: usize,
) -> Result<()> {
    let passes = passes(scaling);
    let Some(second) = passes.get(1) else {
        return passes[0].run_in_tiles(stream, source, target, max_bytes);
    };
    let mut sums = zeroed(second.from)?;
    passes[0].run_in_tiles(stream, source, sums.plane_mut(), max_bytes)?;
    second.run_in_tiles(stream, sums.plane(), target, max_bytes)
}
