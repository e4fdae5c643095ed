//! A puzzle under search, whose states are named by id.

use super::answer::{Answer, Unanswered};
use super::player::Player;
use super::puzzle::Puzzle;
use super::solution::Solution;
use super::state::AnyState;
use super::state_run::StateRun;
use super::strategy::{Refusal, Strategy};
use crate::cell::Cell;
use crate::picture::{Layout, Place};
use crate::search::{Atlas, Cost, Cursor, Id, Index, Outcome, Plan, Run};
use crate::work::{Progress, Work};
use rustc_hash::FxHashSet;
use std::ops::Range;

/// States decoded in one call, which keeps them in cache.
const CHUNK: usize = 512;

pub struct Exploration {
    puzzle: Puzzle,
    run: Box<dyn StateRun>,
    solution: Option<Box<dyn Solution>>,
    /// Built apart from the search, since an answer alone has no use for it.
    index: Index,
    needs_index: bool,
    /// Only for a puzzle whose answer that is.
    farthest: Option<Farthest>,
    /// What the route costs, once there is one, if the search itself only counts its moves.
    paid: Option<Cost>,
}

/// Follows a search to the cell that is dearest when it is first taken, and of those the last.
#[derive(Default)]
struct Farthest {
    id: Id,
    turns_seen: usize,
    /// Needed only where a cell has several states.
    cells: FxHashSet<Cell>,
}

/// Searches until the search stops, which may be after the answer is known.
impl Work for Exploration {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        self.run.advance(budget.div_ceil(self.run.weight()));

        self.follow_farthest();
        self.price_route();
        self.progress()
    }
}

impl Exploration {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { solution: puzzle.solution(), ..Self::of(puzzle.search(&puzzle.starts()), puzzle) }
    }

    /// Its puzzle has the moves in the strategy's order.
    pub fn by(puzzle: &Puzzle, strategy: &Strategy) -> Result<Self, Refusal> {
        strategy.apply(puzzle).map(|(puzzle, plan)| Self::planned(puzzle, &plan))
    }

    /// The same, with its ties open to [`prefer`](Self::prefer).
    pub fn steered(puzzle: &Puzzle, strategy: &Strategy) -> Result<Self, Refusal> {
        strategy.apply(puzzle).map(|(puzzle, plan)| Self::planned(puzzle, &Plan { is_steered: true, ..plan }))
    }

    fn planned(puzzle: Puzzle, plan: &Plan) -> Self {
        Self { solution: puzzle.solution(), ..Self::of(puzzle.search_by(&puzzle.starts(), plan), puzzle) }
    }

    /// See [`Run::prefer`].
    pub fn prefer(&mut self, id: Id) -> bool {
        self.run.prefer(id)
    }

    /// Lets it skip what the [`answer`](Self::answer) does not need.
    pub fn keep_only_the_answer(&mut self) {
        if self.farthest.is_none() {
            self.run.keep_only_the_answer();
        }
    }

    /// Another search of a puzzle than its own, such as one from where a player is.
    pub fn of(run: Box<dyn StateRun>, puzzle: Puzzle) -> Self {
        let farthest = puzzle.properties().is_flood.then(Farthest::default);
        let needs_index = run.found() > 0 && run.find(run.states(&[0])[0]).is_none();
        Self { puzzle, run, solution: None, index: Index::default(), needs_index, farthest, paid: None }
    }

    fn follow_farthest(&mut self) {
        let Self { farthest: Some(farthest), run, puzzle, .. } = self else { return };
        let mut turns = std::mem::replace(&mut farthest.turns_seen, run.expanded())..run.expanded();
        let has_settings = puzzle.properties().has_settings;
        if !has_settings && run.algorithm().is_layered() {
            turns.start = turns.end.saturating_sub(1).max(turns.start);
        }
        for id in turns.map(|turn| run.taken(turn)) {
            let is_first =
                !has_settings || farthest.cells.insert(puzzle.place(run.states(&[id])[0]).footprint.first);
            if is_first && run.cost(id) >= run.cost(farthest.id) {
                farthest.id = id;
            }
        }
    }

    fn price_route(&mut self) {
        if self.paid.is_none() && self.puzzle.properties().has_costs && self.run.algorithm().counts_moves() {
            let price = |(id, by)| self.puzzle.cost(self.state(id), by);
            let sum = |end| self.run.ancestors(end).map(price).fold(Cost::ZERO, Cost::saturating_add);
            self.paid = self.destination().map(sum);
        }
    }

    /// Where the answer's route ends: at the goal, or at the farthest cell if there is none to reach.
    pub fn destination(&self) -> Option<Id> {
        let farthest = self.farthest.as_ref().filter(|_| self.run.outcome() == Outcome::Impossible);
        farthest.map(|it| it.id).or(self.run.goal())
    }

    /// Where the answer's route begins.
    pub fn origin(&self) -> Option<Id> {
        self.destination().map(|end| self.run.route_to(end).0)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn run(&self) -> &dyn Run {
        &*self.run
    }

    pub fn weight(&self) -> usize {
        self.run.weight()
    }

    pub fn progress(&self) -> Progress {
        if self.run.is_finished() {
            Progress::Done
        } else {
            Progress::At(self.run.found() as f64 / self.run.most_states() as f64)
        }
    }

    /// Whether to go on past the goal and search everything reachable.
    pub fn set_past_goal(&mut self, past_goal: bool) {
        self.run.set_past_goal(past_goal);
    }

    /// Searches one slice unless the answer is known, and returns it if it is by then.
    pub fn advance(&mut self, budget: usize) -> Option<Result<Answer, Unanswered>> {
        self.answer().or_else(|| {
            self.resume(&(), budget);
            self.answer()
        })
    }

    /// Searches until the answer is known.
    pub fn solve(&mut self) -> Result<Answer, Unanswered> {
        loop {
            if let Some(answer) = self.advance(usize::MAX) {
                return answer;
            }
        }
    }

    /// `None` while it takes more searching.
    pub fn answer(&self) -> Option<Result<Answer, Unanswered>> {
        if let Some(solution) = &self.solution {
            return Some(Ok(solution.answer()));
        } else if let Some(best) = self.run.best() {
            // A puzzle with a solution of its own does not answer with the route's cost.
            return Some(Ok(self
                .puzzle
                .solution()
                .map_or_else(|| self.puzzle.price(self.paid.unwrap_or(best)), |it| it.answer())));
        }
        let farthest = |id| Answer::Farthest(self.paid.unwrap_or_else(|| self.run.cost(id)));
        match self.run.outcome() {
            Outcome::Running | Outcome::Found(_) => None,
            Outcome::Impossible => Some(Ok(self.destination().map_or(Answer::Impossible, farthest))),
            Outcome::OverBudget => Some(Err(Unanswered::over_budget("the search stopped at"))),
            Outcome::Failed => self.run.failure().map(|failure| Err(Unanswered(failure.to_string()))),
        }
    }

    pub fn solution(&self) -> Option<&dyn Solution> {
        self.solution.as_deref()
    }

    /// How many states it took to reach the goal, or how many have been found without reaching it.
    pub fn searched(&self) -> usize {
        self.states_by(self.end(false))
    }

    /// How many states have been found by a moment. One that was found again by a cheaper way counts once.
    pub fn states_by(&self, cursor: Cursor) -> usize {
        cursor.taken + self.run.frontier_len(cursor)
    }

    /// Whether its [`end`](Self::end) will get no later.
    pub fn is_whole(&self, past_goal: bool) -> bool {
        self.run.is_finished() || (!past_goal && self.run.goal().is_some())
    }

    /// The moment the goal ended the search, or else the last moment searched.
    pub fn end(&self, past_goal: bool) -> Cursor {
        self.run.goal_moment().filter(|_| !past_goal).unwrap_or(Cursor::after(self.run.expanded()))
    }

    /// The ids along the search's route from a start to `id`, both included.
    pub fn path(&self, id: Id) -> Vec<Id> {
        let mut ids: Vec<Id> = std::iter::once(id).chain(self.run.ancestors(id).map(|it| it.0)).collect();
        ids.reverse();
        ids
    }

    /// The route to the goal as it is written, once the search has found one.
    pub fn route(&self) -> Option<String> {
        self.destination().map(|end| self.route_to(end))
    }

    pub fn route_to(&self, id: Id) -> String {
        if self.puzzle.label(self.state(id)).is_some() {
            let labels: Vec<String> =
                self.states(&self.path(id)).into_iter().filter_map(|it| self.puzzle.label(it)).collect();
            return labels.join(" → ");
        }
        let (start, moves) = self.run.route_to(id);
        Player::at(self.state(start)).write(&self.puzzle, &moves)
    }

    pub fn state(&self, id: Id) -> AnyState {
        self.run.states(&[id])[0]
    }

    pub fn states(&self, ids: &[Id]) -> Vec<AnyState> {
        self.run.states(ids)
    }

    pub fn place(&self, id: Id) -> Place {
        self.puzzle.place(self.state(id))
    }

    pub fn places(&self, ids: &[Id]) -> Vec<Place> {
        ids.chunks(CHUNK).flat_map(|ids| self.puzzle.places(&self.run.states(ids))).collect()
    }

    /// The layout that the exploration's own index is in.
    pub fn layout(&self) -> Layout {
        Layout::single(self.puzzle.properties().is_long)
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    /// Works towards an index of the first `found` states.
    pub fn resume_index(&mut self, found: usize, budget: usize) -> Progress {
        let mut index = std::mem::take(&mut self.index);
        let budget = budget / if self.weight() > 8 { 8 } else { 2 };
        let progress = index.catch_up(self.run(), found, budget.max(1), |numbers, are_turns, atlas| {
            if are_turns || !self.run.record(numbers.clone(), atlas) {
                self.record(numbers, are_turns, &self.layout(), None, atlas);
            }
        });
        self.index = index;
        progress
    }

    /// Notes ids, or turns, at their states' spots: all of them, or those with one setting.
    pub fn record(
        &self,
        numbers: Range<usize>,
        are_turns: bool,
        layout: &Layout,
        setting: Option<u64>,
        atlas: &mut Atlas,
    ) {
        for first in numbers.clone().step_by(CHUNK) {
            let chunk = first..numbers.end.min(first + CHUNK);
            let ids: Vec<Id> =
                chunk.clone().map(|it| if are_turns { self.run.taken(it) } else { it }).collect();
            for (number, place) in chunk.zip(self.places(&ids)) {
                if setting.is_none_or(|setting| setting == place.setting) {
                    layout.spots(place).for_each(|spot| atlas.record(spot, number));
                }
            }
        }
    }

    /// The entry that stood for the same state when so many had been `found`. A cheaper way may have replaced it since.
    pub fn as_of(&self, id: Id, found: usize) -> Option<Id> {
        std::iter::successors(Some(id), |&id| self.run.replaced(id)).find(|&id| id < found)
    }

    /// Whether [`id`](Self::id) needs the index, since the search keeps no table of its own.
    pub fn needs_index(&self) -> bool {
        self.needs_index
    }

    /// The id of a state, if it has been found and indexed.
    pub fn id(&self, state: AnyState) -> Option<Id> {
        if !self.needs_index() {
            return self.run.find(state);
        }
        self.index.by_id().get(self.layout().spots(self.puzzle.place(state)).next()?)
    }
}
