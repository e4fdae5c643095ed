//! The lines of what a program printed, without what a chat or a JSON printer adds.

use crate::read::{is_fence, physical_lines, span};

/// Each line with its number, but for Markdown fences and `//` comments. An inner list that has been
/// spread out, an item to a line, counts as one line.
pub fn printed_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut lines = physical_lines(text);
    std::iter::from_fn(move || {
        let (number, line) = lines.find(|it| !is_fence(it.1) && !it.1.trim_start().starts_with("//"))?;
        if line.trim() == "[" && !line.starts_with('[') {
            let mut ahead = lines.clone();
            if let Some((_, last)) = ahead.find(|it| !is_one_item(it.1))
                && last.trim_start().starts_with(']')
            {
                lines = ahead;
                return Some((number, &text[span(text, line).start..span(text, last).end]));
            }
        }
        Some((number, line))
    })
}

fn is_one_item(line: &str) -> bool {
    !line.trim().trim_end_matches(',').contains(|c: char| c.is_whitespace() || ",[]".contains(c))
}
