//! A search with no map, drawn as its tree: a layer for each move from the start, and a label on each state.

mod layers;
mod painting;
mod plates;

use super::frame::{Detail, Frame};
use crate::picture::{DIAGRAM_CAMERA, Rect, View, ease};
use crate::search::Id;
use layers::Layers;
use plates::Plates;
use rustc_hash::FxHashMap;

/// In CSS pixels: between two plates of a layer, at least and at most between two layers, and at each side.
const GAP: f64 = 8.0;
const DROP: [f64; 2] = [22.0, 52.0];
const GUTTERS: [f64; 2] = [30.0, 60.0];
/// Zooming out makes room for more states, down to this size and up to this many in a layer.
const LEAST_ZOOM: f64 = 0.15;
const MOST_COLUMNS: usize = 100;
/// A plate shrinks to this size, at which it can still be read, to give a narrow view so many columns.
const LEAST_FIT: f64 = 0.75;
const FEWEST_COLUMNS: f64 = 5.0;
/// A search of no more states than this is shrunk or enlarged, up to this size, to show whole.
const MOST_FITTED: usize = 300;
const LARGEST_FIT: f64 = 1.3;

/// What the diagram is to keep in view.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub target: Id,
    /// How many moves before the target to look.
    pub back: f64,
}

/// Where a state is, in the picture's pixels.
#[derive(Clone, Copy)]
struct PlacedState {
    id: Id,
    parent: Option<Id>,
    at: [f64; 2],
    opacity: f64,
}

/// One layer, and what it has besides the states shown.
struct LayerLabel {
    y: f64,
    first: Id,
    shown: usize,
    is_cut: bool,
}

pub struct Diagram<'a> {
    frame: &'a Frame<'a>,
    plates: Plates,
    /// The picture's pixels to one of a plate's CSS pixels.
    scale: f64,
    density: f64,
    placed: Vec<PlacedState>,
    rows: Vec<LayerLabel>,
    /// The way to the target.
    line: Vec<Id>,
}

impl<'a> Diagram<'a> {
    /// `limit` is how many states the whole search finds. While one step is acted out, the view glides from `before`.
    pub fn new(
        frame: &'a Frame<'a>,
        view: View,
        limit: usize,
        viewpoint: Viewpoint,
        before: Option<Viewpoint>,
    ) -> Self {
        let plates = Plates::of(frame.moment.exploration, limit);
        let mut diagram = Self::at_rest(frame, plates, view, limit, viewpoint);
        if let Some((before, beat)) = before.zip(frame.beats.last()) {
            diagram.glide_from(&Self::at_rest(frame, plates, view, limit, before), ease(beat.progress / 0.7));
        }
        diagram.grow();
        diagram
    }

    fn at_rest(frame: &'a Frame<'a>, plates: Plates, view: View, limit: usize, viewpoint: Viewpoint) -> Self {
        let ([width, height], run) = (plates.size(), frame.moment.exploration.run());
        let across = view.size[0] - GUTTERS[0] - GUTTERS[1];
        let fit = if limit <= MOST_FITTED {
            let whole = Layers::of(run, 0, MOST_FITTED, MOST_FITTED, limit).all;
            let widest = whole.iter().map(|layer| layer.nodes.len()).max().unwrap_or(1) as f64;
            let down = (view.size[1] - 16.0) / whole.len() as f64 / (height + DROP[0]);
            ((across - 1.0) / widest / (width + GAP)).min(down).clamp(LEAST_FIT, LARGEST_FIT)
        } else {
            (across / FEWEST_COLUMNS / (width + GAP)).clamp(LEAST_FIT, 1.0)
        };
        let zoom = (view.camera.scale / DIAGRAM_CAMERA.scale).max(LEAST_ZOOM);
        let room = [across, view.size[1] - 16.0].map(|side| side / fit / zoom.min(1.0));
        let columns = ((room[0] / (width + GAP)) as usize).clamp(1, MOST_COLUMNS);
        let most_rows = (((room[1] + DROP[0]) / (height + DROP[0])) as usize).max(2);
        let found = run.found_by(frame.moment.cursor);
        let Layers { all, line } = Layers::of(run, viewpoint.target, columns, most_rows, limit);
        let rows = all.len().min(most_rows);
        let drop = ((room[1] - height) / (rows as f64 - 1.0).max(1.0)).min(height + DROP[1]);
        // The layer under the target has to show, for what it finds.
        let depth = line.len() as f64 - 1.0 - viewpoint.back;
        let top = (depth + 2.0 - rows as f64).clamp(0.0, (all.len() - rows) as f64);
        // A tree that shows whole is centred, and spread to use the room.
        let xs = all.iter().flat_map(|layer| &layer.nodes).map(|node| node.x);
        let (left, right) = xs.fold((f64::MAX, f64::MIN), |(left, right), x| (left.min(x), right.max(x)));
        let pitch = ((room[0] - width) / (right - left).max(1.0)).clamp(width + GAP, width + 6.0 * GAP);
        let (scale, [x, y]) = (fit * zoom * view.density, view.pixel([0, 0]));
        let x = x + (GUTTERS[0] - GUTTERS[1]) / 2.0 * view.density;
        let mut diagram =
            Self { frame, plates, scale, density: view.density, placed: Vec::new(), rows: Vec::new(), line };
        for (depth, layer) in all.iter().enumerate() {
            let y = y + (depth as f64 - top - (rows as f64 - 1.0) / 2.0) * drop * scale;
            // Just beyond the edge, a layer still has edges that lead into the picture.
            if y < -2.0 * drop * scale || y > view.size[1] * view.density + 2.0 * drop * scale {
                continue;
            }
            let is_found = |id: Id| id < found || diagram.line.get(depth) == Some(&id);
            let shown: Vec<_> = layer.nodes.iter().filter(|node| is_found(node.id)).collect();
            let is_cut = layer.first_hidden.is_some_and(is_found);
            diagram.rows.extend(shown.first().map(|node| LayerLabel {
                y,
                first: node.id,
                shown: shown.len(),
                is_cut,
            }));
            diagram.placed.extend(shown.into_iter().map(|node| PlacedState {
                id: node.id,
                parent: node.parent.map(|parent| all[depth - 1].nodes[parent].id),
                at: [x + (node.x - left.midpoint(right)) * pitch * scale, y],
                opacity: 1.0,
            }));
        }
        diagram
    }

    fn positions(&self) -> FxHashMap<Id, [f64; 2]> {
        self.placed.iter().map(|it| (it.id, it.at)).collect()
    }

    /// States that are in both views move, and the others fade.
    fn glide_from(&mut self, before: &Self, share: f64) {
        let (old, new) = (before.positions(), self.positions());
        let scrolled = self.placed.iter().find_map(|it| Some(it.at[1] - old.get(&it.id)?[1])).unwrap_or(0.0);
        for placed in &mut self.placed {
            let from = old.get(&placed.id).copied();
            placed.opacity = if from.is_some() { 1.0 } else { share };
            placed.at = between(from.unwrap_or([placed.at[0], placed.at[1] - scrolled]), placed.at, share);
        }
        self.rows.iter_mut().for_each(|row| row.y -= scrolled * (1.0 - share));
        let gone = before.placed.iter().filter(|it| share < 1.0 && !new.contains_key(&it.id));
        let fading = |it: &PlacedState| PlacedState {
            at: [it.at[0], it.at[1] + scrolled * share],
            opacity: 1.0 - share,
            ..*it
        };
        self.placed.splice(..0, gone.map(fading));
    }

    /// A state that is still arriving comes out of its parent.
    fn grow(&mut self) {
        let (positions, beats) = (self.positions(), self.frame.beats);
        for placed in &mut self.placed {
            let beat = beats.get(beats.partition_point(|beat| beat.ids.end <= placed.id));
            let beat = beat.filter(|beat| beat.ids.contains(&placed.id) && beat.detail != Detail::Wave);
            if let Some((beat, &from)) = beat.zip(placed.parent.and_then(|id| positions.get(&id))) {
                let share = ease((beat.progress - 0.15) / 0.85);
                (placed.at, placed.opacity) = (between(from, placed.at, share), ease(share * 2.0));
            }
        }
    }

    fn plate(&self, at: [f64; 2]) -> Rect {
        let [width, height] = self.plates.size().map(|side| side * self.scale);
        Rect::around(at, width, height)
    }

    /// The state at one of the picture's pixels.
    pub fn id_at(&self, [x, y]: [f64; 2]) -> Option<Id> {
        let holds =
            |plate: Rect| (plate.left..plate.right).contains(&x) && (plate.top..plate.bottom).contains(&y);
        self.placed.iter().rev().find(|it| holds(self.plate(it.at))).map(|it| it.id)
    }
}

fn between(from: [f64; 2], to: [f64; 2], share: f64) -> [f64; 2] {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}
