//! Puts the canvas together: one picture, or each pane of a race under its title.

use super::pane::Pane;
use super::state::Session;
use super::tiling::{TITLE_HEIGHT, Tiling};
use crate::picture::{Mark, Painter, Palette, Picture, Rect};
use crate::prose::grouped;

/// A picture, and where its upper left goes on the canvas.
pub type PlacedPicture<'a> = ([usize; 2], &'a Picture);

impl Session {
    pub(super) fn tiling(&self) -> Tiling {
        let count = if self.tool.shows_search() { self.panes.all().len().max(1) } else { 1 };
        let board = self.editor.shown().and_then(|puzzle| puzzle.board());
        let size = self.canvas_size.unwrap_or(self.viewport.size());
        Tiling::of(
            size,
            count,
            board.map_or([1.0; 2], |board| [board.cols, board.rows].map(|it| it as f64 + 1.0)),
        )
    }

    /// The pictures that cover the canvas, at `density` pixels to a CSS pixel.
    pub fn paint_stage(&mut self, density: f64, palette: &Palette) -> Vec<PlacedPicture<'_>> {
        let (tiling, Some(puzzle)) =
            (self.tiling(), self.editor.shown().filter(|_| self.tiling().count() > 1))
        else {
            return vec![([0; 2], self.paint(density, palette))];
        };
        let (view, pixel) =
            (self.viewport.view(&self.subject(), density), |css: f64| (css * density).round() as usize);
        let (mut tiles, mut corners) = (std::mem::take(&mut self.tiles), Vec::new());
        tiles.resize(tiling.count(), Default::default());
        for (index, [title, board]) in tiles.iter_mut().enumerate() {
            let ([left, top], [width, height]) = (tiling.corner(index), tiling.view());
            let [x, right, y, below, bottom] =
                [left, left + width, top, top + TITLE_HEIGHT, top + TITLE_HEIGHT + height].map(pixel);
            let (width, pane) = ((right - x).max(1), self.panes.all().get(index));
            title.reset(
                width,
                (below - y).max(1),
                if pane.is_some() { palette.panel } else { palette.background },
            );
            board.reset(width, (bottom - below).max(1), palette.background);
            if let Some(pane) = pane {
                paint_title(
                    &mut Painter { picture: title, view, palette },
                    pane,
                    index,
                    index == self.panes.focus(),
                );
                let own = Some(pane.exploration().puzzle()).filter(|_| self.editor.puzzle().is_some());
                let painter = &mut Painter { picture: board, view, palette };
                self.paint_pane(painter, own.unwrap_or(puzzle), Some(pane), self.pointer.at);
            }
            for picture in [title, board].into_iter().filter(|_| x > 0) {
                picture.fill(
                    Rect::between([0.0; 2], [density.max(1.0), picture.height as f64]),
                    palette.far_floor,
                );
            }
            corners.extend([[x, y], [x, below]]);
        }
        self.tiles = tiles;
        corners.into_iter().zip(self.tiles.as_flattened()).collect()
    }
}

/// Its dot has the colour of the pane's lane in the timeline.
fn paint_title(painter: &mut Painter, pane: &Pane, index: usize, is_focused: bool) {
    let (palette, playback, own) = (painter.palette, pane.playback(), painter.palette.pane(index));
    let [width, height] = [painter.picture.width, painter.picture.height].map(|it| it as f64);
    let count = grouped(playback.cursor().expanded() as u64);
    let answer = pane.exploration().answer().and_then(Result::ok).filter(|_| playback.is_over());
    // Only the best answer looks like a win.
    let colour = match answer.as_ref().zip(pane.best()) {
        Some((answer, best)) if *answer == best => palette.goal,
        Some(_) => palette.fault,
        None => palette.text,
    };
    let (title, answer) = (pane.title(), answer.map_or(String::new(), |answer| format!(" · {answer}")));
    let (size, dot, indent) = (painter.px(12.0), painter.px(8.0), painter.px(18.0));
    // The longest that fits, going by the width of an average letter.
    let room = ((width - indent) / (size * 0.66)) as usize;
    let texts = [
        format!("{title} · {count} expanded{answer}"),
        if answer.is_empty() { format!("{title} · {count} exp.") } else { format!("{title}{answer}") },
        title.into(),
    ];
    let cut = || title.chars().take(room.saturating_sub(1)).chain(['…']).collect();
    let text = texts.into_iter().find(|text| text.chars().count() <= room).unwrap_or_else(cut);
    if is_focused {
        painter.picture.fill(Rect::between([0.0, height - painter.px(2.0)], [width, height]), own);
    }
    painter.picture.fill_rounded(Rect::around([painter.px(11.0), height / 2.0], dot, dot), dot / 2.0, own);

    painter.picture.marks.push(Mark::Text { at: [width.midpoint(indent), height / 2.0], size, colour, text });
}
