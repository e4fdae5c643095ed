//! `tumbleweed solve --distances` and `--trace`: a table of one case.

use super::arguments::SolveArguments;
use super::input::{about, only_case};
use crate::check::{AnswerKey, KeyForm, NOT_WHOLE, is_whole, write_distances};
use crate::puzzles::{Exploration, Solution};
use crate::read::Document;
use crate::search::{Outcome, STATE_BUDGET};
use crate::work::Work;
use std::io::{self, BufWriter, Write};

/// It does not begin a search that is known to end at the limit.
fn search_whole(exploration: &mut Exploration) -> Result<(), String> {
    let is_beyond = exploration.solution().is_some_and(Solution::is_beyond_search);
    if !is_beyond {
        exploration.finish(&());
    }
    let is_over = is_beyond || exploration.run().outcome() == Outcome::OverBudget;
    let millions = STATE_BUDGET / 1_000_000;
    if is_over {
        Err(format!("the goal lies beyond the limit of {millions} million states, so there is no table"))
    } else {
        Ok(())
    }
}

pub fn print_trace(arguments: &SolveArguments, document: &Document, form: KeyForm) -> io::Result<u8> {
    let refused = |error: &dyn std::fmt::Display| about(&arguments.file, error);
    let puzzle = only_case(document, arguments.case).map_err(|error| refused(&error))?;
    let mut exploration =
        Exploration::by(&puzzle, &arguments.searching.strategy()).map_err(|it| refused(&it))?;
    search_whole(&mut exploration).map_err(|limit| refused(&limit))?;
    exploration.run().failure().map_or(Ok(()), |failure| Err(refused(failure)))?;
    let mut out = BufWriter::new(io::stdout().lock());
    AnswerKey::new(&exploration, form).try_for_each(|line| out.write_all(line.as_bytes()))?;
    out.flush().map(|()| 0)
}

pub fn print_distances(arguments: &SolveArguments, document: &Document) -> io::Result<u8> {
    let refused = |error: &dyn std::fmt::Display| about(&arguments.file, error);
    let puzzle = only_case(document, arguments.case).map_err(|error| refused(&error))?;
    puzzle.table_form().map_err(|reason| refused(&reason))?;
    let (is_endless, mut exploration) = (puzzle.properties().is_endless, Exploration::new(puzzle));
    // An endless table stops at the goal.
    exploration.set_past_goal(!is_endless);
    exploration.solve().map_err(|limit| refused(&limit))?;
    search_whole(&mut exploration).map_err(|limit| refused(&limit))?;
    if !is_endless && !is_whole(exploration.run()) {
        return Err(refused(&NOT_WHOLE));
    }
    let mut out = BufWriter::new(io::stdout().lock());
    write_distances(&exploration, &mut out)?;
    out.flush().map(|()| 0)
}
