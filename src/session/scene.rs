//! Decides what is in the picture, and in what order.

mod search;
#[cfg(test)]
mod tests;
mod timeline;
mod tree;

use super::pane::Pane;
use super::state::Session;
use super::tool::{Check, Tool};

use crate::cell::{Cell, Footprint};

use crate::picture::{Colour, Grid, Layout, Painter, Palette, Picture, Place};
use crate::puzzles::{Ground, Puzzle};
use crate::search::Cursor;
use search::SearchLayers;

impl Session {
    /// The board, at `density` pixels to a CSS pixel.
    pub fn paint(&mut self, density: f64, palette: &Palette) -> &Picture {
        let (mut picture, subject) = (std::mem::take(&mut self.picture), self.subject());
        let [width, height] = self.viewport.size().map(|side| (side * density).round().max(1.0) as usize);
        picture.reset(width, height, palette.background);
        let painter =
            &mut Painter { picture: &mut picture, view: self.viewport.view(&subject, density), palette };
        match (self.editor.shown(), &self.tool) {
            (Some(puzzle), Tool::Play(Some(game))) => puzzle.paint_motion(painter, game.motion()),
            (_, Tool::Watch { animation: Some(animation), .. }) => animation.paint(painter),
            (Some(puzzle), _) => self.paint_pane(painter, puzzle, self.pane(), self.pointer.at),
            (None, _) => {}
        }
        self.picture = picture;
        &self.picture
    }

    pub(super) fn shows_route(&self, pane: &Pane) -> bool {
        let is_drawn_on = matches!(self.tool, Tool::Draw(_)) && pane.playback().cursor() == Cursor::START;
        pane.shows_solution_early() || is_drawn_on || pane.playback().is_over()
    }

    fn check(&self) -> Option<&Check> {
        if let Tool::Check(check) = &self.tool { Some(check) } else { None }
    }

    /// A puzzle from above, with a pane's search of it. `pointer` is in CSS pixels from this picture's upper left.
    pub(super) fn paint_pane(
        &self,
        painter: &mut Painter,
        puzzle: &Puzzle,
        pane: Option<&Pane>,
        pointer: Option<[f64; 2]>,
    ) {
        if !puzzle.has_map() {
            return pane.into_iter().for_each(|pane| tree::paint(painter, pane));
        }
        let single = Layout::single(puzzle.properties().is_long);
        let (grid, layout) = (painter.view.grid(puzzle.origin()), pane.map_or(&single, Pane::layout));
        let search = pane.map(|pane| SearchLayers::new(painter, pane, self.check(), self.shows_route(pane)));
        let is_near = painter.is_near(grid, layout);
        let mut done = search.as_ref().filter(|_| !is_near).map(|search| {
            let mut shading = search.frame.shading(painter.palette);
            move |level, xs, y, colours: &mut [Colour]| shading.colour_row(level, xs, y, colours)
        });
        // A brush works on the board as it is at the start, with every key and door in sight.
        let drawn_on = puzzle.board().filter(|_| matches!(self.tool, Tool::Draw(_)));
        let setting = search.as_ref().filter(|_| drawn_on.is_none()).map_or(0, SearchLayers::ground_setting);
        puzzle.paint_ground(painter, Ground { layout, setting, done: done.as_mut().map(|done| done as _) });
        puzzle.paint_ends(painter, layout);
        match &search {
            Some(search) if is_near => search.paint_from_near(painter, drawn_on),
            Some(search) => search.paint_from_afar(painter),
            None => {}
        }
        if let (Tool::Predict(quiz), Some(search)) = (&self.tool, &search) {
            let is_asked = pane.zip(self.pane()).is_some_and(|(pane, focused)| std::ptr::eq(pane, focused));
            is_asked.then(|| search.paint_question(painter, quiz));
        }
        let under = pointer.map(|at| {
            let [col, row] =
                [0, 1].map(|axis| ((painter.px(at[axis]) - grid.origin[axis]) / grid.cell).floor() as i32);
            Cell::new(row.clamp(-Grid::REACH, Grid::REACH), col.clamp(-Grid::REACH, Grid::REACH))
        });
        self.paint_pointer(painter, puzzle, grid, pointer.zip(under));
        let pointed = pane.and_then(|pane| Some(pane.exploration().place(pane.pointed()?)));
        self.rulers.paint(painter, puzzle, layout, under, pointed);
    }

    fn paint_pointer(
        &self,
        painter: &mut Painter,
        puzzle: &Puzzle,
        grid: Grid,
        pointer: Option<([f64; 2], Cell)>,
    ) {
        let (at, under) = pointer.unzip();
        let pending = if let Tool::Draw(pen) = &self.tool { pen.pending() } else { &[] };
        puzzle.paint_signs(painter, pending.first().copied().or(under));
        let (palette, is_aiming) =
            (painter.palette, matches!(self.tool, Tool::Draw(_)) || self.placing().is_some());
        let aimed_at =
            under.filter(|&cell| is_aiming && puzzle.board().is_some_and(|board| board.tile(cell).is_some()));
        for (cell, colour) in pending
            .iter()
            .map(|&cell| (cell, palette.mechanism))
            .chain(aimed_at.map(|cell| (cell, palette.queue)))
        {
            painter.highlight(
                grid,
                &Layout::default(),
                Place { footprint: Footprint::at(cell), ..Place::default() },
                colour,
                false,
            );
        }
        if let Some(at) = at.filter(|_| self.pointer.is_keyed && aimed_at.is_none()) {
            painter.crosshair(at);
        }
    }
}
