//! The quickest way to an answer, when no trace is wanted.

use super::answer::{Answer, Unanswered};
use super::exploration::Exploration;
use super::puzzle::Puzzle;
use crate::work::{Progress, Work};

pub enum Solving {
    Known(Answer),
    Searching(Box<Exploration>),
}

impl Solving {
    /// Does no searching yet.
    pub fn new(puzzle: Puzzle) -> Self {
        if let Some(solution) = puzzle.solution() {
            return Self::Known(solution.answer());
        }
        let mut run = puzzle.search(&puzzle.starts());
        if !puzzle.properties().is_flood {
            run.keep_only_the_answer();
        }
        Self::Searching(Box::new(Exploration::of(run, puzzle)))
    }

    pub fn answer(&self) -> Option<Result<Answer, Unanswered>> {
        match self {
            Self::Known(answer) => Some(Ok(*answer)),
            Self::Searching(exploration) => exploration.answer(),
        }
    }
}

impl Work for Solving {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        match self {
            Self::Known(_) => Progress::Done,
            Self::Searching(exploration) => exploration.resume(&(), budget),
        }
    }
}

impl Puzzle {
    /// The answer, with no trace kept.
    ///
    /// # Errors
    /// If finding it takes more than [`STATE_BUDGET`](crate::search::STATE_BUDGET) states.
    pub fn solve(self) -> Result<Answer, Unanswered> {
        let mut solving = Solving::new(self);
        loop {
            if let Some(answer) = solving.answer() {
                return answer;
            }
            solving.resume(&(), usize::MAX);
        }
    }

    /// A shortest route as it is written, such as `RRD`, or `None` if a search finds none.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn route(self) -> Result<Option<String>, Unanswered> {
        let mut exploration = Exploration::of(self.search(&self.starts()), self);
        exploration.solve().map(|_| exploration.route())
    }
}
