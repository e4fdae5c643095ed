//! A search as data, for programs: its states as readable records, and its steps as events.

use super::pane::Explainer;
use crate::cell::Cell;
use crate::puzzles::Exploration;
use crate::search::{Cursor, Id};
use serde::Serialize;

/// One state, as the search found it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[serde(rename_all = "camelCase")]
pub struct StateRecord {
    /// Its place in the order found. A state that goes in again has a new one.
    pub id: u32,
    /// As the page tells it, such as "row 1, col 1, standing".
    pub text: String,
    /// Of the search's way to it. Breadth-first search counts only the moves.
    pub cost: f64,
    pub is_goal: bool,
    /// On a board, the row and column of each cell that it covers, counted from 1.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "[row: number, col: number][]"))]
    pub cells: Vec<[i32; 2]>,
    /// In a garden.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[x: bigint, y: bigint]"))]
    pub point: Option<[i64; 2]>,
    /// The bridges, keys or the like, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setting: Option<String>,
    /// Of the cost still to come, in A* and greedy search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub estimate: Option<f64>,
    /// In two-way search, it was found from the goal, and its cost and parents lead there.
    pub is_backward: bool,
}

impl StateRecord {
    pub fn of(exploration: &Exploration, id: Id) -> Self {
        let (puzzle, run, state) = (exploration.puzzle(), exploration.run(), exploration.state(id));
        let place = puzzle.place(state);
        let mut cells: Vec<Cell> = puzzle.board().into_iter().flat_map(|_| place.footprint.cells()).collect();
        cells.dedup();
        Self {
            id: id as u32,
            text: puzzle.describe(state),
            cost: run.cost(id).rounded(),
            is_goal: puzzle.is_goal(state),
            cells: cells.into_iter().map(|cell| [cell.row + 1, cell.col + 1]).collect(),
            point: puzzle.properties().is_endless.then(|| puzzle.printed(state).0),
            setting: puzzle.describe_setting(place.setting),
            estimate: run.estimate(id).map(|it| it.rounded()),
            is_backward: run.is_backward(id),
        }
    }
}

/// What came of one move.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct MoveRecord {
    pub name: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'found' | 'improved' | 'skipped' | 'met' | 'failed'"))]
    pub outcome: &'static str,
    /// The page's words for it.
    pub text: String,
    /// Where it leads, unless it fails.
    pub to: Option<StateRecord>,
}

/// A state, and the moves that it has tried.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
pub struct TurnRecord {
    pub taken: StateRecord,
    pub moves: Vec<MoveRecord>,
}

impl TurnRecord {
    /// `None` before the first turn.
    pub fn at(explainer: &Explainer, cursor: Cursor) -> Option<Self> {
        let exploration = explainer.playback.exploration();
        let taken = StateRecord::of(exploration, exploration.run().current(cursor)?);
        let tried =
            explainer.attempts(cursor).into_iter().filter_map(|attempt| Some((attempt.outcome?, attempt)));
        let moves = (0..).zip(tried).map(|(by, (outcome, attempt))| MoveRecord {
            name: exploration.puzzle().control(by).name.to_string(),
            outcome,
            text: attempt.text,
            to: attempt.id.map(|id| StateRecord::of(exploration, id)),
        });
        Some(Self { taken, moves: moves.collect() })
    }
}
