//! Which states a search shows at one moment.

use crate::picture::{Colour, Grid, Layout, Palette, Place};
use crate::puzzles::{AnyState, Exploration};
use crate::search::{Cursor, Id, Index, Spot};
use rustc_hash::FxHashMap;

/// A larger frontier is sampled: by then its dots overlap many times over.
pub const MOST_DOTS: usize = 60_000;
/// A search that leaves states waiting all over the board has its frontier read from the index once it is this long.
/// Listing it would cost more than the picture does, and its dots would hide everything else.
const MOST_SCATTERED: usize = 2000;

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
        self.exploration.as_of(self.exploration.id(state)?, self.found)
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
