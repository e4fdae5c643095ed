//! How much shorter a winning route could be, and where it first leaves every shortest one.
//! Where moves cost 1 and there is one start, that takes no more than two searches.

use crate::puzzles::{Answer, AnyState, Exploration, Puzzle, Route, Solving, Unanswered};
use crate::search::{Cost, Id, Move};
use crate::work::Meter;

pub struct Waste {
    /// The least cost.
    pub best: Cost,
    /// How many of the route's moves some shortest route shares.
    pub good: usize,
}

/// `cost` is the route's own.
pub async fn compare(puzzle: &Puzzle, route: &Route, cost: Cost, meter: &Meter) -> Result<Waste, Unanswered> {
    if puzzle.properties().is_tree {
        Ok(in_a_tree(puzzle, route.moves()))
    } else if puzzle.properties().has_costs || puzzle.starts().len() > 1 {
        by_searching_on(puzzle, route, cost, meter).await
    } else {
        by_layers(puzzle, route, meter).await
    }
}

async fn least_cost(puzzle: &Puzzle, from: &[AnyState], meter: &Meter) -> Result<Cost, Unanswered> {
    let mut solving = Solving::starting_at(from, puzzle.clone());
    meter.drive(&mut solving, &()).await;
    Ok(solving.solve()?.cost().unwrap_or_default())
}

/// Once a route has left every cheapest one it cannot return, so the place can be bisected, with a search from each guess.
async fn by_searching_on(
    puzzle: &Puzzle,
    route: &Route,
    cost: Cost,
    meter: &Meter,
) -> Result<Waste, Unanswered> {
    let (best, moves) = (least_cost(puzzle, &puzzle.starts(), meter).await?, route.moves());
    let (mut good, mut wasted, mut spent) =
        (if best == cost { moves.len() } else { 0 }, moves.len(), Cost::ZERO);
    while good + 1 < wasted {
        let (middle, mut state, mut so_far) =
            (usize::midpoint(good, wasted), route.state_after(puzzle, good), spent);
        for &by in &moves[good..middle] {
            so_far = so_far.checked_add(puzzle.cost(state, by)).unwrap_or(cost);
            state = puzzle.attempt(state, by).unwrap_or(state);
            meter.spend(2 * puzzle.attempt_cost()).await;
        }
        if so_far <= best && so_far.checked_add(least_cost(puzzle, &[state], meter).await?) == Ok(best) {
            (good, spent) = (middle, so_far);
        } else {
            wasted = middle;
        }
    }
    Ok(Waste { best, good })
}

async fn by_layers(puzzle: &Puzzle, route: &Route, meter: &Meter) -> Result<Waste, Unanswered> {
    let (backwards, starts) = (puzzle.search_backwards(route.state_after(puzzle, 0)), puzzle.starts());
    let is_backwards = backwards.is_some();
    let mut exploration =
        Exploration::of(backwards.unwrap_or_else(|| puzzle.search(&starts)), puzzle.clone());
    meter.drive(&mut exploration, &()).await;
    let Answer::Moves(best) = exploration.solve()? else { unreachable!("the route wins") };
    if best == route.moves().len() {
        return Ok(Waste { best: Cost::whole(best as u64), good: best });
    }
    let leads_on =
        if is_backwards { Vec::new() } else { on_shortest_routes(&exploration, best, meter).await };
    // Once a route has left every shortest one it cannot return, so the place can be bisected.
    let (mut good, mut wasted) = (0, best + 1);
    while good + 1 < wasted {
        let middle = usize::midpoint(good, wasted);
        let (state, run) = (route.state_after(puzzle, middle), exploration.run());
        let is_good = if is_backwards {
            let layer: Vec<Id> = run.bin(best - middle).collect();
            meter.spend(4 * layer.len()).await;
            exploration.states(&layer).contains(&state)
        } else {
            exploration.id(state).is_some_and(|id| run.bin(middle).contains(&id) && leads_on[id])
        };
        *(if is_good { &mut good } else { &mut wasted }) = middle;
    }
    Ok(Waste { best: Cost::whole(best as u64), good })
}

/// Cancelling each step that is straight away taken back leaves a tree's one route.
fn in_a_tree(puzzle: &Puzzle, moves: &[Move]) -> Waste {
    let mut direct: Vec<Move> = Vec::new();
    for &by in moves {
        let undoes = |last: &mut Move| {
            puzzle.control(*last).offset.plus(puzzle.control(by).offset) == crate::cell::Cell::default()
        };
        if direct.pop_if(undoes).is_none() {
            direct.push(by);
        }
    }
    Waste {
        best: Cost::whole(direct.len() as u64),
        good: direct.iter().zip(moves).take_while(|(a, b)| a == b).count(),
    }
}

/// Whether each state is on a shortest route: it is a goal, or has a move to such a state in the next layer.
async fn on_shortest_routes(exploration: &Exploration, best: usize, meter: &Meter) -> Vec<bool> {
    let (puzzle, run) = (exploration.puzzle(), exploration.run());
    let mut leads_on = vec![false; run.found()];
    for distance in (0..=best).rev() {
        let beyond = run.bin(distance + 1);
        for id in run.bin(distance) {
            let state = exploration.state(id);
            let mut reached = (0..puzzle.move_count(state))
                .filter_map(|by| exploration.id(puzzle.attempt(state, by).ok()?));
            leads_on[id] = if distance == best {
                puzzle.is_goal(state)
            } else {
                reached.any(|to| beyond.contains(&to) && leads_on[to])
            };
            meter.report(1.0 - id as f64 / leads_on.len() as f64);
            meter.spend(2 * exploration.weight()).await;
        }
    }
    leads_on
}
