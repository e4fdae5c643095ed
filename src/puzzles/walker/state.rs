//! Where the walker is, and what it has with it.

use crate::cell::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct State {
    pub cell: Cell,
    /// Holds the [`Fields`].
    pub setting: u64,
}

/// Some bits of a setting. A rule that is not in force has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Field {
    shift: u32,
    /// The most that it can hold.
    pub full: u64,
}

impl Field {
    #[inline(always)]
    pub fn of(self, setting: u64) -> u64 {
        setting >> self.shift & self.full
    }

    #[inline(always)]
    pub fn with(self, setting: u64, value: u64) -> u64 {
        setting & !(self.full << self.shift) | (value & self.full) << self.shift
    }

    pub fn is_used(self) -> bool {
        self.full != 0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Fields {
    /// 0 for no way yet, and otherwise one more than a [`Direction`].
    pub facing: Field,
    /// A count of walls.
    pub broken: Field,
    /// A bit for each.
    pub keys: Field,
    pub items: Field,
}

impl Fields {
    /// `None` if these widths, in the order of the fields, do not fit in a setting.
    pub fn new(widths: [u32; 4]) -> Option<Self> {
        (widths.iter().sum::<u32>() <= u64::BITS).then_some(())?;
        let mut used = 0;
        let [facing, broken, keys, items] = widths.map(|width| {
            used += width;
            Field { shift: (used - width) % u64::BITS, full: ((1u128 << width) - 1) as u64 }
        });
        Some(Self { facing, broken, keys, items })
    }

    pub fn direction(&self, setting: u64) -> Option<Direction> {
        Direction::ALL.get((self.facing.of(setting) as usize).wrapping_sub(1)).copied()
    }

    /// Whether there is any besides the facing.
    pub fn are_held(&self) -> bool {
        [self.broken, self.keys, self.items].iter().any(|field| field.is_used())
    }

    pub fn are_used(&self) -> bool {
        self.facing.is_used() || self.are_held()
    }
}
