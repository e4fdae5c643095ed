//! `tumbleweed solve`: answers every case, on all cores, and prints them in order.

use super::arguments::SolveArguments;
use super::exit::complain;
use super::input::{about, explain, read_text};
use super::output::{Output, answer_line, cell_of, searched_answer, searched_record, solution_record};
use super::progress::Bar;
use crate::puzzles::Strategy;
use crate::read::{Document, ReadError};
use rayon::prelude::*;
use serde_json::{Value, json};
use std::io::{self, BufWriter, Write};

/// Cases answered between two writes, so that output flows and a closed pipe is noticed.
const CASES_AT_ONCE: usize = 4096;
/// A search that may spend the whole budget holds most of a gigabyte.
const MOST_THREADS: usize = 8;

pub fn run(arguments: &SolveArguments) -> io::Result<u8> {
    // First, so that the threads have found their cores by the time the text is read.
    let threads = std::thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build();
    let (pool, path) = (pool.map_err(io::Error::other)?, &arguments.file);
    let document = match read_text(path) {
        Ok(text) => Document::new(text, arguments.reading.options()),
        Err(error) => return fail_whole(arguments, &json!({ "message": error.to_string() }), &error),
    };
    if let Some(scenarios) = &arguments.scen {
        return super::scenarios::run(arguments, scenarios, &document, &pool);
    } else if arguments.distances {
        return super::tables::print_distances(arguments, &document);
    } else if let Some(form) = arguments.trace {
        return super::tables::print_trace(arguments, &document, form);
    }
    let cases = match arguments.case {
        _ if document.is_refused() => 0..0,
        Some(case) => case as usize - 1..case as usize,
        None => 0..document.case_count(),
    };
    let (progress, strategy) = (Bar::new(cases.len()), arguments.searching.strategy());
    let solver =
        Solver { document: &document, cell: arguments.cell, strategy: &strategy, progress: &progress };
    let answer = |index| {
        let line = if arguments.json { solver.json_line(index) } else { solver.judge_line(index) };
        progress.finish_case();
        line
    };
    let (mut out, mut code) = (BufWriter::new(io::stdout().lock()), 0);
    for first in cases.clone().step_by(CASES_AT_ONCE) {
        let batch = first..cases.end.min(first + CASES_AT_ONCE);
        // Few cases are handed out one at a time, or one core may be left with the last several.
        let grain = batch.len().div_ceil(64);
        let lines: Vec<Printout> =
            pool.install(|| batch.into_par_iter().with_max_len(grain).map(answer).collect());
        progress.indicator.suspend(|| {
            for (index, line) in (first..).zip(lines) {
                line.output.map_or(Ok(()), |output| output.write(&mut out))?;
                if let Some(error) = line.error {
                    out.flush()?;
                    let case = if document.case_count() > 1 {
                        format!("case {}: ", index + 1)
                    } else {
                        String::new()
                    };
                    code = complain(&about(path, case + &error));
                }
            }
            out.flush()
        })?;
    }
    progress.indicator.finish_and_clear();
    document.fault().map_or(Ok(code), |fault| fail_whole(arguments, &error_record(fault), fault))
}

/// Ends with a fault that is no one case's.
fn fail_whole(arguments: &SolveArguments, record: &Value, error: &dyn std::fmt::Display) -> io::Result<u8> {
    if arguments.json {
        writeln!(io::stdout(), "{}", json!({ "error": record }))?;
    }
    Err(about(&arguments.file, error))
}

fn error_record(error: &ReadError) -> Value {
    json!({ "message": error.message, "line": error.line, "column": error.column })
}

/// What one case prints on standard output and on standard error.
struct Printout {
    output: Option<Output>,
    error: Option<String>,
}

/// What the cases of one run have in common.
struct Solver<'a> {
    document: &'a Document<'a>,
    cell: Option<u128>,
    strategy: &'a Strategy,
    progress: &'a Bar,
}

impl Solver<'_> {
    fn judge_line(&self, index: usize) -> Printout {
        let Self { document, cell, strategy, progress } = *self;
        let text =
            document.case(index).map_err(|error| explain(document, index, &error)).and_then(|(puzzle, _)| {
                if let Some(step) = cell {
                    let [x, y] = cell_of(puzzle.solution().as_deref(), step)?;
                    return Ok(format!("Case #{}: {x} {y}", index + 1));
                }
                let answer = searched_answer(&puzzle, strategy, progress);
                answer.map(|answer| answer_line(answer, index)).map_err(|limit| limit.to_string())
            });
        match text {
            Ok(text) => Printout { output: Some(Output::Text(text)), error: None },
            Err(error) => Printout { output: None, error: Some(error) },
        }
    }

    fn json_line(&self, index: usize) -> Printout {
        let Self { document, cell, strategy, progress } = *self;
        let mut listed = None;
        let (mut record, error) = match document.case(index) {
            Err(error) => (json!({ "error": error_record(&error) }), Some(explain(document, index, &error))),
            Ok((puzzle, reading)) => {
                let solution = puzzle.solution();
                let record =
                    cell.map(|step| cell_of(solution.as_deref(), step)).transpose().and_then(|cell| {
                        let mut record = match solution.as_deref() {
                            Some(solution) => solution_record(solution),
                            None => searched_record(&puzzle, strategy, progress)
                                .map_err(|limit| limit.to_string())?,
                        };
                        cell.into_iter()
                            .for_each(|cell| record["cell"] = json!(cell.map(|it| it.to_string())));
                        record["format"] = json!(reading.format);
                        Ok(record)
                    });
                listed = solution.filter(|it| record.is_ok() && it.can_list().is_ok());
                match record {
                    Ok(record) => (record, None),
                    Err(message) => (json!({ "error": { "message": message } }), Some(message)),
                }
            }
        };
        record["case"] = json!(index + 1);
        record["skipped"] = json!(document.skipped_near(index));
        let output = match listed {
            Some(solution) => Output::WithCorners(record.to_string(), solution),
            None => Output::Text(record.to_string()),
        };
        Printout { output: Some(output), error }
    }
}
