//! The legends that people paste: the names of formats and tiles, and the table that joins them.

use crate::puzzles::Piece;
use serde::{Deserialize, Serialize};

/// A kind of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// POJ 3322's grids.
    Judge,
    /// The Scala course's terrain.
    Course,
    /// The Codewars kata's rows.
    Kata,
    /// `O` floor and `X` hole.
    Homework,
    /// `#` walls.
    Maze,
    /// Berkeley's Pacman layouts.
    Pacman,
    /// A Moving AI `.map` file.
    MovingAi,
    /// Garden queries.
    Garden,
}

impl Format {
    pub(crate) const NAMES: [(&str, Self); 8] = [
        ("judge", Self::Judge),
        ("course", Self::Course),
        ("kata", Self::Kata),
        ("homework", Self::Homework),
        ("maze", Self::Maze),
        ("pacman", Self::Pacman),
        ("movingai", Self::MovingAi),
        ("garden", Self::Garden),
    ];

    /// The format as "Read as" puts it.
    pub fn title(self) -> &'static str {
        match self {
            Self::Judge => "judge format",
            Self::Course => "course terrain",
            Self::Kata => "kata grid",
            Self::Homework => "homework grid",
            Self::Maze => "maze",
            Self::Pacman => "Pacman layout",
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
    /// A cell that nothing may be on.
    Wall,
    /// The same tile as a wall, under the name that suggests the block.
    Hole,
    /// A fragile tile.
    Fragile,
    /// Floor on which the piece starts.
    Start,
    /// The goal.
    Goal,
}

impl Role {
    pub(crate) const ALL: [Self; 6] =
        [Self::Wall, Self::Hole, Self::Floor, Self::Fragile, Self::Start, Self::Goal];
    pub(crate) const ENDS: [Self; 2] = [Self::Start, Self::Goal];

    /// The word that opens its rule line.
    pub fn name(self) -> &'static str {
        ["floor", "wall", "hole", "fragile", "start", "goal"][self as usize]
    }

    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Hole)
    }

    /// Whether the two make the same cell.
    pub(crate) fn is_like(self, other: Self) -> bool {
        self == other || (self.is_solid() && other.is_solid())
    }

    /// The name that suits a piece for a cell that nothing may be on.
    pub(crate) fn solid_for(piece: Piece) -> Self {
        if piece == Piece::Block { Self::Hole } else { Self::Wall }
    }
}

#[derive(Debug)]
pub struct Legend {
    pub format: Format,
    /// The symbols for floor, a wall or hole, a fragile tile, the start and the goal. The first of each is written.
    symbols: [&'static str; 5],
    /// Unless it is asked for, the legend is tried only on a grid that has one of these.
    pub telltales: &'static str,
    pub piece: Piece,
}

const fn legend(format: Format, symbols: [&'static str; 5], telltales: &'static str, piece: Piece) -> Legend {
    Legend { format, symbols, telltales, piece }
}

pub static LEGENDS: [Legend; 10] = [
    legend(Format::Judge, [".", "#", "E", "X", "O"], "XxOoEe", Piece::Block),
    legend(Format::Course, ["o", "-", ".", "S", "T"], "o-", Piece::Block),
    legend(Format::Kata, ["1", "0", "", "B", "X"], "BbXx", Piece::Block),
    legend(Format::Homework, ["O", "X", "", "S", "G"], "SsGg", Piece::Block),
    legend(Format::Maze, [". ", "#", "", "S", "G"], "#. SsGg", Piece::Walker),
    legend(Format::Maze, [". ", "#", "", "S", "E"], "Ee", Piece::Walker),
    legend(Format::Maze, [". ", "#", "", "S", "T"], "Tt", Piece::Walker),
    legend(Format::Maze, [". ", "#", "", "A", "B"], "AaBb", Piece::Walker),
    legend(Format::Pacman, [" ", "%", "", "P", "."], "%", Piece::Walker),
    legend(Format::MovingAi, [".GS", "@OTW", "", "", ""], "", Piece::Walker),
];

/// The one legend that has a symbol for every tile and both ends, and in which levels are written.
pub static JUDGE: &Legend = &LEGENDS[0];

impl Legend {
    pub fn symbols(&self, role: Role) -> &'static str {
        self.symbols[role as usize - usize::from(role as usize >= Role::Hole as usize)]
    }

    pub fn all_symbols(&self) -> impl Iterator<Item = char> {
        self.symbols.into_iter().flat_map(str::chars)
    }

    pub fn role(&self, symbol: u8, any_case: bool) -> Option<Role> {
        let matches = |own: u8| own == symbol || (any_case && own.eq_ignore_ascii_case(&symbol));
        let role = Role::ALL.into_iter().find(|&role| self.symbols(role).bytes().any(matches))?;
        Some(if role.is_solid() { Role::solid_for(self.piece) } else { role })
    }
}

/// Whether one legend that needs no header has all of these letters.
pub fn could_spell(letters: &[char]) -> bool {
    let has = |legend: &Legend, letter: char| letter.is_ascii() && legend.role(letter as u8, true).is_some();
    LEGENDS
        .iter()
        .any(|legend| !legend.telltales.is_empty() && letters.iter().all(|&letter| has(legend, letter)))
}

/// Whether a symbol is a wall or an end in a legend whose floor may be spaces.
pub fn is_maze_mark(symbol: char) -> bool {
    "#%SGETABP".contains(symbol.to_ascii_uppercase())
}
