//! The whole piece, drawn on the map among a search's marks.

use super::camera::Grid;
use super::layout::Place;
use super::painter::{Painter, ease};
use super::palette::Colour;
use super::raster::Mark;
use crate::cell::Footprint;

pub struct Figure {
    pub place: Place,
    pub trip: Option<Trip>,
    /// It may be translucent.
    pub colour: Colour,
    /// Less than 1 as it shrinks into a mark.
    pub size: f64,
    /// The number that it carries, since it covers its mark's.
    pub label: Option<String>,
    /// It may hide the marks around it even at rest.
    pub is_solid: bool,
}

/// A move under way.
#[derive(Clone, Copy)]
pub struct Trip {
    /// The part that moves, and where it would come down.
    pub mover: Footprint,
    pub landing: Footprint,
    pub is_allowed: bool,
    /// From 0 to 1. A move that is not allowed ends with the piece gone.
    pub progress: f64,
}

impl Figure {
    pub fn at(place: Place, colour: Colour) -> Self {
        Self { place, trip: None, colour, size: 1.0, label: None, is_solid: false }
    }

    /// Where the middle of the part that moves sets out from, and where it is going.
    pub fn ends(&self, grid: Grid) -> [[f64; 2]; 2] {
        let ends = self.trip.map_or([self.place.footprint; 2], |trip| [trip.mover, trip.landing]);
        ends.map(|end| grid.footprint(end).centre())
    }

    /// Writes its number, if that can be read in a `room` so many pixels wide.
    pub fn paint_label(&self, painter: &mut Painter, at: [f64; 2], room: f64) -> bool {
        let Some(text) = self.label.clone() else { return false };
        let size = (room * 1.45 / text.len().max(2) as f64).min(painter.px(20.0)).floor();
        let colour = self.colour.ink().faded(self.colour.opacity());
        let is_legible = size >= painter.px(7.5);
        painter.picture.marks.extend(is_legible.then_some(Mark::Text { at, size, colour, text }));
        is_legible
    }

    /// As a drop that flows from one middle of a cell to another, or swells against a wall and draws back.
    pub fn paint_flowing(&self, painter: &mut Painter, grid: Grid) {
        let ([from, to], cell) = (self.ends(grid), grid.cell);
        let (head, tail, colour) = match self.trip {
            None => (0.0, 0.0, self.colour),
            Some(Trip { is_allowed: true, progress, .. }) if self.is_solid => {
                (progress, progress, self.colour)
            }
            Some(Trip { is_allowed: true, progress, .. }) => {
                (ease(progress / 0.7), ease((progress - 0.45) / 0.55), self.colour)
            }
            Some(Trip { progress, .. }) => {
                let reach = 0.32 * (progress * std::f64::consts::PI).sin();
                (reach, reach * 0.6, self.colour.faded(1.0 - ease((progress - 0.6) / 0.4)))
            }
        };
        let ends = [tail, head].map(|share| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share));
        // It thins as it stretches.
        let width = cell * (0.82 - 0.36 * (head - tail)) * (0.4 + 0.6 * self.size);
        let width = if self.trip.is_some_and(|trip| !trip.is_allowed) { 0.55 * width } else { width };
        painter.capsule(ends, width, colour);
        self.paint_label(painter, from, 0.6 * cell);
    }
}
