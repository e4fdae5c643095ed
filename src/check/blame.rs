//! Puts a table's first mistake into words, and finds the moment of our search that shows it.

use super::agreement::Mistake;
use super::judge::Judge;
use super::table::Claim;
use crate::puzzles::AnyState;
use crate::search::{Cursor, Id};
use crate::work::Meter;

impl Judge<'_> {
    /// The state that a mistake is about, and what is wrong with it.
    pub async fn explain(&self, mistake: Mistake, meter: &Meter) -> (Option<AnyState>, String) {
        let (state, problem) = match mistake {
            Mistake::Missing(id) => (Some(self.truth.search.state(id)), self.why_missing(id, meter).await),
            Mistake::Claimed(claim) => (self.state(&claim), self.why_wrong(&claim)),
        };
        (state, state.map_or(String::new(), |it| self.name(it) + ": ") + &problem)
    }

    fn name(&self, state: AnyState) -> String {
        let puzzle = self.truth.puzzle();
        let is_told = !self.table.form.settings().is_empty();
        let setting = puzzle.describe_setting(puzzle.place(state).setting).filter(|_| is_told);
        puzzle.describe(state) + &setting.map_or(String::new(), |it| format!(" ({it})"))
    }

    fn how_reached(&self, id: Id) -> String {
        let (truth, due) = (self.truth, self.due(id));
        let is_whole = truth.run().cost(id).as_whole().is_some();
        let distance = if is_whole { due.to_string() } else { format!("{due:.8}") };
        let Some((parent, by)) = truth.run().parent(id) else {
            let article = if truth.run().found_by(Cursor::START) > 1 { "a" } else { "the" };
            return format!("it is {article} start, at distance {distance}");
        };
        let (puzzle, from) = (truth.puzzle(), truth.search.state(parent));
        let way = format!("by {} from {}", puzzle.control(by).name, self.name(from));
        if puzzle.properties().has_costs {
            format!("reachable for {distance} {way}, a move that costs {}", puzzle.cost(from, by).short())
        } else {
            format!("reachable in {distance} {way}")
        }
    }

    async fn why_missing(&self, id: Id, meter: &Meter) -> String {
        let (truth, claims) = (self.truth, &self.table.claims);
        let state = truth.search.state(id);
        let ([a, b], _) = truth.puzzle().printed(state);
        // Decoding every claim would take long, and only those within a cell or two can be this one.
        let is_near = |claim: &&Claim| claim.place[0].wrapping_add(claim.place[1]).abs_diff(a + b) <= 4;
        for claims in claims.chunks(1024) {
            let is_it = |claim: &&Claim| claim.distance > 0.0 && self.state(claim) == Some(state);
            if let Some(claim) = claims.iter().filter(is_near).find(is_it) {
                return self.why_wrong(claim);
            }
            meter.spend(claims.len()).await;
        }
        let is_near_goal =
            truth.run().goal().is_some_and(|it| (truth.cost(it) - truth.cost(id)).abs() <= 1.0);
        let ends_here = claims.last().is_none_or(|last| last.distance <= self.due(id));
        let hint =
            ". If your program stops at the goal, print each state as it joins the queue, the goal too";
        format!(
            "never reached, but {}{}",
            self.how_reached(id),
            if is_near_goal && ends_here { hint } else { "" }
        )
    }

    fn why_wrong(&self, claim: &Claim) -> String {
        let yours = format!("you have {} (line {})", claim.distance, claim.line);
        let Some(state) = self.state(claim) else {
            return format!("line {} names no state of this puzzle", claim.line);
        };
        match (self.truth.id(state), self.truth.puzzle().footing(state)) {
            (Some(id), _) => format!("{}, {yours}", self.how_reached(id)),
            (None, Err(fault)) => format!("your program {} here; {yours}", fault.blame),
            (None, Ok(())) if self.truth.is_whole() => format!("no moves lead here; {yours}"),
            (None, Ok(())) => format!("no route that short leads here; {yours}"),
        }
    }

    /// The moment the search tried the move that may have given `state` this cost, or else passed that cost.
    /// If the state is sound and that move is not allowed, there is also a sentence that says so.
    pub async fn attempt_at(&self, state: Option<AnyState>, cost: f64, meter: &Meter) -> (Cursor, String) {
        let (truth, puzzle) = (self.truth, self.truth.puzzle());
        let (has_costs, end) = (puzzle.properties().has_costs, truth.turns_while(|it| it < cost));
        let first = if has_costs { 0 } else { truth.turns_while(|it| it < cost - 1.0) };
        for turn in first..end {
            let id = truth.run().taken(turn);
            let from = truth.search.state(id);
            for by in 0..puzzle.move_count(from) {
                meter.spend(puzzle.attempt_cost()).await;
                let (to, cursor) = (puzzle.landing(from, by), Cursor { taken: turn + 1, tried: by + 1 });
                if Some(self.standing_for(to)) != state {
                    continue;
                }
                match puzzle.attempt(from, by) {
                    Err(fault) if puzzle.footing(to).is_ok() => {
                        let (way, from) = (&puzzle.control(by).name, self.name(from));
                        return (cursor, format!(" Perhaps it {}, by {way} from {from}.", fault.blame));
                    }
                    // An allowed move that costs more than was claimed is not the one.
                    Ok(_) if truth.cost(id) + puzzle.cost(from, by).as_f64() > cost => {}
                    _ => return (cursor, String::new()),
                }
            }
        }
        let found = state.and_then(|state| truth.id(state)).filter(|_| has_costs);
        (found.map_or(Cursor::after(end), |id| truth.run().discovery(id)), String::new())
    }
}
