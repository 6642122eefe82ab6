/// How a pixel's channels become one byte.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reduction {
    /// BT.601 luma, rounded once.
    Luma,
    /// 255 if any colour channel is not zero.
    Mask,
}

impl Reduction {
    /// Reduces pixels of grey or RGB samples, each perhaps followed by alpha. `widen` scales one to 16 bits.
    pub(super) fn apply<S: Copy>(self, samples: &[S], channels: usize, widen: impl Fn(S) -> u16) -> Vec<u8> {
        let colours = samples.chunks_exact(channels).map(|pixel| match *pixel {
            [red, green, blue, ..] => [red, green, blue].map(|sample| u32::from(widen(sample))),
            _ => [u32::from(widen(pixel[0])); 3],
        });
        match self {
            // 65535 / 255 = 257, and the weights add up to 1000.
            Self::Luma => {
                colours.map(|[r, g, b]| ((299 * r + 587 * g + 114 * b + 128_500) / 257_000) as u8).collect()
            }
            Self::Mask => colours.map(|colour| if colour == [0; 3] { 0 } else { 255 }).collect(),
        }
    }

    /// The same for 8-bit samples, without a copy where they are luma already.
    pub(super) fn apply_to_bytes(self, samples: Vec<u8>, channels: usize) -> Vec<u8> {
        if self == Self::Luma && channels == 1 {
            return samples;
        }
        self.apply(&samples, channels, |sample| u16::from(sample) * 257)
    }
}
