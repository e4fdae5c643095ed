//! A board in three dimensions, on which the block tips over its edge.

use super::tiles::{ring, signs};
use super::{Colour, Ground, Mark, Painter};
use crate::puzzles::{Cell, Direction, Game, Piece, Pose, State, Tile};
use crate::search::Rules;
use std::f64::consts::{FRAC_PI_2, PI};

/// The sine and cosine of the board's turn: slight, so that right on the keyboard is still right on the screen.
const TURN: (f64, f64) = (0.375, 0.927);
/// How much depth and height shrink on the screen.
const TILT: (f64, f64) = (0.62, 0.785);
const THICKNESS: f64 = 0.2;
/// A board that would need smaller cells than this, in CSS pixels, scrolls with the piece.
const SMALLEST_CELL: f64 = 17.0;

/// Columns, rows and height.
type Vector = [f64; 3];

/// A piece part of the way through one move, or at rest.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub from: State,
    /// The move, and how far along it is from 0 to 1.
    pub by: Option<(u8, f64)>,
    /// The cube to single out while there are two.
    pub held: Option<Cell>,
}

pub(super) fn ease(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

/// Eight corners; bit n of an index picks the far side along axis n.
#[derive(Clone, Copy)]
struct Cuboid([Vector; 8]);

impl Cuboid {
    fn on(state: State, inset: f64, bottom: f64, top: f64) -> Self {
        let low = [f64::from(state.first.col) + inset, f64::from(state.first.row) + inset, bottom];
        let high = [f64::from(state.second.col + 1) - inset, f64::from(state.second.row + 1) - inset, top];
        Self(std::array::from_fn(|corner| {
            [0, 1, 2].map(|axis| if corner >> axis & 1 == 0 { low[axis] } else { high[axis] })
        }))
    }

    fn moved(self, by: Vector) -> Self {
        Self(self.0.map(|corner| [0, 1, 2].map(|axis| corner[axis] + by[axis])))
    }

    /// Turned about the ground-level edge on the side that `direction` points to.
    fn tipped(self, direction: Direction, quarters: f64) -> Self {
        let is_far_side = matches!(direction, Direction::Down | Direction::Right);
        self.turned(direction, self.0[if is_far_side { 7 } else { 0 }], quarters)
    }

    /// Turned towards `direction` about the ground-level line under `pivot`.
    fn turned(self, direction: Direction, pivot: Vector, quarters: f64) -> Self {
        let (down, across) = direction.delta();
        let (axis, sign) = (usize::from(across == 0), f64::from(down + across));
        let (edge, (sin, cos)) = (pivot[axis], (quarters * FRAC_PI_2).sin_cos());
        Self(self.0.map(|mut corner| {
            let (ahead, up) = ((corner[axis] - edge) * sign, corner[2]);
            (corner[axis], corner[2]) = (edge + sign * (ahead * cos + up * sin), up * cos - ahead * sin);
            corner
        }))
    }

    fn centre(self) -> Vector {
        [0, 1, 2].map(|axis| self.0[0][axis].midpoint(self.0[7][axis]))
    }
}

fn flatten([col, row, up]: Vector) -> [f64; 2] {
    [col * TURN.1 - row * TURN.0, (col * TURN.0 + row * TURN.1) * TILT.0 - up * TILT.1]
}

#[derive(Clone, Copy)]
struct Projection {
    origin: [f64; 2],
    scale: f64,
}

impl Projection {
    fn pixel(self, point: Vector) -> [f64; 2] {
        let flat = flatten(point);
        [0, 1].map(|axis| self.origin[axis] + flat[axis] * self.scale)
    }
}

/// Where everything is at one instant.
struct Scene {
    pieces: Vec<(Cuboid, Colour)>,
    /// The bridges before the move and after it, and how far they have swung.
    swing: (u64, u64, f64),
}

impl Painter<'_> {
    pub fn solid(&mut self, game: &Game, motion: Motion) {
        let ground = Ground {
            board: &game.board,
            gadgets: &game.gadgets,
            piece: game.piece,
            flipped: motion.from.flipped,
        };
        let mut scene = self.stage(game, motion);
        let count = scene.pieces.len() as f64;
        let focus = [0, 1].map(|axis| scene.pieces.iter().map(|it| it.0.centre()[axis]).sum::<f64>() / count);
        let projection = self.projection(ground, focus);
        let reach = (self.picture.width as f64 / 2.0 + self.picture.height as f64 / TILT.0 / 2.0)
            / projection.scale
            * 2.0;
        let around = |axis: usize, side: usize| {
            ((focus[axis] - reach) as i32).max(0)..((focus[axis] + reach) as i32 + 1).min(side as i32)
        };

        // A piece below the floor is hidden by the tiles in front of it.
        let mut sunk = scene
            .pieces
            .iter()
            .position(|it| it.0.0.iter().any(|corner| corner[2] < -0.05))
            .map(|nth| scene.pieces.remove(nth));
        for cell in around(1, game.board.rows)
            .flat_map(|row| around(0, game.board.cols).map(move |col| Cell::new(row, col)))
        {
            let is_in_front = |piece: &mut (Cuboid, Colour)| {
                (cell.row, cell.col)
                    >= (piece.0.centre()[1].floor() as i32, piece.0.centre()[0].floor() as i32)
            };
            if let Some((cuboid, colour)) = sunk.take_if(is_in_front) {
                self.cuboid(projection, cuboid, colour, 6);
            }
            self.slab(projection, ground, cell, scene.swing);
        }
        if scene.pieces.len() == 2
            && flatten(scene.pieces[0].0.centre())[1] > flatten(scene.pieces[1].0.centre())[1]
        {
            scene.pieces.reverse();
        }
        sunk.into_iter()
            .chain(scene.pieces)
            .for_each(|(cuboid, colour)| self.cuboid(projection, cuboid, colour, 6));
    }

    fn projection(&self, ground: Ground, [col, row]: [f64; 2]) -> Projection {
        let (cols, rows) = (ground.board.cols as f64, ground.board.rows as f64);
        let extent = [cols * TURN.1 + rows * TURN.0 + 1.0, (cols * TURN.0 + rows * TURN.1) * TILT.0 + 2.6];
        let fitting = (self.view.size[0] / extent[0]).min(self.view.size[1] / extent[1]).min(84.0);
        let (scale, middle) = if fitting >= SMALLEST_CELL {
            (fitting, [cols / 2.0, rows / 2.0, 0.7])
        } else {
            (self.view.size[0] / 18.0, [col, row, 0.7])
        };
        let (scale, flat) = (self.px(scale), flatten(middle));
        Projection {
            origin: [0, 1].map(|axis| self.px(self.view.size[axis] / 2.0) - flat[axis] * scale),
            scale,
        }
    }

    fn stage(&self, game: &Game, Motion { from, by, held }: Motion) -> Scene {
        let (palette, still) = (self.palette, (from.flipped, from.flipped, 0.0));
        let body = |state: State, is_cube: bool| {
            let height = if !is_cube && game.piece == Piece::Block && state.pose() == Pose::Standing {
                2.0
            } else {
                1.0
            };
            let is_idle = is_cube && held.is_some_and(|held| held != state.first);
            let colour =
                if game.is_goal(state) && !is_cube && by.is_none() { palette.goal } else { palette.queue };
            (
                Cuboid::on(state, 0.0, 0.0, height),
                if is_idle { colour.mix(palette.far_floor, 0.55) } else { colour },
            )
        };
        let is_split = from.pose() == Pose::Split;
        let parts = if is_split {
            vec![State::standing(from.first), State::standing(from.second)]
        } else {
            vec![from]
        };
        let mut pieces: Vec<_> = parts.into_iter().map(|part| body(part, is_split)).collect();
        let Some((by, progress)) = by else { return Scene { pieces, swing: still } };

        let (landed, result) = (game.landing(from, by), game.attempt(from, by));
        let leaps =
            result.ok().filter(|to| !is_split && (to.first, to.second) != (landed.first, landed.second));
        let rolling =
            if result.is_ok_and(|to| to.flipped == from.flipped) && leaps.is_none() { 1.0 } else { 0.5 };
        let after = ((progress - rolling) * 2.0).max(0.0);
        let mover = &mut pieces[usize::from(by >= 4)];
        mover.0 = mover.0.tipped(Direction::of_move(by), ease(progress / rolling));
        if result.is_err() {
            // A block with one half borne topples over the brink before it drops.
            let is_borne = |cell| game.tile(cell, from.flipped).is_some_and(|tile| tile != Tile::Hole);
            let is_brink = |&way: &Direction| {
                [(landed.first, landed.second), (landed.second, landed.first)]
                    .iter()
                    .any(|&(on, off)| on.toward(way) == off && is_borne(on))
            };
            let brink = Direction::ALL.into_iter().find(is_brink);
            let toppled =
                brink.map_or(mover.0, |way| mover.0.turned(way, mover.0.centre(), ease(after * 1.5)));
            *mover = (toppled.moved([0.0, 0.0, -1.3 * after * after]), mover.1.mix(palette.fault, after));
        } else if let Some(to) = leaps.filter(|_| after > 0.0) {
            let flight = |(floor, target): (f64, Cell)| {
                let (across, down, gone) =
                    (target.col - landed.first.col, target.row - landed.first.row, ease(after));
                let by = [
                    f64::from(across) * gone,
                    f64::from(down) * gone,
                    floor * (1.0 - gone) + 1.5 * (gone * PI).sin(),
                ];
                (Cuboid::on(landed, 0.0, 0.0, 1.0).moved(by), palette.queue)
            };
            pieces = [(0.0, to.first), (1.0, to.second)].map(flight).into();
        }
        Scene { pieces, swing: result.map_or(still, |to| (from.flipped, to.flipped, ease(after))) }
    }

    fn slab(
        &mut self,
        projection: Projection,
        ground: Ground,
        cell: Cell,
        (before, after, swung): (u64, u64, f64),
    ) {
        let (palette, middle) = (self.palette, [f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5]);
        let on_top = |[across, down]: [f64; 2]| projection.pixel([middle[0] + across, middle[1] + down, 0.0]);
        if !self.picture.shows(super::Rect::around(
            on_top([0.0; 2]),
            2.0 * projection.scale,
            2.0 * projection.scale,
        )) {
            return;
        }
        let slab = Cuboid::on(State::standing(cell), 0.025, -THICKNESS, 0.0);
        let stroke = self.stroke(palette.gadget, (projection.scale / self.px(22.0)).max(1.5));
        if let Some((was, is)) = ground.bridge(cell, before).zip(ground.bridge(cell, after)) {
            let [was, is] = [was, is].map(|is_present| f64::from(u8::from(is_present)));
            let presence = was + (is - was) * swung;
            let points = [[-0.44, -0.44], [0.44, -0.44], [0.44, 0.44], [-0.44, 0.44], [-0.44, -0.44]]
                .map(on_top)
                .into();
            self.picture
                .marks
                .push(Mark::Line { points, stroke: self.stroke(palette.gadget.faded(0.5), 1.0).dashed() });
            let colour = palette.bridge.mix(palette.gadget, 0.35).faded(presence * 3.0);
            return self.cuboid(projection, slab.tipped(Direction::Left, presence - 1.0), colour, 6);
        }
        let colour = match ground.board.tile(cell) {
            Some(Tile::Floor) if ground.board.goal == Some(cell) => palette.far_floor.mix(palette.goal, 0.3),
            Some(Tile::Floor) => palette.far_floor.mix(palette.wall, 0.18),
            Some(Tile::Fragile) => palette.hatch,
            _ => return,
        };
        // Between two tiles the sides are hidden, and a large board has many.
        let is_covered = |way| {
            ground.board.tile(cell.toward(way)).is_some_and(|tile| tile != Tile::Hole)
                && ground.gadgets.get(cell.toward(way)).is_none()
        };
        self.cuboid(
            projection,
            slab,
            colour,
            if is_covered(Direction::Down) && is_covered(Direction::Right) { 1 } else { 6 },
        );
        for sign in ground.gadgets.get(cell).map(signs).unwrap_or_default() {
            self.picture.marks.push(Mark::Line { points: sign.into_iter().map(on_top).collect(), stroke });
        }
        if ground.board.goal == Some(cell) {
            let stroke = super::Stroke { colour: palette.goal, ..stroke };
            self.picture
                .marks
                .push(Mark::Line { points: ring(0.34).into_iter().map(on_top).collect(), stroke });
        }
    }

    /// Draws those of the first `faces` that face the viewer. The first is the top.
    fn cuboid(&mut self, projection: Projection, Cuboid(corners): Cuboid, colour: Colour, faces: usize) {
        const FACES: [[usize; 4]; 6] =
            [[4, 5, 7, 6], [6, 7, 3, 2], [5, 1, 3, 7], [0, 2, 3, 1], [0, 1, 5, 4], [0, 4, 6, 2]];
        for face in FACES
            .iter()
            .take(faces)
            .filter(|_| colour.alpha() > 0)
            .map(|face| face.map(|corner| corners[corner]))
        {
            let points = face.map(|corner| projection.pixel(corner));
            let [at, next, _, last] = points;
            if (next[0] - at[0]) * (last[1] - at[1]) <= (next[1] - at[1]) * (last[0] - at[0]) {
                continue;
            }
            let (u, v) = (
                [0, 1, 2].map(|axis| face[1][axis] - face[0][axis]),
                [0, 1, 2].map(|axis| face[3][axis] - face[0][axis]),
            );
            let normal = [0, 1, 2]
                .map(|axis| u[(axis + 1) % 3] * v[(axis + 2) % 3] - u[(axis + 2) % 3] * v[(axis + 1) % 3]);
            let light = (0.45 * normal[1] + normal[2]) / normal.iter().map(|it| it * it).sum::<f64>().sqrt();
            let fill =
                colour.mix(Colour::CLEAR, 0.36 * (1.0 - light)).faded(f64::from(colour.alpha()) / 255.0);
            self.picture.marks.push(Mark::Polygon { points: points.into(), fill });
        }
    }
}
