//! What a pane's search comes to: its answer beside the best one, and its route.

use super::{Pane, Playback};
use crate::paint::TracedRoute;
use crate::puzzles::{Answer, Route, Solution, Unanswered, caveat};
use crate::search::Id;
use std::rc::Rc;

/// Writing more would hold up the page.
const MOST_COPIED_CORNERS: u128 = 100_000;

impl Pane {
    /// This search's answer, which may be known before the search has got there.
    pub fn answer(&self) -> Option<Result<Answer, Unanswered>> {
        self.exploration().answer().or_else(|| self.ahead.as_ref()?.answer().filter(Result::is_ok))
    }

    /// The puzzle's true answer, once it is known.
    pub fn best(&self) -> Option<Answer> {
        let own = self.exploration().answer()?.ok()?;
        self.optimum.as_ref().filter(|_| own != Answer::Impossible).map_or(Some(own), |it| it.answer()?.ok())
    }

    /// What is to be said of an answer that need not be the best.
    pub fn caveat(&self) -> Option<String> {
        let (found, best) = (self.exploration().answer()?.ok()?, self.optimum.as_ref()?.answer());
        found.cost().and(best.map_or(Some("it need not be the best".into()), |best| caveat(found, &best)))
    }

    pub fn has_route(&self) -> bool {
        self.exploration().destination().is_some() || self.exploration().solution().is_some()
    }

    pub fn near_miss(&self) -> Option<Id> {
        self.scan.near_miss(self.exploration())
    }

    /// The way to the goal, once it has been traced.
    pub fn way_to_goal(&self) -> Option<&TracedRoute> {
        self.exploration().destination().and(self.tracing.as_ref())?.traced()
    }

    /// The route to the goal, or else to the nearest miss.
    pub fn route(&self) -> Option<&Rc<Route>> {
        self.tracing.as_ref()?.traced().map(|traced| &traced.route)
    }

    /// The route to the inspected state, or else the solution, as it is written.
    pub fn route_text(&self, to_inspected: bool) -> Option<String> {
        let exploration = self.exploration();
        let id = self.inspected().filter(|_| to_inspected).or(exploration.destination());
        id.map(|id| exploration.route_to(id)).or_else(|| {
            let corners =
                self.listed_solution()?.corners(false).into_iter().map(|[x, y]| format!("({x}, {y})"));
            Some(corners.collect::<Vec<_>>().join(" "))
        })
    }

    /// The solution, if its corners are few enough to copy.
    pub fn listed_solution(&self) -> Option<&dyn Solution> {
        self.exploration().solution().filter(|it| it.most_corners() <= MOST_COPIED_CORNERS)
    }

    /// Whether a solution shows before the search has got to it: if that may be never, or the viewer has asked for the end.
    pub fn shows_solution_early(&self) -> bool {
        self.exploration().solution().is_some_and(|it| it.is_far() || self.playback.wanted() == Playback::END)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Contender, Pane};
    use crate::puzzles::Answer;
    use crate::read::{Document, Options};
    use crate::work::Work;

    #[test]
    fn a_large_plain_board_has_its_answer_before_any_state_is_expanded() {
        let floor = format!("{}\n", ".".repeat(601));
        let text = format!("X{}{}{}O", &floor[1..], floor.repeat(599), &floor[..600]);
        let (puzzle, _) = Document::new(text, Options::default()).case(0).unwrap();
        let mut pane = Pane::new(Contender::default().set_up(&puzzle));
        while pane.answer().is_none() {
            pane.resume(&(), 5000);
        }
        // Two rolls cover three cells.
        assert_eq!((pane.answer(), pane.exploration().run().expanded()), (Some(Ok(Answer::Moves(800))), 0));
        pane.finish(&());
        assert_eq!(pane.exploration().answer(), pane.answer());
    }
}
