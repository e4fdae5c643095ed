//! A puzzle under search: picks the space that suits it, and reads the trace back as states.

use super::dense::Dense;
use super::garden::{Cells, Query, Route};
use super::{Answer, Game, OverBudget, Puzzle, State, spots};
use crate::search::{Atlas, Cursor, Hashed, Outcome, Search, Trace};
use std::ops::Range;

enum Engine {
    Plain(Search<Dense>),
    Level(Search<Hashed<Game>>),
    Garden(Search<Cells>),
}

/// Runs the same expression on whichever search an engine holds.
macro_rules! on_search {
    ($engine:expr, $search:ident => $body:expr) => {
        match $engine {
            Engine::Plain($search) => $body,
            Engine::Level($search) => $body,
            Engine::Garden($search) => $body,
        }
    };
}

/// A [`Search`] of any [`Puzzle`], whose states are named by rank.
pub struct Exploration {
    puzzle: Puzzle,
    engine: Engine,
    garden_route: Option<Route>,
    /// Built apart from the search, since an answer alone has no use for it.
    atlas: Atlas,
}

impl Exploration {
    /// A search with only the start in its queue.
    pub fn new(puzzle: Puzzle) -> Self {
        let engine = match &puzzle {
            Puzzle::Board(game) if game.board.has_rules() => {
                Engine::Level(Search::new(Hashed::new(game.clone())))
            }
            Puzzle::Board(game) => Engine::Plain(Search::new(Dense::new(game.clone()))),
            Puzzle::Garden(query) => Engine::Garden(Search::new(Cells::new(*query))),
        };
        let garden_route = puzzle.query().and_then(Query::far_route);
        Self { puzzle, engine, garden_route, atlas: Atlas::default() }
    }

    /// The puzzle being searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Searches for about as long as `budget` states of a plain board take.
    pub fn run(&mut self, budget: usize) -> Outcome {
        let outcome = match &mut self.engine {
            Engine::Plain(search) => search.run(budget),
            Engine::Level(search) => search.run(budget.div_ceil(32)),
            Engine::Garden(search) => search.run(budget.div_ceil(8)),
        };
        if let (Puzzle::Garden(query), Some(goal), None) = (&self.puzzle, self.goal(), &self.garden_route) {
            let points = self.path(goal).into_iter().map(|rank| query.point(self.state(rank).first));
            self.garden_route = Some(Route::through(points));
        }
        outcome
    }

    /// Searches until the answer is known.
    ///
    /// # Errors
    /// If a level with switches or a dragon-garden query needs too many states.
    pub fn solve(&mut self) -> Result<Answer, OverBudget> {
        loop {
            if let Some(answer) = self.advance(usize::MAX) {
                return answer;
            }
        }
    }

    /// Does one [`run`](Self::run) unless the answer is known, and returns it if it is by then.
    pub fn advance(&mut self, budget: usize) -> Option<Result<Answer, OverBudget>> {
        self.answer().or_else(|| {
            self.run(budget);
            self.answer()
        })
    }

    /// Whether to go on past the goal and search everything reachable.
    pub fn set_past_goal(&mut self, past_goal: bool) {
        on_search!(&mut self.engine, search => search.set_past_goal(past_goal));
    }

    /// Whether running further would do nothing.
    pub fn is_finished(&self) -> bool {
        on_search!(&self.engine, search => search.is_finished())
    }

    /// The layers and the tree of the search so far.
    pub fn trace(&self) -> &Trace {
        on_search!(&self.engine, search => search.trace())
    }

    /// The rank of the first goal found.
    pub fn goal(&self) -> Option<usize> {
        on_search!(&self.engine, search => search.goal())
    }

    /// The answer, or `None` while it takes more searching.
    pub fn answer(&self) -> Option<Result<Answer, OverBudget>> {
        match (&self.garden_route, &self.puzzle) {
            (Some(route), _) => Some(Ok(Answer::Distance(route.length()))),
            (None, Puzzle::Garden(query)) if query.is_out_of_reach() => {
                Some(Err(OverBudget::of(&self.puzzle)))
            }
            _ => Answer::of(on_search!(&self.engine, search => search.outcome()), &self.puzzle),
        }
    }

    /// How many states it took to reach the goal, or how many have been found without reaching it.
    pub fn searched(&self) -> usize {
        self.goal().map_or(self.trace().found(), |goal| goal + 1)
    }

    /// A shortest route to the goal in letters, once the search has found one.
    pub fn route(&self) -> Option<String> {
        Some(self.puzzle.write_route(&self.trace().route(self.goal()?)))
    }

    /// The route of a garden query, once it is known.
    pub fn garden_route(&self) -> Option<&Route> {
        self.garden_route.as_ref()
    }

    /// The state of this rank.
    ///
    /// # Panics
    /// If fewer states have been found.
    pub fn state(&self, rank: usize) -> State {
        match &self.engine {
            Engine::Plain(search) => search.space().state(search.states()[rank]),
            Engine::Level(search) => search.states()[rank],
            Engine::Garden(search) => search.space().state(search.states()[rank]),
        }
    }

    /// The ranks along the search's route from the start to `rank`, both included.
    pub fn path(&self, rank: usize) -> Vec<usize> {
        let mut ranks = vec![rank];
        ranks.extend(self.trace().ancestors(rank).map(|(parent, _)| parent));
        ranks.reverse();
        ranks
    }

    /// The moment the goal was found, or else the last moment searched.
    pub(crate) fn end(&self, past_goal: bool) -> Cursor {
        let goal = self.goal().filter(|_| !past_goal);
        goal.map_or(Cursor::after(self.trace().expanded()), |goal| self.trace().discovery(goal))
    }

    pub(crate) fn visit(&self, ranks: Range<usize>, mut visit: impl FnMut(usize, State)) {
        ranks.for_each(|rank| visit(rank, self.state(rank)));
    }

    /// Does about `budget` states' worth of work towards an atlas of the first `count`.
    pub(crate) fn index(&mut self, count: usize, budget: usize) {
        let is_block = self.puzzle.has_block();
        self.atlas.catch_up(count, budget, |ranks, atlas| {
            self.engine.visit(
                ranks,
                #[inline(always)]
                |rank, state| {
                    let (spot, other) = spots(state, is_block);
                    atlas.record(spot, rank);
                    if let Some(other) = other {
                        atlas.record(other, rank);
                    }
                },
            );
        });
    }

    pub(crate) fn is_indexed(&self) -> bool {
        self.atlas.holds(self.trace().found())
    }

    pub(crate) fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    /// The rank of `state`, if it has been found and indexed.
    pub(crate) fn rank(&self, state: State) -> Option<usize> {
        match &self.engine {
            Engine::Level(search) => search.rank(state),
            _ => self.atlas.get(spots(state, self.puzzle.has_block()).0),
        }
    }
}

impl Engine {
    /// [`Exploration::visit`] with a loop of its own for each space, for the one caller that sees every state.
    #[inline(always)]
    fn visit(&self, ranks: Range<usize>, mut visit: impl FnMut(usize, State)) {
        macro_rules! each {
            ($search:ident, |$entry:ident| $state:expr) => {
                for (nth, &$entry) in $search.states()[ranks.clone()].iter().enumerate() {
                    visit(ranks.start + nth, $state);
                }
            };
        }
        match self {
            Self::Plain(search) => each!(search, |entry| search.space().state(entry)),
            Self::Level(search) => each!(search, |state| state),
            Self::Garden(search) => each!(search, |entry| search.space().state(entry)),
        }
    }
}
