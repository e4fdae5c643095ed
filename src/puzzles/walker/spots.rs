//! The space of a breadth-first search that can be stepped, for a maze with few settings: a state is
//! a spot of its [`Lattice`].

use super::lattice::{Lattice, MOST_MOVES};
use super::rules::Maze;
use super::state::State;
use crate::memory;
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::Decode;
use crate::search::{Id, Move, MoveSet, Queue, Register, Space, Stall};
use crate::unrolled::unrolled;
use std::sync::Arc;

/// Each setting's marks are cleared whole, and all of them must take less than a few frames.
const MOST_SPOTS: u64 = 1 << 26;

/// A move has come to the spot. For an ordinary one, that is to have found its state.
const REACHED: u8 = 1;
/// Its state has been found, by a move to it or to the same cell in another layer.
const FOUND: u8 = 2;

pub struct Spots {
    lattice: Lattice,
    starts: Vec<u32>,
    /// Some cell may refuse the walker that comes to it, or change its setting.
    has_effects: bool,
    marks: Vec<u8>,
    register: Register,
    stall: Option<Stall>,
}

impl Spots {
    /// `None` if the maze has no lattice, or it could grow too large.
    pub fn new(maze: &Arc<Maze>, starts: &[State], place_by_move: &[Move]) -> Option<Self> {
        let mut lattice = Lattice::new(maze, place_by_move)
            .filter(|lattice| !maze.fields.facing.is_used() && lattice.most_spots() <= MOST_SPOTS)?;
        let register = Register::with_slots(lattice.spots());
        let starts: Vec<u32> = starts.iter().map(|&start| lattice.spot(start)).collect();
        let mut marks = Vec::new();
        memory::reserve(&mut marks, lattice.most_spots() as usize).ok()?;
        marks.resize(lattice.spots(), 0);
        let has_effects = maze.fields.are_held() || maze.board.features.present().any(Maze::concerns_setting);
        for &start in &starts {
            lattice.exits(start);
            marks[start as usize] = if has_effects && !lattice.is_ordinary(start) { FOUND } else { REACHED };
        }
        Some(Self { lattice, starts, has_effects, marks, register, stall: None })
    }

    /// Pushes each spot that no move has come to before, with no branch, and says which moves did.
    #[inline(always)]
    fn reach<const MOVES: usize>(&mut self, from: u32, queue: &mut Queue<'_, u32>) -> MoveSet {
        let (exits, lattice, marks) = (self.lattice.exits(from), &self.lattice, &mut self.marks[..]);
        let (spare, mut count, mut moves) = (queue.spare::<MOVES>(), 0, 0);
        unrolled!(nth in ..MOVES => {
            let (to, is_exit) = (from.wrapping_add(lattice.jumps[nth]), exits >> nth & REACHED);
            let mark = marks[to as usize];
            (marks[to as usize], spare[count]) = (mark | is_exit, to);
            count += usize::from(is_exit & !mark);
            moves |= (is_exit & !mark) << nth;
        });
        queue.keep(count);
        let mut doubtful = 0;
        if self.has_effects {
            unrolled!(nth in ..MOVES => {
                doubtful |= u8::from(!lattice.is_ordinary(from.wrapping_add(lattice.jumps[nth]))) << nth;
            });
        }
        if moves & doubtful == 0 { moves } else { queue.lend(|queue| self.settle(from, moves, queue)) }
    }

    /// Takes back what these moves pushed, and pushes the states that their cells make of it.
    #[inline(never)]
    fn settle(&mut self, from: u32, moves: MoveSet, queue: &mut Queue<'_, u32>) -> MoveSet {
        queue.take_back(moves.count_ones() as usize);
        let (mut left, mut new_moves) = (moves, 0);
        while left != 0 {
            let nth = left.trailing_zeros() as usize;
            left &= left - 1;
            let mut to = from.wrapping_add(self.lattice.jumps[nth]);
            if !self.lattice.is_ordinary(to) {
                let Some((settled, _)) = self.lattice.settle(to) else { continue };
                self.marks.resize(self.lattice.spots(), 0);
                if self.marks[settled as usize] & FOUND != 0 {
                    continue;
                }
                self.marks[settled as usize] |= FOUND;
                to = settled;
            }
            queue.push(to);
            new_moves |= 1 << nth;
        }
        new_moves
    }
}

impl Space for Spots {
    type State = u32;

    fn starts(&self) -> Vec<u32> {
        self.starts.clone()
    }

    #[inline(always)]
    fn expand(&mut self, from: u32, queue: &mut Queue<'_, u32>) -> MoveSet {
        if let Err(failure) = self.register.keep_up(queue.found()) {
            self.stall = Some(Stall::Failed(failure));
            return 0;
        }
        if self.lattice.moves.len() <= 4 {
            self.reach::<4>(from, queue)
        } else {
            self.reach::<MOST_MOVES>(from, queue)
        }
    }

    #[inline(always)]
    fn stall(&mut self) -> Option<&mut Option<Stall>> {
        Some(&mut self.stall)
    }

    /// An ordinary spot can win only past the goal, where the last item has been collected already.
    #[inline(always)]
    fn is_goal(&self, spot: u32) -> bool {
        !self.lattice.is_ordinary(spot) && self.lattice.maze.is_goal(self.lattice.state(spot))
    }
}

impl Decode for Spots {
    const WEIGHT: usize = 5;

    fn decode(&self, spot: u32) -> AnyState {
        AnyState::pack(self.lattice.state(spot))
    }

    fn find(&self, found: &[u32], state: AnyState) -> Option<Id> {
        self.register.id(found, self.lattice.known_spot(state.unpack())?)
    }
}
