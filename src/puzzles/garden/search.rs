//! How a garden is searched.

use super::cells::{AREA, Cells, Flags, locate, walls};
use super::query::Query;
use crate::cell::{Cell, Direction};
use crate::puzzles::searchable::{Estimate, Searchable};
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::{StateRun, breadth_first, planned};
use crate::search::{Cost, Failure, Heuristic, Move, Plan, Rules, Setting, Successor, Tabled, Tables};
use rustc_hash::FxHashMap;
use std::sync::{Mutex, PoisonError};

/// Making a chunk's walls is slow, and a dive down an endless corridor takes few states from each.
const MOST_CHUNKS: usize = 20_000;

impl Searchable for Query {
    fn search_by(&self, starts: &[AnyState], plan: &Plan) -> Box<dyn StateRun> {
        let (query, start) = (*self, starts[0].unpack());
        if plan.is_plain_bfs() {
            return breadth_first(Cells::new(query, start), plan.goal_test);
        }
        planned::<_, Tables>(
            GardenRules { query, start, heuristic: plan.heuristic, walls: Mutex::default() },
            plan,
        )
    }

    fn one_way(&self) -> Option<&'static str> {
        self.cell(self.q).is_none().then_some("with P and Q over a billion apart")
    }

    fn estimate(&self, heuristic: Heuristic) -> Estimate {
        let usual = if heuristic == Heuristic::Auto { Heuristic::Manhattan } else { heuristic };
        Estimate::measured(usual, [([1, 0], 1.0)].into_iter())
    }
}

/// A query's rules, for the searches that have no space of their own.
struct GardenRules {
    query: Query,
    start: Cell,
    heuristic: Heuristic,
    /// Of each chunk reached, by its corner.
    walls: Mutex<FxHashMap<Cell, Flags>>,
}

impl Rules for GardenRules {
    type State = Cell;

    fn start(&self) -> Cell {
        self.start
    }

    fn is_goal(&self, cell: Cell) -> bool {
        self.query.point(cell) == self.query.q
    }

    fn successors(&self, from: Cell, found: &mut Vec<Successor<Cell>>) -> Result<(), Failure> {
        let ((corner, offset), mut known) =
            (locate(from), self.walls.lock().unwrap_or_else(PoisonError::into_inner));
        if known.len() > MOST_CHUNKS {
            return Err("the search strayed too far from P".into());
        }
        let blocked = known.entry(corner).or_insert_with(|| walls(&self.query, corner))[offset as usize];
        let open = Direction::ALL.into_iter().filter(|&way| blocked >> way as u8 & 1 == 0);
        found.extend(open.map(|way| Successor::new(way as Move, from.toward(way))));
        Ok(())
    }

    fn heuristic(&self, cell: Cell) -> Cost {
        let (here, there) = (self.query.point(cell), self.query.q);
        self.heuristic.measure([here.y.abs_diff(there.y) / 2, here.x.abs_diff(there.x) / 2])
    }

    fn goals(&self) -> Vec<Cell> {
        self.query.cell(self.query.q).into_iter().collect()
    }
}

/// Each chunk has a table of its own.
impl Tabled for GardenRules {
    fn slot_count(&self) -> usize {
        AREA as usize
    }

    fn slot(&self, cell: Cell) -> (Setting, usize) {
        let (corner, offset) = locate(cell);
        ((corner.row as u64, corner.col as u32), offset as usize)
    }
}
