//! The last stage: lays a grid's tiles, and places its ends and its switches.

use super::cells::CellGrid;
use super::error::{Need, TextFault, quote};
use super::legend::Role;
use super::meaning::Meaning;
use super::modifiers;
use super::position::line_from;
use super::rules::{self, CaseRules, Modifier, Said, WrittenCell, written_cell};
use crate::cell::Cell;
use crate::puzzles::{Aim, Block, Board, Movement, Piece, Puzzle, RuleIndex, Split, Switch, Tile, Walker};
use crate::work::Meter;

/// This many marks of an end are one too many for any block.
const FIRST_MARKS: usize = 3;

/// A board as far as it could be built, and the first thing that is wrong with it.
pub struct Built {
    pub puzzle: Puzzle,
    pub piece: Piece,
    pub fault: Option<TextFault>,
}

/// Fails only where the symbols cannot mean what they were taken for. `top` is the place of a fault
/// in a rule from outside the text.
pub async fn build(
    text: &str,
    grid: &CellGrid<'_>,
    meaning: &Meaning,
    rules: CaseRules<'_>,
    top: usize,
    meter: &Meter,
) -> Result<Built, TextFault> {
    let piece = meaning.piece(rules);
    let (movement, mut faults) = (modifiers::movement(rules, grid.is_octile), Vec::new());
    modifiers::check(rules, piece, &movement.gait, top)?;
    if piece == Piece::Block && !grid.thin_walls.is_empty() {
        return Err(TextFault::new(top, "thin walls do not go with “piece block”: they need “piece walker”"));
    }
    let mut board = lay_tiles(grid, meaning, modifiers::has_water(meaning, rules, piece), meter).await;
    board.features = modifiers::features(grid, meaning, rules, piece, top, meter).await?;
    board.features.thin_walls.clone_from(&grid.thin_walls);
    board.aim = rules.aim().map_or(Aim::Goals, |said| said.value);
    for role in Role::ENDS {
        meter.spend(board.tiles.len() / 64).await;
        let first_marks = check_marks(grid, meaning, rules, piece, role)?;
        let cells = match rules.places(role) {
            [] if role == Role::Goal
                && (board.aim != Aim::Goals || modifiers::has_dots(grid, meaning, rules, piece)) =>
            {
                Ok(Vec::new())
            }
            [] if first_marks.len() < FIRST_MARKS => Ok(first_marks),
            [] => Ok(marked(grid, meaning, role, usize::MAX)),
            places => placed(&board, places, role, piece, top),
        };
        let cells = cells.map_err(|fault| faults.push(fault)).unwrap_or_default();
        if role == Role::Start {
            board.starts = cells;
        } else {
            board.goals = cells;
        }
    }
    board.has_long_start = rules.places(Role::Start).is_empty()
        && has_block_legend(meaning)
        && matches!(board.starts[..], [first, second] if first.steps_to(second) == 1);
    let missing = missing_ends(&board, grid, meaning);
    let (puzzle, fault) = with_piece(text, board, movement, rules, piece, top)?;
    Ok(Built { puzzle, piece, fault: faults.into_iter().chain(fault).chain(missing).next() })
}

fn has_block_legend(meaning: &Meaning) -> bool {
    meaning.legend.is_some_and(|legend| legend.piece == Piece::Block)
}

/// Fails if symbols mark too many cells as an end. A legend that does so does not fit, even if cells replace them.
/// Returns the first few cells.
pub fn check_marks(
    grid: &CellGrid,
    meaning: &Meaning,
    rules: CaseRules,
    piece: Piece,
    role: Role,
) -> Result<Vec<Cell>, TextFault> {
    let cells = marked(grid, meaning, role, FIRST_MARKS);
    let is_named = || meaning.codes(role).all(|code| rules.role(&grid.symbol(code)).is_some());
    let count = |role| meaning.codes(role).map(|code| grid.cells_with(code).count()).sum::<usize>();
    let outcome = match check_count(&cells, role) {
        Err(_) if is_named() && (piece == Piece::Walker || !rules.places(role).is_empty()) => Ok(()),
        Err(_) if role == Role::Goal && modifiers::has_dots(grid, meaning, rules, piece) => Ok(()),
        Err(fault) if piece == Piece::Block || has_block_legend(meaning) => Err(fault),
        Err(_) if cells.len() > 2 && count(role) > count(Role::Floor) => {
            Err((2, format!("in more cells than the floor is, so it may not be a {}", role.name())))
        }
        _ => Ok(()),
    };
    outcome.map_err(|(nth, what)| {
        let symbol = grid.code(cells[nth]).map(|code| grid.symbol(code)).unwrap_or_default();
        grid.fault(cells[nth], format!("this {} is {what}", quote(&symbol))).needing(Need::Symbols)
    })?;
    Ok(cells)
}

/// The legend has water as a wall, which it is to the block.
async fn lay_tiles(grid: &CellGrid<'_>, meaning: &Meaning, can_swim: bool, meter: &Meter) -> Board {
    let tile_of = |role: Option<Role>| match role? {
        Role::Wall | Role::Hole => Some(Tile::Hole),
        Role::Fragile => Some(Tile::Fragile),
        _ => None,
    };
    let special: Vec<(u8, Tile)> = meaning
        .roles
        .iter()
        .filter(|it| !(can_swim && it.0 == b'W'))
        .filter_map(|&(code, role)| Some((code, tile_of(role)?)))
        .collect();
    let space = meaning.roles.iter().find(|it| it.0 == b' ' && grid.has_spaces);
    let filler = space.map_or(Tile::Hole, |it| tile_of(it.1).unwrap_or(Tile::Floor));
    let tiles = grid.per_cell(Tile::Floor, filler, meter, |tiles, codes| {
        // One pass for each symbol, because a comparison vectorises and a table does not.
        special.iter().for_each(|&(symbol, meant)| lay(tiles, codes, symbol, meant));
    });
    Board { rows: grid.codes_by_row.len(), tiles: tiles.await, ..Board::filled(0, grid.cols, Tile::Floor) }
}

/// Puts a tile wherever a row has its symbol.
fn lay(tiles: &mut [Tile], codes: &[u8], symbol: u8, meant: Tile) {
    #[inline(always)]
    fn each(tiles: &mut [Tile], codes: &[u8], symbol: u8, meant: Tile) {
        for (tile, &code) in tiles.iter_mut().zip(codes) {
            *tile = if code == symbol { meant } else { *tile };
        }
    }
    const RUN: usize = 32;
    // The last run overlaps the others, since a scalar tail would take as long as all of them.
    let (whole, last) = (codes.len() / RUN * RUN, codes.len().saturating_sub(RUN));
    each(&mut tiles[..whole], &codes[..whole], symbol, meant);
    each(&mut tiles[last..], &codes[last..], symbol, meant);
}

/// The cells whose symbols have this role, `most` for each symbol, in reading order.
fn marked(grid: &CellGrid, meaning: &Meaning, role: Role, most: usize) -> Vec<Cell> {
    let mut found: Vec<Cell> =
        meaning.codes(role).flat_map(|code| grid.cells_with(code).take(most)).collect();
    found.sort_unstable();
    found
}

/// The first cell that is one too many for the block, and what it is.
fn check_count(cells: &[Cell], role: Role) -> Result<(), (usize, String)> {
    match *cells {
        [first, _, ..] if role == Role::Goal => Err((1, format!("a second goal; the first is at {first}"))),
        [first, second] if first.steps_to(second) != 1 => {
            Err((1, format!("a second start cell that does not touch the first, at {first}")))
        }
        [_, _, _, ..] => Err((2, "a third start cell; a start is one cell, or two that touch".into())),
        _ => Ok(()),
    }
}

/// The cell that a rule names, which need not be on the board.
fn resolve(board: &Board, [row, col]: WrittenCell) -> Cell {
    let index =
        |given: i32, side: usize| if given < 0 { given.saturating_add(side as i32) } else { given - 1 };
    Cell::new(index(row, board.rows), index(col, board.cols))
}

fn placed(
    board: &Board,
    places: &[Said<WrittenCell>],
    role: Role,
    piece: Piece,
    top: usize,
) -> Result<Vec<Cell>, TextFault> {
    let refused = |nth: usize, what: &str| {
        let Said { value: [row, col], offset } = places[nth];
        TextFault::new(offset.unwrap_or(top), format!("the {} at {row},{col} is {what}", role.name()))
            .needing(Need::Ends)
    };
    let mut cells: Vec<Cell> = places.iter().map(|said| resolve(board, said.value)).collect();
    for (nth, &cell) in cells.iter().enumerate() {
        match board.tile(cell) {
            None => return Err(refused(nth, &board.off_edge_words())),
            Some(Tile::Hole) => return Err(refused(nth, "on a hole or a wall")),
            Some(Tile::Fragile) if piece == Piece::Block => return Err(refused(nth, "on a fragile tile")),
            _ => {}
        }
    }
    let given = cells.clone();
    cells.sort_unstable();
    cells.dedup();
    if piece == Piece::Block {
        let place = |nth: usize| given.iter().position(|&it| it == cells[nth]).unwrap_or(0);
        check_count(&cells, role).map_err(|(nth, what)| refused(place(nth), &what))?;
    }
    Ok(cells)
}

/// A faulty switch leaves the board without any.
fn with_piece(
    text: &str,
    mut board: Board,
    movement: Movement,
    rules: CaseRules,
    piece: Piece,
    top: usize,
) -> Result<(Puzzle, Option<TextFault>), TextFault> {
    let own = rules.own();
    if piece == Piece::Walker {
        let fault = |at| TextFault::new(at, "switches and split tiles need the block, not the walker");
        let walker = Walker::new(board, movement).map_err(|_| {
            let line =
                rules.modifiers().find(|it| matches!(it.value, Modifier::Collect(_) | Modifier::Keys(..)));
            let message = "there is too much to collect: a state has a limit of 64 bits, \
                one for each item and key, with a few for “break” and “turn”";
            TextFault::new(line.and_then(|it| it.offset).unwrap_or(top), message)
        })?;
        return Ok((Puzzle::new(walker), own.first_mechanism().map(fault)));
    }
    let cell = |written: Cell| resolve(&board, written_cell(written));
    let switch = |it: &Switch| Switch {
        at: cell(it.at),
        bridges: it.bridges.iter().copied().map(cell).collect(),
        ..*it
    };
    (board.switches, board.splits) = (
        own.switches.iter().map(|said| switch(&said.value)).collect(),
        own.splits
            .iter()
            .map(|said| Split { at: cell(said.value.at), targets: said.value.targets.map(cell) })
            .collect(),
    );
    let (block, bad) = Block::new(board);
    let fault = bad.map(|bad| {
        let offset = match bad.rule {
            RuleIndex::Switch(index) => own.switches[index].offset,
            RuleIndex::Split(index) => own.splits[index].offset,
        };
        let line = line_from(text, offset.unwrap_or(top)).0;
        TextFault::at(text, rules::places(line).nth(bad.nth_cell).unwrap_or(line), bad.message)
    });
    Ok((Puzzle::new(block), fault))
}

fn missing_ends(board: &Board, grid: &CellGrid, meaning: &Meaning) -> Option<TextFault> {
    let name = |role: Role| match meaning.legend.map_or("", |legend| legend.symbols(role)) {
        "" => role.name().into(),
        symbol => format!("{} ({symbol})", role.name()),
    };
    let lacks_goal = board.goals.is_empty() && !modifiers::can_do_without_goal(&board.features, board.aim);
    let lacking = Role::ENDS.into_iter().zip([board.starts.is_empty(), lacks_goal]).filter(|it| it.1);
    let names: Vec<String> = lacking.map(|it| name(it.0)).collect();
    (!names.is_empty()).then(|| {
        grid.fault(Cell::default(), format!("this board has no {}", names.join(" and no ")))
            .needing(Need::Ends)
    })
}
