//! The first stage: takes code and markup off a text, and leaves its strips.

mod code;
mod lists;
mod look;
mod string;
mod token;

pub use string::unescaped;
pub use token::items;

use super::bytes::contains;
use super::error::TextFault;
use super::position::{line_cost, line_from, span};
use super::rules::{self, Modifier, Rule, Vocabulary};
use super::strip::{Gap, Look, Strip, Wrap};
use super::words::{is_fence, reads_as_words};
use crate::work::Meter;
use code::Region;
use std::ops::Range;
use token::Tokens;

/// A text with its wrapping off.
#[derive(Default)]
pub struct Unwrapped {
    pub strips: Vec<Strip>,
    /// The lines of each piece of code that holds whole grids. No rule line can be written inside one.
    pub regions: Vec<Range<u32>>,
}

/// Fails only on brackets nested past the limit.
pub async fn unwrap(text: &str, vocabulary: &Vocabulary, meter: &Meter) -> Result<Unwrapped, TextFault> {
    // Growing by doubling would take half as much memory again.
    let lines = memchr::memchr_iter(b'\n', text.as_bytes()).count() + 1;
    let mut unwrapped =
        Unwrapped { strips: Vec::with_capacity(lines.min(text.len() / 2 + 1)), regions: Vec::new() };
    let (mut next, mut gap, mut no_code_before) = (Some(0), Gap::None, 0);
    let mut tokens = Tokens::new(text);
    while let Some(start) = next {
        let (line, after) = line_from(text, start);
        let (first, is_plain) = (unwrapped.strips.len(), look::is_plain(line));
        next = after;
        meter.report(start as f64 / text.len().max(1) as f64);
        meter.spend(line_cost(line)).await;
        if line.is_empty() {
            gap = gap.max(Gap::Empty);
            continue;
        } else if !is_plain && !vocabulary.spells_packed(line) {
            if is_fence(line) || names_separator(line) {
                gap = Gap::Edge;
                continue;
            } else if is_table_ruling(line) {
                continue;
            } else if span(text, line).end > no_code_before && !lists_cells(line) {
                match code::read(text, line, &mut tokens, &mut unwrapped.strips, vocabulary, meter).await? {
                    Region::None { until } => no_code_before = until,
                    Region::Skipped { end } => {
                        (next, gap) = (line_from(text, end).1, Gap::Edge);
                        continue;
                    }
                    Region::Rows { end, has_grid } => {
                        let strip = &mut unwrapped.strips[first];
                        strip.gap = strip.gap.max(gap);
                        let (rest, after) = line_from(text, end);
                        unwrapped.regions.extend(has_grid.then(|| start as u32..span(text, rest).end as u32));
                        (next, gap) = (after, if has_grid { Gap::Edge } else { Gap::None });
                        continue;
                    }
                }
            }
        }
        let row = if is_plain { line } else { without_comment(line) };
        let is_plain = is_plain || (row.len() < line.len() && look::is_plain(row));
        let mut strip = Strip { gap, ..look::strip_known(text, row, Wrap::Bare, is_plain, vocabulary) };
        if gap == Gap::None && continues_rules(strip, unwrapped.strips.last(), text) {
            strip.look = Look::Rule;
        }
        unwrapped.strips.push(strip);
        gap = Gap::None;
    }
    Ok(unwrapped)
}

/// Excel's hint at the top of a file, such as `sep=;`.
fn names_separator(line: &str) -> bool {
    line.trim().strip_prefix("sep=").is_some_and(|separator| separator.len() <= 1)
}

/// The line under a Markdown table's first row.
fn is_table_ruling(line: &str) -> bool {
    line.bytes().all(|byte| b"|-: ".contains(&byte))
        && line.contains('|')
        && line.trim().trim_matches('|').split('|').all(|cell| cell.trim().trim_matches(':').starts_with('-'))
        && line.contains("--")
}

/// A row without the `// comment` after it.
fn without_comment(line: &str) -> &str {
    let is_row = |before: &str| !before.trim().is_empty() && !reads_as_words(before);
    match contains(line, '/').then(|| line.split_once(" //")).flatten() {
        Some((row, comment)) if is_row(row) && reads_as_words(comment) => row.trim_end(),
        _ => line,
    }
}

/// Whether a line of words names cells straight under a rule, as the rest of that rule would.
fn continues_rules(strip: Strip, previous: Option<&Strip>, text: &str) -> bool {
    strip.look == Look::Words
        && previous.is_some_and(|it| it.look == Look::Rule)
        && strip.of(text).trim_start().starts_with(char::is_lowercase)
        && rules::has_cell(strip.of(text))
}

/// Whether a line is a rule whose cells or offsets, in their brackets, would pass for a list of rows.
fn lists_cells(line: &str) -> bool {
    matches!(rules::parse(line), Some(Ok(Rule::Ends(..) | Rule::Modifier(Modifier::Moves(_)))))
}
