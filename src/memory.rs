//! Finds out that memory is running short while that can still be an ordinary error.
//!
//! Rust aborts when an allocation fails. WebAssembly has 4 GB at most, which every search in a
//! program shares, so one abort would take them all.

/// Left over for the small allocations that cannot be checked one by one.
const HEADROOM: usize = 256 << 20;

/// A list that would grow past this many items takes all the room it may ever need, since moving
/// it again would take longer than a frame. Until then it doubles.
/// Outside wasm, room that is never touched takes no memory, while the lists left behind by doubling do.
const LARGE: usize = if cfg!(target_arch = "wasm32") { 1 << 21 } else { 1 << 19 };
/// A list that can hold no more than this has its room from the first, so that it is never moved.
const SMALL: usize = 1 << 20;

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("there is not enough memory: free the searches that are no longer needed")]
pub struct OutOfMemory;

/// Fails unless about this many more bytes can be had.
pub fn ensure_room(bytes: usize) -> Result<(), OutOfMemory> {
    #[cfg(target_arch = "wasm32")]
    let is_near_the_end = ((core::arch::wasm32::memory_size(0) as u64) << 16) + bytes as u64 > 3 << 30;
    #[cfg(not(target_arch = "wasm32"))]
    let is_near_the_end = false;
    let mut probe = Vec::<u8>::new();
    if is_near_the_end {
        probe.try_reserve_exact(bytes.saturating_add(HEADROOM)).map_err(|_| OutOfMemory)?;
    }
    std::hint::black_box(&probe);
    Ok(())
}

/// Makes room in a growing list for `len` items. `most` is the most that it may ever hold, or 0 if
/// it will stay far smaller.
#[inline]
pub fn make_room<T>(list: &mut Vec<T>, len: usize, most: usize) -> Result<(), OutOfMemory> {
    if len <= list.capacity() {
        return Ok(());
    }
    let is_last_move = most >= len && (len > LARGE || most <= SMALL);
    reserve(list, if is_last_move { most } else { len.max(2 * list.capacity()) })
}

/// Makes room in a list for `capacity` items in all.
pub fn reserve<T>(list: &mut Vec<T>, capacity: usize) -> Result<(), OutOfMemory> {
    list.try_reserve_exact(capacity.saturating_sub(list.len())).map_err(|_| OutOfMemory)?;
    ensure_room(0)
}
