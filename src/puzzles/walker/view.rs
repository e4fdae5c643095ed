//! The walker, as the rest of the crate sees it.

use super::gait::{Gait, Movement};
use super::gaps::Gaps;
use super::rules::{Maze, TooMuchState};
use super::state::State;
use super::{map, motion, printing, words};
use crate::cell::{Cell, Footprint, SharedNumbering};
use crate::picture::{Bounds, Figure, Grid, Layout, Origin, Painter, Place};
use crate::puzzles::board::shading::Scale;
use crate::puzzles::board::{self, Aim, Board, Terrain, Tile};
use crate::puzzles::controls::{Control, Fault};
use crate::puzzles::ground::Ground;
use crate::puzzles::profile::{Profile, Properties, TableForm};
use crate::puzzles::state::AnyState;
use crate::puzzles::view::{Edit, End, Motion, Moves, PuzzleView, Scenery, Words};
use crate::search::{Cost, Move};
use std::sync::Arc;

pub struct Walker {
    pub(super) maze: Arc<Maze>,
    /// Asked for at every step of some loops.
    properties: Properties,
    terrain: Terrain,
    gaps: Gaps,
    numbering: SharedNumbering,
}

impl Walker {
    pub fn new(board: Board, movement: Movement) -> Result<Self, TooMuchState> {
        Maze::new(board, movement).map(Self::of)
    }

    fn of(maze: Maze) -> Self {
        let properties = Properties {
            has_settings: maze.fields.are_used(),
            has_costs: maze.has_costs(),
            is_flood: maze.is_flood(),
            is_jumping: maze.movement.gait.is_jumping(),
            ..Properties::default()
        };
        Self {
            maze: maze.into(),
            properties,
            terrain: Terrain::default(),
            gaps: Gaps::default(),
            numbering: SharedNumbering::default(),
        }
    }

    fn gap(&self, state: State) -> Option<u32> {
        self.gaps.at(&self.maze.board, &self.maze.goals, state.cell)
    }
}

impl Moves for Walker {
    fn properties(&self) -> Properties {
        self.properties
    }

    fn starts(&self) -> Vec<AnyState> {
        self.maze.starts.iter().map(|&cell| AnyState::pack(self.maze.start(cell))).collect()
    }

    fn is_goal(&self, state: AnyState) -> bool {
        self.maze.is_goal(state.unpack())
    }

    fn attempt(&self, from: AnyState, by: Move) -> Result<AnyState, Fault> {
        self.maze.attempt(from.unpack(), by).map(|it| AnyState::pack(it.0))
    }

    fn cost(&self, from: AnyState, by: Move) -> Cost {
        self.maze.attempt(from.unpack(), by).map_or(Cost::ZERO, |it| it.1)
    }

    fn landing(&self, from: AnyState, by: Move) -> AnyState {
        AnyState::pack(self.maze.landing(from.unpack(), by))
    }

    fn attempt_cost(&self) -> usize {
        let Maze { board, movement, .. } = &*self.maze;
        16 + if movement.gait == Gait::Slide { board.rows.max(board.cols) } else { 0 }
    }

    fn controls(&self) -> &[Control] {
        &self.maze.controls
    }

    fn between(&self, start: Option<Cell>, goal: Cell) -> Option<Arc<dyn PuzzleView>> {
        let mut board = Board { goals: vec![goal], aim: Aim::Goals, ..Board::clone(&self.maze.board) };
        if let Some(start) = start {
            (board.starts, board.has_long_start) = (vec![start], false);
        }
        let mut maze = Maze::new(board, self.maze.movement.clone()).ok()?;
        // A cell that is only now a goal stays as low as it was.
        maze.summit = if self.properties.is_flood { 0 } else { maze.summit };
        Some(Arc::new(Self::of(maze)))
    }
}

impl Words for Walker {
    fn profile(&self) -> Profile {
        words::profile(&self.maze)
    }

    fn numbering(&self) -> Option<&SharedNumbering> {
        Some(&self.numbering)
    }

    fn describe(&self, state: AnyState) -> String {
        self.numbering.get().words(state.unpack::<State>().cell)
    }

    fn describe_setting(&self, setting: u64) -> Option<String> {
        self.properties.has_settings.then(|| words::describe_setting(&self.maze, setting))
    }

    fn effects(&self, from: AnyState, to: AnyState) -> Vec<&'static str> {
        words::effects(&self.maze, from.unpack(), to.unpack())
    }

    /// The items that it lacks count for more than any gap.
    fn miss(&self, state: AnyState) -> Option<u64> {
        let (state, items): (State, _) = (state.unpack(), self.maze.fields.items);
        let lacking = u64::from((items.full ^ items.of(state.setting)).count_ones());
        let gap = self.gap(state).or(items.is_used().then_some(0))?;
        Some(lacking << 32 | u64::from(gap))
    }

    fn explain_miss(&self, state: AnyState) -> String {
        words::explain_miss(
            &self.maze,
            state.unpack(),
            self.gap(state.unpack()).unwrap_or(0),
            self.numbering.get(),
        )
    }

    fn table_form(&self) -> Result<TableForm, &'static str> {
        Ok(printing::table_form(&self.maze))
    }

    fn printed(&self, state: AnyState) -> ([i64; 2], Vec<u64>) {
        let State { cell, setting } = state.unpack();
        (cell.counted_from_one(), printing::numbers(self.maze.fields, setting))
    }

    fn read_setting(&self, numbers: &[i128]) -> Option<u64> {
        printing::setting(self.maze.fields, numbers)
    }

    fn read_printed(&self, coordinates: [i64; 2], setting: u64) -> Option<AnyState> {
        Cell::from_counted(coordinates).map(|cell| AnyState::pack(State { cell, setting }))
    }

    fn turns_into(&self, state: AnyState) -> Vec<(AnyState, Cost)> {
        let turns = printing::turns_into(&self.maze, state.unpack());
        turns.into_iter().map(|(from, cost)| (AnyState::pack(from), cost)).collect()
    }

    fn footing(&self, state: AnyState) -> Result<(), Fault> {
        printing::footing(&self.maze, state.unpack())
    }
}

impl Scenery for Walker {
    fn place(&self, state: AnyState) -> Place {
        let State { cell, setting } = state.unpack();
        Place { footprint: Footprint::at(cell), copy: 0, setting }
    }

    fn side_by_side(&self, settings: &[u64]) -> Option<Layout> {
        let (board, name) = (&self.maze.board, |setting| words::describe_setting(&self.maze, setting));
        (settings.len() > 1).then(|| Layout::by_setting([board.rows, board.cols], settings, name))
    }

    fn world(&self, layout: &Layout) -> Bounds {
        board::map::world(&self.maze.board, layout)
    }

    fn paint_ground(&self, painter: &mut Painter, ground: Ground) {
        let (maze, layout, setting) = (&*self.maze, ground.layout, ground.setting);
        let scale = Scale::of(&maze.board.features);
        board::map::paint(painter, (&maze.board, &self.terrain), ground, &|painter, copy, cell, shape| {
            map::paint_tile(painter, maze, scale, layout.setting_of(copy).unwrap_or(setting), cell, shape);
        });
        for (shift, _) in layout.copies() {
            map::paint_thin_walls(painter, maze, painter.view.grid(Origin::BOARD).shifted(shift));
        }
    }

    fn paint_ends(&self, painter: &mut Painter, layout: &Layout) {
        let place = |cell| self.place(AnyState::pack(self.maze.start(cell)));
        let starts: Vec<Place> = board::map::in_view(painter, &self.maze.starts).map(place).collect();
        board::map::paint_ends(painter, layout, &starts, &self.maze.goals);
    }

    fn paint_figure(&self, painter: &mut Painter, grid: Grid, figure: &Figure) {
        let is_far = figure.trip.is_some_and(|trip| !trip.mover.first.touches(trip.landing.first));
        let is_jump = self.properties.is_jumping || (is_far && self.maze.movement.gait != Gait::Slide);
        map::figure::paint(painter, grid, figure, is_jump);
    }

    fn paint_motion(&self, painter: &mut Painter, motion: Motion) {
        motion::paint(painter, &self.maze, motion);
    }

    fn words_at(&self, point: [i64; 2]) -> Option<String> {
        let cell = board::map::cell_at(&self.maze.board, point)?;
        let kind = Some(self.maze.board.kind(cell)).filter(|kind| !kind.symbol.is_empty());
        Some(
            self.numbering.get().words(cell)
                + &kind.map_or(String::new(), |kind| format!(" · {}", board::shading::name(kind))),
        )
    }

    fn put_end(&self, end: End, point: [i64; 2]) -> Result<Edit, &'static str> {
        let cell = board::map::cell_at(&self.maze.board, point);
        let cell = cell.filter(|&cell| self.maze.board.tile(cell) != Some(Tile::Hole));
        cell.map(|cell| Edit::End(end, cell)).ok_or("That is not plain floor")
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.maze.board)
    }
}
