//! Rule lines: `soft 3,2 toggles 2,5 2,6`, `heavy 1,4 opens 1,5` and `split 3,4 sends 1,7 3,9`.

use super::lines::{Kind, Line};
use super::{ReadError, quote};
use crate::puzzles::{Board, Cell, Gadgets, RuleIndex, Split, Switch, Verb};

const KINDS: [&str; 3] = ["soft", "heavy", "split"];

fn words(line: &str) -> impl Iterator<Item = &str> {
    let code = line.split("//").next().unwrap_or(line).split(" #").next().unwrap_or(line);
    code.trim_start_matches([' ', '\t', '-', '*', '>', '•'])
        .split(|c: char| c.is_whitespace() || ",;:()\"".contains(c))
        .filter(|word| !word.is_empty())
}

fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// Errs towards yes: a mistyped rule that passed for a title would change the answer in silence.
pub fn looks_like_one(line: &str, previous: Option<Kind>) -> bool {
    let head: Vec<&str> = words(line).take(12).collect();
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let Some(first) = head.first().filter(|first| !first.starts_with('#') && head.iter().any(is_word)) else {
        return false;
    };
    let numbers = head.iter().filter(|word| is_number(word)).count();
    let cells = line.split(',').skip(1).take(12).filter(|rest| is_number(rest.trim_start())).count();
    let has_verb = head
        .iter()
        .any(|word| word.get(..4).is_some_and(|stem| is_one_of(stem, &["open", "clos", "togg", "send"])));
    let (follows_rule, follows_grid) =
        (previous == Some(Kind::Rule), matches!(previous, Some(Kind::Row | Kind::Rule)));
    if is_one_of(first, &KINDS) {
        numbers > 1 || (numbers > 0 && has_verb) || (follows_grid && (numbers > 0 || head.len() == 1))
    } else {
        let is_wordy = super::reads_as_words(first);
        (has_verb && (numbers > 3 || (numbers > 1 && cells > 0)))
            || (is_wordy && cells > 0 && ((follows_grid && numbers > 3) || (follows_rule && numbers > 1)))
    }
}

/// The first of these lines that is a rule.
pub fn first(lines: &[Line]) -> Line {
    lines.iter().copied().find(|line| line.kind == Kind::Rule).unwrap_or(lines[0])
}

/// Adds the rules among `lines` to the board.
pub fn read(text: &str, lines: &[Line], board: &mut Board) -> Result<Gadgets, ReadError> {
    let (mut switch_lines, mut split_lines) = (Vec::new(), Vec::new());
    for &line in lines.iter().filter(|line| line.kind == Kind::Rule) {
        let source = line.of(text);
        match parse(source).map_err(|(part, message)| line.error_at(text, part, message))? {
            Rule::Switch(switch) => {
                board.switches.push(switch);
                switch_lines.push(line);
            }
            Rule::Split(split) => {
                board.splits.push(split);
                split_lines.push(line);
            }
        }
    }
    Gadgets::of(board).map_err(|bad| {
        let line = match bad.rule {
            RuleIndex::Switch(index) => switch_lines[index],
            RuleIndex::Split(index) => split_lines[index],
        };
        let mut numbers = words(line.of(text)).filter(|word| word.parse::<u32>().is_ok());
        line.error_at(text, numbers.nth(2 * bad.nth_cell).unwrap_or(line.of(text)), bad.message)
    })
}

enum Rule {
    Switch(Switch),
    Split(Split),
}

/// The place of a fault, and its cause.
type Fault<'a> = (&'a str, String);

struct Words<'a> {
    rest: std::vec::IntoIter<&'a str>,
    end: &'a str,
}

impl<'a> Words<'a> {
    fn expect<T>(&mut self, what: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, Fault<'a>> {
        let word =
            self.rest.next().ok_or_else(|| (self.end, format!("expected {what}, but the line ends")))?;
        parse(word).ok_or_else(|| (word, format!("expected {what}, but found {}", quote(word))))
    }

    fn cell(&mut self) -> Result<Cell, Fault<'a>> {
        let number = |word: &str| word.parse::<u32>().ok().filter(|&it| it < 1 << 30).map(|it| it as i32 - 1);
        Ok(Cell::new(self.expect("a cell as row,column", number)?, self.expect("the cell's column", number)?))
    }
}

fn parse(line: &str) -> Result<Rule, Fault<'_>> {
    let mut words =
        Words { rest: words(line).collect::<Vec<_>>().into_iter(), end: &line[line.trim_end().len()..] };
    let kind = words
        .expect("soft, heavy or split", |word| KINDS.into_iter().find(|kind| is_one_of(word, &[kind])))?;
    let at = words.cell()?;
    if kind == "split" {
        words.expect("sends", |word| is_one_of(word, &["sends"]).then_some(()))?;
        let targets = [words.cell()?, words.cell()?];
        return match words.rest.next() {
            Some(extra) => Err((extra, "a split tile sends to exactly two cells".into())),
            None => Ok(Rule::Split(Split { at, targets })),
        };
    }
    let verb = |word: &str| Verb::ALL.into_iter().find(|verb| is_one_of(word, &[verb.name()]));
    let verb = words.expect("opens, closes or toggles", verb)?;
    let mut bridges = vec![words.cell()?];
    while words.rest.len() > 0 {
        bridges.push(words.cell()?);
    }
    Ok(Rule::Switch(Switch { at, heavy: kind == "heavy", verb, bridges }))
}
