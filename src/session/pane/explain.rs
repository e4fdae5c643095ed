//! A moment of the search in words, with reasons that come from the rules the search itself uses.

use super::Pane;
use super::playback::Playback;
use crate::cell::SharedNumbering;
use crate::puzzles::{AnyState, Fault, Profile};
use crate::search::{Cost, Cursor, Id, Move};
use rustc_hash::FxHashMap;
use serde::Serialize;

/// A longer frontier cannot be counted by setting within a frame.
const MOST_COUNTED: usize = 50_000;

/// What came of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tried {
    New(Cost),
    /// With the new cost and the old.
    Cheaper(Cost, Cost),
    /// With its cost, unless the index has not got that far.
    Seen(Option<Cost>),
    Fails(Fault),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StateRow {
    pub id: usize,
    pub text: String,
    pub cost: String,
    /// A class of the page's style sheet.
    pub icon: &'static str,
    /// Such as "Bridges: as at the start".
    pub setting: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attempt {
    pub arrow: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "'new' | 'seen' | 'fails' | 'waiting'"))]
    pub kind: &'static str,
    /// The state that it leads to, if that has been found by now.
    pub id: Option<usize>,
    pub text: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub took: Option<StateRow>,
    pub attempts: Vec<Attempt>,
    /// The pseudocode, each line with its name, and the name of the line that has just run.
    pub code: Vec<(&'static str, String)>,
    pub line: &'static str,
    pub queue_length: usize,
    pub pointed: Option<usize>,
    /// Its place in the queue, if it is there.
    pub pointed_place: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Inspection {
    pub state: StateRow,
    pub parent: Option<StateRow>,
    pub by: Option<String>,
    /// How many shortest routes reach it, if they can be counted.
    pub routes: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Setting {
    /// The first state that has it.
    pub id: usize,
    pub text: String,
    /// Left out when the queue is too long to count in a frame.
    pub queued: Option<usize>,
}

pub struct Explainer<'a> {
    pub playback: &'a Playback,
    pub profile: &'a Profile,
}

impl Pane {
    /// Lights a line of the step, or none: the state that it leads to, or else where the piece would come down.
    pub fn point_at_move(&mut self, by: Option<Move>) {
        self.playback.point_at_move(by);
        self.point_at(self.playback.pointed_move().and_then(|(from, by)| led_to(&self.playback, from, by)));
    }
}

/// The latest entry, by now, of the state that a move of the current state leads to.
fn led_to(playback: &Playback, from: AnyState, by: Move) -> Option<Id> {
    let (exploration, run, found) = (playback.exploration(), playback.run(), playback.found());
    let child = run.children(playback.cursor().current()?).into_iter().find(|child| child.0 == by);
    let known = || exploration.id(exploration.puzzle().attempt(from, by).ok()?);
    std::iter::successors(child.map(|child| child.1).or_else(known), |&id| run.replaced(id))
        .find(|&id| id < found)
}

impl Explainer<'_> {
    /// Of each move that the current state has tried by now.
    pub fn tried(&self) -> Vec<Tried> {
        let (exploration, run, cursor) =
            (self.playback.exploration(), self.playback.run(), self.playback.cursor());
        let Some(turn) = cursor.current() else { return Vec::new() };
        let (puzzle, from, children) =
            (exploration.puzzle(), exploration.state(run.taken(turn)), run.children(turn));
        let tried = |by| match (puzzle.attempt(from, by), children.iter().find(|child| child.0 == by)) {
            (Err(fault), _) => Tried::Fails(fault),
            (Ok(_), Some(&(_, id))) => match run.replaced(id) {
                Some(old) => Tried::Cheaper(run.cost(id), run.cost(old)),
                None => Tried::New(run.cost(id)),
            },
            (Ok(to), None) => {
                // A cheaper way to it may have been found since.
                let mut ids = std::iter::successors(exploration.id(to), |&id| run.replaced(id));
                let found = run.found_by(Cursor { tried: by, ..cursor });
                Tried::Seen(ids.find(|&id| id < found).map(|id| run.cost(id)))
            }
        };
        (0..puzzle.move_count(from).min(cursor.tried)).map(tried).collect()
    }

    fn row(&self, id: Id) -> StateRow {
        let exploration = self.playback.exploration();
        let (state, puzzle) = (exploration.state(id), exploration.puzzle());
        let setting = puzzle
            .describe_setting(puzzle.place(state).setting)
            .map(|it| format!("{}: {it}", self.profile.settings[1]));
        StateRow {
            id,
            text: puzzle.describe(state),
            cost: exploration.run().cost(id).short(),
            icon: puzzle.icon(state),
            setting,
        }
    }

    /// A window on the queue.
    pub fn queue_rows(&self, first: usize, count: usize) -> Vec<StateRow> {
        let exploration = self.playback.exploration();
        let row = |id| StateRow {
            text: exploration.puzzle().describe_briefly(exploration.state(id)),
            ..self.row(id)
        };
        exploration
            .run()
            .frontier(self.playback.cursor(), first..first.saturating_add(count))
            .into_iter()
            .map(row)
            .collect()
    }

    fn attempt(&self, from: AnyState, by: Move, tried: Option<Tried>) -> Attempt {
        let (puzzle, unit) = (self.playback.exploration().puzzle(), self.profile.unit);
        let to = tried.and_then(|_| puzzle.attempt(from, by).ok());
        let (kind, mut text) = match tried {
            Some(Tried::New(cost)) if to.is_some_and(|to| puzzle.is_goal(to)) => {
                ("new", format!("new: the goal, at {unit} {}", cost.short()))
            }
            Some(Tried::New(cost)) => ("new", format!("new: joins the queue at {unit} {}", cost.short())),
            Some(Tried::Cheaper(cost, old)) => {
                ("new", format!("cheaper: {unit} {}, not {}", cost.short(), old.short()))
            }
            Some(Tried::Seen(Some(cost))) => ("seen", format!("seen before, at {unit} {}", cost.short())),
            Some(Tried::Seen(None)) => ("seen", "seen before".into()),
            Some(Tried::Fails(fault)) => ("fails", fault.words.into()),
            None => ("waiting", "not tried yet".into()),
        };
        text.extend(to.into_iter().flat_map(|to| puzzle.effects(from, to)).flat_map(|effect| ["; ", effect]));
        let numbering = puzzle.numbering().map(SharedNumbering::get).unwrap_or_default();
        let part = (puzzle.parts(from) > 1)
            .then(|| format!(" {}", numbering.pair(puzzle.place(puzzle.mover(from, by)).footprint.first)));
        let id = led_to(self.playback, from, by);
        Attempt { arrow: format!("{}{}", puzzle.control(by).arrow, part.unwrap_or_default()), kind, id, text }
    }

    fn code(&self) -> Vec<(&'static str, String)> {
        let names: Vec<&str> =
            self.playback.exploration().puzzle().controls().iter().map(|it| &*it.name).collect();
        let Profile { verbs: [verb, fails], starts, wins, .. } = *self.profile;
        let moves =
            if names.concat().len() <= 4 { names.join(", ") } else { format!("the {} moves", names.len()) };
        let words = [
            ("{start}", starts),
            ("{moves}", &moves),
            ("{verb}", verb),
            ("{fails}", fails),
            ("{wins}", wins.unwrap_or("")),
        ];
        let filled =
            |line: &str| words.iter().fold(line.to_owned(), |line, (name, word)| line.replace(name, word));
        let lines = self.playback.run().pseudocode().iter().filter(|line| wins.is_some() || line.0 != "stop");
        lines.map(|&(name, line)| (name, filled(line))).collect()
    }

    pub fn step(&self, pointed: Option<Id>) -> Step {
        let (playback, tried) = (self.playback, self.tried());
        let (exploration, run, cursor) = (playback.exploration(), playback.run(), playback.cursor());
        let (current, queue_length) = (playback.current(), run.frontier_len(cursor));
        let line = match tried.last() {
            _ if playback.is_over() && run.goal_moment().is_some_and(|it| playback.is_at(it)) => "stop",
            _ if playback.is_over() && queue_length == 0 => "loop",
            _ if current.is_none() => "start",
            None => "pop",
            Some(Tried::New(_) | Tried::Cheaper(..)) => "push",
            Some(_) => "skip",
        };
        let attempts = |from| (0..exploration.puzzle().move_count(from)).map(move |by| (from, by));
        let attempts = current.map(|id| exploration.state(id)).into_iter().flat_map(attempts);
        Step {
            took: current.map(|id| self.row(id)),
            attempts: attempts
                .map(|(from, by)| self.attempt(from, by, tried.get(by as usize).copied()))
                .collect(),
            code: self.code(),
            line,
            queue_length,
            pointed,
            pointed_place: pointed.and_then(|id| run.place_in_frontier(cursor, id)),
        }
    }

    pub fn inspection(&self, id: Id, routes: Option<String>) -> Inspection {
        let parent = self.playback.run().parent(id);
        let by = parent.map(|(_, by)| self.playback.exploration().puzzle().control(by).name.to_string());
        Inspection { state: self.row(id), parent: parent.map(|(id, _)| self.row(id)), by, routes }
    }

    /// Each setting with its share of the queue.
    pub fn settings(&self, settings: &[(u64, Id)]) -> Vec<Setting> {
        let (exploration, run, cursor) =
            (self.playback.exploration(), self.playback.run(), self.playback.cursor());
        let is_counted = !settings.is_empty() && run.frontier_len(cursor) < MOST_COUNTED;
        let mut queued = FxHashMap::<u64, usize>::default();
        if is_counted {
            let places = exploration.places(&run.sample_frontier(cursor, MOST_COUNTED));
            places.into_iter().for_each(|place| *queued.entry(place.setting).or_default() += 1);
        }
        let listed = |&(setting, id): &(u64, Id)| Setting {
            id,
            text: exploration.puzzle().describe_setting(setting).unwrap_or_default(),
            queued: is_counted.then(|| queued.get(&setting).copied().unwrap_or(0)),
        };
        settings.iter().map(listed).collect()
    }
}
