//! The block in three dimensions: tipping over its edge, falling, splitting, and swinging bridges.

use super::map::signs;
use super::rules::Level;
use super::state::{State, direction};
use crate::cell::{Cell, Direction, Footprint};
use crate::picture::{Colour, Painter, Palette, ease};
use crate::puzzles::board::Tile;
use crate::puzzles::board::cuboid::Cuboid;
use crate::puzzles::board::solid::{self, Slab};
use crate::puzzles::view::Motion;
use std::f64::consts::PI;

pub fn paint(painter: &mut Painter, level: &Level, motion: Motion) {
    let from: State = motion.from.unpack();
    let (pieces, (flipped, swung)) = pieces(painter.palette, level, motion);
    // The tile that the block has broken is gone from under it.
    let fallen = motion.by.filter(|&(by, progress)| progress > 0.5 && level.attempt(from, by).is_err());
    let broken =
        fallen.map(|(by, _)| from.landing(by)).filter(|it| it.is_standing()).map(|it| it.cells.first);
    solid::paint(painter, &level.board, pieces, &|_, cell| {
        let presence =
            |flipped| level.bridge(cell, flipped).map(|is_present| f64::from(u8::from(is_present)));
        match (presence(from.flipped).zip(presence(flipped)), level.mechanisms.get(cell)) {
            (Some((was, is)), _) => Slab::Bridge(was + (is - was) * swung),
            _ if broken == Some(cell) => Slab::Gone,
            (None, mechanism) => Slab::Tile(mechanism.map(signs).unwrap_or_default()),
        }
    });
}

/// The block or its cubes, with the bridges after the move and how far they have swung.
pub fn pieces(
    palette: &Palette,
    level: &Level,
    Motion { from, by, held }: Motion,
) -> (Vec<(Cuboid, Colour)>, (u64, f64)) {
    let from: State = from.unpack();
    let mut pieces = if from.is_split() {
        let cube = |(part, cell)| {
            let is_idle = held.is_some_and(|held| held != part);
            let colour = if is_idle { palette.queue.mix(palette.far_floor, 0.55) } else { palette.queue };
            (Cuboid::on(Footprint::at(cell), 1.0), colour)
        };
        (0..).zip(from.cells.cells()).map(cube).collect()
    } else {
        let colour = if level.is_goal(from) && by.is_none() { palette.goal } else { palette.queue };
        vec![(Cuboid::on(from.cells, if from.is_standing() { 2.0 } else { 1.0 }), colour)]
    };
    let Some((by, progress)) = by else { return (pieces, (from.flipped, 0.0)) };
    let (landed, result) = (from.landing(by).cells, level.attempt(from, by));
    let leaps = result.ok().filter(|to| !from.is_split() && to.cells != landed);
    // A move that does more than roll has the second half of its time for that.
    let rolling =
        if result.is_ok_and(|to| to.flipped == from.flipped) && leaps.is_none() { 1.0 } else { 0.5 };
    let after = ((progress - rolling) * 2.0).max(0.0);
    let mover = &mut pieces[usize::from(by >= 4)];
    mover.0 = mover.0.tipped(direction(by), ease(progress / rolling));
    if result.is_err() {
        // A block with one half borne topples over the brink before it drops.
        let is_borne = |cell| level.tile(cell, from.flipped).is_some_and(|tile| tile != Tile::Hole);
        let halves = [(landed.first, landed.second), (landed.second, landed.first)];
        let is_brink =
            |&way: &Direction| halves.iter().any(|&(on, off)| on.toward(way) == off && is_borne(on));
        let brink = Direction::ALL.into_iter().find(is_brink);
        let toppled = brink.map_or(mover.0, |way| mover.0.turned(way, mover.0.centre(), ease(after * 1.5)));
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
            (Cuboid::on(landed, 1.0).moved(by), palette.queue)
        };
        pieces = [(0.0, to.cells.first), (1.0, to.cells.second)].map(flight).into();
    }
    (pieces, result.map_or((from.flipped, 0.0), |to| (to.flipped, ease(after))))
}
