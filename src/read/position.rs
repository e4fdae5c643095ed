//! Lines of a text, and the line and column of any byte in it.

use super::bytes;
use std::ops::Range;
use std::sync::OnceLock;

/// Bytes between two known positions. Finding any other position takes at most this many steps.
const STRIDE: usize = 512;

/// Each line with its number. Lines end in LF, CRLF or CR, and any may open with a byte-order mark.
pub fn physical_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut next = Some(0);
    (1..).zip(std::iter::from_fn(move || {
        let (line, after) = line_from(text, next?);
        next = after;
        Some(line)
    }))
}

/// About what one stage spends on a line, in a budget of [`work`](crate::work).
pub fn line_cost(line: &str) -> usize {
    64 + line.len() / 4
}

/// The rest of the line at `start`, and where the next line begins.
pub fn line_from(text: &str, start: usize) -> (&str, Option<usize>) {
    let rest = &text[start..];
    let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
    let next = end.map(|end| start + end + 1 + usize::from(rest[end..].starts_with("\r\n")));
    let line = &rest[..end.unwrap_or(rest.len())];
    (if let [0xef, ..] = line.as_bytes() { line.trim_start_matches('\u{feff}') } else { line }, next)
}

/// The whole lines that `range` touches, without the last line end.
pub fn whole_lines(text: &str, range: Range<usize>) -> Range<usize> {
    let start = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..range.start]).map_or(0, |end| end + 1);
    start..span(text, line_from(text, range.end).0).end
}

/// Where `part`, a slice of `whole`, lies in it.
pub fn span(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineColumn {
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
}

impl LineColumn {
    /// The position at the end of `range`, if this is the one at its start.
    fn after(mut self, text: &[u8], range: Range<usize>) -> Self {
        for at in range {
            match text[at] {
                b'\r' if text.get(at + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => self = Self { line: self.line + 1, column: 1 },
                0x80..0xc0 => {}
                0xef if text[at..].starts_with("\u{feff}".as_bytes()) => {}
                _ => self.column += 1,
            }
        }
        self
    }
}

/// An index of one text's positions. It is built on first use, since a text with no fault needs none.
#[derive(Default)]
pub struct Positions(OnceLock<Vec<LineColumn>>);

impl Positions {
    pub fn of(&self, text: &str, offset: usize) -> LineColumn {
        self.index(text)[offset / STRIDE].after(text.as_bytes(), offset / STRIDE * STRIDE..offset)
    }

    /// Where a line begins, or the end of the text if it has fewer lines.
    pub fn line_start(&self, text: &str, line: usize) -> usize {
        let index = self.index(text);
        let nth = index.partition_point(|it| (it.line as usize) < line).saturating_sub(1);
        let (mut position, mut offset) = (index[nth], nth * STRIDE);
        while (position.line as usize) < line && offset < text.len() {
            (position, offset) = (position.after(text.as_bytes(), offset..offset + 1), offset + 1);
        }
        offset
    }

    fn index(&self, text: &str) -> &[LineColumn] {
        self.0.get_or_init(|| {
            let mut index = vec![LineColumn { line: 1, column: 1 }];
            for (nth, chunk) in text.as_bytes().chunks_exact(STRIDE).enumerate() {
                let last = index[nth];
                // In most of a large board only the line ends need a look, and not each byte.
                let has_lone_return =
                    memchr::memchr_iter(b'\r', chunk).any(|at| chunk.get(at + 1) != Some(&b'\n'));
                index.push(if !has_lone_return && memchr::memchr(0xef, chunk).is_none() {
                    let line = last.line + memchr::memchr_iter(b'\n', chunk).count() as u32;
                    let (column, start) =
                        memchr::memrchr(b'\n', chunk).map_or((last.column, 0), |end| (1, end + 1));
                    LineColumn { line, column: column + bytes::character_count(&chunk[start..]) as u32 }
                } else {
                    last.after(text.as_bytes(), nth * STRIDE..(nth + 1) * STRIDE)
                });
            }
            index
        })
    }
}
