//! Tracking on a GPU. All iterations are queued at once, and the host waits only for their record.
#![expect(unsafe_code, reason = "kernel launches")]

use bytemuck::{Pod, Zeroable, cast_slice};
use samesight_base::Result;
use samesight_device::{Buffer, Gpu, Stream};

use super::model::Model;
use super::step::{LevelPass, Stage, State, Sums};
use crate::generated::tracker::{NUMBER_AT, SLOTS, SUMS_AT};
use crate::generated::{ALIGN_FRAME, AlignBuffers, AlignParameters};

/// The lower 16 bits of this many groups' threads add up within 31, and a thread has at most 64 points.
const MAX_GROUPS: u32 = 128;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Iteration {
    state: State,
    /// Each sum's lower 16 bits, and the rest.
    sums: [[i32; 2]; SLOTS],
}

const STAGE_WORDS: usize = size_of::<Stage>() / 4;
const ITERATION_WORDS: usize = size_of::<Iteration>() / 4;
const _: () = assert!(STAGE_WORDS == NUMBER_AT + 1 && size_of::<State>() == 4 * SUMS_AT);

pub struct Engine {
    points: Buffer<i32>,
    /// Where each level's planes start.
    starts: Vec<usize>,
    /// The stages, the first state, and then each iteration.
    record: Option<Buffer<u32>>,
}

impl Engine {
    pub fn new(gpu: &Gpu, stream: &mut Stream, model: &Model) -> Result<Self> {
        let points = gpu.buffer(model.levels.iter().flat_map(|level| &level.planes).map(Vec::len).sum())?;
        let mut starts = Vec::new();
        let mut end = 0;
        for level in &model.levels {
            starts.push(end);
            for plane in &level.planes {
                stream.upload_at(&points, end, plane)?;
                end += plane.len();
            }
        }
        Ok(Self { points, starts, record: None })
    }

    /// The last pass's last state that was compared, and its sums.
    pub fn align(
        &mut self,
        stream: &mut Stream,
        model: &Model,
        frame: &Buffer<u32>,
        passes: &[LevelPass],
        state: State,
    ) -> Result<(State, Sums)> {
        let stages: Vec<Stage> = passes.iter().map(|pass| pass.stage).collect();
        let mut iterations =
            vec![Iteration::zeroed(); 1 + passes.iter().map(|pass| pass.iterations).sum::<usize>()];
        iterations[0].state = state;
        let words = [cast_slice::<_, u32>(&stages), cast_slice(&iterations)].concat();
        let record = frame.gpu().reserve(&mut self.record, words.len())?;
        stream.upload(record, &words)?;
        let buffers = AlignBuffers { points: &self.points, frame, record };
        let mut last = (stages.len() * STAGE_WORDS) as u32;
        let mut last_stage = 0;
        for (index, pass) in passes.iter().enumerate() {
            let count = model.levels[pass.keyframe_level].planes[0].len() as u32;
            for _ in 0..pass.iterations {
                let parameters = AlignParameters {
                    last,
                    own: last + ITERATION_WORDS as u32,
                    last_stage,
                    stage: (index * STAGE_WORDS) as u32,
                    groups: count.div_ceil(2 * ALIGN_FRAME.code.threads).clamp(1, MAX_GROUPS),
                    points: self.starts[pass.keyframe_level] as u32,
                    count,
                    start: pass.frame_level.start as i32,
                    width: pass.frame_level.size[0] as i32,
                    height: pass.frame_level.size[1] as i32,
                };
                // SAFETY: the record holds every stage and iteration, the planes hold `count` points, and positions are
                // clamped to the level.
                unsafe { stream.launch(&ALIGN_FRAME, parameters.groups, &parameters, buffers) }?;
                last = parameters.own;
                last_stage = parameters.stage;
            }
        }
        let count = passes.last().map_or(0, |pass| pass.iterations) * ITERATION_WORDS;
        let iterations: Vec<Iteration> =
            bytemuck::pod_collect_to_vec(&stream.download(record, words.len() - count, count)?);
        let was_compared = |iteration: &&Iteration| iteration.state.converged != passes.len() as i32;
        let Iteration { state, sums } = iterations.iter().rfind(was_compared).unwrap_or(&iterations[0]);
        Ok((*state, std::array::from_fn(|slot| i64::from(sums[slot][0]) + (i64::from(sums[slot][1]) << 16))))
    }
}
