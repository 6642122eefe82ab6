//! The views and cameras of an `sfm_data.json`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use samesight_geometry::{Camera, CameraModel};
use serde::Deserialize;

use crate::{Error, Result, whole};

/// It may hold a whole reconstruction.
const MAX_FILE_SIZE: u64 = 8 << 30;

/// What feature extraction and matching need of a scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SfmData {
    /// The folder of the photos.
    pub root: PathBuf,
    /// By ascending id. No two have one stem.
    pub views: Vec<SfmView>,
}

/// One photo of a scene.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SfmView {
    /// Its number in pairs and matches.
    pub id: u32,
    /// Its path under the root.
    pub name: String,
    /// Uncalibrated if the scene has no intrinsics for it, or spherical ones.
    pub camera: Camera,
}

impl SfmView {
    /// Its name without folder and extension, which names its features and its mask.
    pub fn stem(&self) -> &str {
        let file = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        file.rsplit_once('.').map_or(file, |(stem, _)| stem)
    }
}

#[derive(Deserialize)]
struct File {
    root_path: PathBuf,
    views: Vec<Entry<View>>,
    #[serde(default)]
    intrinsics: Vec<Entry<Intrinsic>>,
}

#[derive(Deserialize)]
struct Entry<T> {
    key: u32,
    value: Pointer<T>,
}

#[derive(Deserialize)]
struct Pointer<T> {
    ptr_wrapper: Wrapper<T>,
}

#[derive(Deserialize)]
struct Wrapper<T> {
    data: T,
}

#[derive(Deserialize)]
struct View {
    #[serde(default)]
    local_path: String,
    filename: String,
    width: u32,
    height: u32,
    id_view: u32,
    id_intrinsic: u32,
}

/// Only the first use of a type names it, but its keys always tell it.
#[derive(Deserialize)]
struct Intrinsic {
    focal_length: Option<f64>,
    principal_point: Option<[f64; 2]>,
    disto_k1: Option<[f64; 1]>,
    disto_k3: Option<[f64; 3]>,
    disto_t2: Option<[f64; 5]>,
    fisheye: Option<[f64; 4]>,
}

impl Intrinsic {
    fn lens(&self) -> Option<(CameraModel, Vec<f64>)> {
        let f = self.focal_length?;
        let [x, y] = self.principal_point?;
        let brown = self.disto_t2.or(self.disto_k3.map(|[k1, k2, k3]| [k1, k2, k3, 0.0, 0.0]));
        Some(match (self.disto_k1, brown, self.fisheye) {
            (Some([k]), ..) => (CameraModel::SimpleRadial, vec![f, x, y, k]),
            (_, Some([k1, k2, k3, p1, p2]), _) => {
                (CameraModel::FullOpenCv, vec![f, f, x, y, k1, k2, p1, p2, k3, 0.0, 0.0, 0.0])
            }
            (.., Some(k)) => (CameraModel::OpenCvFisheye, [[f, f, x, y], k].concat()),
            _ => (CameraModel::SimplePinhole, vec![f, x, y]),
        })
    }
}

/// Reads a scene. Two views with one stem are refused, since their features would have one file.
pub fn read_sfm_data(path: impl AsRef<Path>) -> Result<SfmData> {
    let path = path.as_ref();
    if path.extension().is_some_and(|end| end == "bin" || end == "xml") {
        return Err(Error::unreadable(
            path,
            "only JSON is read; convert it with openMVG_main_ConvertSfM_DataFormat",
        ));
    }
    let file: File = whole::json(path, MAX_FILE_SIZE, "an sfm_data.json")?;
    let lenses: HashMap<_, _> = file
        .intrinsics
        .iter()
        .filter_map(|entry| Some((entry.key, entry.value.ptr_wrapper.data.lens()?)))
        .collect();
    let view = |entry: Entry<View>| {
        let View { local_path, filename, width, height, id_view: id, id_intrinsic } =
            entry.value.ptr_wrapper.data;
        let joined = format!("{}/{filename}", local_path.trim_end_matches(['/', '\\']));
        // With no root, a name may be a whole path.
        let name = match (file.root_path.as_os_str().is_empty(), local_path.is_empty()) {
            (true, true) => filename,
            (true, false) => joined,
            (false, _) => joined.trim_start_matches('/').into(),
        };
        let camera = match lenses.get(&id_intrinsic) {
            Some((model, parameters)) => Camera::new(*model, width as usize, height as usize, parameters)
                .map_err(|cause| Error::unreadable(path, format!("intrinsic {id_intrinsic}: {cause}")))?,
            None => Camera::centred(CameraModel::SimplePinhole, width as usize, height as usize, None),
        };
        Ok(SfmView { id, name, camera })
    };
    let mut views = file.views.into_iter().map(view).collect::<Result<Vec<_>>>()?;
    views.sort_by_key(|view| view.id);
    if let Some([view, _]) = views.array_windows().find(|[a, b]| a.id == b.id) {
        return Err(Error::unreadable(path, format!("two views have the id {}", view.id)));
    }
    let mut stems = HashMap::new();
    for view in &views {
        if let Some(other) = stems.insert(view.stem(), &view.name) {
            let name = &view.name;
            let stem = view.stem();
            return Err(Error::unreadable(
                path,
                format!("{other} and {name} would both have their features in {stem}.feat; rename one"),
            ));
        }
    }
    Ok(SfmData { root: file.root_path, views })
}
