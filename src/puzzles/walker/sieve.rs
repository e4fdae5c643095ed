//! Tells a search that keeps a log which moves are worth putting to the rules.
//!
//! Most moves meet a wall, or come to a cell by no better a way than some earlier move did. The
//! [`Lattice`] can tell that of all a state's moves at once.

use super::fares::{Departure, Fares};
use super::lattice::{Lattice, MOST_MOVES};
use super::rules::Maze;
use super::state::State;
use super::ticks::TickScale;
use crate::memory;
use crate::search::{Cost, Move, Reentry, Successor};
use std::sync::Arc;

/// A layer is cleared whole, and all of them must take less than a few frames.
const MOST_NODES: usize = 1 << 23;

pub struct Sieve {
    lattice: Lattice,
    fares: Fares,
    /// A node's is that of the best move to it, whatever the cell then made of the walker.
    credits: Vec<u32>,
    /// The most that may have been spent, for any move still to fit in the ticks.
    most_spent: Cost,
    scale: TickScale,
}

impl Sieve {
    pub fn new(maze: &Arc<Maze>) -> Option<Self> {
        let lattice = (maze.board.tiles.len() < MOST_NODES).then(|| Lattice::new(maze, &[]))??;
        let (fares, scale) = (Fares::new(&lattice)?, TickScale::of(maze));
        let most_spent = Cost::whole((!fares.dearest.into_iter().max()? / scale.unit).into());
        Some(Self { lattice, fares, credits: Vec::new(), most_spent, scale })
    }

    /// See [`Tabled::promising`](crate::search::Tabled::promising). `None`, with nothing appended, once the
    /// search has outgrown it.
    #[inline(always)]
    pub fn sift(
        &mut self,
        from: State,
        so_far: Cost,
        reentry: Reentry,
        found: &mut Vec<Successor<State>>,
    ) -> Option<()> {
        let spot = self.lattice.spot(from);
        if self.lattice.spots() << self.fares.facing_bits > self.credits.len() {
            self.add_layer()?;
        }
        let (exits, facing) = (self.lattice.exits(spot), self.lattice.maze.fields.facing.of(from.setting));
        let spent = if reentry == Reentry::IfCheaper { so_far } else { Cost::ZERO };
        let credit = (spent < self.most_spent).then(|| !self.scale.nearest(spent))?;
        let departure = Departure { spot, facing: facing as usize, exits, credit };
        let Self { lattice, fares, credits, .. } = self;
        // Only a move that changes nothing comes to the node of the state that it makes.
        if reentry == Reentry::IfWaiting && fares.facing_bits == 0 && lattice.is_ordinary(spot) {
            credits[spot as usize] = u32::MAX;
        }
        let (mut better, left) = if fares.is_priced() {
            fares.improvements::<MOST_MOVES, true>(lattice, departure, credits)
        } else {
            fares.improvements::<MOST_MOVES, false>(lattice, departure, credits)
        };
        while better != 0 {
            let nth = better.trailing_zeros() as usize % MOST_MOVES;
            better &= better - 1;
            credits[fares.node_after(spot, nth) as usize] = match reentry {
                Reentry::Never => u32::MAX,
                Reentry::IfWaiting => 0,
                Reentry::IfCheaper => left[nth],
            };
            let (maze, by, to) = (&*lattice.maze, nth as Move, spot.wrapping_add(lattice.jumps[nth]));
            let made = if lattice.is_ordinary(to) {
                let cost = maze.board.features.kind(lattice.index(to) as usize).cost;
                let cell = from.cell.plus(lattice.offsets[nth]);
                Ok((State { cell, setting: maze.faced(from.setting, by) }, maze.fare(from, by, cost)))
            } else {
                Self::ask(maze, from, by)
            };
            if let Ok((state, cost)) = made {
                found.push(Successor { by, state, cost });
            }
        }
        Some(())
    }

    #[inline(never)]
    fn ask(maze: &Maze, from: State, by: Move) -> Result<(State, Cost), ()> {
        maze.attempt(from, by).map_err(drop)
    }

    #[cold]
    fn add_layer(&mut self) -> Option<()> {
        let len = Some(self.lattice.spots() << self.fares.facing_bits).filter(|&len| len <= MOST_NODES)?;
        memory::make_room(&mut self.credits, len, 0).ok()?;
        self.credits.resize(len, 0);
        Some(())
    }
}
