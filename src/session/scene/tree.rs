//! Decides what the diagram of a puzzle with no map keeps in view, and what it singles out.

use super::search::SearchLayers;
use crate::paint::{Detail, Diagram, Finale, Frame, Viewpoint};
use crate::picture::{Painter, View};
use crate::search::{Cursor, Id};
use crate::session::pane::Pane;
use crate::session::state::Session;

fn diagram<'a>(pane: &Pane, frame: &'a Frame<'a>, view: View) -> Diagram<'a> {
    let (playback, exploration, run) = (pane.playback(), pane.exploration(), pane.exploration().run());
    let taken = |cursor: Cursor| run.current(cursor).unwrap_or(0);
    let viewpoint = |target: Id| Viewpoint { target, back: 0.0 };
    let (cursor, goal) = (frame.moment.cursor, exploration.destination().filter(|_| playback.is_over()));
    let (viewpoint, before) = match (frame.beats, goal) {
        ([], Some(target)) => {
            (Viewpoint { target, back: playback.finale().map_or(0.0, Finale::moves_left) }, None)
        }
        ([], None) => (viewpoint(taken(cursor)), None),
        ([.., beat], _) if beat.detail == Detail::EveryMove || frame.beats.len() == 1 => {
            let before = viewpoint(taken(beat.from));
            (viewpoint(goal.filter(|_| cursor == playback.end()).unwrap_or(taken(cursor))), Some(before))
        }
        // At speed the current state is somewhere else in every frame, so the view keeps to the route.
        _ => {
            let way = pane.way_to_goal().map_or(&[][..], |way| &way.ids);
            let reached = way.partition_point(|&id| run.turn(id).is_some_and(|turn| turn < cursor.taken));
            let first_of_bin = || run.taken(run.bin(run.bin_at(cursor.taken.saturating_sub(1))).start);
            (viewpoint(way[..reached].last().copied().unwrap_or_else(first_of_bin)), None)
        }
    };
    Diagram::new(frame, view, run.found_by(playback.end()), viewpoint, before)
}

pub fn paint(painter: &mut Painter, pane: &Pane) {
    let (frame, palette) = (SearchLayers::frame(pane, true), painter.palette);
    let runner = pane.playback().finale().and_then(Finale::runner);
    let ringed =
        [(pane.pointed(), palette.mechanism), (runner, palette.queue), (pane.inspected(), palette.goal)];
    let ringed: Vec<_> = ringed.into_iter().filter_map(|(id, colour)| Some((id?, colour))).collect();
    diagram(pane, &frame, painter.view).paint(painter, &ringed);
}

impl Session {
    /// The state whose plate is at a point of the view, if the puzzle has no map.
    pub(in crate::session) fn id_in_tree(&self, at: [f64; 2]) -> Option<Id> {
        let pane = self.pane().filter(|pane| !pane.exploration().puzzle().has_map())?;
        diagram(pane, &SearchLayers::frame(pane, true), self.viewport.view(&self.subject(), 1.0)).id_at(at)
    }
}
