//! Finds the earliest state at which someone's breadth-first search went wrong.
//!
//! Their table is compared with ours a layer at a time, so the order of neighbours does not matter.
//! A wrong convention fails within a layer or two, which makes it cheap to try them all.

use super::table::{self, Claim, Table};
use super::{Assumptions, Convention};
use crate::puzzles::{Direction, Exploration, Fault, Puzzle, State};
use crate::read::ReadError;
use crate::search::Cursor;

/// The verdict on a table of distances.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Whether nothing is wrong.
    pub is_right: bool,
    /// What is wrong first, or that nothing is.
    pub message: String,
    /// The convention that fits longest.
    pub convention: Convention,
    /// The earliest wrong state, if the table names one that can be shown.
    pub state: Option<State>,
    /// The moment of our search that shows what should have happened.
    pub cursor: Option<Cursor>,
}

enum Mistake {
    /// It has a state that is not at this distance.
    Claimed(Claim),
    /// It lacks the state of this rank.
    Missing(usize),
}

/// How far a table agrees with the search, under one convention.
struct Agreement {
    layers: usize,
    states: usize,
    mistake: Option<Mistake>,
}

/// Compares the distances that a program printed with the true ones.
///
/// # Errors
/// If the text is not such a table, or the level has rule lines.
pub fn check_distances(puzzle: &Puzzle, text: &str, assumptions: Assumptions) -> Result<Finding, ReadError> {
    table::refuse_rules(puzzle)?;
    let tables = table::read(puzzle, text)?;
    let truth = search_enough(puzzle, tables.iter().map(|table| table.claims.len()).max().unwrap_or(0));
    let mut best: Option<(Judge, Agreement)> = None;
    for table in &tables {
        let count_from = if table.is_matrix { Some(1) } else { assumptions.count_from };
        for convention in (Assumptions { count_from, ..assumptions }).conventions(puzzle) {
            let judge = Judge { truth: &truth, table, convention };
            let agreement = judge.compare();
            let score = |it: &Agreement| (it.mistake.is_none(), it.layers, it.states);
            if best.as_ref().is_none_or(|(_, known)| score(&agreement) > score(known)) {
                best = Some((judge, agreement));
            }
        }
    }
    let (judge, agreement) = best.ok_or_else(|| ReadError::new(1, 1, "there are no distances here"))?;
    Ok(judge.explain(&agreement))
}

/// All of a board. A garden has no end, so there it stops a few layers past what `claims` could fill.
fn search_enough(puzzle: &Puzzle, claims: usize) -> Exploration {
    let mut truth = Exploration::new(puzzle.clone());
    truth.set_past_goal(true);
    while !truth.is_finished() && (puzzle.query().is_none() || truth.trace().expanded() < 2 * claims + 1000) {
        truth.run(1 << 16);
    }
    while !truth.is_indexed() {
        truth.index(truth.trace().found(), usize::MAX);
    }
    truth
}

struct Judge<'a> {
    truth: &'a Exploration,
    table: &'a Table,
    convention: Convention,
}

impl Judge<'_> {
    fn state(&self, claim: &Claim) -> Option<State> {
        self.convention.state(self.truth.puzzle(), claim.place, claim.pose)
    }

    fn rank(&self, claim: &Claim) -> Option<usize> {
        self.truth.rank(self.state(claim)?)
    }

    fn compare(&self) -> Agreement {
        let trace = self.truth.trace();
        let (mut claims, mut states, mut goal_at) = (&self.table.claims[..], 0, None);
        for distance in 0.. {
            let (layer, printed) = (trace.layer(distance), self.convention.printed(distance));
            let (mut listed, mut mistake) = (vec![false; layer.len()], None);
            let due = if layer.is_empty() {
                claims.len()
            } else {
                claims.partition_point(|it| it.distance <= printed)
            };
            for claim in claims.split_off(..due).unwrap_or_default() {
                match self.rank(claim).filter(|rank| layer.contains(rank) && claim.distance == printed) {
                    Some(rank) => {
                        states += usize::from(!std::mem::replace(&mut listed[rank - layer.start], true));
                        goal_at = goal_at.or((self.truth.goal() == Some(rank)).then_some(distance));
                    }
                    None if self.table.is_zero_filled && claim.distance == 0 => {}
                    None => _ = mistake.get_or_insert(Mistake::Claimed(*claim)),
                }
            }
            // Stopping on taking the goal from the queue leaves part of the layer after it.
            let is_endless = self.truth.puzzle().query().is_some();
            let has_stopped =
                claims.is_empty() && goal_at.is_some_and(|goal| is_endless || distance <= goal + 1);
            // A program that prints as it pushes never prints the start.
            if !has_stopped && (distance > 0 || self.table.is_matrix) {
                let missing = listed.iter().position(|&is_listed| !is_listed);
                mistake = mistake.or(missing.map(|offset| Mistake::Missing(layer.start + offset)));
            }
            if mistake.is_some() || has_stopped || layer.is_empty() {
                return Agreement { layers: distance, states, mistake };
            }
        }
        unreachable!("some layer is empty")
    }

    fn explain(&self, agreement: &Agreement) -> Finding {
        let (puzzle, trace, convention) = (self.truth.puzzle(), self.truth.trace(), self.convention);
        let (state, problem, cursor) = match agreement.mistake {
            None => {
                let stopped =
                    if agreement.states + 1 < trace.found() { " It stops at the goal." } else { "" };
                let message = format!("Right: all {} distances agree with ours.{stopped}", agreement.states);
                return Finding { is_right: true, message, convention, state: None, cursor: None };
            }
            Some(Mistake::Missing(rank)) => {
                (Some(self.truth.state(rank)), self.why_missing(rank), trace.discovery(rank))
            }
            Some(Mistake::Claimed(claim)) => {
                let state = self.state(&claim);
                (state, self.why_wrong(&claim), self.attempt_at(state, agreement.layers))
            }
        };
        let place = state.map_or(String::new(), |state| format!(" {}:", puzzle.describe(state)));
        Finding {
            is_right: false,
            message: format!("First wrong state:{place} {problem}."),
            convention,
            state,
            cursor: Some(cursor),
        }
    }

    fn how_reached(&self, rank: usize) -> String {
        let distance = self.convention.printed(self.truth.trace().distance(rank));
        self.truth.trace().parent(rank).map_or(
            format!("it is the start, at distance {distance}"),
            |(parent, by)| {
                let from = self.truth.puzzle().describe(self.truth.state(parent));
                format!("reachable in {distance} by {} from {from}", Direction::of_move(by).letter())
            },
        )
    }

    fn why_missing(&self, rank: usize) -> String {
        let is_claim = |claim: &&Claim| claim.distance > 0 && self.rank(claim) == Some(rank);
        if let Some(claim) = self.table.claims.iter().find(is_claim) {
            return self.why_wrong(claim);
        }
        let trace = self.truth.trace();
        let is_near_goal =
            self.truth.goal().is_some_and(|goal| trace.distance(goal).abs_diff(trace.distance(rank)) <= 1);
        let ends_here = self
            .table
            .claims
            .last()
            .is_none_or(|last| last.distance <= self.convention.printed(trace.distance(rank)));
        let hint = if is_near_goal && ends_here {
            ". If your program stops at the goal, print each state as it joins the queue, the goal too"
        } else {
            ""
        };
        format!("never reached, but {}{hint}", self.how_reached(rank))
    }

    fn why_wrong(&self, claim: &Claim) -> String {
        let yours = format!("you have {} (line {})", claim.distance, claim.line);
        let Some(state) = self.state(claim) else {
            return format!("line {} names no state of this puzzle", claim.line);
        };
        let footing = self.truth.puzzle().game().map(|game| game.support(state, game.is_upright(state)));
        let problem: &str = match (footing, self.truth.rank(state)) {
            (Some(Err(Fault::Fragile)), _) => "your program stands on a fragile tile here",
            (Some(Err(Fault::Wall)), _) => "your program walks into a wall here",
            (Some(Err(Fault::Edge)), _) => "your program walks off the board here",
            (Some(Err(_)), _) => "your program has part of the block over a hole or off the board here",
            (_, Some(rank)) => return format!("{}, {yours}", self.how_reached(rank)),
            (Some(_), None) => "no moves lead here",
            (None, None) => "no route that short leads here",
        };
        format!("{problem}; {yours}")
    }

    /// The moment our search tried a move to `state` at this distance, or else finished that layer.
    fn attempt_at(&self, state: Option<State>, distance: usize) -> Cursor {
        let Some(before) = distance.checked_sub(1) else { return Cursor::START };
        let layer = self.truth.trace().layer(before);
        let mut attempts = layer.clone().flat_map(|rank| (0..4).map(move |by| (rank, by)));
        let attempt = attempts
            .find(|&(rank, by)| Some(self.truth.puzzle().landing(self.truth.state(rank), by)) == state);
        attempt.map_or(Cursor::after(layer.end), |(rank, by)| Cursor { taken: rank + 1, tried: by + 1 })
    }
}
