//! Judges the order in which someone expanded the states, by running the search beside their list.

use super::answer_key::state_name;
use super::axes::Axes;
use super::convention::Assumptions;
use super::listed::{Shape, WrittenState, read_states};
use crate::prose::{capitalised, counted};
use crate::puzzles::{AnyState, Exploration, Puzzle, Strategy};
use crate::read::{ReadError, quote};
use crate::search::{Algorithm, Cursor, GoalTest, Id};
use crate::work::{Meter, Work};
use rustc_hash::FxHashMap;

pub struct OrderFinding {
    pub is_right: bool,
    pub message: String,
    /// How the coordinates were read.
    pub assumed: String,
    /// How many steps agree.
    pub agreed: usize,
    /// The state that should have come next.
    pub due: Option<AnyState>,
}

/// A search that follows a list for as long as it can.
struct Follower {
    search: Exploration,
    axes: Axes,
    allows_ties: bool,
    /// The search ends as the goal is found.
    stops_early: bool,
    /// The ids found, by each cell that they cover.
    ids_by_cell: FxHashMap<[i64; 2], Vec<Id>>,
    indexed: usize,
    found_goal: Option<Id>,
}

impl Follower {
    fn cells(&self, id: Id) -> [[i64; 2]; 2] {
        self.search.puzzle().printed_cells(self.search.state(id))
    }

    fn is_named(&self, id: Id, listed: &WrittenState) -> bool {
        let (cells, named) = (self.cells(id), self.axes.own(listed.cell));
        match listed.shape {
            None => cells[0] == named,
            Some(Shape::Pose(pose)) => {
                cells[0] == named
                    && self.search.puzzle().printed(self.search.state(id)).1.first() == Some(&(pose as u64))
            }
            Some(Shape::To(other)) => {
                [[named, self.axes.own(other)], [self.axes.own(other), named]].contains(&cells)
            }
        }
    }

    fn name(&self, id: Id) -> String {
        state_name(self.search.puzzle(), self.search.state(id), |cell| self.axes.written(cell))
    }

    fn index(&mut self) {
        for id in std::mem::replace(&mut self.indexed, self.search.run().found())..self.indexed {
            let [first, second] = self.cells(id);
            self.ids_by_cell.entry(first).or_default().push(id);
            self.ids_by_cell.entry(second).or_default().extend((second != first).then_some(id));
            let wins = self.stops_early && self.search.puzzle().is_goal(self.search.state(id));
            self.found_goal = self.found_goal.or(wins.then_some(id));
        }
    }

    fn named(&self, listed: &WrittenState) -> Vec<Id> {
        let ids = self.ids_by_cell.get(&self.axes.own(listed.cell)).into_iter().flatten();
        ids.copied().filter(|&id| self.is_named(id, listed)).collect()
    }

    fn is_over(&self) -> bool {
        self.found_goal.is_some() || self.search.run().is_finished()
    }

    /// Takes one state, the listed one if it may, and gives its id.
    fn take(&mut self, listed: Option<&WrittenState>) -> Option<Id> {
        let wanted = listed.filter(|_| self.allows_ties).map(|it| self.named(it)).unwrap_or_default();
        // Of states that are written alike, the search's own choice is the likeliest.
        let mut wanted: Vec<_> = wanted.into_iter().map(|id| (self.search.run().priority(id), id)).collect();
        wanted.sort_unstable();
        wanted.into_iter().find(|it| self.search.prefer(it.1));
        let turn = self.search.run().expanded();
        self.search.resume(&(), 1);
        self.index();
        (self.search.run().expanded() > turn).then(|| self.search.run().taken(turn))
    }

    /// Why a listed state could not be taken at `turn`.
    fn objection(&self, listed: &WrittenState, turn: usize) -> String {
        let (run, before) = (self.search.run(), Cursor::after(turn));
        let known: Vec<Id> = self.named(listed).into_iter().filter(|&id| id < run.found_by(before)).collect();
        let waiting = known.iter().filter_map(|&id| Some((run.place_in_frontier(before, id)?, id))).min();
        match (waiting, known.iter().find_map(|&id| run.turn(id))) {
            (Some((place, id)), _) => {
                let rank = run.algorithm().rank(run.cost(id), run.estimate(id));
                let rank = rank.map_or(String::new(), |(letter, number)| {
                    format!(", with {letter} = {}", number.short())
                });
                format!("Yours is waiting behind {}{rank}.", counted(place as u64, "other"))
            }
            (None, Some(turn)) => format!("Yours was taken at step {}.", turn + 1),
            (None, None) => "Yours has not been found by then.".into(),
        }
    }

    /// How many steps agree, and what is wrong after them with the state that was due.
    async fn follow(
        &mut self,
        list: &[WrittenState<'_>],
        meter: &Meter,
    ) -> (usize, Option<(String, Option<Id>)>) {
        self.index();
        for (turn, listed) in list.iter().enumerate() {
            meter.spend(256).await;
            let step = format!("Step {} (line {}) is {}", turn + 1, listed.line, quote(listed.text));
            let Some(id) = (!self.is_over()).then(|| self.take(Some(listed))).flatten() else {
                let is_goal =
                    turn + 1 == list.len() && self.found_goal.is_some_and(|id| self.is_named(id, listed));
                let reason = match self.search.answer() {
                    _ if self.found_goal.is_some() => {
                        "has stopped, since it tests for the goal when a state is found"
                    }
                    Some(Err(_)) => "has met its limit",
                    _ => "is over by then",
                };
                return (
                    turn + usize::from(is_goal),
                    (!is_goal).then(|| (format!("{step}, but the search {reason}."), None)),
                );
            };
            if !self.is_named(id, listed) {
                let (title, why) = (self.search.run().algorithm().words().title, self.search.run().why(turn));
                let message = format!(
                    "{step}, but {title} takes {}. {why} {}",
                    self.name(id),
                    self.objection(listed, turn)
                );
                return (turn, Some((message, Some(id))));
            }
        }
        // A list may leave out the goal, which is taken but not expanded.
        let is_last = |search: &Exploration, id| {
            search.puzzle().is_goal(search.state(id)) && !search.run().is_backward(id)
        };
        if self.allows_ties && !self.is_over() {
            let waiting = self.search.run().frontier(Cursor::after(list.len()), 0..usize::MAX);
            waiting.into_iter().find(|&id| is_last(&self.search, id) && self.search.prefer(id));
        }
        let next =
            (!self.is_over()).then(|| self.take(None)).flatten().filter(|&id| !is_last(&self.search, id));
        let short = |id| {
            (
                format!(
                    "Your list ends after {}, but the search goes on with {}.",
                    counted(list.len() as u64, "step"),
                    self.name(id)
                ),
                Some(id),
            )
        };
        (list.len(), next.map(short))
    }
}

/// With `allows_ties`, any state that ties with the search's own choice is as good. Fails if the text lists no states.
pub async fn check_expansions(
    puzzle: &Puzzle,
    strategy: &Strategy,
    text: &str,
    allows_ties: bool,
    told: Assumptions,
    meter: &Meter,
) -> Result<OrderFinding, ReadError> {
    let most_numbers = puzzle.table_form().map_or(3, |form| form.variables().len());
    let list = read_states(text, puzzle.properties().is_long, most_numbers, meter).await?;
    let stops_early =
        strategy.algorithm_on(puzzle) == Algorithm::Bfs && strategy.goal_test == GoalTest::Found;
    let mut best: Option<OrderFinding> = None;
    for axes in Axes::likeliest(puzzle, &list, told) {
        let search = Exploration::steered(puzzle, strategy)
            .map_err(|refusal| ReadError::new(1, 1, refusal.to_string()))?;
        let mut follower = Follower {
            search,
            axes,
            allows_ties,
            stops_early,
            ids_by_cell: FxHashMap::default(),
            indexed: 0,
            found_goal: None,
        };
        let (agreed, fault) = follower.follow(&list, meter).await;
        let (is_right, due) =
            (fault.is_none(), fault.as_ref().and_then(|it| it.1).map(|id| follower.search.state(id)));
        if is_right || best.as_ref().is_none_or(|best| agreed > best.agreed) {
            let title = follower.search.run().algorithm().words().title;
            let ties = if allows_ties { ", allowing any fair tie" } else { "" };
            let right =
                || format!("Right: {title} takes {} in this order{ties}.", counted(agreed as u64, "state"));
            let is_vague = puzzle.properties().has_settings
                || (puzzle.properties().is_long && list.iter().any(|it| it.shape.is_none()));
            let assumed = axes.describe(puzzle)
                + if is_vague { "; states are told apart only by their cells" } else { "" };
            best = Some(OrderFinding {
                is_right,
                message: capitalised(&fault.map_or_else(right, |it| it.0)),
                assumed,
                agreed,
                due,
            });
        }
        if is_right {
            break;
        }
    }
    best.ok_or_else(|| ReadError::new(1, 1, "there is no way to read these states"))
}
