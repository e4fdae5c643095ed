//! The walker and its maze in three dimensions.

use super::map::object;
use super::rules::Maze;
use super::state::State;
use crate::cell::{Cell, Direction, Footprint};
use crate::picture::{Painter, ease};
use crate::puzzles::board::Tile;
use crate::puzzles::board::cuboid::Cuboid;
use crate::puzzles::board::shading::Scale;
use crate::puzzles::board::solid::{self, Slab, Thing};
use crate::puzzles::view::Motion;

/// The height of the highest cell, in cells. Any more would hide the ones behind it.
const RELIEF: f64 = 0.9;

pub fn paint(painter: &mut Painter, maze: &Maze, Motion { from, by, .. }: Motion) {
    let (from, palette, scale): (State, _, _) =
        (from.unpack(), painter.palette, Scale::of(&maze.board.features));
    let rise = |cell: Cell| RELIEF * (f64::from(maze.height(cell)) / f64::from(scale.highest)).min(1.0);
    let cube = Cuboid::on(Footprint::at(from.cell), 1.0);
    let piece = match by {
        None => (
            cube.moved([0.0, 0.0, rise(from.cell)]),
            if maze.is_goal(from) { palette.goal } else { palette.queue },
        ),
        Some((by, progress)) => {
            let (to, is_allowed) = (maze.landing(from, by).cell, maze.attempt(from, by).is_ok());
            let moving = if is_allowed { 1.0 } else { 0.5 };
            let (share, fall) = (ease(progress / moving), ((progress - moving) * 2.0).max(0.0));
            let step = Direction::ALL.into_iter().find(|&way| from.cell.toward(way) == to);
            let moved = step.map_or_else(
                || {
                    let hop = if maze.movement.gait.is_jumping() { 4.8 * share * (1.0 - share) } else { 0.0 };
                    let [across, down] = [to.col - from.cell.col, to.row - from.cell.row].map(f64::from);
                    cube.moved([across * share, down * share, hop])
                },
                |way| cube.tipped(way, share),
            );
            let height = rise(from.cell) + (rise(to) - rise(from.cell)) * share - 1.3 * fall * fall;
            (moved.moved([0.0, 0.0, height]), palette.queue.mix(palette.fault, fall))
        }
    };
    let slab = |painter: &Painter, cell: Cell| {
        let (kind, index) = (maze.board.kind(cell), maze.board.index(cell).unwrap_or(0));
        let is_wall = maze.board.tile(cell) == Some(Tile::Hole);
        if !is_wall && maze.is_plain() && maze.goals.len() == maze.board.goals.len() {
            return Slab::Tile(Vec::new());
        }

        let floor = scale.colour(palette, kind, palette.far_floor.mix(palette.wall, 0.18));
        let thing =
            |(colour, _)| Thing { colour, size: if kind.lock != 0 { [0.9, 0.7] } else { [0.34, 0.34] } };
        let wall = is_wall
            .then_some(Thing { colour: palette.wall.mix(palette.background, 0.15), size: [0.94, 0.3] });
        Slab::Built {
            colour: if maze.is_goal_cell(cell) { floor.mix(palette.goal, 0.3) } else { floor },
            rise: rise(cell),
            thing: object(painter, maze, from.setting, cell).filter(|it| it.1).map(thing).or(wall),
            thin_walls: Direction::ALL.map(|side| maze.board.features.has_thin_wall(index, side)),
        }
    };
    solid::paint(painter, &maze.board, vec![piece], &slab);
}
