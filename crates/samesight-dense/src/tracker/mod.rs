//! Dense tracking: the pose at which a keyframe's pixels, moved by their depth, look most like a frame.
//!
//! It is inverse-compositional Gauss-Newton on a pyramid, with a gain and a bias for exposure. Residuals have Tukey's weights,
//! whose cut-off shrinks with them. The sums are integers and the steps are IEEE doubles, so every device finds the same pose.
//! A pose stands only if the edges `support` it.

mod cpu;
#[cfg(test)]
mod definition;
mod gpu;
mod model;
mod outcome;
mod step;
mod support;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::fmt;

use samesight_base::{Error, Result};
use samesight_device::{Backend, Cpu, Device, Stream};
use samesight_geometry::Pose;
use samesight_vision::image::{ImageView, Pixel};

use crate::depth_map::DepthMap;
use crate::frame::Frame;
use crate::frame::layout::Level;
use crate::generated::tracker::{MAX_CUTOFF, PRODUCTS};
use crate::pinhole::check_image;
use model::Model;
pub use outcome::{Lost, Tracked, outcome};
use step::{LevelPass, Stage, State, Sums};
use support::Aligned;

/// The iterations of rotation alone, and then of all unknowns on the finest level, the next and so on. Further levels repeat the last.
const ROTATION_ITERATIONS: usize = 3;
const ITERATIONS: [usize; 4] = [3, 3, 4, 6];

/// A pose stands if it passes all of these.
const MIN_OVERLAP: f64 = 0.1;
const MIN_POINTS: f64 = 64.0;
const MIN_CORRELATION: f64 = 0.5;
const MAX_MISFIT: f64 = 1.6;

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

    /// Aligns `frame`, from a `guess` at its `camera_from_world` that puts most points within a tenth of the image of their position.
    ///
    /// The frame is lost unless its edges fit the keyframe's, and determine all six freedoms of the pose.
    pub fn track(&mut self, frame: &Frame, guess: Pose) -> Result<Result<Tracked, Lost>> {
        self.device.require_same(&frame.device, "the frame")?;
        let passes = self.passes(frame)?;
        let start = self.start(guess);
        let (mut state, sums) = match &mut self.engine {
            Engine::Cpu(cpu) => cpu::align(cpu, &self.model, frame.on_cpu(), &passes, start),
            Engine::Gpu(engine) => self.device.run_apart(frame.on_gpu().gpu(), |stream| {
                engine.align(stream, &self.model, frame.on_gpu(), &passes, start)
            })?,
        };
        state.advance(&passes[passes.len() - 1].stage, &sums);
        self.judge(frame, &state, &sums)
    }

    fn start(&self, guess: Pose) -> State {
        // Doubles on a GPU have neither infinities nor subnormal numbers.
        let bounded = |part: f64| if part.abs() > 1e-30 { part.clamp(-1e6, 1e6) } else { 0.0 };
        let rows = (guess * self.keyframe_from_world.inverse()).rows();
        let [x, y, z] = rows.map(|[a, b, c, shift]| [a, b, c, shift / self.model.scale].map(bounded));
        State {
            frame_from_keyframe: [x, y, z, [0.0, 0.0, 0.0, 1.0]],
            gain: 4096,
            bias: 0,
            cutoff: MAX_CUTOFF,
            converged: 0,
        }
    }

    /// The rotation alone on the coarsest level, and then all unknowns from coarse to fine.
    fn passes(&self, frame: &Frame) -> Result<Vec<LevelPass>> {
        let mut passes = Vec::new();
        let mut add_pass = |keyframe_level: usize, fixed: u32, iterations: usize| {
            let own = &self.model.levels[keyframe_level].level;
            let frame_level = nearest_level(frame, own);
            let stage = Stage::new(passes.len() + 1, own, &frame_level, fixed);
            passes.push(LevelPass { stage, keyframe_level, frame_level, iterations });
        };
        let coarsest = self.model.levels.len() - 1;
        add_pass(coarsest, Stage::ALL_BUT_ROTATION, ROTATION_ITERATIONS);
        for level in (0..=coarsest).rev() {
            add_pass(level, 0, ITERATIONS[level.min(ITERATIONS.len() - 1)]);
        }
        let rows =
            passes.iter().flat_map(|pass| [pass.stage.uvw_from_ray, pass.stage.ray_from_point]).flatten();
        if !rows.flatten().all(|factor| factor.abs() < 1e6) {
            return Err(Error::InvalidInput(format!(
                "{:?} or the keyframe's camera is no real camera",
                frame.camera()
            )));
        }
        Ok(passes)
    }

    /// The outcome of an alignment that ended in `state`, with the finest level's `sums`.
    fn judge(&self, frame: &Frame, state: &State, sums: &Sums) -> Result<Result<Tracked, Lost>> {
        let outcome = self.assess(state, sums);
        if outcome.is_err() {
            return Ok(outcome);
        }
        let level = nearest_level(frame, &self.model.levels[self.model.edges.level].level);
        let (instructions, quads) = match &self.engine {
            Engine::Cpu(cpu) => (cpu.level(), Cow::from(level.quads(frame.on_cpu()))),
            Engine::Gpu(_) => {
                let words = frame.on_gpu();
                let fetch = |stream: &mut Stream| Ok(stream.download(words, level.start, level.pixels())?);
                (
                    fearless_simd::Level::new(),
                    bytemuck::cast_vec(self.device.run_apart(words.gpu(), fetch)?).into(),
                )
            }
        };
        let [x, y, z, _] = state.frame_from_keyframe;
        let aligned = Aligned {
            level: &level,
            quads: &quads,
            frame_from_keyframe: [x, y, z],
            gain: state.gain as f32 / 4096.0,
            bias: state.bias as f32 / 8.0,
        };
        Ok(if self.model.edges.support(instructions, &aligned) { outcome } else { Err(Lost::Unsupported) })
    }

    fn assess(&self, state: &State, sums: &Sums) -> Result<Tracked, Lost> {
        let [count, _, _, own, seen, own_squares, seen_squares, products, slope_residuals, slope_squares] =
            std::array::from_fn(|slot| sums[PRODUCTS + slot] as f64);
        let overlap = count / self.model.levels[0].count.max(1) as f64;
        let gain = f64::from(state.gain) / 4096.0;
        if overlap < MIN_OVERLAP || count < MIN_POINTS {
            return Err(Lost::OutOfView { overlap });
        }
        let variances = (count * own_squares - own * own) * (count * seen_squares - seen * seen);
        let correlation = (count * products - own * seen) / variances.max(1.0).sqrt();
        let misfit = slope_residuals / (8.0 * gain * slope_squares.max(1.0));
        // Adding zero turns -0 into 0, so that every device gives the same bits.
        let rows = std::array::from_fn(|row| state.frame_from_keyframe[row].map(|part| part + 0.0));
        match Pose::from_rows(rows.map(|[a, b, c, shift]| [a, b, c, shift * self.model.scale])) {
            Ok(pose) if correlation >= MIN_CORRELATION && misfit <= MAX_MISFIT => Ok(Tracked {
                camera_from_world: pose * self.keyframe_from_world,
                overlap,
                correlation,
                misfit,
                gain,
                inliers: 0,
                map: 0,
            }),
            _ => Err(Lost::Unlike { correlation, misfit }),
        }
    }
}

/// Each of the keyframe's levels meets the frame's level of the nearest focal length.
fn nearest_level(frame: &Frame, own: &Level) -> Level {
    let mismatch = |level: &Level| {
        (level.intrinsics[0] / own.intrinsics[0]).max(own.intrinsics[0] / level.intrinsics[0])
    };
    *frame.levels.iter().min_by(|a, b| mismatch(a).total_cmp(&mismatch(b))).unwrap_or(&frame.levels[0])
}

impl fmt::Debug for Tracker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tracker({} points on {})", self.model.levels[0].count, self.device.info().id)
    }
}
