//! Outputs that the user names one by one. No manifest vouches for them, so their content must.

use std::path::{Path, PathBuf};

use samesight_io::photo::is_our_image;
use samesight_io::{atomic, colmap, depth_map, mesh, npz, openmvg, siftgpu};

use super::guard::refuse_inputs;
use super::seal::is_sealed_page;
use crate::error::{Error, Result};

/// What is to be written. A file of the same kind may be replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutputKind {
    /// An archive of features.
    Features,
    /// An image or a NumPy array, in the format of its extension.
    Image,
    /// A PFM file, or a map of COLMAP's.
    DepthMap,
    /// A mesh, or the material or a page of one.
    Mesh,
    /// The report's page.
    Page,
    /// SiftGPU's features.
    SiftGpu,
    /// openMVG's list of pairs.
    PairList,
    /// openMVG's matches.
    Matches,
}

impl OutputKind {
    /// Refuses a `path` that cannot be written or is one of the `inputs`. Without `force`, it also refuses one that
    /// holds anything but this kind.
    pub fn check(self, path: &Path, inputs: &[&Path], force: bool) -> Result<()> {
        refuse_inputs([path], inputs)?;
        atomic::check_writable(path)?;
        if force {
            return Ok(());
        }
        let obstacle = match path.metadata() {
            Err(_) => path.is_symlink().then_some("it is a link to nothing"),
            Ok(file) if file.permissions().readonly() => Some("it is read-only"),
            Ok(file) if file.len() == 0 => None,
            Ok(_) => self.obstacle(path),
        };
        obstacle.map_or(Ok(()), |cause| Err(Error::ForeignFile { path: path.into(), cause }))
    }

    fn obstacle(self, path: &Path) -> Option<&'static str> {
        let (is_of_kind, cause) = match self {
            Self::Features => {
                (npz::is_feature_archive(path), "it is not an archive of features as samesight wrote it")
            }
            // A shell pattern or a slip can name a photo or a sensor's depth image, which are images too.
            Self::Image => (is_our_image(path), "it is not an image as samesight wrote it"),
            Self::DepthMap => {
                (depth_map::is_depth_map(path), "it is not a depth map as samesight writes them")
            }
            Self::Mesh => (mesh::is_ours(path), "it is not a file of a mesh as samesight wrote it"),
            Self::Page => (is_sealed_page(path), "it is not a report as samesight wrote it"),
            Self::SiftGpu => (siftgpu::is_feature_file(path), "it is not a file of SiftGPU's features"),
            Self::PairList => (openmvg::is_pair_list(path), "it is not a list of pairs"),
            Self::Matches => (openmvg::is_match_file(path), "it is not a file of matches"),
        };
        (!is_of_kind).then_some(cause)
    }
}

/// The page for a report on `database`: the one that is `named`, or else one beside the database.
///
/// It must be an HTML file, so that a slip of the keyboard cannot cost a photo or a database.
pub fn report_page(database: &Path, named: Option<&Path>, force: bool) -> Result<PathBuf> {
    let page = named.map_or_else(|| database.with_extension("html"), PathBuf::from);
    let extension = page.extension().unwrap_or_default().to_ascii_lowercase();
    let absolute = std::path::absolute(&page).ok();
    let cause = if extension != "html" && extension != "htm" {
        "the report's name must end in .html"
    } else if absolute == std::path::absolute(database).ok() {
        "it is the database, so it cannot be the report too"
    } else if !absolute.as_deref().and_then(Path::parent).is_some_and(Path::is_dir) {
        "its folder does not exist"
    } else {
        return OutputKind::Page.check(&page, &[database], force).map(|()| page);
    };
    Err(Error::unsuitable(&page, cause))
}

/// Without `force`, refuses a folder in which files have the names of a model's, but are none.
pub fn check_model_folder(folder: &Path, force: bool) -> Result<()> {
    match colmap::model_files(folder).into_iter().next() {
        Some(path) if !force && colmap::read_model(folder).is_err() => {
            Err(Error::ForeignFile { path, cause: "it is not a part of a whole model" })
        }
        _ => Ok(()),
    }
}
