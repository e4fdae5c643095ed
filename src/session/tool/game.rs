//! Playing by hand, with the fewest moves left worked out after each one.

use super::lookahead::Lookahead;
use crate::cell::Cell;
use crate::prose::capitalised;
use crate::puzzles::{Answer, Fault, Motion, Player, Puzzle, Route};
use crate::search::{Cost, Move};
use crate::work::{Progress, Work};
use serde::{Deserialize, Serialize};

/// Seconds for a move that does nothing but move. One that does more takes longer.
const MOVE_SECONDS: f64 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PlayKey {
    Up,
    Down,
    Left,
    Right,
    /// One of the puzzle's controls, by its place among them.
    Control(usize),
    /// Hold another part.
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
    /// Each control's place, arrow and word, from left to right.
    pub controls: Vec<(usize, String, String)>,
    /// What changing part is called, while there are several.
    pub swap: Option<String>,
    pub is_over: bool,
    pub has_won: bool,
}

pub struct Game {
    puzzle: Puzzle,
    /// Each move made, with the player before it.
    made: Vec<(Player, Move)>,
    player: Player,
    fall: Option<Fault>,
    /// How far along the last move is, from 0 to 1.
    progress: f64,
    /// From where the piece is now.
    ahead: Lookahead,
    shows_hint: bool,
}

impl Work for Game {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        let progress = self.ahead.resume(&(), budget);
        // Of several starts, the player gets the best.
        if let Some(opening) = self.ahead.opening().filter(|_| self.made.is_empty()) {
            self.player.state = opening.start;
        }
        progress
    }
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        let starts = puzzle.starts();
        let (player, ahead) = (Player::at(starts[0]), Lookahead::new(&puzzle, starts));
        Self { puzzle, made: Vec::new(), player, fall: None, progress: 1.0, ahead, shows_hint: false }
    }

    /// Returns whether the piece is still moving.
    pub fn tick(&mut self, seconds: f64) -> bool {
        let is_plain = |&(from, _): &(Player, Move)| {
            self.fall.is_none() && self.puzzle.effects(from.state, self.player.state).is_empty()
        };
        let duration = if self.made.last().is_some_and(is_plain) { MOVE_SECONDS } else { 3.5 * MOVE_SECONDS };
        self.progress = (self.progress + seconds / duration).min(1.0);
        self.progress < 1.0
    }

    pub fn motion(&self) -> Motion {
        match self.made.last().filter(|_| self.progress < 1.0 || self.fall.is_some()) {
            Some(&(from, by)) => {
                Motion { from: from.state, by: Some((by, self.progress)), held: Some(from.held) }
            }
            None => Motion { from: self.player.state, by: None, held: Some(self.player.held) },
        }
    }

    pub fn written(&self) -> String {
        let moves: Vec<Move> = self.made.iter().map(|&(_, by)| by).collect();
        self.made.first().map_or(self.player, |it| it.0).write(&self.puzzle, &moves)
    }

    /// Makes these moves at once, as the search numbers them.
    pub fn replay(&mut self, route: &Route) {
        self.player = Player::at(route.state_after(&self.puzzle, 0));
        route.moves().iter().for_each(|&by| self.make(by));
        (self.progress, self.ahead) = (1.0, Lookahead::new(&self.puzzle, vec![self.player.state]));
    }

    fn is_over(&self) -> bool {
        self.fall.is_some() || self.puzzle.is_goal(self.player.state)
    }

    fn make(&mut self, by: Move) {
        let played = self.player.play(&self.puzzle, by);
        if !self.is_over() && played.err().is_none_or(|fault| fault.is_fatal) {
            self.made.push((self.player, by));
            (self.player, self.fall, self.progress) = (played.unwrap_or(self.player), played.err(), 0.0);
        }
    }

    pub fn press(&mut self, key: PlayKey) {
        let before = self.player.state;
        let going = |row, col| self.puzzle.controls().iter().position(|it| it.offset == Cell::new(row, col));
        let control = match key {
            PlayKey::Up => going(-1, 0),
            PlayKey::Down => going(1, 0),
            PlayKey::Left => going(0, -1),
            PlayKey::Right => going(0, 1),
            PlayKey::Control(index) => Some(index).filter(|&index| index < self.puzzle.controls().len()),
            _ => None,
        };
        self.shows_hint = key == PlayKey::Hint || (key == PlayKey::Swap && self.shows_hint);
        match (key, control) {
            (_, Some(control)) => self.make(self.player.number(&self.puzzle, control)),
            (PlayKey::Swap, _) if !self.is_over() => self.player.change_part(&self.puzzle),
            (PlayKey::Undo | PlayKey::Restart, _) => {
                let kept = if key == PlayKey::Undo { self.made.len().saturating_sub(1) } else { 0 };
                self.player = self.made.drain(kept..).next().map_or(self.player, |it| it.0);
                (self.fall, self.progress) = (None, 1.0);
            }
            _ => {}
        }
        if self.player.state != before {
            self.ahead = Lookahead::new(&self.puzzle, vec![self.player.state]);
        }
        if self.shows_hint {
            self.ahead.ask_for_opening();
        }
    }

    /// `best` is the puzzle's own answer, if it is known.
    pub fn report(&self, best: Option<Answer>) -> PlayReport {
        let (moves, has_won) = (self.made.len(), self.puzzle.is_goal(self.player.state));
        let mut costs = self.made.iter().map(|&(from, by)| self.puzzle.cost(from.state, by));
        let made = self.puzzle.price(costs.try_fold(Cost::ZERO, Cost::checked_add).unwrap_or_default());
        let spent = |answer: Answer| {
            if let Answer::Cost(cost) = answer {
                format!("at cost {}", cost.short())
            } else {
                format!("in {answer}")
            }
        };
        let message = match (self.fall, self.ahead.left(), best) {
            (Some(fault), ..) => format!("That move {}. Undo it, or restart.", fault.words),
            _ if self.puzzle.properties().is_flood => {
                format!("There is no goal. You got here {}.", spent(made))
            }
            _ if has_won && best == Some(made) => {
                let least = if matches!(made, Answer::Cost(_)) { "least" } else { "fewest" };
                format!("You won {}, the {least} possible.", spent(made))
            }
            (.., Some(Answer::Moves(best))) if has_won => {
                format!("You won in {made}. It can be done in {best}.")
            }
            (.., Some(best)) if has_won => {
                format!("You won {}. It can be done {}.", spent(made), spent(best))
            }
            _ if has_won => format!("You won {}.", spent(made)),
            (_, Some(Ok(Answer::Impossible)), _) if moves == 0 => "This level cannot be won.".into(),
            (_, Some(Ok(Answer::Impossible)), _) => "The level can no longer be won from here.".into(),
            (_, Some(Ok(Answer::Cost(left))), _) => {
                let spent = made.cost().unwrap_or_default().short();
                format!(
                    "Cost {spent} so far, and {} left at best.{}",
                    left.short(),
                    self.hint().unwrap_or_default()
                )
            }
            (_, Some(Ok(left)), _) => format!("{left} left at best.{}", self.hint().unwrap_or_default()),
            (_, Some(Err(limit)), _) => format!("From here, {limit}."),
            (_, None, _) => "Counting the moves left…".into(),
        };
        let mut controls: Vec<_> = self.puzzle.controls().iter().enumerate().collect();
        controls.sort_by_key(|(_, it)| (it.offset.col, it.offset.row));
        let swap = self.puzzle.change_of_part().filter(|_| self.puzzle.parts(self.player.state) > 1);
        PlayReport {
            moves,
            message,
            controls: controls
                .into_iter()
                .map(|(nth, it)| (nth, it.arrow.to_string(), it.word().into()))
                .collect(),
            swap: swap.map(|it| capitalised(it.0.word())),
            is_over: self.is_over(),
            has_won,
        }
    }

    fn hint(&self) -> Option<String> {
        self.shows_hint.then_some(())?;
        let Some(opening) = self.ahead.opening() else { return Some(" Looking for a hint…".into()) };
        let by = opening.by?;
        let change = self.puzzle.change_of_part().filter(|_| !self.player.holds(&self.puzzle, by));
        let change = change.map_or(String::new(), |it| format!("{}, then ", it.0.word()));
        Some(format!(" Hint: {change}go {}.", self.puzzle.control(by).word()))
    }
}
