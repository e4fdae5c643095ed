//! Pan, zoom and fit. Points are in CSS pixels from the view's upper left.

use crate::cell::Cell;
use crate::picture::{Bounds, Camera, Grid, LARGEST_FITTED_CELL, Layout, Origin, Place, View};

/// In CSS pixels.
const LARGEST_CELL: f64 = 240.0;
/// How far from the middle of the view, as a share of its size, a pan can leave the nearest part of the world.
const PAN_REACH: f64 = 0.4;
/// A zoom can leave it at the very edge, so that the point under the pointer never has to move.
const ZOOM_REACH: f64 = 0.5;

/// What there is to look at.
pub struct Subject {
    /// The camera that shows what is worth seeing.
    pub fitted: Camera,
    /// All that the camera may look at.
    pub world: Bounds,
    pub origin: Origin,
    pub is_endless: bool,
}

impl Subject {
    pub fn nothing(size: [f64; 2]) -> Self {
        let world = Bounds::at([0; 2]).grown(1);
        Self {
            fitted: Camera::fitting(world, size, LARGEST_FITTED_CELL),
            world,
            origin: Origin::BOARD,
            is_endless: false,
        }
    }
}

#[derive(Default)]
pub struct Viewport {
    /// `None` follows the subject.
    camera: Option<Camera>,
    /// The subject is the search's frontier, and not the whole route.
    is_on_frontier: bool,
    /// `None` until the page has said.
    size: Option<[f64; 2]>,
    /// The size of the view that a link's camera was aimed in, until this view's is known.
    linked_size: Option<[f64; 2]>,
}

impl Viewport {
    pub fn size(&self) -> [f64; 2] {
        self.size.or(self.linked_size).unwrap_or([800.0, 600.0])
    }

    pub fn set_size(&mut self, size: [f64; 2]) {
        let size = size.map(|side| side.max(1.0));
        self.size = Some(size);
        // In a smaller view than the sender's, a link zooms out to show all that they saw.
        if let Some((linked, camera)) = self.linked_size.take().zip(self.camera.as_mut()) {
            let shrink = (size[0] / linked[0]).min(size[1] / linked[1]).min(1.0);
            (camera.scale, camera.pin) = (camera.scale * shrink, camera.pin.map(|it| it * shrink));
        }
    }

    /// The camera, unless it is following the subject.
    pub fn aimed(&self) -> Option<Camera> {
        self.camera
    }

    /// Takes a link's camera. Its bounds depend on the view's size, so they are applied in the sender's.
    pub fn restore(&mut self, camera: Camera, size: Option<[f64; 2]>, subject: &Subject) {
        let own = self.size;
        self.linked_size = size.map(|size| size.map(|side| side.max(1.0)));
        self.size = self.linked_size.or(own);
        self.aim(camera, ZOOM_REACH, subject);
        self.size = None;
        own.into_iter().for_each(|own| self.set_size(own));
    }

    pub fn fit(&mut self) {
        (self.camera, self.linked_size, self.is_on_frontier) = (None, None, false);
    }

    /// Until the next [`fit`](Self::fit).
    pub fn follow_frontier(&mut self) {
        self.fit();
        self.is_on_frontier = true;
    }

    pub fn is_on_frontier(&self) -> bool {
        self.is_on_frontier && self.camera.is_none()
    }

    /// Stops following the subject, which is about to change under the pointer.
    pub fn hold(&mut self, subject: &Subject) {
        self.camera = Some(self.camera(subject));
    }

    fn camera(&self, subject: &Subject) -> Camera {
        self.camera.unwrap_or(subject.fitted)
    }

    pub fn view(&self, subject: &Subject, density: f64) -> View {
        View { camera: self.camera(subject), size: self.size(), density }
    }

    pub fn grid(&self, subject: &Subject) -> Grid {
        self.view(subject, 1.0).grid(subject.origin)
    }

    fn pin(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| point[axis] - self.size()[axis] / 2.0)
    }

    pub fn world_at(&self, at: [f64; 2], subject: &Subject) -> [i64; 2] {
        self.camera(subject).world(self.pin(at)).0
    }

    pub fn cell_at(&self, at: [f64; 2], subject: &Subject) -> Cell {
        let grid = self.grid(subject);
        let [col, row] = [0, 1].map(|axis| {
            (((at[axis] - grid.origin[axis]) / grid.cell).floor() as i32).clamp(-Grid::REACH, Grid::REACH)
        });
        Cell::new(row, col)
    }

    pub fn shows(&self, point: [f64; 2]) -> bool {
        (0..2).all(|axis| (0.0..self.size()[axis]).contains(&point[axis]))
    }

    pub fn pan(&mut self, by: [f64; 2], subject: &Subject) {
        let camera = self.camera(subject);
        self.aim(
            Camera { pin: [camera.pin[0] + by[0], camera.pin[1] + by[1]], ..camera },
            PAN_REACH,
            subject,
        );
    }

    pub fn zoom(&mut self, factor: f64, about: [f64; 2], subject: &Subject) {
        let camera = self.camera(subject).pinned(self.pin(about));
        self.aim(Camera { scale: camera.scale * factor, ..camera }, ZOOM_REACH, subject);
    }

    /// Centres a point of the world, close enough to see its cell.
    pub fn go_to(&mut self, anchor: [i64; 2], subject: &Subject) {
        let scale = self.camera(subject).scale.max(24.0 / subject.origin.side as f64);
        self.aim(Camera { anchor, fraction: [0.0; 2], pin: [0.0; 2], scale }, PAN_REACH, subject);
    }

    /// Centres a state, unless it is already in view and large enough to make out.
    pub fn bring_into_view(&mut self, place: Place, layout: &Layout, subject: &Subject) {
        let (camera, grid) = (self.camera(subject), self.grid(subject));
        let centre = layout.centre(grid, place);
        if grid.cell < 20.0 || !self.shows(centre) {
            let scale = camera.scale.max(52.0 / subject.origin.side as f64);
            self.aim(Camera { pin: [0.0; 2], scale, ..camera.pinned(self.pin(centre)) }, PAN_REACH, subject);
        }
    }

    /// Takes the nearest camera that keeps something in view.
    fn aim(&mut self, camera: Camera, reach: f64, subject: &Subject) {
        let (size, margin) = (self.size(), if subject.is_endless { 1.1 } else { 2.0 });
        let smallest = size[0].min(size[1]) / (subject.world.longer_side() as f64 * margin);
        let scale = camera
            .scale
            .max(smallest.min(LARGEST_FITTED_CELL / 2.0))
            .min(LARGEST_CELL / subject.origin.side as f64);
        self.camera =
            Some(Camera { scale, ..camera }.kept_near(subject.world, size.map(|side| reach * side)));
    }
}
