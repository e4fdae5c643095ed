//! A run of moves, any state of which can be had quickly, and its film.

use super::film::Film;
use super::player::Player;
use super::puzzle::Puzzle;
use super::state::AnyState;
use super::view::Motion;
use crate::picture::Painter;
use crate::search::Move;
use std::rc::Rc;

/// Moves between two states that are kept. A route of millions would otherwise take six times the memory.
const INTERVAL: usize = 32;

/// Every move but the last is allowed.
#[derive(Clone, Debug)]
pub struct Route {
    moves: Vec<Move>,
    checkpoints: Vec<AnyState>,
}

impl Route {
    pub fn new(start: AnyState) -> Self {
        Self { moves: Vec::new(), checkpoints: vec![start] }
    }

    /// `to` is where the piece is afterwards.
    pub fn push(&mut self, by: Move, to: AnyState) {
        self.moves.push(by);
        self.checkpoints.extend(self.moves.len().is_multiple_of(INTERVAL).then_some(to));
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn state_after(&self, puzzle: &Puzzle, count: usize) -> AnyState {
        let since = &self.moves[count / INTERVAL * INTERVAL..count];
        since
            .iter()
            .fold(self.checkpoints[count / INTERVAL], |state, &by| puzzle.attempt(state, by).unwrap_or(state))
    }

    pub fn text(&self, puzzle: &Puzzle) -> String {
        Player::at(self.checkpoints[0]).write(puzzle, &self.moves)
    }

    pub fn film(self: &Rc<Self>, puzzle: &Puzzle) -> Box<dyn Film> {
        Box::new(RouteFilm { route: self.clone(), puzzle: puzzle.clone() })
    }
}

struct RouteFilm {
    route: Rc<Route>,
    puzzle: Puzzle,
}

impl Film for RouteFilm {
    fn length(&self) -> usize {
        self.route.moves.len()
    }

    fn rate(&self) -> f64 {
        (self.length() as f64 / 60.0).max(2.5)
    }

    fn caption(&self, done: usize) -> String {
        format!("move {done} of {}", self.length())
    }

    fn paint(&self, painter: &mut Painter, position: f64) {
        let (Self { route, puzzle }, done) = (self, position as usize);
        let during = |nth: usize, progress| {
            Some(Motion {
                from: route.state_after(puzzle, nth),
                by: Some((*route.moves.get(nth)?, progress)),
                held: None,
            })
        };
        let falls =
            |motion: &Motion| motion.by.is_some_and(|(by, _)| puzzle.attempt(motion.from, by).is_err());
        let fallen = || during(done.checked_sub(1)?, 1.0).filter(falls);
        let at_rest = || Motion { from: route.state_after(puzzle, done), by: None, held: None };
        puzzle.paint_motion(painter, during(done, position.fract()).or_else(fallen).unwrap_or_else(at_rest));
    }
}
