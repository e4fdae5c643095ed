//! Dijkstra's search and A*, for the least cost alone.
//!
//! The order within a bucket is free: a state that is taken too soon goes in again when the cheaper
//! way comes, and a goal counts only once its bucket is empty. So a corridor, which offers no choice,
//! can be followed some way with no queue at all.

use super::buckets::Buckets;
use super::{BATCH, Halt, Sweep};
use crate::cell::Cell;
use crate::puzzles::walker::fares::{Departure, Fares};
use crate::puzzles::walker::lattice::{Lattice, MOST_MOVES, Visit};
use crate::puzzles::walker::state::State;
use crate::puzzles::walker::ticks::{Gauge, TickScale};
use std::ops::ControlFlow::{self, Break, Continue};

/// Into how many buckets A* cuts a cost of 1, about. In wider ones it takes more states twice.
const FINENESS: u32 = 4;

/// The most steps along a corridor that are taken at once. Each needs more buckets, for where it may end.
const MOST_STEPS_AHEAD: u32 = 15;

/// Whether there are at most two.
#[inline(always)]
fn is_corridor(exits: u8) -> bool {
    let rest = exits & exits.wrapping_sub(1);
    rest & rest.wrapping_sub(1) == 0
}

#[derive(Clone, Copy)]
struct Arrival {
    node: u32,
    credit: u32,
}

pub struct Cheapest {
    waiting: Buckets<Arrival>,
    gauge: Option<Gauge>,
    fares: Fares,
    steps_ahead: u32,
    /// The most that a priority rises in one move and the steps ahead.
    rise: u32,
    /// Of the goals taken so far.
    best: u32,
}

impl Cheapest {
    /// `None` if a move can cost too much for the buckets.
    pub fn new(lattice: &Lattice, gauge: Option<Gauge>) -> Option<Self> {
        let (fares, scale) = (Fares::new(lattice)?, TickScale::of(&lattice.maze));
        let rise = |(fare, offset): (u32, Cell)| u64::from(fare) + gauge.map_or(0, |it| it.across(offset));
        let rise = fares.dearest.into_iter().zip(lattice.offsets).map(rise).max()?;
        let shift = (scale.unit / if gauge.is_some() { FINENESS } else { 1 }).max(1).ilog2();
        let steps_ahead = if rise >> shift < 32 { MOST_STEPS_AHEAD } else { 0 };
        let rise = rise * u64::from(steps_ahead + 1);
        let (waiting, rise) = (Buckets::new(rise, shift)?, u32::try_from(rise + (1 << shift)).ok()?);
        Some(Self { waiting, gauge, fares, steps_ahead, rise, best: u32::MAX })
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
    ) -> ControlFlow<Halt, usize> {
        let bits = self.fares.facing_bits;
        for taken in 0..BATCH {
            let Some(arrival @ Arrival { node, credit }) = self.waiting.open().pop() else {
                if self.best < u32::MAX {
                    return Break(Halt::Goal(self.best));
                } else if !self.waiting.open_next() {
                    return Break(Halt::Exhausted);
                } else if self.waiting.floor().checked_add(self.rise).is_none() {
                    return Break(Halt::Overflow);
                }
                continue;
            };
            if credits[node as usize] > credit {
                continue;
            }
            self.fares.share_among_facings(node, credit, credits);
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
                        self.waiting.push(self.waiting.floor(), arrival);
                        return Continue(taken);
                    }
                    Visit::At(at, exits) => {
                        spot = at;
                        exits
                    }
                }
            };
            let mut from = Departure { spot, facing: self.fares.facing(node), exits, credit };
            let mut steps = self.steps_ahead;
            let (mut better, left) = loop {
                let (better, left) = self.fares.improvements::<MOVES, IS_PRICED>(lattice, from, credits);
                let nth = better.trailing_zeros() as usize % MOVES;
                let (node, credit) = (self.fares.node_after(from.spot, nth), left[nth]);
                if steps > 0
                    && is_corridor(from.exits)
                    && better == 1 << nth
                    && let Some(exits) = lattice.ordinary_exits(node >> bits)
                    && is_corridor(exits)
                {
                    credits[node as usize] = credit;
                    from = Departure { spot: node >> bits, facing: self.fares.facing(node), exits, credit };
                    steps -= 1;
                } else {
                    break (better, left);
                }
            };
            let spot = from.spot;
            let cell = if self.gauge.is_some() { lattice.cell(spot) } else { Cell::default() };
            while better != 0 {
                let nth = better.trailing_zeros() as usize % MOVES;
                better &= better - 1;
                let (node, credit) = (self.fares.node_after(spot, nth), left[nth]);
                credits[node as usize] = credit;
                let priority = !credit + self.estimate(cell.plus(lattice.offsets[nth])) as u32;
                if priority < self.best {
                    self.waiting.push(priority, Arrival { node, credit });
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
            let (ticks, way) =
                (TickScale::of(&lattice.maze).ticks(cost)?, self.fares.way(self.fares.jumps[nth]));
            let arrival = Arrival { node: spot << self.fares.facing_bits | way, credit: !ticks };
            self.waiting.push(ticks + self.estimate(lattice.cell(spot)) as u32, arrival);
        }
        Some(())
    }

    fn marks_per_spot(&self) -> usize {
        1 << self.fares.facing_bits
    }

    fn sweep(&mut self, lattice: &mut Lattice, credits: &mut [u32]) -> ControlFlow<Halt, usize> {
        match (lattice.moves.len() <= 4, self.fares.is_priced()) {
            (true, false) => self.take::<4, false>(lattice, credits),
            (true, true) => self.take::<4, true>(lattice, credits),
            (false, false) => self.take::<MOST_MOVES, false>(lattice, credits),
            (false, true) => self.take::<MOST_MOVES, true>(lattice, credits),
        }
    }
}
