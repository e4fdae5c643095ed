//! The record of a search that pushes and pops, from which any moment can be read.
//!
//! Each push has an id of its own. Another way to a state is a new entry, which replaces the old one.

use super::cost::Cost;
use super::paged::Paged;
use super::rules::Move;
use super::run::{Cursor, Id, STATE_BUDGET};
use crate::memory::{self, OutOfMemory};
use std::ops::Range;

/// Entries that are summed up together, so that finding the frontier can skip those long gone.
const BLOCK: usize = 64;
pub const NONE: u32 = u32::MAX;
/// In a fate, it says that the rest is an id and not a turn.
const REPLACED: u32 = 1 << 31;
/// The budget, and room for the children of the state that passes it.
const MOST_ENTRIES: usize = STATE_BUDGET + (1 << 16);

#[derive(Clone, Copy)]
pub struct Entry {
    pub cost: Cost,
    /// [`NONE`] for a start.
    pub parent: u32,
    pub by: Move,
    /// The earlier entry for the same state, or [`NONE`].
    pub replaces: u32,
}

/// How many of a block's entries have left the frontier, and in which turn the last did.
#[derive(Clone, Copy, Default)]
struct Departures {
    count: u32,
    turn: u32,
}

#[derive(Default)]
pub struct Log {
    /// Any past the last fate only complete a route, and were never in the frontier.
    pub entries: Paged<Entry>,
    /// Its turn, or the entry that replaced it, or [`NONE`] while it waits.
    fate_by_id: Vec<u32>,
    /// The id taken, and the id that its first child would have.
    turns: Paged<[u32; 2]>,
    pub cost_by_turn: Vec<f32>,
    departures_by_block: Vec<Departures>,
    /// The ids that replaced another, in order.
    improvements: Vec<u32>,
    /// The turn that opens each bin after the first.
    pub bin_ends: Vec<u32>,
}

impl Log {
    /// Makes room for this many entries in all, and for as many turns.
    pub fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        self.entries.reserve(entries)?;
        memory::make_room(&mut self.fate_by_id, entries, MOST_ENTRIES)?;
        memory::make_room(&mut self.cost_by_turn, entries, MOST_ENTRIES)?;
        self.turns.reserve(entries)
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
        let id = self.found();
        if id.is_multiple_of(BLOCK) {
            self.departures_by_block.push(Departures::default());
        }
        if entry.replaces != NONE {
            self.improvements.push(id as u32);
            self.depart(entry.replaces as usize, REPLACED | id as u32);
        }
        self.entries.push(entry);
        self.fate_by_id.push(NONE);
    }

    #[inline(always)]
    pub fn take(&mut self, id: Id, opens_bin: bool) {
        let turn = self.turns.len() as u32;
        if opens_bin && turn > 0 {
            self.bin_ends.push(turn);
        }
        self.turns.push([id as u32, self.found() as u32]);
        self.cost_by_turn.push(self.entries[id].cost.as_f32());
        self.depart(id, turn);
    }

    #[inline(always)]
    fn depart(&mut self, id: Id, fate: u32) {
        self.fate_by_id[id] = fate;
        let block = &mut self.departures_by_block[id / BLOCK];
        *block = Departures { count: block.count + 1, turn: self.turns.len() as u32 };
    }

    #[inline(always)]
    pub fn found(&self) -> usize {
        self.fate_by_id.len()
    }

    #[inline(always)]
    pub fn expanded(&self) -> usize {
        self.turns.len()
    }

    /// The length of the frontier now.
    #[inline(always)]
    pub fn waiting(&self) -> usize {
        self.found() - self.turns.len() - self.improvements.len()
    }

    #[inline(always)]
    pub fn is_waiting(&self, id: Id) -> bool {
        self.fate_by_id[id] == NONE
    }

    #[inline(always)]
    pub fn taken(&self, turn: usize) -> Id {
        self.turns[turn][0] as usize
    }

    pub fn turn(&self, id: Id) -> Option<usize> {
        self.fate_by_id.get(id).filter(|&&fate| fate < REPLACED).map(|&turn| turn as usize)
    }

    pub fn parent(&self, id: Id) -> Option<(Id, Move)> {
        let Entry { parent, by, .. } = self.entries[id];
        (parent != NONE).then_some((parent as usize, by))
    }

    fn found_before(&self, turn: usize) -> usize {
        self.turns.get(turn).map_or(self.found(), |it| it[1] as usize)
    }

    pub fn children(&self, turn: usize) -> Range<Id> {
        self.found_before(turn)..self.found_before(turn + 1)
    }

    pub fn found_by(&self, cursor: Cursor) -> usize {
        let Some(children) = cursor.current().map(|turn| self.children(turn)) else {
            return self.found_before(0);
        };
        children.start + children.take_while(|&child| self.entries[child].by < cursor.tried).count()
    }

    pub fn frontier_len(&self, cursor: Cursor) -> usize {
        let found = self.found_by(cursor);
        found - cursor.taken - self.improvements.partition_point(|&id| (id as usize) < found)
    }

    /// The frontier at a moment, newest first. With a `stride` above 1 it is only a sample.
    pub fn frontier(&self, cursor: Cursor, stride: usize) -> impl Iterator<Item = Id> {
        let found = self.found_by(cursor);
        let is_waiting = move |&id: &Id| match self.fate_by_id[id] {
            turn @ ..REPLACED => turn as usize >= cursor.taken,
            fate => (fate - REPLACED) as usize >= found,
        };
        let may_wait = move |&block: &usize| {
            let Departures { count, turn } = self.departures_by_block[block];
            (count as usize) < BLOCK || turn as usize >= cursor.taken
        };
        let blocks = (0..found.div_ceil(BLOCK)).rev().filter(may_wait).step_by(stride);
        blocks.flat_map(move |block| (block * BLOCK..found.min((block + 1) * BLOCK)).rev()).filter(is_waiting)
    }
}
