/// How a photo's stored pixels are turned and mirrored for viewing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    /// Of the stored x and y.
    reverses: [bool; 2],
    transposes: bool,
}

impl Orientation {
    /// From the value of the EXIF tag, which is 1 to 8.
    pub fn from_tag(value: u32) -> Option<Self> {
        let reverses = [matches!(value, 2 | 3 | 7 | 8), matches!(value, 3 | 4 | 6 | 7)];
        (1..=8).contains(&value).then_some(Self { reverses, transposes: value > 4 })
    }

    /// The width and height as viewed.
    pub fn upright_size<T>(self, [width, height]: [T; 2]) -> [T; 2] {
        if self.transposes { [height, width] } else { [width, height] }
    }

    /// The direction in the stored image that is up as it is viewed.
    pub fn up(self) -> [f64; 2] {
        let top = self.upright([0.0, 0.0])[1];
        [[1.0, 0.0], [0.0, 1.0]].map(|corner| top - self.upright(corner)[1])
    }

    /// Where a stored point is seen. Both are in fractions of the width and the height.
    pub fn upright(self, point: [f64; 2]) -> [f64; 2] {
        self.upright_size(
            [0, 1].map(|axis| if self.reverses[axis] { 1.0 - point[axis] } else { point[axis] }),
        )
    }
}
