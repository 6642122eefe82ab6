//! The kinds of descriptor. Only those of one kind can be matched.

use std::fmt;
use std::str::FromStr;

use samesight_base::Error;

pub trait Sealed {}

/// What a descriptor is made of, which decides how two are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Element {
    /// Bits, the lowest of each byte first. The distance is the number that differ.
    Bit,
    /// Unsigned bytes. The distance is Euclidean.
    Byte,
    /// Little-endian `f32` values. The distance is Euclidean.
    Float,
}

/// What a descriptor's bytes mean. Descriptors match only if their kinds have one type and one value.
pub trait DescriptorKind:
    Copy + PartialEq + fmt::Debug + fmt::Display + Send + Sync + Into<AnyKind> + Sealed
{
    /// What a descriptor is made of.
    fn element(self) -> Element {
        match self.into() {
            AnyKind::Orb(_) | AnyKind::Latch(_) | AnyKind::Bits(_) => Element::Bit,
            AnyKind::Sift(_) | AnyKind::Surf(_) | AnyKind::Learned(_) | AnyKind::Bytes(_) => Element::Byte,
            AnyKind::Floats(_) => Element::Float,
        }
    }

    /// The bytes in one descriptor.
    fn bytes(self) -> usize {
        match self.into() {
            AnyKind::Sift(_) | AnyKind::Surf(SurfKind::Extended) => 128,
            AnyKind::Surf(SurfKind::Basic) => 64,
            AnyKind::Orb(OrbKind { bits, .. }) | AnyKind::Latch(LatchKind { bits, .. }) => bits / 8,
            AnyKind::Bits(RawBits(bits)) => bits.div_ceil(8),
            AnyKind::Learned(LearnedKind { values, .. }) | AnyKind::Bytes(RawBytes(values)) => values,
            AnyKind::Floats(RawFloats(values)) => values.saturating_mul(4),
        }
    }

    /// The maximum distance of a match, unless the options name another.
    fn max_distance(self) -> f32 {
        match self.into() {
            // COLMAP's: 0.7 of a descriptor's length.
            AnyKind::Sift(_) => 358.4,
            AnyKind::Surf(_) => 0.5 * SurfKind::LENGTH as f32,
            AnyKind::Learned(_) => LearnedKind::LENGTH as f32,
            AnyKind::Orb(OrbKind { bits, .. }) | AnyKind::Latch(LatchKind { bits, .. }) => bits as f32 / 4.0,
            AnyKind::Bits(_) | AnyKind::Bytes(_) | AnyKind::Floats(_) => f32::INFINITY,
        }
    }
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

impl fmt::Display for SiftKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Root => "RootSIFT",
            Self::Plain => "plain SIFT",
        })
    }
}

/// SURF: sums of gradients in 4 x 4 blocks in OpenCV's order, scaled to a length of 127 and stored plus 128.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SurfKind {
    /// 64 values.
    #[default]
    Basic,
    /// 128 values, split by the sign of the other gradient.
    Extended,
}

impl SurfKind {
    pub(super) const LENGTH: u32 = 127;
}

impl fmt::Display for SurfKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SURF-{}", self.bytes())
    }
}

/// The output of one [`Network`](super::Network), scaled to a length of 300 and stored plus 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LearnedKind {
    pub(super) values: usize,
    /// The hash of its weights.
    pub(super) weights: u64,
}

impl LearnedKind {
    pub(super) const LENGTH: u32 = 300;
}

impl fmt::Display for LearnedKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "learned-{} (weights {:016x})", self.values, self.weights)
    }
}

/// Declares the kind of the descriptors that a [`Pattern`](super::Pattern) makes.
macro_rules! binary_kind {
    ($kind:ident, $name:literal) => {
        #[doc = concat!($name, " from one `Pattern`, which gives its kind.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $kind {
            pub(super) bits: usize,
            /// The hash of its tests.
            pub(super) pattern: u64,
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}-{} (pattern {:016x})", $name, self.bits, self.pattern)
            }
        }
    };
}

binary_kind!(OrbKind, "ORB");
binary_kind!(LatchKind, "LATCH");

/// Declares the kind of the caller's own descriptors.
macro_rules! raw_kind {
    ($kind:ident, $name:literal) => {
        #[doc = concat!("The caller's own descriptors, of 1 to 512 ", $name, "s.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $kind(pub usize);

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "raw {}-{}", self.0, $name)
            }
        }
    };
}

raw_kind!(RawBits, "bit");
raw_kind!(RawBytes, "byte");
raw_kind!(RawFloats, "float");

/// Declares [`AnyKind`] over these kinds.
macro_rules! any_kind {
    ($($variant:ident($kind:ident)),*) => {
        /// A kind of descriptor that is known only at run time. It parses from what it prints.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum AnyKind {
            $(#[doc = concat!("See [`", stringify!($kind), "`].")] $variant($kind),)*
        }

        $(
            impl Sealed for $kind {}
            impl DescriptorKind for $kind {}
            impl From<$kind> for AnyKind {
                fn from(kind: $kind) -> Self {
                    Self::$variant(kind)
                }
            }
        )*

        impl fmt::Display for AnyKind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(Self::$variant(kind) => kind.fmt(f),)* }
            }
        }
    };
}

any_kind!(
    Sift(SiftKind),
    Surf(SurfKind),
    Orb(OrbKind),
    Latch(LatchKind),
    Learned(LearnedKind),
    Bits(RawBits),
    Bytes(RawBytes),
    Floats(RawFloats)
);

impl Sealed for AnyKind {}
impl DescriptorKind for AnyKind {}

impl AnyKind {
    /// The bits of a descriptor's last byte that are no part of it.
    pub(crate) fn spare_bits(self) -> u8 {
        if let Self::Bits(RawBits(bits)) = self { 0xfe << ((bits + 7) % 8) } else { 0 }
    }
}

impl FromStr for AnyKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let hash = text.rsplit([' ', ')']).nth(1).and_then(|digits| u64::from_str_radix(digits, 16).ok());
        let hash = hash.unwrap_or(0);
        let length = text.split([' ', '-']).nth(1).and_then(|digits| digits.parse().ok()).unwrap_or(0);
        // The candidates that these numbers allow. The one meant is the one that prints the same.
        let mut kinds = Vec::from([SiftKind::Root, SiftKind::Plain].map(Self::Sift));
        kinds.extend([SurfKind::Basic, SurfKind::Extended].map(Self::Surf));
        if [256, 512].contains(&length) {
            kinds.push(OrbKind { bits: length, pattern: hash }.into());
            kinds.push(LatchKind { bits: length, pattern: hash }.into());
        }
        if [128, 256, 512].contains(&length) {
            kinds.push(LearnedKind { values: length, weights: hash }.into());
        }
        if (1..=512).contains(&length) {
            kinds.extend([Self::Bits(RawBits(length)), RawBytes(length).into(), RawFloats(length).into()]);
        }
        kinds.into_iter().find(|kind| kind.to_string() == text).ok_or_else(|| {
            Error::InvalidInput(format!("`{text}` is no kind of descriptor that this version knows"))
        })
    }
}
