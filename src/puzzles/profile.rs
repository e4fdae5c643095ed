//! Plain facts about a puzzle, from which the page, the checker and the command take their words and tools.

use super::board::{Brush, Piece};
use crate::cell::Cell;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "a puzzle may have any of them")]
pub struct Properties {
    /// The piece may cover two cells.
    pub is_long: bool,
    /// One place can hold several states, which differ in their setting.
    pub has_settings: bool,
    /// It has no edge, so a search may never run out of states.
    pub is_endless: bool,
    /// There is one route between any two states.
    pub is_tree: bool,
    /// Some moves cost other than 1.
    pub has_costs: bool,
    /// It has no goal, and its answer is the greatest distance to any cell.
    pub is_flood: bool,
    /// The piece passes over the cells between where it leaves and where it lands.
    pub is_jumping: bool,
}

/// When a key of the legend shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    WithStates,
    Always,
    WithMap,
    WithRoute,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LegendKey {
    /// A class of the page's style sheet.
    pub icon: &'static str,
    pub meaning: &'static str,
    #[serde(skip)]
    pub shown: Shown,
}

impl LegendKey {
    pub const fn new(shown: Shown, icon: &'static str, meaning: &'static str) -> Self {
        Self { icon, meaning, shown }
    }
}

#[derive(Clone, Debug)]
pub struct Profile {
    /// What moves, if the viewer can choose.
    pub piece: Option<Piece>,
    /// As "Read as" puts it, if the format's own title says too little.
    pub title: Option<&'static str>,
    /// Such as "The board".
    pub name: &'static str,
    /// What a state's cost is called.
    pub unit: &'static str,
    /// The start and the goal: on a button, and in a sentence.
    pub ends: [[&'static str; 2]; 2],
    /// In the pseudocode, making a move and failing to.
    pub verbs: [&'static str; 2],
    /// In the pseudocode, what the queue begins with, and what a winning state does, if any can.
    pub starts: &'static str,
    pub wins: Option<&'static str>,
    /// In the pseudocode, what a state's moves are called, if they cannot be listed.
    pub moves: Option<&'static str>,
    /// If a search stops short of an answer: the headline, and what follows the count of its states.
    pub unanswered: [&'static str; 2],
    /// Whether a route can be read from a text and acted out, as Check and Watch need.
    pub can_replay: bool,
    pub legend: Vec<LegendKey>,
    /// Empty if it cannot be drawn on.
    pub brushes: Vec<(Brush, String)>,
    /// What a player is to do. `None` if it cannot be played.
    pub aim: Option<&'static str>,
    /// If Watch shows a film of its own: the tool's name, what the film is of, and how that goes.
    pub film: Option<[&'static str; 3]>,
    /// The name of the view that shows copies of the ground side by side.
    pub copies: Option<&'static str>,
    pub opens_on_copies: bool,
    /// What its settings are of, and what changes them, as in "Queue by bridge setting" and "Bridges: …".
    pub settings: [&'static str; 2],
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            piece: None,
            title: None,
            name: "The board",
            unit: "distance",
            ends: [["start", "the start"], ["goal", "the goal"]],
            verbs: ["walk", "blocked"],
            legend: Vec::new(),
            starts: "start",
            wins: Some("is the goal"),
            brushes: Vec::new(),
            opens_on_copies: false,
            moves: None,
            unanswered: ["Past the limit", ", the limit"],
            can_replay: true,
            aim: Some("reach the goal"),
            film: None,
            copies: None,
            settings: ["setting", "Setting"],
        }
    }
}

/// How a program prints a state and its distance.
#[derive(Clone, Copy, Debug)]
pub struct TableForm {
    /// The two coordinates: as variables, and in words.
    pub axes: [[&'static str; 2]; 2],
    /// Each pose's name, and where its second cell is from its first. Empty if a line has no pose.
    pub poses: &'static [(&'static str, Cell)],
    /// The coordinates are the plane's own, two to a step, and not numbers of rows and columns.
    pub is_plane: bool,
    /// The rows and columns of a matrix that may stand for the lines.
    pub matrix: Option<[usize; 2]>,
    /// Which of the [`SETTINGS`](Self::SETTINGS) a line has.
    pub has_setting: [bool; 4],
}

impl TableForm {
    pub const ROWS_AND_COLUMNS: Self = Self {
        axes: [["row", "col"], ["row", "column"]],
        poses: &[],
        is_plane: false,
        matrix: None,
        has_setting: [false; 4],
    };

    pub const SETTINGS: [&str; 4] = ["keys", "items", "broken", "facing"];

    /// The names of the numbers that give a line's setting.
    pub fn settings(&self) -> Vec<&'static str> {
        Self::SETTINGS.into_iter().zip(self.has_setting).filter(|it| it.1).map(|it| it.0).collect()
    }

    /// The names of a line's numbers before the distance.
    pub fn variables(&self) -> Vec<&'static str> {
        let pose = (!self.poses.is_empty()).then_some("pose");
        self.axes[0].into_iter().chain(pose).chain(self.settings()).collect()
    }
}

/// A machine's tape around its head, shown beside a film.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Tape {
    pub letters: String,
    /// The place of the first of `letters` on the tape.
    pub first: usize,
    pub head: usize,
    pub length: usize,
    pub mode: char,
}
