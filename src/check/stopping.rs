//! Tells a program that stopped at the goal from one that went wrong beyond it.

use super::judge::{Confirmed, Judge};
use super::table::Claim;
use crate::work::Meter;
use rustc_hash::FxHashMap;

/// A table has the goal, and agrees with the search below `cost`. If the claims that are `left` could
/// all have been in the queue when the goal was taken, this gives how many more states they name.
pub async fn has_stopped(
    judge: Judge<'_>,
    cost: f64,
    left: &[Claim],
    confirmed: &Confirmed,
    meter: &Meter,
) -> Option<usize> {
    let (truth, puzzle, precision) = (judge.truth, judge.truth.puzzle(), judge.table.precision);
    let best = truth.run().best()?.as_f64();
    (cost + precision.slack(cost) >= best).then_some(())?;
    if puzzle.properties().is_endless {
        // It has to stop somewhere, so any last layer may be unfinished.
        let last = judge.table.claims.last()?.distance;
        return (left.is_empty() && judge.convention.printed(cost) >= last).then_some(0);
    }
    // Each state's least claim, and whether a move gives just that.
    let mut waiting = FxHashMap::default();
    for claim in left {
        meter.spend(16).await;
        let state = judge.state(claim)?;
        if !(puzzle.properties().has_costs && truth.id(state).is_some_and(|id| confirmed.has(id))) {
            waiting.entry(state).or_insert((claim.distance, false));
        }
    }
    let mut dearest = 0f64;
    let taken = if waiting.is_empty() { 0 } else { truth.turns_while(|it| it <= best) };
    for id in (0..taken).map(|turn| truth.run().taken(turn)) {
        let from = truth.search.state(id);
        for by in 0..puzzle.move_count(from) {
            meter.spend(2 * puzzle.attempt_cost()).await;
            let Ok(to) = puzzle.attempt(from, by) else { continue };
            let price = puzzle.cost(from, by).as_f64();
            dearest = dearest.max(price);
            let Some((claimed, is_given)) = waiting.get_mut(&judge.standing_for(to)) else { continue };
            let offer = judge.due(id) + price;
            *is_given |= precision.matches(*claimed, offer);
            // States that tie with the goal may not have been taken, but all cheaper ones were.
            if truth.cost(id) < best && *claimed > offer + precision.slack(offer) {
                return None;
            }
        }
    }
    for (&state, &(claimed, is_given)) in &waiting {
        meter.spend(16).await;
        // A turn on the spot is none of our moves, so its result can only be bounded.
        let is_turned = || {
            let turn = puzzle.turns_into(state).iter().map(|it| it.1.as_f64()).fold(0.0, f64::max);
            let most = judge.convention.printed(best) + dearest.max(turn);
            judge.due_by_turning(state).is_some_and(|least| (least..=most).contains(&claimed))
        };
        (is_given || is_turned()).then_some(())?;
    }
    Some(waiting.len())
}
