//! Depth-first search, for the length of its route alone. A state is a cell, and every move costs 1.

use super::{BATCH, Halt, Sweep};
use crate::puzzles::walker::lattice::{Lattice, MOST_MOVES, Visit};
use crate::puzzles::walker::state::State;
use crate::unrolled::unrolled;
use std::ops::ControlFlow::{self, Break, Continue};

#[derive(Default)]
pub struct Depth {
    /// Each spot with its depth. Longer than `top`, so that one can be written before it is known to be wanted.
    stack: Vec<[u32; 2]>,
    top: usize,
}

impl Depth {
    #[inline(never)]
    fn take<const MOVES: usize>(
        &mut self,
        lattice: &mut Lattice,
        taken: &mut [u8],
    ) -> ControlFlow<Halt, usize> {
        let (batch, most) = (BATCH.min(taken.len()), (taken.len() + BATCH + 1) * MOVES);
        let len = self.stack.len().max(self.top + (batch + 1) * MOVES);
        if crate::memory::make_room(&mut self.stack, len, most).is_err() {
            return Break(Halt::Overflow);
        }
        self.stack.resize(len, [0; 2]);
        let (stack, jumps, mut top) = (&mut self.stack[..], lattice.jumps, self.top);
        for _ in 0..batch {
            let Some(&[spot, depth]) = stack.get(top.wrapping_sub(1)) else { return Break(Halt::Exhausted) };
            top -= 1;
            if std::mem::replace(&mut taken[spot as usize], 1) == 1 {
                continue;
            }
            let exits = match lattice.step_onto(spot) {
                Visit::Refused => continue,
                Visit::Goal => return Break(Halt::Goal(depth)),
                Visit::At(_, exits) => exits,
            };
            let (room, mut count) = (&mut stack[top..][..MOVES], 0);
            unrolled!(nth in ..MOVES => {
                let to = spot.wrapping_add(jumps[nth]);
                room[count] = [to, depth + 1];
                count += usize::from(exits >> nth & 1 & !taken[to as usize]);
            });
            top += count;
        }
        self.top = top;
        Continue(batch)
    }
}

impl Sweep for Depth {
    type Mark = u8;
    const WEIGHT: usize = 2;

    fn begin(&mut self, lattice: &mut Lattice, start: State) -> Option<()> {
        self.stack.push([lattice.start_spot(start)?, 0]);
        self.top += 1;
        Some(())
    }

    fn sweep(&mut self, lattice: &mut Lattice, taken: &mut [u8]) -> ControlFlow<Halt, usize> {
        if lattice.moves.len() <= 4 {
            self.take::<4>(lattice, taken)
        } else {
            self.take::<MOST_MOVES>(lattice, taken)
        }
    }
}
