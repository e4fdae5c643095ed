//! The ways in which programs differ when they print a state.

use crate::cell::Cell;
use crate::puzzles::{AnyState, Puzzle, TableForm};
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
pub struct Assumptions {
    pub count_from: Option<u8>,
    pub swapped: Option<bool>,
    pub poses: Option<[u8; 3]>,
    pub anchor: Option<Anchor>,
    pub start_at: Option<u8>,
    pub step: Option<u8>,
}

/// A part of a convention that the viewer can change.
#[derive(Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ConventionField {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "keyof Convention"))]
    pub name: &'static str,
    pub label: &'static str,
    /// Each value as JSON, with its words.
    pub options: Vec<(String, String)>,
}

const ANCHORS: [(Anchor, &str); 4] = [
    (Anchor::UpperLeft, "upper or left"),
    (Anchor::LowerRight, "lower or right"),
    (Anchor::LowerLeft, "lower or left"),
    (Anchor::UpperRight, "upper or right"),
];

/// Every numbering of three poses, from 0 and from 1.
fn pose_orders() -> Vec<[u8; 3]> {
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    [orders, orders.map(|order| order.map(|pose| pose + 1))].concat()
}

impl Assumptions {
    /// Every convention that these allow, ours first.
    pub(super) fn conventions(self, form: &TableForm) -> Vec<Convention> {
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
        let (mut all, has_poses) = (vec![Convention::OURS], !form.poses.is_empty());
        vary!(all, count_from, [1, 0], !form.is_plane);
        vary!(all, start_at, [0, 1], true);
        vary!(all, step, [1, 2], form.is_plane);
        vary!(all, poses, pose_orders(), has_poses);
        vary!(all, swapped, [false, true], true);
        vary!(all, anchor, ANCHORS.map(|it| it.0), has_poses);
        all
    }
}

impl Convention {
    const OURS: Self = Self {
        count_from: 1,
        swapped: false,
        poses: [0, 1, 2],
        anchor: Anchor::UpperLeft,
        start_at: 0,
        step: 1,
    };

    /// In how many ways it is unusual. Counting from 0 is not: most programs do.
    pub(super) fn departures(self) -> usize {
        let is_mixed = matches!(self.anchor, Anchor::LowerLeft | Anchor::UpperRight);
        let Self { swapped, poses, anchor, start_at, .. } = self;
        [swapped, poses != Self::OURS.poses, anchor != Anchor::UpperLeft, is_mixed, start_at != 0]
            .map(usize::from)
            .iter()
            .sum()
    }

    /// The state that a program means by two coordinates and a pose or setting, if they can name one.
    pub(super) fn state(
        self,
        puzzle: &Puzzle,
        form: &TableForm,
        [a, b]: [i64; 2],
        variant: u64,
    ) -> Option<AnyState> {
        let place = if self.swapped { [b, a] } else { [a, b] };
        if form.is_plane {
            return puzzle.read_printed(place, 0);
        }
        let (variant, extent) = if form.poses.is_empty() {
            (variant, Cell::default())
        } else {
            let nth = self.poses.iter().position(|&it| u64::from(it) == variant)?;
            (nth as u64, form.poses[nth].1)
        };
        let down = extent.row * i32::from(matches!(self.anchor, Anchor::LowerLeft | Anchor::LowerRight));
        let across = extent.col * i32::from(matches!(self.anchor, Anchor::UpperRight | Anchor::LowerRight));
        let ours =
            |given: i64, past: i32| given.saturating_add(i64::from(1 - i32::from(self.count_from) - past));
        puzzle.read_printed([ours(place[0], down), ours(place[1], across)], variant)
    }

    /// The distance that a program would print for a state of this cost.
    pub(super) fn printed(self, cost: f64) -> f64 {
        cost * f64::from(self.step) + f64::from(self.start_at)
    }

    /// The reverse of [`printed`](Self::printed).
    pub(super) fn cost(self, distance: f64) -> f64 {
        (distance - f64::from(self.start_at)) / f64::from(self.step)
    }

    fn parts(self, form: &TableForm) -> Vec<String> {
        let [first, second] =
            [self.swapped, !self.swapped].map(|is_second| form.axes[1][usize::from(is_second)]);
        let counting = if form.is_plane {
            format!("{} for each step", self.step)
        } else {
            format!("counted from {}", self.count_from)
        };
        let mut parts = vec![format!("{first} before {second}, {counting}")];
        if !form.poses.is_empty() {
            let poses =
                self.poses.iter().zip(form.poses).map(|(number, (name, _))| format!("{number} {name}"));
            parts.push(format!("pose {}", poses.collect::<Vec<_>>().join(", ")));
            parts.push(format!("the {} cell", ANCHORS[self.anchor as usize].1));
        }
        if !form.settings().is_empty() {
            parts.push(format!("then {}", form.settings().join(", ")));
        }
        parts.push(format!("the start at distance {}", self.start_at));
        parts
    }

    pub(super) fn describe(self, form: &TableForm) -> String {
        self.parts(form).join("; ")
    }

    /// The parts of its description that another's lacks.
    pub(super) fn differences(self, other: Self, form: &TableForm) -> String {
        let mut parts = self.parts(form);
        parts.retain(|part| !other.parts(form).contains(part));
        if parts.is_empty() { "the other form of table".into() } else { parts.join(" and ") }
    }

    pub fn fields(form: &TableForm) -> Vec<ConventionField> {
        fn field<T: Serialize>(
            name: &'static str,
            label: &'static str,
            options: impl IntoIterator<Item = (T, String)>,
        ) -> ConventionField {
            let option = |(value, words)| (serde_json::to_string(&value).unwrap_or_default(), words);
            ConventionField { name, label, options: options.into_iter().map(option).collect() }
        }
        let numbers =
            |name, label, values: [u8; 2]| field(name, label, values.map(|it| (it, it.to_string())));
        let mut fields = vec![
            field("swapped", "First", [false, true].into_iter().zip(form.axes[1].map(String::from))),
            if form.is_plane {
                numbers("step", "A step adds", [1, 2])
            } else {
                numbers("countFrom", "Count from", [0, 1])
            },
        ];
        if !form.poses.is_empty() {
            let orders = pose_orders().into_iter().map(|order @ [a, b, c]| (order, format!("{a},{b},{c}")));
            fields.push(field("poses", "Stand, E–W, N–S", orders));
            fields.push(field("anchor", "Lying cell", ANCHORS.map(|(anchor, words)| (anchor, words.into()))));
        }
        fields.push(numbers("startAt", "Start's distance", [0, 1]));
        fields
    }
}
