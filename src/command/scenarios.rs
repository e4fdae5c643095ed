//! `tumbleweed solve --scen`: the length of each scenario on one map.

use super::arguments::SolveArguments;
use super::exit::complain;
use super::input::{about, explain, is_standard_input, read_text};
use super::output::{answer_line, searched_answer, searched_record};
use super::progress::Bar;
use crate::read::{Document, Need, Scenario, read_scenarios};
use crate::work::unsliced;
use rayon::prelude::*;
use serde_json::json;
use std::io::{self, Write};
use std::path::Path;

/// Answered between two writes, so that output flows and a closed pipe is noticed.
const AT_ONCE: usize = 256;

pub fn run(
    arguments: &SolveArguments,
    path: &Path,
    document: &Document,
    pool: &rayon::ThreadPool,
) -> io::Result<u8> {
    if is_standard_input(path) && is_standard_input(&arguments.file) {
        return Err(io::Error::other("the map and the scenarios cannot both be standard input"));
    } else if document.case_count() > 1 && arguments.case.is_none() {
        return Err(about(&arguments.file, "it has several cases; choose one with --case N"));
    }
    let index = arguments.case.unwrap_or(1) as usize - 1;
    let (puzzle, reading) = unsliced(async |meter| document.read(index, meter).await);
    // The map need not have ends of its own.
    let map = puzzle.or_else(|error| {
        reading.and_then(|it| it.shown).filter(|_| error.need == Some(Need::Ends)).ok_or(error)
    });
    let map = document.fault().cloned().map_or(map, Err);
    let map = map.map_err(|error| about(&arguments.file, explain(document, index, &error)))?;
    let text = read_text(path).map_err(|error| about(path, error))?;
    let scenarios = read_scenarios(&text).map_err(|error| about(path, error))?;

    let (progress, strategy, mut code) = (Bar::new(scenarios.len()), arguments.searching.strategy(), 0);
    let answer = |scenario: &Scenario| {
        let puzzle = scenario.on(&map).map_err(|error| error.to_string())?;
        let line = if arguments.json {
            searched_record(&puzzle, &strategy, &progress).map(|mut record| {
                record["expected"] = json!(scenario.length.parse::<f64>().ok());
                record.to_string()
            })
        } else {
            searched_answer(&puzzle, &strategy, &progress).map(|answer| answer_line(answer, 0))
        };
        progress.finish_case();
        line.map_err(|limit| limit.to_string())
    };
    for batch in scenarios.chunks(AT_ONCE) {
        let lines: Vec<Result<String, String>> =
            pool.install(|| batch.par_iter().with_max_len(1).map(answer).collect());
        progress.indicator.suspend(|| {
            lines.into_iter().try_for_each(|line| match line {
                Ok(line) => writeln!(io::stdout(), "{line}"),
                Err(error) => {
                    code = complain(&about(path, &error));
                    let record = json!({ "error": { "message": error } });
                    if arguments.json { writeln!(io::stdout(), "{record}") } else { Ok(()) }
                }
            })
        })?;
    }
    progress.indicator.finish_and_clear();
    Ok(code)
}
