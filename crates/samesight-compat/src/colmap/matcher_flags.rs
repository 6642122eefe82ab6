//! The flags of the four matchers and of `matches_importer`.

use samesight_jobs::matching::Check;
use samesight_jobs::matching::pairing::spatial::Neighbourhood;
use samesight_jobs::{JobOptions, Result};

use super::flags::{Flags, Section, TOP};
use super::matching::PairSource;
use super::selection::Selection;

pub const MATCHING: Section = &["SiftMatching", "FeatureMatching", "TwoViewGeometry"];
const SEQUENTIAL: Section = &["SequentialMatching"];
const SPATIAL: Section = &["SpatialMatching"];
const TREE: Section = &["VocabTreeMatching"];

/// COLMAP's distances are between descriptors of length one.
const SIFT_LENGTH: f32 = 512.0;

pub fn pair_source(step: &str, flags: &mut Flags) -> Result<PairSource> {
    let skip_same_frame = flags.switch(MATCHING, "skip_image_pairs_in_same_frame")?.unwrap_or(false);
    let selection = match step {
        "sequential_matcher" => sequential(flags)?,
        "spatial_matcher" => spatial(flags)?,
        "vocab_tree_matcher" => similar(flags)?,
        "matches_importer" => {
            let check = flags.parsed(TOP, "match_type", |name| match &*name.to_ascii_lowercase() {
                "pairs" => Ok(None),
                "raw" => Ok(Some(Check::Classify)),
                "inliers" => Ok(Some(Check::Trust)),
                _ => Err("give pairs, raw or inliers"),
            })?;
            flags.accept(&["ImagePairsMatching"], &["block_size"]);
            let list = flags.require(TOP, "match_list_path")?;
            match check.flatten() {
                Some(check) => return Ok(PairSource::Imported { list, check }),
                None => Selection::Listed(list),
            }
        }
        _ => {
            flags.accept(&["ExhaustiveMatching"], &["block_size"]);
            Selection::Exhaustive
        }
    };
    Ok(PairSource::Selected { selection, skip_same_frame })
}

pub fn set_options(flags: &mut Flags, options: &mut JobOptions) -> Result<()> {
    let JobOptions { matching, verification, .. } = options;
    matching.max_ratio =
        flags.get(MATCHING, "max_ratio")?.map(|ratio: f64| ratio.min(1.0)).or(matching.max_ratio);
    matching.max_distance = flags.get(MATCHING, "max_distance")?.map(|distance: f32| distance * SIFT_LENGTH);
    flags.set(MATCHING, verification, &[["max_num_trials", "max_trials"]])?;
    verification.min_trials = verification.min_trials.min(verification.max_trials);
    for (section, name) in [(TOP, "random_seed"), (TOP, "default_random_seed"), (MATCHING, "random_seed")] {
        verification.seed = flags.positive(section, name)?.map_or(verification.seed, |seed| seed as u64);
    }
    let names = [
        ["cross_check", "cross_check"],
        ["guided_matching", "guided"],
        ["max_error", "max_error"],
        ["confidence", "confidence"],
        ["min_num_trials", "min_trials"],
        ["min_inlier_ratio", "min_inlier_ratio"],
        ["min_num_inliers", "min_inliers"],
    ];
    flags.set(MATCHING, options, &names)?;

    flags.only(MATCHING, "type", &["SIFT_BRUTEFORCE", "SIFT"])?;
    flags.only(MATCHING, "detect_watermark", &["1"])?;
    flags.only(MATCHING, "watermark_detection_max_error", &["4"])?;
    for name in [
        "multiple_models",
        "planar_scene",
        "compute_relative_pose",
        "filter_stationary_matches",
        "rig_verification",
        "skip_geometric_verification",
    ] {
        flags.only(MATCHING, name, &["0"])?;
    }
    flags.accept(
        MATCHING,
        &[
            "max_num_matches",
            "cpu_brute_force_matcher",
            "use_degensac",
            "use_sampson_refinement",
            "multiple_ignore_watermark",
            "stationary_matches_max_error",
            "lightglue_min_score",
            "lightglue_model_path",
        ],
    );
    flags.accept(&["AlikedMatching", "LomaMatching"], &["*"]);
    Ok(())
}

fn ignore_tree(flags: &mut Flags, section: Section, is_used: bool) -> Result<()> {
    if let Some(tree) = flags.path(section, "vocab_tree_path")?.filter(|_| is_used) {
        let tree = tree.display();
        flags
            .notes
            .push(format!("{tree} is ignored: samesight finds similar photos without a vocabulary tree"));
    }
    Ok(())
}

fn sequential(flags: &mut Flags) -> Result<Selection> {
    let overlap = flags.get(SEQUENTIAL, "overlap")?.unwrap_or(10);
    let quadratic = flags.switch(SEQUENTIAL, "quadratic_overlap")?.unwrap_or(true);
    let whole_frames = flags.switch(SEQUENTIAL, "expand_rig_images")?.unwrap_or(true);
    let closes_loops = flags.switch(SEQUENTIAL, "loop_detection")?.unwrap_or(false);
    let period = flags.positive(SEQUENTIAL, "loop_detection_period")?.unwrap_or(10);
    let retrieved = flags.positive(SEQUENTIAL, "loop_detection_num_images")?.unwrap_or(50);
    let retrieved =
        flags.positive(SEQUENTIAL, "loop_detection_num_images_after_verification")?.unwrap_or(retrieved);
    let min_loop_distance = flags.get(SEQUENTIAL, "loop_detection_min_index_distance")?.unwrap_or(0);
    ignore_tree(flags, SEQUENTIAL, closes_loops)?;
    flags.accept(
        SEQUENTIAL,
        &[
            "loop_detection_num_nearest_neighbors",
            "loop_detection_num_checks",
            "loop_detection_max_num_features",
            "num_threads",
        ],
    );
    // Every photo seeks its part of what COLMAP retrieves for one in each period.
    let loops = if closes_loops { retrieved.div_ceil(period) } else { 0 };
    Ok(Selection::Sequential { overlap, quadratic, whole_frames, loops, min_loop_distance })
}

fn spatial(flags: &mut Flags) -> Result<Selection> {
    let rule = Neighbourhood {
        max_count: flags.get(SPATIAL, "max_num_neighbors")?.unwrap_or(50),
        min_count: flags.get(SPATIAL, "min_num_neighbors")?.unwrap_or(0),
        max_distance: flags.get(SPATIAL, "max_distance")?.unwrap_or(100.0),
        altitude: flags.switch(SPATIAL, "ignore_z")? == Some(false),
        cartesian: flags.switch(SPATIAL, "is_gps")? == Some(false),
    };
    flags.accept(SPATIAL, &["num_threads"]);
    Ok(Selection::Spatial(rule))
}

fn similar(flags: &mut Flags) -> Result<Selection> {
    let neighbours = flags.positive(TREE, "num_images")?.unwrap_or(100);
    let neighbours = flags.positive(TREE, "num_images_after_verification")?.unwrap_or(neighbours);
    ignore_tree(flags, TREE, true)?;
    flags.accept(TREE, &["num_nearest_neighbors", "num_checks", "max_num_features", "num_threads"]);
    Ok(Selection::Similar { neighbours, queries: flags.path(TREE, "match_list_path")? })
}
