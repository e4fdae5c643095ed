//! The block's words.

use super::rules::Level;
use super::state::{Pose, State};
use crate::cell::{Cell, Numbering};
use crate::puzzles::board::{Board, Brush, Piece, Tile, shading};
use crate::puzzles::profile::{LegendKey, Profile, Shown};

pub const ICONS: [&str; 4] = ["pose-0", "pose-1", "pose-2", "pose-3"];

const BRUSHES: [(Brush, &str); 8] = [
    (Brush::Floor, "Floor"),
    (Brush::Erase, "Erase"),
    (Brush::Start, "Start"),
    (Brush::Goal, "Goal"),
    (Brush::Fragile, "Fragile"),
    (Brush::Soft, "Soft"),
    (Brush::Heavy, "Heavy"),
    (Brush::Split, "Split"),
];

pub fn profile(board: &Board) -> Profile {
    let (has_switch, has_split) =
        (|heavy| board.switches.iter().any(|it| it.heavy == heavy), !board.splits.is_empty());
    let poses = ICONS.into_iter().zip(Pose::NAMES).map(|(icon, name)| (true, Shown::WithStates, icon, name));
    let keys = poses.chain([
        (has_split, Shown::WithStates, ICONS[3], "one cube"),
        (board.has(Tile::Fragile), Shown::Always, "fragile", "fragile"),
        (has_switch(false), Shown::Always, "soft", "soft switch"),
        (has_switch(true), Shown::Always, "heavy", "heavy switch"),
        (has_split, Shown::Always, "split", "split"),
        (!board.switches.is_empty(), Shown::Always, "bridge", "bridge"),
        (board.has_mechanisms(), Shown::Always, "goal", "goal"),
    ]);
    Profile {
        piece: Some(Piece::Block),
        verbs: ["roll", "falls"],
        legend: keys
            .filter(|it| it.0)
            .map(|(_, shown, icon, meaning)| LegendKey::new(shown, icon, meaning))
            .chain(shading::legend(&board.features))
            .collect(),
        unit: if board.features.has_costs() { "cost" } else { "distance" },
        brushes: shading::brushes(&BRUSHES, &board.features),
        aim: Some(if has_split {
            "end standing on the goal. Space changes cube"
        } else {
            "end standing on the goal"
        }),
        copies: Some("Poses side by side"),
        settings: ["bridge setting", "Bridges"],
        ..Profile::default()
    }
}

pub fn describe(State { cells, .. }: State, numbering: Numbering) -> String {
    match Pose::NAMES.get(Pose::of(cells) as usize) {
        Some(pose) => format!("{}, {pose}", numbering.words(cells.first)),
        None => format!("cubes at {} and {}", numbering.pair(cells.first), numbering.pair(cells.second)),
    }
}

/// The bridges that are not as they started, each group by its first cell.
pub fn describe_setting(level: &Level, flipped: u64, numbering: Numbering) -> String {
    const MOST_NAMED: u32 = 3;
    let first_cell =
        |group: u64| level.mechanisms.iter().filter(|(_, it)| it.bridge == group).map(|it| it.0).min();
    let words = |cell: Cell| {
        format!(
            "{} {}",
            numbering.pair(cell),
            if level.bridge(cell, flipped) == Some(true) { "open" } else { "closed" }
        )
    };
    let groups = (0..u64::BITS).map(|bit| 1 << bit).filter(|group| flipped & group != 0);
    let named: Vec<String> = groups.take(MOST_NAMED as usize).filter_map(first_cell).map(words).collect();
    match flipped.count_ones() {
        0 => "as at the start".into(),
        1..=MOST_NAMED => named.join(" · "),
        all => format!("{} · {} more", named.join(" · "), all - MOST_NAMED),
    }
}

pub fn effects(from: State, to: State) -> Vec<&'static str> {
    let effects = [
        (to.flipped != from.flipped, "moves bridges"),
        (to.is_split() && !from.is_split(), "splits"),
        (from.is_split() && !to.is_split(), "the cubes join"),
    ];
    effects.into_iter().filter(|it| it.0).map(|it| it.1).collect()
}

pub fn explain_miss(state: State, gap: u32, numbering: Numbering) -> String {
    match (gap, state.is_split()) {
        (0, false) => "The block can lie on the goal but never stand on it.".into(),
        (0, true) => "A cube can reach the goal, but the whole block never stands on it.".into(),
        _ => Board::never_reaches("block", gap, &describe(state, numbering)),
    }
}
