//! `tumbleweed check`: prints the verdict on a route or on a table of distances.

use super::arguments::Check;
use super::{WRONG, only_case, read_text};
use std::io::{self, Write};
use tumbleweed_bfs::check::{Verdict, check_distances, check_moves};
use tumbleweed_bfs::read::Document;

pub fn run(arguments: &Check) -> io::Result<u8> {
    let document = Document::new(read_text(&arguments.puzzle)?, arguments.reading.options());
    let puzzle = only_case(&document, arguments.case)?;
    let (is_right, report) = if let Some(path) = &arguments.distances {
        let finding = check_distances(&puzzle, &read_text(path)?, arguments.assumed.assumptions())
            .map_err(|error| io::Error::other(format!("in the distances, {error}")))?;
        (finding.is_right, format!("{}\nAssumed: {}.", finding.message, finding.convention.describe(&puzzle)))
    } else {
        let replay = check_moves(&puzzle, arguments.moves.as_deref().unwrap_or_default())
            .map_err(|error| io::Error::other(format!("in the moves, {error}")))?;
        (replay.verdict == Verdict::Shortest, replay.message)
    };
    // The exit code is the verdict, whether or not anyone reads the report.
    let _ = writeln!(io::stdout(), "{report}");
    Ok(if is_right { 0 } else { WRONG })
}
