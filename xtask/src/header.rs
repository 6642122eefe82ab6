//! The C library's header.

use anyhow::{Result, anyhow, ensure};

const CRATE: &str = "crates/samesight-c";
const HEADER: &str = "crates/samesight-c/include/samesight.h";
/// In the order in which a reader meets them.
const MODULES: [&str; 14] = [
    "status",
    "options",
    "device",
    "image",
    "features",
    "matching",
    "geometry",
    "poses",
    "similarity",
    "structure",
    "warps",
    "registration",
    "dense",
    "dtam",
];

fn generate() -> Result<Vec<u8>> {
    let config =
        cbindgen::Config::from_file(format!("{CRATE}/cbindgen.toml")).map_err(|cause| anyhow!(cause))?;
    let add =
        |builder: cbindgen::Builder, module: &&str| builder.with_src(format!("{CRATE}/src/{module}.rs"));
    let mut text = Vec::new();
    MODULES.iter().fold(cbindgen::Builder::new().with_config(config), add).generate()?.write(&mut text);
    Ok(text)
}

pub fn write() -> Result<()> {
    Ok(std::fs::write(HEADER, generate()?)?)
}

pub fn check() -> Result<()> {
    ensure!(std::fs::read(HEADER)? == generate()?, "{HEADER} is out of date; run `cargo xtask header`");
    Ok(())
}
