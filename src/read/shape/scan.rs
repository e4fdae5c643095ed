//! The pass that gives each strip its role.

use super::fit::Fit;
use super::header::{Header, Size};
use super::numbers::{Ahead, Opening};
use super::outline::{Block, Cause, Link, Outline};
use crate::read::error::Fault;
use crate::read::strip::{Gap, LineRole, Look, Strip};
use crate::read::words::{announces_answers, fields};
use crate::work::Meter;
use std::ops::Range;

/// The most grids in one text. A judge's file has a few thousand at most.
const MOST_GRIDS: usize = 1_000_000;
/// How many rows a doubtful line is compared with.
const SAMPLE: usize = 8;

struct Scan<'a> {
    ahead: Ahead<'a>,
    strips: &'a [Strip],
    outline: Outline,
    /// The last block's last row.
    last_row: Option<usize>,
    /// The last block's header states its size.
    is_headed: bool,
    /// The last block has a title of its own.
    is_titled: bool,
    /// The first and the latest title since the last block.
    titles: Option<[usize; 2]>,
    /// Rule lines that a title parts from the last block, and whose grid is not known yet.
    parted: Vec<usize>,
}

/// The height that a header states.
#[derive(Clone, Copy)]
struct Height {
    rows: i64,
    /// The rows have the width that goes with it, so any more of them are not this grid's.
    is_sure: bool,
}

/// Fails only past the limit on grids.
pub async fn outline(fit: Fit<'_>, strips: &[Strip], meter: &Meter) -> Result<Outline, Fault> {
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
        if scan.outline.blocks.len() > MOST_GRIDS {
            return Err(Fault::new(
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
            Look::Words if self.opens_grid_of_letters(index) => return self.grid(index, index, None),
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

    /// Three lines of one width with no spaces are no title, and nor is a line of named symbols.
    fn opens_grid_of_letters(&self, index: usize) -> bool {
        let (fit, strip) = (self.ahead.fit, self.strips[index]);
        let is_like = |other: Strip| {
            other.look == Look::Words
                && !other.of(fit.text).trim().contains(' ')
                && fit.is_as_wide(strip, other)
        };
        let below = self.ahead.touching(index + 1).filter(|it| it.look != Look::Rule);
        // A whole alphabet spells most titles.
        let could_stand_alone = fit.vocabulary.is_small()
            || self.ahead.touching(index + 1).is_some()
            || index + 1 == self.strips.len();
        (is_like(strip) && (1..3).all(|nth| self.ahead.touching(index + nth).is_some_and(is_like)))
            || (fit.vocabulary.spells(strip.of(fit.text))
                && below.map_or(could_stand_alone, |below| fit.is_as_wide(strip, below)))
    }

    fn rule(&mut self, index: usize) {
        self.outline.roles[index] = LineRole::Rule;
        match self.outline.blocks.last_mut() {
            Some(_) if self.titles.is_some() => self.parted.push(index),
            Some(block) => block.end = index as u32 + 1,
            None => {}
        }
    }

    /// Parted rule lines are an error of the grid beside them: the one that begins at `below`, or else the one above.
    fn settle_parted(&mut self, below: Option<usize>) {
        let parted = std::mem::take(&mut self.parted);
        let (Some(&last), Some([first_title, title]), Some(above)) =
            (parted.last(), self.titles, self.outline.blocks.last_mut())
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
        let is_first = self.outline.blocks.is_empty();
        let last_row = self.last_row.filter(|&row| row + 1 == index).map(|row| self.strips[row]);
        if let Some((end, block)) =
            last_row.and_then(|row| self.ahead.footer(index, row)).zip(self.outline.blocks.last_mut())
        {
            self.outline.roles[index..end].fill(LineRole::Header);
            block.end = end as u32;
            return end;
        } else if self.ahead.is_end(index, is_first, self.is_headed) {
            return self.end(index);
        }
        let sized = self.ahead.sized(index);
        let (first_row, has_rows) = match sized
            .map_or_else(|| self.ahead.opening(index, is_first, self.is_headed), |it| Opening::Rows(it.0))
        {
            Opening::Rows(first) => (first, true),
            Opening::Nothing(end) => (end, false),
        };
        let lines: Vec<usize> =
            (index..first_row).filter(|&it| self.strips[it].look == Look::Numbers).collect();
        lines.iter().for_each(|&line| self.outline.roles[line] = LineRole::Header);
        // A size with another case's size under it has lost its rows.
        let own = sized.and_then(|(_, size)| {
            let pairs: Vec<usize> =
                lines.iter().copied().filter(|&line| self.ahead.numbers(line).len() == 2).collect();
            let holds = |line: usize| {
                [[size.rows, size.cols], [size.cols, size.rows]]
                    .iter()
                    .any(|it| self.ahead.numbers(line) == it)
            };
            // The ends may come before the size, and after it the goal is often the same two numbers.
            let is_cell = |line: usize| {
                self.ahead.numbers(line).iter().all(|it| (0..=size.rows.max(size.cols)).contains(it))
            };
            let has_ends = pairs.len() == 3 && is_cell(pairs[0]) && is_cell(pairs[1]);
            lines.last().copied().filter(|&last| pairs.len() > 1 && holds(last) && !has_ends)
        });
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
            match (self.strips[later].look, self.outline.blocks.last()) {
                (Look::Rule, Some(block)) => {
                    self.outline.add_flaw(block.start as usize, later, Cause::PartedRule);
                }
                (Look::Blank, _) => self.outline.roles[later] = LineRole::Blank,
                _ => {}
            }
        }
        self.strips.len()
    }

    /// The rows from `first` on that are rows beyond doubt, or else `first` alone.
    fn sample(&self, first: usize) -> &[Strip] {
        let is_sure = |index: &usize| self.ahead.touching(*index).is_some_and(|it| it.look == Look::Cells);
        &self.strips[first.min(self.strips.len())
            ..(first + 1 + (first + 1..).take(SAMPLE).take_while(is_sure).count()).min(self.strips.len())]
    }

    /// Takes a grid whose header, if it has one, begins at `start`. Returns the index after it.
    /// `size` is what that header states, if the rows from `seed` on have just that size.
    fn grid(&mut self, start: usize, seed: usize, size: Option<Size>) -> usize {
        let floor = if start < seed {
            start
        } else {
            self.outline.blocks.last().map_or(0, |block| block.end as usize)
        };
        let mut first = seed;
        while first > floor
            && self.ahead.touching(first).is_some()
            && matches!(self.outline.roles[first - 1], LineRole::Skipped | LineRole::Blank)
            && self.strips[first - 1].look != Look::Numbers
            && self.ahead.fit.is_row_beside(
                self.strips[first - 1],
                &self.strips[first..(first + SAMPLE).min(seed + self.sample(seed).len())],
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
        let height = self.height(&header, first, size.filter(|_| first == seed));
        self.outline.roles[first..(seed + 1).min(self.strips.len())].fill(LineRole::Row);
        let (end, rows) = self.take_rows(start, seed, (seed + 1 - first) as i64, height);

        for index in start..end {
            match self.strips[index].look {
                Look::Junk => self.outline.add_flaw(start, index, Cause::Junk),
                Look::Rule if index < first && self.outline.blocks.is_empty() => {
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

    fn height(&self, header: &Header, first: usize, size: Option<Size>) -> Option<Height> {
        if header.is_empty() {
            return None;
        } else if let Some(size) = size {
            return Some(Height { rows: size.rows, is_sure: true });
        }
        // A lone number above the first grid may be the count of cases.
        let sizes =
            Some(header.sizes()).filter(|_| !self.outline.blocks.is_empty() || header.numbers().len() > 1)?;
        let rows = &self.strips[first.min(self.strips.len())..(first + 3).min(self.strips.len())];
        let is_row =
            |(nth, row): &(usize, &Strip)| *nth == 0 || (row.gap == Gap::None && row.look == Look::Cells);
        let fits = |cols| {
            rows.iter().enumerate().take_while(is_row).any(|(_, &row)| self.ahead.fit.has_width(row, cols))
        };
        let sure = sizes.iter().find(|size| size.rows > 0 && fits(size.cols));
        sure.or(sizes.first()).map(|size| Height { rows: size.rows, is_sure: sure.is_some() })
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
            let next = if self.ahead.touching(last + 1).is_some() && self.goes_on(last + 1, rows, is_short) {
                last + 1
            } else if let Some(next) = is_short.then(|| self.resumption(last + 1, rows)).flatten() {
                self.outline.roles[last + 1..next].fill(LineRole::Blank);
                run = next;
                next
            } else if is_short && self.is_stray(last + 1) {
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

    /// Whether the strip under these rows is another. `is_short` means that their header asks for more.
    fn goes_on(&self, index: usize, rows: &[Strip], is_short: bool) -> bool {
        let (fit, strip, above) = (self.ahead.fit, self.strips[index], rows[rows.len() - 1]);
        match strip.look {
            Look::Cells | Look::Junk => true,
            Look::Numbers
                if fit.is_as_wide(strip, above)
                    && (is_short || self.ahead.numbers(index).len() != 2 || above.look == Look::Numbers) =>
            {
                true
            }
            Look::Numbers => {
                let is_inside = || {
                    self.ahead
                        .touching(index + 1)
                        .is_some_and(|below| below.look != Look::Words && fit.is_as_wide(below, above))
                };
                let is_like = || {
                    fit.is_row_beside(strip, rows)
                        || (is_inside() && (is_short || fit.shares_digits(strip, above, 1)))
                };
                is_like() && self.ahead.sized(index).is_none()
            }
            Look::Words if is_short && strip.is_plain && fit.is_as_wide(strip, above) => true,
            _ => fit.is_row_beside(strip, rows),
        }
    }

    /// Whether the line under some rows is words, or numbers that begin no other case.
    fn is_stray(&self, index: usize) -> bool {
        let is_header = || {
            self.ahead.sized(index).is_some_and(|(_, size)| size.numbers.0 < self.ahead.numbers(index).len())
        };
        match self.ahead.touching(index).map(|strip| strip.look) {
            Some(Look::Numbers) => !self.ahead.is_end(index, false, true) && !is_header(),
            look => matches!(look, Some(Look::Words | Look::Decoration)),
        }
    }

    /// The row after the blank lines or comments that begin at `index`.
    fn resumption(&self, index: usize, rows: &[Strip]) -> Option<usize> {
        let next = (index..self.strips.len())
            .find(|&it| !matches!(self.strips[it].look, Look::Blank | Look::Comment))?;
        let is_header = || self.strips[next].look == Look::Numbers && self.ahead.sized(next).is_some();
        let is_row = matches!(self.strips[next].look, Look::Cells | Look::Numbers)
            && self.ahead.fit.is_row_beside(self.strips[next], rows);
        (self.strips[next].gap != Gap::Edge && is_row && !is_header()).then_some(next)
    }

    /// How rows with no header that begin at `first` are tied to the last block.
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
        self.outline.blocks.push(Block { start: range.start as u32, end: range.end as u32, link });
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
