//! One case's lines to a board: checks its size, then finds its tiles, start and goal.

use super::cells::Cells;
use super::legend::{self, Meaning};
use super::lines::Line;
use super::sections::Section;
use super::words::fields;
use super::{Format, Need, Options, ReadError, Reading, Role, quote, rules};
use crate::puzzles::{Board, Cell, Game, LONGEST_SIDE, Piece, Puzzle, State, Tile};
use std::sync::Arc;

pub fn read(
    text: &str,
    lines: &[Line],
    section: &Section,
    options: &Options,
) -> Result<(Puzzle, Reading), ReadError> {
    let top = lines[section.header.map_or(section.rows.start, |header| header.line)];
    // Cutting every row into cells takes seconds at the limit, so first see what the top row allows.
    let least_cols = || fields(top.of(text)).take(LONGEST_SIDE + 1).count().max(1) as u64;
    let (rows, cols) =
        section.header.map_or_else(|| (section.row_count as u64, least_cols()), |it| (it.rows, it.cols));
    Board::check_size(rows, cols).map_err(|message| top.error(text, message))?;
    if section.row_count == 0 {
        return Err(top.error(text, format!("the header says {rows} rows, but none follow it")));
    }
    let size = section.header.map(|_| [rows as usize, cols as usize]);
    let cells = Cells::read(text, &lines[section.rows.clone()], size, options)?;
    let cols = check_shape(&cells, size, |message| top.error(text, message))?;

    let is_map = section.header.is_some_and(|header| header.is_map);
    let meaning = legend::choose(&cells, options.format.or(is_map.then_some(Format::MovingAi)), options)?;
    let mut board = lay_tiles(&cells, &meaning, cols);
    (board.start, board.goal) = (find_start(&cells, &meaning)?, find_goal(&cells, &meaning)?);
    place(&mut board, options).map_err(|message| top.error(text, message))?;
    let rule_lines = &lines[section.rules.clone()];
    let gadgets = rules::read(text, rule_lines, &mut board)?;

    let usual = meaning.legend.filter(|_| !board.has_rules()).map_or(Piece::Block, |legend| legend.piece);
    let piece = options.piece.unwrap_or(usual);
    if piece == Piece::Walker && board.has_rules() {
        return Err(
            rules::first(rule_lines).error(text, "switches and split tiles need the block, not the walker")
        );
    }
    let (board, gadgets) = (Arc::new(board), Arc::new(gadgets));
    let format = meaning.legend.map(|legend| legend.format);
    let reading = Reading { format, board: Some((board.clone(), gadgets.clone(), piece)) };
    if let Some(game) = Game::new(board.clone(), gadgets, piece) {
        return Ok((Puzzle::Board(game), reading));
    }
    let (start, goal) = (spelling(&meaning, Role::Start), spelling(&meaning, Role::Goal));
    let missing = match (board.start, board.goal) {
        (None, None) => format!("start{start} and no goal{goal}"),
        (None, _) => format!("start{start}"),
        _ => format!("goal{goal}"),
    };
    Err(cells.error(0, 0, format!("this board has no {missing}")).needing(Need::Placing(reading)))
}

fn spelling(meaning: &Meaning, role: Role) -> String {
    let symbol = meaning.legend.map_or("", |legend| legend.symbols[role as usize]);
    if symbol.is_empty() { String::new() } else { format!(" ({symbol})") }
}

/// Returns the number of columns. `at_top` places a fault of the whole board.
fn check_shape(
    cells: &Cells,
    size: Option<[usize; 2]>,
    at_top: impl Fn(String) -> ReadError,
) -> Result<usize, ReadError> {
    let widths = || cells.rows.iter().map(|row| row.codes.len());
    let (height, widest) = (cells.rows.len(), widths().max().unwrap_or(0));
    let Some([rows, cols]) = size else {
        Board::check_size(height as u64, widest as u64).map_err(at_top)?;
        return match widths().position(|width| width != widest) {
            Some(row) if cells.has_typography() => {
                let width = cells.rows[row].codes.len();
                let message = format!(
                    "this row has {width} cells and the longest has {widest}; a long dash counts as one cell \
                     and “…” as three, so a word processor may have changed the rows"
                );
                Err(cells.error(row, width, message))
            }
            _ => Ok(widest),
        };
    };
    if let Some(row) = widths().position(|width| width > cols || (width < cols && !cells.has_spaces)) {
        let width = cells.rows[row].codes.len();
        let message = format!("the header says {cols} columns, but this row has {width}");
        Err(cells.error(row, width.min(cols), message))
    } else if height > rows {
        Err(cells.error(rows, 0, format!("the header says {rows} rows, but there are {height}")))
    } else if height < rows {
        Err(at_top(format!("the header says {rows} rows, but there are only {height}")))
    } else {
        Ok(cols)
    }
}

fn lay_tiles(cells: &Cells, meaning: &Meaning, cols: usize) -> Board {
    let tile_of = |role| match role {
        Role::Hole => Some(Tile::Hole),
        Role::Fragile => Some(Tile::Fragile),
        _ => None,
    };
    let special: Vec<(u8, Tile)> =
        meaning.roles.iter().filter_map(|&(code, role)| Some((code, tile_of(role)?))).collect();
    let space_is_floor = cells.has_spaces && meaning.roles.contains(&(b' ', Role::Floor));
    let mut board = Board::filled(cells.rows.len(), cols, Tile::Floor);
    for (tiles, row) in board.tiles.chunks_mut(cols).zip(&cells.rows) {
        // One pass for each symbol, because a comparison vectorises and a table does not.
        for &(symbol, meant) in &special {
            for (tile, &code) in tiles.iter_mut().zip(row.codes.iter()) {
                *tile = if code == symbol { meant } else { *tile };
            }
        }
        if !space_is_floor {
            tiles[row.codes.len()..].fill(Tile::Hole);
        }
    }
    board
}

/// The first few cells with this role, in reading order.
fn find(cells: &Cells, meaning: &Meaning, role: Role) -> Vec<Cell> {
    let mut found = Vec::new();
    for &(code, _) in meaning.roles.iter().filter(|&&(_, it)| it == role) {
        let places = (0..).zip(&cells.rows).flat_map(|(row, it)| {
            memchr::memchr_iter(code, &it.codes).map(move |col| Cell::new(row, col as i32))
        });
        for cell in places.take(3) {
            found.insert(found.partition_point(|&other| other < cell), cell);
        }
    }
    found
}

fn error_at(cells: &Cells, cell: Cell, message: &str) -> ReadError {
    let (row, col) = (cell.row as usize, cell.col as usize);
    cells.error(row, col, format!("this {} is {message}", quote(&cells.name(cells.rows[row].codes[col]))))
}

fn find_start(cells: &Cells, meaning: &Meaning) -> Result<Option<State>, ReadError> {
    match find(cells, meaning, Role::Start)[..] {
        [] => Ok(None),
        [cell] => Ok(Some(State::standing(cell))),
        [a, b] if a.steps_to(b) == 1 => Ok(Some(State::on(a, b))),
        [a, b] => {
            Err(error_at(cells, b, &format!("a second start cell that does not touch the first, at {a}")))
        }
        [_, _, third, ..] => {
            Err(error_at(cells, third, "a third start cell; a start is one cell, or two that touch"))
        }
    }
}

fn find_goal(cells: &Cells, meaning: &Meaning) -> Result<Option<Cell>, ReadError> {
    match find(cells, meaning, Role::Goal)[..] {
        [first, second, ..] => {
            Err(error_at(cells, second, &format!("a second goal; the first is at {first}")))
        }
        ref goals => Ok(goals.first().copied()),
    }
}

/// Puts the start and the goal where the options say.
fn place(board: &mut Board, options: &Options) -> Result<(), String> {
    let checked = |given: Option<[u32; 2]>, name: &str| {
        let Some([row, col]) = given else { return Ok(None) };
        let cell = Cell::new(row.wrapping_sub(1) as i32, col.wrapping_sub(1) as i32);
        let place = match board.tile(cell) {
            Some(Tile::Floor) => return Ok(Some(cell)),
            Some(Tile::Hole) => "on a hole or a wall".into(),
            Some(Tile::Fragile) => "on a fragile tile".into(),
            None => board.off_edge_words(),
        };
        Err(format!("the {name} at {row},{col} is {place}"))
    };
    let (from, to) = (checked(options.from, "start")?, checked(options.to, "goal")?);
    (board.start, board.goal) = (from.map(State::standing).or(board.start), to.or(board.goal));
    Ok(())
}
