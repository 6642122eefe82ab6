//! Handing a step to the real COLMAP.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use samesight_jobs::{Error, Result};

const VARIABLE: &str = "SAMESIGHT_COLMAP";
/// The programs that this chain of processes has taken for COLMAP. If we run again, the last was a copy of ours, or
/// a script that calls us.
const TRIED: &str = "SAMESIGHT_COLMAP_TRIED";
/// What may follow a program's name. COLMAP's package for Windows is started by `COLMAP.bat`.
const SUFFIXES: &[&str] = if cfg!(windows) { &[".exe", ".bat", ".cmd", ""] } else { &[""] };

/// The files that `name` can mean, in the order in which a shell tries them. A bare name is sought in `folders`.
fn programs(name: &Path, folders: impl Iterator<Item = PathBuf>, suffixes: &[&str]) -> Vec<PathBuf> {
    let paths = match name.parent() {
        Some(folder) if folder != Path::new("") => vec![name.to_owned()],
        _ => folders.map(|folder| folder.join(name)).collect(),
    };
    let with_suffix = |path: &PathBuf, suffix: &str| {
        let mut path = path.clone();
        path.as_mut_os_string().push(suffix);
        path
    };
    let candidates =
        paths.iter().flat_map(|path| suffixes.iter().map(move |suffix| with_suffix(path, suffix)));
    candidates.filter(|path| path.is_file()).collect()
}

fn tried() -> Vec<PathBuf> {
    env::var_os(TRIED).iter().flat_map(env::split_paths).collect()
}

/// The program that `SAMESIGHT_COLMAP` names, or else the first `colmap` on the PATH that is not samesight.
pub fn find_colmap() -> Result<PathBuf> {
    let ours: Vec<_> =
        tried().into_iter().chain(env::current_exe()).flat_map(|path| path.canonicalize()).collect();
    let named = env::var_os(VARIABLE).filter(|name| !name.is_empty());
    let name = PathBuf::from(named.clone().unwrap_or("colmap".into()));
    let mut candidates = programs(&name, env::var_os("PATH").iter().flat_map(env::split_paths), SUFFIXES);
    candidates.retain(|path| path.canonicalize().is_ok_and(|real| !ours.contains(&real)));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batch_file_is_found_in_the_order_of_the_folders() {
        let root = tempfile::tempdir().unwrap();
        let folders = ["empty", "package", "bin"].map(|name| root.path().join(name));
        let files = [folders[1].join("colmap.bat"), folders[2].join("colmap.exe")];
        for file in &files {
            std::fs::create_dir(file.parent().unwrap()).unwrap();
            std::fs::write(file, "").unwrap();
        }
        let find = |name: &Path| programs(name, folders.iter().cloned(), &[".exe", ".bat", ""]);
        assert_eq!(find(Path::new("colmap")), files);
        assert_eq!(find(Path::new("colmap.exe")), files[1..]);
        assert_eq!(find(&folders[1].join("colmap")), files[..1]);
    }
}
