//! The true search that a table is compared with: its states in order of cost.

use crate::cell::{Cell, Footprint};
use crate::puzzles::{AnyState, Exploration, Puzzle};
use crate::search::{BestFirst, Cursor, Failure, Hashed, Id, Rules, Run, Search, Setting, Successor, Tabled};
use crate::work::{Meter, Work};
use rustc_hash::FxHashMap;

const SLICE: usize = 1 << 14;

pub struct Truth {
    pub search: Exploration,
    /// The first state taken in each cell, if a cell can have several.
    firsts: FxHashMap<Cell, Id>,
}

impl Truth {
    /// Searches and indexes everything, or `most` states if that is fewer.
    pub async fn of(puzzle: &Puzzle, most: usize, meter: &Meter) -> Self {
        Self::explore(Exploration::new(puzzle.clone()), most, 1, meter).await
    }

    /// The same for a program that makes no moves from a goal, which is just as right.
    pub async fn stopping_at_goals(puzzle: &Puzzle, most: usize, meter: &Meter) -> Self {
        let rules = StopsAtGoals(puzzle.clone());
        let search = if puzzle.properties().has_costs {
            Exploration::of(Box::new(BestFirst::new(rules)), puzzle.clone())
        } else {
            Exploration::of(Box::new(Search::new(Hashed::new(rules))), puzzle.clone())
        };
        Self::explore(search, most, puzzle.attempt_cost() / 8, meter).await
    }

    async fn explore(mut search: Exploration, most: usize, weight: usize, meter: &Meter) -> Self {
        search.set_past_goal(true);
        while search.run().expanded() < most && !search.resume(&(), (SLICE / weight).max(1)).is_done() {
            meter.spend(SLICE).await;
        }
        let mut firsts = FxHashMap::default();
        if search.puzzle().properties().has_settings {
            for id in (0..search.run().expanded()).map(|turn| search.run().taken(turn)) {
                firsts.entry(search.place(id).footprint.first).or_insert(id);
                meter.spend(16).await;
            }
        } else {
            while !search.resume_index(search.run().found(), SLICE).is_done() {
                meter.spend(SLICE).await;
            }
        }
        Self { search, firsts }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.search.puzzle()
    }

    pub fn run(&self) -> &dyn Run {
        self.search.run()
    }

    /// Whether it has seen every state that can be reached.
    pub fn is_whole(&self) -> bool {
        is_whole(self.run())
    }

    pub fn turns(&self) -> usize {
        settled(self.run())
    }

    pub fn cost(&self, id: Id) -> f64 {
        self.run().cost(id).as_f64()
    }

    /// How many states cost so little that `is_cheap` holds.
    pub fn turns_while(&self, is_cheap: impl Fn(f64) -> bool) -> usize {
        let (mut low, mut high) = (0, self.turns());
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if is_cheap(self.cost(self.run().taken(middle))) {
                (middle + 1, high)
            } else {
                (low, middle)
            };
        }
        low
    }

    /// A table may name any cell, but a search can look up only those of its board.
    pub fn id(&self, state: AnyState) -> Option<Id> {
        let Footprint { first, second } = self.puzzle().place(state).footprint;
        let is_inside =
            self.puzzle().board().is_none_or(|it| it.index(first).and(it.index(second)).is_some());
        is_inside.then(|| self.search.id(state))?
    }

    /// The cheapest state in the same cell.
    pub fn first_in_cell(&self, state: AnyState) -> Option<Id> {
        self.firsts.get(&self.puzzle().place(state).footprint.first).copied()
    }
}

/// Why there is no table of a search that is not whole.
pub const NOT_WHOLE: &str = "the search met a limit before it had seen every state, so there is no table";

pub fn is_whole(run: &dyn Run) -> bool {
    run.failure().is_none() && run.frontier_len(Cursor::after(run.expanded())) == 0
}

/// How many states have their final cost. In breadth-first search a state has it once it is found.
pub fn settled(run: &dyn Run) -> usize {
    if run.is_first_in_first_out() { run.found() } else { run.expanded() }
}

struct StopsAtGoals(Puzzle);

impl Rules for StopsAtGoals {
    type State = AnyState;

    fn start(&self) -> AnyState {
        self.0.starts()[0]
    }

    fn other_starts(&self) -> Vec<AnyState> {
        self.0.starts().split_off(1)
    }

    fn is_goal(&self, state: AnyState) -> bool {
        self.0.is_goal(state)
    }

    fn successors(&self, from: AnyState, found: &mut Vec<Successor<AnyState>>) -> Result<(), Failure> {
        let moves = 0..if self.is_goal(from) { 0 } else { self.0.move_count(from) };
        let successor =
            |by| Some(Successor { by, state: self.0.attempt(from, by).ok()?, cost: self.0.cost(from, by) });
        found.extend(moves.filter_map(successor));
        Ok(())
    }
}

/// Only boards have costs. A piece covers its first cell alone, or the one right of it or below it too.
impl Tabled for StopsAtGoals {
    fn slot_count(&self) -> usize {
        self.0.board().map_or(0, |board| 3 * board.rows * board.cols)
    }

    fn slot(&self, state: AnyState) -> (Setting, usize) {
        let place = self.0.place(state);
        let Footprint { first, second } = place.footprint;
        let index = self.0.board().and_then(|board| board.index(first)).unwrap_or(0);
        let pose = usize::from(second.col > first.col) + 2 * usize::from(second.row > first.row);
        ((place.setting, 0), 3 * index + pose)
    }
}
