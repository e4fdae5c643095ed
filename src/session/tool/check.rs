//! Runs a checker a slice at a time, and holds what it found for the board to show.

use crate::check::{
    Assumptions, Convention, ConventionField, Verdict, check_distances, check_expansions, check_moves,
};
use crate::paint::{TrailBuilder, Trails};
use crate::prose::capitalised;
use crate::puzzles::{AnyState, Puzzle, Route, Strategy};
use crate::read::ReadError;
use crate::search::Cursor;
use crate::work::{Meter, Progress, Task, Work};
use serde::Serialize;
use std::rc::Rc;

#[derive(Clone, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub is_right: bool,
    /// The text could not be read, so there is no verdict.
    pub is_unread: bool,
    pub message: String,
    /// The moves as they were read.
    pub read_as: Option<String>,
    /// The convention that was assumed: in words, as values, and as the choices that change it.
    pub assumed: Option<String>,
    pub convention: Option<Convention>,
    pub fields: Vec<ConventionField>,
}

#[derive(Default)]
pub struct Checked {
    pub judgement: Judgement,
    route: Option<Rc<Route>>,
    /// The route while it was going well, and from its first mistake on.
    pub trails: Option<[Trails; 2]>,
    pub wrong: Option<AnyState>,
    /// The moment to show.
    cursor: Option<Cursor>,
    is_past_goal: bool,
    /// The camera is to bring the wrong state into view.
    is_sought: bool,
}

#[derive(Default)]
pub struct Check {
    task: Option<Task<Checked>>,
    /// What is being checked, and so whose states it names.
    puzzle: Option<Puzzle>,
    is_announced: bool,
    /// An order of expansion and whether ties are allowed, which is judged again for another search.
    listed: Option<(String, bool)>,
}

impl Work for Check {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        self.task.as_mut().map_or(Progress::Done, |task| task.resume(&(), budget))
    }
}

fn unread(error: &ReadError) -> Checked {
    let judgement =
        Judgement { is_unread: true, message: capitalised(&error.to_string()), ..Judgement::default() };
    Checked { judgement, ..Checked::default() }
}

async fn judge_moves(puzzle: &Puzzle, text: &str, meter: &Meter) -> Result<Checked, ReadError> {
    let replay = check_moves(puzzle, text, meter).await?;
    let (route, is_right) = (replay.route, replay.verdict == Verdict::Shortest);
    let good = match replay.verdict {
        Verdict::TooLong { first_wasted: at, .. } | Verdict::Illegal { at } => at - 1,
        _ => route.moves().len(),
    };
    let (mut trails, mut state) = (<[TrailBuilder; 2]>::default(), route.state_after(puzzle, 0));
    for (nth, &by) in route.moves().iter().enumerate() {
        trails[usize::from(nth >= good)].push(puzzle, state, by);
        state = puzzle.attempt(state, by).unwrap_or(state);
        meter.spend(16 + puzzle.attempt_cost()).await;
    }
    let wrong = route.moves().get(good).map(|&by| puzzle.landing(route.state_after(puzzle, good), by));
    Ok(Checked {
        judgement: Judgement {
            is_right,
            message: replay.message,
            read_as: Some(replay.read_as),
            ..Judgement::default()
        },
        route: Some(route.into()),
        trails: Some(trails.map(TrailBuilder::build)),
        wrong: wrong.or((!is_right).then_some(state)),
        cursor: Some(Cursor::START),
        ..Checked::default()
    })
}

async fn judge_distances(
    puzzle: &Puzzle,
    text: &str,
    assumptions: Assumptions,
    meter: &Meter,
) -> Result<Checked, ReadError> {
    let finding = check_distances(puzzle, text, assumptions, meter).await?;
    let judgement = Judgement {
        is_right: finding.is_right,
        message: finding.message,
        assumed: Some(finding.assumed),
        convention: Some(finding.convention),
        fields: puzzle.table_form().map(|form| Convention::fields(&form)).unwrap_or_default(),
        ..Judgement::default()
    };
    let (wrong, cursor, is_past_goal) = (finding.state, finding.cursor, finding.is_past_goal);
    Ok(Checked { judgement, wrong, cursor, is_past_goal, is_sought: true, ..Checked::default() })
}

async fn judge_expansions(
    puzzle: &Puzzle,
    strategy: &Strategy,
    (text, allows_ties): &(String, bool),
    meter: &Meter,
) -> Result<Checked, ReadError> {
    let found = check_expansions(puzzle, strategy, text, *allows_ties, Assumptions::default(), meter).await?;
    let judgement = Judgement {
        is_right: found.is_right,
        message: found.message,
        assumed: Some(found.assumed),
        ..Judgement::default()
    };
    Ok(Checked {
        judgement,
        wrong: found.due,
        cursor: Some(Cursor::after(found.agreed)),
        is_sought: true,
        ..Checked::default()
    })
}

impl Check {
    /// Cancels any check under way, and begins another if there is a puzzle.
    fn begin(
        &mut self,
        puzzle: Option<&Puzzle>,
        judge: impl AsyncFnOnce(&Puzzle, &Meter) -> Result<Checked, ReadError> + 'static,
    ) {
        let task = |puzzle| {
            Task::new(
                |meter| async move { judge(&puzzle, &meter).await.unwrap_or_else(|error| unread(&error)) },
            )
        };
        *self = Self { task: puzzle.cloned().map(task), puzzle: puzzle.cloned(), ..Self::default() };
    }

    pub fn moves(&mut self, puzzle: Option<&Puzzle>, text: String) {
        let puzzle = puzzle.filter(|_| !text.trim().is_empty());
        self.begin(puzzle, async move |puzzle, meter| judge_moves(puzzle, &text, meter).await);
    }

    pub fn distances(&mut self, puzzle: Option<&Puzzle>, text: String, assumptions: Assumptions) {
        let puzzle = puzzle.filter(|_| !text.trim().is_empty());
        self.begin(puzzle, async move |puzzle, meter| {
            judge_distances(puzzle, &text, assumptions, meter).await
        });
    }

    pub fn expansions(&mut self, puzzle: &Puzzle, strategy: &Strategy, text: String, allows_ties: bool) {
        let (puzzle, strategy) = (Some(puzzle).filter(|_| !text.trim().is_empty()), strategy.clone());
        let listed = (text.clone(), allows_ties);
        self.begin(puzzle, async move |puzzle, meter| {
            judge_expansions(puzzle, &strategy, &listed, meter).await
        });
        self.listed = Some((text, allows_ties));
    }

    pub fn change_search(&mut self, puzzle: &Puzzle, strategy: &Strategy) {
        if let Some((text, allows_ties)) = self.listed.take() {
            self.expansions(puzzle, strategy, text, allows_ties);
        }
    }

    /// Whether the moment that it finds is one of the pane's own search, and not of the usual one.
    pub fn follows_pane(&self) -> bool {
        self.listed.is_some()
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref()
    }

    pub fn progress(&self) -> Progress {
        self.task.as_ref().map_or(Progress::Done, Task::progress)
    }

    pub fn checked(&self) -> Option<&Checked> {
        self.task.as_ref()?.output()
    }

    pub fn route(&self) -> Option<&Rc<Route>> {
        self.checked()?.route.as_ref()
    }

    pub fn is_past_goal(&self) -> bool {
        self.checked().is_some_and(|checked| checked.is_past_goal)
    }

    /// Once, when a check has finished: the moment to go to, and a state to bring into view.
    pub fn take_finding(&mut self) -> Option<(Cursor, Option<AnyState>)> {
        let checked =
            self.task.as_ref()?.output().filter(|_| !std::mem::replace(&mut self.is_announced, true))?;
        Some((checked.cursor?, checked.wrong.filter(|_| checked.is_sought)))
    }
}
