//! A film that takes the search's place on the timeline: a route rolling, or a wall being built.

use super::{Mode, Session, Stage};
use crate::paint::{DRAGON_STEPS, Motion, ROBOT_STEPS};
use crate::puzzles::garden::Garden;
use crate::puzzles::{Puzzle, State};

pub enum Film {
    /// Each move with the state it is made from, and the last state.
    Route(Vec<(State, u8)>, State),
    Wall(Garden),
}

pub struct Reel {
    pub film: Film,
    /// In steps, which need not be whole.
    pub position: f64,
    /// Where a step that is under way will stop.
    pub target: Option<f64>,
}

impl Reel {
    pub fn length(&self) -> usize {
        match &self.film {
            Film::Route(steps, _) => steps.len(),
            Film::Wall(Garden::Contest) => ROBOT_STEPS,
            Film::Wall(Garden::Dragon) => DRAGON_STEPS,
        }
    }

    /// Steps a second at which it is pleasant to watch.
    pub fn natural_rate(&self) -> f64 {
        match self.film {
            Film::Route(..) => (self.length() as f64 / 60.0).max(2.5),
            Film::Wall(Garden::Contest) => 12.0,
            Film::Wall(Garden::Dragon) => 1.0,
        }
    }

    pub fn seek(&mut self, position: f64) {
        (self.position, self.target) = (position.max(0.0).min(self.length() as f64), None);
    }

    pub fn motion(&self, puzzle: &Puzzle) -> Option<Motion> {
        let Film::Route(steps, last) = &self.film else { return None };
        let fall = steps.last().filter(|&&(from, by)| puzzle.attempt(from, by).is_err());
        Some(match (steps.get(self.position as usize), fall) {
            (Some(&(from, by)), _) => Motion { from, by: Some((by, self.position.fract())), held: None },
            (None, Some(&(from, by))) => Motion { from, by: Some((by, 1.0)), held: None },
            (None, None) => Motion { from: *last, by: None, held: None },
        })
    }
}

/// Each of `moves` with the state it is made from, and the last state reached.
pub fn unroll(puzzle: &Puzzle, moves: &[u8]) -> (Vec<(State, u8)>, State) {
    let mut state = puzzle.start();
    let step = |&by: &u8| {
        let to = if puzzle.has_rules() {
            puzzle.attempt(state, by).unwrap_or(state)
        } else {
            puzzle.landing(state, by)
        };
        (std::mem::replace(&mut state, to), by)
    };
    (moves.iter().map(step).collect(), state)
}

impl Session {
    /// Sets up the film to watch, once there is one.
    pub(super) fn thread_reel(&mut self) {
        let Some(open) = self.open.as_ref().filter(|_| self.mode == Mode::Watch && self.stage.is_none())
        else {
            return;
        };
        let exploration = open.exploration();
        let film = if let Some(query) = exploration.puzzle().query() {
            Film::Wall(query.garden)
        } else if let Some(moves) = open.checked.as_ref().and_then(|it| it.moves.clone()).or_else(|| {
            let end = exploration.goal().or_else(|| Some(open.survey.near_miss(exploration)?.0))?;
            Some(exploration.trace().route(end))
        }) {
            let (steps, last) = unroll(exploration.puzzle(), &moves);
            Film::Route(steps, last)
        } else {
            return;
        };
        self.stage = Some(Stage::Reel(Reel { film, position: 0.0, target: None }));
    }

    pub(super) fn reel(&self) -> Option<&Reel> {
        if let Some(Stage::Reel(reel)) = &self.stage { Some(reel) } else { None }
    }
}
