//! Dense tracking: the pose at which a keyframe's pixels, moved by their depth, look most like a frame.
//!
//! It is inverse-compositional Gauss-Newton on a pyramid, with a gain and a bias for exposure. Residuals have Tukey's weights,
//! whose cut-off shrinks with them. The sums are integers and the steps are IEEE doubles, so every device finds the same pose.

mod cpu;
#[cfg(test)]
mod definition;
mod gpu;
mod model;
mod step;

use std::fmt;

use samesight_device::{Backend, Cpu};

use crate::DepthMap;
use crate::frame::layout::Level;
use crate::frame::{Frame, check_image};
use model::Model;
use samesight_base::{Error, Result};
use samesight_device::Device;
use samesight_geometry::Pose;
use samesight_vision::image::{ImageView, Pixel};
use step::{PRODUCTS, Stage, State, Sums, WIDEST_CUTOFF};

/// The most steps of rotation alone, and then of all unknowns on the finest level, the next and so on. Further levels repeat the last.
const ROTATION_TURNS: usize = 3;
const TURNS: [usize; 4] = [3, 3, 4, 6];

/// A pose stands if it passes all of these.
const LEAST_OVERLAP: f64 = 0.1;
const LEAST_POINTS: f64 = 64.0;
const LEAST_CORRELATION: f64 = 0.5;
const GREATEST_MISFIT: f64 = 1.6;

/// A frame's pose, and how well the keyframe fits it there.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tracked {
    /// The pose.
    pub camera_from_world: Pose,
    /// The share of the keyframe's points that the frame sees.
    pub overlap: f64,
    /// Of the two images' grey there, outliers included.
    pub correlation: f64,
    /// The differences in grey, as the shift in pixels that would cause them.
    pub misfit: f64,
    /// The frame's contrast over the keyframe's.
    pub gain: f64,
}

/// Why a frame has no pose.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Lost {
    /// Too little of the keyframe is in view.
    #[error("it sees only {:.0}% of the keyframe", 100.0 * overlap)]
    OutOfView {
        /// As in [`Tracked`].
        overlap: f64,
    },
    /// At the best pose found, the frame shows something else, or nothing.
    #[error(
        "it does not look like the keyframe: their correlation is {correlation:.2}, and their misfit {misfit:.1} pixels"
    )]
    Unlike {
        /// As in [`Tracked`].
        correlation: f64,
        /// As in [`Tracked`].
        misfit: f64,
    },
    /// There is no keyframe yet.
    #[error("there is no map yet: the camera must move sideways, past a scene with texture")]
    NoMap,
}

/// A stage with its data: the index of the keyframe's level, and the frame's level.
struct Leg {
    stage: Stage,
    points: usize,
    level: Level,
    turns: usize,
}

enum Engine {
    Cpu(Cpu),
    Gpu(gpu::Engine),
}

/// Finds frames' poses against one keyframe.
pub struct Tracker {
    device: Device,
    engine: Engine,
    model: Model,
    keyframe_from_world: Pose,
}

impl Tracker {
    /// A tracker for a keyframe's image and its depth. It leaves out depth edges, and pixels with no confidence.
    pub fn new<P: Pixel>(device: &Device, image: ImageView<P>, map: &DepthMap) -> Result<Self> {
        check_image(image, &map.camera)?;
        let model = Model::new(image, map);
        let engine = match device.backend() {
            Backend::Cpu(cpu) => Engine::Cpu(cpu.clone()),
            Backend::Gpu(gpu) => {
                Engine::Gpu(device.run_apart(gpu, |stream| gpu::Engine::new(gpu, stream, &model))?)
            }
        };
        Ok(Self { device: device.clone(), engine, model, keyframe_from_world: map.camera_from_world })
    }

    /// Aligns `frame`, from a `guess` at its `camera_from_world` that puts most points within a tenth of the image of their place.
    pub fn track(&mut self, frame: &Frame, guess: Pose) -> Result<Result<Tracked, Lost>> {
        self.device.require_same(frame.device(), "the frame")?;
        let legs = self.legs(frame)?;
        let start = self.start(guess);
        let (mut state, sums) = match &mut self.engine {
            Engine::Cpu(cpu) => cpu::align(cpu, &self.model, frame.on_cpu(), &legs, start),
            Engine::Gpu(engine) => self.device.run_apart(frame.on_gpu().gpu(), |stream| {
                engine.align(stream, &self.model, frame.on_gpu(), &legs, start)
            })?,
        };
        state.advance(&legs[legs.len() - 1].stage, &sums);
        Ok(self.judge(&state, &sums))
    }

    fn start(&self, guess: Pose) -> State {
        // Doubles on a GPU have neither infinities nor subnormal numbers.
        let tame = |part: f64| if part.abs() > 1e-30 { part.clamp(-1e6, 1e6) } else { 0.0 };
        let rows = (guess * self.keyframe_from_world.inverse()).rows();
        let [x, y, z] = rows.map(|[a, b, c, shift]| [a, b, c, shift / self.model.scale].map(tame));
        State {
            frame_from_keyframe: [x, y, z, [0.0, 0.0, 0.0, 1.0]],
            gain: 4096,
            bias: 0,
            cutoff: WIDEST_CUTOFF,
            settled: 0,
        }
    }

    /// Each of the keyframe's levels meets the frame's level of the nearest focal length.
    fn legs(&self, frame: &Frame) -> Result<Vec<Leg>> {
        let coarsest = self.model.levels.len() - 1;
        let all_free = (0..=coarsest).rev().map(|points| (points, 0, TURNS[points.min(TURNS.len() - 1)]));
        let leg = |(index, (points, held, turns)): (usize, (usize, u32, usize))| {
            let own = &self.model.levels[points].level;
            let mismatch = |level: &Level| {
                (level.intrinsics[0] / own.intrinsics[0]).max(own.intrinsics[0] / level.intrinsics[0])
            };
            let level = *frame
                .levels
                .iter()
                .min_by(|a, b| mismatch(a).total_cmp(&mismatch(b)))
                .unwrap_or(&frame.levels[0]);
            let stage = Stage::new(index + 1, own, &level, held);
            match [stage.forms_from_ray, stage.ray_from_point]
                .as_flattened()
                .as_flattened()
                .iter()
                .all(|factor| factor.abs() < 1e6)
            {
                true => Ok(Leg { stage, points, level, turns }),
                false => Err(Error::InvalidInput(format!(
                    "{:?} or the keyframe's camera is no real camera",
                    frame.camera()
                ))),
            }
        };
        [(coarsest, Stage::ALL_BUT_ROTATION, ROTATION_TURNS)]
            .into_iter()
            .chain(all_free)
            .enumerate()
            .map(leg)
            .collect()
    }

    fn judge(&self, state: &State, sums: &Sums) -> Result<Tracked, Lost> {
        let [count, _, _, own, seen, own_squares, seen_squares, both, moved, slopes] =
            std::array::from_fn(|slot| sums[PRODUCTS + slot] as f64);
        let overlap = count / self.model.levels[0].count.max(1) as f64;
        let gain = f64::from(state.gain) / 4096.0;
        if overlap < LEAST_OVERLAP || count < LEAST_POINTS {
            return Err(Lost::OutOfView { overlap });
        }
        let spreads = (count * own_squares - own * own) * (count * seen_squares - seen * seen);
        let correlation = (count * both - own * seen) / spreads.max(1.0).sqrt();
        let misfit = moved / (8.0 * gain * slopes.max(1.0));
        // Adding zero makes the two zeros one.
        let rows = std::array::from_fn(|row| state.frame_from_keyframe[row].map(|part| part + 0.0));
        match Pose::from_rows(rows.map(|[a, b, c, shift]| [a, b, c, shift * self.model.scale])) {
            Ok(pose) if correlation >= LEAST_CORRELATION && misfit <= GREATEST_MISFIT => Ok(Tracked {
                camera_from_world: pose * self.keyframe_from_world,
                overlap,
                correlation,
                misfit,
                gain,
            }),
            _ => Err(Lost::Unlike { correlation, misfit }),
        }
    }
}

impl fmt::Debug for Tracker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tracker({} points on {})", self.model.levels[0].count, self.device.info().id)
    }
}
