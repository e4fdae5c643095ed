//! How the panes of a race share the canvas. Lengths are in CSS pixels.

/// Of the bar that names a pane.
pub const TITLE_HEIGHT: f64 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    pub size: [f64; 2],
    /// Across and down.
    pub counts: [usize; 2],
}

impl Tiling {
    /// The one in which a subject of this width and height shows largest.
    pub fn of(size: [f64; 2], panes: usize, subject: [f64; 2]) -> Self {
        let tilings =
            [panes, 2, 1].map(|across| Self { size, counts: [across.min(panes), panes.div_ceil(across)] });
        let scale = |tiling: &Self| (tiling.view()[0] / subject[0]).min(tiling.view()[1] / subject[1]);
        tilings.into_iter().rev().max_by(|a, b| scale(a).total_cmp(&scale(b))).unwrap_or(tilings[0])
    }

    pub fn count(self) -> usize {
        self.counts[0] * self.counts[1]
    }

    fn title_height(self) -> f64 {
        if self.count() > 1 { TITLE_HEIGHT } else { 0.0 }
    }

    /// The size of each pane's view.
    pub fn view(self) -> [f64; 2] {
        let [width, height] = [0, 1].map(|axis| self.size[axis] / self.counts[axis] as f64);
        [width, (height - self.title_height()).max(1.0)]
    }

    /// The upper left of a pane's title.
    pub fn corner(self, index: usize) -> [f64; 2] {
        let place = [index % self.counts[0], index / self.counts[0]];
        [0, 1].map(|axis| place[axis] as f64 * self.size[axis] / self.counts[axis] as f64)
    }

    pub fn pane_at(self, at: [f64; 2]) -> usize {
        let [across, down] = [0, 1].map(|axis| {
            ((at[axis] / self.size[axis] * self.counts[axis] as f64) as usize).min(self.counts[axis] - 1)
        });
        down * self.counts[0] + across
    }

    /// A point of the canvas, from the upper left of a pane's view.
    pub fn within(self, index: usize, [x, y]: [f64; 2]) -> [f64; 2] {
        let [left, top] = self.corner(index);
        [x - left, y - top - self.title_height()]
    }
}
