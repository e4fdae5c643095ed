//! Dijkstra's search and A*, for the least cost alone.
//!
//! The order within a bucket is free: a state that is taken too soon goes in again when the cheaper
//! way comes, and a goal counts only once its bucket is empty.

use super::buckets::Buckets;
use super::scale::{Gauge, Scale};
use super::{BATCH, End, Sweep};
use crate::cell::Cell;
use crate::puzzles::walker::lattice::{Lattice, MOST_MOVES, Visit};

use crate::puzzles::walker::state::State;
use crate::search::Move;
use std::ops::ControlFlow::{self, Break, Continue};

/// Into how many buckets A* cuts a cost of 1, about. In wider ones it takes more states twice.
const FINENESS: u32 = 4;

#[derive(Clone, Copy)]
struct Entry {
    /// A spot, and below it the facing if turns cost.
    node: u32,
    /// `u32::MAX` less the ticks spent, so that a mark of 0 is worse than any.
    credit: u32,
}

pub struct Cheapest {
    waiting: Buckets<Entry>,
    gauge: Option<Gauge>,
    facing_bits: u32,
    /// Of each move in the order tried, from the first node of a spot.
    jumps: [u32; MOST_MOVES],
    /// A move costs its fee for the facing, and its rate times what the cell costs above the least.
    fees_by_facing: [[u32; MOST_MOVES]; 4],
    rates: [u32; MOST_MOVES],
    /// `None` if all cells cost the same.
    excess_by_kind: Option<Box<[u32; 256]>>,
    /// The most that a priority rises in one move.
    rise: u32,
    /// Of the goals taken so far.
    best: u32,
}

impl Cheapest {
    /// `None` if a move can cost too much for the buckets.
    pub fn new(lattice: &Lattice, gauge: Option<Gauge>) -> Option<Self> {
        let (maze, scale) = (&*lattice.maze, Scale::of(&lattice.maze));
        let (costs, range) = lattice.cost_by_kind();
        let (least, most) = range.into_inner();
        let facing_bits = if maze.fields.facing.is_used() { 2 } else { 0 };
        let mut jumps = [0; MOST_MOVES];
        let (mut fees_by_facing, mut rates, mut rise) = ([[0; MOST_MOVES]; 4], [0; MOST_MOVES], 0);
        for (nth, &by) in lattice.moves.iter().enumerate() {
            jumps[nth] = lattice.jumps[nth] << facing_bits | by & ((1 << facing_bits) - 1);
            let fall = gauge.map_or(0, |gauge| gauge.across(lattice.offsets[nth]));
            for (facing, fees) in fees_by_facing.iter_mut().enumerate().take(1 << facing_bits) {
                let from = State { cell: Cell::default(), setting: maze.faced(0, facing as Move) };
                let fare = |cost| scale.ticks(maze.fare(from, by, cost));
                (fees[nth], rates[nth]) = (fare(least)?, fare(1)? - fare(0)?);
                rise = rise.max(u64::from(fare(most)?) + fall);
            }
        }
        let excess_by_kind = (least < most).then(|| Box::new(costs.map(|cost| cost - least)));
        let shift = (scale.unit / if gauge.is_some() { FINENESS } else { 1 }).max(1).ilog2();
        let (waiting, rise) = (Buckets::new(rise, shift)?, u32::try_from(rise + (1 << shift)).ok()?);
        let best = u32::MAX;
        Some(Self { waiting, gauge, facing_bits, jumps, fees_by_facing, rates, excess_by_kind, rise, best })
    }

    #[inline(always)]
    fn estimate(&self, cell: Cell) -> u64 {
        self.gauge.map_or(0, |gauge| gauge.at(cell))
    }

    #[inline(never)]
    fn take<const MOVES: usize, const IS_PRICED: bool>(
        &mut self,
        lattice: &mut Lattice,
        credits: &mut [u32],
    ) -> ControlFlow<End, usize> {
        let (board, bits) = (lattice.maze.board.clone(), self.facing_bits);
        let (kinds, excess_by_kind) =
            (&board.features.kind_by_cell[..], self.excess_by_kind.as_deref().unwrap_or(&[0; 256]));
        for taken in 0..BATCH {
            let Some(entry @ Entry { node, credit }) = self.waiting.open().pop() else {
                if self.best < u32::MAX {
                    return Break(End::Goal(self.best));
                } else if !self.waiting.open_next() {
                    return Break(End::Exhausted);
                } else if self.waiting.floor().checked_add(self.rise).is_none() {
                    return Break(End::Overflow);
                }
                continue;
            };
            if credits[node as usize] > credit {
                continue;
            }
            let mut spot = node >> bits;
            let exits = if let Some(exits) = lattice.ordinary_exits(spot) {
                exits
            } else {
                match lattice.visit(spot) {
                    Visit::Refused => continue,
                    Visit::Goal => {
                        self.best = self.best.min(!credit);
                        continue;
                    }
                    Visit::At(..) if lattice.spots() << bits > credits.len() => {
                        self.waiting.push(self.waiting.floor(), entry);
                        return Continue(taken);
                    }
                    Visit::At(at, exits) => {
                        spot = at;
                        exits
                    }
                }
            };
            let (fees, index) =
                (&self.fees_by_facing[(node & ((1 << bits) - 1)) as usize % 4], lattice.index(spot));
            let (mut left, mut better) = ([0; MOVES], 0);
            for nth in 0..MOVES {
                // In a narrow corridor there is never a diagonal.
                if nth == 4 && exits < 1 << 4 {
                    break;
                }
                left[nth] = credit - fees[nth];
                if IS_PRICED {
                    let kind = kinds.get(index.wrapping_add(lattice.jumps[nth]) as usize).map_or(0, |&it| it);
                    left[nth] -= self.rates[nth] * excess_by_kind[usize::from(kind)];
                }
                let to = (spot << bits).wrapping_add(self.jumps[nth]);
                better |= u32::from(left[nth] > credits[to as usize]) << nth;
            }
            better &= u32::from(exits);
            let cell = if self.gauge.is_some() { lattice.cell(spot) } else { Cell::default() };
            while better != 0 {
                let nth = better.trailing_zeros() as usize % MOVES;
                better &= better - 1;
                let (node, credit) = ((spot << bits).wrapping_add(self.jumps[nth]), left[nth]);
                credits[node as usize] = credit;
                let priority = !credit + self.estimate(cell.plus(lattice.offsets[nth])) as u32;
                if priority < self.best {
                    self.waiting.push(priority, Entry { node, credit });
                }
            }
        }
        Continue(BATCH)
    }
}

impl Sweep for Cheapest {
    type Mark = u32;
    const WEIGHT: usize = 4;

    fn begin(&mut self, lattice: &mut Lattice, start: State) -> Option<()> {
        let least = u32::try_from(self.estimate(start.cell)).ok()?;
        least.checked_add(self.rise)?.checked_add(self.rise)?;
        self.waiting.start_at(least);
        for (nth, spot, cost) in lattice.first_moves(start) {
            let (ticks, facing) =
                (Scale::of(&lattice.maze).ticks(cost)?, self.jumps[nth] % (1 << self.facing_bits));
            let entry = Entry { node: spot << self.facing_bits | facing, credit: !ticks };
            self.waiting.push(ticks + self.estimate(lattice.cell(spot)) as u32, entry);
        }
        Some(())
    }

    fn marks_per_spot(&self) -> usize {
        1 << self.facing_bits
    }

    fn sweep(&mut self, lattice: &mut Lattice, credits: &mut [u32]) -> ControlFlow<End, usize> {
        match (lattice.moves.len() <= 4, self.excess_by_kind.is_some()) {
            (true, false) => self.take::<4, false>(lattice, credits),
            (true, true) => self.take::<4, true>(lattice, credits),
            (false, false) => self.take::<MOST_MOVES, false>(lattice, credits),
            (false, true) => self.take::<MOST_MOVES, true>(lattice, credits),
        }
    }
}
