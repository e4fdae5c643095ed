//! The pass that gives each strip its role.

use super::ahead::Ahead;
use super::fit::Fit;
use super::header::{Header, Size};
use super::numbers::HeaderEnd;
use super::outline::{Cause, Link, Outline, Section};
use super::rows::{Height, SAMPLE};
use crate::read::error::TextFault;
use crate::read::strip::{Gap, LineRole, Look, Strip};
use crate::read::words::{announces_answers, fields};
use crate::work::Meter;
use std::ops::Range;

/// The most grids in one text. A judge's file has a few thousand at most.
const MOST_GRIDS: usize = 1_000_000;

struct Scan<'a> {
    ahead: Ahead<'a>,
    strips: &'a [Strip],
    outline: Outline,
    /// The last section's last row.
    last_row: Option<usize>,
    /// The last section's header states its size.
    is_headed: bool,
    /// The last section has a title of its own.
    is_titled: bool,
    /// The first and the latest title since the last section.
    titles: Option<[usize; 2]>,
    /// Rule lines that a title parts from the last section, and whose grid is not known yet.
    parted: Vec<usize>,
}

/// Fails only past the limit on grids.
pub async fn outline(fit: Fit<'_>, strips: &[Strip], meter: &Meter) -> Result<Outline, TextFault> {
    let outline = Outline { roles: vec![LineRole::Skipped; strips.len()], ..Outline::default() };
    let (ahead, parted) = (Ahead { fit, strips }, Vec::new());
    let mut scan = Scan {
        ahead,
        strips,
        outline,
        last_row: None,
        is_headed: false,
        is_titled: false,
        titles: None,
        parted,
    };
    let mut index = 0;
    while index < strips.len() {
        let next = scan.step(index);
        if scan.outline.sections.len() > MOST_GRIDS {
            return Err(TextFault::new(
                strips[index].offset(fit.text),
                "this grid is past the limit of a million in one text",
            ));
        }
        meter.spend(256 + 32 * (next - index)).await;
        index = next;
    }
    scan.settle_parted(None);
    Ok(scan.outline)
}

impl Scan<'_> {
    /// Deals with what begins at `index`, and returns the index after it.
    fn step(&mut self, index: usize) -> usize {
        let (strip, text) = (self.strips[index], self.ahead.fit.text);
        if let Some(end) = self.answers(index) {
            return end;
        }
        match strip.look {
            Look::Cells | Look::Junk => return self.grid(index, index, None),
            Look::Numbers => return self.numbers(index),
            Look::Words if let Some(length) = Header::map_length(text, &self.strips[index..]) => {
                self.outline.roles[index..index + length].fill(LineRole::Header);
                return self.grid(index, index + length, None);
            }
            Look::Words if self.ahead.opens_grid_of_letters(index) => return self.grid(index, index, None),
            Look::Words => {
                self.settle_parted(None);
                self.titles = Some([self.titles.map_or(index, |[first, _]| first), index]);
            }
            Look::Rule => self.rule(index),
            Look::Blank => self.outline.roles[index] = LineRole::Blank,
            Look::Comment | Look::Decoration => {}
        }
        index + 1
    }

    fn answers(&self, index: usize) -> Option<usize> {
        let [first_title, title] = self.titles.filter(|_| self.last_row.is_some())?;
        let text_of = |index: usize| self.strips[index].of(self.ahead.fit.text);
        let is_first = (title + 1..index).take(4).all(|it| self.strips[it].look == Look::Blank);
        // A verdict may stand between the title and the number.
        let line = text_of(
            title - usize::from(title > first_title && text_of(title).trim().eq_ignore_ascii_case("yes")),
        );
        // "Expected: 7" has its answer on its own line.
        let is_open = line.split_once([':', '：']).is_none_or(|(_, value)| value.trim().is_empty());
        self.ahead.answers(index, is_first && is_open && announces_answers(line))
    }

    fn rule(&mut self, index: usize) {
        self.outline.roles[index] = LineRole::Rule;
        match self.outline.sections.last_mut() {
            Some(_) if self.titles.is_some() => self.parted.push(index),
            Some(section) => section.end = index as u32 + 1,
            None => {}
        }
    }

    /// Parted rule lines are an error of the grid beside them: the one that begins at `below`, or else the one above.
    fn settle_parted(&mut self, below: Option<usize>) {
        let parted = std::mem::take(&mut self.parted);
        let (Some(&last), Some([first_title, title]), Some(above)) =
            (parted.last(), self.titles, self.outline.sections.last_mut())
        else {
            return;
        };
        let touches = |index: usize| self.ahead.touching(index).is_some_and(|it| it.look != Look::Blank);
        let touches_below = below.is_some_and(|below| below == last + 1 && touches(below));
        if first_title == title && !touches_below && labels_rules(self.strips[title].of(self.ahead.fit.text))
        {
            (above.end, self.titles) = (last as u32 + 1, None);
            return;
        }
        let is_beside_above = below.is_none() || (touches(first_title) && !touches_below);
        for owner in is_beside_above.then_some(above.start as usize).into_iter().chain(below) {
            parted.iter().for_each(|&at| self.outline.add_flaw(owner, at, Cause::PartedRule));
        }
    }

    fn numbers(&mut self, index: usize) -> usize {
        let is_first = self.outline.sections.is_empty();
        let last_row = self.last_row.filter(|&row| row + 1 == index).map(|row| self.strips[row]);
        if let Some((end, section)) =
            last_row.and_then(|row| self.ahead.footer(index, row)).zip(self.outline.sections.last_mut())
        {
            self.outline.roles[index..end].fill(LineRole::Header);
            section.end = end as u32;
            return end;
        } else if self.ahead.is_end(index, is_first, self.is_headed) {
            return self.end(index);
        }
        let sized = self.ahead.sized(index);
        let (first_row, has_rows) = match sized
            .map_or_else(|| self.ahead.opening(index, is_first, self.is_headed), |it| HeaderEnd::Rows(it.0))
        {
            HeaderEnd::Rows(first) => (first, true),
            HeaderEnd::Nothing(end) => (end, false),
        };
        let lines: Vec<usize> =
            (index..first_row).filter(|&it| self.strips[it].look == Look::Numbers).collect();
        lines.iter().for_each(|&line| self.outline.roles[line] = LineRole::Header);
        let own = sized.and_then(|(_, size)| self.ahead.later_header(&lines, size));
        match own.or((!has_rows).then_some(first_row)) {
            Some(end) => {
                let last = lines.iter().rfind(|&&line| line < end).map_or(index, |&line| line);
                if self.ahead.touching(last + 1).is_some_and(|it| it.look == Look::Words) && last + 1 < end {
                    self.outline.add_flaw(index, last + 1, Cause::NotARow);
                }
                self.close(index..end, Link::None, None)
            }
            None => self.grid(index, first_row, sized.map(|it| it.1)),
        }
    }

    /// Nothing after `0 0` is read, so a rule line there would be lost.
    fn end(&mut self, index: usize) -> usize {
        self.settle_parted(None);
        self.outline.roles[index] = LineRole::Count;
        for later in index + 1..self.strips.len() {
            match (self.strips[later].look, self.outline.sections.last()) {
                (Look::Rule, Some(section)) => {
                    self.outline.add_flaw(section.start as usize, later, Cause::PartedRule);
                }
                (Look::Blank, _) => self.outline.roles[later] = LineRole::Blank,
                _ => {}
            }
        }
        self.strips.len()
    }

    /// Takes a grid whose header, if it has one, begins at `start`. Returns the index after it.
    /// `size` is what that header states, if the rows from `seed` on have just that size.
    fn grid(&mut self, start: usize, seed: usize, size: Option<Size>) -> usize {
        let floor = if start < seed {
            start
        } else {
            self.outline.sections.last().map_or(0, |section| section.end as usize)
        };
        let mut first = seed;
        while first > floor
            && self.ahead.touching(first).is_some()
            && matches!(self.outline.roles[first - 1], LineRole::Skipped | LineRole::Blank)
            && self.strips[first - 1].look != Look::Numbers
            && self.ahead.fit.is_row_beside(
                self.strips[first - 1],
                &self.strips[first..(first + SAMPLE).min(seed + self.ahead.sample(seed).len())],
            )
        {
            first -= 1;
        }
        let start = start.min(first);
        self.titles = self.titles.filter(|&[first_title, _]| first_title < first);
        let header = Header::of(
            self.ahead.fit.text,
            self.outline.with_role(self.strips, start..first, LineRole::Header),
        );
        let height = self.ahead.height(
            &header,
            first,
            size.filter(|_| first == seed),
            self.outline.sections.is_empty(),
        );
        self.outline.roles[first..(seed + 1).min(self.strips.len())].fill(LineRole::Row);
        let (end, rows) = self.take_rows(start, seed, (seed + 1 - first) as i64, height);

        for index in start..end {
            match self.strips[index].look {
                Look::Junk => self.outline.add_flaw(start, index, Cause::Junk),
                Look::Rule if index < first && self.outline.sections.is_empty() => {
                    self.outline.roles[index] = LineRole::Rule;
                }
                Look::Rule if index < first => self.outline.add_flaw(start, index, Cause::RuleInHeader),
                Look::Words | Look::Decoration
                    if index + 1 == first && height.is_some_and(|it| rows < it.rows) && !header.is_map =>
                {
                    self.outline.add_flaw(start, index, Cause::NotARow);
                }
                _ => {}
            }
        }
        let link = if header.is_empty() { self.link(first) } else { Link::None };
        let is_headed = height.is_some() || link == Link::Surplus;
        self.close(start..end, link, (first < end).then(|| end - 1));
        self.is_headed = is_headed;
        end
    }

    /// Takes the rows below `last`, of which there are `count` so far. Returns the index after them, and their count.
    fn take_rows(
        &mut self,
        owner: usize,
        mut last: usize,
        mut count: i64,
        height: Option<Height>,
    ) -> (usize, i64) {
        if last >= self.strips.len() {
            return (self.strips.len(), 0);
        }
        let mut run = last;
        while height.is_none_or(|it| !it.is_sure || count < it.rows) {
            let rows = &self.strips[run.max((last + 1).saturating_sub(SAMPLE))..=last];
            let is_short = height.is_some_and(|it| count < it.rows);
            let next =
                if self.ahead.touching(last + 1).is_some() && self.ahead.goes_on(last + 1, rows, is_short) {
                    last + 1
                } else if let Some(next) = is_short.then(|| self.ahead.resumption(last + 1, rows)).flatten() {
                    self.outline.roles[last + 1..next].fill(LineRole::Blank);
                    run = next;
                    next
                } else if is_short && self.ahead.is_stray(last + 1) {
                    // It stands where the header says that a row is, so the rows below it are still this grid's.
                    self.outline.add_flaw(owner, last + 1, Cause::NotARow);
                    (last, count) = (last + 1, count + 1);
                    continue;
                } else {
                    break;
                };
            self.outline.roles[next] = LineRole::Row;
            (last, count) = (next, count + 1);
        }
        (last + 1, count)
    }

    /// How rows with no header that begin at `first` are tied to the last section.
    fn link(&self, first: usize) -> Link {
        let Some(above) = self.last_row else { return Link::None };
        let between = &self.strips[above + 1..first];
        let touches = self.strips[above + 1..=first].iter().all(|strip| strip.gap == Gap::None);
        let is_filler = |strip: &Strip| matches!(strip.look, Look::Blank | Look::Comment);
        match between {
            [] if touches && self.is_headed => Link::Surplus,
            _ if self.is_headed || self.strips[above + 1..=first].iter().any(|it| it.gap == Gap::Edge) => {
                Link::None
            }
            [title] if title.look == Look::Words && touches && !self.is_titled => {
                if self.ahead.fit.is_as_wide(self.strips[above], self.strips[first]) {
                    Link::Title
                } else {
                    Link::None
                }
            }
            _ if between.iter().all(is_filler) => Link::Gap,
            _ => Link::None,
        }
    }

    fn close(&mut self, range: Range<usize>, link: Link, last_row: Option<usize>) -> usize {
        self.settle_parted(Some(range.start));
        self.outline.sections.push(Section { start: range.start as u32, end: range.end as u32, link });
        (self.last_row, self.is_headed, self.is_titled) = (last_row, true, self.titles.take().is_some());
        range.end
    }
}

/// Whether a title only says that rule lines follow.
fn labels_rules(title: &str) -> bool {
    let is_label = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphabetic()).to_ascii_lowercase();
        ["rules", "rule", "lines", "switches", "bridges", "splits", "legend", "and", ""]
            .contains(&word.as_str())
    };
    !title.contains(char::is_numeric) && fields(title).all(is_label)
}
