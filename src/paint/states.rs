//! The states of a search at one moment, on a board or in a garden.

use super::moment::MOST_DOTS;
use super::{Colour, Grid, Layout, Mark, Moment, Painter, Rect};
use crate::puzzles::{Pose, State};
use crate::search::{Atlas, Spot};
use rustc_hash::FxHashMap;

/// A gentle curve, which tells apart edges that would lie along one line.
pub(super) fn arc([ax, ay]: [f64; 2], [bx, by]: [f64; 2]) -> [[f64; 2]; 3] {
    [[ax, ay], [ax.midpoint(bx) + (by - ay) * 0.3, ay.midpoint(by) - (bx - ax) * 0.3], [bx, by]]
}

impl Painter<'_> {
    pub fn is_near(&self, grid: Grid, layout: Layout) -> bool {
        grid.cell >= self.px(if layout == Layout::Centres { 16.0 } else { 10.0 })
    }

    /// The atlas level that suits this zoom, and the size of its texels.
    pub(super) fn texel_level(&self, grid: Grid, layout: Layout) -> (u32, f64) {
        let spot = grid.cell / f64::from(1 << layout.spot_bits());
        let level = (0..Atlas::LEVELS - 1)
            .find(|level| spot * f64::from(1 << level) >= self.finest_texel())
            .unwrap_or(Atlas::LEVELS - 1);
        (level, spot * f64::from(1 << level))
    }

    /// The marks of states that are not on the route or, from afar, the queue as dots.
    pub fn states(&mut self, moment: &Moment, grid: Grid) {
        if !self.is_near(grid, moment.layout) {
            let side = (grid.cell / f64::from(1 << moment.layout.spot_bits()))
                .max(self.px(if moment.queue.len() < 16 { 5.0 } else { 2.0 }));
            return moment.each_queued(|_, state| {
                let centre = moment
                    .layout
                    .grid_for(grid, state)
                    .footprint(if state.pose() == Pose::Split { State::standing(state.first) } else { state })
                    .centre();
                self.picture.fill(Rect::around(centre, side, side), self.palette.queue);
            });
        }
        let visible = moment.visible(grid);
        if moment.shows_tree {
            self.tree(moment, grid, &visible);
        }
        for (spot, rank) in visible {
            let colour = if rank >= moment.queue.start {
                self.palette.queue
            } else if moment.cursor.current() == Some(rank) && moment.route.is_none() {
                self.palette.text
            } else {
                self.palette.distance(moment.exploration.trace().distance(rank), moment.last_layer)
            };
            if moment.route.is_none() {
                self.state(moment, grid, (spot, rank), colour, true);
            } else {
                self.state(
                    moment,
                    grid,
                    (spot, rank),
                    colour.mix(self.palette.floor, if moment.layout == Layout::Cells { 0.6 } else { 0.55 }),
                    false,
                );
            }
        }
    }

    /// The states along the route, to go on top of its line.
    pub fn route_states(&mut self, moment: &Moment, grid: Grid) {
        let Some(route) = moment.route.filter(|_| self.is_near(grid, moment.layout)) else { return };
        let trace = moment.exploration.trace();
        let on_route = if moment.exploration.puzzle().has_rules() {
            let spots = |&rank: &usize| {
                moment.layout.spots(moment.exploration.state(rank)).map(move |spot| (spot, rank))
            };
            // Where the route passes a spot twice, the later visit shows.
            route.iter().take(MOST_DOTS).flat_map(spots).collect::<FxHashMap<_, _>>().into_iter().collect()
        } else {
            moment.visible(grid)
        };
        for (spot, rank) in
            on_route.into_iter().filter(|&(_, rank)| route.get(trace.distance(rank)) == Some(&rank))
        {
            self.state(moment, grid, (spot, rank), self.palette.text, true);
        }
    }

    /// Rings the marks of these ranks, from beneath.
    pub fn halos(&mut self, moment: &Moment, grid: Grid, ranks: &[usize], colour: Colour) {
        for &rank in ranks.iter().rev().take(MOST_DOTS) {
            let state = moment.exploration.state(rank);
            for (rect, radius) in moment.layout.spots(state).map(|spot| moment.layout.mark(grid, state, spot))
            {
                if self.picture.shows(rect) {
                    self.picture.fill_rounded(
                        rect.grown(self.px(2.5)),
                        radius * grid.cell + self.px(2.5),
                        colour,
                    );
                }
            }
        }
    }

    fn state(
        &mut self,
        moment: &Moment,
        grid: Grid,
        (spot, rank): (Spot, usize),
        colour: Colour,
        is_numbered: bool,
    ) {
        let (rect, radius) = moment.layout.mark(grid, moment.exploration.state(rank), spot);
        if !self.picture.shows(rect) {
            return;
        }
        self.picture.fill_rounded(rect, radius * grid.cell, colour);
        // One size for all, which the narrowest mark and the longest number decide.
        let narrowest = grid.cell
            * if moment.layout == Layout::Centres {
                0.27
            } else if moment.layout == Layout::Cells {
                0.6
            } else {
                0.52
            };
        let digits = moment.exploration.trace().distance(moment.queue.end - 1).max(10).ilog10() + 1;
        let size = (narrowest * 1.45 / f64::from(digits)).min(self.px(20.0)).floor();
        if is_numbered && size >= self.px(7.5) && grid.cell >= self.px(22.0) {
            let text = moment.exploration.trace().distance(rank).to_string();
            self.picture.marks.push(Mark::Text { at: rect.centre(), size, colour: colour.ink(), text });
        }
    }

    fn tree(&mut self, moment: &Moment, grid: Grid, visible: &[(Spot, usize)]) {
        let (exploration, mut curves) = (moment.exploration, Vec::new());
        let centre = |state: State| moment.layout.grid_for(grid, state).footprint(state).centre();
        for &(_, rank) in visible.iter().filter(|&&(_, rank)| rank < moment.queue.start) {
            let (from, new_moves) = (exploration.state(rank), exploration.trace().new_moves(rank));
            let tried = if moment.cursor.current() == Some(rank) { moment.cursor.tried } else { 8 };
            for by in (0..tried).filter(|by| new_moves >> by & 1 == 1) {
                let (a, b) = (centre(from.mover(by)), centre(exploration.puzzle().landing(from, by)));
                if moment.layout == Layout::Cells {
                    self.picture.fill(
                        Rect::between(a, b).grown((grid.cell * 0.08).max(0.5)),
                        self.palette.muted.mix(self.palette.text, 0.5),
                    );
                } else {
                    curves.push(arc(a, b));
                }
            }
        }
        self.picture
            .marks
            .push(Mark::Curves { curves, stroke: self.stroke(self.palette.text.faded(0.6), 1.0) });
    }
}
