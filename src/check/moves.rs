//! Replays someone's moves and compares them with the best.

use super::written::{self, Action};
use crate::puzzles::{Answer, Direction, Hand, OverBudget, Pose, Puzzle, State};
use crate::read::ReadError;

/// What a route comes to. Moves count from 1, and changing cube is not a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins in the fewest moves.
    Shortest,
    /// It wins, but a shorter route exists.
    TooLong {
        /// How many moves more than the fewest.
        extra: u64,
        /// After this move no shortest route remains.
        first_wasted: usize,
    },
    /// A move is not allowed.
    Illegal {
        /// Which one.
        at: usize,
    },
    /// Every move is allowed, but the last does not reach the goal.
    Unfinished,
    /// It wins, but finding the fewest moves passes the search's limit.
    Unknown,
}

/// A route that has been replayed.
#[derive(Clone, Debug)]
pub struct Replay {
    /// What it comes to.
    pub verdict: Verdict,
    /// The verdict in a sentence.
    pub message: String,
    /// Its moves as the search numbers them, up to and with the first that falls.
    pub moves: Vec<u8>,
}

/// Replays a written route.
///
/// # Errors
/// If the text is not a route.
pub fn check_moves(puzzle: &Puzzle, text: &str) -> Result<Replay, ReadError> {
    let (mut hand, mut moves) = (Hand::new(puzzle), Vec::new());
    for action in written::read(text)? {
        let (at, from) = (moves.len() + 1, hand.state);
        let fault = match action {
            Action::ChangeCube if from.pose() == Pose::Split => {
                hand.change_cube();
                continue;
            }
            Action::ChangeCube => "S changes cube, but there are no two cubes here".into(),
            Action::Move(direction) => {
                moves.push(hand.number(direction));
                match hand.play(puzzle, direction) {
                    Ok(next) => {
                        hand = next;
                        continue;
                    }
                    Err(fault) => {
                        format!("{} from {} {}", direction.letter(), puzzle.describe(from), fault.words())
                    }
                }
            }
        };
        return Ok(Replay {
            verdict: Verdict::Illegal { at },
            message: format!("Illegal at move {at}: {fault}."),
            moves,
        });
    }
    let (verdict, message) = if puzzle.is_goal(hand.state) {
        compare(puzzle, &moves)
            .unwrap_or_else(|limit| (Verdict::Unknown, format!("Legal, and ends on the goal; but {limit}.")))
    } else {
        let (count, end) = (Answer::Moves(moves.len()), puzzle.describe(hand.state));
        (Verdict::Unfinished, format!("Does not end on the goal: after {count} it is at {end}."))
    };
    Ok(Replay { verdict, message, moves })
}

fn compare(puzzle: &Puzzle, moves: &[u8]) -> Result<(Verdict, String), OverBudget> {
    let best = puzzle.clone().fewest_moves()?.unwrap_or(0);
    let extra = moves.len() as u64 - best;
    if extra == 0 {
        return Ok((
            Verdict::Shortest,
            format!("Shortest: {}, and no route has fewer.", Answer::Moves(best as usize)),
        ));
    }
    // Once a route has left every shortest one it cannot return, so the first waste can be bisected.
    let play = |from: State, moves: &[u8]| {
        moves.iter().fold(from, |state, &by| puzzle.attempt(state, by).unwrap_or(state))
    };
    let (mut good, mut state, mut wasted) = (0, puzzle.start(), best as usize + 1);
    while good + 1 < wasted {
        let middle = usize::midpoint(good, wasted);
        let reached = play(state, &moves[good..middle]);
        if puzzle.starting_at(reached).fewest_moves()? == Some(best - middle as u64) {
            (good, state) = (middle, reached);
        } else {
            wasted = middle;
        }
    }
    let (letter, from) = (Direction::of_move(moves[good]).letter(), puzzle.describe(state));
    let message = format!(
        "Legal, but {} too long: {best} would do. Move {wasted} ({letter} from {from}) is the first to waste time.",
        Answer::Moves(extra as usize)
    );
    Ok((Verdict::TooLong { extra, first_wasted: wasted }, message))
}
