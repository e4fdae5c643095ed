//! Boards back to text.

use super::legend::{Format, JUDGE, LEGENDS, Legend, Role};
use super::rules::{Rule, symbol_lines};
use super::symbol::is_single;
use crate::cell::Cell;
use crate::puzzles::{Board, Piece, Tile};

/// The symbols that a board is written in. An end with none is left to a rule line.
#[derive(Clone)]
pub struct Alphabet {
    /// For floor, a hole and a fragile tile.
    pub tiles: [String; 3],
    pub ends: [Option<String>; 2],
}

impl Alphabet {
    pub const TILES: [Role; 3] = [Role::Floor, Role::Hole, Role::Fragile];

    /// A tile that the legend lacks has an empty symbol.
    pub fn of(legend: &Legend) -> Self {
        let first = |role| legend.symbols(role).get(..1).map(String::from);
        Self { tiles: Self::TILES.map(|role| first(role).unwrap_or_default()), ends: Role::ENDS.map(first) }
    }

    /// The rows of a board, with no final line end.
    pub fn rows(&self, board: &Board) -> String {
        let has_row = |cells: &[Cell], row| cells.binary_search_by_key(&row, |cell| cell.row).is_ok();
        let mark = |cell: Cell| {
            let ends = self.ends.iter().zip([board.is_start(cell), board.is_goal(cell)]);
            let end = ends.filter(|it| it.1).find_map(|it| it.0.as_ref());
            end.or(Some(&board.kind(cell).symbol).filter(|symbol| !symbol.is_empty()))
        };
        let is_plain = |row| {
            board.features.kinds.is_empty() && !has_row(&board.starts, row) && !has_row(&board.goals, row)
        };
        let [floor, hole, fragile] = self.tiles.each_ref().map(String::as_bytes);
        let mut text = Vec::with_capacity(board.rows * (board.cols + 1));
        for (row, tiles) in (0..).zip(board.tiles.chunks(board.cols)) {
            match (floor, hole, fragile) {
                // This is the loop that vectorises, and a brush runs it at every move.
                (&[floor], &[hole], [] | [_]) if is_plain(row) => {
                    let fragile = fragile.first().copied().unwrap_or(b'?');
                    text.extend(tiles.iter().map(|&tile| for_tile(tile, [floor, hole, fragile])));
                }
                _ => (0..).zip(tiles).for_each(|(col, &tile)| {
                    let plain = for_tile(tile, [floor, hole, fragile]);
                    text.extend(mark(Cell::new(row, col)).map_or(plain, String::as_bytes));
                }),
            }
            text.push(b'\n');
        }
        text.pop();
        String::from_utf8(text).unwrap_or_default()
    }

    /// The lines that name every symbol.
    pub fn rules(&self, piece: Piece) -> Vec<Rule> {
        let roles = [Role::Floor, Role::solid_for(piece), Role::Fragile];
        let ends = self.ends.iter().map(|end| end.clone().unwrap_or_default()).zip(Role::ENDS);
        let all = self.tiles.iter().cloned().zip(roles).chain(ends);
        symbol_lines(&all.filter(|it| !it.0.is_empty()).collect::<Vec<_>>())
    }

    pub fn can_write(&self, board: &Board) -> bool {
        (!self.tiles[2].is_empty() || !board.has(Tile::Fragile))
            && board.features.present().all(|kind| is_single(&kind.symbol))
    }
}

/// Written with comparisons, which vectorise where a `match` becomes a table.
#[inline(always)]
fn for_tile<T: Copy>(tile: Tile, [floor, hole, fragile]: [T; 3]) -> T {
    let other = if tile == Tile::Hole { hole } else { fragile };
    if tile == Tile::Floor { floor } else { other }
}

/// The lines for a board's switches and splits.
pub fn mechanism_rules(board: &Board) -> impl Iterator<Item = Rule> {
    board.switches.iter().cloned().map(Rule::Switch).chain(board.splits.iter().copied().map(Rule::Split))
}

/// A board as text, with no final line end. It is in the legend of `format` if that can hold
/// everything on the board, and in the judge's otherwise.
pub fn write_board(board: &Board, format: Format, with_header: bool) -> String {
    let own = LEGENDS.iter().find(|legend| legend.format == format).map(Alphabet::of);
    let alphabet = own.filter(|it| it.can_write(board) && it.ends[0].is_some() && !board.has_mechanisms());
    let header = with_header.then(|| format!("{} {}", board.rows, board.cols));
    let rows = alphabet.unwrap_or_else(|| Alphabet::of(JUDGE)).rows(board);
    header
        .into_iter()
        .chain([rows])
        .chain(mechanism_rules(board).map(|rule| rule.to_string()))
        .collect::<Vec<_>>()
        .join("\n")
}
