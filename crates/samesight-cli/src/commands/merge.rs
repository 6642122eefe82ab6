use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use samesight_io::colmap::Counts;
use samesight_jobs::{merge_depth_shards, merge_shards};
use serde_json::json;

use super::depth::print_result;
use crate::console::result;
use crate::interruption::{no_devices, watch};

#[derive(Args)]
pub struct Arguments {
    /// The databases or the folders of all shards, in any order
    #[arg(required = true, value_name = "SHARD")]
    shards: Vec<PathBuf>,
    /// The merged database or folder
    #[arg(short, long, value_name = "FILE.db|DIR")]
    output: PathBuf,
    /// Replace a database that exists, or files in the folder that another program wrote or changed
    #[arg(long)]
    force: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { shards, output, force, json }: Arguments) -> Result<()> {
    if shards.iter().any(|shard| shard.is_dir()) {
        let done = watch("nothing was written", no_devices, |runtime| {
            merge_depth_shards(&shards, &output, force, runtime)
        })?;
        return print_result(&done, &output, json);
    }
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
