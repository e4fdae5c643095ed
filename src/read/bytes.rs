//! Looks at a row sixteen bytes at a time. Reading a large board is mostly these loops.

use wide::u8x16;

pub const LANES: usize = 16;

/// The sixteen bytes from `start`, with `filler` for any past the end.
#[inline(always)]
pub fn lanes(bytes: &[u8], start: usize, filler: u8) -> u8x16 {
    #[cold]
    fn padded(rest: &[u8], filler: u8) -> [u8; LANES] {
        let mut lanes = [filler; LANES];
        lanes[..rest.len()].copy_from_slice(rest);
        lanes
    }
    let rest = bytes.get(start..).unwrap_or_default();
    u8x16::from_array(if let Some(&whole) = rest.first_chunk() { whole } else { padded(rest, filler) })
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

/// The different bytes of some rows, in the order they first appear.
pub fn distinct<'a>(rows: impl Iterator<Item = &'a [u8]>) -> Vec<u8> {
    let (mut found, mut is_seen) = (Vec::new(), [false; 256]);
    for piece in rows.flat_map(|row| row.chunks(1024)) {
        // A board has few symbols, and comparing with those is far quicker than a table.
        let known = |nth: usize| found.get(nth).or(found.first()).copied().unwrap_or(!piece[0]);
        let known = [known(0), known(1), known(2), known(3), known(4), known(5)];
        let is_known = all(
            piece,
            #[inline(always)]
            |it| {
                let first = equal(it, known[0]) | equal(it, known[1]) | equal(it, known[2]);
                first | equal(it, known[3]) | equal(it, known[4]) | equal(it, known[5])
            },
        );
        if found.is_empty() || !is_known {
            found.extend(
                piece.iter().filter(|&&byte| !std::mem::replace(&mut is_seen[usize::from(byte)], true)),
            );
        }
    }
    found
}
