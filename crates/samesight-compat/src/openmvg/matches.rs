//! `ComputeMatches`: putative matches of the features in a folder.

use std::path::{Path, PathBuf};

use samesight::features::{DescriptorKind, Element};
use samesight::matching::MatchOptions;
use samesight_io::openmvg::{
    Matches, SfmData, is_match_file, read_matches, read_pairs, read_regions, write_matches, write_pairs,
};
use samesight_jobs::matching::Check;
use samesight_jobs::matching::pairing::Chosen;
use samesight_jobs::store::{OutputKind, refuse_inputs};
use samesight_jobs::{Error, JobOptions, Result, Runtime};

use super::folder::{Folder, files_of};
use super::pairs::contiguous;

/// The flags of `ComputeMatches`.
#[derive(Clone, Debug)]
pub struct MatchFlags {
    /// `-p` lists the pairs to match. By default all are.
    pub pair_list: Option<PathBuf>,
    /// `-v` matches each view with so many after it.
    pub window: Option<usize>,
    /// `-r`, for the ratio test.
    pub ratio: f64,
    /// `-n`, such as `AUTO` or `GPU_LATCH`.
    pub method: String,
    /// `-f` matches again even if the file is newer than the features.
    pub force: bool,
}

/// Matches before a model is fitted.
#[derive(Clone, Debug)]
pub struct Putative {
    /// The file that holds them. The features lie beside it.
    pub file: PathBuf,
    /// By the ids of their views.
    pub matches: Matches,
}

/// Writes the matches to `file`, unless that is up to date. The features of the later view of a pair are the queries.
pub fn compute_matches(
    scene: &SfmData,
    file: &Path,
    flags: &MatchFlags,
    runtime: &Runtime,
) -> Result<Putative> {
    let folder = &file.with_file_name("");
    let mut options = JobOptions::default();
    options.matching = flags.matching(folder)?;
    options.matching.check().map_err(Error::usage)?;
    refuse_inputs([file], &flags.pair_list)?;
    let is_kept = !flags.force && is_current(file, scene, folder) && is_match_file(file);
    if is_kept {
        runtime.note(format_args!("{} is kept; -f 1 matches again", file.display()));
        return Ok(Putative { file: file.into(), matches: read_matches(file)? });
    }
    OutputKind::Matches.check(file, &[], flags.force)?;
    let pairs = match (&flags.pair_list, flags.window) {
        (Some(_), Some(_)) => return Err(Error::usage("give a list of pairs or -v, not both")),
        (Some(list), _) => Some(read_pairs(list, scene)?),
        (_, window) => window.map(|count| contiguous(scene, count).collect()),
    };
    let store = Folder::open(folder, scene)?;
    let chosen = match pairs {
        Some(pairs) => {
            Chosen::Listed(pairs.iter().map(|&ids| store.indices(ids, folder)).collect::<Result<_>>()?)
        }
        None => Chosen::All(scene.views.len()),
    };
    let (mut matching, pairing) = store.matching(chosen, &options, runtime)?;
    matching.check = Check::Trust;
    let later_first = || pairing.pairs().map(|[a, b]| [b, a]);
    let mut matches = Matches::new();
    matching.run(later_first, runtime, |[b, a], pair| {
        if !pair.matches.is_empty() {
            let earlier_first = pair.matches.iter().map(|&[query, train]| [train, query]);
            matches.insert(store.ids([a, b]), earlier_first.collect());
        }
        Ok(())
    })?;
    runtime.begin_finishing()?;
    write_matches(file, &matches)?;
    let found = folder.join("preemptive_pairs.txt");
    if OutputKind::PairList.check(&found, flags.pair_list.as_deref().as_slice(), flags.force).is_ok() {
        write_pairs(found, matches.keys().copied())?;
    }
    Ok(Putative { file: file.into(), matches })
}

/// openMVG keeps any file that exists, but one that is older than some features indexes others.
fn is_current(path: &Path, scene: &SfmData, folder: &Path) -> bool {
    let time = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
    let newest = scene.views.iter().map(|view| time(&files_of(folder, view).feat)).max().flatten();
    time(path).is_some() && time(path) >= newest
}

impl MatchFlags {
    fn matching(&self, folder: &Path) -> Result<MatchOptions> {
        let mut matching = MatchOptions::default();
        let method = self.method.to_ascii_uppercase();
        matching.max_ratio = Some(self.ratio);
        matching.cross_check = false;
        let regions = read_regions(folder)?;
        let is_binary = regions.kind().element() == Element::Bit;
        let is_hamming = match &*method {
            "AUTO" => is_binary,
            "BRUTEFORCEL2"
            | "HNSWL2"
            | "ANNL2"
            | "CASCADEHASHINGL2"
            | "FASTCASCADEHASHINGL2"
            | "GPUBRUTEFORCEL2" => false,
            "BRUTEFORCEHAMMING" | "HNSWHAMMING" => true,
            "GPU_LATCH" | "GPUBRUTEFORCEHAMMING" => {
                matching.max_ratio = None;
                matching.min_margin = 6;
                matching.cross_check = true;
                true
            }
            _ => {
                return Err(Error::usage(format_args!("-n {method} is not supported; -h lists the methods")));
            }
        };
        let (what, advice) =
            if is_binary { ("bits", "GPU_LATCH or BRUTEFORCEHAMMING") } else { ("vectors", "BRUTEFORCEL2") };
        if is_hamming != is_binary {
            let regions = regions.name();
            let cause = format_args!(
                "its descriptors are {what} ({regions}), which -n {method} cannot match; use -n {advice}"
            );
            return Err(Error::unsuitable(&Path::new(".").join(folder), cause));
        }
        Ok(matching)
    }
}
