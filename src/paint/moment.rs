//! Which states a search shows at one moment, and their colours from afar.

use super::frame::Frame;
use crate::picture::{Colour, Grid, Layout, Palette, Place};
use crate::puzzles::{AnyState, Exploration};
use crate::search::{Atlas, Cursor, Id, Index, Spot};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// A larger frontier is sampled: by then its dots overlap many times over.
pub const MOST_DOTS: usize = 60_000;
/// A search that leaves states waiting all over the board has its frontier read from the index once it is this long.
/// Listing it would cost more than the picture does, and its dots would hide everything else.
const MOST_SCATTERED: usize = 2000;
const SHADE_BITS: u32 = 11;

/// A search at one moment, as it is to be shown.
pub struct Moment<'a> {
    pub exploration: &'a Exploration,
    /// The first state at each spot of `layout`, among those to be shown.
    pub index: &'a Index,
    pub layout: &'a Layout,
    pub cursor: Cursor,
    /// How many states have been found by then.
    pub found: usize,
    /// The cost at the end of the colour scale.
    pub farthest: f64,
    /// Show only the states with this setting.
    pub setting: Option<u64>,
    pub shows_tree: bool,
    /// While a route shows, the other states step back. These are its ids, if it has marks.
    pub route: Option<&'a [Id]>,
}

/// Colours by turn. Looking up each texel's cost would take a search of the layers.
pub struct Shading<'a> {
    atlas: &'a Atlas,
    done: u32,
    shift: u32,
    colour_by_bucket: Box<[Colour; 1 << SHADE_BITS]>,
    /// In place of that, if costs do not rise with the turn.
    by_cost: Option<ByCost<'a>>,
    /// If a scattered frontier is part of the bitmap: the first id at each spot, how many are found, and its colour.
    waiting: Option<(&'a Atlas, u32, Colour)>,
    turns: Vec<u32>,
    below: Vec<u32>,
    fills_corners: bool,
}

struct ByCost<'a> {
    cost_by_turn: &'a [f32],
    /// What turns a cost into a step of the colour scale.
    scale: f32,
    colour_by_step: [Colour; 256],
    glow: Colour,
    /// In 256ths.
    glow_by_bucket: Vec<u8>,
}

impl<'a> Frame<'a> {
    pub fn shading(&self, palette: &Palette) -> Shading<'a> {
        let (moment, run) = (&self.moment, self.moment.exploration.run());
        let shift = (usize::BITS - moment.cursor.taken.leading_zeros()).saturating_sub(SHADE_BITS);
        let colour = |bucket: usize| match bucket << shift {
            turn if turn < moment.cursor.taken => {
                let shade = moment.shade(palette, run.taken(turn));
                shade.mix(palette.glow, self.glow(turn)).mix(palette.floor, 0.4 * self.dimming)
            }
            _ => Colour::CLEAR,
        };
        let by_cost = |cost_by_turn| ByCost {
            cost_by_turn,
            scale: 255.0 / moment.farthest.max(1.0) as f32,
            colour_by_step: std::array::from_fn(|step| {
                palette.distance(step as f64, 255.0).mix(palette.floor, 0.4 * self.dimming)
            }),
            glow: palette.glow,
            glow_by_bucket: (0..1 << SHADE_BITS)
                .map(|bucket| (256.0 * self.glow(bucket << shift)) as u8)
                .collect(),
        };
        Shading {
            by_cost: run.costs_by_turn().map(by_cost),
            atlas: moment.index.by_turn(),
            done: moment.cursor.taken as u32,
            shift,
            colour_by_bucket: Box::new(std::array::from_fn(colour)),
            waiting: moment.is_scattered().then(|| {
                (
                    moment.index.by_id(),
                    moment.found as u32,
                    palette.queue.mix(palette.floor, 0.4 * self.dimming),
                )
            }),
            turns: Vec::new(),
            below: Vec::new(),
            fills_corners: moment.layout.spot_bits() > 0,
        }
    }
}

impl Moment<'_> {
    /// The colour of a state while it waits in the frontier.
    pub(super) fn accent(&self, palette: &Palette, id: Id) -> Colour {
        if self.exploration.run().is_backward(id) { palette.backward } else { palette.queue }
    }

    pub(super) fn is_scattered(&self) -> bool {
        let run = self.exploration.run();
        let has_front = run.algorithm().is_layered() || run.algorithm().has_two_sides();
        !has_front && run.frontier_len(self.cursor) > MOST_SCATTERED
    }

    /// The entry that stands for a state by now.
    pub(super) fn entry_of(&self, state: AnyState) -> Option<Id> {
        let replaced = |&id: &Id| self.exploration.run().replaced(id);
        std::iter::successors(self.exploration.id(state), replaced).find(|&id| id < self.found)
    }

    /// Whether a state has the setting that is to be shown.
    pub(super) fn shows(&self, place: Place) -> bool {
        self.setting.is_none_or(|it| it == place.setting)
    }

    pub(super) fn shade(&self, palette: &Palette, id: Id) -> Colour {
        palette.distance(self.exploration.run().cost(id).as_f64(), self.farthest)
    }

    /// The turn of a state that has been taken by now.
    pub(super) fn turn(&self, id: Id) -> Option<usize> {
        self.exploration.run().turn(id).filter(|&turn| turn < self.cursor.taken)
    }

    pub(super) fn frontier(&self) -> impl Iterator<Item = (Id, Place)> {
        let ids = self.exploration.run().sample_frontier(self.cursor, MOST_DOTS);
        let places = self.exploration.places(&ids);
        ids.into_iter().zip(places).filter(|(_, place)| self.shows(*place))
    }

    /// The spots in view that hold a state found by now, each with the id to show there.
    pub fn visible(&self, grid: Grid) -> Vec<(Spot, Id)> {
        let (run, bits) = (self.exploration.run(), self.layout.spot_bits());
        let [xs, ys] = grid.visible(2).map(|cells| cells.start << bits..cells.end << bits);
        // Where a spot has many states, one in the frontier matters more than the first.
        let mut waiting = FxHashMap::default();
        let has_settings = self.exploration.puzzle().properties().has_settings;
        let is_looked_up = !has_settings && self.is_scattered();
        if has_settings || !(run.is_first_in_first_out() || is_looked_up) {
            for (id, place) in self.frontier().filter(|it| it.0 < self.found) {
                self.layout.spots(place).for_each(|spot| _ = waiting.entry(spot).or_insert(id));
            }
        }
        let (mut visible, mut ids, mut turns) = (Vec::new(), Vec::new(), Vec::new());
        for y in ys {
            self.index.by_id().read_row(0, xs.clone(), y, &mut ids);
            self.index.by_turn().read_row(0, xs.clone(), y, &mut turns);
            for (x, (&id, &turn)) in
                xs.clone().zip(ids.iter().zip(&turns)).filter(|it| (*it.1.0 as usize) < self.found)
            {
                let first = match turn as usize {
                    turn if turn < self.cursor.taken => run.taken(turn),
                    _ if is_looked_up => {
                        self.entry_of(self.exploration.state(id as usize)).unwrap_or(id as usize)
                    }
                    _ => id as usize,
                };
                visible.push(((x, y), waiting.get(&(x, y)).copied().unwrap_or(first)));
            }
        }
        visible
    }
}

impl Shading<'_> {
    /// Colours the texels whose first state is done, and leaves the rest.
    pub fn colour_row(&mut self, level: u32, xs: Range<i32>, y: i32, colours: &mut [Colour]) {
        if let Some((by_id, found, accent)) = self.waiting {
            // Those that are done are coloured over.
            by_id.read_row(level, xs.clone(), y, &mut self.turns);
            colours.iter_mut().zip(&self.turns).filter(|it| *it.1 < found).for_each(|it| *it.0 = accent);
        }
        self.atlas.read_row(level, xs.clone(), y, &mut self.turns);
        if level == 0 && self.fills_corners && y & 1 == 1 {
            // No whole piece is centred on a corner, so fill it once the piece has lain on both sides.
            self.atlas.read_row(0, xs.clone(), y + 1, &mut self.below);
            for nth in (1 + (xs.start & 1) as usize..self.turns.len()).step_by(2) {
                self.turns[nth] = self.turns[nth].min(self.turns[nth - 1].max(self.below[nth]));
            }
        }
        if let Some(ByCost { cost_by_turn, scale, colour_by_step, glow, glow_by_bucket }) = &self.by_cost {
            for (colour, &turn) in colours.iter_mut().zip(&self.turns).filter(|it| *it.1 < self.done) {
                let shade = colour_by_step[usize::from((cost_by_turn[turn as usize] * scale) as u8)];
                *colour = shade.blend(*glow, glow_by_bucket[(turn >> self.shift) as usize].into());
            }
            return;
        }
        for (colour, &turn) in colours.iter_mut().zip(&self.turns) {
            let shade = self.colour_by_bucket[(turn >> self.shift) as usize % (1 << SHADE_BITS)];
            *colour = if turn < self.done { shade } else { *colour };
        }
    }
}
