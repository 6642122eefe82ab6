//! The steps of each level, and their numbers.

use super::problem::Problem;
use super::search::Search;
use super::{Parameters, TOP, knob};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Rate(Parameters),
    Improve(Parameters),
}

pub fn steps(problem: &Problem, search: &Search, slope_gain: i32, stage: &str, default: &str) -> Vec<Step> {
    let k = |name: &str, default: i32| knob(&format!("{stage}_{name}"), knob(name, default));
    let pixel_step = (search.pixel_step << problem.level).min(TOP / 4);
    let max_gap = (pixel_step * k("gap", 16) / 16).max(1);
    let sources = problem.sources.len() as i32;
    let chosen = k("chosen", if problem.level > 1 { 8 } else { 4 }).min(sources);
    let digits = k("w", 6442);
    let mut cost_weights = [digits / 1000, digits / 100 % 10, digits / 10 % 10, digits % 10];
    for index in (chosen as usize..4).rev() {
        cost_weights[0] += std::mem::take(&mut cost_weights[index.max(1)]);
    }
    let mut p = Parameters {
        cost_weights,
        width: problem.size[0] as i32,
        height: problem.size[1] as i32,
        level: problem.level as i32,
        colour: 0,
        sources,
        chosen,
        seed: 0,
        candidates: 0,
        slope_gain,
        bottom: search.limits.bottom(),
        pixel_step,
        ground_slope: (i64::from(pixel_step) * 1024 * i64::from(k("ground", 4)) / i64::from(slope_gain))
            .min(32767) as i32,
        spacing: k("spacing", 3),
        distant_reach: k("reach", 24),
        max_gap,
        gap_weight: (k("smooth", 12) << 16) / max_gap,
        grey_reach: k("greach", 32),
        grey_floor: k("gfloor", 4),
        noise: k("noise", 4) * 1024,
        max_cost: k("maxcost", 700),
        max_mismatch: k("maxmis", 48),
        mismatch_weight: if problem.source_planes.is_some() { k("misw", 60) } else { 0 },
        tolerance_pixels: k("tolpx", 24),
        min_tolerance: k("tolmin", 16),
        max_tolerance: k("tolmax", 100),
        good_parallax: k("goodpar", 128),
        parallax_weight: k("parw", 400),
        min_parallax: k("minpar", 24),
        supporting_cost: k("supcost", 600),
    };
    let program = std::env::var(format!("K_{stage}")).unwrap_or(default.into());
    let mut steps = Vec::new();
    for (index, word) in program.split(',').filter(|word| !word.is_empty()).enumerate() {
        if word == "r" {
            steps.push(Step::Rate(p));
            continue;
        }
        let (word, spacing) = word.split_once('/').unwrap_or((word, ""));
        p.candidates = i32::from_str_radix(word, 16).unwrap();
        p.seed = 16
            * (index as i32 + 16 * (problem.level as i32 + 16 * i32::from(problem.source_planes.is_some())));
        for colour in 0..2 {
            steps.push(Step::Improve(Parameters {
                colour,
                spacing: spacing.parse().unwrap_or(p.spacing),
                ..p
            }));
        }
    }
    steps
}
