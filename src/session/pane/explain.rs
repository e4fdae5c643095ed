//! A moment of the search in words, with reasons that come from the rules the search itself uses.

use super::playback::Playback;
use super::records::{Attempt, Inspection, QueueHeading, SettingRow, StateRow, Step};
use crate::cell::SharedNumbering;
use crate::prose::{capitalised, counted};
use crate::puzzles::{AnyState, Fault, Profile};
use crate::search::{Cost, Cursor, Id, Move};
use rustc_hash::FxHashMap;

/// A longer frontier cannot be counted by setting within a frame.
const MOST_COUNTED: usize = 50_000;

/// What came of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveOutcome {
    New(Cost),
    /// It goes in again, with the new cost and the old.
    Again(Cost, Cost),
    /// The other side has found it, at this cost.
    Meets(Cost),
    /// With its cost, unless the index has not got that far.
    Seen(Option<Cost>),
    Fails(Fault),
}

impl MoveOutcome {
    fn name(self) -> &'static str {
        match self {
            Self::New(_) => "found",
            Self::Again(..) => "improved",
            Self::Seen(_) => "skipped",
            Self::Meets(_) => "met",
            Self::Fails(_) => "failed",
        }
    }
}

pub struct Explainer<'a> {
    pub playback: &'a Playback,
    pub profile: &'a Profile,
    /// The frontier is listed in the order that it was found, so as not to tell what is next.
    pub is_discreet: bool,
}

impl Explainer<'_> {
    /// Of each move that the current state has tried by a moment.
    fn tried(&self, cursor: Cursor) -> Vec<MoveOutcome> {
        let (exploration, run) = (self.playback.exploration(), self.playback.run());
        let Some(turn) = cursor.current() else { return Vec::new() };
        let (puzzle, from, children) =
            (exploration.puzzle(), exploration.state(run.taken(turn)), run.children(turn));
        let tried = |by| match (puzzle.attempt(from, by), children.iter().find(|child| child.0 == by)) {
            (Err(fault), _) => MoveOutcome::Fails(fault),
            (Ok(_), Some(&(_, id))) => match run.replaced(id) {
                Some(old) => MoveOutcome::Again(run.cost(id), run.cost(old)),
                None => MoveOutcome::New(run.cost(id)),
            },
            (Ok(_), None) => match self.playback.entry_after(Cursor { tried: by, ..cursor }, by) {
                Some(id) if run.is_backward(id) != run.is_backward(run.taken(turn)) => {
                    MoveOutcome::Meets(run.cost(id))
                }
                id => MoveOutcome::Seen(id.map(|id| run.cost(id))),
            },
        };
        (0..puzzle.move_count(from).min(cursor.tried)).map(tried).collect()
    }

    /// What a state's cost is called.
    pub fn unit(&self) -> &'static str {
        let has_costs = self.playback.exploration().puzzle().properties().has_costs;
        self.playback.run().algorithm().unit(has_costs).unwrap_or(self.profile.unit)
    }

    fn row(&self, id: Id) -> StateRow {
        let exploration = self.playback.exploration();
        let (state, puzzle) = (exploration.state(id), exploration.puzzle());
        let setting = puzzle
            .describe_setting(puzzle.place(state).setting)
            .map(|it| format!("{}: {it}", self.profile.settings[1]));
        let (run, estimate) = (exploration.run(), exploration.run().estimate(id));
        let sum = run.algorithm().rank(run.cost(id), estimate).filter(|rank| rank.0 == 'f');
        StateRow {
            id,
            text: puzzle.describe(state),
            cost: run.cost(id).short(),
            h: estimate.map(Cost::short),
            f: sum.map(|rank| rank.1.short()),
            is_backward: run.is_backward(id),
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
        let (run, cursor) = (exploration.run(), self.playback.cursor());
        let ids = match self.by_age() {
            Some(ids) => ids.into_iter().skip(first).take(count).collect(),
            None => run.frontier(cursor, first..first.saturating_add(count)),
        };
        ids.into_iter().map(row).collect()
    }

    /// The frontier, if it is to be listed oldest first and that is not its own order.
    fn by_age(&self) -> Option<Vec<Id>> {
        let run = self.playback.run();
        let is_ranked = !run.is_first_in_first_out() && !run.algorithm().has_two_sides();
        (self.is_discreet && is_ranked).then(|| run.sample_frontier(self.playback.cursor(), usize::MAX))
    }

    fn queues(&self) -> Vec<QueueHeading> {
        let (run, cursor) = (self.playback.run(), self.playback.cursor());
        let (lists, all) = (run.algorithm().words().lists, run.frontier_len(cursor));
        let lists = if self.by_age().is_some() { &["Waiting, oldest first"] } else { lists };
        let count_backward =
            || run.sample_frontier(cursor, usize::MAX).into_iter().filter(|&id| run.is_backward(id)).count();
        let backward = if lists.len() > 1 { count_backward() } else { 0 };
        lists
            .iter()
            .zip([all - backward, backward])
            .map(|(name, length)| QueueHeading { name, length })
            .collect()
    }

    /// Of each move of the state that is current at a moment.
    pub fn attempts(&self, cursor: Cursor) -> Vec<Attempt> {
        let (exploration, tried) = (self.playback.exploration(), self.tried(cursor));
        let Some(from) = exploration.run().current(cursor).map(|id| exploration.state(id)) else {
            return Vec::new();
        };
        (0..exploration.puzzle().move_count(from))
            .map(|by| Attempt {
                id: self.playback.entry_after(cursor, by),
                ..self.attempt(from, by, tried.get(by as usize).copied())
            })
            .collect()
    }

    fn sentence(&self, line: &str, tried: &[MoveOutcome]) -> String {
        let (playback, exploration) = (self.playback, self.playback.exploration());
        let (puzzle, run, cursor) = (exploration.puzzle(), exploration.run(), playback.cursor());
        let (frontier, [start, goal]) =
            (run.algorithm().words().frontier, self.profile.ends.map(|end| end[1]));
        let (Some(from), false) = (playback.current().map(|id| exploration.state(id)), line == "loop") else {
            return match (line, run.frontier_len(cursor)) {
                ("loop", _) => format!("The {frontier} is empty, so there is nothing more to find."),
                ("stop", _) => format!("{} is already {goal}.", capitalised(start)),
                _ if run.algorithm().has_two_sides() => {
                    format!("One queue begins with {start}, and one with {goal}.")
                }
                (_, 1) => format!("The {frontier} begins with {start}."),
                (_, starts) => format!("The {frontier} begins with {}.", counted(starts as u64, "start")),
            };
        };
        let count = |is_wanted: fn(&&MoveOutcome) -> bool| tried.iter().filter(is_wanted).count() as u64;
        let (new, again) =
            (count(|it| matches!(it, MoveOutcome::New(_))), count(|it| matches!(it, MoveOutcome::Again(..))));
        let outcome = match (tried.len() as Move).checked_sub(1) {
            None if line == "stop" => format!("it is {goal}"),
            None => "its moves are tried next".into(),
            Some(_) if line == "stop" && run.meeting().is_some() => "the two sides meet".into(),
            Some(_) if line == "stop" => format!("it finds {goal}"),
            Some(by) if cursor.tried != Move::MAX => {
                format!(
                    "{} {}",
                    self.arrow(from, by),
                    self.attempt(from, by, tried.last().copied()).text.replacen(':', ",", 1)
                )
            }
            Some(_) => match (new, again) {
                (0, 0) => "it finds nothing new".into(),
                (_, 0) => format!("it adds {} to the {frontier}", counted(new, "new state")),
                (0, _) => format!("it puts {} in again", counted(again, "state")),
                _ => format!("it adds {} and puts {again} in again", counted(new, "new state")),
            },
        };
        format!("Take {}: {outcome}.", puzzle.describe_briefly(from))
    }

    fn attempt(&self, from: AnyState, by: Move, tried: Option<MoveOutcome>) -> Attempt {
        let (puzzle, unit, words) =
            (self.playback.exploration().puzzle(), self.unit(), self.playback.run().algorithm().words());
        let to = tried.and_then(|_| puzzle.attempt(from, by).ok());
        let (kind, mut text) = match tried {
            Some(MoveOutcome::New(cost)) if to.is_some_and(|to| puzzle.is_goal(to)) => {
                ("new", format!("new: the goal, at {unit} {}", cost.short()))
            }
            Some(MoveOutcome::New(cost)) => {
                ("new", format!("new: joins the {} at {unit} {}", words.frontier, cost.short()))
            }
            Some(MoveOutcome::Again(cost, old)) if cost == old => {
                ("new", format!("{}, at {unit} {}", words.again, cost.short()))
            }
            Some(MoveOutcome::Again(cost, old)) => {
                ("new", format!("{}: {unit} {}, not {}", words.again, cost.short(), old.short()))
            }
            Some(MoveOutcome::Meets(cost)) => {
                ("seen", format!("meets the other side, at its {unit} {}", cost.short()))
            }
            Some(MoveOutcome::Seen(Some(cost))) => {
                ("seen", format!("seen before, at {unit} {}", cost.short()))
            }
            Some(MoveOutcome::Seen(None)) => ("seen", "seen before".into()),
            Some(MoveOutcome::Fails(fault)) => ("fails", fault.words.into()),
            None if self.playback.is_over() => ("waiting", "not needed: the goal is reached".into()),
            None => ("waiting", "not tried yet".into()),
        };
        text.extend(to.into_iter().flat_map(|to| puzzle.effects(from, to)).flat_map(|effect| ["; ", effect]));
        Attempt { arrow: self.arrow(from, by), kind, outcome: tried.map(MoveOutcome::name), id: None, text }
    }

    /// A move's sign, with the part that makes it or, if it has no name, where it leads.
    fn arrow(&self, from: AnyState, by: Move) -> String {
        let puzzle = self.playback.exploration().puzzle();
        let (arrow, numbering) =
            (&puzzle.control(by).arrow, puzzle.numbering().map(SharedNumbering::get).unwrap_or_default());
        if let Some(label) = puzzle.label(puzzle.landing(from, by)) {
            format!("{arrow} {label}")
        } else if puzzle.parts(from) > 1 {
            format!("{arrow} {}", numbering.pair(puzzle.place(puzzle.mover(from, by)).footprint.first))
        } else {
            arrow.to_string()
        }
    }

    fn code(&self) -> Vec<(&'static str, String)> {
        let names: Vec<&str> =
            self.playback.exploration().puzzle().controls().iter().map(|it| &*it.name).collect();
        let Profile { verbs: [verb, fails], starts, wins, .. } = *self.profile;
        let moves = match (self.profile.moves, names.concat().len()) {
            (Some(moves), _) => moves.into(),
            (_, ..=4) => names.join(", "),
            _ => format!("the {} moves", names.len()),
        };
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
        let (playback, run, cursor) = (self.playback, self.playback.run(), self.playback.cursor());
        let tried = self.tried(cursor);
        let (current, queue_length) = (playback.current(), run.frontier_len(cursor));
        let queues = self.queues();
        let line = match tried.last() {
            _ if playback.is_over() && run.goal_moment().is_some_and(|it| playback.is_at(it)) => "stop",
            _ if playback.is_over() && queues.iter().any(|it| it.length == 0) => "loop",
            _ if current.is_none() => "start",
            None => "pop",
            Some(MoveOutcome::New(_) | MoveOutcome::Again(..)) => "push",
            Some(MoveOutcome::Fails(_)) if run.pseudocode().iter().any(|line| line.0 == "fail") => "fail",
            Some(_) => "skip",
        };
        let place = |id| {
            self.by_age().map_or_else(|| run.place_in_frontier(cursor, id), |ids| ids.binary_search(&id).ok())
        };
        Step {
            taken: cursor.taken,
            took: current.map(|id| self.row(id)),
            sentence: self.sentence(line, &tried),
            why: cursor.current().map(|turn| run.why(turn)),
            attempts: self.attempts(cursor),
            queues,
            code: self.code(),
            line,
            queue_length,
            pointed,
            pointed_place: pointed.and_then(place),
        }
    }

    pub fn inspection(&self, id: Id, routes: Option<String>) -> Inspection {
        let parent = self.playback.run().parent(id);
        let by = parent.map(|(_, by)| self.playback.exploration().puzzle().control(by).name.to_string());
        Inspection { state: self.row(id), parent: parent.map(|(id, _)| self.row(id)), by, routes }
    }

    /// Each setting with its share of the queue.
    pub fn settings(&self, settings: &[(u64, Id)]) -> Vec<SettingRow> {
        let (exploration, run, cursor) =
            (self.playback.exploration(), self.playback.run(), self.playback.cursor());
        let is_counted = !settings.is_empty() && run.frontier_len(cursor) < MOST_COUNTED;
        let mut queued = FxHashMap::<u64, usize>::default();
        if is_counted {
            let places = exploration.places(&run.sample_frontier(cursor, MOST_COUNTED));
            places.into_iter().for_each(|place| *queued.entry(place.setting).or_default() += 1);
        }
        let listed = |&(setting, id): &(u64, Id)| SettingRow {
            id,
            text: exploration.puzzle().describe_setting(setting).unwrap_or_default(),
            queued: is_counted.then(|| queued.get(&setting).copied().unwrap_or(0)),
        };
        settings.iter().map(listed).collect()
    }
}
