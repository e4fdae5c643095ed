//! The rule lines that change the moves, their costs or the state: what each says, and how it is read.

use super::tokens::{RuleFault, found, symbols, tokens};
use crate::cell::{Cell, Direction};
use crate::puzzles::{Gait, LONGEST_SIDE, Turn};
use crate::read::position::span;
use crate::read::symbol::integer;

/// With this, the cost of any route that a search can hold is below 2⁵³, and so exact as a float.
pub const MOST_COST: u32 = 100_000_000;
const MOST_OFFSETS: usize = 1024;

pub const FACINGS: [[&str; 4]; 4] = [
    ["U", "up", "N", "north"],
    ["D", "down", "S", "south"],
    ["L", "left", "W", "west"],
    ["R", "right", "E", "east"],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Modifier {
    Moves(Gait),
    Cost(Vec<String>, u32),
    DigitCosts,
    Turn(Turn),
    /// The keys and the doors. If they are as many, each opens its own, and otherwise each opens all.
    Keys(Vec<String>, Vec<String>),
    Collect(Vec<String>),
    Break(u32),
    Climb(u32, Vec<String>),
}

pub type Read<'a> = Result<Modifier, RuleFault<'a>>;

impl Modifier {
    pub fn symbols(&self) -> impl Iterator<Item = &String> {
        let lists: [&[String]; 2] = match self {
            Self::Cost(symbols, _) | Self::Collect(symbols) | Self::Climb(_, symbols) => [symbols, &[]],
            Self::Keys(keys, doors) => [keys, doors],
            _ => [&[], &[]],
        };
        lists.into_iter().flatten()
    }

    /// Whether the two say one thing, so that only one of them can hold.
    pub fn overlaps(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cost(own, _), Self::Cost(others, _)) => own.iter().any(|symbol| others.contains(symbol)),
            (Self::Keys(..) | Self::Collect(_), _) => self == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

fn ended<'a>(rest: &'a str, expected: &str) -> RuleFault<'a> {
    (&rest[rest.trim_end().len()..], format!("expected {expected}, but the line ends"))
}

fn number<'a>(word: Option<&'a str>, rest: &'a str) -> Result<u32, RuleFault<'a>> {
    const EXPECTED: &str = "a whole number from 0 to 100,000,000";
    let word = word.ok_or_else(|| ended(rest, EXPECTED))?;
    let value = integer(word).and_then(|it| u32::try_from(it).ok()).filter(|&it| it <= MOST_COST);
    value.ok_or_else(|| found(EXPECTED, word))
}

fn end<'a>(mut words: impl Iterator<Item = &'a str>, modifier: Modifier) -> Read<'a> {
    words.next().map_or(Ok(modifier), |extra| Err(found("the end of the line", extra)))
}

/// One symbol or more. A word among several is a slip, or else the line is a title.
fn some_symbols<'a>(text: &'a str, keyword: &str) -> Result<Vec<String>, RuleFault<'a>> {
    match symbols(text, keyword)? {
        (listed, _) if listed.is_empty() => Err(ended(text, "a symbol")),
        (listed, words) if words > 0 && listed.len() > 1 => {
            Err(found("symbols with spaces between them", text.trim()))
        }
        (listed, _) => Ok(listed),
    }
}

/// What comes before a word and after it.
fn around<'a>(rest: &'a str, word: &str) -> Result<(&'a str, &'a str), RuleFault<'a>> {
    let found = rest.split_whitespace().find(|it| it.eq_ignore_ascii_case(word));
    let at = span(rest, found.ok_or_else(|| ended(rest, &format!("“{word}”")))?);
    Ok((&rest[..at.start], &rest[at.end..]))
}

pub fn moves(rest: &str) -> Read<'_> {
    const EXPECTED: &str = "4, 8, octile, knight, slide, or offsets such as 0,2 1,-1";
    let mut words = tokens(rest).peekable();
    let first = *words.peek().ok_or_else(|| ended(rest, EXPECTED))?;
    if !rest.trim_end_matches([',', ' ']).contains([',', '，']) || integer(first).is_none() {
        let gait = Gait::NAMES.into_iter().find(|it| first.eq_ignore_ascii_case(it.0));
        return end(words.skip(1), Modifier::Moves(gait.ok_or_else(|| found(EXPECTED, first))?.1));
    }
    let mut offsets = Vec::new();
    while let Some(row) = words.next() {
        let part =
            |word: Option<&'_ str>| integer(word?).filter(|it| it.unsigned_abs() <= LONGEST_SIDE as u64);
        let (down, across) =
            part(Some(row)).zip(part(words.next())).ok_or_else(|| found("an offset as row,column", row))?;
        let offset = Cell::new(down as i32, across as i32);
        if offset == Cell::default() {
            return Err((row, "the offset 0,0 is no move".into()));
        } else if offsets.len() == MOST_OFFSETS {
            return Err((row, "this is past the limit of 1,024 offsets".into()));
        }
        offsets.extend((!offsets.contains(&offset)).then_some(offset));
    }
    Ok(Modifier::Moves(Gait::Jumps(offsets)))
}

pub fn cost(rest: &str) -> Read<'_> {
    let rest = rest.trim_end_matches([' ', '\t', ',', ';']);
    let last = rest.split_whitespace().next_back();
    if rest.trim().eq_ignore_ascii_case("digits") {
        return Ok(Modifier::DigitCosts);
    }
    let cost = number(last, rest)?;
    let listed = &rest[..rest.len() - last.map_or(0, str::len)];
    if listed.trim().is_empty() {
        return Err((rest.trim(), "expected symbols and then their cost, as in “cost ~ 5”".into()));
    }
    Ok(Modifier::Cost(some_symbols(listed, "cost")?, cost))
}

pub fn turn(rest: &str) -> Read<'_> {
    let mut words = tokens(rest);
    let cost = number(words.next(), rest)?;
    let facing = match words.next() {
        None => None,
        Some(word) if word.eq_ignore_ascii_case("facing") => {
            let way = words.next().ok_or_else(|| ended(rest, "U, D, L or R"))?;
            let nth = FACINGS.iter().position(|names| names.iter().any(|it| way.eq_ignore_ascii_case(it)));
            Some(Direction::ALL[nth.ok_or_else(|| found("U, D, L or R", way))?])
        }
        Some(word) => return Err(found("“facing”", word)),
    };
    end(words, Modifier::Turn(Turn { cost, facing }))
}

pub fn key(rest: &str) -> Read<'_> {
    let (keys, doors) = around(rest, "opens")?;
    let (keys, doors) = (some_symbols(keys, "key")?, some_symbols(doors, "key")?);
    if keys.len() != doors.len() && keys.len().min(doors.len()) > 1 {
        let (keys, doors) = (keys.len(), doors.len());
        return Err((rest.trim(), format!("{keys} keys and {doors} doors do not pair off")));
    }
    Ok(Modifier::Keys(keys, doors))
}

pub fn collect(rest: &str) -> Read<'_> {
    some_symbols(rest, "collect").map(Modifier::Collect)
}

pub fn breaks(rest: &str) -> Read<'_> {
    let mut words = tokens(rest);
    let count = number(words.next(), rest)?;
    end(words, Modifier::Break(count))
}

pub fn climb(rest: &str) -> Read<'_> {
    let (before, heights) = around(rest, "on")?;
    let mut words = tokens(before);
    let most = number(words.next(), before)?;
    end(words, Modifier::Climb(most, some_symbols(heights, "climb")?))
}
