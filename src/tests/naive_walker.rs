//! Random mazes under any mix of the walker's rules, with a naive statement of those rules.

use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

const FOUR: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

#[derive(Clone, Debug)]
pub struct Case {
    rows: Vec<Vec<u8>>,
    pub moves: &'static str,
    goal: &'static str,
    pub mud: Option<u32>,
    turn: Option<(u32, Option<usize>)>,
    has_keys: bool,
    collects: bool,
    breaks: u32,
    climb: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Naive {
    pub at: (i32, i32),
    held: BTreeSet<u8>,
    pub collected: BTreeSet<(i32, i32)>,
    broken: u32,
    facing: Option<usize>,
}

prop_compose! {
    pub fn cases()(
        rows in (2..6usize).prop_flat_map(|cols| {
            let cell = prop::sample::select(&b"........###~~abAB*xyzSG"[..]);
            prop::collection::vec(prop::collection::vec(cell, cols), 2..6)
        }),
        moves in prop::sample::select(&["4", "4", "4", "8", "octile", "knight", "slide", "0,2 1,-1 -1,0 0,-1 1,1 2,0 -2,1 0,3 1,0 -1,-1"][..]),
        goal in prop::sample::select(&["G", "G", "G", "border", "none"][..]),
        mud in prop::option::of(0..6u32),
        turn in prop::option::of((0..4u32, prop::option::of(0..4usize))),
        (has_keys, collects, breaks, climb) in (any::<bool>(), prop::bool::weighted(0.3), 0..3u32, prop::option::of(0..2)),
    ) -> Case {
        let mut rows = rows;
        rows[0][0] = b'S';
        *rows.last_mut().unwrap().last_mut().unwrap() = b'G';
        let is_free = !["slide", "octile"].contains(&moves);
        Case {
            rows,
            moves,
            goal,
            mud: mud.filter(|_| moves != "slide"),
            turn: turn.filter(|_| moves == "4"),
            has_keys: has_keys && is_free,
            collects: collects && moves != "octile",
            breaks: if is_free { breaks } else { 0 },
            climb: climb.filter(|_| is_free),
        }
    }
}

impl Case {
    pub fn text(&self) -> String {
        let mut text: String = self.rows.iter().map(|row| String::from_utf8_lossy(row) + "\n").collect();
        let facing =
            |way: Option<usize>| way.map_or(String::new(), |way| format!(" facing {}", &"UDLR"[way..=way]));
        let lines = [
            Some(format!(
                "wall #\nfloor . ~ a b A B * x-z G\nstart S\ngoal {}\nmoves {}",
                self.goal, self.moves
            )),
            self.mud.map(|cost| format!("cost ~ {cost}")),
            self.turn.map(|(cost, way)| format!("turn {cost}{}", facing(way))),
            self.has_keys.then(|| "key a-b opens A-B".into()),
            self.collects.then(|| "collect *".into()),
            (self.breaks > 0).then(|| format!("break {}", self.breaks)),
            self.climb.map(|most| format!("climb {most} on x-z")),
        ];
        lines.into_iter().flatten().for_each(|line| writeln!(text, "{line}").unwrap());
        text
    }

    fn symbol(&self, (row, col): (i32, i32)) -> Option<u8> {
        self.rows.get(row as usize)?.get(col as usize).copied()
    }

    pub fn cells(&self, symbol: u8) -> Vec<(i32, i32)> {
        let all = (0..6).flat_map(|row| (0..6).map(move |col| (row, col)));
        all.filter(|&at| self.symbol(at) == Some(symbol)).collect()
    }

    pub fn is_goal_cell(&self, at: (i32, i32)) -> bool {
        let is_on_edge = FOUR.iter().any(|way| self.symbol((at.0 + way.0, at.1 + way.1)).is_none());
        match self.goal {
            "G" => self.symbol(at) == Some(b'G'),
            "border" => is_on_edge && !matches!(self.symbol(at), Some(b'S' | b'#')),
            _ => false,
        }
    }

    fn height(&self, at: (i32, i32)) -> i32 {
        match self.symbol(at) {
            Some(symbol @ b'x'..=b'z') => (symbol - b'x').into(),
            _ => 2 * i32::from(self.is_goal_cell(at)),
        }
    }

    fn step(&self, from: &Naive, (down, across): (i32, i32)) -> Option<Naive> {
        let mut to = Naive { at: (from.at.0 + down, from.at.1 + across), ..from.clone() };
        match self.symbol(to.at)? {
            b'#' => to.broken += 1,
            door @ (b'A' | b'B') if self.has_keys && !to.held.contains(&door.to_ascii_lowercase()) => {
                return None;
            }
            key @ (b'a' | b'b') if self.has_keys => _ = to.held.insert(key),
            b'*' if self.collects => _ = to.collected.insert(to.at),
            _ => {}
        }
        let is_gentle = self.climb.is_none_or(|most| self.height(to.at) - self.height(from.at) <= most);
        (to.broken <= self.breaks && is_gentle).then_some(to)
    }

    /// In the order they are tried.
    pub fn offsets(&self) -> Vec<(i32, i32)> {
        let square = (-2..=2).flat_map(|down| (-2..=2).map(move |across: i32| (down, across)));
        let of_length = |length| square.clone().filter(move |it| it.0 * it.0 + it.1 * it.1 == length);
        let pair = |text: &str| text.split_once(',').map(|(a, b)| (a.parse().unwrap(), b.parse().unwrap()));
        match self.moves {
            "4" | "slide" => FOUR.into(),
            "8" | "octile" => FOUR.into_iter().chain(of_length(2)).collect(),
            "knight" => of_length(5).collect(),
            listed => listed.split(' ').filter_map(pair).collect(),
        }
    }

    pub fn successors(&self, from: &Naive, offsets: &[(i32, i32)]) -> Vec<(Naive, f64)> {
        let successor = |&way: &(i32, i32)| {
            let mut to = self.step(from, way)?;
            while let Some(on) = self.step(&to, way).filter(|_| self.moves == "slide") {
                to = on;
            }
            let mut cost = f64::from(self.mud.filter(|_| self.symbol(to.at) == Some(b'~')).unwrap_or(1));
            if self.moves == "octile" && way.0 * way.1 != 0 {
                self.step(from, (way.0, 0)).and(self.step(from, (0, way.1)))?;
                cost *= 2f64.sqrt();
            }
            if let Some((price @ 1.., _)) = self.turn {
                let alignment =
                    from.facing.map_or(1, |facing| FOUR[facing].0 * way.0 + FOUR[facing].1 * way.1);
                (cost, to.facing) = (
                    cost + f64::from(price) * f64::from(1 - alignment),
                    FOUR.iter().position(|&it| it == way),
                );
            }
            Some((to, cost))
        };
        offsets.iter().filter_map(successor).collect()
    }

    pub fn starts(&self) -> Vec<Naive> {
        let facing = self.turn.filter(|it| it.0 > 0).and_then(|it| it.1);
        self.cells(b'S').into_iter().map(|at| Naive { at, facing, ..Naive::default() }).collect()
    }

    /// With nothing carried.
    pub fn goals(&self) -> Vec<Naive> {
        let all = (0..6).flat_map(|row| (0..6).map(move |col| (row, col)));
        let goals = all.filter(|&at| self.symbol(at).is_some() && self.is_goal_cell(at));
        goals.map(|at| Naive { at, ..Naive::default() }).collect()
    }

    pub fn items(&self) -> Vec<(i32, i32)> {
        if self.collects { self.cells(b'*') } else { Vec::new() }
    }

    pub fn wins(&self, state: &Naive) -> bool {
        let items = self.items().len();
        state.collected.len() == items && (self.is_goal_cell(state.at) || (self.goal == "none" && items > 0))
    }

    /// The same board with only the rules under which every move can be undone.
    pub fn reversible(self) -> Self {
        let moves = if ["8", "knight"].contains(&self.moves) { self.moves } else { "4" };
        let goal = if self.goal == "none" { "G" } else { self.goal };
        Self {
            moves,
            goal,
            mud: None,
            turn: None,
            has_keys: false,
            collects: false,
            breaks: 0,
            climb: None,
            ..self
        }
    }

    pub fn answer(&self) -> Option<f64> {
        let (mut open, items): (Vec<_>, _) =
            (self.starts().into_iter().map(|it| (it, 0.0)).collect(), self.items().len());
        let (mut done, mut cost_by_cell) = (BTreeSet::new(), BTreeMap::new());
        while let Some(nth) = (0..open.len()).min_by(|&a, &b| f64::total_cmp(&open[a].1, &open[b].1)) {
            let (state, cost) = open.swap_remove(nth);
            if self.wins(&state) {
                return Some(cost);
            } else if done.insert(state.clone()) {
                cost_by_cell.entry(state.at).or_insert(cost);
                open.extend(
                    self.successors(&state, &self.offsets()).into_iter().map(|(to, step)| (to, cost + step)),
                );
            }
        }
        cost_by_cell.into_values().reduce(f64::max).filter(|_| self.goal == "none" && items == 0)
    }
}
