//! Moving a piece by direction, as a player or a written route does. The search numbers the two
//! cubes by where they are; a player holds one of them and changes with `S`.

use super::{Cell, Direction, Fault, Pose, Puzzle, State};

#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub state: State,
    /// The cell of the cube that moves next. Unused while the block is whole.
    pub held: Cell,
}

impl Hand {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { state: puzzle.start(), held: puzzle.start().first }
    }

    pub fn change_cube(&mut self) {
        self.held = if self.held == self.state.first { self.state.second } else { self.state.first };
    }

    /// The number that the search gives to a move in this direction.
    pub fn number(self, direction: Direction) -> u8 {
        direction as u8
            + if self.state.pose() == Pose::Split && self.held == self.state.second { 4 } else { 0 }
    }

    pub fn play(self, puzzle: &Puzzle, direction: Direction) -> Result<Self, Fault> {
        let by = self.number(direction);
        let (state, landed) = (puzzle.attempt(self.state, by)?, puzzle.landing(self.state, by).first);
        let was_whole = self.state.pose() != Pose::Split;
        let sends = puzzle.game().filter(|_| was_whole).and_then(|game| game.gadgets.get(landed)?.sends);
        Ok(Self { state, held: sends.map_or(landed, |[first, _]| first) })
    }
}

impl Puzzle {
    /// Legal moves from the start as `U`, `D`, `L` and `R`, with `S` where the other cube moves.
    pub fn write_route(&self, moves: &[u8]) -> String {
        if !self.has_rules() {
            return moves.iter().map(|&by| Direction::of_move(by).letter()).collect();
        }
        let (mut hand, mut text) = (Hand::new(self), String::new());
        for &by in moves {
            let direction = Direction::of_move(by);
            if hand.number(direction) != by {
                hand.change_cube();
                text.push('S');
            }
            text.push(direction.letter());
            hand = hand.play(self, direction).unwrap_or(hand);
        }
        text
    }
}
