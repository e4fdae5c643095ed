//! The space of a breadth-first search that can be stepped, for a maze with few settings: a state is
//! a spot of its [`Lattice`].

use super::lattice::Lattice;
use super::rules::Maze;
use super::state::State;
use crate::memory;
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::Decode;
use crate::search::{Id, Move, MoveSet, Queue, Space};
use std::sync::Arc;

/// Each setting's table is cleared whole, and all of them must take less than a few frames.
const MOST_SPOTS: u64 = 1 << 24;

pub struct Spots {
    lattice: Lattice,
    starts: Vec<u32>,
    /// One more than the id, or 0 for a state that has not been seen.
    number_by_spot: Vec<u32>,
}

impl Spots {
    /// `None` if the maze has no lattice, or it could grow too large.
    pub fn new(maze: &Arc<Maze>, starts: &[State], place_by_move: &[Move]) -> Option<Self> {
        let mut lattice = Lattice::new(maze, place_by_move)
            .filter(|lattice| !maze.fields.facing.is_used() && lattice.most_spots() <= MOST_SPOTS)?;
        let starts: Vec<u32> = starts.iter().map(|&start| lattice.spot(start)).collect();
        let mut number_by_spot = Vec::new();
        memory::reserve(&mut number_by_spot, lattice.most_spots() as usize).ok()?;
        number_by_spot.resize(lattice.spots(), 0);
        (1..).zip(&starts).for_each(|(number, &start)| number_by_spot[start as usize] = number);
        Some(Self { lattice, starts, number_by_spot })
    }

    /// Where a move to a spot that is not ordinary ends, and 1 if it is allowed.
    #[inline(never)]
    fn settle(&mut self, spot: u32) -> (u32, u8) {
        let settled = self.lattice.settle(spot);
        self.number_by_spot.resize(self.lattice.spots(), 0);
        settled.map_or((spot, 0), |it| (it.0, 1))
    }
}

impl Space for Spots {
    type State = u32;

    fn starts(&self) -> Vec<u32> {
        self.starts.clone()
    }

    #[inline(always)]
    fn expand(&mut self, from: u32, queue: &mut Queue<'_, u32>) -> MoveSet {
        let (exits, mut new_moves) = (self.lattice.exits(from), 0);
        for nth in 0..self.lattice.moves.len() {
            let (mut to, mut is_exit) = (from.wrapping_add(self.lattice.jumps[nth]), exits >> nth & 1);
            if is_exit > u8::from(self.lattice.ordinary_exits(to).is_some()) {
                (to, is_exit) = self.settle(to);
            }
            let number = &mut self.number_by_spot[to as usize];
            let is_new = is_exit & u8::from(*number == 0);
            *number |= (queue.found().len() as u32 + 1) * u32::from(is_new);
            queue.push_first([to], is_new.into());
            new_moves |= is_new << nth;
        }
        new_moves
    }

    /// An ordinary spot can win only past the goal, where the last item has been collected already.
    #[inline(always)]
    fn is_goal(&self, spot: u32) -> bool {
        self.lattice.ordinary_exits(spot).is_none() && self.lattice.maze.is_goal(self.lattice.state(spot))
    }
}

impl Decode for Spots {
    const WEIGHT: usize = 10;

    fn decode(&self, spot: u32) -> AnyState {
        AnyState::pack(self.lattice.state(spot))
    }

    fn find(&self, _: &[u32], state: AnyState) -> Option<Id> {
        (self.number_by_spot[self.lattice.known_spot(state.unpack())? as usize] as usize).checked_sub(1)
    }
}
