//! SiftGPU's command line.

use std::iter::Peekable;
use std::path::PathBuf;
use std::str::FromStr;

use samesight_base::{Error, Result};
use samesight_device::DeviceChoice;
use samesight_vision::features::{SiftKind, SiftOptions};

use super::FileLayout;

/// What only steers SiftGPU's textures, memory and windows.
const IGNORED: [&str; 11] =
    ["pack", "unpack", "lc", "tight", "nomc", "fmc", "prep", "noprep", "narrow", "fastmath", "exit"];
const IGNORED_WITH_VALUE: [&str; 4] = ["p", "mind", "display", "winpos"];

/// The constants of our SIFT, which are SiftGPU's defaults.
const FIXED: [(&str, f64); 4] = [("f", 4.0), ("w", 2.0), ("dw", 3.0), ("ot", 0.8)];

/// SiftGPU's flags as options. What they leave unsaid has SiftGPU's default.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flags {
    /// For an image that is small enough; see [`options_for`](Self::options_for).
    pub sift: SiftOptions,
    /// `-maxd`: the longest side of any octave.
    pub max_dimension: usize,
    /// `-cuda [N]` or `-glsl`.
    pub device: DeviceChoice,
    /// `-v`: 0 for silence.
    pub verbosity: u32,
    /// How files are written.
    pub layout: FileLayout,
    /// `-i`
    pub images: Vec<PathBuf>,
    /// `-il`
    pub image_list: Option<PathBuf>,
    /// `-o`
    pub output: Option<PathBuf>,
}

/// SiftGPU looks at four letters of a flag, in any case.
fn key(name: &str) -> String {
    name.chars().take(4).collect::<String>().to_ascii_lowercase()
}

struct Words<'a, I: Iterator<Item = &'a str>>(Peekable<I>);

impl<'a, I: Iterator<Item = &'a str>> Words<'a, I> {
    fn optional<T: FromStr>(&mut self) -> Option<T> {
        let value = self.0.peek()?.parse().ok()?;
        self.0.next().map(|_| value)
    }

    fn required<T: FromStr>(&mut self, flag: &str) -> Result<T> {
        self.optional().ok_or_else(|| {
            Error::InvalidInput(match self.0.peek() {
                Some(word) => format!("`{word}` is no value for {flag}"),
                None => format!("{flag} needs a value"),
            })
        })
    }
}

impl Flags {
    /// Parses the words of a command line. A flag that would change the result, and that we lack, is refused by name.
    pub fn parse<'a>(words: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let mut sift = SiftOptions::default();
        sift.first_octave = 0;
        sift.max_features = None;
        sift.kind = SiftKind::Plain;
        let mut flags = Self {
            sift,
            max_dimension: 3200,
            device: DeviceChoice::Auto,
            verbosity: 2,
            layout: FileLayout::default(),
            images: Vec::new(),
            image_list: None,
            output: None,
        };
        let mut words = Words(words.into_iter().peekable());
        let mut peak = None::<f64>;
        while let Some(flag) = words.0.next() {
            let lacking = |what: &str| Err(Error::InvalidInput(format!("{flag}{what} is not supported")));
            let Some(name) = flag.strip_prefix('-') else {
                return Err(Error::InvalidInput(format!("`{flag}` is not a flag; images follow -i")));
            };
            let sift = &mut flags.sift;
            match &*key(name) {
                "fo" => sift.first_octave = words.required(flag)?,
                "no" => sift.octaves = words.required::<isize>(flag)?.try_into().ok(),
                "d" => sift.layers = words.required(flag)?,
                "t" => peak = Some(words.required(flag)?),
                "e" => sift.edge_threshold = words.required(flag)?,
                "m" | "mo" => sift.max_orientations = words.optional().unwrap_or(2),
                "m2p" => sift.max_orientations = 2,
                "s" if words.optional() == Some(0) => return lacking(" 0"),
                "s" => {}
                "ofix" => sift.upright = !name.to_ascii_lowercase().ends_with("-not"),
                "tc" | "tc1" | "tc2" => {
                    sift.max_features = Some(words.required(flag)?).filter(|&count| count > 0)
                }
                "maxd" => flags.max_dimension = words.required::<std::num::NonZeroUsize>(flag)?.get(),
                "cuda" => flags.device = DeviceChoice::Cuda(words.optional().unwrap_or(0)),
                "glsl" => flags.device = DeviceChoice::Wgpu(0),
                "v" => flags.verbosity = words.required(flag)?,
                "lowe" => flags.layout.lowe_origin = true,
                "sd" => flags.layout.without_descriptors = true,
                "b" => flags.layout.binary = true,
                "i" => flags.images.extend(
                    std::iter::from_fn(|| words.0.next_if(|word| !word.starts_with('-'))).map(Into::into),
                ),
                "il" => flags.image_list = Some(words.required(flag)?),
                "o" => flags.output = Some(words.required(flag)?),
                other if IGNORED.iter().any(|name| key(name) == other) => {}
                other if IGNORED_WITH_VALUE.iter().any(|name| key(name) == other) => {
                    words.required::<String>(flag)?;
                }
                other => {
                    let Some(&(_, ours)) = FIXED.iter().find(|(name, _)| *name == other) else {
                        return lacking("");
                    };
                    if words.required::<f64>(flag)? != ours {
                        return lacking(&format!(" other than {ours}"));
                    }
                }
            }
        }
        if let Some(peak) = peak {
            flags.sift.threshold = peak * flags.sift.layers as f64;
        }
        flags.sift.check().map(|()| flags)
    }

    /// The options for an image of this size: octaves longer than `max_dimension` are left out.
    pub fn options_for(&self, width: usize, height: usize) -> SiftOptions {
        let mut sift = self.sift.clone();
        let side = |octave: i32| width.max(height).saturating_mul(2) >> (octave + 1).max(0);
        sift.first_octave =
            (sift.first_octave..16).find(|&octave| side(octave) <= self.max_dimension).unwrap_or(16);
        sift
    }
}

/// Splits the text as a shell would.
impl FromStr for Flags {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let words =
            shlex::split(text).ok_or_else(|| Error::InvalidInput(format!("`{text}` has an open quote")))?;
        Self::parse(words.iter().map(String::as_str))
    }
}
