//! The numbers of a board's rows and columns, along its edges or else along the view's.

use crate::cell::{Cell, Numbering};
use crate::picture::{Grid, Mark, Painter, Rect};

/// In CSS pixels.
const TEXT: f64 = 11.0;
const DIGIT: f64 = 7.0;
const HEIGHT: f64 = 16.0;

/// One edge's numbers.
struct Ruler {
    /// 0 if it runs across, and 1 if down.
    axis: usize,
    count: usize,
    /// Where the middle of its numbers lies on the other axis, and their width and height.
    middle: f64,
    size: [f64; 2],
    /// The board's edge is out of view, so it lies over the board.
    is_pinned: bool,
}

/// `grid` is of a board of `rows` by `cols`. The columns' numbers go beneath one that has a name above it.
pub fn paint_rulers(
    painter: &mut Painter,
    grid: Grid,
    ([rows, cols], has_name): ([usize; 2], bool),
    numbering: Numbering,
    pointed: Option<Cell>,
) {
    let size = |count: usize| [count.to_string().len() as f64 * DIGIT + 6.0, HEIGHT].map(|it| painter.px(it));
    let board = Rect::between(
        grid.origin,
        [0, 1].map(|axis| grid.origin[axis] + grid.cell * [cols, rows][axis] as f64),
    );
    let ruler = |axis: usize, count: usize| {
        let (size, limit) = (size(count), [painter.picture.height, painter.picture.width][axis] as f64);
        let half = size[1 - axis] / 2.0;
        let edge = if axis == 0 && has_name { board.bottom + half } else { grid.origin[1 - axis] - half };
        let middle = edge.min(limit - half).max(half);
        Ruler { axis, count, middle, size, is_pinned: (middle - edge).abs() > painter.px(3.0) }
    };
    let rulers = [ruler(0, cols), ruler(1, rows)];
    if !painter.picture.shows(board) {
        return;
    }
    for ruler in rulers.iter().filter(|ruler| ruler.is_pinned) {
        let [from, to] =
            [[board.left, board.top], [board.right, board.bottom]].map(|it| ruler.plate(it[ruler.axis]));
        painter.cover(
            Rect { right: to.right, bottom: to.bottom, ..from },
            painter.palette.background.faded(0.88),
        );
    }
    for (ruler, other) in rulers.iter().zip(rulers.iter().rev()) {
        let pointed = pointed.map(|cell| [cell.col, cell.row][ruler.axis]);
        // Numbers keep out of the corner where the two cross.
        let room = ruler.size[ruler.axis].midpoint(other.size[ruler.axis]);
        let is_clear = |along: f64| !other.is_pinned || (along - other.middle).abs() >= room;
        ruler.paint(painter, grid, numbering, pointed, &is_clear);
    }
}

impl Ruler {
    fn plate(&self, along: f64) -> Rect {
        let centre = if self.axis == 0 { [along, self.middle] } else { [self.middle, along] };
        Rect::around(centre, self.size[0], self.size[1])
    }

    fn paint(
        &self,
        painter: &mut Painter,
        grid: Grid,
        numbering: Numbering,
        pointed: Option<i32>,
        is_clear: &dyn Fn(f64) -> bool,
    ) {
        let (palette, first, length) = (painter.palette, numbering.first(), self.size[self.axis]);
        let along = |index: i32| grid.origin[self.axis] + (f64::from(index) + 0.5) * grid.cell;
        // Crowded numbers are harder to read than fewer.
        let fits =
            |every: &i32| f64::from(*every) * grid.cell >= length * if *every == 1 { 1.0 } else { 2.2 };
        let every =
            (0..9).flat_map(|power| [1, 2, 5].map(|it| it * 10i32.pow(power))).find(fits).unwrap_or(1 << 30);
        let visible = &grid.visible(0)[self.axis];
        let (from, to) = (visible.start.max(0), visible.end.min(self.count as i32));
        let round = (from + (-from - first).rem_euclid(every)..to).step_by(every as usize);
        let is_free = |index: &i32| pointed.is_none_or(|it| (along(it) - along(*index)).abs() >= length);
        for index in round.filter(is_free).filter(|&index| is_clear(along(index))).chain(pointed) {
            let (plate, is_pointed) = (self.plate(along(index)), pointed == Some(index));
            if is_pointed {
                painter.picture.fill_rounded(plate, painter.px(4.0), palette.text);
            }
            painter.picture.marks.push(Mark::Text {
                at: plate.centre(),
                size: painter.px(TEXT),
                colour: if is_pointed { palette.text.ink() } else { palette.muted },
                text: (index + first).to_string(),
            });
        }
    }
}
