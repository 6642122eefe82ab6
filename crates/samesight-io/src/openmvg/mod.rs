//! openMVG's files. Its pixel origin and angles are ours, and its SIFT has the directions in the other order.

mod describer;
mod kinds;
mod matches;
mod pairs;
mod regions;
mod sfm_data;

pub use describer::{DESCRIBER_FILE, Describer, Provenance, read_describer, read_regions, write_describer};
pub use kinds::{is_keypoint_file, is_match_file, is_pair_list};
pub use matches::{Matches, check_matches_name, read_matches, write_matches};
pub use pairs::{read_pairs, write_pairs};
pub use regions::{FeatureFiles, Regions};
pub use sfm_data::{SfmData, SfmView, read_sfm_data};
