//! A board from above: a bitmap from afar, and tiles with their marks from close by.

use super::{Colour, Grid, Layout, Mark, Moment, Painter, Rect, Terrain};
use crate::puzzles::{Board, Cell, Gadget, Gadgets, Piece, Pose, State, Tile};

/// A board as it is to be shown.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub board: &'a Board,
    pub gadgets: &'a Gadgets,
    pub piece: Piece,
    /// How the bridges stand.
    pub flipped: u64,
}

impl Ground<'_> {
    /// For a bridge, whether it is present.
    pub(super) fn bridge(&self, cell: Cell, flipped: u64) -> Option<bool> {
        let group = self.gadgets.get(cell).map(|gadget| gadget.bridge).filter(|&group| group != 0)?;
        Some((self.board.tile(cell) == Some(Tile::Floor)) == (group & flipped == 0))
    }
}

impl Painter<'_> {
    /// The tiles. From afar, the finished states are part of the same bitmap.
    pub fn board(&mut self, ground: Ground, terrain: &mut Terrain, layout: Layout, moment: Option<&Moment>) {
        for (shift, pose) in layout.shifts().zip(Pose::WHOLE) {
            let grid = self.view.grid([0, 0], 1.0).shifted(shift);
            if matches!(layout, Layout::Poses(_)) {
                let above = [
                    grid.origin[0] + grid.cell * ground.board.cols as f64 / 2.0,
                    grid.origin[1] - self.px(9.0),
                ];
                self.label(above, pose.name().into(), self.palette.muted);
            }
            if self.is_near(grid, layout) {
                self.tiles(ground, grid);
            } else {
                self.far_board(ground.board, terrain, grid, layout, moment.map(|moment| (moment, shift)));
            }
        }
    }

    fn far_board(
        &mut self,
        board: &Board,
        terrain: &mut Terrain,
        grid: Grid,
        layout: Layout,
        moment: Option<(&Moment, Cell)>,
    ) {
        let (level, texel) = self.texel_level(grid, layout);
        let (cell_level, per_cell) =
            (level.saturating_sub(layout.spot_bits()), layout.spot_bits().saturating_sub(level));
        terrain.prepare(board, cell_level);
        let palette = self.palette;
        let colour_by_kinds: [Colour; 8] = std::array::from_fn(|kinds| {
            let has = |tile: Tile| kinds as u8 & tile as u8 != 0;
            let fragility =
                if has(Tile::Floor) { 0.25 } else { 0.8 } * f64::from(u8::from(has(Tile::Fragile)));
            let openness =
                if kinds == Tile::Hole as usize { 1.0 } else { 0.35 } * f64::from(u8::from(has(Tile::Hole)));
            palette.far_floor.mix(palette.hatch, fragility).mix(palette.background, openness)
        });
        let mut shading = moment.map(|(moment, shift)| (moment.shading(palette), shift));
        let extent = Terrain::size(board, cell_level).map(|side| 0..(side as i32) << per_cell);
        self.picture.bitmap(grid.origin, texel, extent, |xs, y, colours| {
            if let Some((shading, shift)) = &mut shading {
                let (across, down) = (shift.col >> level, shift.row >> level);
                shading.colour_row(level, xs.start + across..xs.end + across, y + down, colours);
            }
            let kinds_by_x = terrain.row(board, cell_level, (y >> per_cell) as usize);
            for (colour, x) in colours.iter_mut().zip(xs) {
                let kinds = kinds_by_x[(x >> per_cell) as usize];
                // Dimming where there are holes keeps walls visible in a searched area.
                let dimmed = colour.blend(palette.background, 72 * u32::from(kinds & Tile::Hole as u8));
                *colour =
                    if *colour == Colour::CLEAR { colour_by_kinds[usize::from(kinds & 7)] } else { dimmed };
            }
        });
    }

    fn tiles(&mut self, ground: Ground, grid: Grid) {
        let ([cols, rows], palette) = (grid.visible(0), self.palette);
        let gap = if grid.cell < self.px(16.0) { 1.0 } else { self.px(2.0).floor().max(1.0) };
        let radius = if grid.cell < self.px(24.0) { 0.0 } else { grid.cell * 0.06 };
        for row in rows.start.max(0)..rows.end.min(ground.board.rows as i32) {
            for cell in
                (cols.start.max(0)..cols.end.min(ground.board.cols as i32)).map(|col| Cell::new(row, col))
            {
                let (square, bridge) = (grid.square(cell), ground.bridge(cell, ground.flipped));
                let rect = square.grown(-gap / 2.0);
                match (bridge, ground.board.tile(cell)) {
                    (Some(is_present), _) => self.bridge(rect, is_present),
                    (_, Some(Tile::Fragile)) => {
                        self.picture.fill_rounded(rect, radius, palette.fragile);
                        self.picture.hatch(
                            rect.grown(-radius / 3.0),
                            self.px(1.0).ceil() as usize,
                            palette.hatch,
                        );
                    }
                    (_, Some(Tile::Floor)) if ground.board.goal == Some(cell) => {
                        self.picture.fill_rounded(rect, radius, palette.floor.mix(palette.goal, 0.18));
                    }
                    (_, Some(Tile::Floor)) if ground.piece == Piece::Walker => {
                        self.picture.fill(rect, palette.background.mix(palette.floor, 0.6));
                    }
                    (_, Some(Tile::Floor)) => self.picture.fill_rounded(rect, radius, palette.floor),
                    _ if ground.piece == Piece::Walker => {
                        self.picture.fill(square, palette.background.mix(palette.wall, 0.42));
                    }
                    _ => {}
                }
                if let Some(gadget) = ground.gadgets.get(cell) {
                    self.gadget(gadget, rect);
                }
            }
        }
    }

    fn bridge(&mut self, rect: Rect, is_present: bool) {
        let plank = (rect.right - rect.left) / 4.0;
        if is_present {
            for left in (0..4).map(|nth| rect.left + f64::from(nth) * plank) {
                self.picture.fill(Rect { left, right: left + plank * 0.88, ..rect }, self.palette.bridge);
            }
        } else {
            let stroke = self.stroke(self.palette.gadget.faded(0.55), 1.0).dashed();
            self.picture.outline(rect.grown(-self.px(1.0)), plank / 4.0, stroke);
        }
    }

    fn gadget(&mut self, gadget: &Gadget, rect: Rect) {
        let (side, [x, y]) = (rect.right - rect.left, rect.centre());
        let stroke = self.stroke(self.palette.gadget, (side / self.px(20.0)).clamp(1.0, 4.0));
        for sign in signs(gadget) {
            let points =
                sign.into_iter().map(|[across, down]| [x + across * side, y + down * side]).collect();
            self.picture.marks.push(Mark::Line { points, stroke });
        }
    }

    /// The start and the goal, which stay visible at any distance.
    pub fn ends(&mut self, ground: Ground, layout: Layout) {
        let grid = self.view.grid([0, 0], 1.0);
        let start = ground
            .board
            .start
            .map(|it| if ground.piece == Piece::Walker { State::standing(it.first) } else { it });
        if let Some(start) = start {
            self.outline(
                layout.grid_for(grid, start),
                start,
                0.13,
                self.stroke(self.palette.text.faded(0.75), 1.5),
            );
        }
        if let Some(goal) = ground.board.goal {
            let side = (grid.cell * 0.72).max(self.px(13.0));
            let (rect, stroke) =
                (Rect::around(grid.square(goal).centre(), side, side), self.stroke(self.palette.goal, 2.0));
            self.picture.outline(rect, side / 2.0, stroke);
        }
    }

    /// Lights what the switch or split tile at `cell` acts on, or the switches of the bridge there.
    pub fn links(&mut self, board: &Board, grid: Grid, cell: Cell) {
        let switches = board.switches.iter().map(|switch| (switch.at, &switch.bridges[..]));
        let (stroke, mut curves) = (self.stroke(self.palette.gadget, 2.5), Vec::new());
        for (at, targets) in switches.chain(board.splits.iter().map(|split| (split.at, &split.targets[..]))) {
            for &target in targets.iter().filter(|&&target| at == cell || target == cell).take(500) {
                self.picture.fill(grid.square(target), self.palette.gadget.faded(0.3));
                self.outline(grid, State::standing(target), 0.03, stroke);
                curves.push(super::states::arc(grid.square(at).centre(), grid.square(target).centre()));
            }
        }
        self.picture
            .marks
            .push(Mark::Curves { curves, stroke: self.stroke(self.palette.gadget, 1.5).dashed() });
    }
}

/// A circle of this radius, in cells from the middle of one.
pub(super) fn ring(radius: f64) -> Vec<[f64; 2]> {
    (0..=32)
        .map(|nth| (f64::from(nth) * std::f64::consts::TAU / 32.0).sin_cos())
        .map(|(y, x)| [x * radius, y * radius])
        .collect()
}

/// The strokes that mark a switch or a split tile, in cells from its middle, which they leave free for a state.
pub(super) fn signs(gadget: &Gadget) -> Vec<Vec<[f64; 2]>> {
    let mut signs = Vec::from_iter(gadget.soft.then(|| ring(0.33)));
    for side in [-1.0, 1.0] {
        if gadget.heavy {
            signs
                .extend([-1.0, 1.0].map(|down| vec![[0.12 * side, 0.12 * down], [0.38 * side, 0.38 * down]]));
        }
        if gadget.sends.is_some() {
            signs.push(
                [[0.14, -0.34], [0.34, -0.34], [0.34, 0.34], [0.14, 0.34]].map(|[x, y]| [x * side, y]).into(),
            );
        }
    }
    signs
}
