//! A maze drawn with posts and lines, whose walls lie between its cells.

use super::grid::{CellGrid, Drawn};
use crate::cell::Cell;
use crate::read::rules::CaseRules;
use crate::work::Meter;
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ink {
    Blank,
    Across,
    Down,
    Post,
    /// A symbol of the cell that it is in.
    Mark,
}

fn ink(symbol: &str, post: &str) -> Ink {
    let mut chars = symbol.chars();
    match (chars.next(), chars.next()) {
        (Some(' '), None) => Ink::Blank,
        (Some('-' | '=' | '─' | '━' | '═'), None) => Ink::Across,
        (Some('|' | '│' | '┃' | '║'), None) => Ink::Down,
        (Some('+' | '\u{2500}'..='\u{257f}'), None) => Ink::Post,
        _ if symbol == post || (post, symbol) == (".", ":") => Ink::Post,
        _ => Ink::Mark,
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// What each code is, if a grid opens like a drawing and no rule line names its strokes.
fn inks(grid: &CellGrid, rules: CaseRules) -> Option<[Ink; 256]> {
    let symbol = |row, col| grid.code(Cell::new(row, col)).map(|code| grid.symbol(code)).unwrap_or_default();
    let corner = symbol(0, 0);
    let post = if ["o", "O", ".", "*", "·", "•"].contains(&&*corner) { &corner } else { "+" };
    // The way in may be at the corner.
    let opens = matches!(ink(&corner, post), Ink::Post | Ink::Down | Ink::Across)
        && (0..12).any(|col| (0..3).any(|row| ink(&symbol(row, col), post) == Ink::Across));
    opens.then_some(())?;
    let mut inks = [Ink::Blank; 256];
    for code in grid.codes() {
        let symbol = grid.symbol(code);
        inks[usize::from(code)] = ink(&symbol, post);
        let is_stroke = !matches!(inks[usize::from(code)], Ink::Blank | Ink::Mark);
        (!is_stroke || rules.role(&symbol).is_none()).then_some(())?;
    }
    inks.contains(&Ink::Down).then_some(inks)
}

/// If a grid is such a drawing, makes its cells those of the drawing. A grid that only looks like
/// one is left as it is, with the reason, so that its symbols can be asked about.
pub async fn read(grid: &mut CellGrid<'_>, rules: CaseRules<'_>, meter: &Meter) {
    let Some(inks) = inks(grid, rules) else { return };
    match (Drawing { rows: &grid.codes_by_row, cols: grid.cols, inks }).cells(meter).await {
        Ok(drawn) => grid.narrow_to(drawn),
        Err(([row, col], reason)) => {
            let message = format!("this looks like a maze of thin walls, but {reason}");
            grid.drawing_fault = Some(grid.fault(Cell::new(row as i32, col as i32), message));
        }
    }
}

/// The row and column of a character.
type RowColumn = [usize; 2];
/// Where a grid stops being a drawing, and why.
type DrawingFault = (RowColumn, &'static str);

struct Drawing<'a> {
    rows: &'a [Cow<'a, [u8]>],
    cols: usize,
    inks: [Ink; 256],
}

impl Drawing<'_> {
    #[inline(always)]
    fn code(&self, [row, col]: RowColumn) -> u8 {
        if let Some(&code) = self.rows[row].get(col) { code } else { b' ' }
    }

    #[inline(always)]
    fn ink(&self, spot: RowColumn) -> Ink {
        self.inks[usize::from(self.code(spot))]
    }

    /// The rows and the columns from one line to the next. The lines are evenly spaced, so that divides the place of each.
    async fn pitch(&self, meter: &Meter) -> Result<[usize; 2], DrawingFault> {
        let (mut height, mut width) = (self.rows.len() - 1, self.cols - 1);
        for (row, codes) in self.rows.iter().enumerate() {
            let with_this_row = gcd(row, height);
            for col in 0..codes.len() {
                let ink = self.ink([row, col]);
                height = if matches!(ink, Ink::Post | Ink::Across) { with_this_row } else { height };
                width = if matches!(ink, Ink::Post | Ink::Down) { gcd(col, width) } else { width };
                if height < 2 || width < 2 {
                    return Err(([row, col], "its lines are not evenly spaced with room between them"));
                }
            }
            meter.spend(2 * codes.len()).await;
        }
        Ok([height, width])
    }

    /// Whether there is a wall between a post and the next, which is `length` of these steps away.
    #[inline(always)]
    fn has_wall(
        &self,
        [row, col]: RowColumn,
        [down, across]: RowColumn,
        length: usize,
    ) -> Result<bool, DrawingFault> {
        let first = self.ink([row + down, col + across]);
        for nth in 1..length {
            let spot = [row + nth * down, col + nth * across];
            if first == Ink::Mark || self.ink(spot) != first {
                return Err((spot, "this is neither a whole wall nor a gap: marks go inside the cells"));
            }
        }
        Ok(first != Ink::Blank)
    }

    /// Where the symbol is of the cell whose upper left post is at `[top, left]`.
    #[inline(always)]
    fn mark(&self, [top, left]: RowColumn, [height, width]: RowColumn) -> Result<RowColumn, DrawingFault> {
        let mut mark = None;
        for row in top + 1..top + height {
            for col in left + 1..left + width {
                let spot = [row, col];
                if self.ink(spot) == Ink::Mark && self.code(*mark.get_or_insert(spot)) != self.code(spot) {
                    return Err((spot, "this cell holds two symbols"));
                }
            }
        }
        Ok(mark.unwrap_or([top + 1, left + 1]))
    }

    async fn cells(&self, meter: &Meter) -> Result<Drawn, DrawingFault> {
        let [height, width] = self.pitch(meter).await?;
        let (rows, cols) = ((self.rows.len() - 1) / height, (self.cols - 1) / width);
        let (mut places, mut thin_walls) = (Vec::with_capacity(rows * cols), Vec::with_capacity(rows * cols));
        let mut codes_by_row = Vec::new();
        for top in (0..rows).map(|row| row * height) {
            let mut codes = Vec::with_capacity(cols);
            for col in 0..cols {
                let left = col * width;
                let [above, below] = [
                    self.has_wall([top, left], [0, 1], width)?,
                    self.has_wall([top + height, left], [0, 1], width)?,
                ];
                let [before, after] = [
                    self.has_wall([top, left], [1, 0], height)?,
                    self.has_wall([top, left + width], [1, 0], height)?,
                ];
                thin_walls.push(
                    u8::from(above) | u8::from(below) << 1 | u8::from(before) << 2 | u8::from(after) << 3,
                );
                let mark = self.mark([top, left], [height, width])?;
                places.push(Cell::new(mark[0] as i32, mark[1] as i32));
                codes.push(self.code(mark));
            }
            codes_by_row.push(codes);
            meter.spend(2 * height * self.cols).await;
        }
        // Lines round every cell make a table, and are no walls.
        if thin_walls.iter().all(|&sides| sides == 0b1111) {
            thin_walls = Vec::new();
        }
        Ok(Drawn { codes_by_row, places, thin_walls })
    }
}
