//! One rule line: whether a line is one, and what it says. [`TABLE`] has a row for each kind.
//!
//! A mistyped rule that passed for a title would change the answer in silence, so a line that is
//! nearly a rule is a faulty one. A title is told by its capital and by having more words.

use super::modifier::{self, Modifier};
use super::tokens::{RuleFault, found, has_cell, is_near, symbols, tokens};
use crate::cell::Cell;
use crate::puzzles::garden::Garden;
use crate::puzzles::{Aim, Piece, Split, Switch, Verb};
use crate::read::legend::{Format, Role};
use crate::read::position::span;
use crate::read::symbol::integer;
use crate::read::words::{could_have_words, is_word, opening, reads_as_words};

/// A longer first word is no keyword, however it was mistyped.
const LONGEST_KEYWORD: usize = 24;

/// A row and a column, counted from 1, or from the far side if negative.
pub type WrittenCell = [i32; 2];

pub fn written_cell(cell: Cell) -> WrittenCell {
    [cell.row + 1, cell.col + 1]
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    Piece(Piece),
    Format(Format),
    Garden(Garden),
    Symbols(Role, Vec<String>),
    /// The role is the start or the goal.
    Ends(Role, Vec<WrittenCell>),
    /// Its cells are as written, so a negative one still has to be counted from the far side.
    Switch(Switch),
    Split(Split),
    Aim(Aim),
    Modifier(Modifier),
}

/// `None` if the line turns out to be a title.
type Parsed<'a> = Option<Result<Rule, RuleFault<'a>>>;

/// A line cut after its first word.
#[derive(Clone, Copy)]
struct RuleLine<'a> {
    keyword: &'a str,
    rest: &'a str,
    /// A rule is usually in lower case, and a title is not.
    is_lower: bool,
}

type RuleParser = for<'a> fn(RuleLine<'a>) -> Parsed<'a>;

const TABLE: [(&str, RuleParser); 19] = [
    ("piece", |line| line.setting(&Piece::NAMES, Rule::Piece)),
    ("format", |line| line.setting(&Format::NAMES, Rule::Format)),
    ("garden", |line| line.setting(&Garden::NAMES, Rule::Garden)),
    ("wall", |line| line.tiles(Role::Wall)),
    ("hole", |line| line.tiles(Role::Hole)),
    ("floor", |line| line.tiles(Role::Floor)),
    ("fragile", |line| line.tiles(Role::Fragile)),
    ("start", |line| line.end(Role::Start)),
    ("goal", |line| line.end(Role::Goal)),
    ("soft", |line| line.mechanism(|words| words.switch(false))),
    ("heavy", |line| line.mechanism(|words| words.switch(true))),
    ("split", |line| line.mechanism(Operands::split)),
    ("moves", |line| line.modifier(modifier::moves)),
    ("cost", |line| line.modifier(modifier::cost)),
    ("turn", |line| line.modifier(modifier::turn)),
    ("key", |line| line.modifier(modifier::key)),
    ("collect", |line| line.modifier(modifier::collect)),
    ("break", |line| line.modifier(modifier::breaks)),
    ("climb", |line| line.modifier(modifier::climb)),
];

/// Reads a line as a rule. `None` if it is not meant as one.
pub fn parse(text: &str) -> Parsed<'_> {
    // Every line of a text comes here, and most open with no letter and no mark of a list.
    let first = *text.as_bytes().first()?;
    (first.is_ascii_alphabetic() || !first.is_ascii_graphic() || matches!(first, b'-' | b'*' | b'>'))
        .then_some(())?;
    let text = text.trim_start_matches([' ', '\t', '-', '*', '>', '•', '\u{a0}']);
    let (keyword, rest) =
        text.split_at(text.bytes().take(LONGEST_KEYWORD).position(|it| !it.is_ascii_alphabetic())?);
    let is_ended = rest.starts_with(|c: char| c.is_whitespace() || ":,;(".contains(c));
    if keyword.is_empty() || !is_ended || !could_have_words(text) {
        return None;
    }
    let line =
        RuleLine { keyword, rest: without_comment(rest), is_lower: !keyword.starts_with(char::is_uppercase) };
    match TABLE.iter().find(|(name, _)| keyword.eq_ignore_ascii_case(name)) {
        Some((_, read)) => read(line),
        None => line.mistyped().map(|expected| Err(found(expected, keyword))),
    }
}

fn without_comment(rest: &str) -> &str {
    let is_comment = |at: usize, mark: &str| {
        let after = rest[at + mark.len()..].trim_start();
        let is_name = after.starts_with("space") || after.starts_with("empty");
        after.starts_with(char::is_alphabetic) && reads_as_words(after) && !is_name
    };
    // The first mark after the keyword may be the symbol that the line is about.
    let first = span(rest, rest.trim_start()).start;
    let marks = [" //", " #"].into_iter().flat_map(|mark| rest.match_indices(mark));
    &rest[..marks
        .filter(|&(at, mark)| at > first && is_comment(at, mark))
        .map(|it| it.0)
        .min()
        .unwrap_or(rest.len())]
}

impl<'a> RuleLine<'a> {
    fn words(self) -> impl Iterator<Item = &'a str> {
        tokens(self.rest).filter(|token| token.chars().all(char::is_alphabetic) && is_word(token))
    }

    fn numbers(self) -> usize {
        tokens(opening(self.rest)).filter(|token| integer(token).is_some()).count()
    }

    fn has_verb(self) -> bool {
        let is_stem =
            |stem: &str| ["open", "clos", "togg", "send"].iter().any(|it| stem.eq_ignore_ascii_case(it));
        tokens(opening(self.rest)).any(|word| word.get(..4).is_some_and(is_stem))
    }

    /// What was meant, if an unknown first word is followed by what only a rule would have.
    fn mistyped(self) -> Option<&'static str> {
        if self.has_verb() && (self.numbers() > 3 || has_cell(self.rest)) {
            return Some("soft, heavy or split");
        }
        let could_be = |(name, read): &&(&str, RuleParser)| {
            is_near(self.keyword, name) && matches!(read(RuleLine { is_lower: false, ..self }), Some(Ok(_)))
        };
        // "Walls: 4" and "Star 2" are titles.
        let is_title = !self.is_lower && self.numbers() == 1;
        TABLE.iter().find(could_be).filter(|_| !is_title).map(|(name, _)| *name)
    }

    fn setting<T: Copy>(self, names: &[(&str, T)], rule: fn(T) -> Rule) -> Parsed<'a> {
        let mut given = tokens(self.rest).filter(|&token| token != "=");
        let (word, extra) = (given.next()?, given.next());
        let known = names.iter().find(|(name, _)| word.eq_ignore_ascii_case(name));
        match (known, extra) {
            (Some(&(_, value)), None) => Some(Ok(rule(value))),
            (Some(_), Some(extra)) => self.is_lower.then(|| Err(found("the end of the line", extra))),
            (None, _) => {
                let is_meant =
                    (self.is_lower && extra.is_none()) || names.iter().any(|it| is_near(word, it.0));
                let names: Vec<&str> = names.iter().map(|it| it.0).collect();
                is_meant.then(|| Err(found(&names.join(" or "), word)))
            }
        }
    }

    fn tiles(self, role: Role) -> Parsed<'a> {
        let rest = self.rest.strip_prefix(':').unwrap_or(self.rest);
        rest.starts_with(char::is_whitespace).then_some(())?;
        let (symbols, words) = match symbols(rest, role.name()) {
            Ok(listed) => listed,
            Err(refusal) => return Some(Err(refusal)),
        };
        // A cell of a spreadsheet may be a word, but a line of words is a title.
        let is_rule = words == 0 || (self.is_lower && symbols.len() == 1);
        (is_rule && !symbols.is_empty()).then_some(Ok(Rule::Symbols(role, symbols)))
    }

    fn end(self, role: Role) -> Parsed<'a> {
        // `start = (0, 0)` is code and "Start: (0, 0)" is what code prints. Both are likely to count from 0.
        let value = self.rest.trim_start();
        let is_assigned = value.trim_start_matches(':').starts_with('=');
        let has_brackets = value.contains(['(', '[', '{']) && value.contains(char::is_numeric);
        if has_brackets && (is_assigned || value.starts_with(':') || !self.is_lower) {
            return None;
        }
        let word = self.words().next();
        if !has_cell(self.rest) {
            let aims = [("border", Aim::Border), ("none", Aim::Nowhere)];
            let is_aim = |word: &str| role == Role::Goal && aims.iter().any(|it| is_near(word, it.0));
            return if word.is_some_and(is_aim) { self.setting(&aims, Rule::Aim) } else { self.tiles(role) };
        }
        // "Start at 1,1 and go to the exit" is prose.
        (!is_assigned && self.words().nth(usize::from(self.is_lower)).is_none()).then(|| {
            let cells = Operands::of(self).cells()?;
            Ok(Rule::Ends(role, cells.into_iter().map(written_cell).collect()))
        })
    }

    fn mechanism(self, read: fn(Operands<'a>) -> Result<Rule, RuleFault<'a>>) -> Parsed<'a> {
        let least = if self.is_lower || self.has_verb() { 1 } else { 2 };
        (self.numbers() >= least).then(|| read(Operands::of(self)))
    }

    /// Skipping a faulty one as a title would answer a different puzzle.
    fn modifier(self, read: fn(&'a str) -> modifier::Read<'a>) -> Parsed<'a> {
        const OWN: [&str; 14] = [
            "octile", "knight", "slide", "digits", "facing", "opens", "on", "space", "empty", "up", "down",
            "left", "right", "east",
        ];
        let rest = self.rest.strip_prefix(':').unwrap_or(self.rest);
        let is_stray = |word: &&str| !OWN.iter().any(|it| is_near(word, it));
        let (strays, is_number) =
            (self.words().filter(is_stray).take(2).count(), integer(rest.trim()).is_some());
        // "Moves: 12" and "Cost 5" are what a program prints.
        let is_note = !self.is_lower && rest.len() < self.rest.len();
        rest.starts_with(|c: char| c.is_whitespace() || ",;".contains(c)).then_some(())?;
        match read(rest) {
            Ok(_) if is_note && is_number => {
                let message =
                    "this could be a rule or a note: write a rule in lower case, and put // before a note";
                Some(Err((self.keyword, message.into())))
            }
            Ok(modifier) => {
                let has_word =
                    modifier.symbols().any(|it| is_word(it) && it.chars().all(char::is_alphabetic));
                (self.is_lower || !has_word).then_some(Ok(Rule::Modifier(modifier)))
            }
            Err(refusal) if self.is_lower => {
                (strays < 2 && rest.len() == self.rest.len()).then_some(Err(refusal))
            }
            Err(refusal) => {
                (strays == 0 && !is_note && !is_number && !rest.trim().is_empty()).then_some(Err(refusal))
            }
        }
    }
}

/// What is left of a line about cells.
struct Operands<'a> {
    rest: &'a str,
}

impl<'a> Operands<'a> {
    fn of(line: RuleLine<'a>) -> Self {
        Self { rest: line.rest.trim_end() }
    }

    fn expect<T>(&mut self, what: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, RuleFault<'a>> {
        let ends = || (&self.rest[self.rest.len()..], format!("expected {what}, but the line ends"));
        let word = tokens(self.rest).next().ok_or_else(ends)?;
        self.rest = &self.rest[span(self.rest, word).end..];
        read(word).ok_or_else(|| found(what, word))
    }

    fn cell(&mut self) -> Result<Cell, RuleFault<'a>> {
        let index = |word: &str| integer(word).filter(|it| it.abs() < 1 << 30).map(|it| it as i32 - 1);
        Ok(Cell::new(self.expect("a cell as row,column", index)?, self.expect("the cell's column", index)?))
    }

    /// One cell or more, to the end of the line.
    fn cells(mut self) -> Result<Vec<Cell>, RuleFault<'a>> {
        let mut cells = vec![self.cell()?];
        while tokens(self.rest).next().is_some() {
            cells.push(self.cell()?);
        }
        Ok(cells)
    }

    fn switch(mut self, heavy: bool) -> Result<Rule, RuleFault<'a>> {
        let at = self.cell()?;
        let verb = |word: &str| Verb::ALL.into_iter().find(|verb| word.eq_ignore_ascii_case(verb.name()));
        let verb = self.expect("opens, closes or toggles", verb)?;
        Ok(Rule::Switch(Switch { at, heavy, verb, bridges: self.cells()? }))
    }

    fn split(mut self) -> Result<Rule, RuleFault<'a>> {
        let at = self.cell()?;
        self.expect("sends", |word| word.eq_ignore_ascii_case("sends").then_some(()))?;
        let targets = [self.cell()?, self.cell()?];
        match tokens(self.rest).next() {
            Some(extra) => Err((extra, "a split tile sends to exactly two cells".into())),
            None => Ok(Rule::Split(Split { at, targets })),
        }
    }
}
