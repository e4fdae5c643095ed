//! `tumbleweed check`: prints the verdict on a route, a table of distances or an order of expansion.

use super::arguments::CheckArguments;
use super::exit::WRONG;
use super::input::{about, is_standard_input, only_case, read_text};
use crate::check::{Verdict, check_distances, check_expansions, check_moves};
use crate::read::Document;
use crate::work::unsliced;
use std::io::{self, Write};
use std::path::Path;

pub fn run(arguments: &CheckArguments) -> io::Result<u8> {
    let (path, moves) = (&arguments.puzzle, arguments.moves.as_deref().unwrap_or_default());
    let judged = arguments
        .distances
        .as_deref()
        .or(arguments.expansions.as_deref())
        .or((moves == "-").then_some(Path::new("-")));
    if is_standard_input(path) && judged.is_some_and(is_standard_input) {
        return Err(io::Error::other(
            "only one of the puzzle and what is checked can come from standard input",
        ));
    }
    let document =
        Document::new(read_text(path).map_err(|error| about(path, error))?, arguments.reading.options());
    let puzzle = only_case(&document, arguments.case).map_err(|error| about(path, error))?;
    let text = judged
        .map_or_else(|| Ok(moves.into()), |path| read_text(path).map_err(|error| about(path, error)))?;
    let unread = |error| {
        judged.map_or_else(|| io::Error::other(format!("in the moves, {error}")), |path| about(path, &error))
    };
    let (assumptions, strategy) = (arguments.assumed.assumptions(), arguments.searching.strategy());
    let (is_right, report) = if arguments.expansions.is_some() {
        strategy.refusal(&puzzle).map_or(Ok(()), |refusal| Err(about(path, refusal)))?;
        let found = unsliced(async |meter| {
            check_expansions(&puzzle, &strategy, &text, arguments.any_tie, assumptions, meter).await
        });
        found.map(|it| (it.is_right, format!("{}\nAssumed: {}.", it.message, it.assumed))).map_err(unread)?
    } else if arguments.distances.is_some() {
        let finding = unsliced(async |meter| check_distances(&puzzle, &text, assumptions, meter).await)
            .map_err(unread)?;
        (finding.is_right, format!("{}\nAssumed: {}.", finding.message, finding.assumed))
    } else {
        let replay = unsliced(async |meter| check_moves(&puzzle, &text, meter).await).map_err(unread)?;
        (replay.verdict == Verdict::Shortest, format!("{}\nRead as: {}", replay.message, replay.read_as))
    };
    // The exit code is the verdict, whether or not anyone reads the report.
    let _ = writeln!(io::stdout(), "{report}");
    Ok(if is_right { 0 } else { WRONG })
}
