//! Garden queries: an optional count, then lines of `Px Py Qx Qy`. They need none of a grid's stages.

use super::error::{TextFault, quote};
use super::position::{line_cost, physical_lines};
use super::rules;
use super::strip::{LineRole, Look, Strip, Wrap};
use super::symbol::{narrow, whole_number};
use super::words::{announces_answers, is_fence, reads_as_words};
use crate::puzzles::garden::{FARTHEST, Garden, Point, Query};
use crate::work::Meter;

/// A query is far shorter than this, and a grid's row may be very long.
const LONGEST_QUERY: usize = 250;
/// How many lines show whether a text is queries.
const SAMPLE: usize = 12;

fn parts(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_between = |c: char| {
        matches!(narrow(c), ',' | ';' | '(' | ')' | '[' | ']' | '"' | '|' | '、' | '\u{1a}')
            || c.is_whitespace()
    };
    line.split(is_between).filter(|part| !part.is_empty())
}

fn is_numeric(part: &str) -> bool {
    part.chars().map(narrow).find(|c| !matches!(c, '-' | '+')).is_some_and(|c| c.is_ascii_digit())
}

/// For a line that names the four columns, whether each is an x.
fn labels(line: &str) -> Option<[bool; 4]> {
    let axis = |part: &str| {
        let (has_x, has_y) = (part.contains(['x', 'X']), part.contains(['y', 'Y']));
        (has_x != has_y
            && part.len() > 1
            && part.chars().all(|c| c.is_alphanumeric() || "_.".contains(c))
            && !part.starts_with('.'))
        .then_some(has_x)
    };
    let axes: [bool; 4] = parts(line).filter_map(axis).take(5).collect::<Vec<_>>().try_into().ok()?;
    (axes.iter().filter(|&&is_x| is_x).count() == 2 && parts(line).count() <= 6).then_some(axes)
}

fn is_title(line: &str) -> bool {
    // Three numbers and a word are a query with one bad number.
    let most = if parts(line).next().is_some_and(is_numeric) {
        1
    } else if parts(line).count() == 4 {
        2
    } else {
        3
    };
    parts(line).filter(|part| is_numeric(part)).nth(most).is_none()
        && (is_fence(line) || reads_as_words(line) || labels(line).is_some())
}

fn lone_number(line: &str) -> Option<i64> {
    let mut parts = parts(line);
    whole_number(parts.next()?).filter(|_| parts.next().is_none())
}

/// A query's own parts, without the answer or the remark that may follow them.
fn coordinates(line: &str) -> impl Iterator<Item = &str> + Clone {
    let has_remark = parts(line).nth(4).is_some_and(|part| !is_numeric(part) && reads_as_words(line));
    parts(line).take(if has_remark { 4 } else { usize::MAX })
}

/// Whether a text is garden queries, and not a grid of digits.
pub fn looks_like_them(text: &str) -> bool {
    let lines = physical_lines(text).map(|it| it.1).filter(|line| parts(line).next().is_some());
    let is_content = |line: &&str| {
        line.len() >= LONGEST_QUERY && !reads_as_words(line)
            || !(is_title(line) || rules::parse(line).is_some())
    };
    let mut lines = lines.filter(is_content).take_while(|line| line.len() < LONGEST_QUERY).peekable();
    let count = lines.next_if(|line| lone_number(line).is_some()).and_then(lone_number);
    let sample: Vec<Vec<&str>> = lines.clone().take(SAMPLE).map(|line| coordinates(line).collect()).collect();
    // A list of four strings of one length is a grid's rows.
    let is_list = lines.peek().is_some_and(|line| line.contains("[\""))
        && sample.first().is_some_and(|parts| parts.iter().all(|it| it.len() == parts[0].len()));
    let is_query = |parts: &&Vec<&str>| {
        let numbers = parts.iter().filter(|it| is_numeric(it)).count();
        let is_whole =
            numbers == parts.len() && parts.iter().all(|it| whole_number(it).is_some_and(|it| it % 2 == 0));
        let has_symbols = parts.iter().any(|it| !is_numeric(it) && it.chars().nth(1).is_none());
        (parts.len() == 4 && numbers >= 2 && !has_symbols)
            || (count.is_some() && is_whole && [3, 5].contains(&numbers))
    };
    let queries = sample.iter().filter(is_query).count();
    let is_digit = |part: &str| whole_number(part).is_none_or(|it| (-1..10).contains(&it));
    let is_odd = |part: &str| whole_number(part).is_some_and(|it| it % 2 != 0);
    let height = || lines.clone().count() as i64;
    let is_matrix = |skip: usize| {
        let cells = || lines.clone().skip(skip).flat_map(coordinates);
        cells().all(is_digit) && cells().any(is_odd)
    };
    // A matrix four wide may have its size above it, in a header of any length.
    let states_size = |parts: &[&str]| {
        parts.len() > 1 && whole_number(parts[1]) == Some(4) && whole_number(parts[0]) == Some(height() - 1)
    };
    let is_grid = match count {
        None => is_matrix(0) || (sample.first().is_some_and(|it| states_size(it)) && is_matrix(1)),
        Some(count) => {
            is_matrix(0)
                && ((count == 4 && height() == 4)
                    || sample.iter().flatten().all(|it| ["0", "1", "-1"].contains(it)))
        }
    };
    let is_size = |parts: &Vec<&str>| parts.len() == 2;
    queries > 0
        && 2 * queries >= sample.len() + usize::from(count.is_none() && sample.len() > 2)
        && !sample.first().is_some_and(is_size)
        && !is_grid
        && !is_list
}

/// A text's lines as strips, their roles, and any fault of the whole text.
pub async fn outline(text: &str, meter: &Meter) -> (Vec<Strip>, Vec<LineRole>, Option<TextFault>) {
    let lines = || physical_lines(text).map(|it| it.1).filter(|line| parts(line).next().is_some());
    let mut strips =
        Vec::with_capacity(memchr::memchr_iter(b'\n', text.as_bytes()).count().min(text.len() / 2) + 1);
    let (mut roles, mut count, mut queries, mut in_answers) = (Vec::new(), None, 0, false);
    for line in lines() {
        let is_plain = line.bytes().fold(true, |all, byte| all & (b' '..=b'9').contains(&byte));
        let role = match lone_number(line) {
            None if !is_plain && rules::parse(line).is_some() => LineRole::Rule,
            None if !is_plain && is_title(line) => {
                if labels(line).is_some_and(|axes| axes != [true, false, true, false]) {
                    let message = "these columns are not in the order Px Py Qx Qy: put them in that order, or remove this line if they are";
                    return (Vec::new(), Vec::new(), Some(TextFault::at(text, line, message)));
                }
                in_answers |= queries > 0 && announces_answers(line);
                LineRole::Skipped
            }
            Some(_) if in_answers => LineRole::Skipped,
            Some(number) if queries == 0 && count.is_none() => {
                count = Some((line, number));
                LineRole::Count
            }
            _ => LineRole::Row,
        };
        queries += i64::from(role == LineRole::Row);
        strips.push(Strip::new(text, line, Look::Numbers, Wrap::Bare));
        roles.push(role);
        meter.spend(line_cost(line)).await;
    }
    let disagrees = count.filter(|&(_, count)| count != queries);
    let fault = disagrees.map(|(line, count)| {
        TextFault::at(text, line, format!("the count says {count} queries, but the text has {queries}"))
    });
    (strips, roles, fault)
}

/// `line` is a slice of `text`.
pub fn read(text: &str, line: &str, garden: Garden) -> Result<Query, TextFault> {
    let (mut parts, mut values) = (parts(line), [0; 4]);
    for (nth, value) in values.iter_mut().enumerate() {
        let ends = || {
            TextFault::at(
                text,
                &line[line.trim_end().len()..],
                format!("expected four numbers, Px Py Qx Qy, but found {nth}"),
            )
        };
        let part = parts.next().ok_or_else(ends)?;
        *value = coordinate(part, line, garden)
            .map_err(|fault| TextFault::at(text, part, format!("{} {fault}", quote(part))))?;
    }
    if let Some(extra) = parts.next().and_then(|_| coordinates(line).nth(4)) {
        return Err(TextFault::at(text, extra, "expected four numbers, Px Py Qx Qy, but there are more"));
    }
    let [px, py, qx, qy] = values;
    Ok(Query { garden, p: Point::new(px, py), q: Point::new(qx, qy) })
}

fn coordinate(part: &str, line: &str, garden: Garden) -> Result<i64, &'static str> {
    let value = whole_number(part).ok_or("is not a whole number written in digits")?;
    if part.len() == 3 && part.starts_with('0') && !part.contains('.') && line.contains(',') {
        Err("looks like part of a number; leave out thousands separators")
    } else if value.abs() > FARTHEST {
        Err("is out of range: the limit is 10^18")
    } else if value % 2 != 0 {
        Err("is odd; the wall runs through the odd points, so P and Q must be even")
    } else if !garden.contains(Point::new(value, value)) {
        Err("is negative; only the dragon garden has negative coordinates")
    } else {
        Ok(value)
    }
}
