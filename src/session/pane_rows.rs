//! What the page is told of the searches: those to choose from, and how each chosen one stands.

use super::pane::{Contender, Pane};
use super::panes::MOST_PANES;
use super::state::Session;
use crate::prose::grouped;
use crate::puzzles::{Answer, Piece};
use crate::search::{Algorithm, Heuristic};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SearchChoices {
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(type = "{ value: Algorithm; name: string; summary: string }[]")
    )]
    algorithms: Vec<Choice<Algorithm>>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "{ value: Heuristic; name: string }[]"))]
    heuristics: Vec<Choice<Heuristic>>,
    #[serde(rename = "mostPanes")]
    most_panes: usize,
}

#[derive(Serialize)]
struct Choice<T> {
    value: T,
    name: &'static str,
    summary: &'static str,
}

impl Default for SearchChoices {
    fn default() -> Self {
        let algorithm = |value: Algorithm| Choice {
            value,
            name: value.words().long_name,
            summary: value.words().summary,
        };
        let heuristic = |value: Heuristic| Choice { value, name: value.name(), summary: "" };
        Self {
            algorithms: Algorithm::ALL.map(algorithm).into(),
            heuristics: Heuristic::ALL.map(heuristic).into(),
            most_panes: MOST_PANES,
        }
    }
}

/// A pane's settings, and how its search stands by now.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct PaneRow {
    pub contender: Contender,
    /// The one in force.
    pub algorithm: Algorithm,
    pub title: String,
    pub summary: &'static str,
    pub warning: Option<String>,
    /// Its name, if the algorithm uses one.
    pub estimate: Option<&'static str>,
    pub uses_goal_test: bool,
    pub uses_ties: bool,
    pub usual_order: String,
    /// Its piece, and the other if the board suits it too.
    pub piece: Option<Piece>,
    pub other_piece: Option<Piece>,
    pub cost: String,
    pub expanded: usize,
    pub frontier: usize,
    pub largest_frontier: usize,
    pub is_over: bool,
}

impl Session {
    pub(super) fn pane_rows(&self) -> Vec<PaneRow> {
        let Some(given) = self.editor.puzzle() else { return Vec::new() };
        let names: Vec<&str> = given.controls().iter().map(|it| &*it.name).collect();
        let usual_order = names.join(if names.concat().len() == names.len() { "" } else { " " });
        let row = |(pane, contender): (&Pane, &Contender)| {
            let (exploration, cursor, is_over) =
                (pane.exploration(), pane.playback().cursor(), pane.playback().is_over());
            let (run, algorithm) = (exploration.run(), exploration.run().algorithm());
            let cost = match exploration.answer().filter(|_| is_over) {
                None => "…".into(),
                Some(Ok(Answer::Impossible)) => "no route".into(),
                Some(Ok(answer)) => answer.cost().or(run.best()).map_or("past the limit".into(), |cost| {
                    cost.as_whole().map_or_else(|| cost.short(), grouped)
                }),
                Some(Err(_)) => "past the limit".into(),
            };
            PaneRow {
                contender: contender.clone(),
                algorithm,
                title: pane.title().into(),
                summary: algorithm.words().summary,
                warning: pane.warning().map(String::from),
                estimate: algorithm
                    .uses_estimate()
                    .then(|| exploration.puzzle().estimate(pane.strategy().heuristic).name),
                uses_goal_test: algorithm.uses_goal_test(),
                uses_ties: algorithm.uses_ties(),
                usual_order: usual_order.clone(),
                piece: pane.profile(&self.profile).piece,
                other_piece: if exploration.puzzle().has_piece_of(given) {
                    given.other_piece()
                } else {
                    self.profile.piece
                },
                cost,
                expanded: cursor.expanded(),
                frontier: run.frontier_len(cursor),
                largest_frontier: pane.largest_frontier(),
                is_over,
            }
        };
        self.panes.all().iter().zip(self.panes.contenders()).map(row).collect()
    }
}
