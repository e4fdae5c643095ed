//! A search with a cursor in it, which steps by move, by state or by layer in either direction.

mod horizon;
mod transitions;

use super::until::{EventFinder, FindStatus};
use crate::paint::{Beat, Finale};
use crate::prose::{grouped, roughly};
use crate::puzzles::{AnyState, Exploration};
use crate::search::{Cost, Cursor, Id, Move, Run};
use crate::session::clock::{Stride, Track};
use crate::work::{Progress, Work};
use horizon::Horizon;
use std::cell::OnceCell;
use std::ops::Range;
use transitions::Transitions;

/// At the default speed any search takes about this many seconds.
const USUAL_SECONDS: f64 = 10.0;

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

    /// The turns of a bin that come by the end.
    fn shown_bin(&self, index: usize) -> Range<usize> {
        let bin = self.run().bin(index);
        bin.start..bin.end.min(self.end().taken)
    }

    fn move_count(&self, cursor: Cursor) -> Move {
        self.run()
            .current(cursor)
            .map_or(0, |id| self.exploration.puzzle().move_count(self.exploration.state(id)))
    }

    /// Taking a state, and trying each control.
    fn moves_a_state(&self) -> usize {
        1 + self.exploration.puzzle().controls().len()
    }

    /// Gives a moment one spelling: with its last move tried, a state is simply done.
    fn tidy(&self, cursor: Cursor) -> Cursor {
        if cursor.tried == Move::MAX || cursor.tried >= self.move_count(cursor) {
            Cursor::after(cursor.taken)
        } else {
            cursor
        }
    }

    fn next_move(&self, cursor: Cursor, is_forward: bool) -> Cursor {
        let Cursor { taken, tried } = cursor;
        match (is_forward, tried.min(self.move_count(cursor))) {
            (true, _) if cursor >= self.end() => cursor,
            (true, _) if cursor == Cursor::after(taken) => Cursor { taken: taken + 1, tried: 0 },
            (true, tried) => self.tidy(Cursor { taken, tried: tried + 1 }),
            (false, 0) => Cursor::after(taken.saturating_sub(1)),
            (false, tried) => Cursor { taken, tried: tried - 1 },
        }
    }
}

impl Track for Playback {
    fn length(&self, stride: Stride) -> usize {
        match stride {
            Stride::Move => self.moves_a_state().saturating_mul(self.end().taken),
            Stride::State => self.end().taken,
            Stride::Layer => self.last_bin(),
        }
    }

    fn usual_rate(&self, stride: Stride) -> f64 {
        let rate = self.length(stride) as f64 / USUAL_SECONDS;
        // With no end to make for, it starts slowly enough to follow and gathers speed.
        let done = self.length(stride) as f64 * self.cursor().taken as f64 / self.end().taken.max(1) as f64;
        rate.min(if self.is_open_ended() { 6.0 + 0.6 * done } else { rate }).max(1.0)
    }

    fn fraction(&self) -> f64 {
        let Some(turn) = self.cursor().current() else { return f64::from(u8::from(self.is_over())) };
        if self.runs_by_turns() {
            return (turn + 1) as f64 / self.end().taken as f64;
        }
        let index = self.run().bin_at(turn);
        let bin = self.shown_bin(index);
        let place = index as f64 + (turn + 1 - bin.start) as f64 / bin.len() as f64;
        if self.cursor() == self.end() { 1.0 } else { place / (self.last_bin() + 1) as f64 }
    }

    fn seek_fraction(&mut self, fraction: f64) {
        let place = fraction.clamp(0.0, 1.0) * (self.last_bin() + 1) as f64;
        let bin = self.shown_bin(place as usize);
        let (turns, share) =
            if self.runs_by_turns() { (0..self.end().taken, fraction) } else { (bin, place.fract()) };
        let cursor = Cursor::after(turns.start + (share * turns.len() as f64).round() as usize);
        self.scrub(if fraction >= 1.0 { Self::END } else { cursor });
    }

    fn caption(&self) -> String {
        let (run, cursor) = (self.run(), self.cursor());
        let bin = if self.is_over() { self.last_bin() } else { run.bin_at(cursor.current().unwrap_or(0)) };
        let (words, is_layered) = (run.algorithm().words(), run.algorithm().is_layered());
        let number =
            |bin| if is_layered { run.bin_cost(bin).as_whole().unwrap_or(0) } else { bin as u64 + 1 };
        let goal = self.exploration.solution().filter(|_| self.is_open_ended() && !self.past_goal);
        let last = match goal {
            Some(solution) if is_layered => format!(" of {}", roughly(solution.steps())),
            Some(_) => String::new(),
            None => format!(" of {}", grouped(number(self.last_bin()))),
        };
        let [bin, taken, queued] =
            [number(bin), cursor.taken as u64, run.frontier_len(cursor) as u64].map(grouped);
        format!("{} {bin}{last} · state {taken} · {queued} in the {}", words.bin, words.frontier)
    }

    fn is_at_end(&self, is_stopped: bool) -> bool {
        self.is_over() || (is_stopped && self.cursor() == self.end())
    }

    fn begin_step(&mut self, stride: Stride, count: isize) {
        self.move_animated(None, |playback| playback.step(stride, count));
    }

    fn play_step(&mut self, stride: Stride, count: isize, gap: f64) {
        self.move_animated(Some(gap), |playback| playback.step(stride, count));
    }

    fn animate(&mut self, seconds: f64, is_playing: bool) -> bool {
        self.transitions.advance(self.cursor(), seconds, is_playing)
    }

    /// It stays within what has been searched, but for a little more of a search that was waiting for it.
    fn step(&mut self, stride: Stride, count: isize) {
        if count > 0 && self.is_open_ended() {
            self.wanted = self.cursor();
            self.horizon.watch(self.wanted.taken);
            if self.wanted == self.end() {
                self.reach(self.wanted.taken + 1);
            }
        }
        let (run, cursor) = (self.run(), self.cursor());
        // From part of the way through a step, the first step forward only finishes it.
        let moved = |whole: usize, is_part: bool| {
            whole.saturating_add_signed(count + isize::from(is_part && count < 0))
        };
        let is_mid_state = cursor != Cursor::after(cursor.taken);
        let done = cursor.taken - usize::from(is_mid_state);
        let cursor = match stride {
            Stride::Move if count.unsigned_abs() > 100.max(self.moves_a_state()) => {
                Cursor::after(cursor.taken.saturating_add_signed(count / self.moves_a_state() as isize))
            }
            Stride::Move => {
                (0..count.unsigned_abs()).fold(cursor, |cursor, _| self.next_move(cursor, count > 0))
            }
            Stride::State => Cursor::after(moved(done, is_mid_state)),
            Stride::Layer => {
                let bin = run.bin_at(done);
                Cursor::after(run.bin(moved(bin, is_mid_state || run.bin(bin).start < done)).start)
            }
        };
        self.wanted = cursor.min(self.end());
    }
}
