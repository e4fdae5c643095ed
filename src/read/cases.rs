//! The third stage: makes cases of the sections that were found.
//!
//! Shape alone cannot tell two grids with a blank line between them from one grid with a blank line
//! in it. Their ends can: each grid has a start and a goal of its own.

use super::bytes::distinct;
use super::error::TextFault;
use super::legend::{LEGENDS, Legend, Role};
use super::shape::{Cause, Fit, Header, Link, Outline, Section};
use super::strip::{LineRole, Strip};
use super::words::numbers;

/// A set of ASCII symbols.
type Symbols = u128;

struct Parts<'a> {
    fit: Fit<'a>,
    strips: &'a [Strip],
    outline: &'a Outline,
    sections: &'a [Section],
}

/// Joins the sections that are parts of one grid, and takes the count of cases from the first header.
/// Returns the fault of a count that disagrees.
pub fn group(fit: Fit, strips: &[Strip], outline: &mut Outline) -> Option<TextFault> {
    let sections = std::mem::take(&mut outline.sections);
    let mut first = 0;
    while first < sections.len() {
        let link = sections.get(first + 1).map_or(Link::None, |next| next.link);
        let gaps = sections[first + 1..].iter().take_while(|section| section.link == Link::Gap).count();
        let tied =
            &sections[first..=first + if link == Link::Gap { gaps } else { usize::from(link != Link::None) }];
        let is_one = tied.len() > 1 && Parts { fit, strips, outline, sections: tied }.are_one(link);
        // The last of separate sections may still be tied to the next in another way.
        let cases = if is_one || tied.len() == 1 { tied } else { &tied[..tied.len() - 1] };
        first += cases.len();
        if cases[0].link == Link::Surplus {
            outline.add_flaw(cases[0].start as usize, cases[0].start as usize, Cause::NoHeader);
        }
        if is_one && link == Link::Title {
            outline.add_flaw(cases[0].start as usize, cases[1].start as usize - 1, Cause::NotARow);
        }
        if is_one {
            outline.sections.push(Section { end: cases[cases.len() - 1].end, ..cases[0] });
        } else {
            outline.sections.extend(cases);
        }
    }
    outline.flaws.sort_by_key(|flaw| flaw.owner);
    take_count(fit, strips, outline)
}

impl Parts<'_> {
    fn rows(&self, section: Section) -> impl DoubleEndedIterator<Item = Strip> + Clone {
        self.outline.with_role(self.strips, section.range(), LineRole::Row)
    }

    fn symbols(&self, section: Section) -> Symbols {
        distinct(self.rows(section).map(|row| row.of(self.fit.text).as_bytes()))
            .into_iter()
            .filter(|byte| byte.is_ascii_graphic() && !b",;|\"'".contains(byte))
            .map(|byte| 1 << byte)
            .sum()
    }

    fn are_one(&self, link: Link) -> bool {
        let symbols: Vec<Symbols> = self.sections.iter().map(|&section| self.symbols(section)).collect();
        let named =
            (b'!'..=b'~').filter(|&byte| self.fit.vocabulary.has(char::from(byte).encode_utf8(&mut [0; 4])));
        let unnamed =
            symbols.iter().fold(0, |all, it| all | it) & !named.map(|byte| 1 << byte).sum::<Symbols>();
        let (legend, strays) = nearest_legend(unnamed);
        let [starts, goals] = [0, 1].map(|end| {
            let in_legend = legend.map_or(0, |legend| with_role(legend, unnamed, Role::ENDS[end]));
            let is_named_in = |section: Section| {
                self.fit.vocabulary.ends[end]
                    .iter()
                    .take(16)
                    .any(|end| self.rows(section).any(|row| row.of(self.fit.text).contains(end.as_str())))
            };
            let parts = self.sections.iter().zip(&symbols).enumerate();
            parts
                .filter(|&(_, (&section, symbols))| symbols & in_legend != 0 || is_named_in(section))
                .map(|it| it.0)
                .collect::<Vec<_>>()
        });
        let is_even = self.sections.windows(2).all(|pair| {
            self.rows(pair[0])
                .next_back()
                .zip(self.rows(pair[1]).next())
                .is_some_and(|(above, below)| self.fit.is_as_wide(above, below))
        });
        let is_double_spaced = self.sections.len() > 2
            && self.sections.iter().all(|&section| self.rows(section).nth(1).is_none());
        match (&starts[..], &goals[..]) {
            ([], []) => is_even && (link != Link::Gap || is_double_spaced),
            ([] | [_], [] | [_]) => {
                is_even || strays == 0 || (link == Link::Surplus && (starts != [0] || goals != [0]))
            }
            // A block that lies north to south is on two rows.
            (&[upper, lower], [_]) => is_double_spaced && upper + 1 == lower,
            _ => false,
        }
    }
}

fn with_role(legend: &Legend, symbols: Symbols, role: Role) -> Symbols {
    (0..128)
        .filter(|&byte| symbols >> byte & 1 == 1 && legend.role(byte, true) == Some(role))
        .map(|byte| 1 << byte)
        .sum()
}

/// The legend that knows the most of these symbols, and how many it does not know.
fn nearest_legend(symbols: Symbols) -> (Option<&'static Legend>, usize) {
    let bytes = || (0..128u8).filter(|&byte| symbols >> byte & 1 == 1);
    let is_open = |legend: &&Legend| bytes().any(|byte| legend.telltales.as_bytes().contains(&byte));
    let strays = |legend: &Legend| bytes().filter(|&byte| legend.role(byte, true).is_none()).count();
    let nearest = LEGENDS.iter().filter(is_open).min_by_key(|legend| strays(legend));
    (nearest, nearest.map_or(bytes().count(), strays))
}

/// A lone number at the very top is the count of cases, unless the first grid needs it for its size.
fn take_count(fit: Fit, strips: &[Strip], outline: &mut Outline) -> Option<TextFault> {
    let (&section, cases) = (outline.sections.first()?, outline.sections.len());
    let header = outline.header(fit.text, strips, section);
    let (&[count], rest) =
        header.lines.split_first().map(|(first, rest)| (first.as_slice(), rest.to_vec()))?
    else {
        return None;
    };
    let rows = outline.with_role(strips, section.range(), LineRole::Row);
    let (height, top) = (rows.clone().count() as i64, { rows }.next());
    let holds_size = |header: &Header| {
        header
            .sizes()
            .iter()
            .any(|it| it.rows == height && top.is_some_and(|top| fit.has_width(top, it.cols)))
    };
    let is_count =
        match outline.sections.get(1).map(|&next| outline.header(fit.text, strips, next).lines.len()) {
            _ if top.is_none() && rest.is_empty() => false,
            _ if holds_size(&Header { lines: rest.clone(), ..Header::default() }) => true,
            Some(lines @ 1..) => {
                header.lines.len() > lines || (count == cases as i64 && !holds_size(&header))
            }
            // Above a single grid it may be the height alone.
            None if rest.is_empty() && count == height => {
                outline.roles[section.start as usize] =
                    if holds_size(&header) { LineRole::Header } else { LineRole::Count };
                return None;
            }
            _ if rest.is_empty() => count == cases as i64 || !holds_size(&header),
            _ => !holds_size(&header),
        };
    let line = strips[section.start as usize];
    if !is_count || numbers(line.of(fit.text)).is_none() {
        return None;
    }
    outline.roles[section.start as usize] = LineRole::Count;
    let message = format!("the count says {count} cases, but the text has {cases}");
    (count != cases as i64).then(|| TextFault::new(line.offset(fit.text), message))
}
