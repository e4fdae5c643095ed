//! The searches of the open case: one, or a race of several under one clock that counts expansions.

use super::clock::{Stride, Track};
use super::pane::{Contender, Pane, Playback};
use crate::prose::grouped;
use crate::puzzles::Puzzle;
use crate::search::Cursor;
use crate::work::{Progress, Work};

pub const MOST_PANES: usize = 4;

pub struct Panes {
    contenders: Vec<Contender>,
    /// One for each contender, or none while the case cannot be searched.
    all: Vec<Pane>,
    /// The pane whose step and answer are told.
    focus: usize,
}

impl Default for Panes {
    fn default() -> Self {
        Self { contenders: vec![Contender::default()], all: Vec::new(), focus: 0 }
    }
}

impl Work for Panes {
    /// Those at work share the budget, so that a race can begin before its longest search has ended.
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        let share = budget / self.all.iter().filter(|pane| !pane.is_studied()).count().max(1);
        let progress = self.all.iter_mut().map(|pane| pane.resume(&(), share.max(1)));
        progress.fold(Progress::Done, |first, next| first.then(|| next))
    }
}

impl Panes {
    pub fn open(&mut self, puzzle: Option<&Puzzle>) {
        // The old searches go first, so that the new ones can have their memory.
        self.all.clear();
        self.choose(self.contenders.clone(), puzzle);
    }

    /// A search that is asked for again is kept, and a race goes on from the same count.
    pub fn choose(&mut self, mut contenders: Vec<Contender>, puzzle: Option<&Puzzle>) {
        contenders.resize(contenders.len().clamp(1, MOST_PANES), Contender::default());
        // Alone, a pane has the text's piece, which is the one that the tools and the headline are about.
        if let [only] = &mut contenders[..] {
            only.piece = None;
        }
        let (is_race, moment) =
            (contenders.len() > 1, self.leader().map(Playback::cursor).filter(|_| self.is_race()));
        let mut old: Vec<(Contender, Pane)> = self.contenders.drain(..).zip(self.all.drain(..)).collect();
        old.retain(|pane| contenders.contains(&pane.0));
        for contender in &contenders {
            let kept = old.iter().position(|pane| pane.0 == *contender).map(|nth| old.remove(nth).1);
            self.all.extend(kept.or_else(|| Some(Pane::new(contender.set_up(puzzle?)))));
        }
        for pane in &mut self.all {
            pane.playback_mut().set_racing(is_race);
            if is_race {
                pane.playback_mut().seek(moment.unwrap_or(Cursor::START));
            }
        }
        (self.focus, self.contenders) = (self.focus.min(contenders.len() - 1), contenders);
    }

    pub fn contenders(&self) -> &[Contender] {
        &self.contenders
    }

    pub fn is_race(&self) -> bool {
        self.all.len() > 1
    }

    pub fn all(&self) -> &[Pane] {
        &self.all
    }

    pub fn all_mut(&mut self) -> &mut [Pane] {
        &mut self.all
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn set_focus(&mut self, index: usize) {
        if index < self.contenders.len() && index != self.focus {
            self.focused_mut().into_iter().for_each(|pane| pane.inspect(None));
            self.focus = index;
        }
    }

    pub fn focused(&self) -> Option<&Pane> {
        self.all.get(self.focus)
    }

    pub fn focused_mut(&mut self) -> Option<&mut Pane> {
        self.all.get_mut(self.focus)
    }

    pub fn progress(&self) -> Progress {
        self.all.iter().fold(Progress::Done, |first, pane| first.then(|| pane.progress()))
    }

    /// The longest search, whose timeline is the race's.
    fn lead(&self) -> usize {
        (0..self.all.len()).rev().max_by_key(|&nth| self.all[nth].playback().end()).unwrap_or(0)
    }

    pub fn leader(&self) -> Option<&Playback> {
        self.all.get(self.lead()).map(Pane::playback)
    }

    /// Takes every pane to one moment, or as near as it has.
    pub fn seek(&mut self, cursor: Cursor) {
        self.all.iter_mut().for_each(|pane| pane.playback_mut().seek(cursor));
    }

    /// The same, acted out.
    pub fn seek_animated(&mut self, cursor: Cursor) {
        self.all
            .iter_mut()
            .for_each(|pane| pane.playback_mut().move_animated(None, |playback| playback.seek(cursor)));
    }

    /// Moves the leader, and has each of the others `follow` to where it went.
    fn lead_on(&mut self, change: impl FnOnce(&mut Playback), follow: impl Fn(&mut Playback, Cursor)) {
        let lead = self.lead();
        change(self.all[lead].playback_mut());
        let moment = self.all[lead].playback().wanted();
        self.all
            .iter_mut()
            .enumerate()
            .filter(|it| it.0 != lead)
            .for_each(|(_, pane)| follow(pane.playback_mut(), moment));
    }

    fn track(&self) -> &Playback {
        self.all[self.lead()].playback()
    }
}

/// Only while there is a pane.
impl Track for Panes {
    fn length(&self, stride: Stride) -> usize {
        self.track().length(stride)
    }

    fn usual_rate(&self, stride: Stride) -> f64 {
        self.track().usual_rate(stride)
    }

    fn fraction(&self) -> f64 {
        self.track().fraction()
    }

    fn seek_fraction(&mut self, fraction: f64) {
        self.lead_on(|leader| leader.seek_fraction(fraction), Playback::scrub);
    }

    fn caption(&self) -> String {
        let [now, last] = [self.track().cursor(), self.track().end()].map(|it| grouped(it.expanded() as u64));
        let over = self.all.iter().filter(|pane| pane.playback().is_over()).count();
        if self.is_race() {
            format!("{now} of {last} expanded · {over} of {} finished", self.all.len())
        } else {
            self.track().caption()
        }
    }

    fn is_at_end(&self, is_stopped: bool) -> bool {
        self.all.iter().all(|pane| pane.playback().is_at_end(is_stopped))
    }

    fn step(&mut self, stride: Stride, count: isize) {
        self.lead_on(|leader| leader.step(stride, count), Playback::seek);
    }

    fn begin_step(&mut self, stride: Stride, count: isize) {
        self.lead_on(
            |leader| leader.begin_step(stride, count),
            |other, to| other.move_animated(None, |it| it.seek(to)),
        );
    }

    fn play_step(&mut self, stride: Stride, count: isize, gap: f64) {
        self.lead_on(
            |leader| leader.play_step(stride, count, gap),
            |other, to| other.move_animated(Some(gap), |it| it.seek(to)),
        );
    }

    fn animate(&mut self, seconds: f64, is_playing: bool) -> bool {
        self.all.iter_mut().fold(false, |any, pane| pane.playback_mut().animate(seconds, is_playing) | any)
    }
}
