//! The quickest way to an answer, when no trace is wanted.

use super::answer::{Answer, Unanswered};
use super::exploration::Exploration;
use super::puzzle::Puzzle;
use super::searchable::{Answering, Sprint, Sprinted};
use super::state::AnyState;
use super::strategy::{Refusal, Strategy};
use crate::search::{Algorithm, Plan};
use crate::work::{Progress, Work};

pub enum Solving {
    Known(Answer),
    Answering(Answering),
    /// With what a search needs to take over, if the sprint gives up.
    Sprinting(Sprint, Puzzle, Vec<AnyState>, Plan),
    Searching(Box<Exploration>),
}

impl Solving {
    /// Does no searching yet.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::unless_known(&puzzle).unwrap_or_else(|| Self::starting_at(&puzzle.starts(), puzzle))
    }

    /// The least cost from any of these states, which need not be the puzzle's starts.
    pub fn starting_at(starts: &[AnyState], puzzle: Puzzle) -> Self {
        let (answering, plan) = (puzzle.answer_alone(starts), puzzle.plan());
        answering.map_or_else(|| Self::planned(puzzle, starts, &plan), Self::Answering)
    }

    /// The answer is then the cost of the route that the strategy finds.
    pub fn by(puzzle: &Puzzle, strategy: &Strategy) -> Result<Self, Refusal> {
        if let Some(known) = Self::unless_known(puzzle) {
            return Ok(known);
        }
        let ((puzzle, plan), starts) = (strategy.apply(puzzle)?, puzzle.starts());
        let answering = strategy.is_optimal(&puzzle).then(|| puzzle.answer_alone(&starts)).flatten();
        Ok(answering.map_or_else(|| Self::planned(puzzle, &starts, &plan), Self::Answering))
    }

    /// The answer that breadth-first search will give, if that is the strategy and it can be had much sooner.
    pub fn ahead_of(puzzle: &Puzzle, strategy: &Strategy) -> Option<Self> {
        let is_bfs = strategy.algorithm_on(puzzle) == Algorithm::Bfs;
        is_bfs.then(|| puzzle.answer_alone(&puzzle.starts())).flatten().map(Self::Answering)
    }

    fn unless_known(puzzle: &Puzzle) -> Option<Self> {
        puzzle.solution().map(|solution| Self::Known(solution.answer()))
    }

    fn planned(puzzle: Puzzle, starts: &[AnyState], plan: &Plan) -> Self {
        match puzzle.sprint(starts, plan) {
            Some(sprint) => Self::Sprinting(sprint, puzzle, starts.into(), plan.clone()),
            None => Self::searching(puzzle, starts, plan),
        }
    }

    fn searching(puzzle: Puzzle, starts: &[AnyState], plan: &Plan) -> Self {
        let mut exploration = Box::new(Exploration::of(puzzle.search_by(starts, plan), puzzle));
        exploration.keep_only_the_answer();
        Self::Searching(exploration)
    }

    /// Searches until the answer is known.
    pub fn solve(mut self) -> Result<Answer, Unanswered> {
        loop {
            if let Some(answer) = self.answer() {
                return answer;
            }
            self.resume(&(), usize::MAX);
        }
    }

    pub fn answer(&self) -> Option<Result<Answer, Unanswered>> {
        match self {
            Self::Known(answer) => Some(Ok(*answer)),
            Self::Answering(task) => task.output().cloned(),
            Self::Sprinting(..) => None,
            Self::Searching(exploration) => exploration.answer(),
        }
    }
}

impl Work for Solving {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        match self {
            Self::Known(_) => Progress::Done,
            Self::Answering(task) => task.resume(&(), budget),
            Self::Sprinting(sprint, puzzle, starts, plan) => {
                let progress = sprint.resume(&(), budget);
                let answer = match sprint.output() {
                    None => return progress,
                    Some(&Sprinted::Reached(cost)) => puzzle.price(cost),
                    Some(Sprinted::Impossible) => Answer::Impossible,
                    Some(Sprinted::GaveUp) => {
                        *self = Self::searching(puzzle.clone(), starts, plan);
                        return Progress::At(0.0);
                    }
                };
                *self = Self::Known(answer);
                Progress::Done
            }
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
        Solving::new(self).solve()
    }

    /// The cost of the route that a search of one's choice finds, which need not be a shortest one.
    ///
    /// # Errors
    /// As [`solve`](Self::solve), or if the algorithm cannot run under the puzzle's rules.
    pub fn solve_by(&self, strategy: &Strategy) -> Result<Answer, Unanswered> {
        Solving::by(self, strategy)?.solve()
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
