//! Boards back to text.

use super::legend::{LEGENDS, Legend};
use super::{Format, Role};
use crate::puzzles::{Board, Cell, Tile};
use std::fmt::Write;

/// A board as text, with no final line end. It is in the legend of `format` if that can hold
/// everything on the board and be recognised again, and in the judge's otherwise.
pub fn write_board(board: &Board, format: Format, with_header: bool) -> String {
    let holds_board = |legend: &&Legend| {
        let lacks = |role: Role| legend.symbols[role as usize].is_empty();

        let has_fragile = || board.tiles.contains(&Tile::Fragile);
        let is_beyond_it = board.has_rules() || lacks(Role::Start) || (lacks(Role::Fragile) && has_fragile());
        // With next to no floor, legends cannot be told apart.
        !is_beyond_it && board.tiles.iter().filter(|&&tile| tile == Tile::Floor).nth(3).is_some()
    };
    let legend =
        LEGENDS.iter().filter(|legend| legend.format == format).find(holds_board).unwrap_or(&LEGENDS[0]);
    let [floor, hole, fragile, start, goal] =
        legend.symbols.map(|symbols| symbols.bytes().next().unwrap_or(b'?'));

    let mut text =
        if with_header { format!("{} {}\n", board.rows, board.cols) } else { String::new() }.into_bytes();
    let top = text.len();
    text.reserve(board.rows * (board.cols + 1));
    for row in board.tiles.chunks(board.cols) {
        text.extend(row.iter().map(|&tile| {
            if tile == Tile::Floor {
                floor
            } else if tile == Tile::Hole {
                hole
            } else {
                fragile
            }
        }));
        text.push(b'\n');
    }
    text.pop();
    let starts = board.start.into_iter().flat_map(|state| [(state.first, start), (state.second, start)]);
    for (Cell { row, col }, symbol) in starts.chain(board.goal.map(|cell| (cell, goal))) {
        text[top + row as usize * (board.cols + 1) + col as usize] = symbol;
    }

    let mut text = String::from_utf8(text).unwrap_or_default();
    for switch in &board.switches {
        let _ = write!(
            text,
            "\n{} {} {}",
            if switch.heavy { "heavy" } else { "soft" },
            switch.at,
            switch.verb.name()
        );
        for bridge in &switch.bridges {
            let _ = write!(text, " {bridge}");
        }
    }
    for split in &board.splits {
        let _ = write!(text, "\nsplit {} sends {} {}", split.at, split.targets[0], split.targets[1]);
    }
    text
}
