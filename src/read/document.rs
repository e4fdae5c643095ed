//! A whole text, outlined into cases. Each case is read only when asked for, so one bad case hides
//! no other and a long file opens at once.

use super::error::{ReadError, TextFault, quote};
use super::legend::Format;
use super::position::Positions;
use super::rules::{self, CaseRules, Options, Rule, Scope, Vocabulary};
use super::shape::{self, Fit, Link, Outline, Section};
use super::strip::{LineRole, Strip};
use super::unwrap::{Unwrapped, unwrap};
use super::{binary, cases, queries};
use crate::puzzles::garden::Garden;
use crate::work::{Meter, unsliced};
use std::borrow::Cow;
use std::ops::Range;

/// The longest text that is read, in bytes of UTF-8.
pub const MOST_BYTES: usize = 64 << 20;

/// A text of any number of cases.
#[derive(Default)]
pub struct Document<'a> {
    text: Cow<'a, str>,
    pub(super) positions: Positions,
    pub(super) unwrapped: Unwrapped,
    pub(super) outline: Outline,
    /// In a garden, the strip of each case. A text may have millions, so they are not sections.
    queries: Option<Vec<u32>>,
    given: Scope,
    /// The lines above the first grid or query.
    pub(super) top: Scope,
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
    async fn find_cases(&mut self, options: &Options, meter: &Meter) -> Result<Option<TextFault>, TextFault> {
        let (text, given) = (&*self.text, options.to_rules()?);
        if text.len() > MOST_BYTES {
            return Err(TextFault::new(0, ReadError::too_long().message));
        }
        binary::refusal(text).map_or(Ok(()), |message| Err(TextFault::new(0, message)))?;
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
        Ok(fault.or(is_empty.then(|| TextFault::new(0, message))))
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
        self.queries.as_ref().map_or(self.outline.sections.len(), Vec::len)
    }

    /// A fault of the text as a whole, such as a count that disagrees with the cases.
    pub fn fault(&self) -> Option<&ReadError> {
        self.fault.as_ref()
    }

    /// Whether that fault keeps every case from being answered.
    pub fn is_refused(&self) -> bool {
        self.is_refused
    }

    /// The format that a rule gives for a case, and its garden.
    pub(crate) fn settings(&self, index: usize) -> (Option<Format>, Garden) {
        let own = (index < self.case_count()).then(|| self.own_scope(self.section(index)).ok());
        let own = own.flatten().unwrap_or_default();
        (self.rules(&own).format(), self.rules(&own).garden())
    }

    /// Whether any such rule line holds for a case.
    pub(crate) fn says(&self, index: usize, is_wanted: impl Fn(&Rule) -> bool) -> bool {
        let own = (index < self.case_count()).then(|| self.own_range(self.section(index)));
        let lines =
            own.into_iter().chain([self.top_range()]).flat_map(|it| self.strips_with(it, LineRole::Rule));
        lines.filter_map(|strip| rules::parse(strip.of(&self.text))?.ok()).any(|rule| is_wanted(&rule))
    }

    pub(super) fn section(&self, index: usize) -> Section {
        let Some(queries) = &self.queries else { return self.outline.sections[index] };
        let end = queries.get(index + 1).map_or(self.outline.roles.len() as u32, |&next| next);
        Section { start: queries[index], end, link: Link::None }
    }

    /// The strips above the first grid or query.
    pub(super) fn top_range(&self) -> Range<usize> {
        0..if self.case_count() > 0 {
            self.outline.first_row(self.section(0))
        } else {
            self.outline.roles.len()
        }
    }

    /// The strips from a case's first row to its last rule line.
    pub(super) fn own_range(&self, section: Section) -> Range<usize> {
        self.outline.first_row(section)..section.end as usize
    }

    pub(super) fn strips_with(
        &self,
        range: Range<usize>,
        role: LineRole,
    ) -> impl DoubleEndedIterator<Item = Strip> + Clone {
        self.outline.with_role(&self.unwrapped.strips, range, role)
    }

    fn add_rules(&self, scope: &mut Scope, range: Range<usize>) -> Result<(), TextFault> {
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
                .map_err(|(part, cause)| TextFault::at(&self.text, part, cause))?;
            scope.add(&rule, Some(offset))
        })
    }

    pub(super) fn own_scope(&self, section: Section) -> Result<Scope, TextFault> {
        let mut scope = Scope::default();
        self.add_rules(&mut scope, self.own_range(section)).map(|()| scope)
    }

    pub(super) fn rules<'r>(&'r self, own: &'r Scope) -> CaseRules<'r> {
        CaseRules([own, &self.given, &self.top])
    }

    pub(super) fn locate(&self, fault: TextFault) -> ReadError {
        fault.located(&self.text, &self.positions)
    }
}

impl ReadError {
    /// The refusal of a text longer than [`MOST_BYTES`].
    pub(crate) fn too_long() -> Self {
        Self::new(1, 1, format!("the text is longer than the limit of {} MB", MOST_BYTES >> 20))
    }
}
