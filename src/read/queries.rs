//! Garden queries: an optional count, then lines of `Px Py Qx Qy`.

use super::lines::{Kind, Line, physical_lines};
use super::sections::{Outline, announces_answers};
use super::words::{is_gap, reads_as_words};
use super::{ReadError, quote};
use crate::puzzles::garden::{FARTHEST, Garden, Point, Query};

fn parts(line: &str) -> impl Iterator<Item = &str> {
    let is_between =
        |c: char| matches!(c, ',' | ';' | '(' | ')' | '[' | ']' | '"' | '|') || c.is_whitespace();
    line.split(is_between).filter(|part| !part.is_empty())
}

fn is_minus(c: char) -> bool {
    matches!(c, '-' | '−' | '–')
}

fn is_numeric(part: &str) -> bool {
    part.trim_start_matches(|c| is_minus(c) || c == '+').starts_with(|c: char| c.is_ascii_digit())
}

fn is_title(line: &str) -> bool {
    let is_label =
        |part: &str| part.len() == 2 && part.contains(['x', 'y', 'X', 'Y']) && !part.contains(['.', '#']);
    let most_numbers = if parts(line).next().is_some_and(is_numeric) { 1 } else { 3 };
    parts(line).filter(|part| is_numeric(part)).nth(most_numbers).is_none()
        && (line.trim_start().starts_with("```")
            || reads_as_words(line)
            || parts(line).filter(|it| is_label(it)).count() == 4)
}

/// Whether a text opens as garden queries do, and not as a grid of digits.
pub fn looks_like_them(text: &str) -> bool {
    let lines = physical_lines(text).map(|(_, line)| line).filter(|line| !is_gap(line));
    // A query is far shorter than this, and a grid's row may be very long.
    let mut lines =
        lines.take_while(|line| line.len() < 250).filter(|line| !is_title(line)).take(12).peekable();
    let has_count = lines.next_if(|line| parts(line).count() == 1 && parts(line).all(is_numeric)).is_some();
    let lines: Vec<Vec<&str>> = lines.map(|line| parts(line).collect()).collect();
    let is_query = |line: &&Vec<&str>| {
        (3..=6).contains(&line.len())
            && line.iter().filter(|it| is_numeric(it)).count() >= if line.len() == 4 { 2 } else { 3 }
    };
    let is_cell = |part: &&str| part.len() == 1 || *part == "-1";
    let is_matrix = lines.len() > 1
        && lines[1..].iter().flatten().all(is_cell)
        && lines[1..].iter().flatten().any(|&it| it == "1");
    let opens_with_query = |line: &[&str]| {
        line.iter().all(|it| it.ends_with(['0', '2', '4', '6', '8'])) && line.iter().any(|&it| it != "0")
    };
    let has_symbols = lines.iter().flatten().any(|part| !is_numeric(part));
    let is_grid = lines.iter().flatten().any(|part| part.contains(['B', 'b']))
        || (has_symbols && lines.iter().flatten().all(is_cell));
    lines.first().is_some_and(|first| is_query(&first))
        && 2 * lines.iter().filter(is_query).count() >= lines.len() + usize::from(!has_count)
        && !is_grid
        && (!is_matrix || (lines[0].len() == 4 && (has_count || opens_with_query(&lines[0]))))
}

/// The query lines, with the count and the titles in an outline.
pub fn outline(text: &str) -> (Vec<Line>, Outline) {
    let (mut queries, mut outline, mut in_answers) = (Vec::new(), Outline::default(), false);
    for (number, whole) in physical_lines(text).filter(|(_, line)| !is_gap(line)) {
        let line = Line::new(text, number, whole, whole, Kind::Numbers);
        let is_plain = whole.bytes().fold(true, |all, byte| all & (b' '..=b'9').contains(&byte));
        let lone = || parts(whole).next().filter(|_| parts(whole).nth(1).is_none())?.parse::<u64>().ok();
        if (!is_plain && is_title(whole)) || (in_answers && lone().is_some()) {
            outline.skipped.push(number);
            in_answers |= !queries.is_empty() && announces_answers(whole);
        } else if queries.is_empty()
            && outline.count.is_none()
            && let Some(count) = lone()
        {
            outline.count = Some((line, count));
        } else {
            queries.push(line);
        }
    }
    (queries, outline)
}

pub fn read(text: &str, line: Line, garden: Garden) -> Result<Query, ReadError> {
    let (source, mut values) = (line.of(text), [0; 4]);
    let mut parts = parts(source);
    for (nth, value) in values.iter_mut().enumerate() {
        let ends = || {
            line.error_at(
                text,
                &source[source.trim_end().len()..],
                format!("expected four numbers, Px Py Qx Qy, but found {nth}"),
            )
        };
        let part = parts.next().ok_or_else(ends)?;
        *value = coordinate(part, source, garden)
            .map_err(|fault| line.error_at(text, part, format!("{} {fault}", quote(part))))?;
    }
    if let Some(extra) = parts.next() {
        return Err(line.error_at(text, extra, "expected four numbers, Px Py Qx Qy, but there are more"));
    }
    let [px, py, qx, qy] = values;
    Ok(Query { garden, p: Point::new(px, py), q: Point::new(qx, qy) })
}

fn coordinate(part: &str, line: &str, garden: Garden) -> Result<i64, &'static str> {
    let digits = part.strip_prefix(|c| is_minus(c) || c == '+').unwrap_or(part);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("is not a whole number written in digits");
    } else if digits.len() == 3 && digits.starts_with('0') && line.contains(',') {
        return Err("looks like part of a number; leave out thousands separators");
    }
    let size = digits
        .parse()
        .ok()
        .filter(|&size: &i64| size <= FARTHEST)
        .ok_or("is out of range: the limit is 10^18")?;
    let value = if part.starts_with(is_minus) { -size } else { size };
    if size % 2 == 1 {
        Err("is odd; the wall runs through the odd points, so P and Q must be even")
    } else if !garden.contains(Point::new(value, value)) {
        Err("is negative; only the dragon garden has negative coordinates")
    } else {
        Ok(value)
    }
}
