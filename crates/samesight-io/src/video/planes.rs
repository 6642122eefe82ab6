//! A frame's samples, as the decoder gives them.

/// What the planes hold, in their order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Channels {
    Grey,
    /// Luma, and two planes of chroma whose width and height are halved so many times.
    Yuv {
        shifts: [u32; 2],
    },
    Gbr,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub size: [usize; 2],
    pub channels: Channels,
    /// A sample of more than 8 takes two bytes, the low one first.
    pub bits: u32,
}

impl Layout {
    /// ffmpeg's, which has other names for the planes of JPEG.
    pub fn name(self, is_jpeg: bool) -> String {
        let family = if is_jpeg { "yuvj" } else { "yuv" };
        let planes = match self.channels {
            Channels::Grey => "gray".into(),
            Channels::Gbr => "gbrp".into(),
            Channels::Yuv { shifts: [1, 1] } => format!("{family}420p"),
            Channels::Yuv { shifts: [1, 0] } => format!("{family}422p"),
            Channels::Yuv { shifts: [2, 0] } => format!("{family}411p"),
            Channels::Yuv { shifts: [0, 1] } => format!("{family}440p"),
            Channels::Yuv { .. } => format!("{family}444p"),
        };
        if self.bits == 8 { planes } else { format!("{planes}{}le", self.bits) }
    }

    pub fn frame_bytes(self) -> usize {
        self.plane_start(if self.channels == Channels::Grey { 1 } else { 3 })
    }

    fn sample_bytes(self) -> usize {
        self.bits.div_ceil(8) as usize
    }

    fn shifts(self, plane: usize) -> [u32; 2] {
        match self.channels {
            Channels::Yuv { shifts } if plane > 0 => shifts,
            _ => [0, 0],
        }
    }

    /// An odd size rounds up.
    fn plane_size(self, plane: usize) -> [usize; 2] {
        [0, 1].map(|axis| self.size[axis].div_ceil(1 << self.shifts(plane)[axis]))
    }

    fn plane_start(self, plane: usize) -> usize {
        let samples = (0..plane).map(|earlier| self.plane_size(earlier).iter().product::<usize>());
        samples.sum::<usize>() * self.sample_bytes()
    }
}

/// The half of an interlaced frame's rows that was taken first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Field {
    Top,
    Bottom,
}

#[derive(Clone)]
pub(super) struct Planes {
    pub layout: Layout,
    pub bytes: Vec<u8>,
    /// Of an interlaced frame. The other shows a later moment, so it is not used.
    pub field: Option<Field>,
}

impl Planes {
    /// Fills `samples` with what a plane has for each pixel of the frame's row `y`.
    pub fn read_row(&self, plane: usize, y: usize, samples: &mut [u16]) {
        let [x_shift, y_shift] = self.layout.shifts(plane);
        let [width, height] = self.layout.plane_size(plane);
        let row_bytes = width * self.layout.sample_bytes();
        let start = self.layout.plane_start(plane);
        let [upper, lower] = self
            .source_rows(y >> y_shift, height)
            .map(|row| &self.bytes[start + row * row_bytes..][..row_bytes]);
        if self.layout.bits == 8 {
            for (sample, (&upper, &lower)) in samples.iter_mut().zip(upper.iter().zip(lower)) {
                *sample = u16::from(upper).midpoint(lower.into());
            }
        } else {
            // A damaged file may set the unused bits.
            let largest = u16::MAX >> (16 - self.layout.bits);
            let pairs = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            for (sample, (&upper, &lower)) in samples.iter_mut().zip(pairs) {
                *sample = u16::from_le_bytes(upper).midpoint(u16::from_le_bytes(lower)).min(largest);
            }
        }
        for _ in 0..x_shift {
            repeat_first_half(samples);
        }
    }

    /// The two stored rows whose mean is row `y`: itself, or its neighbours if it is of the later field.
    fn source_rows(&self, y: usize, height: usize) -> [usize; 2] {
        let own_field = if y.is_multiple_of(2) { Field::Top } else { Field::Bottom };
        if self.field.is_none_or(|field| field == own_field) || height == 1 {
            return [y, y];
        }
        let above = y.checked_sub(1).unwrap_or(1);
        [above, if y + 1 < height { y + 1 } else { above }]
    }
}

/// Fills `samples` with each of those in its first half, twice.
fn repeat_first_half(samples: &mut [u16]) {
    let half = samples[..samples.len().div_ceil(2)].to_vec();
    let (pairs, odd) = samples.as_chunks_mut::<2>();
    for (pair, &sample) in pairs.iter_mut().zip(&half) {
        *pair = [sample; 2];
    }
    odd.copy_from_slice(&half[pairs.len()..]);
}
