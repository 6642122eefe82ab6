//! The steps of each level, and their numbers.

use super::problem::Problem;
use crate::generated::PlaneParameters;
use crate::generated::patch_match::{
    DISTANT, FITTED, GROUND, LONG_SHIFT, MAX_CHOSEN, RANDOM, SHIFT_AND_TILT, SHORT_SHIFT, TILT, TOP,
};

/// The sources that a pixel chooses in the half and the full size. Coarser levels are cheap, and their planes less sure.
const FINE_CHOSEN: usize = 4;
/// In costs: what a plane pays for lying apart from one neighbour's, times four. More keeps wrong planes in place.
const GAP_COST: f64 = 12.0;
/// The ground's shift between two views grows by up to this many pixels from one row to the next.
const GROUND_SHEAR: i64 = 4;

const NEAR: i32 = 0b1111 | 1 << FITTED;
const FAR: i32 = 0b1111 << DISTANT;
const ANEW: i32 = 1 << RANDOM | 1 << GROUND;
const COARSE: i32 = 1 << LONG_SHIFT | 1 << TILT;
const MIDDLING: i32 = 1 << SHIFT_AND_TILT;
const FINE: i32 = 1 << SHORT_SHIFT;

/// Sets of candidates, for one round over both colours.
const EXPLORE: Round = Round::Improve(NEAR | FAR | ANEW | COARSE | MIDDLING);
const SETTLE: Round = Round::Improve(NEAR | FAR | COARSE | MIDDLING | FINE);
const SPREAD: Round = Round::Improve(NEAR | FAR | MIDDLING);
const REFINE: Round = Round::Improve(NEAR | MIDDLING | FINE);

#[derive(Clone, Copy)]
enum Round {
    Rate,
    Improve(i32),
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Rates every pixel's plane, and chooses its sources.
    Rate(PlaneParameters),
    /// Improves the planes of one colour.
    Improve(PlaneParameters),
}

/// A level of a pass.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Coarsest,
    Between,
    Half,
    /// The half size again, with the sources' planes.
    Geometric,
    /// It starts with the ratings of the half size.
    Full,
}

impl Stage {
    fn rounds(self) -> &'static [Round] {
        use Round::Rate;
        match self {
            Self::Coarsest => &[Rate, EXPLORE, EXPLORE, Rate, EXPLORE, SETTLE],
            Self::Between => &[Rate, EXPLORE, Rate, SETTLE],
            Self::Half => &[Rate, SPREAD, REFINE],
            Self::Geometric => &[Rate, SPREAD, REFINE, Rate],
            Self::Full => &[REFINE, Rate],
        }
    }

    pub fn steps(self, problem: &Problem) -> Vec<Step> {
        let Problem { level, slope_gain, search, .. } = *problem;
        let pixel_step = ((i64::from(search.pixel_step) << level).min(i64::from(TOP) / 4)) as i32;
        let gap_cost = (GAP_COST * search.settings.smoothness * 65536.0) as i32;
        let shared = PlaneParameters {
            width: problem.size[0] as i32,
            height: problem.size[1] as i32,
            level: level as i32,
            sources: problem.sources.len() as i32,
            chosen: problem.sources.len().min(if level > 1 { MAX_CHOSEN } else { FINE_CHOSEN }) as i32,
            is_geometric: problem.source_planes.is_some().into(),
            slope_gain,
            bottom: search.settings.bottom(),
            pixel_step,
            gap_weight: gap_cost / pixel_step,
            ground_slope: (i64::from(pixel_step) * 1024 * GROUND_SHEAR / i64::from(slope_gain))
                .min(i16::MAX.into()) as i32,
            ..Default::default()
        };
        let mut steps = Vec::new();
        for (index, &round) in self.rounds().iter().enumerate() {
            // Each kind of candidate in each round draws with a number of its own.
            let seed = 16 * (index + 16 * (level + 16 * self as usize)) as i32;
            match round {
                Round::Rate => steps.push(Step::Rate(shared)),
                Round::Improve(candidates) => {
                    steps.extend(
                        [0, 1].map(|colour| {
                            Step::Improve(PlaneParameters { colour, candidates, seed, ..shared })
                        }),
                    );
                }
            }
        }
        steps
    }
}
