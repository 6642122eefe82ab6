use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight_io::colmap::Counts;
use samesight_jobs::merge_shards;
use serde_json::json;

use crate::console::result;
use crate::interruption::{no_devices, watch};

#[derive(Args)]
pub struct Arguments {
    /// The databases of all shards, in any order
    #[arg(required = true, value_name = "SHARD.db")]
    shards: Vec<PathBuf>,
    /// The merged database
    #[arg(short, long, value_name = "FILE.db")]
    output: PathBuf,
    /// Replace the output if it exists
    #[arg(long)]
    force: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { shards, output, force, json }: Arguments) -> Result<()> {
    let totals =
        watch("nothing was written", no_devices, |runtime| merge_shards(&shards, &output, force, runtime))?;
    let Counts { images, pairs, verified_pairs, inliers, .. } = totals;
    let shards = shards.len();
    if json {
        return result(json!({
            "shards": shards,
            "photos": images,
            "pairs": pairs,
            "verified_pairs": verified_pairs,
            "inliers": inliers,
        }));
    }
    result(format_args!(
        "Merged {shards} shard(s) into {}: {images} photos, {verified_pairs} of {pairs} pairs verified",
        output.display()
    ))
}
