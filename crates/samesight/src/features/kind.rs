use std::fmt;

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::SiftKind {}
    impl Sealed for super::RawBytes {}
    impl Sealed for super::AnyKind {}
}

/// What a descriptor's bytes mean. Descriptors match only if their kinds have one type and one value.
pub trait DescriptorKind:
    Copy + PartialEq + fmt::Debug + fmt::Display + Send + Sync + sealed::Sealed
{
    /// The bytes in one descriptor.
    fn bytes(self) -> usize;
}

/// SIFT: 4 x 4 cells of 8 directions in COLMAP's order, scaled to a length of 512.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SiftKind {
    /// Square roots of the histogram, which match better. It is COLMAP's default too.
    #[default]
    Root,
    /// The histogram itself, as Lowe and OpenCV store it.
    Plain,
}

impl DescriptorKind for SiftKind {
    fn bytes(self) -> usize {
        128
    }
}

impl fmt::Display for SiftKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Root => "RootSIFT",
            Self::Plain => "plain SIFT",
        })
    }
}

/// The caller's own descriptors: this many unsigned bytes, from 1 to 128, compared by Euclidean distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RawBytes(pub usize);

impl DescriptorKind for RawBytes {
    fn bytes(self) -> usize {
        self.0
    }
}

impl fmt::Display for RawBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "raw {}-byte", self.0)
    }
}

/// A kind that is known only at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyKind {
    /// See [`SiftKind`].
    Sift(SiftKind),
}

impl From<SiftKind> for AnyKind {
    fn from(kind: SiftKind) -> Self {
        Self::Sift(kind)
    }
}

impl DescriptorKind for AnyKind {
    fn bytes(self) -> usize {
        match self {
            Self::Sift(kind) => kind.bytes(),
        }
    }
}

impl fmt::Display for AnyKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sift(kind) => kind.fmt(f),
        }
    }
}
