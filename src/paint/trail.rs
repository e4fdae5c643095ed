//! A route as a line, drawn at a cost that follows the view and not its length.

use super::{Bounds, Colour, Mark, Painter, Rect};
use crate::puzzles::garden::{Point, Route};
use crate::puzzles::{Cell, Pose, Puzzle, State};

const FAN_OUT: usize = 8;
const MOST_LABELS: usize = 30;

/// Horizontal and vertical strokes, in halves of the world's units, under a tree of bounding boxes.
pub struct Trail {
    /// Level 0 is the strokes themselves.
    boxes_by_level: Vec<Vec<Bounds>>,
    /// From a split tile to where its cubes arrive.
    leaps: Vec<[[i64; 2]; 2]>,
}

pub(super) fn world(point: Point) -> [i64; 2] {
    [point.x, -point.y]
}

impl Trail {
    fn new(strokes: Vec<Bounds>, leaps: Vec<[[i64; 2]; 2]>) -> Self {
        let mut boxes_by_level = vec![strokes];
        while let Some(boxes) = boxes_by_level.last().filter(|boxes| boxes.len() > 1) {
            boxes_by_level.push(
                boxes.chunks(FAN_OUT).filter_map(|it| it.iter().copied().reduce(Bounds::join)).collect(),
            );
        }
        Self { boxes_by_level, leaps }
    }

    /// The way that the piece's centre goes, given each state and the move made from it.
    pub fn of_moves(puzzle: &Puzzle, steps: impl Iterator<Item = (State, u8)>) -> Self {
        let centre = |State { first, second, .. }: State| match puzzle.query() {
            Some(query) => world(query.point(first)).map(|it| 2 * it),
            None => [first.col + second.col + 1, first.row + second.row + 1].map(i64::from),
        };
        let (mut strokes, mut leaps, mut end) = (Vec::<Bounds>::new(), Vec::new(), None);
        for (from, by) in steps {
            let landed = puzzle.landing(from, by);
            let (a, b) = (centre(from.mover(by)), centre(landed));
            let stroke = Bounds::at(a).join(Bounds::at(b));
            match strokes.last_mut() {
                Some(last) if end == Some((a, by)) => *last = last.join(stroke),
                _ => strokes.push(stroke),
            }
            end = Some((b, by));
            let gadget = puzzle.game().and_then(|game| game.gadgets.get(landed.first));
            let sends = gadget
                .and_then(|it| it.sends)
                .filter(|_| from.pose() != Pose::Split && landed.pose() == Pose::Standing);
            leaps.extend(sends.into_iter().flatten().map(|target| [b, centre(State::standing(target))]));
        }
        Self::new(strokes, leaps)
    }

    /// A garden route through the cells' centres.
    pub fn loose(route: &Route) -> Self {
        Self::through(route.corners().iter().map(|&corner| world(corner).map(|it| 2 * it)))
    }

    /// The route pulled tight, but stopping half a unit short of the wall so that both can be seen.
    pub fn tight(route: &Route) -> Self {
        let halfway = |(tight, &loose)| world(Point::plus(tight, loose, 1));
        Self::through(route.tight().zip(route.corners()).map(halfway))
    }

    /// The stretches of [`tight`](Self::tight) that are U-turns.
    pub fn u_turns(route: &Route) -> Self {
        let mut strokes = Self::tight(route).boxes_by_level.swap_remove(0);
        let mut stretches = 0..;
        strokes.retain(|_| stretches.next().and_then(|stretch| route.pull(stretch)).is_some());
        Self::new(strokes, Vec::new())
    }

    fn through(corners: impl Iterator<Item = [i64; 2]>) -> Self {
        let corners: Vec<Bounds> = corners.map(Bounds::at).collect();
        Self::new(corners.windows(2).map(|ends| ends[0].join(ends[1])).collect(), Vec::new())
    }

    /// In the world's own units.
    pub fn bounds(&self) -> Option<Bounds> {
        let &Bounds { low, high } = self.boxes_by_level.last()?.first()?;
        Some(Bounds { low: low.map(|it| it / 2), high: high.map(|it| it / 2) })
    }
}

impl Painter<'_> {
    /// Draws a trail on the copy of the board at `shift`, with a thin casing that sets it off.
    pub fn trail(&mut self, trail: &Trail, shift: Cell, colour: Colour, css_width: f64) {
        let width = self.px(css_width).floor().max(1.0);
        let mut rects = Vec::new();
        self.gather(trail, shift, (trail.boxes_by_level.len() - 1, 0), &mut rects);
        // Where the line is all over the picture, a casing would hide everything else.
        let length: f64 = rects
            .iter()
            .map(|it| (it.right - it.left + it.bottom - it.top).min(self.picture.width as f64))
            .sum();
        let is_crowded = length * (width + 2.0) > self.picture.pixels.len() as f64 / 8.0;
        if !is_crowded {
            let casing = width / 2.0 + self.px(1.0).floor();
            rects.iter().for_each(|rect| self.picture.fill(rect.grown(casing), self.palette.background));
        }
        rects.iter().for_each(|rect| {
            self.picture.fill(rect.grown(if is_crowded { 0.5 } else { width / 2.0 }), colour);
        });
        let curves = trail
            .leaps
            .iter()
            .map(|&[a, b]| super::states::arc(self.half_pixel(a, shift), self.half_pixel(b, shift)))
            .collect();
        self.picture.marks.push(Mark::Curves { curves, stroke: self.stroke(colour, 1.5).dashed() });
    }

    /// Writes on each U-turn what it saves or, if there are too many to read, colours them.
    pub fn savings(&mut self, u_turns: &Trail, css_width: f64) {
        let mut rects = Vec::new();
        self.gather(u_turns, Cell::default(), (u_turns.boxes_by_level.len() - 1, 0), &mut rects);
        if rects.len() > MOST_LABELS || self.view.camera.scale < 11.0 {
            return self.trail(u_turns, Cell::default(), self.palette.gadget, css_width);
        }
        for rect in rects {
            self.picture.fill_rounded(
                Rect::around(rect.centre(), self.px(22.0), self.px(15.0)),
                self.px(5.0),
                self.palette.gadget,
            );
            self.label(rect.centre(), "−2".into(), self.palette.gadget.ink());
        }
    }

    fn half_pixel(&self, [x, y]: [i64; 2], shift: Cell) -> [f64; 2] {
        let [left, top] = self.view.pixel([(x >> 1) + i64::from(shift.col), (y >> 1) + i64::from(shift.row)]);
        [left + (x & 1) as f64 * self.view.scale() / 2.0, top + (y & 1) as f64 * self.view.scale() / 2.0]
    }

    fn gather(&self, trail: &Trail, shift: Cell, (level, index): (usize, usize), rects: &mut Vec<Rect>) {
        let Some(bounds) = trail.boxes_by_level[level].get(index) else { return };
        let rect = Rect::between(self.half_pixel(bounds.low, shift), self.half_pixel(bounds.high, shift));
        if !self.picture.shows(rect.grown(self.px(4.0))) {
        } else if level == 0 || (rect.right - rect.left).max(rect.bottom - rect.top) < self.px(2.0) {
            rects.push(rect);
        } else {
            (0..FAN_OUT).for_each(|nth| self.gather(trail, shift, (level - 1, index * FAN_OUT + nth), rects));
        }
    }
}
