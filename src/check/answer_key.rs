//! A search's steps as a table, such as a teacher would hand out.

use super::axes::Axes;
use crate::puzzles::{AnyState, Exploration, Puzzle};
use crate::search::{Cursor, Id, Priority};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt::Write;

/// Of the frontier, in one row. With all of it the table would grow as the square of the search.
const MOST_LISTED: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum KeyForm {
    #[default]
    Csv,
    #[serde(alias = "md")]
    Markdown,
}

impl KeyForm {
    fn line(self, cells: &[String]) -> String {
        let written = |cell: &String| match self {
            Self::Csv if cell.contains([',', '"', '\n', '\r']) => {
                format!("\"{}\"", cell.replace('"', "\"\""))
            }
            Self::Csv => cell.clone(),
            // A key's symbol is the user's own, and may be anything.
            Self::Markdown => cell.chars().fold(String::new(), |mut text, letter| {
                text.extend(
                    "\\|*_`<&~"
                        .contains(letter)
                        .then_some('\\')
                        .into_iter()
                        .chain([if letter.is_control() { ' ' } else { letter }]),
                );
                text
            }),
        };
        let cells: Vec<String> = cells.iter().map(written).collect();
        if self == Self::Csv { cells.join(",") + "\n" } else { format!("| {} |\n", cells.join(" | ")) }
    }
}

/// Such as `(2,3)`, `(2,3)+(2,4)` for a piece on two cells, or `(2,3) {keys a}`.
pub(super) fn state_name(
    puzzle: &Puzzle,
    state: AnyState,
    renumber: impl Fn([i64; 2]) -> [i64; 2],
) -> String {
    if let Some(label) = puzzle.label(state) {
        return label;
    }
    let [first, second] = puzzle.printed_cells(state).map(renumber);
    let mut name = format!("({},{})", first[0], first[1]);
    if first != second {
        _ = write!(name, "+({},{})", second[0], second[1]);
    }
    if let Some(setting) = puzzle.describe_setting(puzzle.place(state).setting) {
        _ = write!(name, " {{{setting}}}");
    }
    name
}

/// Gives the table a line at a time: the heading, the starts, and then each step up to the answer.
pub struct AnswerKey<'a> {
    exploration: &'a Exploration,
    form: KeyForm,
    /// How many steps have been written, the starts' among them.
    rows: usize,
    frontier: BTreeMap<(Priority, Id), String>,
}

impl<'a> AnswerKey<'a> {
    pub fn new(exploration: &'a Exploration, form: KeyForm) -> Self {
        Self { exploration, form, rows: 0, frontier: BTreeMap::new() }
    }

    fn heading(&self) -> String {
        let numbers =
            if self.exploration.run().estimate(0).is_some() { &["cost", "h", "f"][..] } else { &["cost"] };
        let names = ["step", "taken"].iter().chain(numbers).chain(&["added", "frontier"]);
        let cells: Vec<String> = names.map(ToString::to_string).collect();
        let rule = (self.form == KeyForm::Markdown).then(|| self.form.line(&vec!["---".into(); cells.len()]));
        self.form.line(&cells) + &rule.unwrap_or_default()
    }

    fn name(&self, id: Id) -> String {
        let axes = Axes::of(self.exploration.puzzle());
        let side = if self.exploration.run().is_backward(id) { " from the goal" } else { "" };
        state_name(self.exploration.puzzle(), self.exploration.state(id), |cell| axes.written(cell)) + side
    }

    /// Its name, with the number that it waits by.
    fn entry(&self, id: Id) -> String {
        let run = self.exploration.run();
        let rank = run.algorithm().rank(run.cost(id), run.estimate(id));
        self.name(id)
            + &rank.map_or(String::new(), |(letter, number)| format!(" {letter}={}", number.short()))
    }
}

impl Iterator for AnswerKey<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        let (run, end) = (self.exploration.run(), self.exploration.end(false));
        (self.rows <= end.taken).then_some(())?;
        let cursor = Cursor::after(self.rows).min(end);
        let (taken, earlier) = (run.current(cursor), self.rows.checked_sub(1));
        let added = earlier.map_or(0, |rows| run.found_by(Cursor::after(rows)))..run.found_by(cursor);
        let names: Vec<String> = added.clone().map(|id| self.entry(id)).collect();
        self.frontier
            .extend(added.clone().zip(&names).map(|(id, name)| ((run.priority(id), id), name.clone())));
        for gone in taken.into_iter().chain(added.filter_map(|id| run.replaced(id))) {
            self.frontier.remove(&(run.priority(gone), gone));
        }
        let mut waiting: Vec<&str> = self.frontier.values().take(MOST_LISTED).map(String::as_str).collect();
        let more = format!("and {} more", self.frontier.len() - waiting.len());
        waiting.extend((self.frontier.len() > MOST_LISTED).then_some(&*more));

        let mut cells = vec![self.rows.to_string(), taken.map(|id| self.name(id)).unwrap_or_default()];
        let (cost, estimate) = (run.cost(taken.unwrap_or(0)), run.estimate(taken.unwrap_or(0)));
        let numbers = std::iter::once(cost).chain(estimate).chain(estimate.map(|it| it.saturating_add(cost)));
        cells.extend(numbers.map(|number| taken.map(|_| number.to_string()).unwrap_or_default()));
        cells.extend([names.join("; "), waiting.join("; ")]);
        self.rows += 1;
        Some(if self.rows == 1 { self.heading() } else { String::new() } + &self.form.line(&cells))
    }
}
