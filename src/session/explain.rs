//! A moment of the search in words, with reasons that come from the rules the search itself uses.

use super::Session;
use super::open::Open;
use crate::puzzles::{Board, Cell, Fault, Game, Pose, Tile};
use serde::Serialize;

/// Queued states looked at for each setting's count.
const MOST_COUNTED: usize = 50_000;

/// What came of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With the new state's distance.
    New(usize),
    /// With its distance, unless the index has not got that far.
    Seen(Option<usize>),
    Fails(Fault),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StateRow {
    pub rank: usize,
    pub text: String,
    pub distance: usize,
    /// 0 standing, 1 east–west, 2 north–south, 3 two cubes.
    pub pose: u8,
    /// How the bridges stand, on a board that has them.
    pub bridges: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attempt {
    pub arrow: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'new' | 'seen' | 'fails' | 'waiting'"))]
    pub kind: &'static str,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub took: Option<StateRow>,
    pub attempts: Vec<Attempt>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'start' | 'loop' | 'pop' | 'skip' | 'push' | 'stop'"))]
    pub line: &'static str,
    pub queue_start: usize,
    pub queue_length: usize,
    pub pointed: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspection {
    pub state: StateRow,
    pub parent: Option<StateRow>,
    pub by: Option<char>,
    /// How many shortest routes reach it, once that has been counted.
    pub routes: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Setting {
    pub rank: usize,
    pub text: String,
    /// Left out when the queue is too long to count in a frame.
    pub queued: Option<usize>,
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// A count with commas between its thousands, and a noun that agrees with it.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

pub fn special_tiles(board: &Board) -> Vec<&'static str> {
    let kinds = [
        ("fragile", memchr::memchr(Tile::Fragile as u8, bytemuck::cast_slice(&board.tiles)).is_some()),
        ("soft", board.switches.iter().any(|switch| !switch.heavy)),
        ("heavy", board.switches.iter().any(|switch| switch.heavy)),
        ("split", !board.splits.is_empty()),
        ("bridge", !board.switches.is_empty()),
    ];
    kinds.into_iter().filter_map(|(name, is_there)| is_there.then_some(name)).collect()
}

/// The bridges that are not as they started, each group by its first cell.
fn setting_words(game: &Game, flipped: u64) -> String {
    const MOST_NAMED: u32 = 3;
    let first_cell =
        |group: u64| game.gadgets.iter().filter(|(_, it)| it.bridge == group).map(|it| it.0).min();
    let words = |cell: Cell| {
        format!("{cell} {}", if game.board.tile(cell) == Some(Tile::Hole) { "open" } else { "closed" })
    };
    let groups = (0..u64::BITS).map(|bit| 1 << bit).filter(|group| flipped & group != 0);
    let named: Vec<String> = groups.take(MOST_NAMED as usize).filter_map(first_cell).map(words).collect();
    match flipped.count_ones() {
        0 => "as at the start".into(),
        1..=MOST_NAMED => named.join(" · "),
        all => format!("{} · {} more", named.join(" · "), all - MOST_NAMED),
    }
}

impl Open {
    /// Of each move that the current state has tried by now.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let (exploration, Some((rank, from))) = (self.exploration(), self.walk.current()) else {
            return Vec::new();
        };
        let (puzzle, trace) = (exploration.puzzle(), exploration.trace());
        let outcome = |by| match puzzle.attempt(from, by) {
            Err(fault) => Outcome::Fails(fault),
            Ok(_) if trace.new_moves(rank) >> by & 1 == 1 => Outcome::New(trace.distance(rank) + 1),
            Ok(to) => Outcome::Seen(exploration.rank(to).map(|rank| trace.distance(rank))),
        };
        (0..puzzle.move_count(from).min(self.walk.cursor().tried)).map(outcome).collect()
    }

    fn row(&self, rank: usize) -> StateRow {
        let (state, puzzle) = (self.exploration().state(rank), self.exploration().puzzle());
        let bridges = puzzle
            .game()
            .filter(|game| !game.board.switches.is_empty())
            .map(|game| setting_words(game, state.flipped));
        StateRow {
            rank,
            text: puzzle.describe(state),
            distance: self.exploration().trace().distance(rank),
            pose: state.pose() as u8,
            bridges,
        }
    }

    pub fn step(&self) -> Step {
        let (exploration, current, outcomes, queue) =
            (self.exploration(), self.walk.current(), self.outcomes(), self.walk.queue());
        let puzzle = exploration.puzzle();
        // A garden's answer is a distance in other units.
        let unit = if puzzle.query().is_some() { "step" } else { "distance" };
        let attempt = |from: crate::puzzles::State, by: u8| {
            let to = puzzle.attempt(from, by).ok().filter(|_| usize::from(by) < outcomes.len());
            let (kind, mut text) = match outcomes.get(usize::from(by)) {
                Some(Outcome::New(distance)) if to.is_some_and(|to| puzzle.is_goal(to)) => {
                    ("new", format!("new: the goal, at {unit} {distance}"))
                }
                Some(Outcome::New(distance)) => ("new", format!("new: joins the queue at {unit} {distance}")),
                Some(Outcome::Seen(Some(distance))) => ("seen", format!("seen before, at {unit} {distance}")),
                Some(Outcome::Seen(None)) => ("seen", "seen before".into()),
                Some(Outcome::Fails(fault)) => ("fails", fault.words().into()),
                None => ("waiting", "not tried yet".into()),
            };
            let is_split = from.pose() == Pose::Split;
            if let Some(to) = to {
                text += if to.flipped == from.flipped { "" } else { "; moves bridges" };
                text += [["", "; splits"], ["; the cubes join", ""]][usize::from(is_split)]
                    [usize::from(to.pose() == Pose::Split)];
            }
            let cube = if is_split { format!(" {}", from.mover(by).first) } else { String::new() };
            Attempt {
                arrow: format!("{}{cube}", ['↑', '↓', '←', '→'][usize::from(by & 3)]), kind, text
            }
        };
        let line = match outcomes.last() {
            _ if self.walk.is_over() && queue.is_empty() => "loop",
            _ if self.walk.is_over() && exploration.goal() == Some(queue.end - 1) => "stop",
            _ if current.is_none() => "start",
            None => "pop",
            Some(Outcome::New(_)) => "push",
            Some(_) => "skip",
        };
        Step {
            took: current.map(|(rank, _)| self.row(rank)),
            attempts: current.map_or(Vec::new(), |(_, from)| {
                (0..puzzle.move_count(from)).map(|by| attempt(from, by)).collect()
            }),
            line,
            queue_start: queue.start,
            queue_length: queue.len(),
            pointed: self.pointed,
        }
    }

    pub fn inspection(&self) -> Option<Inspection> {
        let inspected = self.inspected.as_ref()?;
        let parent = self.exploration().trace().parent(inspected.rank);
        Some(Inspection {
            state: self.row(inspected.rank),
            parent: parent.map(|(rank, _)| self.row(rank)),
            by: parent.map(|(_, by)| crate::puzzles::Direction::of_move(by).letter()),
            routes: inspected.count.words(self.exploration()),
        })
    }

    /// The settings of the bridges, each with its share of the queue.
    pub fn settings(&self) -> Vec<Setting> {
        let Some(game) = self.exploration().puzzle().game().filter(|_| self.survey.settings.len() > 1) else {
            return Vec::new();
        };
        let queue = Some(self.walk.queue()).filter(|queue| queue.len() <= MOST_COUNTED);
        let mut queued_by_setting = rustc_hash::FxHashMap::<u64, usize>::default();
        self.exploration().visit(queue.clone().unwrap_or_default(), |_, state| {
            *queued_by_setting.entry(state.flipped).or_default() += 1;
        });
        let queued = |flipped| queue.as_ref().map(|_| queued_by_setting.get(&flipped).copied().unwrap_or(0));
        self.survey
            .settings
            .iter()
            .map(|&(flipped, rank)| Setting {
                rank,
                text: setting_words(game, flipped),
                queued: queued(flipped),
            })
            .collect()
    }
}

impl Session {
    /// A window on the queue.
    pub fn queue_rows(&self, first: usize, count: usize) -> Vec<StateRow> {
        let Some(open) = &self.open else { return Vec::new() };
        // Far out, rows would differ only in digits that do not fit.
        let is_far = open
            .exploration()
            .puzzle()
            .query()
            .is_some_and(|query| query.p.x.abs().max(query.p.y.abs()) > 999_999_999);
        let from_p = |rank| {
            let Cell { row, col } = open.exploration().state(rank).first;
            StateRow { text: format!("P + ({}, {})", 2 * col, -2 * row), ..open.row(rank) }
        };
        open.walk
            .queue()
            .skip(first)
            .take(count)
            .map(|rank| if is_far { from_p(rank) } else { open.row(rank) })
            .collect()
    }
}
