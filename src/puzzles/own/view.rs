//! A user's own puzzle, as the rest of the crate sees it.

use super::map::Map;
use super::rules::SourceRules;
use super::source::{Node, StateSource, Traits};
use crate::cell::Cell;
use crate::picture::Place;
use crate::puzzles::controls::{Control, Fault};
use crate::puzzles::profile::{Profile, Properties};
use crate::puzzles::searchable::{Estimate, Searchable};
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::{StateRun, planned};
use crate::puzzles::view::{Moves, Words};
use crate::search::{Cost, Heuristic, Move, Plan, Tables};
use std::sync::Arc;

/// Each neighbour is a part with this one control, so that a state may have any number of moves.
static ONWARD: [Control; 1] = [Control::new(["→", "→", ""], &["on"], Cell::new(1, 1))];

pub struct Own {
    pub(super) rules: SourceRules,
    pub(super) map: Map,
}

impl Own {
    /// Fails if the grid is too large.
    pub fn new(
        source: Arc<dyn StateSource>,
        Traits { has_costs, has_estimate, goals, grid }: Traits,
    ) -> Result<Self, String> {
        Ok(Self {
            map: Map::new(grid)?,
            rules: SourceRules { source, start: 0, goals, has_costs, has_estimate },
        })
    }
}

impl Moves for Own {
    fn properties(&self) -> Properties {
        Properties {
            has_costs: self.rules.has_costs,
            has_settings: self.map.is_grid(),
            ..Properties::default()
        }
    }

    fn starts(&self) -> Vec<AnyState> {
        vec![AnyState::pack(self.rules.start)]
    }

    fn is_goal(&self, state: AnyState) -> bool {
        self.rules.source.is_goal(state.unpack())
    }

    fn attempt(&self, from: AnyState, by: Move) -> Result<AnyState, Fault> {
        let missing = Fault::harmless("leads nowhere", "makes a move that there is not");
        (by < self.parts(from))
            .then(|| AnyState::pack(self.rules.source.neighbour(from.unpack(), by)))
            .ok_or(missing)
    }

    fn landing(&self, from: AnyState, by: Move) -> AnyState {
        self.attempt(from, by).unwrap_or(from)
    }

    fn cost(&self, from: AnyState, by: Move) -> Cost {
        self.rules.cost(from.unpack(), by)
    }

    /// Any move that goes past a neighbouring cell is taken to be one.
    fn is_jump(&self, from: Place, to: Place) -> bool {
        !from.footprint.first.touches(to.footprint.first)
    }

    fn controls(&self) -> &[Control] {
        &ONWARD
    }

    fn parts(&self, state: AnyState) -> Move {
        self.rules.source.expand(state.unpack()).unwrap_or(0)
    }
}

impl Searchable for Own {
    fn search_by(&self, starts: &[AnyState], plan: &Plan) -> Box<dyn StateRun> {
        let has_estimate = self.rules.has_estimate && plan.heuristic != Heuristic::None;
        planned::<_, Tables>(
            SourceRules { start: starts[0].unpack(), has_estimate, ..self.rules.clone() },
            plan,
        )
    }

    fn one_way(&self) -> Option<&'static str> {
        self.rules.goals.is_empty().then_some("without a list of the goals to start from")
    }

    /// It is taken on trust.
    fn estimate(&self, heuristic: Heuristic) -> Estimate {
        let is_used = self.rules.has_estimate && heuristic != Heuristic::None;
        if is_used { Estimate { name: "its own", stretch: 1.0 } } else { Estimate::NONE }
    }
}

impl Words for Own {
    fn profile(&self) -> Profile {
        Profile {
            title: Some("a puzzle of your own"),
            name: if self.map.is_grid() { "The board" } else { "The search tree" },
            unit: if self.rules.has_costs { "cost" } else { "distance" },
            verbs: ["next", "missing"],
            moves: Some("moves(s)"),
            // Its rules may fail for any reason.
            unanswered: ["No answer", ""],
            can_replay: false,
            aim: None,
            ..Profile::default()
        }
    }

    fn label(&self, state: AnyState) -> Option<String> {
        Some(self.describe(state))
    }

    fn describe(&self, state: AnyState) -> String {
        self.rules.source.label(state.unpack::<Node>())
    }
}
