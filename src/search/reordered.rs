//! Rules whose moves are tried, and so numbered, in another order.

use super::cost::Cost;
use super::rules::{Failure, Move, Rules, Successor};
use super::tables::{Setting, Tabled};

pub struct Reordered<P> {
    pub rules: P,
    /// Empty for the rules' own order. Moves past its end repeat the pattern, as a second cube's do.
    pub place_by_move: Vec<Move>,
}

/// Looks a move up in a table of one part's moves.
pub fn renumber(table: &[Move], by: Move) -> Move {
    by.checked_rem(table.len() as Move).map_or(by, |nth| by - nth + table[nth as usize])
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
        if !self.place_by_move.is_empty() {
            // An insertion sort, since the moves are few.
            for mut nth in first..found.len() {
                found[nth].by = renumber(&self.place_by_move, found[nth].by);
                while nth > first && found[nth].by < found[nth - 1].by {
                    found.swap(nth, nth - 1);
                    nth -= 1;
                }
            }
        }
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
}
