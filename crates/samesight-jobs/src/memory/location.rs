//! A path that is found again from any working directory, and after its project has moved.

use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Location {
    /// From the database's folder, with forward slashes. It holds if the file moves with the database.
    relative: Option<String>,
    /// It holds if the database moves alone.
    absolute: String,
}

/// The real folder of a database, which need not exist yet.
pub(crate) fn folder_of(database: &Path) -> PathBuf {
    let mut path = database.canonicalize().unwrap_or_else(|_| in_real_folder(database));
    path.pop();
    path
}

/// `path` from the root. If it is itself a link, that is not followed, since it may be led elsewhere later.
fn in_real_folder(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let real = match absolute.parent().zip(absolute.file_name()) {
        Some((folder, name)) => folder.canonicalize().map(|folder| folder.join(name)),
        None => absolute.canonicalize(),
    };
    real.unwrap_or(absolute)
}

impl Location {
    /// `folder` is from [`folder_of`].
    pub fn new(path: &Path, folder: &Path) -> Self {
        let absolute = in_real_folder(path);
        let with_steps = |(steps, above): (usize, &Path)| {
            let below = absolute.strip_prefix(above).ok()?.iter().map(|part| part.to_string_lossy());
            Some(std::iter::repeat_n("..".into(), steps).chain(below).collect::<Vec<_>>().join("/"))
        };
        let relative = folder.ancestors().enumerate().find_map(with_steps);
        Self { relative, absolute: absolute.to_string_lossy().into() }
    }

    /// As [`find`](Self::find), but if only the absolute one of two places `fits`, it is that.
    pub fn find_fitting(&self, folder: &Path, fits: impl Fn(&Path) -> bool) -> PathBuf {
        let found = self.find(folder);
        let absolute = Path::new(&self.absolute);
        let is_another = found != absolute && absolute.exists() && !fits(&found) && fits(absolute);
        if is_another { absolute.into() } else { found }
    }

    /// Where the file is now, or else where it was.
    pub fn find(&self, folder: &Path) -> PathBuf {
        let follow = |relative: &String| {
            let mut path = folder.to_owned();
            for part in Path::new(relative).components() {
                match part {
                    Component::ParentDir => _ = path.pop(),
                    part => path.push(part),
                }
            }
            path
        };
        let moved = self.relative.as_ref().map(follow).filter(|path| path.symlink_metadata().is_ok());
        moved.unwrap_or_else(|| self.absolute.clone().into())
    }
}
