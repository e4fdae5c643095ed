//! Numbers and sentences as the page words them.

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// A count with commas between its thousands, and a noun that agrees with it.
pub fn counted(count: u64, noun: &str) -> String {
    counted_wide(count.into(), noun)
}

pub fn counted_wide(count: u128, noun: &str) -> String {
    format!("{} {noun}{}", grouped_wide(count), if count == 1 { "" } else { "s" })
}

pub fn grouped(count: u64) -> String {
    grouped_wide(count.into())
}

pub fn grouped_wide(count: u128) -> String {
    thousands(count).join(",")
}

/// A number's digits in threes, counted from the right.
pub fn thousands(count: u128) -> Vec<String> {
    let digits = count.to_string();
    digits.as_bytes().rchunks(3).rev().map(|group| String::from_utf8_lossy(group).into()).collect()
}

/// Such as "10¹⁸".
pub fn power_of_ten(power: u32) -> String {
    let raised = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
    "10".chars().chain(power.to_string().bytes().filter_map(raised)).collect()
}

/// A count cut to two figures, such as "4.1 × 10²⁸", or all of it if it is under a million.
pub fn roughly(count: u128) -> String {
    match count.checked_ilog10() {
        Some(power @ 6..) => {
            let figures = count / 10u128.pow(power - 1);
            format!("{}.{} × {}", figures / 10, figures % 10, power_of_ten(power))
        }
        _ => grouped_wide(count),
    }
}

/// In the largest unit that it fills, rounded down. `None` if it is under a second.
pub fn duration(seconds: u128) -> Option<String> {
    const UNITS: [(u128, &str); 7] = [
        (31_557_600_000_000_000, "billion years"),
        (31_557_600_000_000, "million years"),
        (31_557_600, "year"),
        (86_400, "day"),
        (3600, "hour"),
        (60, "minute"),
        (1, "second"),
    ];
    let (length, unit) = UNITS.into_iter().find(|unit| unit.0 <= seconds)?;
    let count = seconds / length;
    Some(if unit.ends_with('s') {
        format!("{} {unit}", grouped_wide(count))
    } else {
        counted_wide(count, unit)
    })
}
