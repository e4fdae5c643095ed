//! One case's cells, each as a byte that stands for its symbol.

use super::layout::{Cutter, GridRow, RowLayout};
use crate::cell::Cell;
use crate::lanes::{LANES, padded};
use crate::puzzles::LONGEST_SIDE;
use crate::read::bytes::{contains, distinct};
use crate::read::error::TextFault;
use crate::read::position::span;
use crate::read::symbol::{each_non_ascii, normal};
use crate::work::Meter;
use std::borrow::Cow;

/// A symbol's code is its ASCII value, or this plus its place among the longer symbols.
const FIRST_LONG: u8 = 128;

pub struct CellGrid<'a> {
    /// A row may be shorter than `cols`.
    pub codes_by_row: Vec<Cow<'a, [u8]>>,
    pub cols: usize,
    /// Spaces are cells here, so a short row has only lost its trailing ones.
    pub has_spaces: bool,
    /// The numbers of the header that are not the size.
    pub other_numbers: Vec<i64>,
    /// Its header says `type octile`.
    pub is_octile: bool,
    /// For each cell of a drawing, a bit for each side on which it has a wall. Empty in any other grid.
    pub thin_walls: Vec<u8>,
    /// Why a grid that looks like a drawing cannot be read as one.
    pub drawing_fault: Option<TextFault>,
    /// Where each cell of a drawing is among the characters.
    places: Vec<Cell>,
    text: &'a str,
    rows: Vec<GridRow<'a>>,
    layout: RowLayout,
    long_symbols: Vec<String>,
}

/// The cells of a drawing.
pub struct Drawn {
    pub codes_by_row: Vec<Vec<u8>>,
    /// Where each is among the characters.
    pub places: Vec<Cell>,
    pub thin_walls: Vec<u8>,
}

impl<'a> CellGrid<'a> {
    pub(super) async fn encode(
        text: &'a str,
        rows: Vec<GridRow<'a>>,
        layout: RowLayout,
        has_spaces: bool,
        meter: &Meter,
    ) -> Result<Self, TextFault> {
        let (mut cutter, mut long_symbols, mut codes_by_row) =
            (Cutter::new(layout), Vec::<String>::new(), Vec::new());
        // Spellings that have been met, so that each is made normal once.
        let mut spellings: Vec<(String, u8)> = Vec::new();
        let mut characters: Vec<(u32, u8)> = Vec::new();
        for &row in &rows {
            let quick = cutter.bytes(row).or_else(|| {
                let is_by_character = cutter.is_by_character(row);
                is_by_character
                    .then(|| by_character(row.source, &mut characters, &mut long_symbols))?
                    .map(Cow::Owned)
            });
            if let Some(codes) = quick {
                if !row.strip.is_plain {
                    meter.spend(row.source.len() / 2).await;
                }
                codes_by_row.push(codes);
                continue;
            }
            let (mut codes, mut fault) = (Vec::new(), None);
            cutter.each_cell(row, &mut |spelling, part| match *spelling.as_bytes() {
                _ if codes.len() > LONGEST_SIDE || fault.is_some() => {}
                [ascii] => codes.push(ascii),
                _ if let Some(&(_, code)) = spellings.iter().find(|it| it.0 == spelling) => codes.push(code),
                _ => match code_of(&normal(spelling), &mut long_symbols) {
                    Ok(code) => {
                        spellings.extend((spellings.len() < 256).then(|| (spelling.into(), code)));
                        codes.push(code);
                    }
                    Err(message) => fault = Some(TextFault::at(text, part, message)),
                },
            });
            fault.map_or(Ok(()), Err)?;
            meter.spend(8 * row.source.len()).await;
            codes_by_row.push(Cow::Owned(codes));
        }
        let cols = codes_by_row.iter().map(|codes| codes.len()).max().unwrap_or(0);
        Ok(Self {
            codes_by_row,
            cols,
            has_spaces,
            other_numbers: Vec::new(),
            is_octile: false,
            thin_walls: Vec::new(),
            drawing_fault: None,
            places: Vec::new(),
            text,
            rows,
            layout,
            long_symbols,
        })
    }

    /// Keeps only the characters that are the cells of a drawing.
    pub(super) fn narrow_to(&mut self, Drawn { codes_by_row, places, thin_walls }: Drawn) {
        self.cols = codes_by_row[0].len();
        self.codes_by_row = codes_by_row.into_iter().map(Cow::Owned).collect();
        (self.places, self.thin_walls, self.has_spaces) = (places, thin_walls, true);
    }

    pub fn symbol(&self, code: u8) -> String {
        code.checked_sub(FIRST_LONG)
            .map_or_else(|| char::from(code).into(), |nth| self.long_symbols[usize::from(nth)].clone())
    }

    /// Whether each cell is one grapheme, so that no longer symbol can be in the grid.
    pub fn is_packed(&self) -> bool {
        matches!(self.layout, RowLayout::Packed | RowLayout::Alternating)
    }

    /// Whether a word processor may have joined or replaced cells.
    pub(super) fn has_typography(&self) -> bool {
        let has_any = |row: &str| ['–', '—', '―', '…'].into_iter().any(|it| contains(row, it));
        self.rows.iter().any(|row| !row.strip.is_plain && has_any(row.source))
    }

    /// A fault at a cell, or at the end of its row if the row is shorter.
    pub fn fault(&self, cell: Cell, message: impl Into<String>) -> TextFault {
        let cell =
            self.places.get(cell.row as usize * self.cols + cell.col as usize).copied().unwrap_or(cell);
        let row = self.rows[cell.row as usize];
        let (mut col, mut offset) = (0, span(self.text, row.source).end);
        Cutter::new(self.layout).each_cell(row, &mut |_, part| {
            offset = if col == cell.col { span(self.text, part).start } else { offset };
            col += 1;
        });
        TextFault::new(offset, message)
    }

    /// A value for each cell, in reading order. `fill` is given each row's values, which begin as `usual`, with its
    /// codes. Past the end of a short row they are `filler`.
    pub async fn per_cell<T: Copy>(
        &self,
        usual: T,
        filler: T,
        meter: &Meter,
        fill: impl Fn(&mut [T], &[u8]),
    ) -> Vec<T> {
        // It grows by rows, since the first touch of a large board's memory is too long for one slice.
        let (mut values, row) =
            (Vec::with_capacity(self.codes_by_row.len() * self.cols), vec![usual; self.cols]);
        for codes in &self.codes_by_row {
            let start = values.len();
            values.extend_from_slice(&row);
            let (written, missing) = values[start..].split_at_mut(codes.len());
            fill(written, codes);
            missing.fill(filler);
            meter.spend(self.cols / 4).await;
        }
        values
    }

    /// How many cells have each code.
    pub async fn counts(&self, meter: &Meter) -> [usize; 256] {
        let mut counts = [0; 256];
        for codes in &self.codes_by_row {
            for &code in codes.iter() {
                counts[usize::from(code)] += 1;
            }
            meter.spend(codes.len()).await;
        }
        counts
    }

    /// The cells with this code, in reading order.
    pub fn cells_with(&self, code: u8) -> impl Iterator<Item = Cell> {
        let rows = (0..).zip(&self.codes_by_row);
        rows.flat_map(move |(row, codes)| {
            memchr::memchr_iter(code, codes).map(move |col| Cell::new(row, col as i32))
        })
    }

    pub fn code(&self, cell: Cell) -> Option<u8> {
        self.codes_by_row.get(cell.row as usize)?.get(cell.col as usize).copied()
    }

    /// The codes in use, in the order they first appear.
    pub fn codes(&self) -> Vec<u8> {
        let mut codes = distinct(self.codes_by_row.iter().map(|row| &**row));
        let is_cut_short = self.has_spaces && self.codes_by_row.iter().any(|row| row.len() < self.cols);
        codes.extend((is_cut_short && !codes.contains(&b' ')).then_some(b' '));
        codes
    }
}

/// The codes of a row with a cell for each character. `None` at a fault, which cutting the row will place.
fn by_character(row: &str, known: &mut Vec<(u32, u8)>, long_symbols: &mut Vec<String>) -> Option<Vec<u8>> {
    let bytes = row.as_bytes();
    let (mut codes, mut count, mut done, mut is_sound) = (vec![0; bytes.len() + LANES], 0, 0, true);
    each_non_ascii(
        row,
        #[inline(always)]
        |character| {
            // An ASCII character is its own code. Copying too many is quicker than copying just those that are due.
            for ahead in (0..character.start - done).step_by(LANES) {
                codes[count + ahead..][..LANES].copy_from_slice(&padded::<LANES>(bytes, done + ahead, 0));
            }
            count += character.start - done;
            let key = u32::from_be_bytes(padded(bytes, character.start, 0)) >> (32 - 8 * character.len());
            done = character.end;
            codes[count] = if let Some(&(_, code)) = known.iter().find(|it| it.0 == key) {
                code
            } else {
                let code = code_of(&normal(&row[character]), long_symbols).ok();
                known.extend(code.map(|code| (key, code)));
                is_sound &= code.is_some();
                code.unwrap_or(0)
            };
            count += 1;
        },
    );
    is_sound.then(|| [&codes[..count], &bytes[done..]].concat())
}

fn code_of(symbol: &str, long_symbols: &mut Vec<String>) -> Result<u8, &'static str> {
    if let &[ascii] = symbol.as_bytes() {
        return Ok(ascii);
    } else if symbol.contains(char::REPLACEMENT_CHARACTER) {
        // Different bytes have all become this one character, so walls can no longer be told from floor.
        return Err(
            "this symbol was lost, because the file is not UTF-8: save it as UTF-8 and open it again",
        );
    }
    let nth = long_symbols.iter().position(|known| known == symbol).unwrap_or(long_symbols.len());
    let code = FIRST_LONG.checked_add(nth as u8).ok_or("this has too many different symbols to be a grid")?;
    long_symbols.extend((nth == long_symbols.len()).then(|| symbol.into()));
    Ok(code)
}
