//! The fast path for a level with switches and no split tiles: a state is four bytes, and there is
//! a table for each setting of the bridges that is reached.
//!
//! Most moves land far from any switch or bridge. The rules are asked about such a place only once.

use crate::cell::{Cell, Footprint};
use crate::puzzles::block::rules::Level;
use crate::puzzles::block::state::{Pose, State};
use crate::puzzles::board::DenseRules;
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::Decode;
use crate::search::{Id, Move, MoveSet, Queue, Register, Space, Stall};

/// The farthest a move can reach past the edge.
const PAD: i32 = 2;
/// Slots in all settings together. A [`Register`] has room for this many, so it never refuses a level that a hash would take.
const MOST_SLOTS: u128 = 120_000_000;

/// What is known of landing in a slot.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Landing {
    /// Nothing yet, or that it depends on the setting or changes it.
    Ask,
    Borne,
    Falls,
}

/// An entry is `flipped << slot_bits | slot`, and a slot is `4 * cell + pose`.
pub struct Switched {
    level: Level,
    stride: u32,
    slot_bits: u32,
    /// By pose and by move, the change of slot.
    jumps: [[i32; 4]; 4],
    landing_by_slot: Vec<Landing>,
    /// A bit for each entry, up to the last setting reached. Unlike the register, it stays in cache.
    seen: Vec<u8>,
    register: Register,
    start: u32,
    goal_slot: u32,
    stall: Option<Stall>,
}

impl Switched {
    /// `None` if the level has split tiles, or too many settings for its size.
    pub fn new(level: &Level, start: State, goal: Cell) -> Option<Self> {
        // One margin serves as the right of a row and the left of the next.
        let stride = level.board.cols + PAD as usize;
        let slots = 4 * stride * (level.board.rows + 2 * PAD as usize);
        let bridges = level.mechanisms.iter().fold(0, |all, (_, it)| all | it.bridge);
        if !level.board.splits.is_empty() || (slots as u128) << bridges.count_ones() > MOST_SLOTS {
            return None;
        }
        let mut space = Self {
            level: level.clone(),
            stride: stride as u32,
            slot_bits: slots.next_power_of_two().ilog2(),
            jumps: [[0; 4]; 4],
            landing_by_slot: vec![Landing::Ask; slots],
            seen: Vec::new(),
            register: Register::with_slots(slots),
            start: 0,
            goal_slot: 0,
            stall: None,
        };
        for (nth, pose) in Level::POSES.into_iter().enumerate() {
            let from = space.slot(Footprint { first: Cell::default(), second: pose.extent });
            space.jumps[nth] = pose.landings.map(|to| space.slot(to) as i32 - from as i32);
        }
        (space.start, space.goal_slot) = (space.entry(start), space.slot(Footprint::at(goal)));
        space.reach_setting(start.flipped);
        space.see(space.start, true);
        Some(space)
    }

    fn slot(&self, cells: Footprint) -> u32 {
        4 * ((cells.first.row + PAD) * self.stride as i32 + cells.first.col) as u32 + Pose::of(cells) as u32
    }

    fn entry(&self, state: State) -> u32 {
        (state.flipped as u32) << self.slot_bits | self.slot(state.cells)
    }

    #[inline(always)]
    fn slot_of(&self, entry: u32) -> usize {
        (entry & ((1 << self.slot_bits) - 1)) as usize
    }

    #[inline(always)]
    fn state(&self, entry: u32) -> State {
        let (flipped, slot) = (u64::from(entry >> self.slot_bits), self.slot_of(entry));
        let cell = slot as u32 / 4;
        let first = Cell::new((cell / self.stride) as i32 - PAD, (cell % self.stride) as i32);
        State { cells: Footprint { first, second: first.plus(Pose::WHOLE[slot % 4].1) }, flipped }
    }

    /// Makes a move to `slot` by the rules, and remembers the outcome if it would be the same in any setting.
    #[cold]
    fn ask(&mut self, from: u32, by: Move, slot: usize) -> Option<u32> {
        let from = self.state(from);
        let to = self.level.attempt(from, by).ok();
        if from.landing(by).cells.cells().iter().all(|&cell| self.level.mechanisms.get(cell).is_none()) {
            self.landing_by_slot[slot] = if to.is_some() { Landing::Borne } else { Landing::Falls };
        }
        self.reach_setting(to?.flipped);
        to.map(|to| self.entry(to))
    }

    fn reach_setting(&mut self, flipped: u64) {
        let len = (flipped as usize + 1) << self.slot_bits >> 3;
        self.seen.resize(len.max(self.seen.len()), 0);
    }

    /// Says whether a state is new, with no branch, since that cannot be foreseen.
    #[inline(always)]
    fn see(&mut self, entry: u32, is_borne: bool) -> bool {
        let bits = &mut self.seen[entry as usize / 8];
        let new = u8::from(is_borne) << (entry % 8) & !*bits;
        *bits |= new;
        new != 0
    }
}

impl Space for Switched {
    type State = u32;

    fn starts(&self) -> Vec<u32> {
        vec![self.start]
    }

    #[inline(always)]
    fn expand(&mut self, from: u32, queue: &mut Queue<'_, u32>) -> MoveSet {
        if let Err(failure) = self.register.keep_up(queue.found()) {
            self.stall = Some(Stall::Failed(failure));
            return 0;
        }
        let (jumps, mut new_moves) = (self.jumps[from as usize % 4], 0);
        for by in 0..4 {
            let landed = from.wrapping_add_signed(jumps[by as usize]);
            let slot = self.slot_of(landed);
            let (to, is_borne) = match self.landing_by_slot[slot] {
                Landing::Ask => self.ask(from, by, slot).map_or((landed, false), |to| (to, true)),
                known => (landed, known == Landing::Borne),
            };
            let is_new = self.see(to, is_borne);
            queue.push_first([to], is_new.into());
            new_moves |= MoveSet::from(is_new) << by;
        }
        new_moves
    }

    #[inline(always)]
    fn stall(&mut self) -> Option<&mut Option<Stall>> {
        Some(&mut self.stall)
    }

    #[inline(always)]
    fn is_goal(&self, entry: u32) -> bool {
        self.slot_of(entry) == self.goal_slot as usize
    }
}

impl Decode for Switched {
    const WEIGHT: usize = 6;

    fn decode(&self, entry: u32) -> AnyState {
        AnyState::pack(self.state(entry))
    }

    fn find(&self, found: &[u32], state: AnyState) -> Option<Id> {
        let state: State = state.unpack();
        (!state.is_split() && self.level.board.index(state.cells.first).is_some()).then_some(())?;
        let entry = u32::try_from(u128::from(state.flipped) << self.slot_bits).ok()? | self.slot(state.cells);
        self.register.id(found, entry)
    }
}
