//! Any one puzzle.

use super::answer::Answer;
use super::controls::{Control, Fault};
use super::order::MoveOrder;
use super::state::AnyState;
use super::state_run::StateRun;
use super::view::{Motion, PuzzleView};
use crate::cell::Cell;
use crate::picture::Painter;
use crate::search::{Algorithm, Cost, Move, Plan, renumber};
use std::sync::Arc;

/// One case of an input. Clones share it.
#[derive(Clone)]
pub struct Puzzle {
    view: Arc<dyn PuzzleView>,
    /// `None` if its moves are tried in the view's own order.
    order: Option<Arc<Order>>,
}

struct Order {
    /// The view's number for each move.
    own_by_move: Vec<Move>,
    controls: Vec<Control>,
}

#[doc(hidden)]
impl std::ops::Deref for Puzzle {
    type Target = dyn PuzzleView;

    fn deref(&self) -> &Self::Target {
        &*self.view
    }
}

impl std::fmt::Debug for Puzzle {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Puzzle").finish_non_exhaustive()
    }
}

impl Puzzle {
    pub(crate) fn new(view: impl PuzzleView + 'static) -> Self {
        Self { view: Arc::new(view), order: None }
    }

    /// See [`Moves::between`](super::view::Moves::between).
    pub(crate) fn with_ends(&self, start: Option<Cell>, goal: Cell) -> Option<Self> {
        self.between(start, goal).map(|view| Self { view, order: self.order.clone() })
    }

    pub(crate) fn in_own_order(&self) -> Self {
        Self { view: self.view.clone(), order: None }
    }

    pub(super) fn in_order(&self, order: &MoveOrder) -> Self {
        let own = self.view.controls();
        let order = order.of(own).map(|own_by_move| {
            let controls = own_by_move.iter().map(|&by| own[by as usize].clone()).collect();
            Arc::new(Order { own_by_move, controls })
        });
        Self { view: self.view.clone(), order }
    }

    /// For the quickest search that finds a cheapest route.
    pub(super) fn plan(&self) -> Plan {
        let own_by_move = self.order.as_ref().map_or(&[][..], |order| &order.own_by_move);
        let mut place_by_move = own_by_move.to_vec();
        (0..).zip(own_by_move).for_each(|(place, &own)| place_by_move[own as usize] = place);
        Plan { algorithm: Algorithm::usual(self.properties().has_costs), place_by_move, ..Plan::default() }
    }

    pub(crate) fn search(&self, starts: &[AnyState]) -> Box<dyn StateRun> {
        self.search_by(starts, &self.plan())
    }

    /// What a route of this cost comes to, in the words of an answer.
    pub(crate) fn price(&self, cost: Cost) -> Answer {
        let moves = cost.as_whole().filter(|_| !self.properties().has_costs);
        moves.map_or(Answer::Cost(cost), |moves| Answer::Moves(moves as usize))
    }

    /// The coordinates of a state's two cells, which are the same if it covers one.
    pub(crate) fn printed_cells(&self, state: AnyState) -> [[i64; 2]; 2] {
        let (([a, b], _), [first, second]) = (self.printed(state), self.place(state).footprint.cells());
        [[a, b], [a + i64::from(second.row - first.row), b + i64::from(second.col - first.col)]]
    }

    /// Whether one's states mean the same to the other, which they do unless the pieces differ.
    pub(crate) fn has_piece_of(&self, other: &Self) -> bool {
        self.properties().is_long == other.properties().is_long
    }

    pub(crate) fn move_count(&self, state: AnyState) -> Move {
        self.parts(state) * self.controls().len() as Move
    }

    pub(crate) fn control(&self, by: Move) -> &Control {
        &self.controls()[by as usize % self.controls().len()]
    }
}

/// Moves are numbered in the order tried. So each of the view's methods that names one is hidden by
/// a method here, which gives it the view's own number.
impl Puzzle {
    #[inline(always)]
    fn own(&self, by: Move) -> Move {
        self.order.as_ref().map_or(by, |order| renumber(&order.own_by_move, by))
    }

    pub(crate) fn controls(&self) -> &[Control] {
        self.order.as_ref().map_or_else(|| self.view.controls(), |order| &order.controls)
    }

    pub(crate) fn attempt(&self, from: AnyState, by: Move) -> Result<AnyState, Fault> {
        self.view.attempt(from, self.own(by))
    }

    pub(crate) fn landing(&self, from: AnyState, by: Move) -> AnyState {
        self.view.landing(from, self.own(by))
    }

    pub(crate) fn cost(&self, from: AnyState, by: Move) -> Cost {
        self.view.cost(from, self.own(by))
    }

    pub(crate) fn mover(&self, from: AnyState, by: Move) -> AnyState {
        self.view.mover(from, self.own(by))
    }

    pub(crate) fn part_after(&self, from: AnyState, by: Move) -> Move {
        self.view.part_after(from, self.own(by))
    }

    pub(crate) fn leaps(&self, from: AnyState, by: Move) -> Vec<Cell> {
        self.view.leaps(from, self.own(by))
    }

    pub(crate) fn paint_motion(&self, painter: &mut Painter, motion: Motion) {
        let by = motion.by.map(|(by, progress)| (self.own(by), progress));
        self.view.paint_motion(painter, Motion { by, ..motion });
    }
}
