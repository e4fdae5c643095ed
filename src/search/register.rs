//! The ids of a breadth-first search's states, for a space that does not read them as it searches.

use super::rules::Failure;
use super::run::Id;
use super::tables::{Setting, Tables};

/// States are entered this many at a time, so that their cache misses overlap.
const BACKLOG: usize = 128;

/// A state is `setting << slot_bits | slot`.
pub struct Register {
    tables: Tables,
    slot_bits: u32,
    entered: usize,
}

impl Register {
    pub fn with_slots(slots: usize) -> Self {
        Self { tables: Tables::with_slots(slots), slot_bits: slots.next_power_of_two().ilog2(), entered: 0 }
    }

    #[inline(always)]
    fn place(&self, state: u32) -> (Setting, usize) {
        ((u64::from(state >> self.slot_bits), 0), (state & ((1 << self.slot_bits) - 1)) as usize)
    }

    /// To be called for each state that is expanded.
    #[inline(always)]
    pub fn keep_up(&mut self, found: &[u32]) -> Result<(), Failure> {
        if found.len() < self.entered + BACKLOG { Ok(()) } else { self.catch_up(found) }
    }

    #[inline(never)]
    fn catch_up(&mut self, found: &[u32]) -> Result<(), Failure> {
        for (id, &state) in (self.entered as u32..).zip(&found[self.entered..]) {
            *self.tables.entry(self.place(state))? = id;
        }
        self.entered = found.len();
        Ok(())
    }

    pub fn id(&self, found: &[u32], state: u32) -> Option<Id> {
        self.tables
            .get(self.place(state))
            .or_else(|| (self.entered..found.len()).find(|&id| found[id] == state))
    }
}
