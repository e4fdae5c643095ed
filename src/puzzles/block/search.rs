//! How the block is searched.

mod switched;

use super::rules::Level;
use super::state::{Pose, State};
use super::view::Block;
use crate::cell::{Cell, Footprint};
use crate::puzzles::board::{Dense, DenseRules, Targets, wavefront};
use crate::puzzles::searchable::{Answering, Estimate, Searchable};
use crate::puzzles::state::AnyState;
use crate::puzzles::state_run::{StateRun, breadth_first, planned};
use crate::search::{Cost, Failure, GoalTest, Heuristic, Plan, Rules, Setting, Shards, Successor, Tabled};
use switched::Switched;

/// The most that one roll moves the block's centre, in half cells.
const LONGEST_ROLL: u64 = 3;

impl Block {
    fn dense(&self, from: Footprint, to: Footprint, goal_test: GoalTest) -> Box<dyn StateRun> {
        let pack = |cells| AnyState::pack(State::on(cells));
        breadth_first(Dense::new(self.level.board.clone(), &Level::POSES, [&[from], &[to]], pack), goal_test)
    }

    fn is_plain(&self) -> bool {
        !self.level.board.has_mechanisms() && !self.level.board.features.has_costs()
    }
}

impl Searchable for Block {
    fn search_by(&self, starts: &[AnyState], plan: &Plan) -> Box<dyn StateRun> {
        let (start, board): (State, _) = (starts[0].unpack(), &self.level.board);
        if self.is_plain() && plan.is_plain_bfs() {
            return self.dense(start.cells, Footprint::at(self.goal()), plan.goal_test);
        } else if plan.is_plain_bfs()
            && let Some(space) = Switched::new(&self.level, start, self.goal())
        {
            return breadth_first(space, plan.goal_test);
        }
        let is_auto = plan.heuristic == Heuristic::Auto;
        let heuristic =
            if is_auto && board.features.has_free_cells() { Heuristic::None } else { plan.heuristic };
        // A split tile may send the block anywhere, so the way to one is all that can be counted on.
        let splits = board.splits.iter().map(|split| split.at).filter(|_| is_auto);
        let targets = Targets::new(splits.chain([self.goal()]).map(|cell| cell.plus(cell)).collect());
        planned::<_, Shards>(
            BlockRules { level: self.level.clone(), start, goal: self.goal(), heuristic, targets },
            plan,
        )
    }

    fn answer_alone(&self, starts: &[AnyState]) -> Option<Answering> {
        let (board, start) = (self.level.board.clone(), starts[0].unpack::<State>().cells);
        self.is_plain().then(|| wavefront::<Level, _>(board, vec![start], Some(vec![self.goal()])))
    }

    fn search_backwards(&self, to: AnyState) -> Option<Box<dyn StateRun>> {
        self.is_plain()
            .then(|| self.dense(Footprint::at(self.goal()), to.unpack::<State>().cells, GoalTest::Found))
    }

    fn one_way(&self) -> Option<&'static str> {
        self.level
            .board
            .has_mechanisms()
            .then_some("with switches or split tiles, since rolling back does not undo them")
    }

    fn holdings(&self, state: AnyState) -> Option<u64> {
        (!self.level.board.switches.is_empty()).then(|| state.unpack::<State>().flipped)
    }

    fn estimate(&self, heuristic: Heuristic) -> Estimate {
        let board = &self.level.board;
        let is_unbounded = board.features.has_free_cells() || !board.splits.is_empty();
        match heuristic {
            Heuristic::Auto if board.features.has_free_cells() => Estimate::NONE,
            Heuristic::Auto => Estimate { name: "the fewest rolls", stretch: 1.0 },
            // Two rolls cover three cells.
            usual => Estimate::measured(usual, [([3, 0], if is_unbounded { 0.0 } else { 2.0 })].into_iter()),
        }
    }
}

/// A level, begun at some state.
struct BlockRules {
    level: Level,
    start: State,
    goal: Cell,
    heuristic: Heuristic,
    /// What the estimate measures to from the block's centre, in half cells.
    targets: Targets,
}

impl Rules for BlockRules {
    type State = State;

    fn start(&self) -> State {
        self.start
    }

    #[inline(always)]
    fn successors(&self, from: State, found: &mut Vec<Successor<State>>) -> Result<(), Failure> {
        for by in 0..if from.is_split() { 8 } else { 4 } {
            if let Ok(state) = self.level.attempt(from, by) {
                found.push(Successor { by, state, cost: self.level.cost(from, by) });
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        self.level.is_goal(state)
    }

    fn heuristic(&self, State { cells, .. }: State) -> Cost {
        self.targets.nearest(cells.first.plus(cells.second), |gap| match self.heuristic {
            Heuristic::Auto => Cost::whole(gap[0].div_ceil(LONGEST_ROLL) + gap[1].div_ceil(LONGEST_ROLL)),
            usual => usual.measure(gap).times_ratio(1, 2),
        })
    }

    fn goals(&self) -> Vec<State> {
        let goal = State::on(Footprint::at(self.goal));
        self.level.support(goal, true).map(|()| goal).into_iter().collect()
    }
}

/// Where the second of two cubes is counts as part of the setting.
impl Tabled for BlockRules {
    fn slot_count(&self) -> usize {
        4 * self.level.board.tiles.len()
    }

    #[inline(always)]
    fn slot(&self, state @ State { cells, flipped }: State) -> (Setting, usize) {
        let index = |cell: Cell| cell.row as usize * self.level.board.cols + cell.col as usize;
        let second = if state.is_split() { index(cells.second) as u32 } else { 0 };
        ((flipped, second), 4 * index(cells.first) + Pose::of(cells) as usize)
    }
}
