//! The files that the command reads, and errors that name them.

use crate::puzzles::Puzzle;
use crate::read::{Document, MOST_BYTES, ReadError, escape};
use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// An error about a file.
pub fn about(path: &Path, error: impl Display) -> io::Error {
    let name =
        if is_standard_input(path) { "standard input".into() } else { escape(&path.to_string_lossy()) };
    io::Error::other(format!("{name}: {error}"))
}

/// The text of a file, or of standard input for `-`. A byte-order mark selects UTF-16.
pub fn read_text(path: &Path) -> io::Result<Cow<'static, str>> {
    // UTF-16 takes two bytes where UTF-8 takes one.
    let most = 2 * MOST_BYTES as u64 + 2;
    let mut bytes = Vec::new();
    if is_standard_input(path) {
        io::stdin().lock().take(most + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > most {
            return Err(io::Error::other(ReadError::too_long()));
        }
        bytes.reserve_exact(size as usize + 1);
        file.take(most + 1).read_to_end(&mut bytes)?;
    }
    // The command keeps its texts to the end, so the bytes may be leaked and UTF-8 needs no copy.
    let text = encoding_rs::UTF_8.decode(bytes.leak()).0;
    if text.len() > MOST_BYTES { Err(io::Error::other(ReadError::too_long())) } else { Ok(text) }
}

/// The case that was asked for, counted from 1, or else the only one.
pub fn only_case(document: &Document, case: Option<u32>) -> Result<Puzzle, String> {
    let count = document.case_count();
    if case.is_none() && count > 1 {
        return Err(format!("it has {count} cases; choose one with --case N"));
    }
    let index = case.unwrap_or(1) as usize - 1;
    let read = document.fault().cloned().map_or_else(|| document.case(index), Err);
    read.map(|(puzzle, _)| puzzle).map_err(|error| explain(document, index, &error))
}

/// A reader's error about one case, with the rules to try if it can be told what it lacks.
pub fn explain(document: &Document, index: usize, error: &ReadError) -> String {
    let Some(question) = error.need.and_then(|_| document.question(index)) else { return error.to_string() };
    let quoted = |line: String| format!("--rule '{}'", line.replace('\'', r"'\''"));
    let rules: Vec<String> = question.suggested_lines().into_iter().map(quoted).collect();
    let offer =
        question.offers.first().map_or(String::new(), |offer| format!("\n  (the ends are {})", offer.reason));
    if rules.is_empty() {
        error.to_string()
    } else {
        format!("{error}\n  if this is what it means, add: {}{offer}", rules.join(" "))
    }
}
