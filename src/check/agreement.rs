//! Compares someone's table with a true search in order of cost, so that the order of neighbours
//! does not matter. A wrong convention fails within a few states, which makes it cheap to try them all.

use super::judge::{Confirmed, Judge};
use super::stopping::has_stopped;
use super::table::Claim;
use crate::search::Id;
use crate::work::Meter;

#[derive(Clone, Copy)]
pub enum Mistake {
    /// It has a state that is not at this distance.
    Claimed(Claim),
    Missing(Id),
}

/// How far a table agrees with the search.
#[derive(Clone, Copy)]
pub struct Agreement {
    /// The cost at which it first disagrees.
    pub cost: f64,
    pub states: usize,
    pub mistake: Option<Mistake>,
    /// It leaves out what lies beyond the goal.
    pub has_stopped: bool,
}

impl Judge<'_> {
    pub async fn compare(&self, meter: &Meter) -> Agreement {
        let (truth, mut claims) = (self.truth, &self.table.claims[..]);
        let (mut confirmed, mut turns) = (Confirmed::default(), (0..truth.turns()).peekable());
        let (cost, mistake) = loop {
            meter.spend(16).await;
            let next = turns.peek().map(|&turn| truth.run().taken(turn));
            // A state is missing once the claims have passed its distance.
            let is_passed = |&id: &Id| {
                let due = self.due(id);
                claims.first().is_none_or(|claim| claim.distance > due + self.table.precision.slack(due))
            };
            if let Some(id) = next.filter(|id| confirmed.has(*id) || is_passed(id)) {
                if !confirmed.has(id) && self.is_expected(id) {
                    break (truth.cost(id), Some(Mistake::Missing(id)));
                }
                turns.next();
            } else if let Some((claim, rest)) = claims.split_first() {
                if !self.accept(claim, &mut confirmed) {
                    break (self.convention.cost(claim.distance), Some(Mistake::Claimed(*claim)));
                }
                claims = rest;
            } else {
                break (f64::INFINITY, None);
            }
        };
        let may_have_stopped = mistake.is_some() && confirmed.has_goal;
        let more =
            if may_have_stopped { has_stopped(*self, cost, claims, &confirmed, meter).await } else { None };
        Agreement {
            cost,
            states: confirmed.count + more.unwrap_or(0),
            mistake: mistake.filter(|_| more.is_none()),
            has_stopped: more.is_some(),
        }
    }
}
