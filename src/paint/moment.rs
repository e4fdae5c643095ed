//! Which states a search shows at one moment, and their colours from afar.

use super::{Colour, Grid, Layout, Palette};
use crate::puzzles::{Exploration, State};
use crate::search::{Atlas, Cursor, Spot};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// More queued states than this are sampled: by then they overlap many times over.
pub const MOST_DOTS: usize = 60_000;
const SHADE_BITS: u32 = 11;

/// A search at one moment, as it is to be shown.
pub struct Moment<'a> {
    pub exploration: &'a Exploration,
    /// The first rank at each spot of `layout`, among the states to be shown.
    pub atlas: &'a Atlas,
    pub layout: Layout,
    pub cursor: Cursor,
    pub queue: Range<usize>,
    /// The distance at the end of the colour scale.
    pub last_layer: usize,
    /// Show only the states with this setting of the bridges.
    pub setting: Option<u64>,
    pub shows_tree: bool,
    /// While a route shows, the other states step back. On a board, this is its ranks by distance.
    pub route: Option<&'a [usize]>,
}

/// Colours by rank. Looking up each texel's distance would cost a search of the layers.
pub(super) struct Shading<'a> {
    atlas: &'a Atlas,
    done: u32,
    shift: u32,
    colour_by_bucket: Box<[Colour; 1 << SHADE_BITS]>,
    ranks: Vec<u32>,
    below: Vec<u32>,
    fills_corners: bool,
}

impl<'a> Moment<'a> {
    pub(super) fn shading(&self, palette: &Palette) -> Shading<'a> {
        let trace = self.exploration.trace();
        let shift = (usize::BITS - trace.found().leading_zeros()).saturating_sub(SHADE_BITS);
        let fade = if self.route.is_some() { 0.4 } else { 0.0 };
        let colour = |bucket: usize| {
            palette.distance(trace.distance(bucket << shift), self.last_layer).mix(palette.floor, fade)
        };
        Shading {
            atlas: self.atlas,
            done: self.queue.start as u32,
            shift,
            colour_by_bucket: Box::new(std::array::from_fn(colour)),
            ranks: Vec::new(),
            below: Vec::new(),
            fills_corners: self.layout == Layout::Centres,
        }
    }

    pub(super) fn each_queued(&self, mut visit: impl FnMut(usize, State)) {
        let mut shown = |rank, state: State| {
            if self.setting.is_none_or(|setting| setting == state.flipped) {
                visit(rank, state);
            }
        };
        match self.queue.len() / MOST_DOTS {
            0 => self.exploration.visit(self.queue.clone(), shown),
            skip => self
                .queue
                .clone()
                .step_by(skip + 1)
                .for_each(|rank| shown(rank, self.exploration.state(rank))),
        }
    }

    /// The spots in view that hold a state found by now, each with the rank to show there.
    pub(super) fn visible(&self, grid: Grid) -> Vec<(Spot, usize)> {
        let [xs, ys] = grid
            .visible(2)
            .map(|cells| cells.start << self.layout.spot_bits()..cells.end << self.layout.spot_bits());
        // With switches a spot has many states, and one in the queue matters more than the first.
        let mut queued = FxHashMap::default();
        if self.exploration.puzzle().has_rules() {
            self.each_queued(|rank, state| {
                self.layout.spots(state).for_each(|spot| _ = queued.entry(spot).or_insert(rank));
            });
        }
        let (mut visible, mut ranks) = (Vec::new(), Vec::new());
        for y in ys {
            self.atlas.read_row(0, xs.clone(), y, &mut ranks);
            let found = xs.clone().zip(&ranks).filter(|&(_, &rank)| (rank as usize) < self.queue.end);
            visible.extend(
                found.map(|(x, &rank)| ((x, y), queued.get(&(x, y)).copied().unwrap_or(rank as usize))),
            );
        }
        visible
    }
}

impl Shading<'_> {
    /// Colours the texels whose first state is done, and leaves the rest.
    pub fn colour_row(&mut self, level: u32, xs: Range<i32>, y: i32, colours: &mut [Colour]) {
        self.atlas.read_row(level, xs.clone(), y, &mut self.ranks);
        if level == 0 && self.fills_corners && y & 1 == 1 {
            // No whole block is centred on a corner, so fill it once the block has lain on both sides.
            self.atlas.read_row(0, xs.clone(), y + 1, &mut self.below);
            for nth in (1 + (xs.start & 1) as usize..self.ranks.len()).step_by(2) {
                self.ranks[nth] = self.ranks[nth].min(self.ranks[nth - 1].max(self.below[nth]));
            }
        }
        for (colour, &rank) in colours.iter_mut().zip(&self.ranks) {
            let shade = self.colour_by_bucket[(rank >> self.shift) as usize % (1 << SHADE_BITS)];
            *colour = if rank < self.done { shade } else { *colour };
        }
    }
}
