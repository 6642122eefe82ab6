//! The launches that build the Gaussian pyramid.
#![expect(unsafe_code, reason = "kernel launches")]

use std::ops::Range;

use samesight_base::Result;
use samesight_device::{Buffer, Gpu, Stream};

use super::layout::{Layout, Octave};
use crate::features::gpu::{Source, Table};
use crate::features::sift::plan::{Blur, Plan, TAP_BITS};
use crate::features::task::Task;
use crate::generated::*;
use crate::image::{ImageView, pitch_of};

/// More than any image has: its sides are below 2^21.
const MAX_OCTAVES: usize = 24;

pub(super) enum Input<'a> {
    Image(Source<'a>),
    /// Level 0 of the first entry.
    Base(ImageView<'a, u16>),
}

pub(super) struct Pyramid {
    octaves: Table<Octave>,
    image: Option<Buffer<u8>>,
    levels: Option<Buffer<u16>>,
}

impl Pyramid {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self { octaves: Table::new(gpu, MAX_OCTAVES)?, image: None, levels: None })
    }

    pub fn release(&mut self) {
        self.image = None;
        self.levels = None;
    }

    /// The table of octaves and the levels, as they were last built.
    pub fn buffers(&mut self, gpu: &Gpu) -> Result<BlurBuffers<'_>> {
        Ok(BlurBuffers { octaves: self.octaves.buffer.cast(), levels: gpu.reserve(&mut self.levels, 0)? })
    }

    /// Queues the blurs of all levels that `task` needs.
    pub fn build(
        &mut self,
        stream: &mut Stream,
        plan: &Plan,
        layout: &Layout,
        input: Input,
        task: Task,
    ) -> Result<()> {
        let grows = self.levels.as_ref().is_none_or(|levels| levels.capacity() < layout.pixels);
        let levels = stream.gpu().reserve(&mut self.levels, layout.pixels)?;
        if grows {
            // Blurs load a row's padding with its last pixels, and drop it.
            stream.clear(levels)?;
        }
        self.octaves.set(stream, &layout.octaves)?;
        let octaves = self.octaves.buffer.cast();
        match input {
            Input::Base(base) => {
                stream.write_rows(levels, 4 * layout.octaves[0].stride as usize, base.rows())?
            }
            Input::Image(source) => {
                let (width, _) = source.size();
                let kernel = if plan.scale.doubled { &BLUR_DOUBLED } else { &BLUR_IMAGE };
                let parameters =
                    BlurParameters { image_pitch: pitch_of(width) as u32 / 4, ..with_taps(&plan.blurs[0]) };
                let image = source.on_gpu(stream, &mut self.image)?;
                let buffers = BlurImageBuffers { octaves, image, levels };
                // SAFETY: the first entry has the image's size, doubled if the plan says so.
                unsafe { stream.launch(kernel, layout.tiles(0..1), &parameters, buffers) }?;
            }
        }
        let buffers = BlurBuffers { octaves, levels };
        for entry in 0..layout.built() {
            for level in 1..=plan.layers() {
                blur_level(stream, buffers, plan, layout, entry..entry + 1, level)?;
            }
            if entry == 0 {
                stream.submit()?;
            }
        }
        if task.finds() {
            // No octave waits for these, so one launch does them all.
            for level in plan.layers() + 1..plan.blurs.len() {
                blur_level(stream, buffers, plan, layout, layout.searched(plan), level)?;
            }
        }
        Ok(stream.submit()?)
    }

    /// A level's pixels, and its stride.
    pub fn download_level(
        &mut self,
        stream: &mut Stream,
        octave: Octave,
        level: usize,
    ) -> Result<(Vec<u16>, usize)> {
        let [start, plane, stride] =
            [octave.start, octave.plane, octave.stride].map(|words| 2 * words as usize);
        let levels = self.buffers(stream.gpu())?.levels;
        Ok((stream.download(levels, start + level * plane, plane)?, stride))
    }
}

fn with_taps(blur: &Blur) -> BlurParameters {
    let mut parameters = BlurParameters::default();
    for (wide, &tap) in parameters.taps.as_flattened_mut().iter_mut().zip(&blur.taps) {
        *wide = u32::from(tap) << (16 - TAP_BITS);
    }
    parameters
}

fn blur_level(
    stream: &mut Stream,
    buffers: BlurBuffers,
    plan: &Plan,
    layout: &Layout,
    entries: Range<usize>,
    level: usize,
) -> Result<()> {
    let blur = &plan.blurs[level];
    let kernel = match blur.radius {
        4 => &BLUR_4,
        5 => &BLUR_5,
        6 => &BLUR_6,
        8 => &BLUR_8,
        _ => &BLUR_10,
    };
    let spare = plan.blurs.len();
    let mut source = level - 1;
    for passes_left in (0..blur.passes).rev() {
        let target = if passes_left % 2 == 0 { level } else { spare };
        let parameters = BlurParameters {
            entry: entries.start as u32,
            source: source as u32,
            target: target as u32,
            halve: u32::from(level == plan.layers() && passes_left == 0),
            ..with_taps(blur)
        };
        // SAFETY: the layout holds every plane of these entries, and level 0 of the next.
        unsafe { stream.launch(kernel, layout.tiles(entries.clone()), &parameters, buffers) }?;
        source = target;
    }
    Ok(())
}
