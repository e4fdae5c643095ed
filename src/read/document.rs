//! A whole text, outlined into cases. Each case is read only when asked for, so one bad case hides
//! no other and a long file opens at once.

use super::cells::{self, Grid};
use super::error::{Fault, ReadError, quote};
use super::legend::{Format, Legend, Role};
use super::meaning::Meaning;
use super::position::{Positions, physical_lines, span};
use super::question::Question;
use super::rules::{self, Modifier, Options, Rule, Rules, Scope, Vocabulary};
use super::shape::{self, Block, Fit, Link, Outline};
use super::strip::{LineRole, Strip};
use super::unwrap::{Unwrapped, unwrap};
use super::words::numbers;
use super::{binary, build, cases, queries};
use crate::puzzles::garden::Garden;
use crate::puzzles::{Piece, Puzzle};
use crate::work::{Meter, unsliced};
use std::borrow::Cow;
use std::ops::Range;

/// The longest text that is read, in bytes of UTF-8.
pub const MOST_BYTES: usize = 64 << 20;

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

/// A text of any number of cases.
#[derive(Default)]
pub struct Document<'a> {
    text: Cow<'a, str>,
    positions: Positions,
    pub(super) unwrapped: Unwrapped,
    pub(super) outline: Outline,
    /// In a garden, the strip of each case. A text may have millions, so they are not blocks.
    queries: Option<Vec<u32>>,
    given: Scope,
    /// The lines above the first grid or query.
    top: Scope,
    fault: Option<ReadError>,
    /// The fault keeps every case from being answered.
    is_refused: bool,
}

impl<'a> Document<'a> {
    /// Finds the cases in a text.
    #[expect(clippy::needless_pass_by_value, reason = "callers build the options for this call")]
    pub fn new(text: impl Into<Cow<'a, str>>, options: Options) -> Self {
        unsliced(async |meter| Self::outline(text.into(), &options, meter).await)
    }

    /// [`new`](Self::new), a slice at a time.
    pub(crate) async fn outline(text: Cow<'a, str>, options: &Options, meter: &Meter) -> Self {
        let mut document = Self { text, ..Self::default() };
        let outcome = document.find_cases(options, meter).await;
        document.is_refused = outcome.is_err();
        document.fault = outcome.unwrap_or_else(Some).map(|fault| document.locate(fault));
        document
    }

    /// Returns a fault that leaves the cases readable, and fails with one that does not.
    async fn find_cases(&mut self, options: &Options, meter: &Meter) -> Result<Option<Fault>, Fault> {
        let (text, given) = (&*self.text, options.to_rules()?);
        if text.len() > MOST_BYTES {
            return Err(Fault::new(0, ReadError::too_long().message));
        }
        binary::refusal(text).map_or(Ok(()), |message| Err(Fault::new(0, message)))?;
        given.iter().try_for_each(|rule| self.given.add(rule, None))?;
        let vocabulary = Vocabulary::of(text, &given, meter).await;
        let is_garden = match vocabulary.format {
            Some(format) => format == Format::Garden,
            None => vocabulary.is_empty() && queries::looks_like_them(text),
        };
        let fault = if is_garden {
            let (strips, roles, fault) = queries::outline(text, meter).await;
            self.queries =
                Some((0..).zip(&roles).filter(|it| *it.1 == LineRole::Row).map(|it| it.0).collect());
            (self.unwrapped.strips, self.outline.roles) = (strips, roles);
            fault
        } else {
            let fit = Fit { text, vocabulary: &vocabulary };
            self.unwrapped = unwrap(text, &vocabulary, meter).await?;
            self.outline = shape::outline(fit, &self.unwrapped.strips, meter).await?;
            cases::group(fit, &self.unwrapped.strips, &mut self.outline)
        };
        let mut top = Scope::default();
        self.add_rules(&mut top, self.top_range())?;
        self.top = top;
        // A judge's file may be nothing but `0 0`.
        let has_ended = self.outline.roles == [LineRole::Count];
        let is_empty = self.case_count() == 0 && !has_ended;
        let message = "there is no puzzle here: expected a grid, or a garden query Px Py Qx Qy";
        Ok(fault.or(is_empty.then(|| Fault::new(0, message))))
    }

    /// The text as it was given.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether the cases are garden queries, and not boards.
    pub fn is_garden(&self) -> bool {
        self.queries.is_some()
    }

    /// The number of cases, good and bad.
    pub fn case_count(&self) -> usize {
        self.queries.as_ref().map_or(self.outline.blocks.len(), Vec::len)
    }

    /// A fault of the text as a whole, such as a count that disagrees with the cases.
    pub fn fault(&self) -> Option<&ReadError> {
        self.fault.as_ref()
    }

    /// Whether that fault keeps every case from being answered.
    pub fn is_refused(&self) -> bool {
        self.is_refused
    }

    /// Reads one case, counted from 0.
    ///
    /// # Errors
    /// Where the case is at fault, and why.
    pub fn case(&self, index: usize) -> Result<(Puzzle, Reading), ReadError> {
        let (puzzle, reading) = unsliced(async |meter| self.read(index, meter).await);
        Ok((puzzle?, reading.unwrap_or_default()))
    }

    /// As [`case`](Self::case), but a board that cannot be searched yet is still returned, to be shown.
    pub(crate) async fn read(
        &self,
        index: usize,
        meter: &Meter,
    ) -> (Result<Puzzle, ReadError>, Option<Reading>) {
        let count = self.case_count();
        if let Some(fault) = self.fault.as_ref().filter(|_| self.is_refused || index >= count) {
            return (Err(fault.clone()), None);
        } else if index >= count {
            let message = format!("there is no case {}: the text has {count}", index.saturating_add(1));
            return (Err(ReadError::new(1, 1, message)), None);
        }
        let block = self.block(index);
        let read = if self.is_garden() {
            self.read_query(block)
        } else {
            Box::pin(self.read_board(block, meter)).await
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
        let block = (index < self.case_count() && !self.is_garden() && !self.is_refused)
            .then(|| self.block(index))?;
        let own = self.own_scope(block).ok()?;
        let (grid, meaning) = self.grid(block, self.rules(&own), meter).await.ok()?;
        let below = self.outline.first_row(block)..block.end as usize;
        let footer =
            self.strips_with(below, LineRole::Header).filter_map(|strip| numbers(strip.of(&self.text)));
        let numbers: Vec<i64> = grid.other_numbers.iter().copied().chain(footer.flatten()).collect();
        Some(Question::about(&grid, &meaning, self.rules(&own), &numbers))
    }

    /// The format that a rule gives for a case, and its garden.
    pub(crate) fn settings(&self, index: usize) -> (Option<Format>, Garden) {
        let own = (index < self.case_count()).then(|| self.own_scope(self.block(index)).ok());
        let own = own.flatten().unwrap_or_default();
        (self.rules(&own).format(), self.rules(&own).garden())
    }

    /// Whether any such rule line holds for a case.
    pub(crate) fn says(&self, index: usize, is_wanted: impl Fn(&Rule) -> bool) -> bool {
        let own = (index < self.case_count()).then(|| self.own_range(self.block(index)));
        let lines =
            own.into_iter().chain([self.top_range()]).flat_map(|it| self.strips_with(it, LineRole::Rule));
        lines.filter_map(|strip| rules::parse(strip.of(&self.text))?.ok()).any(|rule| is_wanted(&rule))
    }

    fn read_query(&self, block: Block) -> Result<(Result<Puzzle, Fault>, Reading), Fault> {
        let own = self.own_scope(block)?;
        for strip in self.strips_with(block.range(), LineRole::Rule) {
            if !matches!(rules::parse(strip.of(&self.text)), Some(Ok(Rule::Garden(_) | Rule::Format(_)))) {
                return Err(Fault::new(
                    strip.offset(&self.text),
                    format!(
                        "{} is a rule for a grid, and this is a garden query",
                        quote(strip.of(&self.text).trim())
                    ),
                ));
            }
        }
        let line = self.unwrapped.strips[block.start as usize].of(&self.text);
        let puzzle = Puzzle::new(queries::read(&self.text, line, self.rules(&own).garden())?);
        Ok((
            Ok(puzzle.clone()),
            Reading { format: Some(Format::Garden), shown: Some(puzzle), ..Reading::default() },
        ))
    }

    async fn read_board(
        &self,
        block: Block,
        meter: &Meter,
    ) -> Result<(Result<Puzzle, Fault>, Reading), Fault> {
        let own = self.own_scope(block)?;
        let rules = self.rules(&own);
        let (grid, meaning) = self.grid(block, rules, meter).await?;
        meaning.check(&grid, rules)?;

        let built = build::build(&self.text, &grid, &meaning, rules, self.top_of(block), meter).await?;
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
        block: Block,
        rules: Rules<'_>,
        meter: &Meter,
    ) -> Result<(Grid<'_>, Meaning), Fault> {
        let (flaws, strips) = (&self.outline.flaws, &self.unwrapped.strips);
        if let Some(flaw) =
            flaws.get(flaws.partition_point(|it| it.owner < block.start)).filter(|it| it.owner < block.end)
        {
            return Err(flaw.fault(&self.text, strips));
        }
        let stray_switch = self
            .top
            .switches
            .iter()
            .map(|it| it.offset)
            .chain(self.top.splits.iter().map(|it| it.offset))
            .next();
        if let Some(offset) = stray_switch.filter(|_| block.start == self.outline.blocks[0].start) {
            return Err(Fault::new(
                offset.unwrap_or(0),
                "a switch or a split goes below the grid, not above it",
            ));
        }
        let header = self.outline.header(&self.text, strips, block);
        let grid = cells::cut(
            &self.text,
            self.strips_with(block.range(), LineRole::Row),
            &header,
            self.top_of(block),
            rules,
            meter,
        )
        .await?;
        let meaning = Meaning::of(&grid, rules, rules.format().or(header.is_map.then_some(Format::MovingAi)));
        meter.spend(grid.cols * grid.codes_by_row.len() / 4).await;
        Ok((grid, meaning))
    }

    fn top_of(&self, block: Block) -> usize {
        let first = block
            .range()
            .find(|&index| matches!(self.outline.roles[index], LineRole::Header | LineRole::Row));
        self.unwrapped.strips[first.unwrap_or(block.start as usize)].offset(&self.text)
    }

    pub(super) fn block(&self, index: usize) -> Block {
        let Some(queries) = &self.queries else { return self.outline.blocks[index] };
        let end = queries.get(index + 1).map_or(self.outline.roles.len() as u32, |&next| next);
        Block { start: queries[index], end, link: Link::None }
    }

    /// The strips above the first grid or query.
    pub(super) fn top_range(&self) -> Range<usize> {
        0..if self.case_count() > 0 {
            self.outline.first_row(self.block(0))
        } else {
            self.outline.roles.len()
        }
    }

    /// The strips from a case's first row to its last rule line.
    pub(super) fn own_range(&self, block: Block) -> Range<usize> {
        self.outline.first_row(block)..block.end as usize
    }

    pub(super) fn strips_with(
        &self,
        range: Range<usize>,
        role: LineRole,
    ) -> impl DoubleEndedIterator<Item = Strip> + Clone {
        self.outline.with_role(&self.unwrapped.strips, range, role)
    }

    fn add_rules(&self, scope: &mut Scope, range: Range<usize>) -> Result<(), Fault> {
        self.strips_with(range, LineRole::Rule).try_for_each(|strip| {
            let (line, offset) = (strip.of(&self.text), strip.offset(&self.text));
            let unknown = || {
                Err((
                    line.trim_start(),
                    format!("expected a rule such as soft, heavy or split, but found {}", quote(line.trim())),
                ))
            };
            let rule = rules::parse(line)
                .unwrap_or_else(unknown)
                .map_err(|(part, cause)| Fault::at(&self.text, part, cause))?;
            scope.add(&rule, Some(offset))
        })
    }

    fn own_scope(&self, block: Block) -> Result<Scope, Fault> {
        let mut scope = Scope::default();
        self.add_rules(&mut scope, self.own_range(block)).map(|()| scope)
    }

    fn rules<'r>(&'r self, own: &'r Scope) -> Rules<'r> {
        Rules([own, &self.given, &self.top])
    }

    fn locate(&self, fault: Fault) -> ReadError {
        fault.located(&self.text, &self.positions)
    }

    /// The number and the role of each line from `first` on, counted from 1.
    pub fn roles(&self, first: usize) -> impl Iterator<Item = (usize, LineRole)> {
        let start = if first > 1 { self.positions.line_start(&self.text, first) } else { 0 };
        let (strips, rest) = (&self.unwrapped.strips, &self.text[start..]);
        let mut next = strips.partition_point(|strip| strip.range().end <= start);
        physical_lines(rest).map(move |(nth, line)| {
            let range = span(&self.text, line);
            next += strips[next..].iter().take_while(|strip| strip.range().end <= range.start).count();
            let on_line = strips[next..]
                .iter()
                .zip(&self.outline.roles[next..])
                .take_while(|it| it.0.range().start < range.end);
            let unplaced = if line.trim().is_empty() { LineRole::Blank } else { LineRole::Skipped };
            (first.max(1) + nth - 1, on_line.map(|it| *it.1).max().unwrap_or(unplaced))
        })
    }

    /// The numbers of the lines that belong to no case, such as titles.
    pub fn skipped_lines(&self) -> impl Iterator<Item = usize> {
        self.roles(1).filter(|it| it.1 == LineRole::Skipped).map(|it| it.0)
    }

    /// The skipped lines between a case and the one before, and for the last case those below it too.
    pub fn skipped_near(&self, index: usize) -> Vec<usize> {
        let last_line = |index: usize| {
            if index + 1 >= self.case_count() { usize::MAX } else { self.lines_of(index).end - 1 }
        };
        let (first, last) = (index.checked_sub(1).map_or(0, last_line).saturating_add(1), last_line(index));
        let lines = (first <= last && first < usize::MAX).then(|| self.roles(first)).into_iter().flatten();
        lines.take_while(|it| it.0 <= last).filter(|it| it.1 == LineRole::Skipped).map(|it| it.0).collect()
    }

    /// The numbers of the lines from a case's header to its last rule line.
    pub fn lines_of(&self, index: usize) -> Range<usize> {
        let (Range { start, end }, line) =
            (self.extent(index), |offset| self.positions.of(&self.text, offset).line as usize);
        line(start)..line(end) + 1
    }

    /// The bytes from a case's header to its last rule line.
    pub(crate) fn extent(&self, index: usize) -> Range<usize> {
        let block = self.block(index);
        let is_own = |index: &usize| {
            matches!(self.outline.roles[*index], LineRole::Header | LineRole::Row | LineRole::Error)
        };
        let first = block.range().find(is_own).unwrap_or(block.start as usize);
        let last = block
            .range()
            .rfind(|index| is_own(index) || self.outline.roles[*index] == LineRole::Rule)
            .unwrap_or(first);
        self.unwrapped.strips[first].range().start..self.unwrapped.strips[last].range().end
    }
}

impl ReadError {
    /// The refusal of a text longer than [`MOST_BYTES`].
    pub(crate) fn too_long() -> Self {
        Self::new(1, 1, format!("the text is longer than the limit of {} MB", MOST_BYTES >> 20))
    }
}
