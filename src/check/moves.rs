//! Replays someone's moves and compares them with the best.

use super::waste::{Waste, compare};
use super::written::{self, Action};
use crate::puzzles::{Answer, AnyState, Exploration, Player, Puzzle, Route};
use crate::read::ReadError;
use crate::search::{Cost, TooDear};
use crate::work::Meter;
use std::cmp::Reverse;

/// What a route comes to. Moves count from 1, and changing part is not a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Shortest,
    /// It wins at `extra` more than the least cost. After `first_wasted` no shortest route remains.
    TooLong {
        extra: Cost,
        first_wasted: usize,
    },
    Illegal {
        at: usize,
    },
    /// Every move is allowed, but the last does not reach the goal.
    Unfinished,
    /// It wins, but the fewest moves are not known.
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Replay {
    pub verdict: Verdict,
    /// The verdict in a sentence.
    pub message: String,
    /// The moves as they were read, cut short if they are many.
    pub read_as: String,
    /// Up to and with the first move that is not allowed.
    pub route: Route,
    /// Of the moves that are allowed. `None` if it cannot be held exactly.
    cost: Option<Cost>,
}

impl Replay {
    /// A win is best, and the cheaper the better. After that, the one that gets farther is.
    fn rank(&self) -> (bool, Reverse<usize>, bool, Option<Cost>) {
        let is_illegal = matches!(self.verdict, Verdict::Illegal { .. });
        (self.verdict != Verdict::Unknown, Reverse(self.route.moves().len()), is_illegal, self.cost)
    }
}

/// Reads a route and makes its moves, from whichever start suits them best. A route that wins is [`Unknown`](Verdict::Unknown).
pub async fn replay(puzzle: &Puzzle, text: &str, meter: &Meter) -> Result<Replay, ReadError> {
    let actions = written::read(puzzle, text, meter).await?;
    let starts = puzzle.starts();
    let mut replay = play(puzzle, starts[0], &actions, meter).await;
    for &start in &starts[1..] {
        let other = play(puzzle, start, &actions, meter).await;
        replay = if other.rank() < replay.rank() { other } else { replay };
    }
    replay.read_as = written::summary(puzzle, &actions);
    Ok(replay)
}

async fn play(puzzle: &Puzzle, start: AnyState, actions: &[Action], meter: &Meter) -> Replay {
    let (mut player, mut route, mut cost) = (Player::at(start), Route::new(start), Some(Cost::ZERO));
    for (nth, &action) in actions.iter().enumerate() {
        meter.report(nth as f64 / actions.len() as f64);
        meter.spend(puzzle.attempt_cost()).await;
        let (at, from) = (route.moves().len() + 1, player.state);
        let fault = match action {
            Action::ChangePart if puzzle.parts(from) > 1 => {
                player.change_part(puzzle);
                continue;
            }
            Action::ChangePart => puzzle.change_of_part().map_or("", |it| it.1).into(),
            Action::Control(control) => {
                let by = player.number(puzzle, control.into());
                let played = player.play(puzzle, by);
                player = played.unwrap_or(player);
                route.push(by, player.state);
                let Err(fault) = played else {
                    cost = cost.and_then(|it| it.checked_add(puzzle.cost(from, by)).ok());
                    continue;
                };
                format!("{} from {} {}", puzzle.control(by).name, puzzle.describe(from), fault.words)
            }
        };
        let message = format!("Illegal at move {at}: {fault}.");
        return Replay { verdict: Verdict::Illegal { at }, message, read_as: String::new(), route, cost };
    }
    let (count, end) = (Answer::Moves(route.moves().len()), puzzle.describe(player.state));
    let (verdict, message) = if puzzle.is_goal(player.state) || puzzle.properties().is_flood {
        (Verdict::Unknown, String::new())
    } else {
        (Verdict::Unfinished, format!("Does not end on the goal: after {count} it is at {end}."))
    };
    Replay { verdict, message, read_as: String::new(), route, cost }
}

/// Judges a written route. Fails if the text is not a route.
pub async fn check_moves(puzzle: &Puzzle, text: &str, meter: &Meter) -> Result<Replay, ReadError> {
    let mut replay = replay(puzzle, text, meter).await?;
    // With no goal to tell which start was meant, a way to the farthest cell comes first.
    if puzzle.properties().is_flood && puzzle.starts().len() > 1 {
        let mut flood = Exploration::new(puzzle.clone());
        meter.drive(&mut flood, &()).await;
        let farthest = flood.destination().map(|id| flood.place(id).footprint.first);
        if let Some(aimed) = farthest.and_then(|cell| puzzle.with_ends(None, cell)) {
            let other = self::replay(&aimed, text, meter).await?;
            replay = if other.verdict == Verdict::Unknown { other } else { replay };
        }
    }
    if replay.verdict != Verdict::Unknown {
        return Ok(replay);
    }
    let route = &replay.route;
    // With no goal, a route is judged as a way to where it ends.
    let end = puzzle.place(route.state_after(puzzle, route.moves().len())).footprint.first;
    let aimed = puzzle.properties().is_flood.then(|| puzzle.with_ends(None, end)).flatten();
    let (puzzle, cost) = (aimed.as_ref().unwrap_or(puzzle), replay.cost.unwrap_or_default());
    let compared = match replay.cost {
        Some(cost) => compare(puzzle, route, cost, meter).await.map_err(|limit| limit.to_string()),
        None => Err(TooDear.to_string()),
    };
    let has_costs = puzzle.properties().has_costs;
    let (verdict, message) = match compared {
        Err(limit) => (Verdict::Unknown, format!("Legal, and ends on the goal; but {limit}.")),
        Ok(Waste { best, .. }) if best == cost && has_costs => {
            (Verdict::Shortest, format!("Cheapest: it costs {best}, and no route costs less."))
        }
        Ok(Waste { best, .. }) if best == cost => {
            (Verdict::Shortest, format!("Shortest: {}, and no route has fewer.", puzzle.price(best)))
        }
        Ok(Waste { best, good }) => {
            let (name, from) =
                (&puzzle.control(route.moves()[good]).name, puzzle.describe(route.state_after(puzzle, good)));
            let (extra, first_wasted) = (cost.excess_over(best), good + 1);
            let excess = if has_costs {
                format!("it costs {cost}")
            } else {
                format!("{} too long", puzzle.price(extra))
            };
            let message = format!(
                "Legal, but {excess}: {best} would do. Move {first_wasted} ({name} from {from}) is the first to waste time."
            );
            (Verdict::TooLong { extra, first_wasted }, message)
        }
    };
    Ok(Replay { verdict, message, ..replay })
}
