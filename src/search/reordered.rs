//! Rules whose moves are tried, and so numbered, in another order.

use super::cost::Cost;
use super::rules::{Failure, Move, Rules, Successor};
use super::tables::{Reentry, Setting, Tabled};

pub struct Reordered<P> {
    pub rules: P,
    /// Empty for the rules' own order. Moves past its end repeat the pattern, as a second cube's do.
    pub place_by_move: Vec<Move>,
}

/// Looks a move up in a table of one part's moves.
pub fn renumber(table: &[Move], by: Move) -> Move {
    by.checked_rem(table.len() as Move).map_or(by, |nth| by - nth + table[nth as usize])
}

impl<P> Reordered<P> {
    /// An insertion sort, since the moves are few.
    #[inline(always)]
    fn reorder<State: Copy>(&self, found: &mut [Successor<State>]) {
        if self.place_by_move.is_empty() {
            return;
        }
        for mut nth in 0..found.len() {
            found[nth].by = renumber(&self.place_by_move, found[nth].by);
            while nth > 0 && found[nth].by < found[nth - 1].by {
                found.swap(nth, nth - 1);
                nth -= 1;
            }
        }
    }
}

impl<P: Rules> Rules for Reordered<P> {
    type State = P::State;

    fn start(&self) -> P::State {
        self.rules.start()
    }

    fn other_starts(&self) -> Vec<P::State> {
        self.rules.other_starts()
    }

    #[inline(always)]
    fn is_goal(&self, state: P::State) -> bool {
        self.rules.is_goal(state)
    }

    #[inline(always)]
    fn successors(&self, state: P::State, found: &mut Vec<Successor<P::State>>) -> Result<(), Failure> {
        let first = found.len();
        self.rules.successors(state, found)?;
        self.reorder(&mut found[first..]);
        Ok(())
    }

    #[inline(always)]
    fn heuristic(&self, state: P::State) -> Cost {
        self.rules.heuristic(state)
    }

    fn goals(&self) -> Vec<P::State> {
        self.rules.goals()
    }
}

impl<P: Tabled> Tabled for Reordered<P> {
    fn slot_count(&self) -> usize {
        self.rules.slot_count()
    }

    #[inline(always)]
    fn slot(&self, state: P::State) -> (Setting, usize) {
        self.rules.slot(state)
    }

    #[inline(always)]
    fn promising(
        &mut self,
        state: P::State,
        so_far: Cost,
        reentry: Reentry,
        found: &mut Vec<Successor<P::State>>,
    ) -> Result<(), Failure> {
        let first = found.len();
        self.rules.promising(state, so_far, reentry, found)?;
        self.reorder(&mut found[first..]);
        Ok(())
    }
}
