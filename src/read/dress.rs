//! Takes source code and Markdown off a line, leaving the rows that it holds.

/// What a line holds. Every row is a slice of the line, so that errors can point into it.
pub enum Undressed<'a> {
    /// The line is not dressed.
    Bare,
    /// The line under a Markdown table's first row.
    Ruling,
    /// Part of a string of many lines.
    Inside(&'a str),
    /// Quoted or listed rows. There may be none, as on a fence or a lone bracket.
    Rows(Vec<&'a str>),
}

pub fn undress(line: &str) -> Undressed<'_> {
    let bytes = line.as_bytes();
    let marks = [*b"\"'[", *b"]{}", *b"`|=", *b"()("];
    if marks.iter().all(|&[a, b, c]| memchr::memchr3(a, b, c, bytes).is_none()) {
        return Undressed::Bare;
    }
    let trimmed = line.trim();
    let is_table_rule = trimmed.matches('|').count() > 1
        && trimmed.contains("--")
        && trimmed.bytes().all(|byte| b"|-: ".contains(&byte));
    if is_table_rule {
        return Undressed::Ruling;
    } else if trimmed.starts_with("```") || (trimmed.starts_with("sep=") && trimmed.len() <= 5) {
        return Undressed::Rows(Vec::new());
    }
    match long_string(line).or_else(|| after_margin(line)) {
        Some("") => Undressed::Rows(Vec::new()),
        Some(row) => Undressed::Inside(after_margin(row).unwrap_or(row)),
        None => literals(after_assignment(trimmed)).map_or(Undressed::Bare, Undressed::Rows),
    }
}

/// The part of a line that is inside a string of many lines, if the line opens or closes one.
fn long_string(line: &str) -> Option<&str> {
    let quotes = ["\"\"\"", "'''", "`"].into_iter().find(|quotes| line.contains(quotes))?;
    let (before, after) = line.split_once(quotes)?;
    let is_code = |text: &str| {
        [".strip", ".split", ".trim", ".lines"].iter().any(|call| text.starts_with(call))
            || text.bytes().all(|byte| b"\\);, ".contains(&byte))
    };
    let opener =
        before.strip_suffix(['r', 'f', 's']).filter(|it| !it.trim().is_empty()).unwrap_or(before).trim_end();
    if opener.is_empty() || opener.ends_with(['=', '(', ':']) {
        let inside = after.split(quotes).next()?;
        Some(if is_code(inside) { &inside[..0] } else { inside })
    } else {
        is_code(after).then_some(before)
    }
}

/// The text after a Scala margin.
fn after_margin(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix('|').filter(|rest| !rest.contains('|'))
}

/// The literal in `name = call(literal`, or else the whole line.
fn after_assignment(line: &str) -> &str {
    let Some((name, value)) = line.split_once('=') else { return line };
    let literal = value.trim_start_matches(|c: char| c.is_ascii_alphabetic() || "_.!<>: ".contains(c));
    let is_assignment = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && !name.contains(['"', '\''])
        && (literal.starts_with(['[', '{', '(', '"', '\'']) || (value.is_empty() && name.ends_with(' ')));
    if is_assignment { literal } else { line }
}

/// The rows in a run of quoted strings and bracketed lists. `None` if the text is anything else.
fn literals(code: &str) -> Option<Vec<&str>> {
    let mut rows = Vec::new();
    let mut list = List::default();
    let (bytes, mut at) = (code.as_bytes(), 0);
    while at < bytes.len() {
        let follows_literal = !(rows.is_empty() && list.strings.is_empty());
        match bytes[at] {
            quote @ (b'"' | b'\'') => {
                let end = at + 1 + memchr::memchr(quote, &bytes[at + 1..])?;
                list.strings.push(&code[at + 1..end]);
                at = end;
            }
            b'[' | b'{' | b'(' => {
                std::mem::replace(&mut list, List::from(at + 1, true)).flush(
                    &code[..at],
                    false,
                    &mut rows,
                )?;
            }
            b']' | b'}' | b')' => {
                std::mem::replace(&mut list, List::from(at + 1, false)).flush(
                    &code[..at],
                    true,
                    &mut rows,
                )?;
            }
            // What came before was a key.
            b':' if !list.strings.is_empty() => list = List::from(at + 1, false),
            b'/' | b'#' if follows_literal && !list.is_open && code[..at].ends_with(' ') => break,
            b'.' | b'a' if follows_literal && !list.is_open && is_method_or_cast(code, at) => break,
            b'a'..=b'z' | b'A'..=b'Z'
                if !list.has_bare_cells
                    && let Some(name) = callee(&code[at..]) =>
            {
                at += name.len() - 1;
            }
            b',' | b';' | b'+' | b'\\' | b' ' | b'\t' => {}
            _ => list.has_bare_cells = true,
        }
        at += 1;
    }
    list.flush(&code[..at], false, &mut rows)?;
    Some(rows)
}

/// Whether `].map(…)` or `] as const` goes on at `at`.
fn is_method_or_cast(code: &str, at: usize) -> bool {
    let rest = &code[at..];
    code[..at].trim_end().ends_with([']', ')', '}'])
        && (rest.starts_with("as ") || callee(&rest[1..]).is_some())
}

/// The name in `name(`, `name![` or `name{`, if a quote or another bracket comes of it.
fn callee(code: &str) -> Option<&str> {
    let name = &code[..code.find(|c: char| !c.is_ascii_alphanumeric() && !"_.!<>".contains(c))?];
    let inside = code[name.len()..].strip_prefix(['(', '[', '{'])?;
    let is_call = name.ends_with('!') || inside.is_empty() || inside.contains(['"', '\'', '[']);
    (is_call && super::reads_as_words(name)).then_some(name)
}

/// The stretch of a line between two brackets.
#[derive(Default)]
struct List<'a> {
    start: usize,
    is_open: bool,
    strings: Vec<&'a str>,
    has_bare_cells: bool,
}

impl<'a> List<'a> {
    fn from(start: usize, is_open: bool) -> Self {
        Self { start, is_open, ..Self::default() }
    }

    fn flush(self, code: &'a str, is_closed: bool, rows: &mut Vec<&'a str>) -> Option<()> {
        let are_cells = self.strings.len() > 1 && self.strings.iter().all(|it| it.chars().nth(1).is_none());
        let is_number = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit());
        let is_csv_header = !self.is_open && self.strings.len() > 1 && self.strings.iter().all(is_number);
        if are_cells || is_csv_header || (self.has_bare_cells && self.is_open && is_closed) {
            rows.push(&code[self.start..]);
        } else if self.has_bare_cells {
            return None;
        } else {
            rows.extend(self.strings.iter().flat_map(|string| string.split_terminator("\\n")));
            // A whole list of rows on one line is a grid, and another may follow.
            if self.is_open && is_closed && self.strings.len() > 1 {
                rows.push(&code[code.len()..]);
            }
        }
        Some(())
    }
}
