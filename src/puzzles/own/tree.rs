//! Gives each state a cell in layers: one row for each move from the start, in the order that they were met.

use super::source::{Node, Source};
use crate::cell::Cell;
use crate::picture::Bounds;

/// Cells from one state to the next, which leaves room for labels and edges.
const SPACING: Cell = Cell::new(2, 2);

#[derive(Default)]
pub struct Tree {
    /// Its layer, and its place there.
    place_by_node: Vec<[u32; 2]>,
    size_by_layer: Vec<u32>,
    /// What is taken from a place to centre its layer. It is fixed once it has been used, so that no state moves.
    shift_by_layer: Vec<u32>,
}

impl Tree {
    /// Takes in the states up to this one.
    pub fn grow(&mut self, source: &dyn Source, last: Node) {
        for node in self.place_by_node.len() as Node..=last {
            let finder = source.finder(node);
            let layer = if finder == node { 0 } else { self.place_by_node[finder as usize][0] as usize + 1 };
            self.size_by_layer.resize(self.size_by_layer.len().max(layer + 1), 0);
            self.place_by_node.push([layer as u32, self.size_by_layer[layer]]);
            self.size_by_layer[layer] += 1;
        }
    }

    pub fn cell(&mut self, source: &dyn Source, node: Node) -> Cell {
        self.grow(source, node);
        let [layer, nth] = self.place_by_node[node as usize];
        while self.shift_by_layer.len() <= layer as usize {
            self.shift_by_layer.push(self.size_by_layer[self.shift_by_layer.len()] - 1);
        }
        let shift = self.shift_by_layer[layer as usize] as i32 * SPACING.col / 2;
        Cell::new(layer as i32 * SPACING.row, nth as i32 * SPACING.col - shift)
    }

    /// Of the states that it has taken in.
    pub fn bounds(&self) -> Bounds {
        let reach = i64::from(self.size_by_layer.iter().copied().max().unwrap_or(1)) * i64::from(SPACING.col);
        Bounds {
            low: [-reach / 2, -1],
            high: [reach / 2 + 1, self.size_by_layer.len().max(1) as i64 * i64::from(SPACING.row)],
        }
    }
}
