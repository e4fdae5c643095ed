//! What to ask about a grid, with a suggestion for each choice. A suggestion is never taken unasked.

use super::build::check_marks;
use super::cells::CellGrid;
use super::legend::Role;
use super::meaning::Meaning;
use super::rules::{CaseRules, Rule, WrittenCell, symbol_lines, written_symbol};
use crate::cell::{Cell, Direction};
use crate::puzzles::Piece;
use crate::work::Meter;
use serde::Serialize;

/// What people usually mean by a symbol. Letters are in lower case.
const USUAL: [(Role, &str); 4] = [
    (Role::Start, "s @ p a b m 2 r k ^ 🐭 🐁 🙂 😀 🏃 🚶 🤖 🐱 🟢 🟩 起"),
    (Role::Goal, "g e t f d b h c $ 3 9 x * ! 🧀 🏁 🚩 🎯 🏠 🚪 ⭐ 🔴 🟥 终"),
    (Role::Wall, "# % x w * + | @ = █ ▓ ■ ⬛ 🧱 🟫 🌲 -1 true wall 墙"),
    (Role::Floor, ". _ o 0 · □ ░ ⬜ false open path floor 路"),
];

/// One of a grid's symbols.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Symbol {
    /// As it is in the grid.
    pub symbol: String,
    /// As a rule line spells it.
    pub name: String,
    /// How many cells have it.
    pub count: usize,
    /// What it means, or else what it most likely means.
    pub role: Role,
    /// Its role is only a suggestion.
    pub is_guess: bool,
}

/// A start and a goal that the text hints at.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    /// Where they come from.
    pub reason: String,
    /// The start's row and column, as a rule line gives them.
    pub start: Option<[i32; 2]>,
    /// The goal's.
    pub goal: Option<[i32; 2]>,
}

/// The choices to be made about one grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Question {
    /// Every symbol, the commonest first.
    pub symbols: Vec<Symbol>,
    /// The piece that would move.
    pub piece: Piece,
    /// Places for the ends, the likeliest first.
    pub offers: Vec<Offer>,
}

impl Question {
    /// `numbers` are those around the grid that are not its size.
    pub(super) async fn about(
        grid: &CellGrid<'_>,
        meaning: &Meaning,
        rules: CaseRules<'_>,
        numbers: &[i64],
        meter: &Meter,
    ) -> Self {
        let counts = grid.counts(meter).await;
        let mut roles: Vec<(u8, Option<Role>)> = meaning.roles.clone();
        let piece = meaning.piece(rules);
        for end in
            Role::ENDS.into_iter().filter(|&end| check_marks(grid, meaning, rules, piece, end).is_err())
        {
            roles.iter_mut().for_each(|(_, role)| *role = role.filter(|&role| role != end));
        }
        // A legend that gives too many ends is not this grid's, and nor are its other meanings.
        if roles != meaning.roles {
            roles.iter_mut().for_each(|(code, role)| *role = role.and(rules.role(&grid.symbol(*code))));
        }
        roles.sort_by_key(|it| std::cmp::Reverse(counts[usize::from(it.0)]));
        let is_guess: Vec<bool> = roles.iter().map(|it| it.1.is_none()).collect();
        let has_legend = !is_guess
            .iter()
            .zip(&roles)
            .all(|(&is_guess, it)| is_guess || rules.role(&grid.symbol(it.0)).is_some());
        guess(&mut roles, grid, &counts, rules, under_ends(grid, numbers));
        let symbols = roles.iter().zip(is_guess).map(|(&(code, role), is_guess)| {
            let symbol = grid.symbol(code);
            Symbol {
                name: written_symbol(&symbol),
                symbol,
                count: counts[usize::from(code)],
                role: role.unwrap_or(Role::Floor),
                is_guess,
            }
        });
        let usual =
            if has_legend || rules.suggests_block() { meaning.usual_piece(rules) } else { Piece::Walker };
        let is_open = |place: &WrittenCell| {
            let cell = Cell::new(place[0] - 1, place[1] - 1);
            let is_on_board =
                (cell.row as usize) < grid.codes_by_row.len() && (cell.col as usize) < grid.cols;
            is_on_board
                && roles.iter().all(|it| Some(it.0) != grid.code(cell) || !it.1.is_some_and(Role::is_solid))
        };
        let has_start = roles.iter().any(|it| it.1 == Some(Role::Start));
        Self {
            symbols: symbols.collect(),
            piece: rules.piece().map_or(usual, |it| it.value),
            offers: offers(numbers, has_start, is_open),
        }
    }

    /// The rule lines that take every suggestion, with the first offer for an end that no symbol marks.
    pub fn suggested_lines(&self) -> Vec<String> {
        let guesses: Vec<_> =
            self.symbols.iter().filter(|it| it.is_guess).map(|it| (it.symbol.clone(), it.role)).collect();
        let places = self.offers.first().map(|offer| [offer.start, offer.goal]).unwrap_or_default();
        let ends = Role::ENDS.into_iter().zip(places).zip([[1, 1], [-1, -1]]);
        let unmarked = ends.filter(|((role, _), _)| self.symbols.iter().all(|it| it.role != *role));
        let ends =
            unmarked.map(|((role, offered), corner)| Rule::Ends(role, vec![offered.unwrap_or(corner)]));
        symbol_lines(&guesses).into_iter().chain(ends).map(|rule| rule.to_string()).collect()
    }
}

/// The symbol at both of the cells that the last four numbers name, counted from 1.
fn under_ends(grid: &CellGrid, numbers: &[i64]) -> Option<u8> {
    let code = |[row, col]: [i64; 2]| {
        let is_inside =
            (1..=grid.codes_by_row.len() as i64).contains(&row) && (1..=grid.cols as i64).contains(&col);
        is_inside.then(|| grid.code(Cell::new(row as i32 - 1, col as i32 - 1)))?
    };
    let &[a, b, c, d] = numbers.last_chunk()?;
    code([a, b]).filter(|&first| Some(first) == code([c, d]))
}

/// Gives a role to each symbol that has none. They are in order, the commonest first.
fn guess(
    roles: &mut [(u8, Option<Role>)],
    grid: &CellGrid,
    counts: &[usize; 256],
    rules: CaseRules,
    under_ends: Option<u8>,
) {
    let rank = |code: u8, role: Role| {
        let usual = USUAL.iter().find(|it| it.0 == role).map_or("", |it| it.1);
        usual.split(' ').position(|it| it.eq_ignore_ascii_case(&grid.symbol(code)))
    };
    let has = |roles: &[(u8, Option<Role>)], role| roles.iter().any(|it| it.1 == Some(role));
    // A symbol that occurs once marks an end: first those that usually do, and then any.
    for is_usual in [true, false] {
        for end in Role::ENDS {
            let is_lone = |it: &&mut (u8, Option<Role>)| it.1.is_none() && counts[usize::from(it.0)] == 1;
            let is_due = !has(roles, end) && !rules.settles(end) && roles.len() > 2;
            let is_apt = |code| {
                if is_usual {
                    rank(code, end).is_some()
                } else {
                    rank(code, Role::Wall).or(rank(code, Role::Floor)).is_none() && code != b' '
                }
            };
            let lone = roles.iter_mut().filter(is_lone).filter(|it| is_due && is_apt(it.0));
            lone.min_by_key(|it| rank(it.0, end)).into_iter().for_each(|it| it.1 = Some(end));
        }
    }
    let last = Cell::new(grid.codes_by_row.len() as i32 - 1, grid.cols as i32 - 1);
    let corners = [Cell::default(), last].map(|cell| grid.code(cell));
    let sides = (0..=last.row).flat_map(|row| [Cell::new(row, 0), Cell::new(row, last.col)]);
    let edge = sides.chain((1..last.col).flat_map(|col| [Cell::new(0, col), Cell::new(last.row, col)]));
    let ends = roles
        .iter()
        .filter(|it| it.1.is_some_and(|role| Role::ENDS.contains(&role)))
        .filter_map(|it| grid.cells_with(it.0).next());
    let beside: Vec<u8> =
        ends.flat_map(|end| Direction::ALL.map(|way| grid.code(end.toward(way)))).flatten().collect();
    let is_drawing = grid.drawing_fault.is_some();
    let (rim, inside) =
        (2 * (last.row + last.col) as usize, ((last.row - 1) * (last.col - 1)).max(0) as usize);
    let wallness = |code: u8| {
        // A border is of walls, with two doors at most and room inside. With none, the corners and the cells round the ends are open.
        let is_border = last.row.min(last.col) > 2
            && edge.clone().filter(|&cell| grid.code(cell) != Some(code)).nth(2).is_none()
            && 3 * counts[usize::from(code)].saturating_sub(rim) <= 2 * inside;
        let is_open = corners == [Some(code); 2] || (beside.len() > 3 && beside.iter().all(|&it| it == code));
        let is_blank = grid.symbol(code).trim().is_empty();
        let signs = [
            (is_drawing && !is_blank && !code.is_ascii_uppercase(), 8),
            (rank(code, Role::Wall).is_some(), 4),
            (is_border, 3),
            (code == b'1', 1),
            (rank(code, Role::Floor).is_some(), -1),
            (is_open && !is_border && under_ends.is_none(), -3),
            (under_ends == Some(code) && !is_border, -3),
            (
                is_blank
                    || (counts[usize::from(code)] < 4
                        && rank(code, Role::Goal).or(rank(code, Role::Start)).is_some()),
                -8,
            ),
        ];
        signs.into_iter().filter(|it| it.0).map(|it| it.1).sum::<i32>()
    };
    let open = roles.iter().filter(|it| it.1.is_none()).count();
    let has_wall = roles.iter().any(|it| it.1.is_some_and(Role::is_solid));
    let needs_wall = !has_wall && grid.thin_walls.is_empty() && open > usize::from(!has(roles, Role::Floor));
    let wall = roles
        .iter()
        .filter(|it| it.1.is_none() && needs_wall)
        .map(|it| it.0)
        .filter(|&code| wallness(code) > -8)
        .max_by_key(|&code| wallness(code));
    for (code, role) in roles {
        let is_wall = wall == Some(*code) || wallness(*code) >= 4;
        role.get_or_insert(if is_wall { Role::Wall } else { Role::Floor });
    }
}

/// Each way to read four numbers as two cells, or two as one, that puts them on open cells.
fn offers(numbers: &[i64], has_start: bool, is_open: impl Fn(&WrittenCell) -> bool) -> Vec<Offer> {
    let mut offers: Vec<Offer> = Vec::new();
    let used = if numbers.len() >= 4 { &numbers[numbers.len() - 4..] } else { numbers };
    for (is_swapped, first) in [(false, 1), (false, 0), (true, 1), (true, 0)] {
        let index = |number: i64| (number.clamp(-2, 1 << 30) + 1 - first) as i32;
        let places: Vec<WrittenCell> = used
            .chunks_exact(2)
            .map(|it| if is_swapped { [it[1], it[0]] } else { [it[0], it[1]] }.map(index))
            .collect();
        let (start, goal) = match places[..] {
            [start, goal] => (Some(start), Some(goal)),
            [goal] if has_start && used.len() == 2 => (None, Some(goal)),
            [start] if used.len() == 2 => (Some(start), None),
            _ => break,
        };
        if places.iter().all(&is_open) && offers.iter().all(|it| (it.start, it.goal) != (start, goal)) {
            let reason = format!(
                "the header's {}, counted from {first}",
                if is_swapped { "x and y" } else { "row and column" }
            );
            offers.push(Offer { reason, start, goal });
        }
    }
    offers
}
