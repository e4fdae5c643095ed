//! The ways in which programs differ when they print a state.

use crate::puzzles::garden::Point;
use crate::puzzles::{Cell, Pose, Puzzle, State};
use serde::{Deserialize, Serialize};

/// Which of its two cells names a lying block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Anchor {
    /// The upper cell, or the left.
    UpperLeft,
    /// The lower cell, or the right.
    LowerRight,
    /// The lower cell, or the left.
    LowerLeft,
    /// The upper cell, or the right.
    UpperRight,
}

/// One way to print a state and its distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Convention {
    /// The number of the first row and column.
    pub count_from: u8,
    /// The two coordinates are the other way round: the column first, or in a garden y first.
    pub swapped: bool,
    /// The numbers for standing, lying east–west and lying north–south.
    pub poses: [u8; 3],
    /// The cell that names a lying block.
    pub anchor: Anchor,
    /// The start's distance.
    pub start_at: u8,
    /// What one move adds to the distance: in a garden it may be 2.
    pub step: u8,
}

/// The parts of a [`Convention`] that are known. The rest are worked out.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
#[expect(missing_docs, reason = "each is a field of `Convention`")]
pub struct Assumptions {
    pub count_from: Option<u8>,
    pub swapped: Option<bool>,
    pub poses: Option<[u8; 3]>,
    pub anchor: Option<Anchor>,
    pub start_at: Option<u8>,
    pub step: Option<u8>,
}

impl Assumptions {
    /// Every convention that these allow, ours first.
    pub(super) fn conventions(self, puzzle: &Puzzle) -> Vec<Convention> {
        use Anchor::{LowerLeft, LowerRight, UpperLeft, UpperRight};
        /// Makes a copy of each convention for each choice of one field, unless that field is assumed.
        macro_rules! vary {
            ($all:ident, $field:ident, $choices:expr, $applies:expr) => {
                let choices = match self.$field {
                    Some(assumed) => vec![assumed],
                    None if $applies => $choices.to_vec(),
                    None => vec![$all[0].$field],
                };
                $all = choices
                    .into_iter()
                    .flat_map(|$field| $all.iter().map(move |&it| Convention { $field, ..it }))
                    .collect();
            };
        }
        let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let (is_block, is_garden) = (puzzle.has_block(), puzzle.query().is_some());
        let mut all = vec![Convention {
            count_from: 1,
            swapped: false,
            poses: orders[0],
            anchor: UpperLeft,
            start_at: 0,
            step: 1,
        }];
        vary!(all, count_from, [1, 0], !is_garden);
        vary!(all, start_at, [0, 1], true);
        vary!(all, step, [1, 2], is_garden);
        vary!(all, poses, [orders, orders.map(|order| order.map(|pose| pose + 1))].concat(), is_block);
        vary!(all, swapped, [false, true], true);
        vary!(all, anchor, [UpperLeft, LowerRight, LowerLeft, UpperRight], is_block);
        all
    }
}

impl Convention {
    /// The state that a program means by two coordinates and a pose, if they can name one.
    pub(super) fn state(self, puzzle: &Puzzle, [a, b]: [i64; 2], pose: i64) -> Option<State> {
        let (a, b) = if self.swapped { (b, a) } else { (a, b) };
        if let Some(query) = puzzle.query() {
            return query.cell(Point::new(a, b)).filter(|_| (a | b) & 1 == 0).map(State::standing);
        }
        let nth =
            if puzzle.has_block() { self.poses.iter().position(|&it| i64::from(it) == pose)? } else { 0 };
        let pose = Pose::WHOLE[nth];
        let is_lower =
            pose == Pose::NorthSouth && matches!(self.anchor, Anchor::LowerLeft | Anchor::LowerRight);
        let is_right =
            pose == Pose::EastWest && matches!(self.anchor, Anchor::UpperRight | Anchor::LowerRight);
        let index = |given: i64, is_far| {
            (given.unsigned_abs() < 1 << 28)
                .then(|| given as i32 - i32::from(self.count_from) - i32::from(is_far))
        };
        Some(State::posed(Cell::new(index(a, is_lower)?, index(b, is_right)?), pose))
    }

    /// The distance that a program would print for a state this many moves from the start.
    pub(super) fn printed(self, distance: usize) -> i64 {
        distance as i64 * i64::from(self.step) + i64::from(self.start_at)
    }

    /// The convention in words.
    pub fn describe(self, puzzle: &Puzzle) -> String {
        let mut parts = vec![match (puzzle.query(), self.swapped) {
            (Some(_), swapped) => {
                format!("{}, {} for each step", if swapped { "y before x" } else { "x before y" }, self.step)
            }
            (None, true) => format!("column before row, counted from {}", self.count_from),
            (None, false) => format!("row before column, counted from {}", self.count_from),
        }];
        if puzzle.has_block() {
            let [standing, east_west, north_south] = self.poses;
            parts.push(format!("pose {standing} standing, {east_west} east–west, {north_south} north–south"));
            let cell =
                ["upper or left", "lower or right", "lower or left", "upper or right"][self.anchor as usize];
            parts.push(format!("the {cell} cell"));
        }
        parts.push(format!("the start at distance {}", self.start_at));
        parts.join("; ")
    }
}
