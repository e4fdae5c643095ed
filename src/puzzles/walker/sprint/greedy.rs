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
    queued: Vec<Queued>,
    /// The first and last head of a queue for each estimate.
    ends_by_estimate: Vec<[u32; 2]>,
    /// No queue below it holds anything.
    least: usize,
    waiting: usize,
    /// How many queued have been marked as seen. The starts come before there are marks.
    marked: usize,
}

impl Greedy {
    pub fn new(lattice: &Lattice, gauge: Gauge) -> Self {
        let board = &lattice.maze.board;
        let count = gauge.across(Cell::new(board.rows as i32, board.cols as i32)) as usize + 1;
        let (queued, ends_by_estimate) = (vec![Queued::default()], vec![[0; 2]; count]);
        Self { gauge, queued, ends_by_estimate, least: count, waiting: 0, marked: 1 }
    }

    #[inline(always)]
    fn push(&mut self, spot: u32, cell: Cell, depth: u32) {
        let (estimate, id) = (self.gauge.at(cell) as usize, self.queued.len() as u32);
        self.queued.push(Queued { spot, depth, next: 0 });
        let [first, last] = &mut self.ends_by_estimate[estimate];
        self.queued[if *first == 0 { 0 } else { *last as usize }].next = id;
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
        let head = self.queued[*first as usize];
        *first = head.next;
        Some(head)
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
        self.queued[self.marked..].iter().for_each(|start| seen[start.spot as usize] = 1);
        let len = seen.len().min(self.queued.len() + BATCH * lattice.moves.len());
        if crate::memory::make_room(&mut self.queued, len, seen.len()).is_err() {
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
        self.marked = self.queued.len();
        Continue(BATCH)
    }
}
