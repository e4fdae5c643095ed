//! The colours of costs, heights, water, keys and doors, and the brushes that lay them.

use super::edit::Brush;
use super::features::{Features, Kind};
use super::map::TileShape;
use crate::picture::{Colour, Mark, Painter, Palette};
use crate::puzzles::profile::{LegendKey, Shown};

/// More brushes than this would bury the plain ones, so kinds that no cell has are left out.
const MOST_BRUSHES: usize = 16;

/// What the colours of one board's kinds are scaled to.
#[derive(Clone, Copy)]
pub struct Scale {
    dearest: u32,
    pub highest: u32,
}

impl Scale {
    pub fn of(features: &Features) -> Self {
        let most = |of: fn(&Kind) -> u32| features.present().map(of).max().unwrap_or(0);
        Self { dearest: most(|kind| kind.cost).max(2), highest: most(|kind| kind.height.unwrap_or(0)).max(1) }
    }

    /// The colour of a cell, where a plain one has the colour `floor`.
    pub fn colour(self, palette: &Palette, kind: &Kind, floor: Colour) -> Colour {
        let height = f64::from(kind.height.unwrap_or(0)) / f64::from(self.highest);
        let ground = if kind.is_water { palette.water } else { floor.mix(palette.peak, height) };
        match kind.cost {
            0 => ground.mix(palette.background, 0.8),
            1 => ground,
            // Square roots keep one very dear kind from washing out the rest.
            cost => ground.mix(palette.mud, (f64::from(cost - 1) / f64::from(self.dearest - 1)).sqrt()),
        }
    }
}

/// The colour that a key shares with its doors.
pub fn key_colour(palette: &Palette, keys: u64) -> Colour {
    palette.keys[keys.trailing_zeros() as usize % palette.keys.len()]
}

/// Writes in a tile's corner, which a state's mark leaves free, once there is room.
pub fn paint_corner(painter: &mut Painter, TileShape { rect, .. }: TileShape, text: &str, colour: Colour) {
    let side = rect.right - rect.left;
    let size = (side * 0.22).min(painter.px(14.0)).floor();
    if size >= painter.px(7.0) && text.len() as f64 * size * 0.6 < side * 0.9 {
        let at = [rect.left + size * (0.2 + 0.3 * text.chars().count() as f64), rect.top + size * 0.6];
        painter.picture.marks.push(Mark::Text { at, size, colour, text: text.into() });
    }
}

pub fn paint_cost(painter: &mut Painter, shape: TileShape, kind: &Kind) {
    if kind.cost != 1 {
        paint_corner(painter, shape, &kind.cost.to_string(), painter.palette.text.faded(0.8));
    }
}

/// Such as "Key a" or "Cost 5".
pub fn name(kind: &Kind) -> String {
    match kind {
        Kind { key: 1.., symbol, .. } => format!("Key {symbol}"),
        Kind { lock: 1.., symbol, .. } => format!("Door {symbol}"),
        Kind { is_item: true, .. } => "Item".into(),
        Kind { height: Some(_), symbol, .. } => format!("Height {symbol}"),
        Kind { is_water: true, .. } => "Water".into(),
        Kind { cost, .. } => format!("Cost {cost}"),
    }
}

/// `own`, and then a brush for each kind that can be written in one cell.
pub fn brushes(own: &[(Brush, &str)], features: &Features) -> Vec<(Brush, String)> {
    let is_present = |kind: &Kind| features.present().any(|it| it == kind);
    let kinds = (0..=u8::MAX).zip(&features.kinds).filter(|(nth, kind)| {
        kind.symbol.chars().count() == 1 && (usize::from(*nth) < MOST_BRUSHES || is_present(kind))
    });
    let own = own.iter().map(|&(brush, name)| (brush, name.into()));
    own.chain(kinds.map(|(nth, kind)| (Brush::Kind(nth), name(kind)))).collect()
}

pub fn legend(features: &Features) -> impl Iterator<Item = LegendKey> {
    type Test = fn(&Kind) -> bool;
    let keys: [(Test, _, _); 6] = [
        (|kind| kind.cost > 1, "mud", "dearer to enter"),
        (|kind| kind.height.is_some(), "height", "low to high"),
        (|kind| kind.is_water, "water", "water"),
        (|kind| kind.key != 0, "door-key", "key"),
        (|kind| kind.lock != 0, "door", "door"),
        (|kind| kind.is_item, "item", "to collect"),
    ];
    let shown = keys.into_iter().filter(|it| features.present().any(it.0));
    shown.map(|(_, icon, meaning)| LegendKey::new(Shown::Always, icon, meaning))
}
