//! How well a convention explains a table that has a bug in it.
//!
//! How long a table agrees with the truth is no guide: a wrong convention can happen to cancel the
//! bug for a layer or two. But one bug spoils only some of a program's moves, and a wrong convention
//! spoils most, so the table is judged by how many of its own steps make sense.

use super::judge::Judge;
use crate::work::Meter;
use rustc_hash::{FxHashMap, FxHashSet};

/// The first lines tell conventions apart as well as all of them would.
const SAMPLE: usize = 400;

/// The cost of a state that the piece cannot be in, of one that no move leads to, and of one left out.
/// Leaving states out is what the commonest bugs do, so it counts for least.
const IMPOSSIBLE: usize = 3;
const UNEXPLAINED: usize = 3;
const LEFT_OUT: usize = 1;
/// Nearly every program has its start right.
const WRONG_START: usize = 12;

/// The lower, the better it fits. Counting stops once it passes `most`.
pub async fn misfit(judge: Judge<'_>, most: usize, meter: &Meter) -> usize {
    let (Judge { table, convention, .. }, puzzle) = (judge, judge.truth.puzzle());
    let zeros =
        if table.is_zero_filled { table.claims.partition_point(|claim| claim.distance == 0.0) } else { 0 };
    let claims = &table.claims[zeros..table.claims.len().min(zeros + SAMPLE)];
    let (starts, first): (FxHashSet<_>, _) = (puzzle.starts().into_iter().collect(), convention.printed(0.0));
    let last = claims.last().map_or(first, |claim| claim.distance);
    let states: Vec<_> = claims.iter().map(|claim| (judge.state(claim), claim.distance)).collect();
    // Each state with its distance, and whether a move from another of them has led to it.
    let mut known: FxHashMap<_, _> =
        states.iter().rev().filter_map(|&(state, distance)| Some((state?, (distance, false)))).collect();
    let misplaces_start = |&(state, distance): &(Option<_>, f64)| {
        if state.is_some_and(|it| starts.contains(&it)) {
            // A way back to a start is dearer, so only its least claim counts.
            state.is_some_and(|it| !table.precision.matches(known[&it].0, first))
        } else {
            let is_free = || state.and_then(|it| judge.truth.id(it)).is_some_and(|id| judge.due(id) <= first);
            distance < first || (distance <= first && !is_free())
        }
    };
    let mut misfit = WRONG_START * usize::from(states.iter().any(misplaces_start));
    let unlisted = starts.iter().take(SAMPLE).map(|&start| (Some(start), first));
    let unlisted = unlisted.filter(|start| !states.contains(start));
    known.extend(starts.iter().map(|&start| (start, (first, true))));
    meter.spend(8 * (states.len() + starts.len())).await;
    for (state, distance) in unlisted.chain(states.iter().copied()) {
        let Some(state) = state.filter(|_| misfit <= most) else {
            misfit += IMPOSSIBLE + UNEXPLAINED;
            continue;
        };
        misfit += IMPOSSIBLE * usize::from(puzzle.footing(state).is_err())
            + UNEXPLAINED * usize::from(!known[&state].1);
        for by in 0..puzzle.move_count(state) {
            let Ok(to) = puzzle.attempt(state, by) else { continue };
            match known.get_mut(&judge.standing_for(to)) {
                Some((claimed, is_explained)) => {
                    let due = distance + f64::from(convention.step) * puzzle.cost(state, by).as_f64();
                    // Both ends of the move have been rounded.
                    *is_explained |= (*claimed - due).abs() <= 2.0 * table.precision.slack(due);
                }
                None => {
                    misfit +=
                        LEFT_OUT * usize::from(distance + 1.0 < last || table.claims.len() < zeros + SAMPLE);
                }
            }
        }
        meter.spend(puzzle.move_count(state) as usize * puzzle.attempt_cost()).await;
    }
    misfit
}
