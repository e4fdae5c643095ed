//! A garden as a map with no edge: its walls and regions for the view alone, the axes, a scale, P and Q.

use super::point::Point;
use super::query::Query;
use super::segment::Window;
use super::wall::Garden;
use crate::picture::{Colour, Grid, Mark, Origin, Painter, Rect, View, ring};
use crate::prose::power_of_ten;
use crate::puzzles::ground::Ground;

/// The posts in view at one level of a wall, and where they fall in the picture.
struct Posts {
    level: u32,
    window: Window,
    /// The pixel of the cell `window.low`.
    base: [f64; 2],
    spacing: f64,
}

impl Posts {
    fn at(view: View, level: u32) -> Self {
        let (visible, shift) = (view.visible(), level + 1);
        let low =
            Point::new(visible.low[0] >> shift, visible.high[1].saturating_neg().saturating_sub(1) >> shift);
        let high = Point::new((visible.high[0] >> shift) + 1, (visible.low[1].saturating_neg() >> shift) + 1);
        let base = view.pixel(low.world().map(|it| it.saturating_mul(1 << shift)));
        Self { level, window: Window { low, high }, base, spacing: view.scale() * (1u64 << shift) as f64 }
    }

    fn pixel(&self, post: Point) -> [f64; 2] {
        let offset = post.plus(self.window.low, -1);
        [
            self.base[0] + (offset.x as f64 + 0.5) * self.spacing,
            self.base[1] - (offset.y as f64 + 0.5) * self.spacing,
        ]
    }
}

pub fn origin(query: &Query) -> Origin {
    Origin { corner: query.p.world().map(|it| it - 1), side: 2 }
}

/// The first level whose posts are at least this many CSS pixels apart.
fn wall_level(painter: &Painter, css_spacing: f64) -> u32 {
    (0..60)
        .find(|level| painter.view.scale() * (2u64 << level) as f64 >= painter.px(css_spacing))
        .unwrap_or(60)
}

/// Where the garden is, tinted by region. `strength` is from 0 to 1.
fn land(painter: &mut Painter, garden: Garden, strength: f64) {
    if garden == Garden::Dragon {
        return regions(painter, strength);
    }
    let ([x, y], margin) = (painter.view.pixel([0, 0]), painter.view.scale());
    let quadrant = Rect { left: x - margin, top: 0.0, right: f64::MAX, bottom: y + margin };
    painter.picture.fill(quadrant, painter.palette.background.mix(painter.palette.floor, 0.55 * strength));
}

/// The garden at night, by the light of a torch at a pixel. As each level of the wall's larger structure
/// fades the next comes in as much, so a fast zoom does not flicker.
pub fn paint_backdrop(painter: &mut Painter, garden: Garden, torch: [f64; 2], light: Colour) {
    const CSS_SPACING: f64 = 24.0;
    land(painter, garden, 0.45);
    let (level, unlit) = (wall_level(painter, CSS_SPACING / 2.0), painter.palette.wall);
    let reach = 0.3 * painter.picture.width.min(painter.picture.height) as f64;
    // The dragon's route needs a quiet ground, and the contest's, which is nearly straight, a lively one.
    let [dark, bright] = if garden == Garden::Dragon { [0.17, 0.45] } else { [0.28, 1.0] };
    for posts in [level, level + 1].map(|level| Posts::at(painter.view, level)) {
        let octaves = (posts.spacing / painter.px(CSS_SPACING)).log2();
        // The wall itself only grows stronger as it grows larger.
        let strength = if posts.level == 0 { (1.0 + octaves).min(2.2) } else { 1.0 - octaves.abs() };
        wall_in(painter, garden, &posts, |[x, y]| {
            let lit = 1.0 / (1.0 + ((x - torch[0]).powi(2) + (y - torch[1]).powi(2)) / (reach * reach));
            unlit.mix(light, lit).faded(strength * (dark + (bright - dark) * lit * lit))
        });
    }
    axes(painter);
}

/// All that lies under the states' marks. From afar that includes the finished states.
pub fn paint_ground(painter: &mut Painter, query: &Query, ground: Ground) {
    let grid = painter.view.grid(origin(query));
    land(painter, query.garden, 1.0);
    // The curve's larger structure takes over as the wall itself fades, each level in its turn.
    let level = wall_level(painter, 7.0).max(1);
    for posts in [level, level + 1].map(|level| Posts::at(painter.view, level)) {
        let strength = (1.0 - (posts.spacing / painter.px(14.0)).log2().abs()) * 3.0 - 1.0;
        wall(painter, query.garden, &posts, 0.4 * strength.min(1.0) * (1.0 - wall_opacity(painter)));
    }
    axes(painter);
    if let Some(done) = ground.done {
        let (level, texel) = painter.texel_level(grid, ground.layout);
        let extent = -Grid::REACH >> level..Grid::REACH >> level;
        if texel >= 1.0 {
            painter.picture.bitmap(grid.origin, texel, [extent.clone(), extent], |xs, y, colours| {
                done(level, xs, y, colours);
            });
        }
    }
    wall(painter, query.garden, &Posts::at(painter.view, 0), wall_opacity(painter));
}

fn wall_opacity(painter: &Painter) -> f64 {
    ((2.0 * painter.view.camera.scale - 4.0) / 2.5).clamp(0.0, 1.0)
}

fn wall(painter: &mut Painter, garden: Garden, posts: &Posts, opacity: f64) {
    let colour = painter.palette.wall.faded(opacity);
    if opacity > 0.0 {
        wall_in(painter, garden, posts, |_| colour);
    }
}

/// The wall, in the colour that `colour_at` gives for each post's pixel.
fn wall_in(painter: &mut Painter, garden: Garden, posts: &Posts, colour_at: impl Fn([f64; 2]) -> Colour) {
    let width = if posts.level == 0 { (posts.spacing / 8.0).min(painter.px(4.0)) } else { 0.0 }
        .max(painter.px(1.0))
        .floor()
        .max(1.0);
    garden.walk_wall(posts.window, posts.level, |segment| {
        // It starts past the post, which the segment before has drawn: twice over would show.
        let ([x, y], way, to) =
            (posts.pixel(segment.from), segment.from.way_to(segment.to), posts.pixel(segment.to));
        let from = [x + way.x as f64 * width, y - way.y as f64 * width];
        painter.picture.fill(Rect::between(from, to).grown(width / 2.0), colour_at(to));
    });
}

/// Tints each cell by its region. From afar the two regions beside a wall interleave too finely
/// to tell apart, so each wall's ground takes one tint, which brings out its dragon.
fn regions(painter: &mut Painter, strength: f64) {
    let posts = Posts::at(painter.view, wall_level(painter, 2.5));
    let by_cell = posts.level == 0 && wall_opacity(painter) > 0.0;
    let Window { low, high } = posts.window;
    let tints = painter.palette.regions.map(|tint| painter.palette.background.mix(tint, strength));
    let tint_by_region = tints.map(|tint| tint.mix(painter.palette.background, 0.3));
    let tint_by_wall: [Colour; 4] = std::array::from_fn(|wall| tints[wall].mix(tints[(wall + 3) % 4], 0.15));
    let (cols, rows) = ((high.x - low.x + 2) as usize, (high.y - low.y + 1) as usize);
    let mut colours = vec![Colour::CLEAR; cols * rows];
    let mut tint = |point: Point, colour| {
        let (col, row) = ((point.x - low.x) as usize, (high.y - point.y) as usize);
        if col < cols && row < rows {
            colours[row * cols + col] = colour;
        }
    };
    Garden::Dragon.walk_wall(posts.window, posts.level, |segment| {
        if by_cell {
            let sides = segment.parts().into_iter().zip(segment.regions());
            sides.for_each(|(cell, region)| tint(cell, tint_by_region[usize::from(region)]));
        } else {
            tint(segment.from, tint_by_wall[usize::from(segment.wall)]);
        }
    });
    let inset = if by_cell { 0.5 } else { 0.0 };
    let corner =
        [posts.base[0] - inset * posts.spacing, posts.base[1] - (rows as f64 - inset) * posts.spacing];
    painter.picture.bitmap(corner, posts.spacing, [0..cols as i32 - 1, 0..rows as i32], |xs, y, row| {
        // A crossroads touches no wall, and is in the region of the cell east of it.
        for (colour, pair) in row.iter_mut().zip(colours[y as usize * cols + xs.start as usize..].windows(2))
        {
            *colour = if pair[0] == Colour::CLEAR { pair[1] } else { pair[0] };
        }
    });
}

pub(super) fn axes(painter: &mut Painter) {
    let ([x, y], colour, half) = (
        painter.view.pixel([0, 0]),
        painter.palette.muted.faded(0.45),
        painter.px(1.0).floor().max(1.0) / 2.0,
    );
    painter.picture.fill(Rect::between([x, 0.0], [x, f64::MAX]).grown(half), colour);
    painter.picture.fill(Rect::between([0.0, y], [f64::MAX, y]).grown(half), colour);
    let (right, inset) = (painter.picture.width as f64, painter.px(10.0));
    for (at, name) in [([right - inset, y - inset], "x"), ([x + inset, inset], "y")] {
        painter.label(at, name.into(), painter.palette.muted);
    }
}

/// P, Q and the scale.
pub fn paint_signs(painter: &mut Painter, query: &Query) {
    let side = (painter.view.scale() * 1.5).clamp(painter.px(20.0), painter.px(34.0));
    // Where one would hide the other, each gives way a little.
    let apart = [(query.q.x - query.p.x) as f64, (query.p.y - query.q.y) as f64];
    let length = apart[0].hypot(apart[1]);
    let way = if length > 0.0 { apart.map(|it| it / length) } else { [1.0, 0.0] };
    let shove = (0.85 * side - length * painter.view.scale()).max(0.0) / 2.0;
    for (point, name, colour, shove) in
        [(query.q, "Q", painter.palette.goal, shove), (query.p, "P", painter.palette.text, -shove)]
    {
        let at = painter.view.pixel(point.world());
        let rect = Rect::around([0, 1].map(|axis| at[axis] + way[axis] * shove), side, side);
        if painter.picture.shows(rect) {
            // As a mark, so that it covers the number of the state beneath.
            let [x, y] = rect.centre();
            let disc = |side: f64| {
                ring(side / 2.0).into_iter().map(|[across, down]| [x + across, y + down]).collect()
            };
            painter.picture.marks.push(Mark::Polygon {
                points: disc(side + painter.px(3.0)),
                fill: painter.palette.background,
            });
            painter.picture.marks.push(Mark::Polygon { points: disc(side), fill: colour });
            painter.picture.marks.push(Mark::Text {
                at: [x, y],
                size: (side * 0.6).floor(),
                colour: colour.ink(),
                text: name.into(),
            });
        }
    }
    scale_bar(painter);
}

fn scale_bar(painter: &mut Painter) {
    let lengths = (0..19).flat_map(|power| [1, 2, 5].map(|digit| (digit, power, digit * 10u64.pow(power))));
    let Some((digit, power, length)) =
        lengths.into_iter().find(|it| it.2 as f64 * painter.view.camera.scale >= 48.0)
    else {
        return;
    };

    let (left, y) = (painter.px(18.0), painter.picture.height as f64 - painter.px(16.0));
    let bar = Rect::between([left, y], [left + length as f64 * painter.view.scale(), y + painter.px(2.0)]);
    let number = if power < 5 { length.to_string() } else { format!("{digit} × {}", power_of_ten(power)) };
    let text = format!("{number} {}", if length == 1 { "unit" } else { "units" });
    let words = Rect::between(
        [left, y - painter.px(16.0)],
        [left + painter.px(7.0 * text.chars().count() as f64), y],
    );
    let plate =
        Rect { right: bar.right.max(words.right), bottom: bar.bottom, ..words }.grown(painter.px(7.0));
    let is_clear =
        |mark: &Mark| !matches!(mark, Mark::Text { at: [x, y], .. } if *x < plate.right && *y > plate.top);
    painter.picture.marks.retain(is_clear);
    painter.picture.fill_rounded(plate, painter.px(6.0), painter.palette.background.faded(0.9));
    painter.picture.fill(bar, painter.palette.text);
    painter.label([plate.centre()[0], y - painter.px(9.0)], text, painter.palette.text);
}
