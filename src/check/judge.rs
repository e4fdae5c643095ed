//! Weighs the single claims of a table, read under one convention, against the truth.

use super::convention::Convention;
use super::table::{Claim, Table};
use super::truth::Truth;
use crate::puzzles::AnyState;
use crate::search::{Cost, Id};

/// The states for which a table has had the right distance.
#[derive(Default)]
pub struct Confirmed {
    /// Grown as needed, since most conventions fail at once.
    by_id: Vec<bool>,
    pub count: usize,
    pub has_goal: bool,
}

impl Confirmed {
    pub fn has(&self, id: Id) -> bool {
        self.by_id.get(id) == Some(&true)
    }

    fn add(&mut self, id: Id) {
        self.by_id.resize(self.by_id.len().max(id + 1), false);
        self.by_id[id] = true;
    }
}

/// One table, read under one convention, beside the truth.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub truth: &'a Truth,
    pub table: &'a Table,
    pub convention: Convention,
}

impl Judge<'_> {
    pub fn state(&self, claim: &Claim) -> Option<AnyState> {
        let state = self.convention.state(self.truth.puzzle(), &self.table.form, claim.place, claim.variant?);
        state.map(|state| self.standing_for(state))
    }

    /// The state whose distance the table gives in this one's place.
    pub fn standing_for(&self, state: AnyState) -> AnyState {
        let first = self.table.is_by_cell.then(|| self.truth.first_in_cell(state)).flatten();
        first.map_or(state, |id| self.truth.search.state(id))
    }

    /// The distance that the table should have for a state.
    pub fn due(&self, id: Id) -> f64 {
        self.convention.printed(self.truth.cost(id))
    }

    /// The same for a program that turns on the spot, where we turn only as part of a move.
    pub fn due_by_turning(&self, state: AnyState) -> Option<f64> {
        let turns = self.truth.puzzle().turns_into(state).into_iter();
        turns.filter_map(|(from, cost)| Some(self.due(self.truth.id(from)?) + cost.as_f64())).reduce(f64::min)
    }

    /// Whether a claim says only that the search did not get there.
    pub fn is_filler(&self, claim: &Claim) -> bool {
        self.table.is_zero_filled && claim.distance == 0.0
    }

    /// Whether the table needs a line for a state.
    pub fn is_expected(&self, id: Id) -> bool {
        let truth = self.truth;
        if self.table.is_by_cell && truth.first_in_cell(truth.search.state(id)) != Some(id) {
            return false;
        }
        // A program that prints as it pushes never prints a start, but a table with zeros in it has it.
        self.table.is_zero_filled || truth.run().parent(id).is_some()
    }

    /// Says whether a claim can stand, and confirms its state if it is right.
    pub fn accept(&self, claim: &Claim, confirmed: &mut Confirmed) -> bool {
        let Some(state) = self.state(claim) else { return self.is_filler(claim) };
        let (puzzle, id) = (self.truth.puzzle(), self.truth.id(state));
        let is_right = |due: f64| self.table.precision.matches(claim.distance, due);
        if id.is_some_and(|id| is_right(self.due(id))) || self.due_by_turning(state).is_some_and(is_right) {
            confirmed.count += usize::from(!id.is_some_and(|id| confirmed.has(id)));
            // A start that may face any way is printed with each facing.
            let free_turns = puzzle.turns_into(state).into_iter().filter(|it| it.1 == Cost::ZERO);
            let same = free_turns.filter_map(|it| self.truth.id(it.0)).filter(|&it| is_right(self.due(it)));
            same.chain(id).for_each(|id| confirmed.add(id));
            confirmed.has_goal = confirmed.has_goal || self.is_goal(state);
            return true;
        }
        // With costs, a state may be printed again each time that a cheaper way to it is found.
        let is_repeated = puzzle.properties().has_costs || self.table.is_by_cell;
        self.is_filler(claim) || (is_repeated && id.is_some_and(|id| confirmed.has(id)))
    }

    fn is_goal(&self, state: AnyState) -> bool {
        let Self { truth, table, .. } = self;
        let is_in_its_cell = |goal| self.standing_for(truth.search.state(goal)) == state;
        truth.puzzle().is_goal(state) || (table.is_by_cell && truth.run().goal().is_some_and(is_in_its_cell))
    }
}
