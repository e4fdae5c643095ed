//! The plates that carry the states' labels. All are of one size, which a sample of the labels decides.

use crate::picture::{Colour, Mark, Painter, Rect};
use crate::puzzles::Exploration;

/// In CSS pixels: the text, the room for a letter and for a line, and the margin round them.
const TEXT: f64 = 12.0;
const LETTER: f64 = 8.4;
const LINE: f64 = 14.0;
const MARGIN: [f64; 2] = [7.0, 5.0];
const MOST_LETTERS: usize = 20;
const MOST_LINES: usize = 6;
const SAMPLES: usize = 24;

#[derive(Clone, Copy)]
pub struct Plates {
    letters: usize,
    lines: usize,
}

impl Plates {
    pub fn of(exploration: &Exploration, found: usize) -> Self {
        let ids: Vec<_> = (0..found).rev().step_by(found / SAMPLES + 1).chain([0]).collect();
        let (mut letters, mut lines) = (1, 1);
        for label in exploration.states(&ids).into_iter().map(|state| exploration.puzzle().describe(state)) {
            letters = label.lines().map(|line| line.chars().count()).fold(letters, usize::max);
            lines = lines.max(label.lines().count());
        }
        Self { letters: letters.min(MOST_LETTERS), lines: lines.min(MOST_LINES) }
    }

    /// In CSS pixels.
    pub fn size(self) -> [f64; 2] {
        [self.letters as f64 * self.pitch() + 2.0 * MARGIN[0], self.lines as f64 * LINE + 2.0 * MARGIN[1]]
    }

    /// A narrow label of several lines is most likely a board, whose cells are square.
    fn pitch(self) -> f64 {
        if self.lines > 1 && self.letters <= self.lines + 1 { LINE - 2.0 } else { LETTER }
    }

    /// `scale` is the picture's pixels to one of a plate's CSS pixels.
    pub fn write(
        self,
        painter: &mut Painter,
        plate: Rect,
        scale: f64,
        colour: Colour,
        label: impl FnOnce() -> String,
    ) {
        let (size, [x, y]) = ((TEXT * scale).floor(), plate.centre());
        if size < painter.px(6.0) {
            return;
        }
        let label = label();
        let lines: Vec<&str> = label.lines().take(self.lines).collect();
        let from_middle =
            |nth: usize, count: usize, step: f64| (nth as f64 - (count as f64 - 1.0) / 2.0) * step * scale;
        for (row, line) in lines.iter().enumerate() {
            let (mut letters, y) = (
                line.chars().take(self.letters + 2).collect::<Vec<_>>(),
                y + from_middle(row, lines.len(), LINE),
            );
            // The margin holds one more.
            if letters.len() > self.letters + 1 {
                letters.splice(self.letters.., ['…']);
            }
            let mut write =
                |x, text| painter.picture.marks.push(Mark::Text { at: [x, y], size, colour, text });
            if self.lines == 1 {
                write(x, letters.into_iter().collect());
                continue;
            }
            // Letter by letter, so that they line up in columns.
            for (nth, letter) in letters.iter().enumerate().filter(|it| !it.1.is_whitespace()) {
                write(x + from_middle(nth, letters.len(), self.pitch()), letter.to_string());
            }
        }
    }
}
