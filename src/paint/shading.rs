//! The colours of a search's states from afar.

use super::frame::Frame;
use crate::picture::{Colour, Palette};
use crate::search::Atlas;
use std::ops::Range;

const SHADE_BITS: u32 = 11;

/// Colours by turn. Looking up each texel's cost would take a search of the layers.
pub struct Shading<'a> {
    atlas: &'a Atlas,
    done: u32,
    shift: u32,
    colour_by_bucket: Box<[Colour; 1 << SHADE_BITS]>,
    /// In place of that, if costs do not rise with the turn.
    by_cost: Option<ByCost<'a>>,
    /// If a scattered frontier is part of the bitmap: the first id at each spot, how many are found, and its colour.
    waiting: Option<(&'a Atlas, u32, Colour)>,
    turns: Vec<u32>,
    below: Vec<u32>,
    fills_corners: bool,
}

struct ByCost<'a> {
    cost_by_turn: &'a [f32],
    /// What turns a cost into a step of the colour scale.
    scale: f32,
    colour_by_step: [Colour; 256],
    glow: Colour,
    /// In 256ths.
    glow_by_bucket: Vec<u8>,
}

impl<'a> Frame<'a> {
    pub fn shading(&self, palette: &Palette) -> Shading<'a> {
        let (moment, run) = (&self.moment, self.moment.exploration.run());
        let shift = (usize::BITS - moment.cursor.taken.leading_zeros()).saturating_sub(SHADE_BITS);
        let colour = |bucket: usize| match bucket << shift {
            turn if turn < moment.cursor.taken => {
                let shade = moment.shade(palette, run.taken(turn));
                shade.mix(palette.glow, self.glow(turn)).mix(palette.floor, 0.4 * self.dimming)
            }
            _ => Colour::CLEAR,
        };
        let by_cost = |cost_by_turn| ByCost {
            cost_by_turn,
            scale: 255.0 / moment.farthest.max(1.0) as f32,
            colour_by_step: std::array::from_fn(|step| {
                palette.distance(step as f64, 255.0).mix(palette.floor, 0.4 * self.dimming)
            }),
            glow: palette.glow,
            glow_by_bucket: (0..1 << SHADE_BITS)
                .map(|bucket| (256.0 * self.glow(bucket << shift)) as u8)
                .collect(),
        };
        Shading {
            by_cost: run.costs_by_turn().map(by_cost),
            atlas: moment.index.by_turn(),
            done: moment.cursor.taken as u32,
            shift,
            colour_by_bucket: Box::new(std::array::from_fn(colour)),
            waiting: moment.is_scattered().then(|| {
                (
                    moment.index.by_id(),
                    moment.found as u32,
                    palette.queue.mix(palette.floor, 0.4 * self.dimming),
                )
            }),
            turns: Vec::new(),
            below: Vec::new(),
            fills_corners: moment.layout.spot_bits() > 0,
        }
    }
}

impl Shading<'_> {
    /// Colours the texels whose first state is done, and leaves the rest.
    pub fn colour_row(&mut self, level: u32, xs: Range<i32>, y: i32, colours: &mut [Colour]) {
        if let Some((by_id, found, accent)) = self.waiting {
            // Those that are done are coloured over.
            by_id.read_row(level, xs.clone(), y, &mut self.turns);
            colours.iter_mut().zip(&self.turns).filter(|it| *it.1 < found).for_each(|it| *it.0 = accent);
        }
        self.atlas.read_row(level, xs.clone(), y, &mut self.turns);
        if level == 0 && self.fills_corners && y & 1 == 1 {
            // No whole piece is centred on a corner, so fill it once the piece has lain on both sides.
            self.atlas.read_row(0, xs.clone(), y + 1, &mut self.below);
            for nth in (1 + (xs.start & 1) as usize..self.turns.len()).step_by(2) {
                self.turns[nth] = self.turns[nth].min(self.turns[nth - 1].max(self.below[nth]));
            }
        }
        if let Some(ByCost { cost_by_turn, scale, colour_by_step, glow, glow_by_bucket }) = &self.by_cost {
            for (colour, &turn) in colours.iter_mut().zip(&self.turns).filter(|it| *it.1 < self.done) {
                let shade = colour_by_step[usize::from((cost_by_turn[turn as usize] * scale) as u8)];
                *colour = shade.blend(*glow, glow_by_bucket[(turn >> self.shift) as usize].into());
            }
            return;
        }
        for (colour, &turn) in colours.iter_mut().zip(&self.turns) {
            let shade = self.colour_by_bucket[(turn >> self.shift) as usize % (1 << SHADE_BITS)];
            *colour = if turn < self.done { shade } else { *colour };
        }
    }
}
