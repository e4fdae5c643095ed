//! A Moving AI `.scen` file: queries on one map, each with the length that it should have.

use super::error::{ReadError, quote};
use super::position::physical_lines;
use super::symbol::whole_number;
use super::words::{fields, is_fence, reads_as_words};
use crate::cell::Cell;
use crate::puzzles::{Answer, Piece, Puzzle, Tile};

const FORM: &str = "expected a scenario: bucket map width height x y x y length";

#[derive(Clone, Debug)]
pub struct Scenario {
    line: usize,
    /// The map's columns and rows.
    size: [usize; 2],
    pub ends: [Cell; 2],
    /// As it is written, since its decimals say how far it was rounded.
    pub length: String,
}

/// Whether a text opens like a scenario file.
pub fn are_scenarios(text: &str) -> bool {
    let first = physical_lines(text).find(|it| !it.1.trim().is_empty() && !is_fence(it.1));
    first.is_some_and(|(number, line)| is_version(line) || Scenario::read(number, line).is_ok())
}

fn is_version(line: &str) -> bool {
    let mut words = fields(line);
    words.next().is_some_and(|it| it.eq_ignore_ascii_case("version"))
        && words.next().is_some_and(|it| it.parse::<f64>().is_ok())
}

/// The version, a title or the names of the columns. A line that opens with a number, or has several, is meant as a scenario.
fn is_heading(line: &str) -> bool {
    let is_number = |field: &&str| field.parse::<f64>().is_ok();
    let is_title = || fields(line).filter(is_number).count() < 3 && reads_as_words(line);
    fields(line).next().is_none_or(|first| !is_number(&first) && (is_fence(line) || is_title()))
}

/// A line's last nine fields, from the right, because the map's name may have spaces. A spreadsheet may have saved it.
fn last_fields(line: &str) -> Option<[&str; 9]> {
    let by = |is_separator: fn(char) -> bool| {
        let fields =
            line.rsplit(is_separator).map(|it| it.trim().trim_matches('"')).filter(|it| !it.is_empty());
        fields.take(9).collect::<Vec<_>>().try_into().ok()
    };
    by(|c| c == ';').or_else(|| by(|c| c == ',')).or_else(|| by(char::is_whitespace))
}

/// Fails at the first line that is no scenario.
pub fn read_scenarios(text: &str) -> Result<Vec<Scenario>, ReadError> {
    let lines = physical_lines(text).filter(|it| !is_heading(it.1));
    let scenarios: Vec<_> =
        lines.map(|(number, line)| Scenario::read(number, line)).collect::<Result<_, _>>()?;
    if scenarios.is_empty() { Err(ReadError::new(1, 1, FORM)) } else { Ok(scenarios) }
}

impl Scenario {
    fn read(number: usize, line: &str) -> Result<Self, ReadError> {
        let Some([length, goal_y, goal_x, y, x, height, width, _, _]) = last_fields(line) else {
            return Err(ReadError::new(number, 1, FORM));
        };
        let refused = |field, what| {
            ReadError::within(number, line, field, format!("expected {what}, but found {}", quote(field)))
        };
        let whole = |field: &'_ str| i32::try_from(whole_number(field)?).ok().filter(|&it| it >= 0);
        let mut numbers = [0; 6];
        for (slot, field) in numbers.iter_mut().zip([width, height, x, y, goal_x, goal_y]) {
            *slot = whole(field).ok_or_else(|| refused(field, "a whole number"))?;
        }
        length.parse::<f64>().map_err(|_| refused(length, "a length"))?;
        let [width, height, x, y, goal_x, goal_y] = numbers;
        let (size, ends) = ([width as usize, height as usize], [Cell::new(y, x), Cell::new(goal_y, goal_x)]);
        Ok(Self { line: number, size, ends, length: length.into() })
    }

    /// The query as a puzzle, unless it does not fit the map.
    pub fn on(&self, map: &Puzzle) -> Result<Puzzle, ReadError> {
        let refused = |message: String| ReadError::new(self.line, 1, message);
        let is_walked = map.profile().piece == Some(Piece::Walker);
        let board = map
            .board()
            .filter(|_| is_walked)
            .ok_or_else(|| refused("scenarios need a map and the walker".into()))?;
        let [width, height] = self.size;
        if self.size != [board.cols, board.rows] {
            let (cols, rows) = (board.cols, board.rows);
            return Err(refused(format!(
                "this is for a map {width} wide and {height} high, not {cols} by {rows}"
            )));
        }
        let shut = self.ends.into_iter().find(|&end| board.tile(end).is_none_or(|tile| tile == Tile::Hole));
        shut.map_or(Ok(()), |end| {
            Err(refused(format!("x {}, y {} is a wall or off the map", end.col, end.row)))
        })?;
        map.with_ends(Some(self.ends[0]), self.ends[1])
            .ok_or_else(|| refused("this map takes no other ends".into()))
    }

    /// Whether an answer is the stated length, to the decimals that are written. Published lengths were
    /// summed with a rounded √2, so they may be a little further off.
    pub fn agrees_with(&self, answer: Answer) -> bool {
        let decimals = self.length.split_once('.').map_or(0, |it| it.1.len());
        let stated: f64 = self.length.parse().unwrap_or(f64::NAN);
        let margin = (0.5 * 0.1f64.powi(decimals as i32)).min(0.05) + stated * 1e-6;
        answer.cost().is_some_and(|cost| (cost.as_f64() - stated).abs() <= margin)
    }
}
