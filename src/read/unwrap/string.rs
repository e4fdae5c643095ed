//! The rows that a string holds.

use crate::read::bytes::contains;
use crate::read::position::{physical_lines, span, whole_lines};
use crate::read::strip::Wrap;
use std::borrow::Cow;

/// What a string stands for. Escapes are JSON's, which the other languages share; any other is left as it is.
pub fn unescaped(string: &str, has_escapes: bool) -> Cow<'_, str> {
    let decoded = (has_escapes && contains(string, '\\'))
        .then(|| serde_json::from_str::<String>(&format!("\"{string}\"")).ok());
    decoded.flatten().map_or(string.into(), Cow::Owned)
}

/// The rows of a string on one line, which `\n` may part.
pub fn short_rows(string: &str, has_escapes: bool) -> impl Iterator<Item = (&str, Wrap)> {
    let mut rest = Some(string);
    std::iter::from_fn(move || {
        let text = rest.filter(|it| !it.is_empty())?;
        let mut escapes = memchr::memchr_iter(b'\\', text.as_bytes()).filter(|_| has_escapes);
        let mut end = None;
        while let Some(at) = escapes.next() {
            match text.as_bytes().get(at + 1) {
                Some(b'n') => {
                    end = Some(at);
                    break;
                }
                Some(b'\\') => _ = escapes.next(),
                _ => {}
            }
        }
        rest = end.map(|end| &text[end + 2..]);
        let row = end.map_or(text, |end| text[..end].trim_end_matches("\\r"));
        Some((row, if has_escapes && contains(row, '\\') { Wrap::Escaped } else { Wrap::Quoted }))
    })
}

/// The lines of a string of many lines, which is a slice of `text`. Some may be empty.
pub fn long_rows<'a>(text: &'a str, string: &'a str) -> impl Iterator<Item = (&'a str, Wrap)> {
    let lines = || physical_lines(string).map(|(number, line)| (number, without_continuation(line)));
    let later = || lines().skip(1).map(|it| it.1).filter(|line| !line.trim().is_empty());
    let has_bars = later().next().is_some()
        && later().all(|line| line.trim_start().starts_with('|') && line.matches('|').count() == 1);
    // Rows that are lined up under a first row on the opening line have that much margin.
    let start = span(text, string).start;
    let opens_with_row = lines().next().is_some_and(|it| !it.1.is_empty());
    let column = text[whole_lines(text, start..start).start..start].chars().take(1000).count();
    let is_lined_up = opens_with_row
        && later().all(|line| line.bytes().take(column).filter(|&it| it == b' ').count() == column);

    lines().map(move |(number, line)| match line.trim_start().strip_prefix('|') {
        _ if has_bars && number == 1 => (line.strip_prefix('|').unwrap_or(line), Wrap::Quoted),
        Some(row) if has_bars => (row, Wrap::Quoted),
        _ if is_lined_up && number > 1 => (line.get(column..).unwrap_or(&line[..0]), Wrap::Bare),
        _ => (line, Wrap::Bare),
    })
}

fn without_continuation(line: &str) -> &str {
    if line == "\\" { &line[..0] } else { line.strip_suffix("\\n\\").unwrap_or(line) }
}
