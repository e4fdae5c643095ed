//! Makes a [`Space`] of any puzzle whose states can be hashed.

use super::{MOST_MOVES, MoveSet, Queue, Search, Space};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};

/// One table of millions of states would stall for a second each time it grew.
const SHARDS: usize = 256;

/// The rules of a puzzle. The crate's front page has an example.
pub trait Rules {
    /// One position of the puzzle.
    type State: Copy + Eq + Hash;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// How many moves to try from `state`: at most [`MOST_MOVES`].
    fn move_count(&self, state: Self::State) -> u8;

    /// Where move number `by` leads, or `None` if it is not allowed.
    fn apply(&self, state: Self::State, by: u8) -> Option<Self::State>;

    /// Whether `state` wins.
    fn is_goal(&self, state: Self::State) -> bool;
}

/// A puzzle's [`Rules`] with a hash table of the states seen.
pub struct Hashed<P> {
    puzzle: P,
    /// Ranks alone: the states themselves are already in the queue.
    ranks_by_shard: Vec<HashTable<u32>>,
}

impl<P: Rules> Hashed<P> {
    /// A space in which only the puzzle's start has been seen.
    pub fn new(puzzle: P) -> Self {
        let mut ranks_by_shard = vec![HashTable::new(); SHARDS];
        let hash = FxBuildHasher.hash_one(puzzle.start());
        ranks_by_shard[shard(hash)].insert_unique(hash, 0, |_| hash);
        Self { puzzle, ranks_by_shard }
    }
}

/// Takes the middle bits, since the table itself uses the low ones and the top seven of a `usize`.
fn shard(hash: u64) -> usize {
    (hash >> 17) as usize % SHARDS
}

impl<P: Rules> Search<Hashed<P>> {
    /// The rank of `state`, if the search has found it.
    pub fn rank(&self, state: P::State) -> Option<usize> {
        let hash = FxBuildHasher.hash_one(state);
        let ranks = &self.space().ranks_by_shard[shard(hash)];
        ranks.find(hash, |&rank| self.states()[rank as usize] == state).map(|&rank| rank as usize)
    }
}

impl<P: Rules> Space for Hashed<P> {
    type State = P::State;

    fn start(&self) -> P::State {
        self.puzzle.start()
    }

    fn expand(&mut self, from: P::State, queue: &mut Queue<'_, P::State>) -> MoveSet {
        let count = self.puzzle.move_count(from);
        assert!(usize::from(count) <= MOST_MOVES, "a state has {count} moves; the most is {MOST_MOVES}");
        let mut new_moves = 0;
        for by in 0..count {
            let Some(to) = self.puzzle.apply(from, by) else { continue };
            let (hash, found) = (FxBuildHasher.hash_one(to), queue.found());
            let ranks = &mut self.ranks_by_shard[shard(hash)];
            if ranks.find(hash, |&rank| found[rank as usize] == to).is_none() {
                let rehash = |&rank: &u32| FxBuildHasher.hash_one(found[rank as usize]);
                ranks.insert_unique(hash, found.len() as u32, rehash);
                queue.push(to);
                new_moves |= 1 << by;
            }
        }
        new_moves
    }

    fn is_goal(&self, state: P::State) -> bool {
        self.puzzle.is_goal(state)
    }
}
