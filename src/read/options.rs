//! What a reader can be told instead of working it out.

use crate::puzzles::Piece;
use crate::puzzles::garden::Garden;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// A kind of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// POJ 3322's grids, with or without rule lines.
    Judge,
    /// The Scala course's terrain.
    Course,
    /// The Codewars kata's rows.
    Kata,
    /// `O` floor and `X` hole.
    Homework,
    /// `#` walls.
    Maze,
    /// A Moving AI `.map` file.
    MovingAi,
    /// Garden queries.
    Garden,
}

impl Format {
    /// The format as "Read as" puts it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Judge => "judge format",
            Self::Course => "course terrain",
            Self::Kata => "kata grid",
            Self::Homework => "homework grid",
            Self::Maze => "maze",
            Self::MovingAi => "Moving AI map",
            Self::Garden => "garden queries",
        }
    }
}

/// What a symbol of a grid means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Plain floor.
    Floor,
    /// A hole or a wall.
    #[serde(alias = "wall")]
    Hole,
    /// A fragile tile.
    Fragile,
    /// Floor on which the piece starts.
    Start,
    /// The goal.
    Goal,
}

/// How to read a text. Whatever is left out is worked out from the text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(default)]
pub struct Options {
    /// The kind of text.
    pub format: Option<Format>,
    /// What moves on a board.
    pub piece: Option<Piece>,
    /// Which garden the queries are in.
    pub garden: Garden,
    /// Meanings by symbol, which win over any legend's. Two have names: `space` and `empty`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, Role>"))]
    pub legend: FxHashMap<String, Role>,
    /// The start's row and column, counted from 1.
    pub from: Option<[u32; 2]>,
    /// The goal's row and column, counted from 1.
    pub to: Option<[u32; 2]>,
}
