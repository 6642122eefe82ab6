//! `image_describer.json`, which says how a folder's features were made and are stored.

use std::path::Path;

use samesight_vision::features::{FeatureOptions, SiftKind, SiftOptions};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::regions::Regions;
use crate::{Error, Result, atomic, whole};

/// Its name, beside the features.
pub const DESCRIBER_FILE: &str = "image_describer.json";

const MAX_FILE_SIZE: u64 = 1 << 20;
/// The serialiser numbers types by their first use, and sets the top bit where it names one.
const FIRST_TYPE: u32 = (1 << 31) + 1;
const SIFT_DESCRIBERS: [&str; 2] = ["SIFT_Image_describer", "SIFT_Anatomy_Image_describer"];

/// What we add to the file, and openMVG passes over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Provenance {
    /// The name that `-m` was given.
    pub method: String,
    /// The name that `-p` was given.
    pub preset: String,
    /// The value of `-u`.
    pub upright: bool,
    /// The kind of descriptor, as it prints.
    pub kind: String,
    /// The options and revisions that decide the bits.
    pub settings: Vec<(String, String)>,
}

/// How a folder's features were made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Describer {
    /// openMVG's name for it.
    pub name: String,
    /// Its parameters, if it is one of openMVG's two for SIFT.
    pub sift: Option<SiftOptions>,
    /// If we wrote the file.
    pub provenance: Option<Provenance>,
}

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(default)]
    image_describer: Named,
    regions_type: Named,
    #[serde(default)]
    samesight: Option<Provenance>,
}

#[derive(Default, Serialize, Deserialize)]
struct Named {
    polymorphic_id: u32,
    polymorphic_name: String,
    ptr_wrapper: Wrapper,
}

#[derive(Default, Serialize, Deserialize)]
struct Wrapper {
    valid: u8,
    data: Value,
}

#[derive(Deserialize)]
struct SiftParameters {
    first_octave: i32,
    num_octaves: i32,
    num_scales: usize,
    edge_threshold: f32,
    peak_threshold: f32,
    root_sift: bool,
}

/// openMVG prints its `f32` with all the digits of an `f64`.
fn shortest_decimal(value: f32) -> f64 {
    value.to_string().parse().unwrap_or_default()
}

impl Describer {
    /// The options of openMVG's SIFT without a preset.
    pub fn usual_sift() -> SiftOptions {
        let mut sift = SiftOptions::default();
        sift.first_octave = 0;
        sift.octaves = Some(6);
        sift.threshold = 0.04;
        sift.max_orientations = 4;
        sift.max_features = None;
        sift
    }
}

fn sift_options(data: &Value) -> serde_json::Result<SiftOptions> {
    let given = SiftParameters::deserialize(&data["params"])?;
    let mut sift = Describer::usual_sift();
    sift.first_octave = given.first_octave;
    sift.layers = given.num_scales;
    sift.octaves = given.num_octaves.try_into().ok();
    sift.threshold = shortest_decimal(given.peak_threshold);
    sift.edge_threshold = shortest_decimal(given.edge_threshold);
    sift.kind = if given.root_sift { SiftKind::Root } else { SiftKind::Plain };
    sift.upright = data["bOrientation"] == false;
    Ok(sift)
}

fn read(path: &Path) -> Result<Option<File>> {
    path.exists().then(|| whole::json(path, MAX_FILE_SIZE, "an image describer")).transpose()
}

/// Reads the describer in `folder`, if there is one.
pub fn read_describer(folder: &Path) -> Result<Option<Describer>> {
    let path = &folder.join(DESCRIBER_FILE);
    let Some(File { image_describer, samesight: provenance, .. }) = read(path)? else { return Ok(None) };
    let name = image_describer.polymorphic_name;
    let sift = SIFT_DESCRIBERS.contains(&&*name).then(|| sift_options(&image_describer.ptr_wrapper.data));
    let sift = sift.transpose().map_err(|cause| Error::unreadable(path, format!("its params: {cause}")))?;
    Ok(Some(Describer { name, sift, provenance }))
}

/// How the descriptors in `folder` are stored.
pub fn read_regions(folder: &Path) -> Result<Regions> {
    let path = &folder.join(DESCRIBER_FILE);
    let Some(name) = read(path)?.map(|file| file.regions_type.polymorphic_name) else {
        return Ok(Regions::default());
    };
    Regions::named(&name)
        .ok_or_else(|| Error::unreadable(path, format!("`{name}` is no known type of regions")))
}

/// Writes the describer of these features. Stock openMVG can add to SIFT, and can load all that fit its regions.
pub fn write_describer(folder: &Path, features: &FeatureOptions, provenance: Provenance) -> Result<()> {
    let (name, data) = match features {
        FeatureOptions::Sift(sift) => {
            let params = json!({
                "first_octave": sift.first_octave,
                "num_octaves": sift.octaves.map_or(-1, |octaves| octaves as i64),
                "num_scales": sift.layers,
                "edge_threshold": sift.edge_threshold,
                "peak_threshold": sift.threshold,
                "root_sift": sift.kind == SiftKind::Root,
            });
            (SIFT_DESCRIBERS[0], json!({ "params": params, "bOrientation": !sift.upright }))
        }
        // Under the fork's names, it would add descriptors that ours do not match.
        _ => ("Samesight_Image_describer", json!({})),
    };
    let named = |polymorphic_id, name: &str, data| Named {
        polymorphic_id,
        polymorphic_name: name.into(),
        ptr_wrapper: Wrapper { valid: 1, data },
    };
    let regions = Regions::holding(features.kind()).name();
    let file = File {
        image_describer: named(FIRST_TYPE, name, data),
        regions_type: named(FIRST_TYPE + 1, regions, json!({ "value0": [], "value1": [] })),
        samesight: Some(provenance),
    };
    atomic::write(folder.join(DESCRIBER_FILE), |out| Ok(serde_json::to_writer_pretty(out, &file)?))
}
