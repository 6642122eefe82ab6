//! The kinds of descriptor. Only those of one kind can be matched.

use std::fmt;
use std::str::FromStr;

use samesight_base::Error;

mod sealed {
    pub trait Sealed {
        /// The bits of a descriptor's last byte that are no part of it.
        fn spare_bits(&self) -> u8 {
            0
        }
    }
    impl Sealed for super::SiftKind {}
    impl Sealed for super::SurfKind {}
    impl Sealed for super::LearnedKind {}
    impl Sealed for super::OrbKind {}
    impl Sealed for super::LatchKind {}
    impl Sealed for super::RawBits {
        fn spare_bits(&self) -> u8 {
            0xfe << ((self.0 + 7) % 8)
        }
    }
    impl Sealed for super::RawBytes {}
    impl Sealed for super::RawFloats {}
    impl Sealed for super::AnyKind {
        fn spare_bits(&self) -> u8 {
            if let Self::Bits(bits) = self { bits.spare_bits() } else { 0 }
        }
    }
}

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
    Copy + PartialEq + fmt::Debug + fmt::Display + Send + Sync + sealed::Sealed
{
    /// What a descriptor is made of.
    fn element(self) -> Element;

    /// The bytes in one descriptor.
    fn bytes(self) -> usize;

    /// The maximum distance of a match, unless the options name another.
    fn max_distance(self) -> f32 {
        f32::INFINITY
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

impl DescriptorKind for SiftKind {
    fn element(self) -> Element {
        Element::Byte
    }

    fn bytes(self) -> usize {
        128
    }

    /// COLMAP's: 0.7 of a descriptor's length.
    fn max_distance(self) -> f32 {
        358.4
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

impl DescriptorKind for SurfKind {
    fn element(self) -> Element {
        Element::Byte
    }

    fn bytes(self) -> usize {
        if self == Self::Basic { 64 } else { 128 }
    }

    fn max_distance(self) -> f32 {
        0.5 * Self::LENGTH as f32
    }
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

impl DescriptorKind for LearnedKind {
    fn element(self) -> Element {
        Element::Byte
    }

    fn bytes(self) -> usize {
        self.values
    }

    fn max_distance(self) -> f32 {
        Self::LENGTH as f32
    }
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

        impl DescriptorKind for $kind {
            fn element(self) -> Element {
                Element::Bit
            }

            fn bytes(self) -> usize {
                self.bits / 8
            }

            fn max_distance(self) -> f32 {
                self.bits as f32 / 4.0
            }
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
    ($kind:ident, $element:ident, $bits:literal, $name:literal) => {
        #[doc = concat!("The caller's own descriptors, of 1 to 512 ", $name, "s.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $kind(pub usize);

        impl DescriptorKind for $kind {
            fn element(self) -> Element {
                Element::$element
            }

            fn bytes(self) -> usize {
                self.0.saturating_mul($bits).div_ceil(8)
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "raw {}-{}", self.0, $name)
            }
        }
    };
}

raw_kind!(RawBits, Bit, 1, "bit");
raw_kind!(RawBytes, Byte, 8, "byte");
raw_kind!(RawFloats, Float, 32, "float");

/// Declares [`AnyKind`] over these kinds.
macro_rules! any_kind {
    ($($variant:ident($kind:ident)),*) => {
        /// A kind of descriptor that is known only at run time. It parses from what it prints.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum AnyKind {
            $(#[doc = concat!("See [`", stringify!($kind), "`].")] $variant($kind),)*
        }

        $(impl From<$kind> for AnyKind {
            fn from(kind: $kind) -> Self {
                Self::$variant(kind)
            }
        })*

        impl DescriptorKind for AnyKind {
            fn element(self) -> Element {
                match self { $(Self::$variant(kind) => kind.element(),)* }
            }

            fn bytes(self) -> usize {
                match self { $(Self::$variant(kind) => kind.bytes(),)* }
            }

            fn max_distance(self) -> f32 {
                match self { $(Self::$variant(kind) => kind.max_distance(),)* }
            }
        }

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

impl FromStr for AnyKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let hash = text.rsplit([' ', ')']).nth(1).and_then(|digits| u64::from_str_radix(digits, 16).ok());
        let pattern = hash.unwrap_or(0);
        let binary =
            [256, 512].map(|bits| [OrbKind { bits, pattern }.into(), LatchKind { bits, pattern }.into()]);
        let learned = [128, 256, 512].map(|values| LearnedKind { values, weights: pattern }.into());
        let fixed = [
            SiftKind::Root.into(),
            SiftKind::Plain.into(),
            SurfKind::Basic.into(),
            SurfKind::Extended.into(),
        ];
        let length = text.split([' ', '-']).nth(1).and_then(|digits| digits.parse().ok()).unwrap_or(0);
        let raw: [Self; _] = [RawBits(length).into(), RawBytes(length).into(), RawFloats(length).into()];
        let raw = raw.into_iter().filter(|_| (1..=512).contains(&length));
        let mut kinds = binary.into_iter().flatten().chain(learned).chain::<[Self; _]>(fixed).chain(raw);
        kinds.find(|kind| kind.to_string() == text).ok_or_else(|| {
            Error::InvalidInput(format!("`{text}` is no kind of descriptor that this version knows"))
        })
    }
}
