//! What the board is being used for. A variant holds all that its tool remembers, so leaving a tool
//! leaves nothing behind.

mod animation;
mod check;
mod game;
mod lookahead;
mod pen;
mod quiz;

pub use animation::Animation;
pub use check::{Check, Judgement};
pub use game::{Game, PlayKey, PlayReport};
pub use pen::{Pen, PenChange};
pub use quiz::{Asked, Quiz, QuizReport};

use super::pane::Views;
use crate::puzzles::{End, Puzzle, Route, Solution, Strategy};
use crate::work::{Progress, Work};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A tool's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Inspect,
    Check,
    Draw,
    Play,
    Watch,
    Fly,
    Predict,
}

/// What a film is of.
pub enum Watched {
    /// The puzzle's own film, or else the search's route.
    Usual,
    /// The viewer's own moves.
    Checked(Rc<Route>),
    Flight,
}

pub enum Tool {
    Inspect {
        /// The end that the next click places.
        placing: Option<End>,
    },
    Check(Check),
    Draw(Pen),
    Predict(Quiz),
    /// `None` while there is no puzzle to play.
    Play(Option<Box<Game>>),
    Watch {
        /// `None` until there is a film.
        animation: Option<Animation>,
        watched: Watched,
    },
}

impl Default for Tool {
    fn default() -> Self {
        Self::Inspect { placing: None }
    }
}

impl Work for Tool {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        match self {
            Self::Check(check) => check.resume(&(), budget),
            Self::Play(Some(game)) => game.resume(&(), budget),
            _ => Progress::Done,
        }
    }
}

impl Tool {
    pub fn new(mode: Mode, puzzle: Option<&Puzzle>) -> Self {
        match mode {
            Mode::Inspect => Self::default(),
            Mode::Check => Self::Check(Check::default()),
            Mode::Draw => Self::Draw(Pen::default()),
            Mode::Predict => Self::Predict(Quiz::default()),
            Mode::Play => Self::Play(puzzle.map(|puzzle| Game::new(puzzle.clone()).into())),
            Mode::Watch => Self::Watch { animation: None, watched: Watched::Usual },
            Mode::Fly => Self::Watch { animation: None, watched: Watched::Flight },
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Inspect { .. } => Mode::Inspect,
            Self::Check(_) => Mode::Check,
            Self::Draw(_) => Mode::Draw,
            Self::Predict(_) => Mode::Predict,
            Self::Play(_) => Mode::Play,
            Self::Watch { watched: Watched::Flight, .. } => Mode::Fly,
            Self::Watch { .. } => Mode::Watch,
        }
    }

    /// Of the work that the viewer is waiting for.
    pub fn progress(&self) -> Progress {
        if let Self::Check(check) = self { check.progress() } else { Progress::Done }
    }

    /// The same tool for another puzzle. Only the brush in hand stays.
    pub fn start_again(&mut self, puzzle: Option<&Puzzle>) {
        match self {
            Self::Draw(_) => self.escape(),
            _ => *self = Self::new(self.mode(), puzzle),
        }
    }

    /// The same tool for another search of the puzzle.
    pub fn change_search(&mut self, puzzle: &Puzzle, strategy: &Strategy) {
        match self {
            Self::Check(check) => check.change_search(puzzle, strategy),
            Self::Predict(quiz) => *quiz = Quiz::default(),
            Self::Watch { animation, watched: Watched::Usual } => *animation = None,
            _ => {}
        }
    }

    /// Drops whatever is half done.
    pub fn escape(&mut self) {
        match self {
            Self::Inspect { placing } => *placing = None,
            Self::Draw(pen) => pen.drop_all(),
            _ => {}
        }
    }

    /// The tool that shows the moves just checked.
    pub fn watching_checked(&self, puzzle: &Puzzle) -> Option<Self> {
        let Self::Check(check) = self else { return None };
        let route = check.route()?;
        Some(Self::Watch {
            animation: Some(Animation::new(route.film(puzzle))),
            watched: Watched::Checked(route.clone()),
        })
    }

    /// Sets up the film to watch, once there is one. `route` is the search's.
    pub fn start_film(
        &mut self,
        puzzle: &Puzzle,
        route: Option<&Rc<Route>>,
        solution: Option<&dyn Solution>,
    ) {
        if let Self::Watch { animation: animation @ None, watched } = self {
            let film = match watched {
                Watched::Flight => solution.map(Solution::flight),
                _ => puzzle.film().or_else(|| Some(route?.film(puzzle))),
            };
            *animation = film.map(Animation::new);
        }
    }

    pub fn animation(&self) -> Option<&Animation> {
        if let Self::Watch { animation, .. } = self { animation.as_ref() } else { None }
    }

    pub fn animation_mut(&mut self) -> Option<&mut Animation> {
        if let Self::Watch { animation, .. } = self { animation.as_mut() } else { None }
    }

    /// Whether nothing has taken the search's place on the board.
    pub fn shows_search(&self) -> bool {
        !matches!(self, Self::Play(Some(_)) | Self::Watch { animation: Some(_), .. })
    }

    /// The viewer's views, with what this tool needs.
    pub fn views(&self, chosen: Views) -> Views {
        match self {
            Self::Draw(_) => Views { poses: false, ..chosen },
            Self::Check(check) => Views { everything: chosen.everything || check.is_past_goal(), ..chosen },
            _ => chosen,
        }
    }

    /// The moves that a link has to hold, as they are written.
    pub fn moves(&self, puzzle: &Puzzle) -> Option<String> {
        match self {
            Self::Check(check) => check.route().map(|route| route.text(puzzle)),
            Self::Play(game) => game.as_ref().map(|game| game.written()),
            Self::Watch { watched: Watched::Checked(route), .. } => Some(route.text(puzzle)),
            _ => None,
        }
    }
}
