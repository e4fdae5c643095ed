//! Breadth-first search for the answer alone, which moves a [`Patch`] of states at once.
//!
//! The board is cut into plots, each with a patch for every pose. A layer visits only the plots that
//! hold some of the frontier, and makes each move for all their states with one shift.

use super::patch::Patch;
use super::poses::{DenseRules, pose_of};
use super::tiles::Board;
use crate::cell::{Cell, Footprint};
use crate::lanes::padded;
use crate::memory::{self, OutOfMemory};
use crate::puzzles::answer::{Answer, Unanswered};
use crate::puzzles::searchable::Answering;
use crate::search::Cost;
use crate::unrolled::unrolled;
use crate::work::{Meter, Task};
use std::marker::PhantomData;
use std::sync::Arc;

/// Visits to plots between two looks at the budget.
const BATCH: usize = 1024;
/// With fewer plots in a layer, a second loop over it costs more than its mistaken branches.
const WIDE: usize = 12;
/// A visit to a plot takes about as long as this many states of the stepping search.
const VISIT_COST: usize = 2;
/// Laying out this many cells takes as long as one.
const CELLS_PER_COST: usize = 32;

/// The fewest moves from any start to any goal. With `None` for the goals, the most that any state needs.
/// A goal is a cell, which the piece must cover in its first pose.
pub fn wavefront<R: DenseRules<POSES>, const POSES: usize>(
    board: Arc<Board>,
    starts: Vec<Footprint>,
    goals: Option<Vec<Cell>>,
) -> Answering {
    Task::new(async move |meter| {
        let mut wave =
            Wavefront::<R, POSES>::on(&board, &meter).await.map_err(|it| Unanswered(it.to_string()))?;
        starts.iter().for_each(|&start| wave.add_start(start));
        goals.iter().flatten().for_each(|&goal| wave.add_goal(goal));
        while wave.queued > 0 {
            let Some(visits) = wave.sweep() else {
                return Ok(Answer::Moves(wave.depth as usize));
            };
            meter.spend(VISIT_COST * visits).await;
        }
        let farthest = Cost::whole(wave.depth.saturating_sub(1).into());
        Ok(if goals.is_some() { Answer::Impossible } else { Answer::Farthest(farthest) })
    })
}

#[derive(Clone, Copy)]
struct Plot<const POSES: usize> {
    /// The states that are legal and unseen, each at its first cell.
    open: [Patch; POSES],
    /// The states found at even depths, and at odd ones. The older ones stay, since they lead nowhere new.
    frontiers: [[Patch; POSES]; 2],
    /// The last depth for which it was put in a queue.
    queued_for: u32,
    /// The place of its goals in their list. The first there is empty.
    goals: u32,
}

struct Wavefront<R, const POSES: usize> {
    /// In reading order, inside a margin of empty plots. One serves as the right of a row and the left of the next.
    plots: Vec<Plot<POSES>>,
    stride: usize,
    goals: Vec<Patch>,
    /// The plots that hold the frontier, at an even depth and at an odd one. Each has room for all plots.
    queues: [Vec<u32>; 2],
    queued: usize,
    depth: u32,
    /// Most plots have an obstacle.
    is_cluttered: bool,
    /// States on their way into a plot.
    crossings: Vec<(usize, [Patch; POSES])>,
    rules: PhantomData<R>,
}

const HERE: Cell = Cell::new(0, 0);
const EAST: Cell = Cell::new(0, Patch::COLS as i32);
const SOUTH: Cell = Cell::new(Patch::ROWS as i32, 0);

#[inline(always)]
const fn minus(a: Cell, b: Cell) -> Cell {
    Cell::new(a.row - b.row, a.col - b.col)
}

impl<R: DenseRules<POSES>, const POSES: usize> Wavefront<R, POSES> {
    const NONE: [Patch; POSES] = [Patch::EMPTY; POSES];

    /// For each pose and move, the pose that it leads to and how far the first cell goes.
    const HOPS: [[(usize, Cell); 4]; POSES] = {
        let (mut hops, mut nth) = ([[(0, HERE); 4]; POSES], 0);
        while nth < 4 * POSES {
            let landing = R::POSES[nth / 4].landings[nth % 4];
            assert!(
                landing.first.row == 0 || landing.first.col == 0,
                "a move may reach only the four plots beside"
            );
            hops[nth / 4][nth % 4] = (pose_of(&R::POSES, landing), landing.first);
            nth += 1;
        }
        hops
    };

    async fn on(board: &Board, meter: &Meter) -> Result<Self, OutOfMemory> {
        let (stride, bands) = (board.cols.div_ceil(Patch::COLS) + 1, board.rows.div_ceil(Patch::ROWS));
        let (mut plots, count) = (Vec::new(), (bands + 2) * stride);
        let empty = Plot { open: Self::NONE, frontiers: [Self::NONE; 2], queued_for: u32::MAX, goals: 0 };
        memory::reserve(&mut plots, count)?;
        plots.resize(stride, empty);
        for band in 0..=bands {
            plots.resize((band + 2) * stride, empty);
            let (above, here) = plots[band * stride..].split_at_mut(stride);
            Self::lay_first_cells(here, board, band);
            Self::need_second_cells(above, here);
            meter.spend(Patch::ROWS * board.cols / CELLS_PER_COST + 1).await;
        }
        Ok(Self {
            is_cluttered: 2 * plots.iter().filter(|plot| plot.open[0].is_full()).count() < count,
            plots,
            stride,
            goals: vec![Patch::EMPTY],
            queues: [vec![0; count], vec![0; count]],
            queued: 0,
            depth: 0,
            crossings: Vec::new(),
            rules: PhantomData,
        })
    }

    /// Opens each pose wherever a tile bears it.
    fn lay_first_cells(plots: &mut [Plot<POSES>], board: &Board, band: usize) {
        let bearing = R::POSES.map(|pose| pose.tiles());
        for (nth, row) in (0..Patch::ROWS).zip(band * Patch::ROWS..board.rows) {
            let (whole, rest) = bytemuck::cast_slice::<_, u8>(board.row(row)).as_chunks();
            for (plot, &tiles) in plots.iter_mut().zip(whole) {
                unrolled!(pose in ..POSES => plot.open[pose].set_row(nth, tiles, bearing[pose]));
            }
            let last = padded(rest, 0, 0);
            unrolled!(pose in ..POSES => plots[whole.len()].open[pose].set_row(nth, last, bearing[pose]));
        }
    }

    /// Closes a pose again wherever no tile bears its second cell.
    fn need_second_cells(plots: &mut [Plot<POSES>], below: &[Plot<POSES>]) {
        for nth in 0..plots.len() - 1 {
            unrolled!(pose in ..POSES => {
                let extent = R::POSES[pose].extent;
                let (own, east, south) = (plots[nth].open[pose], plots[nth + 1].open[pose], below[nth].open[pose]);
                let beyond = east.shifted(minus(EAST, extent)).or(south.shifted(minus(SOUTH, extent)));
                plots[nth].open[pose] = own.and(own.shifted(minus(HERE, extent)).or(beyond));
            });
        }
    }

    fn locate(&self, cell: Cell) -> (usize, Patch) {
        let (row, col) = (cell.row as usize, cell.col as usize);
        (
            (row / Patch::ROWS + 1) * self.stride + col / Patch::COLS,
            Patch::of(row % Patch::ROWS, col % Patch::COLS),
        )
    }

    fn add_start(&mut self, start: Footprint) {
        let ((at, cell), pose) = (self.locate(start.first), pose_of(&R::POSES, start));
        let (mut found, mut layer) =
            (Self::NONE, Layer { depth: 0, queue: &mut self.queues[0], queued: self.queued });
        found[pose] = cell;
        layer.take(&mut self.plots[at], at, found);
        self.queued = layer.queued;
    }

    fn add_goal(&mut self, goal: Cell) {
        let (at, cell) = self.locate(goal);
        let place = &mut self.plots[at].goals;
        if *place == 0 {
            *place = self.goals.len() as u32;
            self.goals.push(Patch::EMPTY);
        }
        self.goals[*place as usize] = self.goals[*place as usize].or(cell);
    }

    /// Where every move takes these states, as far as that is in the plot whose corner is at `origin`.
    #[inline(always)]
    fn moved(from: [Patch; POSES], origin: Cell) -> [Patch; POSES] {
        let mut landed = Self::NONE;
        unrolled!(pose in ..POSES => unrolled!(by in ..4 => {
            let (to, offset) = Self::HOPS[pose][by];
            landed[to] = landed[to].or(from[pose].shifted(minus(offset, origin)));
        }));
        landed
    }

    /// Expands whole layers until it has made a batch of visits, and says how many it made.
    /// `None` if it has met a goal, at `self.depth`.
    #[inline(never)]
    fn sweep(&mut self) -> Option<usize> {
        let (plots, stride, goals, [even, odd]) =
            (&mut self.plots[..], self.stride, &self.goals[..], &mut self.queues);
        let (mut queue, next) =
            if self.depth.is_multiple_of(2) { (&mut even[..], odd) } else { (&mut odd[..], even) };
        let (mut layer, mut visits) = (Layer { depth: self.depth, queue: next, queued: self.queued }, 0);
        while layer.queued > 0 && visits < BATCH {
            let frontier = &queue[..layer.queued];
            (self.depth, layer.depth, layer.queued) = (layer.depth, layer.depth + 1, 0);
            if self.is_cluttered && frontier.len() >= WIDE {
                let room = self.crossings.len().max(4 * frontier.len());
                self.crossings.resize(room, (0, Self::NONE));
                layer = Self::expand_wide(plots, stride, goals, frontier, layer, &mut self.crossings)?;
            } else {
                Self::expand(
                    plots,
                    stride,
                    goals,
                    frontier,
                    &mut layer,
                    #[inline(always)]
                    |layer, plot, at, states| {
                        layer.reach(plot, at, states);
                    },
                )?;
            }
            visits += frontier.len();
            std::mem::swap(&mut queue, &mut layer.queue);
        }
        (self.depth, self.queued) = (layer.depth, layer.queued);
        Some(visits)
    }

    /// Among obstacles no processor can foresee whether states cross into the next plot. So all crossings
    /// are listed with no branch, and made afterwards.
    #[inline(never)]
    fn expand_wide<'a>(
        plots: &mut [Plot<POSES>],
        stride: usize,
        goals: &[Patch],
        frontier: &[u32],
        mut layer: Layer<'a>,
        crossings: &mut [(usize, [Patch; POSES])],
    ) -> Option<Layer<'a>> {
        let mut count = 0;
        Self::expand(
            plots,
            stride,
            goals,
            frontier,
            &mut layer,
            #[inline(always)]
            |_, plot, at, states| {
                let (states, is_any) = plot.open_among(states);
                crossings[count] = (at, states);
                count += usize::from(is_any);
            },
        )?;
        for &(at, states) in &crossings[..count] {
            layer.take(&mut plots[at], at, states);
        }
        Some(layer)
    }

    /// Makes the moves of one layer, and hands `cross` those that land in another plot. `None` at a goal.
    #[inline(always)]
    fn expand<'a>(
        plots: &mut [Plot<POSES>],
        stride: usize,
        goals: &[Patch],
        frontier: &[u32],
        layer: &mut Layer<'a>,
        mut cross: impl FnMut(&mut Layer<'a>, &mut Plot<POSES>, usize, [Patch; POSES]),
    ) -> Option<()> {
        let side = !layer.depth as usize % 2;
        for &at in frontier {
            let at = at as usize;
            let plot = &mut plots[at];
            let from = plot.frontiers[side];
            if plot.goals != 0 && !from[0].and(goals[plot.goals as usize]).is_empty() {
                return None;
            }
            layer.reach(plot, at, Self::moved(from, HERE));
            cross(layer, &mut plots[at + 1], at + 1, Self::moved(from, EAST));
            cross(layer, &mut plots[at - 1], at - 1, Self::moved(from, minus(HERE, EAST)));
            cross(layer, &mut plots[at + stride], at + stride, Self::moved(from, SOUTH));
            cross(layer, &mut plots[at - stride], at - stride, Self::moved(from, minus(HERE, SOUTH)));
        }
        Some(())
    }
}

impl<const POSES: usize> Plot<POSES> {
    /// Those of the states that are open, and whether any is.
    #[inline(always)]
    fn open_among(&self, mut states: [Patch; POSES]) -> ([Patch; POSES], bool) {
        let mut any = Patch::EMPTY;
        unrolled!(pose in ..POSES => {
            states[pose] = states[pose].and(self.open[pose]);
            any = any.or(states[pose]);
        });
        (states, !any.is_empty())
    }
}

/// The layer that is being found.
struct Layer<'a> {
    depth: u32,
    queue: &'a mut [u32],
    queued: usize,
}

impl Layer<'_> {
    /// Takes those of the states that are open.
    #[inline(always)]
    fn reach<const POSES: usize>(&mut self, plot: &mut Plot<POSES>, at: usize, states: [Patch; POSES]) {
        if let (states, true) = plot.open_among(states) {
            self.take(plot, at, states);
        }
    }

    #[inline(always)]
    fn take<const POSES: usize>(&mut self, plot: &mut Plot<POSES>, at: usize, states: [Patch; POSES]) {
        let frontier = &mut plot.frontiers[self.depth as usize % 2];
        unrolled!(pose in ..POSES => {
            plot.open[pose] = plot.open[pose].without(states[pose]);
            frontier[pose] = frontier[pose].or(states[pose]);
        });
        self.queue[self.queued] = at as u32;
        self.queued += usize::from(plot.queued_for != self.depth);
        plot.queued_for = self.depth;
    }
}
