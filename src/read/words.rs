//! What one line holds on its own: nothing, numbers or words.

use super::legend;

/// Longer runs with no space in them are rows, whatever they spell.
pub const LONGEST_WORD: usize = 120;

pub fn is_gap(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\u{1a}".contains(c))
}

/// The number in a Moving AI line such as `height 49`.
pub fn map_field(line: &str, name: &str) -> Option<u64> {
    let mut parts = fields(line);
    parts.next().filter(|first| first.eq_ignore_ascii_case(name))?;
    Some(numbers(parts.next()?)?[0])
}

/// The parts of a line between spaces and separators.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_between).filter(|part| !part.is_empty())
}

fn is_between(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '"') || c.is_whitespace()
}

/// The line's numbers, if that is all it holds. Of a long row, only the first few.
pub fn numbers(line: &str) -> Option<Vec<u64>> {
    line.trim_start_matches(is_between).bytes().next().filter(u8::is_ascii_digit)?;
    // `7x9` is a size, but `1x11` is a row of a kata.
    let has_times = line.len() < 24 && line.bytes().any(|byte| (b'2'..=b'9').contains(&byte));
    let size = has_times.then(|| line.split_once(['x', 'X', '×'])).flatten();
    let (rows, cols) = size.unwrap_or((line, ""));
    let parts = fields(rows).chain(fields(cols));
    let parse =
        |part: &str| part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse().unwrap_or(u64::MAX));
    let found: Vec<u64> = parts.take(16).map(parse).collect::<Option<_>>()?;
    (found.len() == 2 || (size.is_none() && !found.is_empty())).then_some(found)
}

/// Whether a line has a word in it that no legend's symbols could spell by chance.
pub fn reads_as_words(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| {
        if word.len() < 3 || word.len() > LONGEST_WORD {
            return false;
        }
        let letters: Vec<char> = word.chars().map(|c| c.to_ascii_uppercase()).collect();
        let distinct = (0..letters.len()).filter(|&nth| !letters[..nth].contains(&letters[nth])).count();
        let can_be_said = !word.is_ascii() || letters.iter().any(|&c| "AEIOUY".contains(c));
        distinct > 1 && 2 * distinct > letters.len() && can_be_said && !legend::could_spell(&letters)
    })
}
