//! Which pairs are matched, and which of them this run does.

use std::path::{Path, PathBuf};

use samesight::options::{Kind, OptionValue, Value};

use crate::runtime::Shard;

/// Which pairs of photos are matched.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pairs {
    /// All pairs of up to [`MAX_EXHAUSTIVE`](Self::MAX_EXHAUSTIVE) photos. Of more, each photo's [`NEIGHBOURS`](Self::NEIGHBOURS) most
    /// similar and its 20 nearest.
    #[default]
    Auto,
    /// Every photo with every other.
    Exhaustive,
    /// Each photo with up to this many that look most like it, and the best pairs between any groups that this leaves apart.
    Similar(usize),
    /// Each photo with this many that were taken nearest to it. One without a position gets similar ones.
    Spatial(usize),
    /// For video.
    Sequential {
        /// Each photo meets this many that follow it in name order,
        overlap: usize,
        /// and up to this many that look like it but are more than twice as far away.
        loops: usize,
    },
    /// Those that a text file lists, two names to a line.
    File(PathBuf),
    /// The job ends with the features.
    None,
}

impl Pairs {
    /// Up to this many photos, the default is all pairs.
    pub const MAX_EXHAUSTIVE: usize = 300;
    /// The usual number of a photo's neighbours.
    pub const NEIGHBOURS: usize = 50;
}

const SEQUENTIAL_OVERLAP: usize = 10;
const LOOP_CLOSURES: usize = 5;

impl OptionValue for Pairs {
    const KIND: Kind = Kind::Text;

    fn to_value(&self) -> Value {
        match self {
            Self::Auto => "auto".into(),
            Self::Exhaustive => "exhaustive".into(),
            Self::Similar(count) => format!("similar:{count}").into(),
            Self::Spatial(count) => format!("spatial:{count}").into(),
            Self::Sequential { overlap, .. } => format!("sequential:{overlap}").into(),
            Self::File(path) => path.to_value(),
            Self::None => "none".into(),
        }
    }

    fn from_value(value: &Value) -> Option<Self> {
        let file = || PathBuf::from_value(value).filter(|path| Path::exists(path)).map(Self::File);
        value.text().and_then(named_pairs).or_else(file)
    }
}

fn named_pairs(text: &str) -> Option<Pairs> {
    let text = text.to_ascii_lowercase();
    let (name, count) = match text.split_once(':') {
        Some((name, count)) => (name, Some(count.parse().ok().filter(|&count| count > 0)?)),
        None => (&*text, None),
    };
    Some(match (name, count) {
        ("auto", None) => Pairs::Auto,
        ("exhaustive", None) => Pairs::Exhaustive,
        ("none", None) => Pairs::None,
        ("similar", _) => Pairs::Similar(count.unwrap_or(Pairs::NEIGHBOURS)),
        ("spatial", _) => Pairs::Spatial(count.unwrap_or(Pairs::NEIGHBOURS)),
        ("sequential", _) => {
            Pairs::Sequential { overlap: count.unwrap_or(SEQUENTIAL_OVERLAP), loops: LOOP_CLOSURES }
        }
        _ => return None,
    })
}

impl OptionValue for Shard {
    const KIND: Kind = Kind::Text;

    fn to_value(&self) -> Value {
        self.to_string().into()
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Some(text) = value.text() {
            return Self::parse(text);
        }
        let [number, count] = Vec::from_value(value)?.try_into().ok()?;
        Self::new(number, count)
    }
}
