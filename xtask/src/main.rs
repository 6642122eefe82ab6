//! Maintenance commands, run as `cargo xtask COMMAND`.

mod bindings;
mod cache;
mod constants;
mod header;
mod kernels;
mod nvrtc;
mod toolchain;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

const USAGE: &str = "usage: cargo xtask COMMAND
  kernels           generate PTX, WGSL and their Rust bindings from the .slang files
  kernels --check   fail if the generated files are out of date
  assemble          assemble all PTX for every architecture that may load it
  header            generate the C header
  header --check    fail if it is out of date
  patterns          learn the built-in patterns of ORB and LATCH again";

/// The learner needs the library, which must not have to build before its kernels can be generated.
fn learn_patterns() -> Result<()> {
    let learner = [
        "run",
        "--release",
        "--example",
        "learn_patterns",
        "crates/samesight-vision/src/features/binary/patterns",
    ];
    ensure!(Command::new(env!("CARGO")).args(learner).status()?.success(), "learning failed");
    Ok(())
}

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask lies in the workspace")?;
    std::env::set_current_dir(root)?;
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["kernels"] => kernels::write(),
        ["kernels", "--check"] => kernels::check(),
        ["assemble"] => kernels::assemble(),
        ["header"] => header::write(),
        ["header", "--check"] => header::check(),
        ["patterns"] => learn_patterns(),
        _ => bail!(USAGE),
    }
}
