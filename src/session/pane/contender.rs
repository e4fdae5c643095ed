//! The search that a pane is asked to show, and its name.

use crate::prose::capitalised;
use crate::puzzles::{Exploration, Piece, Profile, Puzzle, Strategy};
use crate::search::{GoalTest, Heuristic, Ties, Weight};
use serde::{Deserialize, Serialize};

/// Links store it, so its names must stay, and the strategy's too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Contender {
    #[serde(flatten)]
    pub strategy: Strategy,
    /// Unsaid, it is the text's.
    pub piece: Option<Piece>,
}

/// What a contender comes to on one puzzle.
pub struct PaneSetup {
    pub exploration: Exploration,
    /// One that the puzzle does not refuse.
    pub strategy: Strategy,
    /// Such as "A* · Euclidean × 2".
    pub title: String,
    pub warning: Option<String>,
    /// If its piece is not the text's.
    pub profile: Option<Profile>,
}

impl Contender {
    /// An algorithm that cannot run gives way to the usual one, with a warning.
    pub fn set_up(&self, given: &Puzzle) -> PaneSetup {
        let (strategy, puzzle) = (self.strategy.clone(), given.with_piece(self.piece));
        let Strategy { heuristic, weight, goal_test, ties, .. } = strategy;
        let exploration = match Exploration::by(&puzzle, &strategy) {
            Ok(exploration) => exploration,
            Err(refusal) => {
                let setup =
                    Self { strategy: Strategy { algorithm: None, ..strategy }, ..*self }.set_up(given);
                let usual = setup.exploration.run().algorithm().words().title;
                let warning = Some(format!("{}, so this is {usual}.", capitalised(&refusal.to_string())));
                return PaneSetup { warning, ..setup };
            }
        };

        let (algorithm, estimate) = (strategy.algorithm_on(&puzzle), puzzle.estimate(heuristic).name);
        let times =
            if weight == Weight::default() { String::new() } else { format!(" × {}", f64::from(weight)) };
        let is_other_piece = !puzzle.has_piece_of(given);
        let departures = [
            (algorithm.uses_estimate() && (heuristic != Heuristic::Auto || !times.is_empty()))
                .then(|| format!("{estimate}{times}")),
            Some(String::from(strategy.order.clone())).filter(|order| !order.is_empty()),
            (algorithm.uses_goal_test() && goal_test == GoalTest::Taken).then(|| "goal when taken".into()),
            (algorithm.uses_ties() && ties == Ties::Oldest).then(|| "oldest first".into()),
            is_other_piece.then(|| if puzzle.properties().is_long { "block" } else { "walker" }.into()),
        ];
        let words = algorithm.words();
        let title = std::iter::once(words.name.to_owned())
            .chain(departures.into_iter().flatten())
            .collect::<Vec<_>>()
            .join(" · ");
        let overshoots =
            || format!("This estimate can overshoot here, so {} may miss the shortest route.", words.title);
        let warning = strategy.can_overshoot(&puzzle).then(overshoots);
        PaneSetup { exploration, strategy, title, warning, profile: is_other_piece.then(|| puzzle.profile()) }
    }
}
