//! Greedy search, for the length of its route alone. A state is a cell, and every move costs 1.

use super::{BATCH, Halt, Sweep};
use crate::cell::Cell;
use crate::puzzles::walker::lattice::{Lattice, MOST_MOVES, Visit};
use crate::puzzles::walker::state::State;
use crate::puzzles::walker::ticks::Gauge;
use crate::unrolled::unrolled;
use std::ops::ControlFlow::{self, Break, Continue};

#[derive(Clone, Copy, Default)]
struct Queued {
    spot: u32,
    depth: u32,
    /// The next with the same estimate, or 0.
    next: u32,
}

pub struct Greedy {
    gauge: Gauge,
    /// All that have been found, after one that stands for none.
    found: Vec<Queued>,
    /// The first and last of a queue for each estimate.
    ends_by_estimate: Vec<[u32; 2]>,
    /// No queue below it holds anything.
    least: usize,
    waiting: usize,
    /// How many of them have been marked as seen. The starts come before there are marks.
    marked: usize,
}

impl Greedy {
    pub fn new(lattice: &Lattice, gauge: Gauge) -> Self {
        let board = &lattice.maze.board;
        let count = gauge.across(Cell::new(board.rows as i32, board.cols as i32)) as usize + 1;
        let (found, ends_by_estimate) = (vec![Queued::default()], vec![[0; 2]; count]);
        Self { gauge, found, ends_by_estimate, least: count, waiting: 0, marked: 1 }
    }

    #[inline(always)]
    fn push(&mut self, spot: u32, cell: Cell, depth: u32) {
        let (estimate, id) = (self.gauge.at(cell) as usize, self.found.len() as u32);
        self.found.push(Queued { spot, depth, next: 0 });
        let [first, last] = &mut self.ends_by_estimate[estimate];
        self.found[if *first == 0 { 0 } else { *last as usize }].next = id;
        (*first, *last) = (if *first == 0 { id } else { *first }, id);
        (self.least, self.waiting) = (self.least.min(estimate), self.waiting + 1);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Queued> {
        self.waiting = self.waiting.checked_sub(1)?;
        while self.ends_by_estimate[self.least][0] == 0 {
            self.least += 1;
        }
        let first = &mut self.ends_by_estimate[self.least][0];
        let queued = self.found[*first as usize];
        *first = queued.next;
        Some(queued)
    }
}

impl Sweep for Greedy {
    type Mark = u8;
    const WEIGHT: usize = 4;

    fn begin(&mut self, lattice: &mut Lattice, start: State) -> Option<()> {
        self.push(lattice.start_spot(start)?, start.cell, 0);
        Some(())
    }

    fn sweep(&mut self, lattice: &mut Lattice, seen: &mut [u8]) -> ControlFlow<Halt, usize> {
        self.found[self.marked..].iter().for_each(|start| seen[start.spot as usize] = 1);
        let len = seen.len().min(self.found.len() + BATCH * lattice.moves.len());
        if crate::memory::make_room(&mut self.found, len, seen.len()).is_err() {
            return Break(Halt::Overflow);
        }
        let (jumps, offsets) = (lattice.jumps, lattice.offsets);
        for _ in 0..BATCH {
            let Some(Queued { spot, depth, .. }) = self.pop() else { return Break(Halt::Exhausted) };
            let mut exits = match lattice.step_onto(spot) {
                Visit::Refused => continue,
                Visit::Goal => return Break(Halt::Goal(depth)),
                Visit::At(_, exits) => exits,
            };
            unrolled!(nth in ..MOST_MOVES => if nth < 4 || exits >= 1 << 4 {
                exits &= !(seen[spot.wrapping_add(jumps[nth]) as usize] << nth);
            });
            let cell = lattice.cell(spot);
            while exits != 0 {
                let nth = exits.trailing_zeros() as usize;
                exits &= exits - 1;
                let to = spot.wrapping_add(jumps[nth]);
                if std::mem::replace(&mut seen[to as usize], 1) == 0 {
                    self.push(to, cell.plus(offsets[nth]), depth + 1);
                }
            }
        }
        self.marked = self.found.len();
        Continue(BATCH)
    }
}
