//! Outlines that single out a state, a move or the keyboard's pointer.

use super::{Colour, Grid, Layout, Mark, Painter, Rect, Stroke};
use crate::puzzles::{Pose, State};

impl Painter<'_> {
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
