//! Where each state goes on the page, and the shape of its mark. Both follow from the cells that it covers.

use super::camera::{Camera, Grid};
use super::raster::Rect;
use crate::cell::{Cell, Footprint};

/// A diagram lays itself out to fit the view. Its camera says only how far the viewer has panned and zoomed from this.
pub const DIAGRAM_CAMERA: Camera = Camera { anchor: [0; 2], fraction: [0.0; 2], pin: [0.0; 2], scale: 2.0 };

/// Where a state lies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub footprint: Footprint,
    /// Which copy of the ground it is on, when they are shown side by side.
    pub copy: usize,
    /// What it holds besides its place, such as how the bridges stand.
    pub setting: u64,
}

/// The spots at which a footprint is indexed and drawn. With `is_fine` a cell has four: three
/// where a piece's centre can be, and one for each half of a piece that has been parted.
#[inline(always)]
pub fn spots(footprint: Footprint, is_fine: bool) -> ((i32, i32), Option<(i32, i32)>) {
    let Footprint { first, second } = footprint;
    if !is_fine {
        ((first.col, first.row), footprint.is_parted().then_some((second.col, second.row)))
    } else if footprint.is_parted() {
        let corner = |half: Cell| (2 * half.col + 1, 2 * half.row + 1);
        (corner(first), Some(corner(second)))
    } else {
        ((first.col + second.col, first.row + second.row), None)
    }
}

/// The CSS pixels to leave for rulers on each side of a fitted board, beyond the camera's own margin.
/// A view as small as a thumbnail has none.
pub fn ruler_room(size: [f64; 2]) -> f64 {
    if size[0].min(size[1]) < 200.0 { 0.0 } else { 11.0 }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// The piece may cover two cells.
    is_long: bool,
    /// The first cell and the name of each copy of the ground. Empty if there is only the ground itself.
    copies: Vec<(Cell, String)>,
    /// The setting of each copy, if that is what they differ in. A state with any other is not shown.
    settings: Vec<u64>,
}

/// More copies than this would be too small to follow.
const MOST_COPIES: usize = 16;
/// Where a state goes that has no copy.
const OUT_OF_SIGHT: Cell = Cell::new(-1 << 28, -1 << 28);

impl Layout {
    pub fn single(is_long: bool) -> Self {
        Self { is_long, ..Self::default() }
    }

    /// Copies of a board of `rows` by `cols`, in lines that leave them large.
    pub fn side_by_side(is_long: bool, [rows, cols]: [usize; 2], names: Vec<String>) -> Self {
        let (count, gap) = (names.len() as i32, 1 + rows.max(cols) as i32 / 12);
        // Many copies make small cells, and each name needs more of them.
        let (down, across) = (rows as i32 + gap + i32::from(count > 3), cols as i32 + gap);
        let per_line = (f64::from(count) * if cols > rows { 1.0 } else { 1.5 }).sqrt().ceil() as i32;
        let corner = |nth: i32| {
            let line = nth / per_line;
            let unused = ((line + 1) * per_line - count).max(0);
            Cell::new(line * down, nth % per_line * across + unused * across / 2)
        };
        Self { is_long, copies: (0..).map(corner).zip(names).collect(), settings: Vec::new() }
    }

    /// A copy for each of the first of these settings.
    pub fn by_setting(size: [usize; 2], settings: &[u64], name: impl Fn(u64) -> String) -> Self {
        let settings = settings[..settings.len().min(MOST_COPIES)].to_vec();
        let names = settings.iter().copied().map(name).collect();
        Self { settings, ..Self::side_by_side(false, size, names) }
    }

    pub fn setting_of(&self, copy: usize) -> Option<u64> {
        self.settings.get(copy).copied()
    }

    /// A point of the world, as it lies on its own copy.
    pub fn on_ground(&self, [x, y]: [i64; 2]) -> [i64; 2] {
        let corners = self.copies().map(|(corner, _)| [corner.col, corner.row].map(i64::from));
        let [left, top] = corners.filter(|it| it[0] <= x && it[1] <= y).last().unwrap_or_default();
        [x - left, y - top]
    }

    pub fn is_long(&self) -> bool {
        self.is_long
    }

    pub fn is_single(&self) -> bool {
        self.copies.is_empty()
    }

    /// A cell is `1 << spot_bits` spots wide.
    pub fn spot_bits(&self) -> u32 {
        u32::from(self.is_long && self.is_single())
    }

    /// The first cell of each copy of the ground, with its name if there are several.
    pub fn copies(&self) -> impl Iterator<Item = (Cell, Option<&str>)> {
        let named = self.copies.iter().map(|(corner, name)| (*corner, Some(name.as_str())));
        named.chain(self.is_single().then_some((Cell::default(), None)))
    }

    /// The first cell of a state's copy.
    pub fn shift(&self, place: Place) -> Cell {
        if self.settings.is_empty() {
            return self.copies.get(place.copy).map_or(Cell::default(), |copy| copy.0);
        }
        self.settings
            .iter()
            .position(|&it| it == place.setting)
            .map_or(OUT_OF_SIGHT, |copy| self.copies[copy].0)
    }

    pub fn grid_for(&self, grid: Grid, place: Place) -> Grid {
        grid.shifted(self.shift(place))
    }

    pub fn centre(&self, grid: Grid, place: Place) -> [f64; 2] {
        self.grid_for(grid, place).footprint(place.footprint).centre()
    }

    pub fn spots(&self, place: Place) -> impl Iterator<Item = (i32, i32)> + use<> {
        let ((spot, other), shift) = (spots(place.footprint, self.spot_bits() > 0), self.shift(place));
        std::iter::once(spot)
            .chain(other)
            .filter(move |_| shift != OUT_OF_SIGHT)
            .map(move |(x, y)| (x + shift.col, y + shift.row))
    }

    /// A state's mark at one of its spots, and its corner radius in cells.
    pub fn mark(&self, grid: Grid, place: Place, (x, y): (i32, i32)) -> (Rect, f64) {
        let sized =
            |centre, [width, height]: [f64; 2]| Rect::around(centre, width * grid.cell, height * grid.cell);
        let Footprint { first, second } = place.footprint;
        let (square, [long, short], radius) =
            if self.spot_bits() > 0 { (0.42, [0.47, 0.27], 0.06) } else { (0.64, [0.84, 0.52], 0.12) };
        match (second.row - first.row, second.col - first.col) {
            (0, 0) => (sized(self.centre(grid, place), [square; 2]), radius),
            (0, 1) => (sized(self.centre(grid, place), [long, short]), radius),
            (1, 0) => (sized(self.centre(grid, place), [short, long]), radius),
            _ if self.spot_bits() > 0 => {
                let corner = grid.square(Cell::new(y >> 1, x >> 1)).centre().map(|it| it + 0.3 * grid.cell);
                (sized(corner, [0.3; 2]), 0.15)
            }
            _ => (sized(grid.square(Cell::new(y, x)).centre(), [0.56; 2]), 0.28),
        }
    }

    /// The width of the narrowest mark, in cells.
    pub fn narrowest_mark(&self) -> f64 {
        match (self.is_long, self.is_single()) {
            (false, _) => 0.6,
            (true, true) => 0.27,
            (true, false) => 0.52,
        }
    }
}
