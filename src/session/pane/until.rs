//! Run until: looks ahead, or back, for the moment at which something happens.

use crate::cell::Cell;
use crate::puzzles::{AnyState, Exploration};
use crate::search::{Cursor, Id};
use serde::Deserialize;
use std::ops::Range;

/// Turns looked at in one go.
const CHUNK: usize = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// Of the inspected state.
    Found,
    Taken,
    /// A state is taken that costs at least the value, after one that cost less.
    Cost,
    /// The frontier grows longer than the value.
    Frontier,
    /// A move finds a state with other bridges, keys, items or walls broken.
    Change,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Until {
    pub event: Event,
    /// Any state that covers the inspected one's cell will do.
    #[serde(default)]
    pub whole_cell: bool,
    #[serde(default)]
    pub value: f64,
}

pub struct EventFinder {
    until: Until,
    inspected: Option<(AnyState, Cell)>,
    from: Cursor,
    is_forward: bool,
    /// Whether to look back if there is nothing ahead.
    may_turn_back: bool,
    /// How many turns have been looked at.
    seen: usize,
}

pub enum FindStatus {
    At(Cursor),
    /// It has more to look at.
    NotYet,
    /// It needs more of the search.
    NeedsSearch,
    Never(&'static str),
}

impl EventFinder {
    /// With no direction it looks ahead and then back.
    pub fn new(
        until: Until,
        inspected: Option<(AnyState, Cell)>,
        from: Cursor,
        is_forward: Option<bool>,
    ) -> Self {
        Self {
            until,
            inspected,
            from,
            is_forward: is_forward.unwrap_or(true),
            may_turn_back: is_forward.is_none(),
            seen: 0,
        }
    }

    /// Those of some ids that are the inspected state, or on its cell.
    fn matches(&self, exploration: &Exploration, ids: Vec<Id>) -> Vec<Id> {
        let Some((wanted, cell)) = self.inspected else { return Vec::new() };
        let is_on_cell = |state| exploration.puzzle().place(state).footprint.cells().contains(&cell);
        let is_wanted =
            |&(state, _): &(AnyState, Id)| state == wanted || (self.until.whole_cell && is_on_cell(state));
        exploration.states(&ids).into_iter().zip(ids).filter(is_wanted).map(|it| it.1).collect()
    }

    /// The moments of some turns at which it happens, in order. The starts are found in turn 0.
    fn moments(&self, exploration: &Exploration, turns: Range<usize>) -> Vec<Cursor> {
        let (run, puzzle, value) = (exploration.run(), exploration.puzzle(), self.until.value);
        let done = |turn: usize| Cursor::after(turn + 1);
        match self.until.event {
            Event::Found => {
                let first = if turns.start == 0 { 0 } else { run.found_by(Cursor::after(turns.start)) };
                let ids = (first..run.found_by(Cursor::after(turns.end))).collect();
                self.matches(exploration, ids).into_iter().map(|id| run.discovery(id)).collect()
            }
            Event::Taken => {
                let ids = self.matches(exploration, turns.map(|turn| run.taken(turn)).collect());
                ids.into_iter().filter_map(|id| run.turn(id)).map(done).collect()
            }
            Event::Cost => {
                let reaches = |turn: usize| run.cost(run.taken(turn)).as_f64() >= value;
                turns
                    .filter(|&turn| reaches(turn) && !turn.checked_sub(1).is_some_and(reaches))
                    .map(done)
                    .collect()
            }
            Event::Frontier => {
                let mut was_over = run.frontier_len(Cursor::after(turns.start)) as f64 > value;
                let mut passes = |is_over: bool| !std::mem::replace(&mut was_over, is_over) && is_over;
                let lens = run.frontier_lens(turns.clone());
                turns.zip(lens).filter(|it| passes(it.1 as f64 > value)).map(|it| done(it.0)).collect()
            }
            Event::Change => {
                let changes = |turn| {
                    let from = exploration.state(run.taken(turn));
                    let differs = move |&by: &_| {
                        puzzle.attempt(from, by).is_ok_and(|to| puzzle.holdings(to) != puzzle.holdings(from))
                    };
                    run.new_moves(turn)
                        .into_iter()
                        .filter(differs)
                        .map(move |by| Cursor { taken: turn + 1, tried: by + 1 })
                };
                turns.flat_map(changes).collect()
            }
        }
    }

    /// Looks a little farther. `end` is the last moment searched, and `tidy` gives a moment its one spelling.
    pub fn look(
        &mut self,
        exploration: &Exploration,
        end: Cursor,
        is_whole: bool,
        tidy: impl Fn(Cursor) -> Cursor,
    ) -> FindStatus {
        let here = self.from.taken;
        let turns = if self.is_forward {
            let first = (here.saturating_sub(1) + self.seen).min(end.taken);
            first..end.taken.min(first + CHUNK)
        } else {
            (here - self.seen).saturating_sub(CHUNK)..here - self.seen
        };
        self.seen += turns.len();
        // The goal's own turn ends early, and whatever would have come after that never does.
        let shown = |moment: Cursor| {
            Some(if matches!(self.until.event, Event::Taken | Event::Cost) {
                moment.min(end)
            } else {
                tidy(moment)
            })
            .filter(|&it| it <= end)
        };
        let mut moments = self.moments(exploration, turns.clone()).into_iter().filter_map(shown);
        let found = if self.is_forward {
            moments.find(|&it| it > self.from)
        } else {
            moments.rfind(|&it| it < self.from || (self.may_turn_back && it == self.from))
        };
        match (found, self.is_forward) {
            (Some(moment), _) => FindStatus::At(moment),
            _ if !turns.is_empty() => FindStatus::NotYet,
            (_, true) if !is_whole => FindStatus::NeedsSearch,
            (_, true) if self.may_turn_back => {
                (self.is_forward, self.seen) = (false, 0);
                FindStatus::NotYet
            }
            (_, true) => FindStatus::Never("That does not happen later in this search."),
            _ if self.may_turn_back => FindStatus::Never("That does not happen in this search."),
            _ => FindStatus::Never("That does not happen earlier in this search."),
        }
    }
}
