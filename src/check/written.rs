//! Reads a route as people write it: `RRDL`, `R2 D L`, `2R 1D`, words or arrows, with whatever a
//! program prints around it. The puzzle's controls say how each move is spelled.
//!
//! The moves and the numbers are gathered first. Only with all of them in view can a number be told
//! to be a count, the number of a step, or the route's length.

use super::printed::printed_lines;
use crate::cell::Cell;
use crate::puzzles::{Control, Puzzle};
use crate::read::{ReadError, quote};
use crate::work::Meter;
use std::fmt::Write;

/// Longer than a shortest route on any board.
const MOST_ACTIONS: usize = 75_000_000;
/// No board has a longer straight.
const MOST_REPEATS: usize = 100_000;
/// A label, such as "Shortest path of length 12:", ends within this many bytes.
const LONGEST_LABEL: usize = 80;
/// Letters are read this many at a time, so that one long run does not hold up the page.
const LONGEST_RUN: usize = 4096;

/// Words that say that the number beside them is the route's length.
const UNITS: [&str; 7] = ["move", "moves", "step", "steps", "length", "cost", "distance"];
/// Other words that programs print around a route.
const FILLERS: [&str; 18] = [
    "list", "vector", "route", "path", "solution", "then", "and", "shortest", "optimal", "best", "found",
    "total", "the", "in", "of", "is", "go", "roll",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// An index into the puzzle's controls.
    Control(u16),
    ChangePart,
}

struct Number<'a> {
    value: usize,
    /// How many actions come before it.
    place: usize,
    /// Whether a move or a times sign touches it on the left, and on the right.
    touches: [bool; 2],
    /// Its line has no moves, or a word beside it calls it a length.
    is_alone: bool,
    is_called_length: bool,
    /// Its line's number and text, and the rest of the line from it on.
    source: (usize, &'a str, &'a str),
}

impl Number<'_> {
    fn refusal(&self, message: &str) -> ReadError {
        ReadError::within(self.source.0, self.source.1, self.source.2, message)
    }
}

struct RouteReader<'a> {
    spellings: Vec<(Action, &'a Control)>,
    actions: Vec<Action>,
    numbers: Vec<Number<'a>>,
    /// The moves are letters or words, so `→` and `>` only stand between them.
    has_letters: bool,
    /// The moves are jumps, written as their offsets.
    has_offsets: bool,
    /// The number that the next item would have, in a numbered list.
    next_item: Option<usize>,
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|it| word.eq_ignore_ascii_case(it))
}

fn letter_runs(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|run| !run.is_empty())
}

/// The offset at the front of a text, as in `(-2,1)` or `-2,1`, and its length.
fn offset(text: &str) -> Option<(Cell, usize)> {
    let number = |text: &'_ str| {
        let sign = text.len() - text.trim_start_matches([' ', '-', '+']).len();
        let end = sign + text[sign..].bytes().take(9).take_while(u8::is_ascii_digit).count();
        Some((text[..end].trim_start().parse().ok()?, end))
    };
    let open = usize::from(text.starts_with(['(', '[']));
    let (row, comma) = number(Some(&text[open..]).filter(|it| open > 0 || !it.starts_with(' '))?)?;
    let (col, length) = number(text[open + comma..].strip_prefix(',')?)?;
    Some((Cell::new(row, col), open + comma + 1 + length))
}

fn spellings(puzzle: &Puzzle) -> Vec<(Action, &Control)> {
    let controls = (0..).map(Action::Control).zip(puzzle.controls());
    controls.chain(puzzle.change_of_part().map(|it| (Action::ChangePart, it.0))).collect()
}

pub async fn read(puzzle: &Puzzle, text: &str, meter: &Meter) -> Result<Vec<Action>, ReadError> {
    let mut reader = RouteReader {
        spellings: spellings(puzzle),
        actions: Vec::new(),
        numbers: Vec::new(),
        has_letters: false,
        has_offsets: puzzle.properties().is_jumping,
        next_item: None,
    };
    let head = &text[..text.floor_char_boundary(LONGEST_RUN)];
    reader.has_letters =
        letter_runs(head).any(|run| reader.is_moves(run) && !run.bytes().all(|it| it == b'v'));
    for (number, line) in printed_lines(text) {
        let (mut rest, first_action, first_number) =
            (reader.without_label(line), reader.actions.len(), reader.numbers.len());
        while !rest.is_empty() {
            let used = reader
                .take((number, line, rest))
                .map_err(|fault| ReadError::within(number, line, rest, fault))?;
            rest = &rest[used..];
            meter.spend(8 * used).await;
        }
        let is_alone = reader.actions.len() == first_action;
        reader.numbers[first_number..].iter_mut().for_each(|it| it.is_alone = is_alone);
    }
    reader.drop_lengths();
    reader.drop_step_numbers();
    reader.repeated()
}

/// The actions with their runs counted, as in `R2 D L`, and cut short if they are many.
pub fn summary(puzzle: &Puzzle, actions: &[Action]) -> String {
    const MOST_RUNS: usize = 40;
    let (spellings, mut text, mut runs) = (spellings(puzzle), String::new(), actions.chunk_by(|a, b| a == b));
    for run in runs.by_ref().take(MOST_RUNS) {
        text += spellings.iter().find(|it| it.0 == run[0]).map_or("", |it| &it.1.name);
        let times = if text.ends_with(')') { "×" } else { "" };
        let _ = if run.len() > 1 { write!(text, "{times}{} ", run.len()) } else { write!(text, " ") };
    }
    if runs.next().is_some() { text + "…" } else { text.trim_end().into() }
}

impl<'a> RouteReader<'a> {
    fn find(&self, is_it: impl Fn(&Control) -> bool) -> Option<Action> {
        self.spellings.iter().find(|it| is_it(it.1)).map(|it| it.0)
    }

    fn symbol(&self, symbol: char) -> Option<Action> {
        let is_name = |name: &str| name.len() == 1 && name.starts_with(symbol.to_ascii_uppercase());
        self.find(|it| is_name(&it.name) || it.symbols.contains(symbol.to_ascii_lowercase()))
    }

    fn word(&self, word: &str) -> Option<Action> {
        self.find(|it| is_one_of(word, it.words))
    }

    fn is_moves(&self, run: &str) -> bool {
        self.word(run).is_some() || run.chars().all(|c| self.symbol(c).is_some())
    }

    /// A line from after its label: words that are no moves, up to a colon or an equals sign.
    fn without_label(&self, line: &'a str) -> &'a str {
        let label = line[..line.floor_char_boundary(LONGEST_LABEL)].split_once([':', '=']).map(|it| it.0);
        // In "Moves: 12" the words are still needed, to say what the number is.
        let is_label = |label: &&str| {
            let mut words = letter_runs(label).peekable();
            words.peek().is_some() && words.all(|word| !self.is_moves(word))
        };
        label.filter(is_label).map_or(line, |label| &line[label.len() + 1..])
    }

    fn not_a_move(&self, what: &str) -> String {
        let mut names: Vec<&str> = self.spellings.iter().take(9).map(|it| &*it.1.name).collect();
        let last = names.pop().unwrap_or_default();
        format!("{} is not a move; expected {} or {last}", quote(what), names.join(", "))
    }

    /// Reads one token from the front of the rest of a line, and returns its length.
    fn take(&mut self, source @ (_, line, rest): (usize, &'a str, &'a str)) -> Result<usize, String> {
        let (before, first) = (&line[..line.len() - rest.len()], rest.chars().next().unwrap_or(' '));
        let run =
            |is_same: fn(&u8) -> bool| &rest[..rest.bytes().take(LONGEST_RUN).take_while(is_same).count()];
        let after_first = &rest[first.len_utf8()..];
        let is_power = first == '^'
            && before.ends_with(char::is_alphabetic)
            && after_first.starts_with(char::is_numeric);
        let is_by_number = || {
            before.trim_end().ends_with(char::is_numeric)
                || after_first.trim_start().starts_with(char::is_numeric)
        };
        let compound = || {
            &rest[..rest.bytes().take(16).take_while(|it| it.is_ascii_alphabetic() || *it == b'-').count()]
        };
        if let Some((offset, length)) = self.has_offsets.then(|| offset(rest)).flatten() {
            let written = format!("({},{})", offset.row, offset.col);
            self.actions.push(self.find(|it| it.offset == offset).ok_or_else(|| self.not_a_move(&written))?);
            Ok(length)
        } else if let Some(action) =
            Some(compound()).filter(|it| it.contains('-')).and_then(|it| self.word(it))
        {
            self.actions.push(action);
            Ok(compound().len())
        } else if first.is_ascii_digit() {
            let digits = run(u8::is_ascii_digit);
            self.number(before, digits, source).map(|()| digits.len())
        } else if rest.starts_with("->") || rest.starts_with("=>") {
            Ok(2)
        } else if is_power
            || ("xX×*".contains(first) && is_by_number())
            || (self.has_letters && "→>".contains(first))
        {
            Ok(first.len_utf8())
        } else if first.is_ascii_alphabetic() {
            self.letters(run(u8::is_ascii_alphabetic))
        } else if let Some(action) = self.symbol(first) {
            self.actions.push(action);
            Ok(first.len_utf8())
        } else if first.is_whitespace() || ",;:=.-|/\"'`()[]{}\u{fe0f}".contains(first) {
            Ok(first.len_utf8())
        } else {
            Err(self.not_a_move(&rest[..first.len_utf8()]))
        }
    }

    fn letters(&mut self, run: &str) -> Result<usize, String> {
        let stem = run.strip_suffix(['x', 'X']).filter(|stem| !stem.is_empty()).unwrap_or(run);
        if let Some(action) = self.word(stem) {
            self.actions.push(action);
        } else if !is_one_of(stem, &UNITS) && !is_one_of(stem, &FILLERS) {
            let known: Vec<Action> = stem.chars().map_while(|c| self.symbol(c)).collect();
            let is_diagonal =
                |pair: &[u8]| self.find(|it| it.name.as_bytes().eq_ignore_ascii_case(pair)).is_some();
            if self.spellings.len() > 5 && stem.as_bytes()[..known.len()].windows(2).any(is_diagonal) {
                return Err(format!(
                    "{} could hold a diagonal move: put spaces between the moves",
                    quote(stem)
                ));
            }
            self.actions.extend(&known);
            return if known.is_empty() { Err(self.not_a_move(stem)) } else { Ok(known.len()) };
        }
        Ok(stem.len())
    }

    fn number(
        &mut self,
        before: &str,
        digits: &str,
        source: (usize, &'a str, &'a str),
    ) -> Result<(), String> {
        let (after, value) = (&source.2[digits.len()..], digits.parse().unwrap_or(usize::MAX));
        let is_touching = |c: char| c.is_alphabetic() || self.symbol(c).is_some() || "×*".contains(c);
        let is_timed = before.trim_end().ends_with(['x', 'X', '×', '*']);
        let touches = [before.ends_with(is_touching) || is_timed, after.starts_with(is_touching)];
        let is_due = self.next_item.map_or(self.actions.is_empty() && value < 2, |next| next == value);
        if !touches[0]
            && (after.starts_with(':') || (after.starts_with(['.', ')']) && is_due && !before.ends_with('(')))
        {
            self.next_item = Some(value.saturating_add(1));
        } else if !self.has_offsets
            && (before.trim_end_matches(['x', '*', '×', ' ']).ends_with(')') && touches[0]
                || before.ends_with(')')
                || after.starts_with('('))
        {
            return Err("a count cannot repeat a group; write the moves out".into());
        } else {
            let (near_before, near_after) = (
                &before[before.ceil_char_boundary(before.len().saturating_sub(16))..],
                &after[..after.floor_char_boundary(16)],
            );
            let mut beside =
                letter_runs(near_before).next_back().into_iter().chain(letter_runs(near_after).next());
            let is_called_length = beside.any(|word| is_one_of(word, &UNITS));
            self.numbers.push(Number {
                value,
                place: self.actions.len(),
                touches,
                is_alone: false,
                is_called_length,
                source,
            });
        }
        Ok(())
    }

    /// Someone who counts their moves does not also write one twice.
    fn has_repeat(&self) -> bool {
        self.actions.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// A table has a number beside each move, and they go up by one. So may the counts of a spiral, `R1 D2 L3`,
    /// but those touch their moves or share a line.
    fn drop_step_numbers(&mut self) {
        let [first, second, ..] = &self.numbers[..] else { return };
        let is_next = |pair: &[Number]| {
            let is_below = pair[1].source.0 > pair[0].source.0;
            is_below
                && pair[1].place == pair[0].place + 1
                && pair[1].value.checked_sub(pair[0].value) == Some(1)
        };
        let is_table = first.value < 2
            && second.touches == [false; 2]
            && self.numbers.len() == self.actions.len()
            && self.numbers.windows(2).all(is_next);
        if is_table && (first.value == 0 || self.actions.len() > 3 || self.has_repeat()) {
            self.numbers.clear();
        }
    }

    /// A route's length is printed before all of its moves or after them, and touches none.
    fn drop_lengths(&mut self) {
        let is_loose = |number: &Number| number.touches == [false; 2];
        self.numbers.retain(|number| !(number.is_alone && is_loose(number)));
        let (moves, loose) = (self.actions.len(), self.numbers.iter().filter(|it| is_loose(it)).count());
        let has_repeat = self.has_repeat();
        let is_length = |number: &Number, neighbour: Option<&Number>| {
            let is_only_one =
                loose == 1 && moves > 1 && (number.value == moves || has_repeat || number.is_called_length);
            is_loose(number) && (is_only_one || neighbour.is_some_and(|other| other.place == number.place))
        };
        let is_last = self
            .numbers
            .last()
            .is_some_and(|last| last.place == moves && is_length(last, self.numbers.iter().nth_back(1)));
        self.numbers.truncate(self.numbers.len() - usize::from(is_last));
        let is_first = self
            .numbers
            .first()
            .is_some_and(|first| first.place == 0 && is_length(first, self.numbers.get(1)));
        self.numbers.drain(..usize::from(is_first));
    }

    /// The actions, each as many times as its count says.
    fn repeated(self) -> Result<Vec<Action>, ReadError> {
        let counts_lead = self.numbers.first().is_some_and(|first| first.place == 0);
        let (mut repeated, mut done) = (Vec::with_capacity(self.actions.len()), 0);
        for number in &self.numbers {
            let leads = if number.touches[0] == number.touches[1] { counts_lead } else { number.touches[1] };
            let own = number
                .place
                .checked_sub(usize::from(!leads))
                .filter(|own| (done..self.actions.len()).contains(own));
            let own = own.ok_or_else(|| number.refusal("this count has no move of its own"))?;
            if number.value > MOST_REPEATS {
                return Err(number.refusal("this passes the limit of 100,000 for one count"));
            } else if repeated.len() + number.value > MOST_ACTIONS {
                return Err(number.refusal("this passes the limit of 75 million moves"));
            }
            repeated.extend(&self.actions[done..own]);
            repeated.resize(repeated.len() + number.value, self.actions[own]);
            done = own + 1;
        }
        repeated.extend(&self.actions[done..]);
        Ok(repeated)
    }
}
