//! A maze as tables, which are filled from its rules as a search comes to need them.
//!
//! A _spot_ is a cell in the layer of one setting, and a move adds a fixed number to it. So a move
//! onto a key, a door or a wall stays in its layer, and what the cell does to the walker is settled
//! only when the spot is [visited](Lattice::visit). That keeps the rules out of the loop over moves.

use super::gait::Gait;
use super::rules::Maze;
use super::state::State;
use super::survey::{FlaggedExits, KNOWN, ORDINARY, SPAN, Surveyor};
use crate::cell::Cell;
use crate::search::{Cost, Move, STATE_BUDGET};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// A cell's exits are a byte.
pub const MOST_MOVES: usize = 8;

/// What comes of a move to a spot.
pub enum Visit {
    /// The spot that the walker is then at, with a bit for each move that it may try from there.
    At(u32, u8),
    Refused,
    Goal,
}

pub struct Lattice {
    pub maze: Arc<Maze>,
    /// In the order tried, with what each adds to a cell and to a spot.
    pub moves: Vec<Move>,
    pub offsets: [Cell; MOST_MOVES],
    pub jumps: [u32; MOST_MOVES],
    /// Spots before and after a layer's cells, so that even a move that is not allowed stays in the layer.
    margin: usize,
    /// A spot is `layer << shift | margin + cell`.
    shift: u32,
    setting_by_layer: Vec<u64>,
    layer_by_setting: FxHashMap<u64, u32>,
    /// Of one layer, since they are the same in all.
    ways_by_spot: Vec<FlaggedExits>,
    surveyor: Surveyor,
    effort: usize,
}

impl Lattice {
    /// `None` if its moves are many, or of no fixed length.
    pub fn new(maze: &Arc<Maze>, place_by_move: &[Move]) -> Option<Self> {
        let Maze { board, controls, movement, .. } = &**maze;
        if controls.len() > MOST_MOVES || movement.gait == Gait::Slide || board.tiles.len() > STATE_BUDGET {
            return None;
        }
        let mut moves: Vec<Move> = (0..controls.len() as Move).collect();
        (0..).zip(place_by_move).for_each(|(by, &place)| moves[place as usize] = by);
        let (mut offsets, mut jumps, mut margin) = ([Cell::default(); MOST_MOVES], [0; MOST_MOVES], 0);
        for (nth, &by) in moves.iter().enumerate() {
            let offset @ Cell { row, col } = controls[by as usize].offset;
            offsets[nth] = offset;
            if (row.unsigned_abs() as usize) < board.rows && (col.unsigned_abs() as usize) < board.cols {
                let length = row * board.cols as i32 + col;
                (jumps[nth], margin) = (length as u32, margin.max(length.unsigned_abs() as usize));
            }
        }
        let size = board.tiles.len() + 2 * margin;
        Some(Self {
            surveyor: Surveyor::new(maze, &moves),
            maze: maze.clone(),
            moves,
            offsets,
            jumps,
            margin,
            shift: size.next_power_of_two().ilog2(),
            setting_by_layer: Vec::new(),
            layer_by_setting: FxHashMap::default(),
            ways_by_spot: vec![0; size],
            effort: 0,
        })
    }

    /// What it costs to enter a cell of each kind, and the range of the kinds that the board has.
    pub fn cost_by_kind(&self) -> ([u32; 256], RangeInclusive<u32>) {
        let (features, plain) = (&self.maze.board.features, self.maze.board.features.numbered(0).cost);
        let costs = features.present().map(|kind| kind.cost);
        let (least, most) = costs.fold((plain, plain), |(least, most), it| (least.min(it), most.max(it)));
        (std::array::from_fn(|kind| features.numbered(kind).cost.clamp(least, most)), least..=most)
    }

    /// How many spots there are so far.
    #[inline(always)]
    pub fn spots(&self) -> usize {
        (self.setting_by_layer.len().saturating_sub(1) << self.shift) + self.ways_by_spot.len()
    }

    /// How many there would be if every setting were reached.
    pub fn most_spots(&self) -> u64 {
        let Maze { fields, movement, .. } = &*self.maze;
        let counts = [fields.keys.full, fields.items.full, movement.breaks.into()];
        counts
            .into_iter()
            .fold(1 << self.shift, |spots: u64, most| spots.saturating_mul(most.saturating_add(1)))
    }

    /// The work done on the tables since it was last asked.
    pub fn take_effort(&mut self) -> usize {
        std::mem::take(&mut self.effort)
    }

    /// The facing is no part of it.
    #[inline(always)]
    pub fn spot(&mut self, State { cell, setting }: State) -> u32 {
        let setting = self.maze.fields.facing.with(setting, 0);
        let is_first = self.setting_by_layer.first() == Some(&setting);
        let layer = if is_first { 0 } else { self.layer(setting) };
        self.place(layer, cell)
    }

    #[inline(never)]
    fn layer(&mut self, setting: u64) -> u32 {
        let next = self.setting_by_layer.len() as u32;
        let layer = *self.layer_by_setting.entry(setting).or_insert(next);
        if layer == next {
            self.setting_by_layer.push(setting);
        }
        layer
    }

    /// `None` if it is off the board, or its setting has not been reached.
    pub fn known_spot(&self, State { cell, setting }: State) -> Option<u32> {
        self.maze
            .board
            .index(cell)
            .and(self.layer_by_setting.get(&setting))
            .map(|&layer| self.place(layer, cell))
    }

    #[inline(always)]
    fn place(&self, layer: u32, cell: Cell) -> u32 {
        layer << self.shift
            | (self.margin + cell.row as usize * self.maze.board.cols + cell.col as usize) as u32
    }

    #[inline(always)]
    pub fn state(&self, spot: u32) -> State {
        State { cell: self.cell(spot), setting: self.setting_by_layer[(spot >> self.shift) as usize] }
    }

    /// `None` if a visit would take the start for a cell that cannot be entered.
    pub fn start_spot(&mut self, start: State) -> Option<u32> {
        self.maze.arrive(start.setting, start.cell, self.maze.board.index(start.cell)?).ok()?;
        Some(self.spot(start))
    }

    /// Where each move from a start leads before it is visited, with its place in the order and its cost.
    pub fn first_moves(&mut self, start: State) -> Vec<(usize, u32, Cost)> {
        let from = self.spot(start);
        let made = |(nth, &by): (usize, &Move)| {
            Some((nth, from.wrapping_add(self.jumps[nth]), self.maze.attempt(start, by).ok()?.1))
        };
        self.moves.iter().enumerate().filter_map(made).collect()
    }

    /// The board's index of a spot's cell.
    #[inline(always)]
    pub fn index(&self, spot: u32) -> u32 {
        (spot & ((1 << self.shift) - 1)).wrapping_sub(self.margin as u32)
    }

    #[inline(always)]
    pub fn cell(&self, spot: u32) -> Cell {
        let (index, cols) = (self.index(spot), self.maze.board.cols as u32);
        Cell::new((index / cols) as i32, (index % cols) as i32)
    }

    /// The exits of a spot, if there is no more to [`visit`](Self::visit) than that.
    #[inline(always)]
    pub fn ordinary_exits(&self, spot: u32) -> Option<u8> {
        let ways = self.ways_by_spot[(spot & ((1 << self.shift) - 1)) as usize];
        (ways >= ORDINARY).then_some(ways as u8)
    }

    /// It may be false only because the spot has not been looked at yet.
    #[inline(always)]
    pub fn is_ordinary(&self, spot: u32) -> bool {
        self.ordinary_exits(spot).is_some()
    }

    /// A bit for each move that may be tried from a spot.
    #[inline(always)]
    pub fn exits(&mut self, spot: u32) -> u8 {
        let place = (spot & ((1 << self.shift) - 1)) as usize;
        if self.ways_by_spot[place] < KNOWN {
            self.survey(self.cell(spot));
        }
        self.ways_by_spot[place] as u8
    }

    /// Where the walker is once a spot's cell has had its effect, unless it is refused. It may add a layer.
    #[inline(always)]
    pub fn settle(&mut self, spot: u32) -> Option<(u32, State)> {
        let before @ State { cell, .. } = self.state(spot);
        self.exits(spot);
        self.effort += 4;
        let setting = self.maze.arrive(before.setting, cell, self.index(spot) as usize).ok()?;
        let after = State { cell, setting };
        Some((if after == before { spot } else { self.spot(after) }, after))
    }

    /// [`visit`](Self::visit), with no call for an ordinary spot.
    #[inline(always)]
    pub fn step_onto(&mut self, spot: u32) -> Visit {
        if let Some(exits) = self.ordinary_exits(spot) { Visit::At(spot, exits) } else { self.visit(spot) }
    }

    #[inline(never)]
    pub fn visit(&mut self, spot: u32) -> Visit {
        match self.settle(spot) {
            None => Visit::Refused,
            Some((_, state)) if self.maze.is_goal(state) => Visit::Goal,
            Some((at, _)) => Visit::At(at, self.exits(spot)),
        }
    }

    /// Works out the span that a cell is in.
    #[cold]
    fn survey(&mut self, Cell { row, col }: Cell) {
        let (first, cols) = (Cell::new(row, col - col % SPAN as i32), self.maze.board.cols);
        let (place, len) = (self.place(0, first) as usize, SPAN.min(cols - first.col as usize));
        self.effort += self.surveyor.fill(&self.maze, first, &mut self.ways_by_spot[place..][..len]);
    }
}
