//! The block, as the rest of the crate sees it.

use super::rules::{Level, bears};
use super::state::{Pose, State};
use super::switches::{BadRule, Mechanisms};
use super::{map, motion, words};
use crate::cell::{Cell, Footprint, SharedNumbering};
use crate::picture::{Bounds, Figure, Grid, Layout, Painter, Place};
use crate::puzzles::board::shading::Scale;
use crate::puzzles::board::{self, Board, Terrain};
use crate::puzzles::controls::{Control, Fault};
use crate::puzzles::ground::Ground;
use crate::puzzles::profile::{Profile, Properties, TableForm};
use crate::puzzles::state::AnyState;
use crate::puzzles::view::{Edit, End, Motion, Moves, Scenery, Words};
use crate::search::{Cost, Move};

static CHANGE_CUBE: Control =
    Control::new(["S", "", ""], &["change cube", "switch", "swap", "space"], Cell::new(0, 0));

pub struct Block {
    pub(super) level: Level,
    terrain: Terrain,
    numbering: SharedNumbering,
}

impl Block {
    /// If one of the board's switches or splits cannot stand, it comes back without any.
    pub fn new(mut board: Board) -> (Self, Option<BadRule>) {
        let (mechanisms, bad) = match Mechanisms::of(&board) {
            Ok(mechanisms) => (mechanisms, None),
            Err(bad) => {
                (board.switches, board.splits) = Default::default();
                (Mechanisms::default(), Some(bad))
            }
        };
        (
            Self {
                level: Level { board: board.into(), mechanisms: mechanisms.into() },
                terrain: Terrain::default(),
                numbering: SharedNumbering::default(),
            },
            bad,
        )
    }

    pub(super) fn goal(&self) -> Cell {
        self.level.board.goals.first().copied().unwrap_or_default()
    }

    /// The steps between the goal and the nearer half.
    fn gap(&self, State { cells, .. }: State) -> u32 {
        cells.first.steps_to(self.goal()).min(cells.second.steps_to(self.goal()))
    }
}

impl Moves for Block {
    fn properties(&self) -> Properties {
        let board = &self.level.board;
        Properties {
            is_long: true,
            has_settings: board.has_mechanisms(),
            has_costs: board.features.has_costs(),
            ..Properties::default()
        }
    }

    fn starts(&self) -> Vec<AnyState> {
        let cells = &self.level.board.starts;
        let start =
            cells.first().zip(cells.last()).map(|(&a, &b)| AnyState::pack(State::on(Footprint::on(a, b))));
        start.into_iter().collect()
    }

    fn is_goal(&self, state: AnyState) -> bool {
        self.level.is_goal(state.unpack())
    }

    fn attempt(&self, from: AnyState, by: Move) -> Result<AnyState, Fault> {
        self.level.attempt(from.unpack(), by).map(AnyState::pack)
    }

    fn landing(&self, from: AnyState, by: Move) -> AnyState {
        AnyState::pack(from.unpack::<State>().landing(by))
    }

    fn cost(&self, from: AnyState, by: Move) -> Cost {
        self.level.cost(from.unpack(), by)
    }

    fn parts(&self, state: AnyState) -> Move {
        1 + Move::from(state.unpack::<State>().is_split())
    }

    fn change_of_part(&self) -> Option<(&Control, &'static str)> {
        Some((&CHANGE_CUBE, "S changes cube, but there are no two cubes here"))
    }

    fn mover(&self, from: AnyState, by: Move) -> AnyState {
        AnyState::pack(from.unpack::<State>().mover(by))
    }

    fn part_after(&self, from: AnyState, by: Move) -> Move {
        let from: State = from.unpack();
        let held = self.level.sends(from, by).map_or(from.landing(by).cells.first, |[first, _]| first);
        self.level.attempt(from, by).is_ok_and(|to| to.is_split() && to.cells.second == held).into()
    }

    fn leaps(&self, from: AnyState, by: Move) -> Vec<Cell> {
        self.level.sends(from.unpack(), by).into_iter().flatten().collect()
    }
}

impl Words for Block {
    fn profile(&self) -> Profile {
        words::profile(&self.level.board)
    }

    fn numbering(&self) -> Option<&SharedNumbering> {
        Some(&self.numbering)
    }

    fn describe(&self, state: AnyState) -> String {
        words::describe(state.unpack(), self.numbering.get())
    }

    fn describe_setting(&self, setting: u64) -> Option<String> {
        (!self.level.board.switches.is_empty())
            .then(|| words::describe_setting(&self.level, setting, self.numbering.get()))
    }

    fn icon(&self, state: AnyState) -> &'static str {
        words::ICONS[Pose::of(state.unpack::<State>().cells) as usize]
    }

    fn effects(&self, from: AnyState, to: AnyState) -> Vec<&'static str> {
        words::effects(from.unpack(), to.unpack())
    }

    fn miss(&self, state: AnyState) -> Option<u64> {
        let state: State = state.unpack();
        Some(2 * u64::from(self.gap(state)) + u64::from(state.is_split()))
    }

    fn explain_miss(&self, state: AnyState) -> String {
        words::explain_miss(state.unpack(), self.gap(state.unpack()), self.numbering.get())
    }

    fn table_form(&self) -> Result<TableForm, &'static str> {
        if self.level.board.has_mechanisms() {
            return Err(
                "a table of distances cannot name bridges or cubes, so it needs a board with no switches or splits",
            );
        }
        Ok(TableForm { poses: &Pose::WHOLE, ..TableForm::ROWS_AND_COLUMNS })
    }

    fn printed(&self, state: AnyState) -> ([i64; 2], Vec<u64>) {
        let State { cells, .. } = state.unpack();
        (cells.first.counted_from_one(), vec![Pose::of(cells) as u64])
    }

    fn read_printed(&self, coordinates: [i64; 2], pose: u64) -> Option<AnyState> {
        let first = Cell::from_counted(coordinates)?;
        Some(AnyState::pack(State::on(Footprint { first, second: first.plus(Pose::WHOLE[pose as usize].1) })))
    }

    fn footing(&self, state: AnyState) -> Result<(), Fault> {
        self.level.support(state.unpack(), state.unpack::<State>().is_standing())
    }
}

impl Scenery for Block {
    fn place(&self, state: AnyState) -> Place {
        let State { cells, flipped } = state.unpack();
        // Two cubes go on the first copy.
        Place { footprint: cells, copy: Pose::of(cells) as usize % 3, setting: flipped }
    }

    fn side_by_side(&self, _settings: &[u64]) -> Option<Layout> {
        let board = &self.level.board;
        Some(Layout::side_by_side(true, [board.rows, board.cols], Pose::NAMES.map(String::from).into()))
    }

    fn world(&self, layout: &Layout) -> Bounds {
        board::map::world(&self.level.board, layout)
    }

    fn paint_ground(&self, painter: &mut Painter, ground: Ground) {
        let (flipped, scale) = (ground.setting, Scale::of(&self.level.board.features));
        board::map::paint(painter, (&self.level.board, &self.terrain), ground, &|painter, _, cell, shape| {
            map::paint_tile(painter, &self.level, scale, flipped, cell, shape);
        });
    }

    fn paint_ends(&self, painter: &mut Painter, layout: &Layout) {
        board::map::paint_ends(painter, layout, &self.places(&self.starts()), &self.level.board.goals);
    }

    fn paint_figure(&self, painter: &mut Painter, grid: Grid, figure: &Figure) {
        map::figure::paint(painter, &self.level, grid, figure);
    }

    fn paint_signs(&self, painter: &mut Painter, pointed: Option<Cell>) {
        pointed.into_iter().for_each(|cell| map::paint_links(painter, &self.level.board, cell));
    }

    fn paint_motion(&self, painter: &mut Painter, motion: Motion) {
        motion::paint(painter, &self.level, motion);
    }

    fn words_at(&self, point: [i64; 2]) -> Option<String> {
        board::map::cell_at(&self.level.board, point).map(|cell| self.numbering.get().words(cell))
    }

    fn put_end(&self, end: End, point: [i64; 2]) -> Result<Edit, &'static str> {
        let is_firm = |cell: &Cell| self.level.board.tile(*cell).is_some_and(|tile| bears(tile, true));
        let cell = board::map::cell_at(&self.level.board, point).filter(is_firm);
        cell.map(|cell| Edit::End(end, cell)).ok_or("That is not plain floor")
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.level.board)
    }
}
