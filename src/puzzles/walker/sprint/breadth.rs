//! Breadth-first search, for the fewest moves alone.
//!
//! It is also Dijkstra's search where a move costs what its cell does. The first way found to a cell
//! is then the cheapest, and the cell only has to wait out its toll before it joins a layer.

use super::buckets::Buckets;
use super::{BATCH, Halt, Sweep};
use crate::puzzles::walker::lattice::{Lattice, MOST_MOVES, Visit};
use crate::puzzles::walker::state::State;
use crate::unrolled::unrolled;
use std::ops::ControlFlow::{self, Break, Continue};

/// Tolls are looked up this many at a time, so that their cache misses overlap.
const AT_ONCE: usize = 256;

#[derive(Default)]
pub struct Breadth {
    /// Longer than `tail`, so that a spot can be written before it is known to be new.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    /// Where the layer at the head ends, and its distance.
    layer_end: usize,
    distance: u32,
    tolls: Option<Tolls>,
}

struct Tolls {
    by_kind: [u32; 256],
    /// The spots that are waiting them out.
    waiting: Buckets<u32>,
    /// When each of some spots is due.
    dues: [u32; AT_ONCE],
}

impl Breadth {
    /// `None` if a cell costs too much for the buckets.
    pub fn with_tolls(lattice: &Lattice) -> Option<Self> {
        let (by_kind, range) = lattice.cost_by_kind();
        let waiting = Buckets::new((*range.end()).into(), 0)?;
        Some(Self { tolls: Some(Tolls { by_kind, waiting, dues: [0; AT_ONCE] }), ..Self::default() })
    }

    /// Sends what the last layer found to wait, and makes a layer of the spots that are due next.
    fn pay_tolls(&mut self, lattice: &Lattice) -> ControlFlow<Halt> {
        let Some(Tolls { waiting, by_kind: tolls, dues }) = &mut self.tolls else { return Continue(()) };
        let kinds = &lattice.maze.board.features.kind_by_cell[..];
        for spots in self.queue[self.head..self.tail].chunks(AT_ONCE) {
            let dues = &mut dues[..spots.len()];
            for (due, &spot) in dues.iter_mut().zip(spots) {
                *due = self.distance + tolls[usize::from(kinds[lattice.index(spot) as usize])];
            }
            waiting.push_all(dues, spots);
        }
        if waiting.open().is_empty() && !waiting.open_next() {
            return Break(Halt::Exhausted);
        }
        let due = waiting.open();
        self.queue.resize(self.queue.len().max(due.len()), 0);
        self.queue[..due.len()].copy_from_slice(due);
        (self.head, self.tail, self.layer_end) = (0, due.len(), due.len());
        due.clear();
        self.distance = waiting.floor();
        if self.distance > u32::MAX / 2 { Break(Halt::Overflow) } else { Continue(()) }
    }

    #[inline(never)]
    fn take<const MOVES: usize>(
        &mut self,
        lattice: &mut Lattice,
        seen: &mut [u8],
    ) -> ControlFlow<Halt, usize> {
        let batch = BATCH.min(seen.len());
        self.queue.resize(self.queue.len().max(self.tail + (batch + 1) * MOVES), 0);
        let (queue, jumps, first) = (&mut self.queue[..], lattice.jumps, self.head);
        let (mut head, mut tail) = (first, self.tail);
        while head < first + batch {
            if head == self.layer_end {
                if self.tolls.is_some() {
                    break;
                } else if head == tail {
                    return Break(Halt::Exhausted);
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
                    Visit::Goal => return Break(Halt::Goal(self.distance)),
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
            unrolled!(nth in ..MOVES => {
                let (to, is_exit) = (spot.wrapping_add(jumps[nth]), exits >> nth & 1);
                let was_seen = seen[to as usize];
                seen[to as usize] = was_seen | is_exit;
                room[count] = to;
                count += usize::from(is_exit & !was_seen);
            });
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

    fn sweep(&mut self, lattice: &mut Lattice, seen: &mut [u8]) -> ControlFlow<Halt, usize> {
        // Forgetting the spots that are done with keeps the queue in cache.
        if self.head >= self.tail - self.head {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.head, self.tail, self.layer_end) = (0, self.tail - self.head, self.layer_end - self.head);
        }
        let mut taken = 0;
        while taken < BATCH && lattice.spots() <= seen.len() {
            if self.head == self.layer_end {
                self.pay_tolls(lattice)?;
            }
            let is_few = lattice.moves.len() <= 4;
            taken +=
                if is_few { self.take::<4>(lattice, seen) } else { self.take::<MOST_MOVES>(lattice, seen) }?;
        }
        Continue(taken)
    }
}
