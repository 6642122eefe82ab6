//! From the settings that are stored with results back to the options that gave them.

use std::collections::BTreeMap;

use samesight::features::{AnyKind, DescriptorKind, LatchKind, OrbKind, Pattern, SiftKind, SurfKind};
use samesight::options::{Kind, OptionInfo, Options, Value};

use crate::options::JobOptions;
use crate::options::features::chosen_tables;

/// Stands for a setting in which the results of a database differ.
pub const MIXED: &str = "mixed";

/// By the names of the options.
pub(super) type Values = BTreeMap<String, Value>;

/// The remembered options that are not at their defaults. A file that they took, but do not name, has [`Value::None`].
pub(super) fn options_of(settings: &BTreeMap<String, String>) -> Values {
    let kind_of = |name: &str| settings.get(name)?.parse::<AnyKind>().ok();
    let kind = kind_of("features");
    let mut values = Values::from_iter(kind.into_iter().flat_map(kind_options));
    if let Some(detector) = kind_of("detector.features").and_then(kind_name) {
        values.insert("detector".into(), detector.into());
    }

    let mut of_job = JobOptions::default_table();
    // A shard has settings under the names of the paths, but they are hashes.
    of_job.retain(|row| row.is_remembered && row.kind != Kind::Path);
    for row in of_job.iter_mut().filter(|row| row.name == "max_distance") {
        row.value = kind.map(DescriptorKind::max_distance).into();
    }
    let [of_descriptor, of_detector] =
        if kind.is_some() { chosen_tables(&Vec::from_iter(values.clone())) } else { Default::default() };
    for (prefix, table) in [("", of_job), ("", of_descriptor), ("detector.", of_detector)] {
        for row in table {
            let text = settings.get(&format!("{prefix}{}", row.name));
            if let Some(text) = text.filter(|&text| text != MIXED && *text != row.value.to_string()) {
                values.insert(row.name.into(), value_of(&row, text));
            }
        }
    }
    values
}

/// The value that was stored as `text`.
pub(super) fn value_of(row: &OptionInfo, text: &str) -> Value {
    match row.kind {
        Kind::Switch => Value::Switch(text == "true"),
        Kind::Choice(_) => text.replace(' ', "-").into(),
        _ if row.is_limit && text == Value::None.to_string() => "0".into(),
        _ => text.into(),
    }
}

fn kind_name(kind: AnyKind) -> Option<&'static str> {
    Some(match kind {
        AnyKind::Sift(_) => "sift",
        AnyKind::Surf(_) => "surf",
        AnyKind::Orb(_) => "orb",
        AnyKind::Latch(_) => "latch",
        AnyKind::Learned(_) => "learned",
        _ => return None,
    })
}

/// The options that give descriptors of this kind.
fn kind_options(kind: AnyKind) -> impl Iterator<Item = (String, Value)> {
    let features = kind_name(kind).filter(|&name| name != "sift").map(|name| ("features", name.into()));
    let latch = Pattern::<LatchKind>::default;
    let variant = match kind {
        AnyKind::Sift(SiftKind::Plain) => Some(("normalisation", "plain".into())),
        AnyKind::Surf(SurfKind::Extended) => Some(("extended", true.into())),
        AnyKind::Orb(own) if own == Pattern::<OrbKind>::default().kind() => None,
        AnyKind::Latch(own) if own == latch().kind() => None,
        AnyKind::Latch(own) if own == latch().first_256().kind() => Some(("bits", "256".into())),
        AnyKind::Orb(_) | AnyKind::Latch(_) => Some(("pattern", Value::None)),
        AnyKind::Learned(_) => Some(("weights", Value::None)),
        _ => None,
    };
    features.into_iter().chain(variant).map(|(name, value)| (name.into(), value))
}
