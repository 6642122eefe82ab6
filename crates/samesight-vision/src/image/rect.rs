/// A rectangle of pixels. `right` and `bottom` are the first column and row outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
}

impl Rect {
    pub fn whole(width: usize, height: usize) -> Self {
        Self { left: 0, top: 0, right: width, bottom: height }
    }

    pub fn width(self) -> usize {
        self.right.saturating_sub(self.left)
    }

    pub fn height(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    pub fn grown(self, margin: usize) -> Self {
        let left = self.left.saturating_sub(margin);
        let top = self.top.saturating_sub(margin);
        Self { left, top, right: self.right + margin, bottom: self.bottom + margin }
    }

    pub fn shrunk(self, margin: usize) -> Self {
        let right = self.right.saturating_sub(margin);
        let bottom = self.bottom.saturating_sub(margin);
        Self { left: self.left + margin, top: self.top + margin, right, bottom }
    }

    pub fn within(self, bounds: Self) -> Self {
        Self {
            left: self.left.max(bounds.left),
            top: self.top.max(bounds.top),
            right: self.right.min(bounds.right),
            bottom: self.bottom.min(bounds.bottom),
        }
    }

    /// The same pixels, counted from the corner of `frame`.
    pub fn relative_to(self, frame: Self) -> Self {
        Self {
            left: self.left.saturating_sub(frame.left),
            top: self.top.saturating_sub(frame.top),
            right: self.right.saturating_sub(frame.left),
            bottom: self.bottom.saturating_sub(frame.top),
        }
    }

    /// Where its even rows and columns land when the others are dropped.
    pub fn halved(self) -> Self {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(|edge| edge.div_ceil(2));
        Self { left, top, right, bottom }
    }
}
