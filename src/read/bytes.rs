//! Looks at a row sixteen bytes at a time. Reading a large board is mostly these loops.

use crate::lanes::{LANES, lanes, padded};
use wide::u8x16;

/// The [`lanes`] from `start` and from each of the next three bytes, so that a lane has all of a character
/// that begins in it. Zeros follow the end.
#[inline(always)]
pub fn windows(bytes: &[u8], start: usize) -> [u8x16; 4] {
    let spare: [u8; LANES + 3];
    let run = if let Some(whole) = bytes.get(start..start + LANES + 3) {
        whole
    } else {
        spare = padded(bytes, start, 0);
        &spare
    };
    [lanes(run, 0, 0), lanes(run, 1, 0), lanes(run, 2, 0), lanes(run, 3, 0)]
}

/// The first byte whose [`windows`] pass a test, which must fail on zeros.
#[inline(always)]
pub fn find(bytes: &[u8], test: impl Fn([u8x16; 4]) -> u8x16) -> Option<usize> {
    let mut start = 0;
    while start < bytes.len() {
        let passed = test(windows(bytes, start)).to_bitmask();
        if passed != 0 {
            return Some(start + passed.trailing_zeros() as usize);
        }
        start += LANES;
    }
    None
}

/// Whether a test, which sets the lanes that pass, is passed by every byte.
#[inline(always)]
pub fn all(bytes: &[u8], test: impl Fn(u8x16) -> u8x16) -> bool {
    let Some(&first) = bytes.first() else { return true };
    // The last run overlaps the others, since a scalar tail would take as long as all of them.
    let mut passed = test(lanes(bytes, bytes.len().saturating_sub(LANES), first));
    if passed.all() {
        for &run in bytes.as_chunks().0 {
            passed &= test(u8x16::from_array(run));
        }
    }
    passed.all()
}

#[inline(always)]
pub fn equal(lanes: u8x16, byte: u8) -> u8x16 {
    lanes.simd_eq(u8x16::splat(byte))
}

/// Both ends are included.
#[inline(always)]
pub fn between(lanes: u8x16, least: u8, most: u8) -> u8x16 {
    let above = lanes - u8x16::splat(least);
    above.min(u8x16::splat(most - least)).simd_eq(above)
}

/// How many characters begin in some bytes of UTF-8.
pub fn character_count(bytes: &[u8]) -> usize {
    let later_bytes = |start| between(lanes(bytes, start, 0), 0x80, 0xbf).to_bitmask().count_ones() as usize;
    bytes.len() - (0..bytes.len()).step_by(LANES).map(later_bytes).sum::<usize>()
}

/// How many times a character occurs.
pub fn count(text: &str, character: char) -> usize {
    if character.is_ascii() {
        memchr::memchr_iter(character as u8, text.as_bytes()).count()
    } else {
        text.matches(character).count()
    }
}

/// As [`str::contains`], which uses no vectors in wasm.
pub fn contains(text: &str, character: char) -> bool {
    let mut buffer = [0; 4];
    let (text, wanted) = (text.as_bytes(), character.encode_utf8(&mut buffer).as_bytes());
    memchr::memchr_iter(wanted[wanted.len() - 1], text).any(|last| text[..=last].ends_with(wanted))
}

/// The different bytes of some rows, in the order they first appear.
pub fn distinct<'a>(rows: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    let mut census = Census { found: Vec::new(), counts: [0; 256], common: Vec::new() };
    rows.into_iter().for_each(|row| census.add(row));
    census.found
}

/// A board's symbols lie in a few ranges, and comparing with those is far quicker than a table.
struct Census {
    found: Vec<u8>,
    /// How often each byte has been met, up to [`Self::COMMON`].
    counts: [u8; 256],
    /// The ranges of the common bytes: each one's least, and how many more it has.
    common: Vec<[u8x16; 2]>,
}

impl Census {
    /// A start or a goal is met less often, and is not worth a comparison.
    const COMMON: u8 = 5;
    const RUN: usize = 4 * LANES;

    fn add(&mut self, row: &[u8]) {
        let Some(last) = row.last_chunk() else { return self.count(row) };
        let (runs, rest) = row.as_chunks();
        for run in runs {
            if !self.is_common(run) {
                self.count(run);
            }
        }
        if !self.is_common(last) {
            self.count(rest);
        }
    }

    #[inline(always)]
    fn is_common(&self, run: &[u8; Self::RUN]) -> bool {
        let parts =
            [lanes(run, 0, 0), lanes(run, LANES, 0), lanes(run, 2 * LANES, 0), lanes(run, 3 * LANES, 0)];
        // How far each byte is above the nearest range.
        let [mut a, mut b, mut c, mut d] = [u8x16::splat(1); 4];
        for &[least, more] in &self.common {
            a = a.min((parts[0] - least).saturating_sub(more));
            b = b.min((parts[1] - least).saturating_sub(more));
            c = c.min((parts[2] - least).saturating_sub(more));
            d = d.min((parts[3] - least).saturating_sub(more));
        }
        equal(a | b | c | d, 0).all()
    }

    fn count(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let count = &mut self.counts[usize::from(byte)];
            if *count < Self::COMMON {
                *count += 1;
                match *count {
                    1 => self.found.push(byte),
                    Self::COMMON => self.make_common(byte),
                    _ => {}
                }
            }
        }
    }

    fn make_common(&mut self, byte: u8) {
        let is_common = |byte: &u8| self.counts[usize::from(*byte)] == Self::COMMON;
        let least = (0..byte).rev().take_while(is_common).last().unwrap_or(byte);
        let most = (byte..=u8::MAX).take_while(is_common).last().unwrap_or(byte);
        self.common.retain(|[other, _]| !(least..=most).contains(&other.to_array()[0]));
        self.common.push([u8x16::splat(least), u8x16::splat(most - least)]);
    }
}

#[cfg(test)]
mod tests {
    use super::distinct;

    #[test]
    fn the_different_bytes_come_in_the_order_they_first_appear() {
        let mut rng = fastrand::Rng::with_seed(19);
        for _ in 0..2000 {
            let (least, spread) = (rng.u8(..), rng.u8(1..12));
            let mut byte =
                || if rng.u8(..100) == 0 { rng.u8(..) } else { least.wrapping_add(rng.u8(..spread)) };
            let bytes: Vec<u8> = (0..700).map(|_| byte()).collect();
            let mut expected = Vec::new();
            bytes.iter().for_each(|byte| expected.extend((!expected.contains(byte)).then_some(*byte)));
            assert_eq!(distinct(bytes.chunks(rng.usize(1..300))), expected);
        }
    }
}
