//! What breadth-first search needs from a puzzle: its rules, with a memory of the states seen.
//! [`Hashed`](super::Hashed) makes one of any rules, and a puzzle may have a faster one of its own.

use super::rules::{Failure, Move};

/// A set of one state's first eight moves: bit `n` stands for move `n`.
pub type MoveSet = u8;

/// The queue always has room for this many more states, one for each bit of a [`MoveSet`].
pub const ROOM: usize = MoveSet::BITS as usize;

/// Why a state was not expanded.
pub enum Stall {
    /// It needs room for this many states, and will then be asked again.
    Room(usize),
    Failed(Failure),
}

/// A state that was found by a move past the eighth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LateFind {
    pub id: u32,
    pub parent: u32,
    pub by: Move,
}

/// The starts count as seen.
pub trait Space {
    type State: Copy;

    fn starts(&self) -> Vec<Self::State>;

    /// Does set-up worth about `budget` states of searching, and says whether all of it is done.
    fn prepare(&mut self, _budget: usize) -> Result<bool, Failure> {
        Ok(true)
    }

    /// An upper bound on the number of states. Without one, the budget applies.
    fn most_states(&self) -> Option<usize> {
        None
    }

    /// Tries the moves of `from` in order, pushes each state not seen before, and returns which of
    /// the first eight moves pushed one.
    fn expand(&mut self, from: Self::State, queue: &mut Queue<'_, Self::State>) -> MoveSet;

    /// [`expand`](Self::expand) for a start, which differs if a space skips the move back.
    fn expand_start(&mut self, from: Self::State, queue: &mut Queue<'_, Self::State>) -> MoveSet {
        self.expand(from, queue)
    }

    /// Where it leaves the reason why the last call did not expand its state, if that can happen.
    #[inline(always)]
    fn stall(&mut self) -> Option<&mut Option<Stall>> {
        None
    }

    /// Takes the finds that the [`MoveSet`]s have left out.
    fn take_late_finds(&mut self) -> Vec<LateFind> {
        Vec::new()
    }

    fn is_goal(&self, state: Self::State) -> bool;

    /// May return false while no goal has been pushed, to spare the search a look at each state.
    fn may_have_seen_goal(&self) -> bool {
        true
    }
}

/// It looks first, since taking nothing would still be a store for every state.
#[inline(always)]
pub(super) fn take_stall(space: &mut impl Space) -> Option<Stall> {
    let stall = space.stall()?;
    stall.as_ref()?;
    stall.take()
}

/// Every state found so far, in order, with room at the end.
pub struct Queue<'a, S> {
    pub(super) slots: &'a mut [S],
    pub(super) tail: usize,
}

impl<S: Copy> Queue<'_, S> {
    /// The states found so far, by id.
    #[inline(always)]
    pub fn found(&self) -> &[S] {
        &self.slots[..self.tail]
    }

    pub fn room(&self) -> usize {
        self.slots.len() - self.tail
    }

    #[inline(always)]
    pub fn push(&mut self, state: S) {
        self.push_first([state], 1);
    }

    /// Forgets the last states pushed.
    #[inline(always)]
    pub fn take_back(&mut self, count: usize) {
        self.tail -= count;
    }

    /// For a call that is not inlined. Given the queue itself, it would keep the search's tail out of a register.
    #[inline(always)]
    pub fn lend<T>(&mut self, call: impl FnOnce(&mut Queue<'_, S>) -> T) -> T {
        let mut lent = Queue { slots: &mut *self.slots, tail: self.tail };
        let result = call(&mut lent);
        self.tail = lent.tail;
        result
    }

    /// Appends the first `count` of `states`, with no branch on `count`.
    #[inline(always)]
    pub fn push_first<const N: usize>(&mut self, states: [S; N], count: usize) {
        *self.spare() = states;
        self.keep(count);
    }

    /// The next slots, for states that may or may not be [kept](Self::keep).
    #[inline(always)]
    pub fn spare<const N: usize>(&mut self) -> &mut [S; N] {
        // Written so that the bound is worked out once, outside the search's loop.
        assert!(self.slots.len() >= N && self.tail <= self.slots.len() - N, "too many moves from one state");
        &mut self.slots[self.tail..][..N].as_chunks_mut().0[0]
    }

    #[inline(always)]
    pub fn keep(&mut self, count: usize) {
        self.tail += count;
    }
}
