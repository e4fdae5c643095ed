//! The states of a search at one moment, on a board or in a garden.

use super::{Colour, Grid, Mark, Painter, Palette, Rect, Stroke};
use crate::puzzles::{Board, Cell, Exploration, Pose, State, spots};
use crate::search::{Atlas, Cursor, Spot};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// More queued states than this are sampled: by then they overlap many times over.
const MOST_DOTS: usize = 60_000;
const SHADE_BITS: u32 = 11;

/// Where states go on the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// One to a cell.
    Cells,
    /// Where the block's centre is.
    Centres,
    /// A copy of the board for each pose, with its first cell here.
    Poses([Cell; 3]),
}

impl Layout {
    /// A cell is `1 << spot_bits` spots wide.
    pub fn spot_bits(self) -> u32 {
        u32::from(self == Self::Centres)
    }

    /// Three copies in a row, or for a wide board two above and one below, which leaves them larger.
    pub fn poses(board: &Board) -> Self {
        let gap = 1 + board.rows.max(board.cols) as i32 / 12;
        let (down, across) = (board.rows as i32 + gap, board.cols as i32 + gap);
        let third =
            if board.cols > board.rows { Cell::new(down, across / 2) } else { Cell::new(0, 2 * across) };
        Self::Poses([Cell::default(), Cell::new(0, across), third])
    }

    /// The first cell of each copy of the board.
    pub fn shifts(self) -> impl Iterator<Item = Cell> {
        let (corners, copies) =
            if let Self::Poses(corners) = self { (corners, 3) } else { ([Cell::default(); 3], 1) };
        corners.into_iter().take(copies)
    }

    /// Two cubes go on the first copy.
    fn shift(self, state: State) -> Cell {
        if let Self::Poses(corners) = self { corners[state.pose() as usize % 3] } else { Cell::default() }
    }

    pub fn grid_for(self, grid: Grid, state: State) -> Grid {
        grid.shifted(self.shift(state))
    }

    pub fn spots(self, state: State) -> impl Iterator<Item = Spot> {
        let (spot, other) = spots(state, self == Self::Centres);
        let cube = (self != Self::Centres && state.pose() == Pose::Split)
            .then_some((state.second.col, state.second.row));
        let shift = self.shift(state);
        std::iter::once((spot.0 + shift.col, spot.1 + shift.row)).chain(other.or(cube))
    }

    /// A state's mark at one of its spots, and its corner radius.
    fn mark(self, grid: Grid, state: State, (x, y): Spot) -> (Rect, f64) {
        let sized =
            |centre, width: f64, height: f64| Rect::around(centre, width * grid.cell, height * grid.cell);
        let (own, middle) =
            (self.grid_for(grid, state).footprint(state).centre(), grid.square(Cell::new(y, x)).centre());
        match (self, state.pose()) {
            (Self::Centres, Pose::Standing) => (sized(own, 0.42, 0.42), 0.06),
            (Self::Centres, Pose::EastWest) => (sized(own, 0.47, 0.27), 0.06),
            (Self::Centres, Pose::NorthSouth) => (sized(own, 0.27, 0.47), 0.06),
            (Self::Centres, Pose::Split) => {
                let centre = grid.square(Cell::new(y >> 1, x >> 1)).centre().map(|it| it + 0.3 * grid.cell);
                (sized(centre, 0.3, 0.3), 0.15)
            }
            (_, Pose::Standing) => (sized(middle, 0.64, 0.64), 0.12),
            (_, Pose::EastWest) => (sized(own, 0.84, 0.52), 0.12),
            (_, Pose::NorthSouth) => (sized(own, 0.52, 0.84), 0.12),
            (_, Pose::Split) => (sized(middle, 0.56, 0.56), 0.28),
        }
    }
}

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

    fn each_queued(&self, mut visit: impl FnMut(usize, State)) {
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
    fn visible(&self, grid: Grid) -> Vec<(Spot, usize)> {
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

    /// Outlines the cells that a piece covers, `inset` cells in from their edge. Two cubes are joined by a line.
    pub fn outline(&mut self, grid: Grid, state: State, inset: f64, stroke: Stroke) {
        if state.pose() == Pose::Split {
            let cubes = [state.first, state.second];
            cubes
                .into_iter()
                .for_each(|cube| self.outline(grid, State::standing(cube), inset.max(0.1), stroke));
            let points = cubes.map(|cube| grid.square(cube).centre()).into();
            return self
                .picture
                .marks
                .push(Mark::Line { points, stroke: Stroke { width: stroke.width / 2.0, ..stroke } });
        }
        let rect = grid.footprint(state).grown((self.px(5.0) - grid.cell / 2.0).max(-inset * grid.cell));
        if self.picture.shows(rect) {
            self.picture.outline(rect, (grid.cell * 0.12).max(self.px(3.0)), stroke);
        }
    }

    /// Shows where the keyboard's pointer is, given in CSS pixels.
    pub fn crosshair(&mut self, at: [f64; 2]) {
        let side = self.px(14.0);
        let rect = Rect::around(at.map(|it| self.px(it)), side, side);
        self.picture.outline(rect, side / 2.0, self.stroke(self.palette.gadget, 2.0));
    }

    /// Outlines a state, or where a move would land, wherever the layout puts it.
    pub fn highlight(&mut self, grid: Grid, layout: Layout, state: State, colour: Colour, is_attempt: bool) {
        let stroke = self.stroke(colour, 2.0);
        if !is_attempt {
            self.outline(layout.grid_for(grid, state), state, 0.04, stroke);
        } else if self.is_near(grid, layout) {
            self.outline(layout.grid_for(grid, state), state, 0.06, stroke.dashed());
        }
    }
}
