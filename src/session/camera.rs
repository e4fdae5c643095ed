//! Pan, zoom and fit.

use super::reel::Film;
use super::{End, Session};
use crate::paint::{Bounds, Camera, View, Wall};
use crate::puzzles::garden::{FARTHEST, Garden, Point};
use crate::puzzles::{Cell, State};

/// CSS pixels to a cell.
const LARGEST_FITTED_CELL: f64 = 76.0;
const LARGEST_CELL: f64 = 240.0;
/// Routes between points up to 10¹⁸ reach 2⁶⁰.
const GARDEN_REACH: i64 = FARTHEST + FARTHEST / 5;

fn at(point: Point) -> Bounds {
    Bounds::at([point.x, -point.y])
}

impl Session {
    /// The view's size in CSS pixels.
    pub fn set_size(&mut self, size: [f64; 2]) {
        self.size = size.map(|side| side.max(1.0));
        // In a smaller view than the sender's, a link zooms out to show all that they saw.
        if let Some((linked, camera)) = self.linked_size.take().zip(self.camera) {
            let shrink = (self.size[0] / linked[0]).min(self.size[1] / linked[1]);
            if shrink > 0.0 && shrink < 1.0 {
                self.aim(Camera {
                    scale: camera.scale * shrink,
                    pin: camera.pin.map(|it| it * shrink),
                    ..camera
                });
            }
        }
    }

    pub fn fit(&mut self) {
        self.camera = None;
    }

    pub fn pan(&mut self, by: [f64; 2]) {
        let camera = self.camera();
        let moved = Camera { pin: [camera.pin[0] + by[0], camera.pin[1] + by[1]], ..camera };
        self.aim(moved);
    }

    /// Zooms about a point of the view, in CSS pixels from its upper left.
    pub fn zoom(&mut self, factor: f64, about: [f64; 2]) {
        let camera = self.camera().pinned(self.pin(about));
        self.aim(Camera { scale: camera.scale * factor, ..camera });
    }

    /// Centres P or Q, close enough to see its cell.
    pub fn go_to(&mut self, end: End) {
        let Some(query) = self.query() else { return };
        let anchor = at(if end == End::Start { query.p } else { query.q }).low;
        self.aim(Camera { anchor, fraction: [0.0; 2], pin: [0.0; 2], scale: self.camera().scale.max(12.0) });
    }

    /// Centres a state, unless it is already in view and large enough to make out.
    pub(super) fn bring_into_view(&mut self, state: State) {
        let (camera, grid) = (self.camera(), self.layout().grid_for(self.grid_in(self.view(1.0)), state));
        let centre = grid.footprint(state).centre();
        if grid.cell < 20.0 || (0..2).any(|axis| !(0.0..self.size[axis]).contains(&centre[axis])) {
            let scale = camera.scale.max(52.0 / self.cell_side());
            self.aim(Camera { pin: [0.0; 2], scale, ..camera.pinned(self.pin(centre)) });
        }
    }

    /// Takes the nearest camera that keeps something in view.
    pub(super) fn aim(&mut self, camera: Camera) {
        let (world, cell) = (self.world(), self.cell_side());
        let smallest = self.size[0].min(self.size[1])
            / (world.longer_side() as f64 * if self.document.is_garden() { 1.1 } else { 2.0 });
        let scale = camera.scale.max(smallest.min(LARGEST_FITTED_CELL / 2.0)).min(LARGEST_CELL / cell);
        let reach = self.size.map(|side| if self.document.is_garden() { 0.0 } else { 0.4 * side });
        self.camera = Some(Camera { scale, ..camera }.kept_near(world, reach));
    }

    pub(super) fn pin(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| point[axis] - self.size[axis] / 2.0)
    }

    pub(super) fn view(&self, density: f64) -> View {
        View { camera: self.camera(), size: self.size, density }
    }

    pub(super) fn camera(&self) -> Camera {
        self.camera.unwrap_or_else(|| match self.reel().map(|reel| (&reel.film, reel.position)) {
            Some((&Film::Wall(garden), position)) => {
                let fine = Camera::fitting(Wall::after(garden, position).fine_bounds(), self.size, f64::MAX);
                let fraction = [0, 1].map(|axis| (fine.anchor[axis] as f64 + fine.fraction[axis]) / 16.0);
                Camera { anchor: [0; 2], fraction, scale: fine.scale * 16.0, ..fine }
            }
            _ => self.fitted(),
        })
    }

    fn fitted(&self) -> Camera {
        let mut camera = Camera::fitting(self.subject(), self.size, LARGEST_FITTED_CELL / self.cell_side());
        if self.query().is_some_and(|query| query.garden == Garden::Contest) {
            // There is nothing beyond the axes, so spare room goes to the garden's side of them.
            let [x, y] = View { camera, size: self.size, density: 1.0 }.pixel([0, 0]);
            let margin = camera.scale + 46.0;
            camera.pin = [(margin - x).min(0.0), (self.size[1] - margin - y).max(0.0)];
        }
        camera
    }

    /// In units of the world.
    fn cell_side(&self) -> f64 {
        if self.document.is_garden() { 2.0 } else { 1.0 }
    }

    /// All that the camera may look at.
    fn world(&self) -> Bounds {
        match (self.ground(), self.query()) {
            (Some(ground), _) => {
                let (rows, cols) = (ground.board.rows as i64, ground.board.cols as i64);
                let far_corner =
                    |copy: Cell| Bounds::at([i64::from(copy.col) + cols, i64::from(copy.row) + rows]);
                // Copies for the poses have their names above them.
                let headroom = if self.layout().shifts().count() > 1 { 1 + rows / 16 } else { 0 };
                self.layout().shifts().map(far_corner).fold(Bounds::at([0, -headroom]), Bounds::join)
            }
            (_, Some(query)) if query.garden == Garden::Contest => {
                at(Point::new(-64, -64)).join(at(Point::new(2 * GARDEN_REACH, 2 * GARDEN_REACH)))
            }
            _ => Bounds::at([0; 2]).grown(GARDEN_REACH),
        }
    }

    /// What is worth seeing: a board, or a garden's route with its surroundings.
    fn subject(&self) -> Bounds {
        let Some((open, query)) = self.open.as_ref().zip(self.query()) else {
            return self.world();
        };
        let route = open.route().and_then(|route| route.trail.bounds());
        let origin = (route.is_none() && query.passes_origin()).then(|| at(Point::default()));
        let bounds = route.into_iter().chain(origin).fold(at(query.p).join(at(query.q)), Bounds::join);
        bounds.grown((bounds.longer_side() / 8).max(5))
    }
}
