//! What lies ahead of a player: the least cost left, and on request how a best route begins.

use crate::puzzles::{Answer, AnyState, Exploration, Puzzle, Solving, Unanswered};
use crate::search::Move;
use crate::work::{Meter, Progress, Task, Work};

/// Where a best route starts, and its first move unless that is the goal already.
#[derive(Clone, Copy)]
pub struct Opening {
    pub start: AnyState,
    pub by: Option<Move>,
}

pub struct Lookahead {
    puzzle: Puzzle,
    starts: Vec<AnyState>,
    left: Solving,
    /// Begun once it has been asked for and `left` is known.
    opening: Option<Task<Option<Opening>>>,
    wants_opening: bool,
}

impl Work for Lookahead {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        if self.left.answer().is_none() {
            self.left.resume(&(), budget);
        }
        match self.left.answer() {
            None => Progress::At(0.0),
            Some(Ok(left)) if self.wants_opening && left != Answer::Impossible => {
                let begin = || {
                    let (puzzle, starts) = (self.puzzle.clone(), self.starts.clone());
                    Task::new(async move |meter| opening(puzzle, &starts, left, &meter).await)
                };
                self.opening.get_or_insert_with(begin).resume(&(), budget)
            }
            Some(_) => Progress::Done,
        }
    }
}

impl Lookahead {
    /// Of several starts it also finds the best.
    pub fn new(puzzle: &Puzzle, starts: Vec<AnyState>) -> Self {
        let (left, wants_opening) = (Solving::starting_at(&starts, puzzle.clone()), starts.len() > 1);
        Self { puzzle: puzzle.clone(), starts, left, opening: None, wants_opening }
    }

    pub fn left(&self) -> Option<Result<Answer, Unanswered>> {
        self.left.answer()
    }

    pub fn ask_for_opening(&mut self) {
        self.wants_opening = true;
    }

    pub fn opening(&self) -> Option<Opening> {
        *self.opening.as_ref()?.output()?
    }
}

async fn opening(puzzle: Puzzle, starts: &[AnyState], left: Answer, meter: &Meter) -> Option<Opening> {
    // Where an answer alone is many times quicker than a search, one for each move is quicker too.
    if let (&[start], Answer::Moves(moves @ 1..)) = (starts, left) {
        for by in 0..puzzle.move_count(start) {
            let Ok(next) = puzzle.attempt(start, by) else { continue };
            let Some(mut rest) = puzzle.answer_alone(&[next]) else { break };
            meter.drive(&mut rest, &()).await;
            if rest.into_output() == Some(Ok(Answer::Moves(moves - 1))) {
                return Some(Opening { start, by: Some(by) });
            }
        }
    }
    let mut search = Exploration::of(puzzle.search(starts), puzzle);
    meter.drive(&mut search, &()).await;
    let (start, moves) = search.run().route_to(search.destination()?);
    Some(Opening { start: search.state(start), by: moves.first().copied() })
}
