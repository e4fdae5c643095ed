//! The timeline: a histogram of layer sizes, with a needle at the present moment.

use crate::picture::{Colour, Painter, Rect};

/// Layers looked at for one bar when there are more layers than pixels.
const SAMPLES: usize = 8;

/// `size` gives the height of each of `count` bars, if it has one, and `now` runs from 0 to 1.
/// With no `colour` the bars that have passed take those of the distances.
pub fn paint_timeline(
    painter: &mut Painter,
    count: usize,
    size: impl Fn(usize) -> Option<usize>,
    now: f64,
    colour: Option<Colour>,
) {
    let (width, height, palette) =
        (painter.picture.width as f64, painter.picture.height as f64, painter.palette);
    let bars = count.min(painter.picture.width);
    let first = |bar: usize| (bar as u64 * count as u64 / bars as u64) as usize;
    let tallest_in =
        |bar| (first(bar)..first(bar + 1)).step_by(count / bars / SAMPLES + 1).map(&size).max().flatten();
    let sizes: Vec<usize> = (0..bars).map_while(tallest_in).collect();
    let (tallest, step) = (sizes.iter().copied().max().unwrap_or(0).max(1) as f64, width / bars as f64);
    let (gap, needle) = (if step > painter.px(6.0) { painter.px(1.0) } else { 0.0 }, now * width);
    for (bar, &size) in sizes.iter().enumerate() {
        let top = height
            - (size as f64 / tallest * (height - painter.px(4.0).min(height / 6.0))).max(painter.px(2.0));
        let rect =
            Rect { left: bar as f64 * step, top, right: (bar + 1) as f64 * step - gap, bottom: height };
        painter.picture.fill(rect, palette.far_floor);
        painter.picture.fill(
            Rect { right: rect.right.min(needle), ..rect },
            colour.unwrap_or_else(|| palette.distance(first(bar) as f64, (count - 1) as f64)),
        );
    }
    let x = needle.min(width - painter.px(1.0)).max(painter.px(1.0));
    painter.picture.fill(Rect::between([x, 0.0], [x, height]).grown(painter.px(1.0)), palette.text);
}
