//! How the walker is searched.

use super::estimate::{Estimator, describe};
use super::gait::Gait;
use super::rules::Maze;
use super::sieve::Sieve;
use super::spots::Spots;
use super::sprint::sprint;
use super::state::State;
use super::view::Walker;
use crate::cell::{Cell, Footprint};
use crate::puzzles::board::{Dense, DenseRules, wavefront};
use crate::puzzles::searchable::{Answering, Estimate, Searchable, Sprint};
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::{StateRun, breadth_first, planned};
use crate::search::{
    Algorithm, Cost, Failure, GoalTest, Heuristic, Move, Plan, Reentry, Rules, Setting, Successor, Tabled,
    Tables,
};
use std::sync::Arc;

/// A [`Sieve`] for this many cells takes about as long to make as it saves on one state.
const CELLS_PER_STATE: usize = 256;

impl Walker {
    fn dense(&self, from: &[Cell], to: &[Cell], goal_test: GoalTest) -> Box<dyn StateRun> {
        let [from, to] = [from, to].map(|cells| cells.iter().copied().map(Footprint::at).collect::<Vec<_>>());
        let pack = |cells: Footprint| AnyState::pack(State { cell: cells.first, setting: 0 });
        breadth_first(Dense::new(self.maze.board.clone(), &Maze::POSES, [&from, &to], pack), goal_test)
    }
}

impl Searchable for Walker {
    fn search_by(&self, starts: &[AnyState], plan: &Plan) -> Box<dyn StateRun> {
        let (maze, starts) = (&self.maze, starts.iter().map(|start| start.unpack::<State>()));
        if maze.is_plain() && plan.is_plain_bfs() {
            return self.dense(
                &starts.map(|start| start.cell).collect::<Vec<_>>(),
                &maze.goals,
                plan.goal_test,
            );
        }
        let (starts, is_bfs) =
            (starts.collect::<Vec<_>>(), plan.algorithm == Algorithm::Bfs && !plan.is_steered);
        if let Some(spots) = is_bfs.then(|| Spots::new(maze, &starts, &plan.place_by_move)).flatten() {
            return breadth_first(spots, plan.goal_test);
        }
        let estimator = Estimator::new(maze, plan.heuristic_used());
        let (sieve, until_sieve) = (None, maze.board.tiles.len() / CELLS_PER_STATE + 1);
        planned::<_, Tables>(WalkerRules { maze: maze.clone(), starts, estimator, sieve, until_sieve }, plan)
    }

    fn answer_alone(&self, starts: &[AnyState]) -> Option<Answering> {
        let maze = Some(&self.maze).filter(|maze| maze.is_plain())?;
        let starts = starts.iter().map(|start| Footprint::at(start.unpack::<State>().cell)).collect();
        Some(wavefront::<Maze, _>(maze.board.clone(), starts, (!maze.is_flood()).then(|| maze.goals.clone())))
    }

    fn sprint(&self, starts: &[AnyState], plan: &Plan) -> Option<Sprint> {
        sprint(&self.maze, starts.iter().map(|start| start.unpack()).collect(), plan)
    }

    fn search_backwards(&self, to: AnyState) -> Option<Box<dyn StateRun>> {
        self.maze
            .is_plain()
            .then(|| self.dense(&self.maze.goals, &[to.unpack::<State>().cell], GoalTest::Found))
    }

    fn one_way(&self) -> Option<&'static str> {
        let Maze { board, movement, controls, fields, .. } = &*self.maze;
        let can_return = |offset: Cell| controls.iter().any(|it| it.offset.plus(offset) == Cell::default());
        let obstacles = [
            (self.maze.is_flood(), "with no goal to start from"),
            (fields.items.is_used(), "with collect, since items are not put back"),
            (fields.keys.is_used(), "with keys, since they are not put back"),
            (fields.broken.is_used(), "with break, since walls are not rebuilt"),
            (movement.climb.is_some(), "with climb, since a drop may be one-way"),
            (movement.gait == Gait::Slide, "with moves slide, since a slide may be one-way"),
            (board.features.present().any(|kind| kind.is_water), "with water, since leaving it is one-way"),
            (!controls.iter().all(|it| can_return(it.offset)), "with jumps that have no jump back"),
        ];
        obstacles.into_iter().find(|it| it.0).map(|it| it.1)
    }

    fn holdings(&self, state: AnyState) -> Option<u64> {
        let facing = self.maze.fields.facing;
        self.maze.fields.are_held().then(|| facing.with(state.unpack::<State>().setting, 0))
    }

    fn estimate(&self, heuristic: Heuristic) -> Estimate {
        describe(&self.maze, heuristic)
    }
}

/// A maze, begun at some states.
struct WalkerRules {
    maze: Arc<Maze>,
    starts: Vec<State>,
    estimator: Estimator,
    sieve: Option<Box<Sieve>>,
    /// How many more states are taken before it is made, so that a short search does not pay for it.
    until_sieve: usize,
}

impl Rules for WalkerRules {
    type State = State;

    fn start(&self) -> State {
        self.starts[0]
    }

    fn other_starts(&self) -> Vec<State> {
        self.starts[1..].into()
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        self.maze.is_goal(state)
    }

    #[inline(never)]
    fn successors(&self, from: State, found: &mut Vec<Successor<State>>) -> Result<(), Failure> {
        for by in 0..self.maze.controls.len() as Move {
            if let Ok((state, cost)) = self.maze.attempt(from, by) {
                found.push(Successor { by, state, cost });
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn heuristic(&self, state: State) -> Cost {
        self.estimator.at(&self.maze, state)
    }

    fn goals(&self) -> Vec<State> {
        let open = self.maze.goals.iter().filter(|&&cell| self.maze.footing(cell).is_ok());
        open.map(|&cell| State { cell, setting: 0 }).collect()
    }
}

/// The facing changes with most moves, so it is part of the slot.
impl Tabled for WalkerRules {
    fn slot_count(&self) -> usize {
        self.maze.board.tiles.len() * if self.maze.fields.facing.is_used() { 5 } else { 1 }
    }

    #[inline(always)]
    fn slot(&self, State { cell, setting }: State) -> (Setting, usize) {
        let (index, facing) =
            (cell.row as usize * self.maze.board.cols + cell.col as usize, self.maze.fields.facing);
        let slot = if facing.is_used() { 5 * index + facing.of(setting) as usize } else { index };
        ((facing.with(setting, 0), 0), slot)
    }

    #[inline(always)]
    fn promising(
        &mut self,
        from: State,
        so_far: Cost,
        reentry: Reentry,
        found: &mut Vec<Successor<State>>,
    ) -> Result<(), Failure> {
        if let Some(sieve) = &mut self.sieve {
            if sieve.sift(from, so_far, reentry, found).is_some() {
                return Ok(());
            }
            self.sieve = None;
        } else if self.until_sieve > 0 {
            self.until_sieve -= 1;
            self.sieve = (self.until_sieve == 0).then(|| Sieve::new(&self.maze)).flatten().map(Box::new);
        }
        self.successors(from, found)
    }
}
