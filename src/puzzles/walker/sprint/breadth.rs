//! Breadth-first search, for the fewest moves alone.

use super::lattice::{Lattice, MOST_MOVES, Visit};
use super::{BATCH, End, Sweep};
use crate::puzzles::walker::state::State;
use std::ops::ControlFlow::{self, Break, Continue};

#[derive(Default)]
pub struct Breadth {
    /// Longer than `tail`, so that a spot can be written before it is known to be new.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    /// Where the layer at the head ends, and its distance.
    layer_end: usize,
    distance: u32,
}

impl Breadth {
    #[inline(never)]
    fn take<const MOVES: usize>(
        &mut self,
        lattice: &mut Lattice,
        seen: &mut [u8],
    ) -> ControlFlow<End, usize> {
        let batch = BATCH.min(seen.len());
        self.queue.resize(self.queue.len().max(self.tail + (batch + 1) * MOVES), 0);
        let (queue, jumps, first) = (&mut self.queue[..], lattice.jumps, self.head);
        let (mut head, mut tail) = (first, self.tail);
        while head < first + batch {
            if head == self.layer_end {
                if head == tail {
                    return Break(End::Exhausted);
                }
                (self.layer_end, self.distance) = (tail, self.distance + 1);
            }
            let mut spot = queue[head];
            head += 1;
            let exits = if let Some(exits) = lattice.ordinary_exits(spot) {
                exits
            } else {
                match lattice.visit(spot) {
                    Visit::Refused => continue,
                    Visit::Goal => return Break(End::Goal(self.distance)),
                    Visit::At(..) if lattice.spots() > seen.len() => {
                        head -= 1;
                        break;
                    }
                    Visit::At(at, exits) => {
                        spot = at;
                        exits
                    }
                }
            };
            let (room, mut count) = (&mut queue[tail..][..MOVES], 0);
            for (nth, &jump) in jumps[..MOVES].iter().enumerate() {
                let (to, is_exit) = (spot.wrapping_add(jump), exits >> nth & 1);
                let was_seen = seen[to as usize];
                seen[to as usize] = was_seen | is_exit;
                room[count] = to;
                count += usize::from(is_exit & !was_seen);
            }
            tail += count;
        }
        (self.head, self.tail) = (head, tail);
        Continue(head - first)
    }
}

impl Sweep for Breadth {
    type Mark = u8;
    const WEIGHT: usize = 2;

    fn begin(&mut self, lattice: &mut Lattice, start: State) -> Option<()> {
        self.queue.extend(lattice.first_moves(start).into_iter().map(|it| it.1));
        self.tail = self.queue.len();
        Some(())
    }

    fn sweep(&mut self, lattice: &mut Lattice, seen: &mut [u8]) -> ControlFlow<End, usize> {
        // Forgetting the spots that are done with keeps the queue in cache.
        if self.head >= self.tail - self.head {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.head, self.tail, self.layer_end) = (0, self.tail - self.head, self.layer_end - self.head);
        }
        if lattice.moves.len() <= 4 {
            self.take::<4>(lattice, seen)
        } else {
            self.take::<MOST_MOVES>(lattice, seen)
        }
    }
}
