//! A garden query, as the rest of the crate sees it.

use super::building::Building;
use super::map;
use super::point::{FARTHEST, Point};
use super::query::Query;
use super::solution::Solved;
use super::wall::Garden;
use crate::cell::{Cell, Direction, Footprint};
use crate::picture::{Bounds, Camera, LARGEST_FITTED_CELL, Layout, Origin, Painter, Place, View};
use crate::puzzles::controls::Fault;
use crate::puzzles::film::Film;
use crate::puzzles::ground::Ground;
use crate::puzzles::profile::{LegendKey, Profile, Properties, Shown, TableForm};
use crate::puzzles::solution::Solution;
use crate::puzzles::state::AnyState;
use crate::puzzles::view::{Edit, End, Moves, Scenery, Words};
use crate::search::Move;

/// The dragon garden's regions, by their tints.
const REGIONS: [&str; 4] = ["red", "yellow", "green", "blue"];
/// How far from an axis a route between points up to 10¹⁸ can stray: in the contest garden, and in the dragon's.
const CONTEST_REACH: i64 = 1 << 60;
const DRAGON_REACH: i64 = 3 * FARTHEST + FARTHEST / 2;

impl Query {
    /// The nearest even point that a query may name.
    fn nearest(&self, [x, y]: [i64; 2]) -> Point {
        let even = |whole: i64| whole.saturating_add(1) & !1;
        let least = if self.garden == Garden::Contest { 0 } else { -FARTHEST };
        Point::new(even(x).clamp(least, FARTHEST), even(y).saturating_neg().clamp(least, FARTHEST))
    }
}

impl Moves for Query {
    fn properties(&self) -> Properties {
        Properties { is_endless: true, is_tree: true, ..Properties::default() }
    }

    fn starts(&self) -> Vec<AnyState> {
        vec![AnyState::pack(Cell::default())]
    }

    fn is_goal(&self, state: AnyState) -> bool {
        self.point(state.unpack()) == self.q
    }

    fn attempt(&self, from: AnyState, by: Move) -> Result<AnyState, Fault> {
        self.step(from.unpack(), Direction::ALL[by as usize]).map(AnyState::pack)
    }

    /// Each has to find its own stretch of wall.
    fn attempt_cost(&self) -> usize {
        1024
    }

    fn landing(&self, from: AnyState, by: Move) -> AnyState {
        AnyState::pack(from.unpack::<Cell>().toward(Direction::ALL[by as usize]))
    }

    fn solution(&self) -> Option<Box<dyn Solution>> {
        Some(Box::new(Solved::new(*self)))
    }
}

impl Words for Query {
    fn profile(&self) -> Profile {
        let route =
            [("loose", "route through the cells"), ("tight", "route pulled tight"), ("u-turn", "U-turn")];
        let regions = REGIONS.into_iter().zip(["red region", "yellow region", "green region", "blue region"]);
        let regions = regions.filter(|_| self.garden == Garden::Dragon);
        let keys = route
            .map(|key| (Shown::WithRoute, key))
            .into_iter()
            .chain(regions.map(|key| (Shown::WithMap, key)));
        let (title, film) = match self.garden {
            Garden::Contest => (
                "contest garden",
                "The robot lays the wall, following a tape that it doubles whenever it runs out.",
            ),
            Garden::Dragon => (
                "dragon garden",
                "Each fold adds a copy of the wall so far, turned about its far end. \
                 Three quarter turns about the origin make the other walls.",
            ),
        };
        Profile {
            title: Some(title),
            name: "The garden",
            // The answer is a distance in other units.
            unit: "step",
            ends: [["P"; 2], ["Q"; 2]],
            legend: keys.map(|(shown, (icon, meaning))| LegendKey::new(shown, icon, meaning)).collect(),
            aim: None,
            film: Some(["Build the wall", "wall being built", film]),
            ..Profile::default()
        }
    }

    fn describe(&self, state: AnyState) -> String {
        self.point(state.unpack()).to_string()
    }

    /// Far out, rows would differ only in digits that do not fit.
    fn describe_briefly(&self, state: AnyState) -> String {
        let Cell { row, col } = state.unpack();
        let is_far = self.p.x.abs().max(self.p.y.abs()) > 999_999_999;
        if is_far { format!("P + ({}, {})", 2 * col, -2 * row) } else { self.describe(state) }
    }

    fn note(&self) -> Option<String> {
        let name = |region: Option<u8>| {
            region.map_or("at the origin".into(), |it| format!("in the {} region", REGIONS[usize::from(it)]))
        };
        Some(match self.regions()? {
            [p, q] if p == q => format!("P and Q are both {}.", name(p)),
            [p @ Some(_), q @ Some(_)] => {
                format!("P is {} and Q {}, so the route goes round the origin.", name(p), name(q))
            }
            [p, q] => format!("P is {} and Q {}.", name(p), name(q)),
        })
    }

    fn table_form(&self) -> Result<TableForm, &'static str> {
        Ok(TableForm { axes: [["x", "y"]; 2], is_plane: true, ..TableForm::ROWS_AND_COLUMNS })
    }

    fn printed(&self, state: AnyState) -> ([i64; 2], Vec<u64>) {
        let Point { x, y } = self.point(state.unpack());
        ([x, y], Vec::new())
    }

    fn read_printed(&self, [x, y]: [i64; 2], _variant: u64) -> Option<AnyState> {
        self.cell(Point::new(x, y)).filter(|_| (x | y) & 1 == 0).map(AnyState::pack)
    }

    /// As x and y less P's, which keeps them exact.
    fn numbers(&self, cells: &mut [Cell]) {
        cells.iter_mut().for_each(|cell| *cell = Cell::new(2 * cell.col, -2 * cell.row));
    }
}

impl Scenery for Query {
    fn place(&self, state: AnyState) -> Place {
        Place { footprint: Footprint::at(state.unpack()), ..Place::default() }
    }

    fn origin(&self) -> Origin {
        map::origin(self)
    }

    fn world(&self, _layout: &Layout) -> Bounds {
        match self.garden {
            Garden::Contest => Bounds { low: [-64, -2 * CONTEST_REACH], high: [2 * CONTEST_REACH, 64] },
            Garden::Dragon => Bounds::at([0; 2]).grown(DRAGON_REACH),
        }
    }

    fn fit(&self, size: [f64; 2], _layout: &Layout, solution: Option<&dyn Solution>) -> Camera {
        let bounds = solution.map_or_else(|| Solved::new(*self).bounds(), Solution::bounds);
        let mut camera =
            Camera::fitting(bounds.grown((bounds.longer_side() / 8).max(5)), size, LARGEST_FITTED_CELL / 2.0);
        if self.garden == Garden::Contest {
            // There is nothing beyond the axes, so spare room goes to the garden's side of them.
            let [x, y] = View { camera, size, density: 1.0 }.pixel([0, 0]);
            let margin = camera.scale + 46.0;
            camera.pin = [(margin - x).min(0.0), (size[1] - margin - y).max(0.0)];
        }
        camera
    }

    fn paint_ground(&self, painter: &mut Painter, ground: Ground) {
        map::paint_ground(painter, self, ground);
    }

    fn paint_signs(&self, painter: &mut Painter, _pointed: Option<Cell>) {
        map::paint_signs(painter, self);
    }

    fn film(&self) -> Option<Box<dyn Film>> {
        Some(Box::new(Building(self.garden)))
    }

    fn words_at(&self, point: [i64; 2]) -> Option<String> {
        Some(self.nearest(point).to_string())
    }

    fn handles(&self) -> Vec<(End, [i64; 2])> {
        vec![(End::Start, self.p.world()), (End::Goal, self.q.world())]
    }

    fn put_end(&self, end: End, point: [i64; 2]) -> Result<Edit, &'static str> {
        let mut ends = [self.p, self.q];
        ends[end as usize] = self.nearest(point);
        Ok(Edit::Numbers(ends.iter().flat_map(|point| [point.x, point.y]).collect()))
    }
}
