//! A source's states, as the searches take them.

use super::source::{Node, StateSource};
use crate::search::{Cost, Failure, Rules, Setting, Successor, Tabled};
use std::sync::Arc;

/// Of one table. Most puzzles then need only one.
const SLOT_BITS: u32 = 20;

#[derive(Clone)]
pub struct SourceRules {
    pub source: Arc<dyn StateSource>,
    pub start: Node,
    pub goals: Vec<Node>,
    pub has_costs: bool,
    pub has_estimate: bool,
}

impl SourceRules {
    #[inline(always)]
    pub fn cost(&self, from: Node, nth: u32) -> Cost {
        if self.has_costs { Cost::nearest(self.source.cost(from, nth)) } else { Cost::ONE }
    }
}

impl Rules for SourceRules {
    type State = Node;

    fn start(&self) -> Node {
        self.start
    }

    fn is_goal(&self, node: Node) -> bool {
        self.source.is_goal(node)
    }

    #[inline(always)]
    fn successors(&self, from: Node, found: &mut Vec<Successor<Node>>) -> Result<(), Failure> {
        for by in 0..self.source.expand(from)? {
            found.push(Successor { by, state: self.source.neighbour(from, by), cost: self.cost(from, by) });
        }
        Ok(())
    }

    fn heuristic(&self, node: Node) -> Cost {
        if self.has_estimate { Cost::nearest(self.source.estimate(node)) } else { Cost::ZERO }
    }

    fn goals(&self) -> Vec<Node> {
        self.goals.clone()
    }
}

impl Tabled for SourceRules {
    fn slot_count(&self) -> usize {
        1 << SLOT_BITS
    }

    #[inline(always)]
    fn slot(&self, node: Node) -> (Setting, usize) {
        ((0, node >> SLOT_BITS), node as usize % (1 << SLOT_BITS))
    }
}
