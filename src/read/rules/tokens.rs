//! The parts of a rule line: its words, numbers and symbols.

use crate::read::error::quote;
use crate::read::symbol::{self, EMPTY, SPACE, integer, narrow};
use crate::read::words::{is_word, opening};

/// The longest range of symbols, such as `a-z`.
const LONGEST_RANGE: usize = 128;
/// Far more symbols than a grid can have, on one line.
const MOST_SYMBOLS: usize = 4096;

/// The part of the line that is at fault, and why.
pub type RuleFault<'a> = (&'a str, String);

pub fn found<'a>(expected: &str, word: &'a str) -> RuleFault<'a> {
    (word, format!("expected {expected}, but found {}", quote(word)))
}

/// Whether a line has two numbers with a comma between them.
pub fn has_cell(line: &str) -> bool {
    let is_number = |c: char| narrow(c).is_ascii_digit();
    opening(line).match_indices([',', '，']).any(|(at, comma)| {
        line[..at].trim_end().ends_with(is_number)
            && line[at + comma.len()..].trim_start_matches([' ', '-']).starts_with(is_number)
    })
}

/// The words and numbers of a line about cells.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c: char| c.is_whitespace() || ",;:()[]\"".contains(narrow(c))).filter(|word| !word.is_empty())
}

/// The first number of each cell that a line names.
pub fn places(line: &str) -> impl Iterator<Item = &str> {
    tokens(line).filter(|word| integer(word).is_some()).step_by(2)
}

/// Whether one slip would turn a name into this word.
pub fn is_near(word: &str, name: &str) -> bool {
    // One slip cannot change both ends, and this is far quicker to see.
    let ends = |text: &str| {
        [text.bytes().next(), text.bytes().last()].map(|end| end.map(|it| it.to_ascii_lowercase()))
    };
    let ([first, last], own) = (ends(word), ends(name));
    (first == own[0] || last == own[1])
        && word.len().abs_diff(name.len()) <= 1
        && strsim::osa_distance(&word.to_ascii_lowercase(), name) <= 1
}

/// The symbols of a list, and how many of them look like words. `keyword` is the line's.
pub fn symbols<'a>(mut rest: &'a str, keyword: &str) -> Result<(Vec<String>, usize), RuleFault<'a>> {
    let (mut symbols, mut words) = (Vec::new(), 0);
    while let Some((token, quoted)) = next_symbol(&mut rest) {
        if let Some(symbol) = quoted.or_else(|| named(token)) {
            symbols.push(symbol::normal(&symbol).into());
        } else if let Some(range) = range(token) {
            symbols.extend(range.map(String::from));
        } else if token.chars().count() > 1 && has_cell(token) {
            return Err((token, format!("{keyword} takes symbols, not cells")));
        } else {
            words += usize::from(token.split(|c: char| !c.is_alphabetic()).any(is_word));
            symbols.push(symbol::normal(token).into());
        }
        if symbols.len() > MOST_SYMBOLS {
            return Err((token, "this line names too many symbols".into()));
        }
    }
    Ok((symbols, words))
}

/// Takes the next token off `rest`, with its value if it is in quotes.
fn next_symbol<'a>(rest: &mut &'a str) -> Option<(&'a str, Option<String>)> {
    let text = rest.trim_start();
    let mut strings = serde_json::Deserializer::from_str(text).into_iter::<String>();
    let quoted = text.starts_with('"').then(|| strings.next()?.ok()).flatten();
    let end = if quoted.is_some() {
        strings.byte_offset()
    } else {
        text.find(char::is_whitespace).unwrap_or(text.len())
    };
    *rest = if quoted.is_some() { text[end..].trim_start_matches(',') } else { &text[end..] };
    // A list has commas after its items, and a spreadsheet saves them after the line.
    let item = Some(text[..end].trim_end_matches([',', ';'])).filter(|it| !it.is_empty());
    let token = item.or_else(|| text.get(..1))?;
    let in_apostrophes = token.strip_prefix('\'').and_then(|it| it.strip_suffix('\''));
    Some((token, quoted.or(in_apostrophes.map(String::from))))
}

fn named(token: &str) -> Option<String> {
    let is = |name: &str| token.eq_ignore_ascii_case(name);
    [("space", SPACE), ("empty", EMPTY)].into_iter().find(|it| is(it.0)).map(|it| it.1.into())
}

fn range(token: &str) -> Option<std::ops::RangeInclusive<char>> {
    let mut chars = token.chars();
    let (first, '-', last, None) = (chars.next()?, chars.next()?, chars.next()?, chars.next()) else {
        return None;
    };
    Some(first..=last).filter(|range| (1..=LONGEST_RANGE).contains(&range.clone().count()))
}
