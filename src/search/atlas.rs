//! An index from places on a plane to the first rank found there, at every scale.
//!
//! Level 0 has a texel for each spot, and each level above has one for four of the level below.
//! A picture reads the level that matches its zoom, so it costs pixels and not states, and a line
//! one spot wide shows at any distance. Tiles exist only where something was recorded.

use rustc_hash::FxHashMap;
use std::ops::Range;

const SIDE_BITS: u32 = 6;
const SIDE: i32 = 1 << SIDE_BITS;
const RECENT_SIDE: i32 = 16;

/// A place on the plane: x, then y.
pub type Spot = (i32, i32);

struct Tile {
    rank_by_texel: Box<[u32; (SIDE * SIDE) as usize]>,
    coarser: Option<u32>,
}

pub struct Atlas {
    tiles: Vec<Tile>,
    tile_by_key: FxHashMap<(u32, Spot), u32>,
    /// Spares most records a hash lookup: successive states lie close together.
    recent: Box<[Option<(Spot, u32)>; (RECENT_SIDE * RECENT_SIDE) as usize]>,
}

impl Default for Atlas {
    fn default() -> Self {
        Self { tiles: Vec::new(), tile_by_key: FxHashMap::default(), recent: Box::new([None; _]) }
    }
}

fn texel(x: i32, y: i32) -> usize {
    ((y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))) as usize
}

impl Atlas {
    /// What a texel holds where nothing was recorded. It is later than every rank.
    pub const EMPTY: u32 = u32::MAX;
    pub const LEVELS: u32 = 16;

    /// Notes `rank` at a spot, unless an earlier call noted one there. Ranks must not decrease.
    #[inline]
    pub fn record(&mut self, (mut x, mut y): Spot, rank: usize) {
        let key = (x >> SIDE_BITS, y >> SIDE_BITS);
        let slot = ((key.1 & (RECENT_SIDE - 1)) * RECENT_SIDE + (key.0 & (RECENT_SIDE - 1))) as usize;
        let mut next = Some(match self.recent[slot] {
            Some((recent, index)) if recent == key => index,
            _ => {
                let index = self.tile_index(0, key);
                self.recent[slot] = Some((key, index));
                index
            }
        });
        while let Some(index) = next {
            let tile = &mut self.tiles[index as usize];
            let held = &mut tile.rank_by_texel[texel(x, y)];
            if *held != Self::EMPTY {
                return;
            }
            *held = rank as u32;
            (next, x, y) = (tile.coarser, x >> 1, y >> 1);
        }
    }

    /// The first rank recorded at a spot.
    pub fn get(&self, (x, y): Spot) -> Option<usize> {
        let rank = self.tile(0, x, y)?.rank_by_texel[texel(x, y)];
        (rank != Self::EMPTY).then_some(rank as usize)
    }

    /// Replaces `ranks` with the texels `xs` of row `y` at `level`.
    pub fn read_row(&self, level: u32, xs: Range<i32>, y: i32, ranks: &mut Vec<u32>) {
        ranks.clear();
        let mut x = xs.start;
        while x < xs.end {
            let run = (SIDE - (x & (SIDE - 1))).min(xs.end - x);
            match self.tile(level, x, y) {
                Some(tile) => ranks.extend_from_slice(&tile.rank_by_texel[texel(x, y)..][..run as usize]),
                None => ranks.resize(ranks.len() + run as usize, Self::EMPTY),
            }
            x += run;
        }
    }

    fn tile(&self, level: u32, x: i32, y: i32) -> Option<&Tile> {
        let index = self.tile_by_key.get(&(level, (x >> SIDE_BITS, y >> SIDE_BITS)))?;
        Some(&self.tiles[*index as usize])
    }

    fn tile_index(&mut self, level: u32, key: Spot) -> u32 {
        if let Some(&index) = self.tile_by_key.get(&(level, key)) {
            return index;
        }
        let coarser =
            (level + 1 < Self::LEVELS).then(|| self.tile_index(level + 1, (key.0 >> 1, key.1 >> 1)));
        let index = self.tiles.len() as u32;
        self.tiles.push(Tile { rank_by_texel: Box::new([Self::EMPTY; _]), coarser });
        self.tile_by_key.insert((level, key), index);
        index
    }
}
