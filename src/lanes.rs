//! Loads a run of bytes as a vector, even where the run is cut short.

use wide::u8x16;

pub const LANES: usize = 16;

/// The `N` bytes from `start`, with `filler` for any past the end.
#[inline(always)]
pub fn padded<const N: usize>(bytes: &[u8], start: usize, filler: u8) -> [u8; N] {
    #[cold]
    fn filled_out<const N: usize>(rest: &[u8], filler: u8) -> [u8; N] {
        let mut whole = [filler; N];
        whole[..rest.len()].copy_from_slice(rest);
        whole
    }
    let rest = bytes.get(start..).unwrap_or_default();
    if let Some(&whole) = rest.first_chunk() { whole } else { filled_out(rest, filler) }
}

/// The sixteen bytes from `start`, with `filler` for any past the end.
#[inline(always)]
pub fn lanes(bytes: &[u8], start: usize, filler: u8) -> u8x16 {
    u8x16::from_array(padded(bytes, start, filler))
}
