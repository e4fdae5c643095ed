//! Reads a list of states, as a student writes it or a program prints it.

use crate::read::{ReadError, quote};
use crate::work::Meter;

/// A state as it was written.
#[derive(Clone, Copy, Debug)]
pub struct Listed<'a> {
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
        let before = &text[..digits.as_ptr() as usize - text.as_ptr() as usize];
        let is_negative =
            before.strip_suffix(['-', '−']).is_some_and(|it| !it.ends_with(char::is_alphanumeric));
        digits.parse::<i64>().ok().map(|number| if is_negative { -number } else { number })
    };
    text.split(|letter: char| !letter.is_ascii_digit()).filter(|it| !it.is_empty()).map(parsed).collect()
}

/// The line without a step's number such as `3.` or `Step 3:`.
fn content(line: &str) -> &str {
    let rest = line.trim_start_matches(|letter: char| !letter.is_ascii_digit() && !"([".contains(letter));
    let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_numbered = after.len() < rest.len() && after.starts_with(['.', ':', ')']);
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
    let parts: Vec<&str> = if words.clone().count() > 1 { words.collect() } else { phrases.collect() };
    parts.into_iter().map(|part| (part.trim(), "")).collect()
}

/// `most_numbers` is how many may name one state. In an answer key only the states taken count.
pub async fn read_states<'a>(
    text: &'a str,
    has_poses: bool,
    most_numbers: usize,
    meter: &Meter,
) -> Result<Vec<Listed<'a>>, ReadError> {
    let (mut states, mut is_key) = (Vec::<Listed>::new(), false);
    for (line, whole) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        meter.spend(64 + 4 * whole.len()).await;
        is_key |= states.is_empty()
            && whole.to_lowercase().contains("taken")
            && whole.contains(['|', ',', '\t'])
            && !whole.contains('(');
        let step =
            whole.trim_start_matches(['|', ' ', '"']).split(|letter: char| !letter.is_ascii_digit()).next();
        let mut is_second = false;
        for (part, after) in parts(content(whole)).into_iter().filter(|_| !is_key || step != Some("0")) {
            let refused =
                |reason: &str| ReadError::within(line, whole, part, format!("{} {reason}", quote(part)));
            let (cell, third) = match numbers(part).ok_or_else(|| refused("has a number that is too long"))?[..]
            {
                // Words around one number are a title or a count.
                [_] if part.contains(char::is_alphabetic) => continue,
                [a, b, c, d] if has_poses => ([a, b], Some(Shape::To([c, d]))),
                ref all @ [a, b, ..] if all.len() <= most_numbers => {
                    ([a, b], all.get(2).filter(|_| has_poses).map(|&pose| Shape::Pose(pose as usize)))
                }
                _ => return Err(refused("is not one state; write each as (row, col), or one to a line")),
            };
            let words = [part, if is_key { "" } else { after }].concat().to_lowercase();
            let named = POSES.iter().position(|names| names.iter().any(|name| words.contains(name)));
            let shape = third.or(named.filter(|_| has_poses).map(Shape::Pose));
            match states.last_mut().filter(|_| is_second) {
                Some(first) => first.shape = Some(Shape::To(cell)),
                // A key writes both cells of a piece that covers two.
                None => states.push(Listed {
                    line,
                    text: part,
                    cell,
                    shape: shape.or(is_key.then_some(Shape::To(cell))),
                }),
            }
            is_second = has_poses && !is_second && ["+", "&", "-", "–"].contains(&after.trim());
            if is_key && !is_second {
                break;
            }
        }
    }
    if states.is_empty() {
        return Err(ReadError::new(
            1,
            1,
            "there are no states here; write each as (row, col), or one to a line",
        ));
    }
    Ok(states)
}
