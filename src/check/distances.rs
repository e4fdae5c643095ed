//! Finds the earliest state at which someone's search went wrong.

use super::agreement::{Agreement, Mistake};
use super::convention::{Assumptions, Convention};
use super::judge::Judge;
use super::misfit::misfit;
use super::table::{self, StatedAnswer, Table};
use super::truth::Truth;
use crate::puzzles::{Answer, AnyState, Puzzle};
use crate::read::ReadError;
use crate::search::Cursor;
use crate::work::Meter;

/// What each difference from our own convention adds to a misfit, so that another must explain clearly more.
const DEPARTURE: usize = 2;
/// A convention that fits within this of the best is a rival worth naming.
const RIVALRY: usize = 3;

/// The verdict on a table of distances.
#[derive(Clone, Debug)]
pub struct Finding {
    pub is_right: bool,
    /// What is wrong first, or that nothing is.
    pub message: String,
    pub convention: Convention,
    /// That convention in words.
    pub assumed: String,
    /// The earliest wrong state, if the table names one that can be shown.
    pub state: Option<AnyState>,
    /// The moment of our search that shows what should have happened.
    pub cursor: Option<Cursor>,
    pub is_past_goal: bool,
}

/// Compares the distances that a program printed with the true ones. Fails if the text is no such table.
pub async fn check_distances(
    puzzle: &Puzzle,
    text: &str,
    assumptions: Assumptions,
    meter: &Meter,
) -> Result<Finding, ReadError> {
    let mut tables = table::read(puzzle, text, meter).await?;
    // An endless search stops a few layers past what the table could fill.
    let enough = 2 * tables.iter().map(|table| table.claims.len()).max().unwrap_or(0) + 1000;
    let properties = puzzle.properties();
    meter.report(0.3);
    let truth = Truth::of(puzzle, if properties.is_endless { enough } else { usize::MAX }, meter).await;
    if !properties.is_endless && !truth.is_whole() {
        let reason = "our search met a limit before it had seen every state, so no table can be checked";
        return Err(ReadError::new(1, 1, reason));
    }
    meter.report(0.7);
    for table in &mut tables {
        table.find_markers(&truth);
    }
    let judges = tables.iter().flat_map(|table| {
        let count_from = if table.is_matrix { Some(1) } else { assumptions.count_from };
        let conventions = Assumptions { count_from, ..assumptions }.conventions(&table.form);
        conventions.into_iter().map(|convention| Judge { truth: &truth, table, convention })
    });
    let mut tried: Vec<(Judge, Agreement)> = Vec::new();
    for judge in judges {
        let agreement = judge.compare(meter).await;
        if agreement.mistake.is_none() {
            return Ok(right(judge, agreement));
        }
        tried.push((judge, agreement));
    }
    let passes_goal = |(_, agreement): &&(Judge, Agreement)| {
        truth.run().goal().is_some_and(|goal| agreement.cost > truth.cost(goal))
    };
    let mut stopping = None;
    if tried.iter().any(|it| passes_goal(&it)) {
        // The size of a table bounds the search only if each state that is found has its line and its cost.
        let most = if properties.has_settings || properties.has_costs { usize::MAX } else { enough };
        stopping = Some(Truth::stopping_at_goals(puzzle, most, meter).await);
    }
    for attempt in &mut tried {
        let Some(truth) = stopping.as_ref().filter(|_| passes_goal(&&*attempt)) else { continue };
        let judge = Judge { truth, ..attempt.0 };
        match judge.compare(meter).await {
            agreement if agreement.mistake.is_none() => return Ok(right(judge, agreement)),
            agreement if agreement.cost > attempt.1.cost => *attempt = (judge, agreement),
            _ => {}
        }
    }
    Ok(wrong(&truth, likeliest(tried, meter).await, meter).await)
}

/// The conventions that explain a faulty table best, the best first.
async fn likeliest<'a>(tried: Vec<(Judge<'a>, Agreement)>, meter: &Meter) -> Vec<(Judge<'a>, Agreement)> {
    let (mut scored, mut best) = (Vec::new(), usize::MAX - RIVALRY);
    for (judge, agreement) in tried {
        let score = DEPARTURE * judge.convention.departures() + misfit(judge, best + RIVALRY, meter).await;
        best = best.min(score);
        scored.push((score, judge, agreement));
    }
    scored.retain(|it| it.0 <= best + RIVALRY);
    scored.sort_by_key(|it| it.0);
    scored.into_iter().map(|it| (it.1, it.2)).collect()
}

fn right(judge: Judge, agreement: Agreement) -> Finding {
    let (Judge { truth, table, convention }, count) = (judge, agreement.states);
    let stopped = if agreement.has_stopped { " It stops at the goal." } else { "" };
    let (is_right, message) = match wrong_answer(truth, table, convention) {
        Some(problem) => (false, format!("All {count} distances agree with ours, but {problem}.")),
        None => (true, format!("Right: all {count} distances agree with ours.{stopped}")),
    };
    Finding {
        is_right,
        message,
        convention,
        assumed: convention.describe(&table.form),
        state: None,
        cursor: None,
        is_past_goal: false,
    }
}

/// What is wrong with the answer printed under a table.
fn wrong_answer(truth: &Truth, table: &Table, convention: Convention) -> Option<String> {
    let (StatedAnswer { line, value, precision }, answer) = (table.answer?, truth.search.answer()?.ok()?);
    let says = |due: f64| value.is_some_and(|it| precision.matches(it, due));
    let is_right = match (answer, answer.cost()) {
        (_, Some(cost)) => says(cost.as_f64()) || says(convention.printed(cost.as_f64())),
        (Answer::Distance(length), _) => says(length as f64),
        _ => value.is_none_or(|it| it == 0.0),
    };
    let stated = value.map_or("that there is no route".into(), |it| it.to_string());
    (!is_right).then(|| format!("line {line} says {stated} and the answer is “{answer}”"))
}

async fn wrong(truth: &Truth, likeliest: Vec<(Judge<'_>, Agreement)>, meter: &Meter) -> Finding {
    let blame = async |(judge, agreement): (Judge<'_>, Agreement)| match agreement.mistake {
        Some(mistake) => judge.explain(mistake, meter).await,
        None => (None, String::new()),
    };
    let ((judge, agreement), (state, problem)) = (likeliest[0], blame(likeliest[0]).await);
    let mut rival = String::new();
    for &other in &likeliest[1..] {
        let (other_state, problem) = blame(other).await;
        if other_state != state {
            let words = other.0.convention.differences(judge.convention, &other.0.table.form);
            rival = format!(" Or, if your program has {words}, it is {problem}.");
            break;
        }
    }
    let (cursor, cause) = match (agreement.mistake, state.and_then(|state| truth.id(state))) {
        (Some(Mistake::Missing(_)), Some(id)) => (truth.run().discovery(id), String::new()),
        _ => Judge { truth, ..judge }.attempt_at(state, agreement.cost, meter).await,
    };
    let (convention, message) = (judge.convention, format!("First wrong state: {problem}.{cause}{rival}"));
    Finding {
        is_right: false,
        message,
        convention,
        assumed: convention.describe(&judge.table.form),
        state,
        cursor: Some(cursor),
        is_past_goal: cursor > truth.search.end(false),
    }
}
