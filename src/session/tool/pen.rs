//! The brushes. Each takes a board, and gives the board as it should be after a stroke.

use crate::cell::Cell;
use crate::puzzles::{Board, Brush, Split, Switch, Tile, Verb};

/// What one event of a stroke has done.
#[derive(Default)]
pub struct PenChange {
    /// `None` if nothing has changed.
    pub board: Option<Board>,
    pub notice: Option<&'static str>,
}

#[derive(Default)]
pub struct Pen {
    brush: Brush,
    verb: Verb,
    /// The piece may start on two cells.
    pub can_lie: bool,
    /// The `text_id` of the text that it was taken up on. Its Undo button goes back to no earlier one.
    pub first_text: u32,
    /// The switch being linked, or the split tile and its first target.
    pending: Vec<Cell>,
    /// The first and the latest cell of the stroke under way.
    stroke: Option<[Cell; 2]>,
    /// The board as it was when an end was picked up. Only where the end is put down may differ from it.
    untouched: Option<Board>,
}

impl PenChange {
    /// `from` is the board that the change is made to, and `shown` the one that it replaces.
    fn of(
        shown: &Board,
        from: &Board,
        change: impl FnOnce(&mut Board) -> Result<(), String>,
    ) -> Result<Self, String> {
        let mut board = from.clone();
        change(&mut board)?;
        let has_lost_link = !from.links().is_subset(&board.links());
        let notice =
            has_lost_link.then_some("That took away a switch, a split or a link. Undo brings it back.");
        Ok(Self { board: (board != *shown).then_some(board), notice })
    }
}

impl Pen {
    pub fn choose(&mut self, brush: Brush, verb: Verb) {
        if brush != self.brush {
            self.drop_all();
        }
        (self.brush, self.verb) = (brush, verb);
    }

    /// For a board that lacks the brush in hand.
    pub fn take_usual_brush(&mut self) {
        self.choose(Brush::default(), Verb::default());
    }

    pub fn chosen(&self) -> (Brush, Verb) {
        (self.brush, self.verb)
    }

    pub fn pending(&self) -> &[Cell] {
        &self.pending
    }

    pub fn lift(&mut self) {
        (self.stroke, self.untouched) = (None, None);
    }

    pub fn drop_all(&mut self) {
        self.lift();
        self.pending.clear();
    }

    pub fn hint(&self) -> &'static str {
        match (self.brush, self.pending.len()) {
            (Brush::Floor | Brush::Fragile | Brush::Kind(_), _) => "Click or drag to lay tiles.",
            (Brush::Erase, _) if !self.can_lie => {
                "Click or drag to build walls. The start and the goal can only be moved."
            }
            (Brush::Erase, _) => {
                "Click or drag to make holes or take off switches. The start and the goal can only be moved."
            }
            (Brush::Start, _) if !self.can_lie => "Click to move the start.",
            (Brush::Start, _) => "Click for a standing start, or drag to a neighbour for a lying one.",
            (Brush::Goal, _) => "Click to move the goal.",
            (Brush::Split, 0) => "Click the split tile.",
            (Brush::Split, 1) => "Click where the first cube arrives.",
            (Brush::Split, _) => "Click where the second cube arrives.",
            (Brush::Soft, 0) => "Click a cell for a soft switch, which any piece presses, then its bridges.",
            (_, 0) => {
                "Click a cell for a heavy switch, which only the standing block presses, then its bridges."
            }
            _ => "Click cells to link or unlink them as bridges. Click the switch again to finish.",
        }
    }

    pub fn resize(&mut self, board: &Board, rows: usize, cols: usize) -> Result<PenChange, String> {
        self.drop_all();
        PenChange::of(board, board, |board| {
            Board::check_size(rows as u64, cols as u64).map(|()| board.resize(rows, cols))
        })
    }

    pub fn begin(&mut self, board: &Board, cell: Cell) -> Result<PenChange, String> {
        if !matches!(self.brush, Brush::Soft | Brush::Heavy | Brush::Split) {
            self.stroke = Some([cell; 2]);
            self.untouched = matches!(self.brush, Brush::Start | Brush::Goal).then(|| board.clone());
            return self.paint(board, cell, &[cell]);
        } else if board.goals.contains(&cell) {
            return Err("the goal cannot be part of a switch or a split".into());
        }
        match (self.brush, &self.pending[..]) {
            _ if board.tile(cell).is_none() => {}
            (Brush::Split, &[_, first]) if first == cell => {}
            (Brush::Split, &[at, first]) => {
                self.pending.clear();
                return PenChange::of(board, board, |board| {
                    board.add_split(Split { at, targets: [first, cell] });
                    Ok(())
                });
            }
            (Brush::Soft | Brush::Heavy, &[at]) if at == cell => self.pending.clear(),
            (Brush::Soft | Brush::Heavy, &[at]) => {
                let like =
                    Switch { at, heavy: self.brush == Brush::Heavy, verb: self.verb, bridges: Vec::new() };
                let stroke = PenChange::of(board, board, |board| board.link(&like, cell))?;
                // Unlinking this very bridge is what was asked for.
                return Ok(PenChange {
                    notice: stroke.notice.filter(|_| !board.links().contains(&[at, cell])),
                    ..stroke
                });
            }
            _ => self.pending.push(cell),
        }
        Ok(PenChange::default())
    }

    pub fn go_on(&mut self, board: &Board, to: Cell) -> Option<Result<PenChange, String>> {
        let [first, from] = self.stroke.filter(|&[_, from]| from != to)?;
        self.stroke = Some([first, to]);
        // A quick hand skips cells between two events.
        let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).min(1 << 20);
        let between = |a: i32, b: i32, step: u32| {
            a + (f64::from(b - a) * f64::from(step) / f64::from(steps)).round() as i32
        };
        let cells: Vec<Cell> = (1..=steps)
            .map(|step| Cell::new(between(from.row, to.row, step), between(from.col, to.col, step)))
            .collect();
        Some(self.paint(board, first, &cells))
    }

    fn paint(&self, board: &Board, first: Cell, cells: &[Cell]) -> Result<PenChange, String> {
        let last = cells[cells.len() - 1];
        PenChange::of(board, self.untouched.as_ref().unwrap_or(board), |board| {
            match self.brush {
                Brush::Start if self.can_lie && first.steps_to(last) == 1 => {
                    board.move_start(&[first.min(last), first.max(last)]);
                }
                Brush::Start => board.move_start(&[last]),
                Brush::Goal => board.move_goal(last),
                Brush::Kind(kind) => cells.iter().for_each(|&cell| board.lay_kind(cell, kind)),
                Brush::Erase => cells.iter().for_each(|&cell| board.erase(cell)),
                brush => cells.iter().for_each(|&cell| {
                    board.lay(cell, if brush == Brush::Floor { Tile::Floor } else { Tile::Fragile });
                }),
            }
            Ok(())
        })
    }
}
