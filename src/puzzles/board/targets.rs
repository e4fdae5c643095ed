//! Finds the nearest of some cells, by any measure that grows with the rows and columns between.

use crate::cell::Cell;
use crate::search::Cost;

/// So few are quicker to measure one by one.
const FEW: usize = 6;

/// A k-d tree: the cells are sorted so that each node's are in one run.
#[derive(Clone)]
pub struct Targets {
    cells: Vec<Cell>,
    /// The least and greatest corner of each node. The children of node `n` are `2n + 1` and `2n + 2`.
    box_by_node: Vec<[Cell; 2]>,
}

#[inline(always)]
fn gap(from: Cell, [low, high]: [Cell; 2]) -> [u64; 2] {
    let along = |at: i32, low: i32, high: i32| (low - at).max(at - high).max(0) as u64;
    [along(from.row, low.row, high.row), along(from.col, low.col, high.col)]
}

fn arrange(cells: &mut [Cell], node: usize, boxes: &mut Vec<[Cell; 2]>) {
    let Some(&first) = cells.first() else { return };
    let [low, high] = cells.iter().fold([first; 2], |[low, high], it| {
        [
            Cell::new(low.row.min(it.row), low.col.min(it.col)),
            Cell::new(high.row.max(it.row), high.col.max(it.col)),
        ]
    });
    boxes.resize(boxes.len().max(node + 1), [low, high]);
    boxes[node] = [low, high];
    if cells.len() > FEW {
        let (is_tall, half) = (high.row - low.row > high.col - low.col, cells.len() / 2);
        cells.select_nth_unstable_by_key(half, |it| if is_tall { it.row } else { it.col });
        arrange(&mut cells[..half], 2 * node + 1, boxes);
        arrange(&mut cells[half..], 2 * node + 2, boxes);
    }
}

impl Targets {
    pub fn new(mut cells: Vec<Cell>) -> Self {
        let mut box_by_node = Vec::new();
        arrange(&mut cells, 0, &mut box_by_node);
        Self { cells, box_by_node }
    }

    pub fn only(&self) -> Option<Cell> {
        self.cells.first().copied().filter(|_| self.cells.len() == 1)
    }

    /// 0 if there are none.
    #[inline(always)]
    pub fn nearest(&self, from: Cell, measure: impl Fn([u64; 2]) -> Cost) -> Cost {
        match self.cells[..] {
            [] => Cost::ZERO,
            [only] => measure(gap(from, [only; 2])),
            _ => self.within(0, &self.cells, from, &measure, Cost::whole(u64::MAX)),
        }
    }

    /// The lesser of `best` and the nearest of a node's cells.
    fn within(
        &self,
        node: usize,
        cells: &[Cell],
        from: Cell,
        measure: &dyn Fn([u64; 2]) -> Cost,
        best: Cost,
    ) -> Cost {
        if cells.len() <= FEW {
            return cells.iter().map(|&cell| measure(gap(from, [cell; 2]))).fold(best, Cost::min);
        }
        let (first, second) = cells.split_at(cells.len() / 2);
        let [a, b] = [(2 * node + 1, first), (2 * node + 2, second)]
            .map(|(node, cells)| (measure(gap(from, self.box_by_node[node])), node, cells));
        let nearer_first = if a.0 <= b.0 { [a, b] } else { [b, a] };
        nearer_first.into_iter().fold(best, |best, (bound, node, cells)| {
            if bound < best { self.within(node, cells, from, measure, best) } else { best }
        })
    }
}
