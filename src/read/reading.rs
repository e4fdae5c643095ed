//! Takes one case of a text through the stages, and says what it was taken for.

use super::cells::{self, CellGrid};
use super::document::Document;
use super::error::{ReadError, TextFault, quote};
use super::legend::{Format, Legend, Role};
use super::meaning::Meaning;
use super::question::Question;
use super::rules::{self, CaseRules, Modifier, Rule};
use super::shape::Section;
use super::strip::LineRole;
use super::words::numbers;
use super::{build, queries};
use crate::puzzles::{Piece, Puzzle};
use crate::work::{Meter, unsliced};

/// What a case was taken for.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// `None` if rule lines gave every symbol its meaning.
    pub format: Option<Format>,
    /// The puzzle as far as it could be built. It can be shown even if it cannot be searched.
    pub(crate) shown: Option<Puzzle>,
    pub(crate) piece: Option<Piece>,
    pub(crate) legend: Option<&'static Legend>,
    /// Symbols that rule lines name: the grid's own, and then a few more to draw with.
    pub(crate) named: Vec<(String, Role)>,
    /// Whether a rule line gives the cell of the start, and of the goal.
    pub(crate) is_placed: [bool; 2],
    /// Its moves are octile because a Moving AI header says so.
    pub(crate) is_octile: bool,
}

impl Document<'_> {
    /// Reads one case, counted from 0.
    ///
    /// # Errors
    /// Where the case is at fault, and why.
    pub fn case(&self, index: usize) -> Result<(Puzzle, Reading), ReadError> {
        let (puzzle, reading) = self.read_at_once(index);
        Ok((puzzle?, reading.unwrap_or_default()))
    }

    /// [`read`](Self::read), in one slice.
    pub(crate) fn read_at_once(&self, index: usize) -> (Result<Puzzle, ReadError>, Option<Reading>) {
        unsliced(async |meter| self.read(index, meter).await)
    }

    /// As [`case`](Self::case), but a board that cannot be searched yet is still returned, to be shown.
    pub(crate) async fn read(
        &self,
        index: usize,
        meter: &Meter,
    ) -> (Result<Puzzle, ReadError>, Option<Reading>) {
        let count = self.case_count();
        if let Some(fault) = self.fault().filter(|_| self.is_refused() || index >= count) {
            return (Err(fault.clone()), None);
        } else if index >= count {
            let message = format!("there is no case {}: the text has {count}", index.saturating_add(1));
            return (Err(ReadError::new(1, 1, message)), None);
        }
        let section = self.section(index);
        let read = if self.is_garden() {
            self.read_query(section)
        } else {
            Box::pin(self.read_board(section, meter)).await
        };
        match read {
            Ok((puzzle, reading)) => (puzzle.map_err(|fault| self.locate(fault)), Some(reading)),
            Err(fault) => (Err(self.locate(fault)), None),
        }
    }

    /// The choices that can be made about a case's symbols and ends, whether or not it needs them.
    /// `None` if its grid cannot be cut into cells.
    pub fn question(&self, index: usize) -> Option<Question> {
        unsliced(async |meter| self.question_in_slices(index, meter).await)
    }

    /// [`question`](Self::question), a slice at a time.
    pub(crate) async fn question_in_slices(&self, index: usize, meter: &Meter) -> Option<Question> {
        let section = (index < self.case_count() && !self.is_garden() && !self.is_refused())
            .then(|| self.section(index))?;
        let own = self.own_scope(section).ok()?;
        let (grid, meaning) = self.grid(section, self.rules(&own), meter).await.ok()?;
        let below = self.outline.first_row(section)..section.end as usize;
        let footer =
            self.strips_with(below, LineRole::Header).filter_map(|strip| numbers(strip.of(self.text())));
        let numbers: Vec<i64> = grid.other_numbers.iter().copied().chain(footer.flatten()).collect();
        Some(Question::about(&grid, &meaning, self.rules(&own), &numbers, meter).await)
    }

    fn read_query(&self, section: Section) -> Result<(Result<Puzzle, TextFault>, Reading), TextFault> {
        let own = self.own_scope(section)?;
        for strip in self.strips_with(section.range(), LineRole::Rule) {
            if !matches!(rules::parse(strip.of(self.text())), Some(Ok(Rule::Garden(_) | Rule::Format(_)))) {
                return Err(TextFault::new(
                    strip.offset(self.text()),
                    format!(
                        "{} is a rule for a grid, and this is a garden query",
                        quote(strip.of(self.text()).trim())
                    ),
                ));
            }
        }
        let line = self.unwrapped.strips[section.start as usize].of(self.text());
        let puzzle = Puzzle::new(queries::read(self.text(), line, self.rules(&own).garden())?);
        Ok((
            Ok(puzzle.clone()),
            Reading { format: Some(Format::Garden), shown: Some(puzzle), ..Reading::default() },
        ))
    }

    async fn read_board(
        &self,
        section: Section,
        meter: &Meter,
    ) -> Result<(Result<Puzzle, TextFault>, Reading), TextFault> {
        let own = self.own_scope(section)?;
        let rules = self.rules(&own);
        let (grid, meaning) = self.grid(section, rules, meter).await?;
        meaning.check(&grid, rules)?;

        let built = build::build(self.text(), &grid, &meaning, rules, self.top_of(section), meter).await?;
        let in_grid =
            meaning.roles.iter().filter_map(|&(code, _)| rules.symbols().next().map(|_| grid.symbol(code)));
        let named = in_grid.chain(rules.symbols().take(16).map(|it| it.0.into()));
        let named = named.filter_map(|symbol| rules.stated_role(&symbol).map(|role| (symbol, role)));
        let reading = Reading {
            format: meaning.legend.map(|legend| legend.format),
            shown: Some(built.puzzle.clone()),
            piece: Some(built.piece),
            legend: meaning.legend,
            named: named.collect(),
            is_octile: grid.is_octile
                && built.piece == Piece::Walker
                && !rules.modifiers().any(|it| matches!(it.value, Modifier::Moves(_))),
            is_placed: Role::ENDS.map(|end| !rules.places(end).is_empty()),
        };
        Ok((built.fault.map_or(Ok(built.puzzle), Err), reading))
    }

    async fn grid(
        &self,
        section: Section,
        rules: CaseRules<'_>,
        meter: &Meter,
    ) -> Result<(CellGrid<'_>, Meaning), TextFault> {
        let (flaws, strips) = (&self.outline.flaws, &self.unwrapped.strips);
        if let Some(flaw) = flaws
            .get(flaws.partition_point(|it| it.owner < section.start))
            .filter(|it| it.owner < section.end)
        {
            return Err(flaw.fault(self.text(), strips));
        }
        if let Some(offset) =
            self.top.first_mechanism().filter(|_| section.start == self.outline.sections[0].start)
        {
            return Err(TextFault::new(offset, "a switch or a split goes below the grid, not above it"));
        }
        let header = self.outline.header(self.text(), strips, section);
        let grid = cells::cut(
            self.text(),
            self.strips_with(section.range(), LineRole::Row),
            &header,
            self.top_of(section),
            rules,
            meter,
        )
        .await?;
        let meaning = Meaning::of(&grid, rules, rules.format().or(header.is_map.then_some(Format::MovingAi)));
        meter.spend(grid.cols * grid.codes_by_row.len() / 4).await;
        Ok((grid, meaning))
    }

    fn top_of(&self, section: Section) -> usize {
        let first = section
            .range()
            .find(|&index| matches!(self.outline.roles[index], LineRole::Header | LineRole::Row));
        self.unwrapped.strips[first.unwrap_or(section.start as usize)].offset(self.text())
    }
}
