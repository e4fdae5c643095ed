//! Turns what a version 1 link or draft holds into one text that reads as it did. docs/links.md lists the steps.

use super::amend::{Edits, Reach};
use super::document::Document;
use super::error::Need;
use super::legend::Role;
use super::rules::{self, Modifier, Options, Rule, symbol_lines, written_cell};
use super::shape::Cause;
use super::strip::{LineRole, Look};
use super::symbol::SPACE;
use crate::puzzles::garden::Garden;
use crate::puzzles::{Gait, Piece};

/// Fails only if the options are not ones that version 1 could have stored.
pub fn upgrade(text: &str, options: &Options) -> Result<String, String> {
    let given = options.to_rules().map_err(|fault| fault.message)?;
    let text = with_notes_as_comments(&with_titles_as_comments(text, options));
    let is_garden = Document::new(&text, options.clone()).is_garden();
    let (mut lines, mut symbols) = (Vec::new(), Vec::new());
    for rule in given {
        match rule {
            Rule::Garden(garden) => lines.extend((is_garden && garden == Garden::Dragon).then_some(rule)),
            Rule::Format(_) => lines.push(rule),
            _ if is_garden => {}
            Rule::Symbols(role, named) => symbols
                .extend(named.into_iter().map(|it| (it, if role.is_solid() { Role::Hole } else { role }))),
            _ => lines.push(rule),
        }
    }
    lines.extend(symbol_lines(&symbols));
    let document = Document::new(
        lines.iter().map(|rule| rule.to_string() + "\n").collect::<String>() + &text,
        Options::default(),
    );

    // Version 1 took spaces among dots for floor, and rolled the block wherever no legend was used.
    let (mut edits, could_differ) =
        (Edits::default(), !is_garden && (!symbols.is_empty() || text.contains(". ") || text.contains(" .")));
    for case in (0..document.case_count()).filter(|_| could_differ) {
        let rule = match document.read_at_once(case) {
            (_, Some(reading)) => {
                let is_walker = reading.piece == Some(Piece::Walker);
                (is_walker && reading.legend.is_none() && options.piece.is_none())
                    .then_some(Rule::Piece(Piece::Block))
            }
            (read, None) => document
                .question(case)
                .filter(|_| read.is_err_and(|error| error.need == Some(Need::Symbols)))
                .and_then(|question| {
                    let guesses = question.symbols.iter().filter(|it| it.is_guess).map(|it| &*it.symbol);
                    let has_dots =
                        question.symbols.iter().any(|it| it.symbol == "." && it.role == Role::Floor);
                    (guesses.eq([SPACE])
                        && has_dots
                        && question.piece == options.piece.unwrap_or(Piece::Walker))
                    .then(|| Rule::Symbols(Role::Floor, vec![SPACE.into()]))
                }),
        };
        document.say(case, Reach::Case, rule.as_slice(), &mut edits);
    }
    Ok(with_plain_walks(&Document::new(edits.apply(document.text()), Options::default())))
}

/// Its walker had four moves and one start, and water was a wall.
fn with_plain_walks(document: &Document) -> String {
    let mut edits = Edits::default();
    for case in (0..document.case_count()).filter(|_| !document.is_garden()) {
        let Some(reading) = document.read_at_once(case).1 else { continue };
        let Some(board) = reading.shown.as_ref().and_then(|it| it.board()) else { continue };
        let start = match board.starts[..] {
            [first, second] if first.steps_to(second) == 1 && !board.has_long_start => Some(first),
            _ => None,
        };
        let start = start.filter(|_| reading.piece == Some(Piece::Walker));
        let rules = [
            start.map(|cell| Rule::Ends(Role::Start, vec![written_cell(cell)])),
            reading.is_octile.then_some(Rule::Modifier(Modifier::Moves(Gait::Four))),
            board
                .features
                .present()
                .any(|it| it.is_water)
                .then(|| Rule::Symbols(Role::Wall, vec!["W".into()])),
        ];
        let rules: Vec<Rule> = rules.into_iter().flatten().collect();
        document.say(case, Reach::Case, &rules, &mut edits);
    }
    edits.apply(document.text())
}

/// Version 1 had switches and splits, and skipped any other line that is now a rule.
fn with_titles_as_comments(text: &str, options: &Options) -> String {
    let (document, mut edits) = (Document::new(text, options.clone()), Edits::default());
    for strip in &document.unwrapped.strips {
        let line = strip.of(text).to_ascii_lowercase();
        let is_mechanism = || {
            ["soft", "heavy", "split", "open", "clos", "togg", "send"].iter().any(|word| line.contains(word))
        };
        if !strip.is_plain && rules::parse(strip.of(text)).is_some() && !is_mechanism() {
            edits.replace(strip.range().start..strip.range().start, "// ");
        }
    }
    edits.apply(text)
}

/// It gave a switch to the grid above whatever lay between them, and dropped one below `0 0`.
fn with_notes_as_comments(text: &str) -> String {
    let (document, mut edits) = (Document::new(text, Options::default()), Edits::default());
    let (strips, roles) = (&document.unwrapped.strips, &document.outline.roles);
    if document.outline.flaws.iter().any(|flaw| flaw.cause == Cause::PartedRule) {
        let (mut titles, mut has_ended) = (Vec::new(), false);
        for (index, (strip, &role)) in strips.iter().zip(roles).enumerate() {
            match (strip.look, role) {
                (Look::Rule, LineRole::Error) if has_ended => {
                    edits.replace(strip.range().start..strip.range().start, "// ");
                }
                (Look::Rule, LineRole::Error) => titles.drain(..).for_each(|at| edits.replace(at..at, "// ")),
                (Look::Words, LineRole::Skipped) => titles.push(strip.range().start),
                (_, LineRole::Row) => titles.clear(),
                (_, LineRole::Count) => has_ended = index > document.top_range().end,
                _ => {}
            }
        }
    }
    edits.apply(text)
}
