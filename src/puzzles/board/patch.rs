//! A set of cells in one 128-bit vector: eight rows of sixteen.
//!
//! A move along a row shifts every lane, and a move along a column shifts the whole vector by lanes.
//! Neither needs a mask, as one of them would in a square of 64 bits.

use crate::cell::Cell;
use wide::{i8x16, u8x16, u16x8};

#[derive(Clone, Copy)]
pub struct Patch(u16x8);

impl Patch {
    pub const ROWS: usize = 8;
    pub const COLS: usize = 16;
    pub const EMPTY: Self = Self(u16x8::ZERO);

    pub fn of(row: usize, col: usize) -> Self {
        let mut patch = Self::EMPTY;
        patch.0.as_mut_array()[row] = 1 << col;
        patch
    }

    /// Fills a row with the cells whose bytes have one of these bits.
    #[inline(always)]
    pub fn set_row(&mut self, row: usize, bytes: [u8; Self::COLS], bits: u8) {
        let lacking = (u8x16::from_array(bytes) & u8x16::splat(bits)).simd_eq(u8x16::ZERO);
        self.0.as_mut_array()[row] = !lacking.to_bitmask() as u16;
    }

    /// Drops the cells that leave the patch. It is one instruction if `by` is a constant along one axis.
    #[inline(always)]
    pub fn shifted(self, by: Cell) -> Self {
        let rows = match by.col {
            ..=-16 | 16.. => return Self::EMPTY,
            _ if by.row.abs() >= 8 => return Self::EMPTY,
            ..0 => self.0 >> by.col.unsigned_abs(),
            0 => self.0,
            _ => self.0 << by.col.unsigned_abs(),
        };
        if by.row == 0 {
            return Self(rows);
        }
        // Browsers make a dozen instructions of a shuffle with zeros, and few of a swizzle.
        if cfg!(target_arch = "wasm32") {
            let bytes = i8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
            let from = bytes - i8x16::splat(2 * by.row as i8);
            let from = from | from.simd_gt(i8x16::splat(15));
            return Self(bytemuck::cast(
                bytemuck::cast::<_, i8x16>(rows).shuffle_zeroing(bytemuck::cast(from)),
            ));
        }
        // The compiler makes a shuffle of this. A swizzle needs more than every x86-64 has.
        let rows = rows.to_array();
        macro_rules! lanes {
            ($($row:literal)*) => {
                [$(match $row - by.row { from @ 0..8 => rows[from as usize], _ => 0 }),*]
            };
        }
        Self(u16x8::from_array(lanes!(0 1 2 3 4 5 6 7)))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        #[cfg(target_arch = "wasm32")]
        return !core::arch::wasm32::v128_any_true(self.0.into());
        #[cfg(not(target_arch = "wasm32"))]
        bytemuck::cast::<_, u8x16>(self.0).simd_eq(u8x16::ZERO).all()
    }

    pub fn is_full(self) -> bool {
        Self(!self.0).is_empty()
    }

    #[inline(always)]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
