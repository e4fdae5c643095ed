//! The walker's words.

use super::gait::Gait;
use super::rules::Maze;
use super::state::{Fields, State};
use crate::cell::Numbering;
use crate::prose::counted;
use crate::puzzles::board::{Aim, Board, Brush, Piece, Tile, shading};
use crate::puzzles::controls::COMPASS;
use crate::puzzles::profile::{LegendKey, Profile, Shown};

const BRUSHES: [(Brush, &str); 4] =
    [(Brush::Floor, "Floor"), (Brush::Erase, "Wall"), (Brush::Start, "Start"), (Brush::Goal, "Goal")];

/// Copies of a larger board would be too small to follow, so they are shown only on request.
const MOST_CELLS_SPREAD: usize = 900;

pub fn profile(maze: &Maze) -> Profile {
    let (board, has_items) = (&maze.board, !maze.items.is_empty());
    let fragile = board.has(Tile::Fragile).then_some(LegendKey::new(Shown::Always, "fragile", "fragile"));
    let (aim, wins) = match board.aim {
        _ if maze.is_flood() => ("go where you like", None),
        _ if maze.ends_at_last_item() => ("collect every item", Some("has every item")),
        _ if has_items => ("collect every item on the way to the goal", Some("has all, on a goal")),
        Aim::Border => ("reach the edge", Some("is on the edge")),
        _ if maze.goals.len() > 1 => ("reach any goal", Some("is a goal")),
        _ => ("reach the goal", Some("is the goal")),
    };
    Profile {
        piece: Some(Piece::Walker),
        unit: if maze.has_costs() { "cost" } else { "distance" },
        verbs: match maze.movement.gait {
            Gait::Slide => ["slide", "blocked"],
            Gait::Knight | Gait::Jumps(_) => ["jump", "blocked"],
            _ => ["walk", "blocked"],
        },
        starts: if maze.starts.len() > 1 { "each start" } else { "start" },
        wins,
        legend: fragile.into_iter().chain(shading::legend(&board.features)).collect(),
        // A brush writes one symbol a cell, which would lose the walls between them.
        brushes: if board.features.thin_walls.is_empty() {
            shading::brushes(&BRUSHES, &board.features)
        } else {
            Vec::new()
        },
        aim: Some(aim),
        copies: maze.fields.are_used().then_some("Settings side by side"),
        opens_on_copies: maze.fields.are_used() && board.tiles.len() <= MOST_CELLS_SPREAD,
        settings: ["setting", "Setting"],
        ..Profile::default()
    }
}

pub fn describe_setting(maze: &Maze, setting: u64) -> String {
    let Fields { facing, broken, keys, items } = maze.fields;
    let has = |bits: u64| move |&(nth, _): &(usize, _)| bits >> nth & 1 != 0;
    let held = maze.board.features.keys.iter().cloned().enumerate().filter(has(keys.of(setting)));
    let collected =
        (1..=maze.items.len()).map(|nth| nth.to_string()).enumerate().filter(has(items.of(setting)));
    let listed = |noun: &str, names: Vec<String>| match names.len() {
        0 => format!("no {noun}s"),
        1 => format!("{noun} {}", names[0]),
        _ => format!("{noun}s {}", names.join(", ")),
    };
    let way = maze.fields.direction(setting).map_or("any way", |way| COMPASS[way as usize].word());
    let parts = [
        (keys, listed("key", held.map(|it| it.1).collect())),
        (items, listed("item", collected.map(|it| it.1).collect())),
        (broken, format!("{} broken", counted(broken.of(setting), "wall"))),
        (facing, format!("facing {way}")),
    ];
    parts.into_iter().filter(|it| it.0.is_used()).map(|it| it.1).collect::<Vec<_>>().join(" · ")
}

pub fn effects(maze: &Maze, from: State, to: State) -> Vec<&'static str> {
    let Fields { broken, keys, items, .. } = maze.fields;
    let changes = |field: super::state::Field| field.of(from.setting) != field.of(to.setting);
    let turns = maze.fields.direction(to.setting).map_or(0, |way| maze.quarter_turns(from, way as u32));
    let effects = [
        (turns == 1, "turns"),
        (turns == 2, "turns back"),
        (changes(broken), "breaks a wall"),
        (maze.board.kind(to.cell).lock != 0, "through a door"),
        (changes(keys), "takes a key"),
        (changes(items), "collects"),
    ];
    effects.into_iter().filter(|it| it.0).map(|it| it.1).collect()
}

pub fn explain_miss(maze: &Maze, state: State, gap: u32, numbering: Numbering) -> String {
    let collected = maze.fields.items.of(state.setting).count_ones() as usize;
    if collected < maze.items.len() {
        format!(
            "The walker can collect no more than {collected} of the {}.",
            counted(maze.items.len() as u64, "item")
        )
    } else {
        Board::never_reaches("walker", gap, &numbering.words(state.cell))
    }
}
