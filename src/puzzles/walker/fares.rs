//! What each move on a [`Lattice`] costs, in ticks.
//!
//! A _node_ is a spot, with the facing below it if turns cost. Its _credit_ is `u32::MAX` less the ticks
//! of the cheapest way to it so far, so that a table of zeros knows of no way.

use super::lattice::{Lattice, MOST_MOVES};
use super::state::State;
use super::ticks::TickScale;
use crate::cell::Cell;
use crate::unrolled::unrolled;
use wide::u32x4;

pub struct Fares {
    pub facing_bits: u32,
    /// Of each move in the order tried, from the first node of a spot.
    pub jumps: [u32; MOST_MOVES],
    /// A move costs its fee, and its rate times what the cell costs above the least.
    /// A facing is as the setting holds it, so that 0 is none yet.
    fees_by_facing: [[u32; MOST_MOVES]; 5],
    rates: [u32; MOST_MOVES],
    /// `None` if all cells cost the same.
    excess_by_kind: Option<Box<[u32; 256]>>,
    /// What it would cost to turn on the spot, from each direction to each.
    turns: [[u32; 4]; 4],
    /// The most that each move can cost.
    pub dearest: [u32; MOST_MOVES],
}

impl Fares {
    /// `None` if a move can cost more ticks than there are.
    pub fn new(lattice: &Lattice) -> Option<Self> {
        let (maze, scale) = (&*lattice.maze, TickScale::of(&lattice.maze));
        let (costs, range) = lattice.cost_by_kind();
        let (least, most) = range.into_inner();
        let mut fares = Self {
            facing_bits: if maze.fields.facing.is_used() { 2 } else { 0 },
            jumps: [0; MOST_MOVES],
            fees_by_facing: [[0; MOST_MOVES]; 5],
            rates: [0; MOST_MOVES],
            excess_by_kind: (least < most).then(|| Box::new(costs.map(|cost| cost - least))),
            turns: [[0; 4]; 4],
            dearest: [0; MOST_MOVES],
        };
        for (nth, &by) in lattice.moves.iter().enumerate() {
            fares.jumps[nth] = lattice.jumps[nth] << fares.facing_bits | fares.way(by);
            for (facing, fees) in (0..).zip(&mut fares.fees_by_facing) {
                let from = State { cell: Cell::default(), setting: maze.fields.facing.with(0, facing) };
                let fare = |cost| scale.ticks(maze.fare(from, by, cost));
                (fees[nth], fares.rates[nth]) = (fare(least)?, fare(1)? - fare(0)?);
                fares.dearest[nth] = fares.dearest[nth].max(fare(most)?);
            }
            for (turns, fees) in fares.turns.iter_mut().zip(&fares.fees_by_facing[1..]) {
                turns[by as usize % 4] = fees[nth] - fares.fees_by_facing[0][nth];
            }
        }
        Some(fares)
    }

    /// The direction that a node faces, or 0 if turns are free.
    #[inline(always)]
    pub fn way(&self, node: u32) -> u32 {
        node & ((1 << self.facing_bits) - 1)
    }

    /// The same, as a setting holds it.
    #[inline(always)]
    pub fn facing(&self, node: u32) -> usize {
        self.way(node) as usize % 4 + 1
    }

    #[inline(always)]
    pub fn is_priced(&self) -> bool {
        self.excess_by_kind.is_some()
    }

    /// A way to a node is as good as one to another facing of its spot that is dearer by the turn between them.
    /// Noting that spares a search about half of its nodes.
    #[inline(always)]
    pub fn share_among_facings(&self, node: u32, credit: u32, credits: &mut [u32]) {
        if self.facing_bits > 0 {
            let credits = &mut credits.as_chunks_mut::<4>().0[node as usize / 4];
            let shared = u32x4::splat(credit) - u32x4::from_array(self.turns[node as usize % 4]);
            *credits = u32x4::from_array(*credits).max(shared).to_array();
        }
    }

    /// A bit for each exit that leaves more credit than its node has, and what each leaves. There is no branch,
    /// since these cannot be predicted. `IS_PRICED` must be true if [`is_priced`](Self::is_priced) is.
    #[inline(always)]
    pub fn improvements<const MOVES: usize, const IS_PRICED: bool>(
        &self,
        lattice: &Lattice,
        from: Departure,
        credits: &[u32],
    ) -> (u32, [u32; MOVES]) {
        let Departure { spot, facing, exits, credit } = from;
        let (fees, index) = (&self.fees_by_facing[facing], lattice.index(spot));
        let kinds = &lattice.maze.board.features.kind_by_cell[..];
        let excess_by_kind = self.excess_by_kind.as_deref().unwrap_or(&[0; 256]);
        let (mut left, mut better) = ([0; MOVES], 0);
        // In a narrow corridor there is never a diagonal.
        unrolled!(nth in ..MOVES => if nth < 4 || exits >= 1 << 4 {
            left[nth] = credit - fees[nth];
            if IS_PRICED {
                let kind = *kinds.get(index.wrapping_add(lattice.jumps[nth]) as usize).unwrap_or(&0);
                left[nth] -= self.rates[nth] * excess_by_kind[usize::from(kind)];
            }
            better |= u32::from(left[nth] > credits[self.node_after(spot, nth) as usize]) << nth;
        });
        (better & u32::from(exits), left)
    }

    #[inline(always)]
    pub fn node_after(&self, spot: u32, nth: usize) -> u32 {
        (spot << self.facing_bits).wrapping_add(self.jumps[nth])
    }
}

/// A state whose moves are about to be tried. Its credit must cover the dearest of them.
#[derive(Clone, Copy)]
pub struct Departure {
    pub spot: u32,
    pub facing: usize,
    pub exits: u8,
    pub credit: u32,
}
