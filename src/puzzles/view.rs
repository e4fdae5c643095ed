//! All that the rest of the crate knows of a puzzle: its moves, its words and its scenery.
//! Most methods have a default, so a simple puzzle gives only a few.

use super::board::Board;
use super::controls::{COMPASS, Control, Fault};
use super::film::Film;
use super::ground::Ground;
use super::profile::{Profile, Properties, TableForm};
use super::searchable::Searchable;
use super::solution::Solution;
use super::state::AnyState;
use crate::cell::{Cell, SharedNumbering};
use crate::picture::{
    Bounds, Camera, Figure, Grid, LARGEST_FITTED_CELL, Layout, Origin, Painter, Place, ruler_room,
};
use crate::search::{Cost, Move};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub trait PuzzleView: Moves + Searchable + Words + Scenery + Send + Sync {}

impl<T: Moves + Searchable + Words + Scenery + Send + Sync> PuzzleView for T {}

/// The rules, and the quickest ways to an answer.
pub trait Moves {
    fn properties(&self) -> Properties {
        Properties::default()
    }

    fn starts(&self) -> Vec<AnyState>;
    fn is_goal(&self, state: AnyState) -> bool;
    fn attempt(&self, from: AnyState, by: Move) -> Result<AnyState, Fault>;
    /// Where the part that moves would come down, whatever is there.
    fn landing(&self, from: AnyState, by: Move) -> AnyState;

    /// Of an allowed move.
    fn cost(&self, _from: AnyState, _by: Move) -> Cost {
        Cost::ONE
    }

    /// The same puzzle with one goal, and with one start if that is given. Both must be open cells.
    fn between(&self, _start: Option<Cell>, _goal: Cell) -> Option<Arc<dyn PuzzleView>> {
        None
    }

    /// Whether a move between these places passes over what lies between.
    fn is_jump(&self, _from: Place, _to: Place) -> bool {
        self.properties().is_jumping
    }

    /// What one [`attempt`](Self::attempt) costs, in a budget of [`work`](crate::work).
    fn attempt_cost(&self) -> usize {
        16
    }

    fn controls(&self) -> &[Control] {
        &COMPASS
    }

    /// How many parts can move. Each takes every control, so move `n` is control `n % controls` of part `n / controls`.
    fn parts(&self, _state: AnyState) -> Move {
        1
    }

    /// How a route says that another part moves next, and what is wrong with that when there is one part.
    fn change_of_part(&self) -> Option<(&Control, &'static str)> {
        None
    }

    /// The part that makes a move, as if it were alone.
    fn mover(&self, from: AnyState, _by: Move) -> AnyState {
        from
    }

    /// The part that a player holds after an allowed move.
    fn part_after(&self, _from: AnyState, _by: Move) -> Move {
        0
    }

    /// The cells that the piece is sent on to once it has landed.
    fn leaps(&self, _from: AnyState, _by: Move) -> Vec<Cell> {
        Vec::new()
    }

    /// The solution, if it is known with no search.
    fn solution(&self) -> Option<Box<dyn Solution>> {
        None
    }
}

/// How the puzzle is told, and how others print it.
pub trait Words {
    fn profile(&self) -> Profile {
        Profile::default()
    }

    /// How its words count rows and columns, if it has any.
    fn numbering(&self) -> Option<&SharedNumbering> {
        None
    }

    /// Such as "row 8, col 4, standing".
    fn describe(&self, state: AnyState) -> String;

    /// The name that a table, a move and a route give a state, if states have no coordinates and moves no letters.
    fn label(&self, _state: AnyState) -> Option<String> {
        None
    }

    /// For a row of a list.
    fn describe_briefly(&self, state: AnyState) -> String {
        self.describe(state)
    }

    /// `None` if the settings are nothing to tell.
    fn describe_setting(&self, _setting: u64) -> Option<String> {
        None
    }

    /// A class of the page's style sheet, for a state's mark.
    fn icon(&self, _state: AnyState) -> &'static str {
        ""
    }

    /// What an allowed move does besides moving.
    fn effects(&self, _from: AnyState, _to: AnyState) -> Vec<&'static str> {
        Vec::new()
    }

    /// Something to know about the answer.
    fn note(&self) -> Option<String> {
        None
    }

    /// Orders the states of an impossible puzzle by how near they come to winning.
    fn miss(&self, _state: AnyState) -> Option<u64> {
        None
    }

    fn explain_miss(&self, _state: AnyState) -> String {
        String::new()
    }

    /// Fails with the reason why a table of distances cannot be checked.
    fn table_form(&self) -> Result<TableForm, &'static str> {
        Err("a table of distances cannot name this puzzle's states")
    }

    /// A state's coordinates, and the numbers of its pose or setting, in our own convention.
    fn printed(&self, _state: AnyState) -> ([i64; 2], Vec<u64>) {
        ([0; 2], Vec::new())
    }

    /// The setting that is printed as these numbers.
    fn read_setting(&self, _numbers: &[i128]) -> Option<u64> {
        None
    }

    /// The state with these coordinates and this pose or setting. It need not be one that the rules allow.
    fn read_printed(&self, _coordinates: [i64; 2], _variant: u64) -> Option<AnyState> {
        None
    }

    /// The states that a turn on the spot would make into this one, each with the turn's cost.
    fn turns_into(&self, _state: AnyState) -> Vec<(AnyState, Cost)> {
        Vec::new()
    }

    /// Whether the piece can be there at all.
    fn footing(&self, _state: AnyState) -> Result<(), Fault> {
        Ok(())
    }

    /// A cell as the API's arrays give it.
    fn numbers(&self, cells: &mut [Cell]) {
        cells.iter_mut().for_each(|cell| *cell = cell.plus(Cell::new(1, 1)));
    }
}

/// A piece part of the way through one move, or at rest.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    pub from: AnyState,
    /// The move, and how far along it is from 0 to 1.
    pub by: Option<(Move, f64)>,
    /// The part to single out, while there are several.
    pub held: Option<Move>,
}

/// The start or P, and the goal or Q.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum End {
    Start,
    Goal,
}

/// A change to a puzzle, for the reader to write into its text.
pub enum Edit {
    Board(Box<Board>),
    End(End, Cell),
    /// The numbers of a case that is one line.
    Numbers(Vec<i64>),
}

/// How the puzzle looks, and what a pointer finds on it. Points are the world's, as the camera has them.
pub trait Scenery {
    fn place(&self, state: AnyState) -> Place;

    /// [`place`](Self::place) for many states in one call.
    fn places(&self, states: &[AnyState]) -> Vec<Place> {
        states.iter().map(|&state| self.place(state)).collect()
    }

    /// Without one, its search is drawn as a tree of labels, and its places only tell its states apart.
    fn has_map(&self) -> bool {
        true
    }

    fn origin(&self) -> Origin {
        Origin::BOARD
    }

    /// The layout with a copy of the ground for each kind of state, given the first settings reached.
    fn side_by_side(&self, _settings: &[u64]) -> Option<Layout> {
        None
    }

    /// All that the camera may look at.
    fn world(&self, layout: &Layout) -> Bounds;

    /// The camera that shows what is worth seeing, in a view of `size` CSS pixels.
    fn fit(&self, size: [f64; 2], layout: &Layout, _solution: Option<&dyn Solution>) -> Camera {
        let room = size.map(|side| side - 2.0 * ruler_room(size));
        Camera::fitting(self.world(layout), room, LARGEST_FITTED_CELL)
    }

    /// All that lies under the states.
    fn paint_ground(&self, painter: &mut Painter, ground: Ground);

    /// The start and the goal: under marks that carry numbers, and over dots that would hide them.
    fn paint_ends(&self, _painter: &mut Painter, _layout: &Layout) {}

    /// If its ends leave the goal out, the state that the search finds there is ringed.
    fn paints_goal(&self) -> bool {
        true
    }

    /// The whole piece, over the marks.
    fn paint_figure(&self, painter: &mut Painter, grid: Grid, figure: &Figure) {
        figure.paint_flowing(painter, grid);
    }

    /// What goes over everything. `pointed` is a cell whose connections are asked for.
    fn paint_signs(&self, _painter: &mut Painter, _pointed: Option<Cell>) {}

    /// The whole picture, while the piece is played or a route is watched.
    fn paint_motion(&self, painter: &mut Painter, motion: Motion) {
        let (layout, place) = (Layout::default(), self.place(motion.from));
        self.paint_ground(painter, Ground { layout: &layout, setting: place.setting, done: None });
        painter.highlight(painter.view.grid(self.origin()), &layout, place, painter.palette.queue, false);
    }

    /// What Watch shows in place of the route.
    fn film(&self) -> Option<Box<dyn Film>> {
        None
    }

    /// The coordinates under the pointer.
    fn words_at(&self, _point: [i64; 2]) -> Option<String> {
        None
    }

    /// The ends that can be dragged, and where they are.
    fn handles(&self) -> Vec<(End, [i64; 2])> {
        Vec::new()
    }

    /// The change that puts an end at a point, or why it cannot go there.
    fn put_end(&self, _end: End, _point: [i64; 2]) -> Result<Edit, &'static str> {
        Err("This puzzle's ends cannot be moved")
    }

    /// The board that brushes draw on.
    fn board(&self) -> Option<&Board> {
        None
    }
}
