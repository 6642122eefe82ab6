//! The pinned compilers, installed from their makers' Python wheels on first use.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const WHEELS: [&str; 3] =
    ["slangtorch==1.3.22", "nvidia-cuda-nvrtc-cu12==12.1.105", "nvidia-cuda-nvcc-cu12==12.9.86"];

pub struct Toolchain(PathBuf);

/// Runs a command, and fails with its output if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed:\n{}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

impl Toolchain {
    pub fn install() -> Result<Self> {
        let folder = std::path::absolute(Path::new("target/kernel-tools"))?;
        let stamp = folder.join("installed");
        if std::fs::read_to_string(&stamp).ok() != Some(WHEELS.join(" ")) {
            eprintln!("installing {} into {}", WHEELS.join(", "), folder.display());
            let pip = ["-m", "pip", "install", "--quiet", "--no-deps", "--upgrade", "--target"];
            run(Command::new("python3").args(pip).arg(&folder).args(WHEELS))?;
            run(Command::new("chmod").arg("+x").arg(folder.join("slangtorch/bin/slangc")))?;
            std::fs::write(stamp, WHEELS.join(" "))?;
        }
        Ok(Self(folder))
    }

    pub fn slangc(&self) -> Command {
        Command::new(self.0.join("slangtorch/bin/slangc"))
    }

    pub fn ptxas(&self) -> Command {
        Command::new(self.0.join("nvidia/cuda_nvcc/bin/ptxas"))
    }

    pub fn nvrtc_folder(&self) -> PathBuf {
        self.0.join("nvidia/cuda_nvrtc/lib")
    }
}
