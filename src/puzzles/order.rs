//! The order in which moves are tried, as a course would write it: `UDRL`, `NSEW`, `U UR R` or `(1,2) (2,1)`.

use super::controls::Control;
use crate::cell::Cell;
use crate::search::Move;
use serde::{Deserialize, Serialize};

/// The moves to try first. Those that a puzzle lacks are passed over, and its others follow in their own order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct MoveOrder {
    text: String,
    offsets: Vec<Cell>,
}

/// As many as a rule line may give.
const MOST_MOVES: usize = 1024;

const WAYS: [(Cell, [&str; 5]); 4] = [
    (Cell::new(-1, 0), ["u", "n", "up", "north", "↑"]),
    (Cell::new(1, 0), ["d", "s", "down", "south", "↓"]),
    (Cell::new(0, -1), ["l", "w", "left", "west", "←"]),
    (Cell::new(0, 1), ["r", "e", "right", "east", "→"]),
];

fn way(name: &str) -> Option<Cell> {
    WAYS.iter().find(|way| way.1.contains(&name)).map(|way| way.0)
}

/// Two letters at right angles are a diagonal, unless they are the whole order.
fn ways(word: &str, is_alone: bool) -> Option<Vec<Cell>> {
    let letters = || word.chars().map(|letter| way(letter.encode_utf8(&mut [0; 4]))).collect();
    let ways: Vec<Cell> = way(word).map(|way| vec![way]).or_else(letters)?;
    Some(match ways[..] {
        [a, b] if !is_alone && a.row.abs() != b.row.abs() => vec![a.plus(b)],
        _ => ways,
    })
}

fn jump(pair: &str) -> Option<Vec<Cell>> {
    let (row, col) = pair.split_once(',')?;
    Some(vec![Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?)])
}

impl TryFrom<String> for MoveOrder {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (lower, mut offsets) = (text.trim().to_lowercase(), Vec::new());
        // Every second piece is inside brackets.
        for (nth, piece) in lower.split(['(', ')']).enumerate() {
            let is_gap = |letter: char| nth % 2 == 0 && (letter == ',' || letter.is_whitespace());
            for word in piece.split(is_gap).filter(|word| !word.is_empty()) {
                let moves = if nth % 2 == 1 { jump(word) } else { ways(word, word == lower) };
                let unknown =
                    || format!("\"{word:.24}\" is not a move; write an order as UDRL, U UR R or (1,2) (2,1)");
                for offset in moves.ok_or_else(unknown)? {
                    if offsets.len() == MOST_MOVES {
                        return Err(format!("an order may name {MOST_MOVES} moves at most"));
                    } else if offsets.contains(&offset) {
                        return Err(format!("the order names a move twice, at \"{word:.24}\""));
                    }
                    offsets.push(offset);
                }
            }
        }
        Ok(Self { text: text.trim().into(), offsets })
    }
}

impl From<MoveOrder> for String {
    fn from(order: MoveOrder) -> Self {
        order.text
    }
}

impl MoveOrder {
    /// The number of each control, in the order to try them. `None` if that is their own order.
    pub(super) fn of(&self, controls: &[Control]) -> Option<Vec<Move>> {
        let number = |offset: &Cell| controls.iter().position(|it| it.offset == *offset);
        let mut moves: Vec<usize> = self.offsets.iter().filter_map(number).collect();
        moves.extend((0..controls.len()).filter(|&nth| !self.offsets.contains(&controls[nth].offset)));
        (moves.len() == controls.len() && !moves.is_sorted())
            .then(|| moves.iter().map(|&it| it as Move).collect())
    }
}
