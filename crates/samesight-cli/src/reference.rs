//! Writes docs/options.md from the tables of options, and tests that the page is current.

use samesight::dense::VolumeOptions;
use samesight::device::DeviceOptions;
use samesight::geometry::TriangulationOptions;
use samesight::geometry::optim::BundleOptions;
use samesight::options::{Kind, OptionInfo, Options};
use samesight_jobs::options::{ExtractorOptions, FromNames, PairOptions};
use samesight_jobs::{
    DenseOptions, DepthOptions, JobOptions, MeshingOptions, ModelOptions, RegisterOptions, TrackOptions,
};

use crate::arguments::Flag;
use crate::commands::warp::SamplingOptions;

/// What comes before this line in the page is written by hand.
const MARKER: &str =
    "<!-- The rest is generated: SAMESIGHT_REWRITE=1 cargo test --release -p samesight-cli --lib -->\n";

/// The table's rows in Markdown.
fn rows(table: Vec<OptionInfo>) -> Vec<String> {
    let mut rows = Vec::new();
    for Flag { option, meanings } in Flag::list(table) {
        let alias = option.alias.map(|alias| format!(", `{alias}`")).unwrap_or_default();
        for meaning in meanings {
            let default =
                if option.kind == Kind::Switch { option.value.to_string() } else { meaning.default.clone() };
            rows.push(format!(
                "| `{}`{alias} | {default} | {} | {} |\n",
                option.name,
                meaning.allowed,
                meaning.text()
            ));
        }
    }
    rows
}

/// Without the rows that the section of `above` has.
fn section(title: &str, takers: &str, table: Vec<OptionInfo>, above: Vec<OptionInfo>) -> String {
    let above = rows(above);
    let own: String = rows(table).into_iter().filter(|row| !above.contains(row)).collect();
    format!("\n## {title}\n\n{takers}\n\n| Option | Default | Allowed | Meaning |\n|---|---|---|---|\n{own}")
}

fn remembered() -> String {
    let flags = Flag::list(JobOptions::option_table());
    let names = |is_remembered: bool| {
        let own = flags.iter().filter(|flag| flag.option.is_remembered == is_remembered);
        own.map(|flag| format!("`{}`", flag.option.name)).collect::<Vec<_>>().join(", ")
    };
    format!(
        "\n## Remembered options\n\nA project [remembers](commands.md#remembered-options) these from one run of `reconstruct` \
         or `match` to the next: {}.\n\nThese hold for one run: {}.\n",
        names(true),
        names(false)
    )
}

fn sections() -> String {
    let features = ExtractorOptions::option_table;
    let pair = PairOptions::option_table;
    let depth = DepthOptions::option_table;
    let none = Vec::new;
    [
        section("Features", "For `reconstruct`, `match`, `pair` and `detect`. See [Features](features.md).", features(), none()),
        section(
            "Matching and cameras",
            "For `reconstruct`, `match` and `pair`. See [Matching](matching.md) and [Geometry](geometry.md).",
            pair(),
            features(),
        ),
        section(
            "Folders of photos",
            "For `reconstruct` and `match`. See [Commands](commands.md#match) and [Large collections](collections.md).",
            JobOptions::option_table(),
            pair(),
        ),
        remembered(),
        section("Models", "For `reconstruct` and `map`. See [Mapping](mapping.md).", ModelOptions::option_table(), none()),
        section(
            "Registration",
            "For `register`, which also takes SIFT's other options. See [Registration](registration.md).",
            RegisterOptions::option_table(),
            samesight::features::SiftOptions::default_table(),
        ),
        section("Depth", "For `depth`. See [Depth maps and clouds](depth.md).", depth(), none()),
        section(
            "Tracking",
            "`track` takes these, and those of `depth` but for `reference`, `source`, `method`, `neighbours`, `depth_range`, `shard` and the masks. See [Tracking a video](tracking.md).",
            TrackOptions::option_table(),
            depth(),
        ),
        section("Meshes", "For `mesh`. See [Meshes](meshes.md).", MeshingOptions::option_table(), none()),
        section(
            "Dense steps of a reconstruction",
            "For `reconstruct`, which with `mesh` also takes the options of [meshes](#meshes) but for `images`. See [Meshes](meshes.md#from-photos).",
            DenseOptions::option_table(),
            MeshingOptions::option_table(),
        ),
        section("Warps", "For `warp`. See [Warps](warps.md).", SamplingOptions::option_table(), none()),
        section("Triangulation", "For the library alone.", TriangulationOptions::default_table(), none()),
        section("Bundle adjustment", "For the library alone.", BundleOptions::default_table(), none()),
        section("Cost volume", "For the library alone.", VolumeOptions::default_table(), none()),
        section(
            "Devices",
            "For the library. The command has [`--device` and `--device-memory`](devices.md).",
            DeviceOptions::default_table(),
            none(),
        ),
    ]
    .concat()
}

#[test]
fn the_reference_of_options_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/options.md");
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let (introduction, _) = page.split_once(MARKER).expect("the page has its marker");
    let current = format!("{introduction}{MARKER}{}", sections());
    if std::env::var_os("SAMESIGHT_REWRITE").is_some() {
        std::fs::write(path, current).unwrap();
    } else {
        assert!(page == current, "docs/options.md is out of date; run this test with SAMESIGHT_REWRITE=1");
    }
}
