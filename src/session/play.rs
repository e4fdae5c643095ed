//! Playing a board by hand, with the fewest moves left worked out after each one.

use super::{Session, Stage};
use crate::paint::Motion;
use crate::puzzles::{Answer, Direction, Exploration, Fault, Hand, Pose, Puzzle};
use serde::{Deserialize, Serialize};

/// Seconds for one roll.
const ROLL: f64 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Key {
    Up,
    Down,
    Left,
    Right,
    /// Change cube.
    Swap,
    Undo,
    Restart,
    Hint,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PlayReport {
    pub moves: usize,
    pub message: String,
    pub is_split: bool,
    pub is_over: bool,
    pub has_won: bool,
}

pub struct Play {
    puzzle: Puzzle,
    /// Each move made, with the hand before it.
    made: Vec<(Hand, u8)>,
    hand: Hand,
    fall: Option<Fault>,
    /// How far along the last move is, from 0 to 1.
    progress: f64,
    /// The search from where the piece is now.
    ahead: Exploration,
    shows_hint: bool,
}

impl Play {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (hand, ahead) = (Hand::new(puzzle), Exploration::new(puzzle.clone()));
        Self {
            puzzle: puzzle.clone(),
            made: Vec::new(),
            hand,
            fall: None,
            progress: 1.0,
            ahead,
            shows_hint: false,
        }
    }

    /// Returns whether there was anything to do.
    pub fn think(&mut self, budget: usize) -> bool {
        let had_work = self.ahead.answer().is_none();
        self.ahead.advance(budget);
        had_work
    }

    /// Returns whether the piece is still moving.
    pub fn tick(&mut self, seconds: f64) -> bool {
        let is_plain = |&(from, by): &(Hand, u8)| {
            self.fall.is_none()
                && (from.state.pose() == Pose::Split
                    || self.hand.state == self.puzzle.landing(from.state, by))
        };
        let duration = if self.made.last().is_some_and(is_plain) { ROLL } else { 3.5 * ROLL };
        self.progress = (self.progress + seconds / duration).min(1.0);
        self.progress < 1.0
    }

    pub fn motion(&self) -> Motion {
        match self.made.last().filter(|_| self.progress < 1.0 || self.fall.is_some()) {
            Some(&(from, by)) => {
                Motion { from: from.state, by: Some((by, self.progress)), held: Some(from.held) }
            }
            None => Motion { from: self.hand.state, by: None, held: Some(self.hand.held) },
        }
    }

    pub fn moves(&self) -> Vec<u8> {
        self.made.iter().map(|&(_, by)| by).collect()
    }

    /// Makes a move as the search numbers them, changing cube first if need be.
    pub fn make(&mut self, by: u8) {
        if self.hand.number(Direction::of_move(by)) != by {
            self.hand.change_cube();
        }
        self.press([Key::Up, Key::Down, Key::Left, Key::Right][usize::from(by & 3)]);
    }

    fn is_over(&self) -> bool {
        self.fall.is_some() || self.puzzle.is_goal(self.hand.state)
    }

    fn press(&mut self, key: Key) {
        let before = self.hand.state;
        self.shows_hint = key == Key::Hint || (key == Key::Swap && self.shows_hint);
        match key {
            Key::Restart => *self = Self::new(&self.puzzle),
            Key::Undo => {
                (self.hand, self.fall, self.progress) =
                    (self.made.pop().map_or(self.hand, |it| it.0), None, 1.0);
            }
            Key::Hint => {}
            _ if self.is_over() => {}
            Key::Swap => self.hand.change_cube(),
            Key::Up | Key::Down | Key::Left | Key::Right => {
                let direction = Direction::of_move(key as u8);
                match self.hand.play(&self.puzzle, direction) {
                    // A walker only bumps.
                    Err(Fault::Wall | Fault::Edge) => return,
                    result => {
                        self.made.push((self.hand, self.hand.number(direction)));
                        (self.hand, self.fall, self.progress) =
                            (result.unwrap_or(self.hand), result.err(), 0.0);
                    }
                }
            }
        }
        if self.hand.state != before {
            self.ahead = Exploration::new(self.puzzle.starting_at(self.hand.state));
        }
    }

    pub fn report(&self, best: Option<usize>) -> PlayReport {
        let (moves, has_won) = (self.made.len(), self.puzzle.is_goal(self.hand.state));
        let message = match (self.fall, self.ahead.answer()) {
            (Some(fault), _) => format!("That move {}. Undo it, or restart.", fault.words()),
            _ if has_won && best == Some(moves) => {
                format!("You won in {}, the fewest possible.", Answer::Moves(moves))
            }
            _ if has_won => format!(
                "You won in {}.{}",
                Answer::Moves(moves),
                best.map_or(String::new(), |best| format!(" It can be done in {best}."))
            ),
            (_, Some(Ok(left @ Answer::Moves(_)))) => {
                format!("{left} left at best.{}", self.hint().unwrap_or_default())
            }
            (_, Some(Ok(_))) if moves == 0 => "This level cannot be won.".into(),
            (_, Some(Ok(_))) => "The level can no longer be won from here.".into(),
            (_, Some(Err(limit))) => format!("From here, {limit}."),
            (_, None) => "Counting the moves left…".into(),
        };
        PlayReport {
            moves,
            message,
            is_split: self.hand.state.pose() == Pose::Split,
            is_over: self.is_over(),
            has_won,
        }
    }

    fn hint(&self) -> Option<String> {
        let (_, by) = self.ahead.trace().ancestors(self.ahead.goal().filter(|_| self.shows_hint)?).last()?;
        let change = if self.hand.number(Direction::of_move(by)) == by { "" } else { "change cube, then " };
        Some(format!(" Hint: {change}go {}.", ["up", "down", "left", "right"][usize::from(by & 3)]))
    }
}

impl Session {
    pub fn press_key(&mut self, key: Key) {
        if let Some(Stage::Play(play)) = &mut self.stage {
            play.press(key);
        }
    }
}
