//! Where the pointer is, and what it has hold of.

use crate::puzzles::End;

#[derive(Default)]
pub struct Pointer {
    /// In CSS pixels from the view's upper left.
    pub at: Option<[f64; 2]>,
    /// The keyboard put it there, so it needs drawing.
    pub is_keyed: bool,
    /// The pane that a stroke or a drag began on.
    pub held_pane: Option<usize>,
    /// The end being dragged, and how far its middle is from the pointer.
    pub dragged: Option<(End, [f64; 2])>,
    /// What the last click did, or why it did nothing.
    pub notice: Option<String>,
}

impl Pointer {
    pub fn is_dragging(&self) -> bool {
        self.dragged.is_some()
    }

    pub fn keyed_at(&self) -> Option<[f64; 2]> {
        self.at.filter(|_| self.is_keyed)
    }
}
