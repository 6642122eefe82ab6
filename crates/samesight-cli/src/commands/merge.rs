use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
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
    let shards = shards.len();
    let photos = totals.images;
    let pairs = totals.pairs;
    let verified = totals.verified_pairs;
    if json {
        return result(
            json!({ "shards": shards, "photos": photos, "pairs": pairs, "verified_pairs": verified, "inliers": totals.inliers }),
        );
    }
    result(format_args!(
        "Merged {shards} shard(s) into {}: {photos} photos, {verified} of {pairs} pairs verified",
        output.display()
    ))
}
