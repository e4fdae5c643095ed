//! The walker's searches when only the answer is wanted. They log nothing, a state is a place in a
//! table, and a cost is 32 bits. What does not fit in those is left to the searches that can be stepped.

mod breadth;
mod buckets;
mod cheapest;
mod depth;
mod greedy;

use super::estimate::{Estimator, describe};
use super::lattice::Lattice;
use super::rules::Maze;
use super::state::State;
use super::ticks::TickScale;
use crate::memory;
use crate::puzzles::searchable::{Sprint, Sprinted};
use crate::search::{Algorithm, Cost, Plan, STATE_BUDGET, Weight};
use crate::work::{Meter, Task};
use breadth::Breadth;
use cheapest::Cheapest;
use depth::Depth;
use greedy::Greedy;
use std::ops::ControlFlow;
use std::sync::Arc;

/// The most memory that one search's marks may take.
const MOST_BYTES: usize = 1 << 28;
/// Marks that are cleared between two looks at the meter.
const CLEARED_AT_ONCE: usize = 1 << 18;
/// States taken between two looks at the meter.
const BATCH: usize = 2048;

/// How a search ends.
enum Halt {
    /// At a goal, for so many ticks.
    Goal(u32),
    Exhausted,
    /// Its costs have outgrown their bits, or its frontier the memory.
    Overflow,
}

/// One search of a [`Lattice`].
trait Sweep {
    /// What it remembers of a state. The default stands for one that it has not seen.
    type Mark: Copy + Default;
    /// How many states of a plain board take as long as one of these.
    const WEIGHT: usize;

    /// Puts a start in the frontier. `None` if it cannot.
    fn begin(&mut self, lattice: &mut Lattice, start: State) -> Option<()>;

    fn marks_per_spot(&self) -> usize {
        1
    }

    /// Takes about a [`BATCH`] of states and says how many. It stops early if the lattice outgrows the marks.
    fn sweep(&mut self, lattice: &mut Lattice, marks: &mut [Self::Mark]) -> ControlFlow<Halt, usize>;
}

/// `None` if the plan needs more than these searches can do.
pub fn sprint(maze: &Arc<Maze>, starts: Vec<State>, plan: &Plan) -> Option<Sprint> {
    let lattice = Lattice::new(maze, &plan.place_by_move).filter(|_| !maze.is_flood())?;
    let (scale, has_costs) = (TickScale::of(maze), maze.has_costs());
    let gauge = || scale.gauge(&Estimator::new(maze, plan.heuristic));
    // The answers of two searches depend on their order, which is kept only where a state is a cell.
    let keeps_order = !has_costs && !maze.fields.are_used();
    Some(match plan.algorithm {
        Algorithm::Dfs if keeps_order => run(Depth::default(), lattice, starts),
        Algorithm::Greedy if keeps_order && f64::from(plan.weight) > 0.0 => {
            run(Greedy::new(&lattice, gauge()?), lattice, starts)
        }
        Algorithm::Astar if plan.weight == Weight::default() => {
            let gauge = match describe(maze, plan.heuristic).stretch {
                0.0 => None,
                ..=1.0 if starts.len() == 1 => Some(gauge()?),
                _ => return None,
            };
            run(Cheapest::new(&lattice, gauge)?, lattice, starts)
        }
        Algorithm::Dijkstra if maze.has_move_costs() => run(Cheapest::new(&lattice, None)?, lattice, starts),
        Algorithm::Dijkstra if has_costs => run(Breadth::with_tolls(&lattice)?, lattice, starts),
        Algorithm::Bfs | Algorithm::Dijkstra | Algorithm::TwoWay if !has_costs => {
            run(Breadth::default(), lattice, starts)
        }
        _ => return None,
    })
}

fn run(sweep: impl Sweep + 'static, lattice: Lattice, starts: Vec<State>) -> Sprint {
    Task::new(async move |meter| drive(sweep, lattice, &starts, &meter).await.unwrap_or(Sprinted::GaveUp))
}

async fn drive<S: Sweep>(
    mut sweep: S,
    mut lattice: Lattice,
    starts: &[State],
    meter: &Meter,
) -> Option<Sprinted> {
    let (mut marks, mut taken, most) = (Vec::new(), 0, MOST_BYTES / size_of::<S::Mark>());
    for &start in starts {
        if lattice.maze.is_goal(start) {
            return Some(Sprinted::Reached(Cost::ZERO));
        }
        sweep.begin(&mut lattice, start).filter(|()| lattice.spots() <= most)?;
        meter.spend(32).await;
    }
    while taken < STATE_BUDGET {
        let len = lattice.spots().checked_mul(sweep.marks_per_spot()).filter(|&len| len <= most)?;
        memory::make_room(&mut marks, len, if lattice.maze.fields.are_held() { most } else { len }).ok()?;
        while marks.len() < len {
            let more = CLEARED_AT_ONCE.min(len - marks.len());
            marks.resize(marks.len() + more, S::Mark::default());
            meter.spend(more * size_of::<S::Mark>() / 8).await;
        }
        let count = match sweep.sweep(&mut lattice, &mut marks) {
            ControlFlow::Continue(count) => count,
            ControlFlow::Break(Halt::Goal(ticks)) => {
                return Some(Sprinted::Reached(TickScale::of(&lattice.maze).cost(ticks)));
            }
            ControlFlow::Break(Halt::Exhausted) => return Some(Sprinted::Impossible),
            ControlFlow::Break(Halt::Overflow) => return None,
        };
        taken += count;
        meter.report(taken as f64 / len.max(taken) as f64);
        meter.spend(count * S::WEIGHT + lattice.take_effort()).await;
    }
    None
}
