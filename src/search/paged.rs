//! A list that grows a page at a time. Moving one of millions of entries would take longer than a frame.

use crate::memory::{self, OutOfMemory};
use std::ops::Index;

const PAGE: usize = 1 << 14;

pub struct Paged<T> {
    /// The first doubles up to its full size, so that a short list is cheap.
    pages: Vec<Vec<T>>,
    len: usize,
    room: usize,
}

impl<T> Default for Paged<T> {
    fn default() -> Self {
        Self { pages: Vec::new(), len: 0, room: 0 }
    }
}

impl<T> Paged<T> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, place: usize) -> Option<&T> {
        self.pages.get(place / PAGE)?.get(place % PAGE)
    }

    /// How many items it can hold.
    #[inline(always)]
    pub fn room(&self) -> usize {
        self.room
    }

    /// The room that it has once it has been made to hold this many items.
    pub fn room_for(len: usize) -> usize {
        if len < PAGE { len.next_power_of_two() } else { len.next_multiple_of(PAGE) }
    }

    /// Makes room for this many items in all.
    pub fn reserve(&mut self, len: usize) -> Result<(), OutOfMemory> {
        while self.room < len {
            let (page, size) = (self.room / PAGE, Self::room_for(len).min(PAGE));
            self.pages.resize_with(page + 1, Vec::new);
            memory::reserve(&mut self.pages[page], size)?;
            self.room = page * PAGE + size;
        }
        Ok(())
    }

    /// There must be room for it.
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.pages[self.len / PAGE].push(item);
        self.len += 1;
    }
}

impl<T> Index<usize> for Paged<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, place: usize) -> &T {
        &self.pages[place / PAGE][place % PAGE]
    }
}
