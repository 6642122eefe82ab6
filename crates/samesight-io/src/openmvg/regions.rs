//! One view's `.feat` and `.desc` files.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use samesight_vision::features::{
    AnyKind, DescriptorKind, Descriptors, Element, Features, Keypoint, RawBits, RawBytes, RawFloats,
};

use crate::{Error, Result, atomic, table, whole};

/// Half a million of the longest descriptors.
const MAX_FILE_SIZE: u64 = 1 << 30;
const COUNT_BYTES: usize = 8;

/// A type of descriptor that openMVG or its GPU fork stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Regions {
    name: &'static str,
    kind: AnyKind,
    row_bytes: usize,
}

const fn regions(name: &'static str, kind: AnyKind, row_bytes: usize) -> Regions {
    Regions { name, kind, row_bytes }
}

/// Stock openMVG knows the first four.
const KNOWN: [Regions; 9] = [
    regions("SIFT_Regions", AnyKind::Bytes(RawBytes(128)), 128),
    regions("AKAZE_Liop_Regions", AnyKind::Bytes(RawBytes(144)), 144),
    regions("AKAZE_Binary_Regions", AnyKind::Bits(RawBits(512)), 64),
    regions("AKAZE_Float_Regions", AnyKind::Floats(RawFloats(64)), 256),
    regions("DEEP_Float_128_Regions", AnyKind::Floats(RawFloats(128)), 512),
    regions("DEEP_Float_256_Regions", AnyKind::Floats(RawFloats(256)), 1024),
    regions("DEEP_Float_512_Regions", AnyKind::Floats(RawFloats(512)), 2048),
    regions("ORB_Binary_Regions", AnyKind::Bits(RawBits(256)), 32),
    regions("LATCH_Unsigned_Int_Regions", AnyKind::Bits(RawBits(512)), 256),
];

/// What openMVG assumes of a folder without a describer.
impl Default for Regions {
    fn default() -> Self {
        KNOWN[0]
    }
}

impl Regions {
    pub(super) fn named(name: &str) -> Option<Self> {
        KNOWN.into_iter().find(|regions| regions.name == name)
    }

    /// The first that has room for `kind`. Zeros fill a row, and change no distance.
    pub fn holding(kind: AnyKind) -> Self {
        let fits = |regions: &Self| match (kind.element(), regions.kind.element()) {
            (Element::Byte, Element::Float) => 4 * kind.bytes() <= regions.row_bytes,
            (ours, theirs) => ours == theirs && kind.bytes() <= regions.row_bytes,
        };
        KNOWN.into_iter().find(fits).unwrap_or(KNOWN[6])
    }

    /// Its name in `image_describer.json`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What its descriptors are read as. The files do not say which program made them, or how.
    pub fn kind(self) -> AnyKind {
        self.kind
    }

    fn row(self, kind: AnyKind, descriptor: &[u8]) -> Vec<u8> {
        let mut row: Vec<u8> = match (kind, self.kind.element()) {
            (AnyKind::Sift(_), _) => (0..128).map(|bin| descriptor[(bin & !7) + (8 - bin % 8) % 8]).collect(),
            // A power of two keeps the values exact, and leaves a learned descriptor near unit length.
            (_, Element::Float) if kind.element() == Element::Byte => descriptor
                .iter()
                .flat_map(|&value| ((f32::from(value) - 128.0) / 256.0).to_le_bytes())
                .collect(),
            _ => descriptor.into(),
        };
        row.resize(self.row_bytes, 0);
        row
    }
}

/// The two files of one view.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FeatureFiles {
    /// The keypoints.
    pub feat: PathBuf,
    /// The descriptors.
    pub desc: PathBuf,
}

impl FeatureFiles {
    /// Those of the photo with this stem.
    pub fn new(folder: &Path, stem: &str) -> Self {
        Self { feat: folder.join(format!("{stem}.feat")), desc: folder.join(format!("{stem}.desc")) }
    }

    /// How many descriptors there are by the file's size, if both files exist.
    pub fn count(&self, regions: Regions) -> Option<usize> {
        let bytes = self.desc.metadata().ok().filter(|_| self.feat.is_file())?.len() as usize;
        Some(bytes.saturating_sub(COUNT_BYTES) / regions.row_bytes)
    }

    /// Whether the file of descriptors is a count and that many rows, of whichever length.
    pub fn has_descriptor_layout(&self) -> bool {
        let rows = self.desc.metadata().map_or(0, |file| file.len().saturating_sub(COUNT_BYTES as u64));
        self.stated_count().is_some_and(|count| count <= rows && rows.is_multiple_of(count))
    }

    fn stated_count(&self) -> Option<u64> {
        let mut stated = [0; COUNT_BYTES];
        File::open(&self.desc).and_then(|mut file| file.read_exact(&mut stated)).ok()?;
        Some(u64::from_le_bytes(stated))
    }

    /// Whether the file of descriptors starts with its [`count`](Self::count), and so is not cut short.
    pub fn is_whole(&self, regions: Regions) -> bool {
        self.stated_count().is_some_and(|stated| self.count(regions) == Some(stated as usize))
    }

    /// Writes features in the [`Regions`] that hold their kind.
    pub fn write(&self, features: &Features<AnyKind>) -> Result<()> {
        let descriptors = features.descriptors();
        let kind = descriptors.kind();
        atomic::write(&self.feat, |file| {
            for Keypoint { x, y, size, angle, .. } in features.keypoints() {
                writeln!(file, "{x} {y} {} {}", size / 2.0, angle.to_radians())?;
            }
            Ok(())
        })?;
        atomic::write(&self.desc, |file| {
            file.write_all(&(descriptors.len() as u64).to_le_bytes())?;
            let regions = Regions::holding(kind);
            descriptors.iter().try_for_each(|descriptor| file.write_all(&regions.row(kind, descriptor)))
        })
    }

    /// Reads the keypoints. Their responses are zero.
    pub fn keypoints(&self) -> Result<Vec<Keypoint>> {
        table::read(&self.feat, |row| {
            let ([x, y, scale, angle], _) = row.first_numbers("x, y, scale and angle")?;
            let [x, y, size, angle] =
                [x, y, 2.0 * scale, angle.to_degrees().rem_euclid(360.0)].map(|value| value as f32);
            Ok(Keypoint { x, y, size, angle: angle % 360.0, response: 0.0 })
        })
    }

    /// Reads the keypoints, and the descriptors as they are stored.
    pub fn read(&self, regions: Regions) -> Result<Features<AnyKind>> {
        let keypoints = self.keypoints()?;
        let bytes = whole::bytes(&self.desc, MAX_FILE_SIZE)?;
        let count = keypoints.len();
        let rows = bytes.strip_prefix(&(count as u64).to_le_bytes());
        let rows = rows.filter(|rows| rows.len() == count * regions.row_bytes).ok_or_else(|| {
            let cause =
                format!("it does not hold {count} descriptors of {}, one for each keypoint", regions.name);
            Error::unreadable(&self.desc, cause)
        })?;
        let used: Vec<_> =
            rows.chunks_exact(regions.row_bytes).map(|row| &row[..regions.kind.bytes()]).collect();
        Descriptors::new(regions.kind, used.concat())
            .and_then(|descriptors| Features::new(keypoints, descriptors))
            .map_err(|cause| Error::unreadable(&self.desc, cause))
    }
}
