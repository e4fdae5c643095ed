//! Reads a route as people write it: `RRDL`, `R2 D L`, `2R 1D`, words or arrows.

use crate::puzzles::Direction::{self, Down, Left, Right, Up};
use crate::read::{ReadError, physical_lines, quote};

/// Longer than a shortest route on any board.
const MOST_ACTIONS: usize = 75_000_000;
/// No board has a longer straight.
const MOST_REPEATS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    ChangeCube,
}

const SPELLINGS: [(Action, &str, &[&str]); 5] = [
    (Action::Move(Up), "u↑⬆^", &["up", "north"]),
    (Action::Move(Down), "d↓⬇v", &["down", "south"]),
    (Action::Move(Left), "l←⬅<", &["left", "west"]),
    (Action::Move(Right), "r→➡>", &["right", "east"]),
    (Action::ChangeCube, "s", &["switch", "swap", "space"]),
];
/// Words that programs print around a route.
const WRAPPERS: [&str; 11] =
    ["move", "steps", "length", "list", "vector", "moves", "route", "path", "solution", "then", "and"];

fn letter(symbol: char) -> Option<Action> {
    SPELLINGS.iter().find(|(_, letters, _)| letters.contains(symbol.to_ascii_lowercase())).map(|it| it.0)
}

fn word(text: &str) -> Option<Action> {
    SPELLINGS.iter().find(|(.., words)| words.iter().any(|it| text.eq_ignore_ascii_case(it))).map(|it| it.0)
}

fn is_spelled(run: &str) -> bool {
    !run.is_empty() && run.chars().all(|c| "udlrs".contains(c.to_ascii_lowercase()))
}

#[derive(Default)]
struct Reader {
    actions: Vec<Action>,
    /// A count that waits for its move.
    pending: Option<usize>,
    /// The last thing read was a move with no count.
    takes_count: bool,
    /// The text opened with a count, so counts come before their moves.
    counts_lead: bool,
    /// The number that the next item would have, in a numbered list.
    next_item: Option<usize>,
    /// The moves are letters or words, so `→` and `>` only stand between them.
    has_letters: bool,
}

pub fn read(text: &str) -> Result<Vec<Action>, ReadError> {
    let has_letters =
        text.split(|c: char| !c.is_ascii_alphabetic()).any(|run| word(run).is_some() || is_spelled(run));
    let (mut reader, mut last_count) = (Reader { has_letters, ..Reader::default() }, (1, "", ""));
    for (number, line) in physical_lines(text) {
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            let before = &line[..line.len() - rest.len()];
            if first.is_ascii_digit() {
                last_count = (number, line, rest);
            }
            let used = reader
                .take(before, first, rest)
                .map_err(|fault| ReadError::within(number, line, rest, fault))?;
            rest = &rest[used..];
        }
    }
    let (number, line, count) = last_count;
    match reader.pending {
        Some(_) => Err(ReadError::within(number, line, count, "this count has no move after it")),
        None => Ok(reader.actions),
    }
}

impl Reader {
    /// Reads one token from the front of `rest` and returns its length.
    fn take(&mut self, before: &str, first: char, rest: &str) -> Result<usize, String> {
        let run = |is_same: fn(&char) -> bool| &rest[..rest.find(|c| !is_same(&c)).unwrap_or(rest.len())];
        let after_first = &rest[first.len_utf8()..];
        let is_times = "xX×*".contains(first)
            || (first == '^'
                && before.ends_with(char::is_alphabetic)
                && after_first.starts_with(char::is_numeric));
        let is_by_count = self.pending.is_some() || after_first.trim_start().starts_with(char::is_numeric);
        if first.is_ascii_digit() {
            let digits = run(char::is_ascii_digit);
            self.count(before, digits, &rest[digits.len()..])?;
            Ok(digits.len())
        } else if rest.starts_with("->") || rest.starts_with("=>") {
            Ok(2)
        } else if (is_times && is_by_count) || (self.has_letters && "→>".contains(first)) {
            Ok(first.len_utf8())
        } else if first.is_ascii_alphabetic() {
            self.letters(run(char::is_ascii_alphabetic))
        } else if let Some(action) = letter(first) {
            self.push(action).map(|()| first.len_utf8())
        } else if first.is_whitespace() || ",;:.-|/\"'`()[]{}\u{fe0f}".contains(first) {
            Ok(first.len_utf8())
        } else {
            Err(format!("{} is not a move; expected U, D, L, R or S", quote(&rest[..first.len_utf8()])))
        }
    }

    fn letters(&mut self, run: &str) -> Result<usize, String> {
        let stem = run.strip_suffix(['x', 'X']).filter(|stem| !stem.is_empty()).unwrap_or(run);
        if let Some(action) = word(stem) {
            self.push(action)?;
        } else if !WRAPPERS.iter().any(|it| stem.eq_ignore_ascii_case(it)) {
            let known = stem.find(|c| letter(c).is_none()).unwrap_or(stem.len());
            if known == 0 {
                return Err(format!("{} is not a move; expected U, D, L, R or S", quote(stem)));
            }
            stem[..known].chars().filter_map(letter).try_for_each(|action| self.push(action))?;
            return Ok(known);
        }
        Ok(stem.len())
    }

    fn count(&mut self, before: &str, digits: &str, after: &str) -> Result<(), String> {
        let touches = |c: char| c.is_alphabetic() || letter(c).is_some() || "×*".contains(c);
        let (on_left, on_right) = (before.ends_with(touches), after.starts_with(touches));
        let count = digits.parse().unwrap_or(usize::MAX);
        let item = self.next_item.or(self.actions.is_empty().then_some(1));
        if !on_left && after.starts_with(['.', ')', ':']) && !before.ends_with('(') && item == Some(count) {
            self.next_item = Some(count + 1);
            return Ok(());
        } else if before.trim_end_matches(['x', '*', '×', ' ']).ends_with(')') || after.starts_with('(') {
            return Err("a count cannot repeat a group; write the moves out".into());
        } else if !on_left && !on_right && is_length(before, after) {
            return Ok(());
        } else if count > MOST_REPEATS {
            return Err("this passes the limit of 100,000 for one count".into());
        }
        self.counts_lead |= self.actions.is_empty();
        let leads = if on_left == on_right { self.counts_lead } else { on_right };
        if leads && self.pending.is_none() {
            self.pending = Some(count);
            Ok(())
        } else if let Some(action) = self.actions.pop_if(|_| self.takes_count && self.pending.is_none()) {
            self.pending = Some(count);
            self.push(action)
        } else {
            Err("this count has no move of its own".into())
        }
    }

    fn push(&mut self, action: Action) -> Result<(), String> {
        self.takes_count = self.pending.is_none();
        let total = self.actions.len().saturating_add(self.pending.take().unwrap_or(1));
        if total > MOST_ACTIONS {
            return Err("this passes the limit of 75 million moves".into());
        }
        self.actions.resize(total, action);
        Ok(())
    }
}

/// Whether a number between these is the route's length, which programs often print with it: it
/// has a line to itself, is called so, or stands beside a whole run of moves.
fn is_length(before: &str, after: &str) -> bool {
    let is_between = |c: char| !c.is_alphanumeric() && letter(c).is_none();
    let previous = before.rsplit(is_between).find(|part| !part.is_empty());
    let next = after.split(is_between).find(|part| !part.is_empty());
    let is_one_of = |part: Option<&str>, names: &[&str]| {
        part.is_some_and(|it| names.iter().any(|name| it.eq_ignore_ascii_case(name)))
    };
    let is_run = |part: Option<&str>| part.is_some_and(|it| it.len() > 1 && is_spelled(it));
    let is_named = is_one_of(next, &["move", "moves", "steps"]) || is_one_of(previous, &["length"]);
    is_named
        || matches!((previous, next), (None, None))
        || (previous.is_none() && is_run(next))
        || (next.is_none() && is_run(previous))
}
