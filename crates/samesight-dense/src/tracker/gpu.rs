//! Tracking on a GPU. All turns are queued at once, and the host waits only for their record.
#![expect(unsafe_code, reason = "kernel launches")]

use bytemuck::{Pod, Zeroable, cast_slice};
use samesight_device::{Buffer, Gpu, Stream};

use super::Leg;
use super::model::{Model, PLANES};
use super::step::{Stage, State, Sums};
use crate::generated::{ALIGN_FRAME, AlignParameters};
use samesight_base::Result;

/// As in `align.slang`.
const THREADS: usize = 256;
const SLOTS: usize = 56;
/// The lower 16 bits of this many groups' threads add up within 31, and a thread has at most 64 points.
const MOST_GROUPS: usize = 128;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Turn {
    state: State,
    sums: [[i32; 2]; SLOTS],
}

pub(crate) struct Engine {
    points: Buffer,
    /// Where each level's planes start, in words.
    starts: Vec<usize>,
    record: Option<Buffer>,
}

impl Engine {
    pub fn new(gpu: &Gpu, stream: &mut Stream, model: &Model) -> Result<Self> {
        let planes = || model.levels.iter().flat_map(|points| &points.planes);
        let points = gpu.allocate(4 * planes().map(Vec::len).sum::<usize>())?;
        let mut starts = Vec::new();
        let mut end = 0;
        for plane in planes() {
            stream.write_at(&points, 4 * end, plane)?;
            starts.push(end);
            end += plane.len();
        }
        Ok(Self { points, starts: starts.into_iter().step_by(PLANES).collect(), record: None })
    }

    /// The last leg's last state that was compared, and its sums.
    pub fn align(
        &mut self,
        stream: &mut Stream,
        model: &Model,
        frame: &Buffer,
        legs: &[Leg],
        state: State,
    ) -> Result<(State, Sums)> {
        let stages: Vec<Stage> = legs.iter().map(|leg| leg.stage).collect();
        let mut turns = vec![Turn::zeroed(); 1 + legs.iter().map(|leg| leg.turns).sum::<usize>()];
        turns[0].state = state;
        let bytes = [cast_slice::<_, u8>(&stages), cast_slice(&turns)].concat();
        let record = frame.gpu().reserve(&mut self.record, bytes.len())?;
        stream.write(record, &bytes)?;
        let turn_at = |turn: usize| size_of_val(&stages[..]) + turn * size_of::<Turn>();
        let mut turn = 0;
        let mut last_stage = 0;
        for (index, leg) in legs.iter().enumerate() {
            let stage = (index * size_of::<Stage>() / 4) as u32;
            let count = model.levels[leg.points].planes[0].len();
            let groups = count.div_ceil(2 * THREADS).clamp(1, MOST_GROUPS) as u32;
            let points = self.starts[leg.points] as u32;
            let count = count as u32;
            let [start, width, height] =
                [leg.level.start, leg.level.size[0], leg.level.size[1]].map(|n| n as i32);
            for _ in 0..leg.turns {
                let [last, own] = [turn, turn + 1].map(|turn| (turn_at(turn) / 4) as u32);
                let parameters = AlignParameters {
                    last,
                    own,
                    last_stage,
                    stage,
                    groups,
                    points,
                    count,
                    start,
                    width,
                    height,
                };
                // SAFETY: the record holds every stage and turn, the planes hold `count` points, and places are clamped to the level.
                unsafe {
                    stream.launch_unnamed(&ALIGN_FRAME, groups, &parameters, [&self.points, frame, record])
                }?;
                turn += 1;
                last_stage = stage;
            }
        }
        let count = legs.last().map_or(0, |leg| leg.turns);
        let words = stream.read::<u32>(record, turn_at(turn + 1 - count), count * size_of::<Turn>() / 4)?;
        let turns: Vec<Turn> = bytemuck::pod_collect_to_vec(&words);
        let last = turns.iter().rfind(|turn| turn.state.settled != legs.len() as i32).unwrap_or(&turns[0]);
        Ok((
            last.state,
            std::array::from_fn(|slot| i64::from(last.sums[slot][0]) + (i64::from(last.sums[slot][1]) << 16)),
        ))
    }
}
