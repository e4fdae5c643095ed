//! Moving a piece by its controls, as a player or a written route does. The search numbers the
//! moves of every part; a player holds one part at a time.

use super::controls::Fault;
use super::puzzle::Puzzle;
use super::state::AnyState;
use crate::search::Move;

#[derive(Clone, Copy, Debug)]
pub struct Player {
    pub state: AnyState,
    /// The part that moves next.
    pub held: Move,
}

impl Player {
    pub fn at(state: AnyState) -> Self {
        Self { state, held: 0 }
    }

    pub fn change_part(&mut self, puzzle: &Puzzle) {
        self.held = (self.held + 1) % puzzle.parts(self.state);
    }

    /// The number that the search gives to a control.
    pub fn number(self, puzzle: &Puzzle, control: usize) -> Move {
        self.held * puzzle.controls().len() as Move + control as Move
    }

    pub fn holds(self, puzzle: &Puzzle, by: Move) -> bool {
        self.held == by / puzzle.controls().len() as Move
    }

    /// Makes any part's move, and then holds what the puzzle says.
    pub fn play(self, puzzle: &Puzzle, by: Move) -> Result<Self, Fault> {
        Ok(Self { state: puzzle.attempt(self.state, by)?, held: puzzle.part_after(self.state, by) })
    }

    /// Moves from here, as a route is written.
    pub fn write(mut self, puzzle: &Puzzle, moves: &[Move]) -> String {
        let change = puzzle.change_of_part().filter(|_| puzzle.properties().has_settings);
        let is_spaced = puzzle.controls().iter().any(|it| it.name.len() > 1);
        if change.is_none() && !is_spaced {
            // A route may have millions of moves, and copying a string for each would take longer than finding it.
            let letters: Vec<u8> = puzzle.controls().iter().flat_map(|it| it.name.bytes()).collect();
            let written = moves
                .iter()
                .map(
                    #[inline(always)]
                    |&by| letters[by as usize],
                )
                .collect();
            return String::from_utf8(written).expect("a name of one byte is ASCII");
        }
        let mut text = String::new();
        for &by in moves {
            if is_spaced && !text.is_empty() {
                text.push(' ');
            }
            if let Some((change, _)) = change {
                text += if self.holds(puzzle, by) { "" } else { &change.name };
                self = self.play(puzzle, by).unwrap_or(self);
            }
            text += &puzzle.control(by).name;
        }
        text
    }
}
