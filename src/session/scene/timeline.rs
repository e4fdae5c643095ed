//! Decides what the timeline's bars stand for: layers, a film's steps, or each pane's frontier turn by turn.

use crate::paint::paint_timeline;
use crate::picture::{Painter, Palette, Picture, View};
use crate::search::Cursor;
use crate::session::clock::Track;
use crate::session::state::Session;
use crate::session::viewport::Subject;

/// Of a timeline that runs by turns.
const MOST_BARS: usize = 240;

impl Session {
    /// The timeline, in lanes from the top down.
    pub fn paint_lanes(&self, size: [usize; 2], density: f64, palette: &Palette) -> Vec<Picture> {
        let view = View { density, ..self.viewport.view(&Subject::nothing(self.viewport.size()), 1.0) };
        let count = if self.tool.animation().is_some() { 1 } else { self.panes.all().len().max(1) };
        let lane = |index: usize| {
            let (mut picture, edge) = (Picture::default(), |index: usize| index * size[1] / count);
            picture.reset(size[0], (edge(index + 1) - edge(index)).max(1), palette.panel);
            self.paint_lane(&mut Painter { picture: &mut picture, view, palette }, index);
            picture
        };
        (0..count).map(lane).collect()
    }

    fn paint_lane(&self, painter: &mut Painter, index: usize) {
        if let Some(film) = self.tool.animation() {
            return paint_timeline(
                painter,
                film.length(self.clock.stride).max(1),
                |_| Some(1),
                film.fraction(),
                None,
            );
        }
        let Some((leader, pane)) = self.panes.leader().zip(self.panes.all().get(index)) else { return };
        let (run, now) = (pane.exploration().run(), leader.fraction());
        if !leader.runs_by_turns() {
            return paint_timeline(painter, leader.last_bin() + 1, |bin| Some(run.bin(bin).len()), now, None);
        }
        let (turns, end) = (leader.end().taken.max(1), pane.playback().end());
        let bars = turns.min(MOST_BARS);
        // A lane stops where its search does.
        let size = |bar: usize| {
            let turn = (bar as u64 * turns as u64 / bars as u64) as usize;
            (turn < end.taken).then(|| run.frontier_len(Cursor::after(turn + 1).min(end)))
        };
        paint_timeline(painter, bars, size, now, self.panes.is_race().then(|| painter.palette.pane(index)));
    }
}
