//! What the search needs from a puzzle.

/// The most moves that any one state may have.
pub const MOST_MOVES: usize = 8;

/// The search of a space with no bound gives up once it has found this many states.
pub const STATE_BUDGET: usize = 20_000_000;

/// A set of one state's moves: bit `n` stands for move `n`.
pub type MoveSet = u8;

/// A puzzle together with its memory of the states seen so far. The start counts as seen.
pub trait Space {
    /// One position of the puzzle.
    type State: Copy;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Does set-up worth about `budget` states of searching, and says whether all of it is done.
    fn prepare(&mut self, _budget: usize) -> bool {
        true
    }

    /// An upper bound on the number of states. Without one, [`STATE_BUDGET`] applies.
    fn most_states(&self) -> Option<usize> {
        None
    }

    /// Tries the moves of `from` in order, pushes each state not seen before, and returns the
    /// moves that pushed one.
    fn expand(&mut self, from: Self::State, queue: &mut Queue<'_, Self::State>) -> MoveSet;

    /// [`expand`](Self::expand) for the start, which differs if a space skips the move back.
    fn expand_start(&mut self, queue: &mut Queue<'_, Self::State>) -> MoveSet {
        self.expand(self.start(), queue)
    }

    /// Whether `state` wins.
    fn is_goal(&self, state: Self::State) -> bool;

    /// May return false while no goal has been pushed, to spare the search a look at each state.
    fn may_have_seen_goal(&self) -> bool {
        true
    }
}

/// Every state found so far, in order, with room at the end for one state's moves.
pub struct Queue<'a, S> {
    pub(super) slots: &'a mut [S],
    pub(super) tail: usize,
}

impl<S: Copy> Queue<'_, S> {
    /// The states found so far. A state's index here is its rank.
    pub fn found(&self) -> &[S] {
        &self.slots[..self.tail]
    }

    /// Appends a state.
    #[inline(always)]
    pub fn push(&mut self, state: S) {
        self.push_first([state], 1);
    }

    /// Appends the first `count` of `states`, with no branch on `count`.
    ///
    /// # Panics
    /// If one state's moves push more than [`MOST_MOVES`] and the room runs out.
    #[inline(always)]
    pub fn push_first<const N: usize>(&mut self, states: [S; N], count: usize) {
        // Written so that the bound is worked out once, outside the search's loop.
        assert!(self.slots.len() >= N && self.tail <= self.slots.len() - N, "too many moves from one state");
        self.slots[self.tail..][..N].copy_from_slice(&states);
        self.tail += count;
    }
}
