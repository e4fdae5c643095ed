//! What a board's cells hold besides their tiles: costs, keys, doors, heights and thin walls.

use crate::cell::{Cell, Direction};

/// What the rule lines say of one symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kind {
    pub symbol: String,
    /// Of entering such a cell.
    pub cost: u32,
    /// A bit for the key that lies here, and the bits of the keys that open the door here.
    pub key: u64,
    pub lock: u64,
    /// It is to be collected.
    pub is_item: bool,
    pub height: Option<u32>,
    /// It can be entered only from water.
    pub is_water: bool,
}

static PLAIN: Kind = Kind::plain(String::new());

impl Kind {
    pub const fn plain(symbol: String) -> Self {
        Self { symbol, cost: 1, key: 0, lock: 0, is_item: false, height: None, is_water: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Features {
    pub kinds: Vec<Kind>,
    /// 0 for a plain cell, and otherwise one more than its kind's place. Empty if there are no kinds.
    pub kind_by_cell: Vec<u8>,
    /// The symbol of each key, by its bit.
    pub keys: Vec<String>,
    /// For each cell, a bit for each [`Direction`] in which it has a thin wall. Empty if none is drawn.
    pub thin_walls: Vec<u8>,
    /// Whether any cell has each kind.
    is_present: Vec<bool>,
}

impl Features {
    pub fn new(kinds: Vec<Kind>, kind_by_cell: Vec<u8>, keys: Vec<String>) -> Self {
        let is_present = (1..=kinds.len() as u8).map(|kind| memchr::memchr(kind, &kind_by_cell).is_some());
        Self { is_present: is_present.collect(), kinds, kind_by_cell, keys, thin_walls: Vec::new() }
    }

    /// Of the cell with this index.
    #[inline(always)]
    pub fn kind(&self, index: usize) -> &Kind {
        self.numbered(self.kind_by_cell.get(index).map_or(0, |&kind| usize::from(kind)))
    }

    /// By its number in `kind_by_cell`.
    #[inline(always)]
    pub fn numbered(&self, number: usize) -> &Kind {
        self.kinds.get(number.wrapping_sub(1)).unwrap_or(&PLAIN)
    }

    /// The kinds that some cell had when the board was read.
    pub fn present(&self) -> impl Iterator<Item = &Kind> + Clone {
        self.kinds.iter().zip(&self.is_present).filter(|it| *it.1).map(|it| it.0)
    }

    pub fn has_costs(&self) -> bool {
        self.present().any(|kind| kind.cost != 1)
    }

    /// Whether some move may cost nothing, so that no distance is sure to cost anything.
    pub fn has_free_cells(&self) -> bool {
        self.present().any(|kind| kind.cost == 0)
    }

    /// The first cells of these kinds, `most` of each, in reading order.
    pub fn cells(&self, cols: usize, most: usize, is_wanted: impl Fn(&Kind) -> bool) -> Vec<Cell> {
        let wanted = (1..=u8::MAX).zip(&self.kinds).filter(|it| is_wanted(it.1));
        let indexes = wanted.flat_map(|(kind, _)| memchr::memchr_iter(kind, &self.kind_by_cell).take(most));
        let mut cells: Vec<Cell> =
            indexes.map(|at| Cell::new((at / cols) as i32, (at % cols) as i32)).collect();
        cells.sort_unstable();
        cells
    }

    #[inline(always)]
    pub fn has_thin_wall(&self, index: usize, side: Direction) -> bool {
        self.thin_walls.get(index).is_some_and(|walls| walls >> side as u8 & 1 != 0)
    }
}
