//! An index from places on a plane to the first number recorded there (an id or a turn), at every scale.
//!
//! Level 0 has a texel for each spot, and each level above has one for four of the level below.
//! A picture reads the level that matches its zoom, so it costs pixels and not states, and a line
//! one spot wide shows at any distance. Sheets exist only where something was recorded.

use rustc_hash::FxHashMap;
use std::collections::VecDeque;
use std::ops::Range;

const SIDE_BITS: u32 = 6;
const SIDE: i32 = 1 << SIDE_BITS;
const RECENT_SIDE: i32 = 16;
const NO_SHEET: (Spot, u32) = ((i32::MIN, i32::MIN), 0);
/// While a long search is being indexed, its picture from afar is renewed after this many numbers.
const SUMMARY_INTERVAL: usize = 1 << 22;

/// A place on the plane: x, then y.
pub type Spot = (i32, i32);

struct Sheet {
    first_by_texel: Box<[u32; (SIDE * SIDE) as usize]>,
    key: Spot,
    coarser: Option<u32>,
    is_stale: bool,
}

pub struct Atlas {
    sheets: Vec<Sheet>,
    sheet_by_key: FxHashMap<(u32, Spot), u32>,
    /// Spares most records a hash lookup: successive states lie close together. All of these are stale.
    recent: Box<[(Spot, u32); (RECENT_SIDE * RECENT_SIDE) as usize]>,
    /// Sheets that have changed since the level above was made from them.
    stale: VecDeque<u32>,
    recorded: usize,
    summarised: usize,
}

impl Default for Atlas {
    fn default() -> Self {
        let (sheets, sheet_by_key, stale) = Default::default();
        Self { sheets, sheet_by_key, recent: Box::new([NO_SHEET; _]), stale, recorded: 0, summarised: 0 }
    }
}

#[inline(always)]
fn texel(x: i32, y: i32) -> usize {
    ((y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))) as usize
}

impl Atlas {
    /// What a texel holds where nothing was recorded. It is later than every number.
    pub const EMPTY: u32 = u32::MAX;
    pub const LEVELS: u32 = 16;

    /// How many numbers it has been given.
    pub fn recorded(&self) -> usize {
        self.recorded
    }

    /// Whether it holds the first `found` numbers at every level.
    pub fn holds(&self, found: usize) -> bool {
        self.summarised >= found
    }

    /// Does about `budget` numbers' worth of work towards holding `found` numbers. `record_all` must
    /// [`record`](Self::record) the numbers that it is given.
    pub fn catch_up(
        &mut self,
        found: usize,
        budget: usize,
        record_all: impl FnOnce(Range<usize>, &mut Self),
    ) {
        // Climbing the levels for each number would be a branch that cannot be predicted, so they are made in bulk.
        let until = found.min(self.summarised + SUMMARY_INTERVAL);
        if self.recorded < until {
            let numbers = self.recorded..until.min(self.recorded.saturating_add(budget));
            self.recorded = numbers.end;
            record_all(numbers, self);
        } else {
            self.summarise(1 + budget / SIDE as usize / 8);
        }
    }

    /// Notes `number` at a spot, unless an earlier number is there.
    #[inline(always)]
    pub fn record(&mut self, (x, y): Spot, number: usize) {
        let key = (x >> SIDE_BITS, y >> SIDE_BITS);
        let slot = ((key.1 & (RECENT_SIDE - 1)) * RECENT_SIDE + (key.0 & (RECENT_SIDE - 1))) as usize;
        if self.recent[slot].0.0 != key.0 || self.recent[slot].0.1 != key.1 {
            self.recent[slot] = (key, self.touch(key));
        }
        let held = &mut self.sheets[self.recent[slot].1 as usize].first_by_texel[texel(x, y)];
        *held = (*held).min(number as u32);
    }

    #[cold]
    fn touch(&mut self, key: Spot) -> u32 {
        let index = self.sheet_index(0, key);
        self.mark_stale(index);
        index
    }

    fn mark_stale(&mut self, index: u32) {
        if !std::mem::replace(&mut self.sheets[index as usize].is_stale, true) {
            self.stale.push_back(index);
        }
    }

    /// Passes up to `count` stale sheets on to the level above.
    fn summarise(&mut self, count: usize) {
        self.recent.fill(NO_SHEET);
        for _ in 0..count {
            let Some(index) = self.stale.pop_front() else { break };
            // A sheet is made after the one above it.
            let (above, [fine, ..]) = self.sheets.split_at_mut(index as usize) else { continue };
            fine.is_stale = false;
            let Some(coarser) = fine.coarser else { continue };
            let corner = texel(fine.key.0 * SIDE / 2, fine.key.1 * SIDE / 2);
            let coarse_rows = above[coarser as usize].first_by_texel[corner..].chunks_mut(SIDE as usize);
            for (coarse, two_rows) in coarse_rows.zip(fine.first_by_texel.chunks_exact(2 * SIDE as usize)) {
                let (upper, lower) = two_rows.as_chunks::<2>().0.split_at(SIDE as usize / 2);
                for ((texel, [a, b]), [c, d]) in coarse.iter_mut().zip(upper).zip(lower) {
                    *texel = (*a).min(*b).min(*c).min(*d);
                }
            }
            self.mark_stale(coarser);
        }
        if self.stale.is_empty() {
            self.summarised = self.recorded;
        }
    }

    /// The first number recorded at a spot.
    pub fn get(&self, (x, y): Spot) -> Option<usize> {
        let number = self.sheet(0, x, y)?.first_by_texel[texel(x, y)];
        (number != Self::EMPTY).then_some(number as usize)
    }

    /// Replaces `numbers` with the texels `xs` of row `y` at `level`.
    pub fn read_row(&self, level: u32, xs: Range<i32>, y: i32, numbers: &mut Vec<u32>) {
        numbers.clear();
        let mut x = xs.start;
        while x < xs.end {
            let run = (SIDE - (x & (SIDE - 1))).min(xs.end - x);
            match self.sheet(level, x, y) {
                Some(sheet) => {
                    numbers.extend_from_slice(&sheet.first_by_texel[texel(x, y)..][..run as usize]);
                }
                None => numbers.resize(numbers.len() + run as usize, Self::EMPTY),
            }
            x += run;
        }
    }

    fn sheet(&self, level: u32, x: i32, y: i32) -> Option<&Sheet> {
        let index = self.sheet_by_key.get(&(level, (x >> SIDE_BITS, y >> SIDE_BITS)))?;
        Some(&self.sheets[*index as usize])
    }

    fn sheet_index(&mut self, level: u32, key: Spot) -> u32 {
        if let Some(&index) = self.sheet_by_key.get(&(level, key)) {
            return index;
        }
        let coarser =
            (level + 1 < Self::LEVELS).then(|| self.sheet_index(level + 1, (key.0 >> 1, key.1 >> 1)));
        let index = self.sheets.len() as u32;
        self.sheets.push(Sheet { first_by_texel: Box::new([Self::EMPTY; _]), key, coarser, is_stale: false });
        self.sheet_by_key.insert((level, key), index);
        index
    }
}
