//! Writes rule lines into a text, in place of the lines that said otherwise.

use super::document::Document;
use super::legend::Role;
use super::position::{line_from, whole_lines};
use super::rules::{self, Rule};
use super::strip::{Gap, LineRole, Strip, Wrap};
use std::ops::Range;

/// Which cases a rule is said for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Case,
    Text,
}

/// Replacements for parts of one text. They must not overlap.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, with: impl Into<String>) {
        self.0.push((range, with.into()));
    }

    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|it| (it.0.start, it.0.end));
        let (mut edited, mut done) = (String::with_capacity(text.len() + 64), 0);
        for (range, with) in &self.0 {
            edited.extend([&text[done..range.start.max(done)], with]);
            done = range.end.max(done);
        }
        edited + &text[done..]
    }
}

/// What is left of `old` once `new` has been said.
fn remainder(old: Rule, new: &Rule) -> Option<Rule> {
    match (old, new) {
        (Rule::Symbols(role, mut symbols), Rule::Symbols(_, said)) => {
            symbols.retain(|symbol| !said.contains(symbol));
            (!symbols.is_empty()).then_some(Rule::Symbols(role, symbols))
        }
        (Rule::Ends(role, _), Rule::Ends(said, _) | Rule::Symbols(said, _)) if role == *said => None,
        (Rule::Modifier(old), Rule::Modifier(said)) if old.overlaps(said) => None,
        (Rule::Aim(_), Rule::Ends(Role::Goal, _) | Rule::Aim(_))
        | (Rule::Ends(Role::Goal, _), Rule::Aim(_))
        | (Rule::Piece(_), Rule::Piece(_))
        | (Rule::Format(_), Rule::Format(_))
        | (Rule::Garden(_), Rule::Garden(_)) => None,
        (old, _) => Some(old),
    }
}

impl Document<'_> {
    /// The text with these rules said. What is said for the whole text is also unsaid under `case`, so that it holds there.
    pub(crate) fn amended(&self, case: usize, reach: Reach, rules: &[Rule]) -> String {
        if let Some(plain) = self.without_shared_code(case).filter(|_| reach == Reach::Case) {
            return plain.amended(case, reach, rules);
        }
        let mut edits = Edits::default();
        self.unsay(case, reach, &mut edits, except(rules));
        self.say(case, reach, rules, &mut edits);
        edits.apply(self.text())
    }

    /// The text without the lines of this kind that hold for `case`.
    pub(crate) fn without(&self, case: usize, like: &Rule) -> String {
        let mut edits = Edits::default();
        self.unsay(case, Reach::Text, &mut edits, |old| remainder(old, like));
        edits.apply(self.text())
    }

    /// Puts what `keep` leaves of each rule line in its place.
    pub(super) fn unsay(
        &self,
        case: usize,
        reach: Reach,
        edits: &mut Edits,
        keep: impl Fn(Rule) -> Option<Rule>,
    ) {
        let text = self.text();
        let own = (case < self.case_count()).then(|| self.own_range(self.section(case)));
        for strip in own
            .into_iter()
            .chain((reach == Reach::Text).then(|| self.top_range()))
            .flat_map(|range| self.strips_with(range, LineRole::Rule))
        {
            let Some(Ok(old)) = rules::parse(strip.of(text)) else { continue };
            match keep(old.clone()) {
                Some(rest) if rest == old => {}
                Some(rest) => edits.replace(strip.range(), rest.to_string()),
                None if strip.wrap != Wrap::Bare || self.region_at(strip.start as usize).is_some() => {
                    edits.replace(strip.range(), "");
                }
                None => {
                    let line = whole_lines(text, strip.range());
                    let with_end_above = text[..line.start]
                        .strip_suffix('\n')
                        .map(|above| above.trim_end_matches('\r').len()..line.end);
                    edits.replace(
                        with_end_above.unwrap_or(line.start..line_from(text, line.end).1.unwrap_or(line.end)),
                        "",
                    );
                }
            }
        }
    }

    /// Adds lines under a case, or at the top of the text.
    pub(super) fn say(&self, case: usize, reach: Reach, rules: &[Rule], edits: &mut Edits) {
        let said = rules.iter().filter(|rule| !matches!(rule, Rule::Ends(_, cells) if cells.is_empty()));
        if reach == Reach::Case && case < self.case_count() {
            let end = self.code_or_lines(self.extent(case)).end;
            edits
                .replace(end..end, said.flat_map(|rule| ["\n".into(), rule.to_string()]).collect::<String>());
        } else {
            edits.replace(0..0, said.map(|rule| rule.to_string() + "\n").collect::<String>());
        }
    }

    fn region_at(&self, offset: usize) -> Option<Range<usize>> {
        let regions = &self.unwrapped.regions;
        let region = regions.get(regions.partition_point(|it| (it.end as usize) < offset))?;
        (region.start as usize <= offset).then_some(region.start as usize..region.end as usize)
    }

    /// The whole lines of a range, with all of any code that it is part of.
    pub(super) fn code_or_lines(&self, range: Range<usize>) -> Range<usize> {
        let lines = whole_lines(self.text(), range.clone());
        self.region_at(range.start).map_or(lines.start, |it| it.start)
            ..self.region_at(range.end).map_or(lines.end, |it| it.end)
    }

    /// If one piece of code holds this case and others, the text with each of them written by itself.
    /// Until then there is no line that is under this case alone.
    pub(super) fn without_shared_code(&self, case: usize) -> Option<Document<'static>> {
        let (text, code) =
            (self.text(), (case < self.case_count()).then(|| self.code_or_lines(self.extent(case)))?);
        let neighbours =
            [case.wrapping_sub(1), case + 1].into_iter().filter(|&other| other < self.case_count());
        neighbours
            .map(|other| self.extent(other))
            .find(|other| other.start < code.end && other.end > code.start)?;
        let strips = &self.unwrapped.strips;
        let inside = &strips[strips.partition_point(|it| (it.start as usize) < code.start)
            ..strips.partition_point(|it| (it.start as usize) < code.end)];
        let written = |strip: &Strip| match strip.wrap {
            Wrap::Bare => strip.of(text).to_owned(),
            Wrap::Quoted => serde_json::to_string(strip.of(text)).unwrap_or_default(),
            Wrap::Escaped => format!("\"{}\"", strip.of(text)),
            Wrap::Listed => format!("[{}]", strip.of(text)),
        };
        let grid = |rows: &[Strip]| {
            let lines: Vec<String> = rows.iter().map(written).collect();
            if rows.iter().any(|row| row.wrap == Wrap::Bare) {
                lines.join("\n")
            } else {
                format!("[{}]", lines.join(",\n "))
            }
        };
        let grids: Vec<String> = inside.chunk_by(|_, next| next.gap == Gap::None).map(grid).collect();
        let plain = Document::new(
            [&text[..code.start], &grids.join("\n\n"), &text[code.end..]].concat(),
            rules::Options::default(),
        );
        let is_apart = plain.case_count() == self.case_count() && plain.text() != text;
        is_apart.then_some(plain)
    }
}

/// A rule that takes the place of an end's cells, and gives none.
pub fn no_cells(end: Role) -> Rule {
    Rule::Ends(end, Vec::new())
}

/// Passes on what `rules` leave of a line.
pub fn except(rules: &[Rule]) -> impl Fn(Rule) -> Option<Rule> {
    move |old| rules.iter().try_fold(old, remainder)
}
