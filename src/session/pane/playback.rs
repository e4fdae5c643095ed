//! A search with a cursor in it, which steps by move, by state or by layer in either direction.

mod horizon;
mod track;
mod transitions;

use super::until::{EventFinder, FindStatus};
use crate::paint::{Beat, Finale};

use crate::puzzles::{AnyState, Exploration};
use crate::search::{Cost, Cursor, Id, Move, Run};
use crate::session::clock::Stride;
use crate::work::{Progress, Work};
use horizon::Horizon;
use std::cell::OnceCell;

use transitions::Transitions;

pub struct Playback {
    exploration: Exploration,
    /// May lie beyond what has been searched, so that "the end" follows a search as it grows.
    wanted: Cursor,
    past_goal: bool,
    is_racing: bool,
    /// States beyond the cursor are not indexed until it reaches them.
    is_indexed_lazily: bool,
    /// Kept once it is known, since a frame asks for it many times and it takes a walk through the trace.
    goal_moment: OnceCell<Cursor>,
    horizon: Horizon,
    transitions: Transitions,
    /// The line of the step that is pointed at, with the turn that it is of.
    pointed_move: Option<(usize, Move)>,
}

/// Searches and indexes. During a long search the states up to the cursor are indexed first, so
/// that it can already be stepped through.
impl Work for Playback {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        let wanted = self.turns_wanted();
        let is_finished = wanted == 0;
        let found = if is_finished { self.states_to_index() } else { self.found() };
        let is_indexed = self.exploration.index().progress(self.run(), found).is_done();
        if !is_finished && (is_indexed || self.wanted == Self::END) {
            self.exploration.resume(&(), budget.min(wanted.saturating_mul(self.exploration.weight())));
        } else if !is_indexed {
            self.exploration.resume_index(found, budget);
        }
        self.work_done()
    }
}

impl Playback {
    pub const END: Cursor = Cursor::after(u32::MAX as usize);

    pub fn new(exploration: Exploration) -> Self {
        Self {
            exploration,
            is_racing: false,
            is_indexed_lazily: false,
            goal_moment: OnceCell::new(),
            wanted: Cursor::START,
            past_goal: false,
            horizon: Horizon::default(),
            transitions: Transitions::default(),
            pointed_move: None,
        }
    }

    pub fn exploration(&self) -> &Exploration {
        &self.exploration
    }

    pub fn exploration_mut(&mut self) -> &mut Exploration {
        &mut self.exploration
    }

    pub fn run(&self) -> &dyn Run {
        self.exploration.run()
    }

    /// How many more states to take, for now.
    fn turns_wanted(&self) -> usize {
        let most = if self.run().is_finished() { 0 } else { usize::MAX };
        self.horizon
            .turns(&self.exploration)
            .map_or(most, |turns| turns.saturating_sub(self.run().expanded()))
    }

    /// Whether it is searched only a little ahead of what has been watched, so that its timeline may grow.
    pub fn is_open_ended(&self) -> bool {
        self.horizon.turns(&self.exploration).is_some()
    }

    /// Of the work that the viewer is waiting for, which searching ahead of them is not.
    pub fn progress(&self) -> Progress {
        let is_ahead = self.is_open_ended() && self.wanted() <= self.end();
        if is_ahead { Progress::Done } else { self.work_done() }
    }

    fn work_done(&self) -> Progress {
        let searched =
            self.horizon.turns(&self.exploration).map(|turns| Progress::of(self.run().expanded(), turns));
        match (
            searched.unwrap_or_else(|| self.exploration.progress()),
            self.exploration.index().progress(self.run(), self.states_to_index()),
        ) {
            (Progress::At(searched), _) => Progress::At(searched / 2.0),
            (Progress::Done, Progress::At(indexed)) => Progress::At(f64::midpoint(1.0, indexed)),
            (Progress::Done, Progress::Done) => Progress::Done,
        }
    }

    pub fn set_past_goal(&mut self, past_goal: bool) {
        self.past_goal = past_goal;
        self.exploration.set_past_goal(past_goal);
    }

    /// Indexing takes twice as long as searching, and is wasted on a board that the next stroke of a brush replaces.
    pub fn set_indexed_lazily(&mut self, is_lazy: bool) {
        self.is_indexed_lazily = is_lazy;
    }

    fn states_to_index(&self) -> usize {
        if self.is_indexed_lazily { self.found() } else { self.run().found() }
    }

    pub fn set_racing(&mut self, is_racing: bool) {
        self.is_racing = is_racing;
    }

    pub fn is_racing(&self) -> bool {
        self.is_racing
    }

    /// The cost at the end of the colour scale.
    pub fn dearest(&self) -> Cost {
        self.run().dearest(self.past_goal)
    }

    /// Whether its timeline gives each turn the same width, and not each bin. Dives and contours are too uneven for that.
    pub fn runs_by_turns(&self) -> bool {
        let algorithm = self.run().algorithm();
        self.is_racing || !(algorithm.is_layered() || algorithm.has_two_sides())
    }

    /// Looks a little farther for a moment, searching on if need be. `None` until it knows.
    pub fn look(&mut self, finder: &mut EventFinder) -> Option<Result<Cursor, &'static str>> {
        match finder.look(
            &self.exploration,
            self.end(),
            self.exploration.is_whole(self.past_goal),
            |cursor| self.tidy(cursor),
        ) {
            FindStatus::At(moment) => return Some(Ok(moment)),
            FindStatus::Never(reason) => return Some(Err(reason)),
            FindStatus::NeedsSearch => _ = self.exploration.resume(&(), 1 << 16),
            FindStatus::NotYet => {}
        }
        None
    }

    pub fn end(&self) -> Cursor {
        let end = || self.tidy(self.exploration.end(self.past_goal));
        if self.past_goal || self.run().goal().is_none() { end() } else { *self.goal_moment.get_or_init(end) }
    }

    pub fn cursor(&self) -> Cursor {
        self.tidy(self.wanted.min(self.end()))
    }

    /// Whether the cursor is at the end of a search that has no further to go.
    pub fn is_over(&self) -> bool {
        self.cursor() == self.end() && self.exploration.is_whole(self.past_goal)
    }

    pub fn is_at(&self, cursor: Cursor) -> bool {
        self.cursor() == self.tidy(cursor)
    }

    pub fn seek(&mut self, cursor: Cursor) {
        self.horizon.watch(if cursor == Self::END { 0 } else { cursor.taken });
        self.scrub(cursor);
    }

    /// This leaves the horizon alone, or the timeline would grow under a pointer that drags it.
    pub fn scrub(&mut self, cursor: Cursor) {
        (self.wanted, self.transitions) = (cursor, Transitions::default());
    }

    pub fn wanted(&self) -> Cursor {
        self.horizon
            .turns(&self.exploration)
            .map_or(self.wanted, |turns| self.wanted.min(Cursor::after(turns)))
    }

    /// Moves the cursor as `change` does, and acts that out. While playing, `gap` is the seconds until the next step.
    pub fn move_animated(&mut self, gap: Option<f64>, change: impl FnOnce(&mut Self)) {
        let (before, was_over, mut transitions) =
            (self.cursor(), self.is_over(), std::mem::take(&mut self.transitions));
        change(self);
        transitions.begin(&self.exploration, [before, self.cursor()], gap);
        if self.is_over() && !was_over {
            transitions.end_with(Finale::of(&self.exploration));
        }
        self.transitions = transitions;
    }

    /// The steps that are still being acted out.
    pub fn beats(&self, is_near: bool) -> &[Beat] {
        self.transitions.beats(self.cursor(), is_near)
    }

    pub fn finale(&self) -> Option<&Finale> {
        self.transitions.finale(self.cursor()).filter(|_| self.is_over())
    }

    pub fn point_at_move(&mut self, by: Option<Move>) {
        self.pointed_move = self.cursor().current().zip(by.filter(|&by| by < self.move_count(self.cursor())));
    }

    /// With the state that it is a move of.
    pub fn pointed_move(&self) -> Option<(AnyState, Move)> {
        let (turn, by) = self.pointed_move.filter(|it| Some(it.0) == self.cursor().current())?;
        Some((self.exploration.state(self.run().taken(turn)), by))
    }

    /// The entry that stands, by a moment, for the state that a move of the state then current leads to.
    pub fn entry_after(&self, cursor: Cursor, by: Move) -> Option<Id> {
        let (exploration, run, turn) = (&self.exploration, self.run(), cursor.current()?);
        let child = run.children(turn).into_iter().find(|child| child.0 == by).map(|child| child.1);
        let known =
            || exploration.id(exploration.puzzle().attempt(exploration.state(run.taken(turn)), by).ok()?);
        exploration.as_of(child.or_else(known)?, run.found_by(cursor))
    }

    /// How many states have been found by now.
    pub fn found(&self) -> usize {
        self.run().found_by(self.cursor())
    }

    /// The state last taken.
    pub fn current(&self) -> Option<Id> {
        self.run().current(self.cursor())
    }

    pub fn last_bin(&self) -> usize {
        self.run().last_bin(self.past_goal)
    }

    /// Searches on, if need be, until the whole bin of the `taken`th state has been expanded.
    /// Only then is it known whether that bin found the goal.
    pub fn reach(&mut self, taken: usize) {
        let layer_end = |run: &dyn Run| run.bin(run.bin_at(taken.saturating_sub(1))).end;
        let is_short = |run: &dyn Run| {
            run.expanded() < taken || (run.is_first_in_first_out() && run.expanded() < layer_end(run))
        };
        while !self.run().is_finished() && is_short(self.run()) {
            // No more than it must, since a puzzle's rules may be a program's own, and slow.
            let end = if self.run().expanded() < taken { taken } else { layer_end(self.run()) };
            let budget = (end - self.run().expanded()).saturating_mul(self.exploration.weight());
            self.exploration.resume(&(), budget.min(1 << 20));
        }
    }

    /// Searches on, if need be, until a bin is over.
    pub fn reach_bin(&mut self, index: usize) {
        while !self.run().is_finished() && self.run().bin(index).end > self.run().expanded() {
            self.exploration.resume(&(), 1 << 14);
        }
    }

    /// Searches far enough for a step forwards, once the next turn has been [reached](Self::reach).
    pub fn reach_step(&mut self, stride: Stride) {
        if stride == Stride::Layer {
            self.reach_bin(self.run().bin_at(self.cursor().taken));
        }
    }

    fn move_count(&self, cursor: Cursor) -> Move {
        self.run()
            .current(cursor)
            .map_or(0, |id| self.exploration.puzzle().move_count(self.exploration.state(id)))
    }

    /// Gives a moment one spelling: with its last move tried, a state is simply done.
    fn tidy(&self, cursor: Cursor) -> Cursor {
        if cursor.tried == Move::MAX || cursor.tried >= self.move_count(cursor) {
            Cursor::after(cursor.taken)
        } else {
            cursor
        }
    }
}
