//! Reads a list of states, as a student writes it or a program prints it.

use super::printed::printed_lines;
use crate::read::{ReadError, quote, span, whole_number};
use crate::work::Meter;

/// A state as it was written.
#[derive(Clone, Copy, Debug)]
pub struct WrittenState<'a> {
    pub line: usize,
    pub text: &'a str,
    pub cell: [i64; 2],
    pub shape: Option<Shape>,
}

/// What is said of a piece that may cover two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Its other cell, as written.
    To([i64; 2]),
    /// In the order of the puzzle's poses.
    Pose(usize),
}

const POSES: [&[&str]; 3] = [&["stand", "upright"], &["east", "horizontal"], &["north", "vertical"]];

/// `None` if one is too long. A dash is a sign only where it cannot be a separator.
fn numbers(text: &str) -> Option<Vec<i64>> {
    let parsed = |digits: &str| {
        let before = &text[..span(text, digits).start];
        let is_negative =
            before.strip_suffix(['-', '−']).is_some_and(|it| !it.ends_with(char::is_alphanumeric));
        digits.parse::<i64>().ok().map(|number| if is_negative { -number } else { number })
    };
    // The zero of `2.0` is no number of its own.
    let is_decimal = |digits: &str| {
        let before = text[..span(text, digits).start].strip_suffix('.');
        digits == "0" && before.is_some_and(|it| it.ends_with(|letter: char| letter.is_ascii_digit()))
    };
    let runs = text.split(|letter: char| !letter.is_ascii_digit());
    runs.filter(|it| !it.is_empty() && !is_decimal(it)).map(parsed).collect()
}

/// The line without a step's number such as `3.` or `Step 3:`.
fn content(line: &str) -> &str {
    let rest = line.trim_start_matches(|letter: char| !letter.is_ascii_digit() && !"([".contains(letter));
    let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let has_floats = after.strip_prefix(".0").is_some_and(|more| more.contains(".0"));
    let is_numbered = after.len() < rest.len() && after.starts_with(['.', ':', ')']) && !has_floats;
    if is_numbered { &after[1..] } else { line }
}

/// The parts of a line that each name one cell, with what follows each up to the next.
fn parts(line: &str) -> Vec<(&str, &str)> {
    let mut spans = Vec::new();
    let (mut open, mut is_aside) = (None, false);
    for (at, letter) in line.char_indices() {
        match letter {
            '{' | '}' => is_aside = letter == '{',
            '(' | '[' if !is_aside => open = Some(at),
            ')' | ']' => spans.extend(open.take().map(|first| first..at + 1)),
            _ => {}
        }
    }
    spans.retain(|span| numbers(&line[span.clone()]).is_none_or(|all| all.len() > 1));
    let ends = spans.iter().skip(1).map(|span| span.start).chain([line.len()]);
    let bracketed: Vec<_> =
        spans.iter().zip(ends).map(|(it, end)| (&line[it.clone()], &line[it.end..end])).collect();
    if !bracketed.is_empty() {
        return bracketed;
    }
    let is_pair = |word: &&str| numbers(word).is_none_or(|all| all.len() > 1);
    let words = line.split(|letter: char| letter.is_whitespace() || ";>→".contains(letter)).filter(is_pair);
    let phrases =
        line.split([';', '>', '→']).filter(|it| it.contains(|letter: char| letter.is_ascii_digit()));
    let parts: Vec<&str> = match (words.clone().count(), phrases.clone().any(|it| is_pair(&it))) {
        (2.., _) => words.collect(),
        (_, true) => phrases.collect(),
        (_, false) => phrases.take(1).map(|_| line).collect(),
    };
    parts.into_iter().map(|part| (part.trim(), "")).collect()
}

/// The cells of a table's row. A separator inside quotes or brackets is none.
fn cells(line: &str, separator: char) -> Vec<&str> {
    let (mut depth, mut is_quoted) = (0usize, false);
    let ends_cell = |letter: char| {
        is_quoted ^= letter == '"';
        depth = (depth + usize::from("([{".contains(letter))).saturating_sub(")]}".contains(letter).into());
        letter == separator && depth == 0 && !is_quoted
    };
    line.split(ends_cell).map(|cell| cell.trim_matches(|it: char| it == '"' || it.is_whitespace())).collect()
}

/// Where a table has its states.
struct Heading {
    separator: char,
    /// One column of states, or one for each of their numbers.
    columns: Vec<usize>,
    /// It is our own answer key, which writes both cells of a piece that covers two.
    is_key: bool,
}

impl Heading {
    fn of(line: &str) -> Option<Self> {
        let line =
            Some(line.to_lowercase()).filter(|it| !it.contains(|letter: char| letter.is_ascii_digit()))?;
        let separator = ['|', '\t', ';', ','].into_iter().find(|&it| line.contains(it))?;
        let names = cells(&line, separator);
        let column = |words: &[&str]| {
            words.iter().find_map(|word| names.iter().position(|name| name.split(' ').any(|it| it == *word)))
        };
        let pair = || {
            Some(
                [column(&["row", "r", "x"])?, column(&["col", "column", "c", "y"])?]
                    .into_iter()
                    .chain(column(&["pose"]))
                    .collect(),
            )
        };
        let columns = pair()
            .or_else(|| Some(vec![column(&["taken", "expanded", "popped", "state", "node", "cell"])?]))?;
        Some(Self { separator, columns, is_key: names.contains(&"frontier") && names.contains(&"taken") })
    }
}

struct ListReader<'a> {
    has_poses: bool,
    most_numbers: usize,
    states: Vec<WrittenState<'a>>,
}

/// A part of a line, and what is wrong with it.
type Misfit<'a> = (&'a str, &'static str);

const NO_STATE: &str = "is not one state; write each as (row, col), or one to a line";

impl<'a> ListReader<'a> {
    fn place(&self, numbers: &[i64], words: &str) -> Option<([i64; 2], Option<Shape>)> {
        let words = words.to_lowercase();
        let named = POSES.iter().position(|names| names.iter().any(|name| words.contains(name)));
        match *numbers {
            [a, b, c, d] if self.has_poses => Some(([a, b], Some(Shape::To([c, d])))),
            [a, b, ..] if numbers.len() <= self.most_numbers => Some((
                [a, b],
                numbers
                    .get(2)
                    .map(|&pose| pose as usize)
                    .or(named)
                    .filter(|_| self.has_poses)
                    .map(Shape::Pose),
            )),
            _ => None,
        }
    }

    fn read_line(&mut self, line: usize, text: &'a str) -> Result<(), Misfit<'a>> {
        let mut is_second = false;
        for (part, after) in parts(content(text)) {
            let numbers = numbers(part).ok_or((part, "has a number that is too long"))?;
            let is_prose = part.contains(char::is_alphabetic) && !part.contains([',', ';', '(', '[']);
            let Some((cell, shape)) = self.place(&numbers, &[part, after].concat()) else {
                // A title, or such a line as "Layer 2" or "269 expanded".
                if is_prose && (numbers.len() == 1 || self.states.is_empty()) {
                    continue;
                }
                return Err((part, NO_STATE));
            };
            match self.states.last_mut().filter(|_| is_second) {
                Some(first) => first.shape = Some(Shape::To(cell)),
                None => self.states.push(WrittenState { line, text: part, cell, shape }),
            }
            is_second = self.has_poses && !is_second && ["+", "&", "-", "–"].contains(&after.trim());
        }
        Ok(())
    }

    fn read_row(&mut self, line: usize, row: &'a str, heading: &Heading) -> Result<(), Misfit<'a>> {
        let (cells, before) = (cells(row, heading.separator), self.states.len());
        let own: Vec<&str> =
            heading.columns.iter().map(|&nth| cells.get(nth).copied().unwrap_or(&row[row.len()..])).collect();
        // A key's first row has only the starts, and takes nothing.
        if !row.contains(char::is_numeric) || (before == 0 && own.concat().is_empty()) {
            return Ok(());
        } else if let [cell] = own[..] {
            self.read_line(line, cell)?;
        } else {
            let number = |cell: &&'a str| whole_number(cell).ok_or((*cell, "is not a whole number"));
            let mut numbers = own[..2].iter().map(number).collect::<Result<Vec<_>, _>>()?;
            numbers.extend(own.get(2).and_then(|pose| whole_number(pose)));
            let (cell, shape) = self.place(&numbers, &own.concat()).ok_or((row, NO_STATE))?;
            self.states.push(WrittenState { line, text: row, cell, shape });
        }
        let [state] = &mut self.states[before..] else { return Err((own[0], NO_STATE)) };
        state.shape = state.shape.or(heading.is_key.then_some(Shape::To(state.cell)));
        Ok(())
    }
}

/// `most_numbers` is how many may name one state.
pub async fn read_states<'a>(
    text: &'a str,
    has_poses: bool,
    most_numbers: usize,
    meter: &Meter,
) -> Result<Vec<WrittenState<'a>>, ReadError> {
    let (mut reader, mut heading) = (ListReader { has_poses, most_numbers, states: Vec::new() }, None);
    for (line, whole) in printed_lines(text) {
        meter.spend(64 + 4 * whole.len()).await;
        let odd = whole.matches(|it: char| it == '\x1b' || (it.is_numeric() && !it.is_ascii())).next();
        let read = match (&heading, odd) {
            _ if whole.trim_start().starts_with(['#', '/']) => Ok(()),
            (_, Some(letter)) => Err((letter, "cannot be read; use plain digits, and no colours")),
            (Some(heading), _) => reader.read_row(line, whole, heading),
            (None, _) => reader.read_line(line, whole),
        };
        read.map_err(|(part, reason)| {
            ReadError::within(line, whole, part, format!("{} {reason}", quote(part)))
        })?;
        if reader.states.is_empty() && heading.is_none() {
            heading = Heading::of(whole);
        }
    }
    let nothing =
        || ReadError::new(1, 1, "there are no states here; write each as (row, col), or one to a line");
    Some(reader.states).filter(|states| !states.is_empty()).ok_or_else(nothing)
}
