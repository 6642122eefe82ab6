//! Handing a step to the real COLMAP.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use samesight_jobs::{Error, Result};

const VARIABLE: &str = "SAMESIGHT_COLMAP";
/// The programs that this chain of processes has taken for COLMAP. If we run again, the last was a copy of ours, or
/// a script that calls us.
const TRIED: &str = "SAMESIGHT_COLMAP_TRIED";

fn tried() -> Vec<PathBuf> {
    env::var_os(TRIED).iter().flat_map(env::split_paths).collect()
}

/// The program that `SAMESIGHT_COLMAP` names, or else the first `colmap` on the PATH that is not samesight.
pub fn find_colmap() -> Result<PathBuf> {
    let ours: Vec<_> =
        tried().into_iter().chain(env::current_exe()).flat_map(|path| path.canonicalize()).collect();
    let named = env::var_os(VARIABLE).filter(|name| !name.is_empty());
    let name = PathBuf::from(named.clone().unwrap_or(format!("colmap{EXE_SUFFIX}").into()));
    let mut candidates = match name.parent() {
        Some(folder) if folder != Path::new("") => vec![name.clone()],
        _ => env::var_os("PATH").iter().flat_map(env::split_paths).map(|folder| folder.join(&name)).collect(),
    };
    candidates.retain(|path| path.is_file() && path.canonicalize().is_ok_and(|real| !ours.contains(&real)));
    let cause = match named {
        Some(_) => format!("{VARIABLE} is {}, which does not exist, or is samesight itself", name.display()),
        None => format!("this is for the real COLMAP, which is not on the PATH; name it in {VARIABLE}"),
    };
    candidates.into_iter().next().ok_or_else(|| Error::invalid(cause))
}

/// Runs the real COLMAP in the place of this process. It returns only if COLMAP cannot be started.
pub fn run_colmap(words: &[OsString]) -> Result<()> {
    let program = find_colmap()?;
    let mut command = Command::new(&program);
    let tried = env::join_paths(tried().iter().chain([&program]));
    command.args(words).env(TRIED, tried.map_err(|cause| Error::unsuitable(&program, cause))?);
    // Signals then reach COLMAP itself.
    #[cfg(unix)]
    let cause = std::os::unix::process::CommandExt::exec(&mut command);
    #[cfg(not(unix))]
    let cause = match command.status() {
        Ok(status) => std::process::exit(status.code().unwrap_or(1)),
        Err(cause) => cause,
    };
    Err(Error::unsuitable(&program, format_args!("cannot start it: {cause}")))
}
