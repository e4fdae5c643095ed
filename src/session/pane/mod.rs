//! One search of the open case, and all that is worked out from it for showing.

mod answers;
mod contender;
mod explain;
mod extent;
mod peaks;
mod playback;
mod records;
mod selection;
mod until;

pub use contender::Contender;
pub use explain::Explainer;
pub use playback::Playback;
pub use records::{Inspection, SettingRow, StateRow, Step};
pub use until::{EventFinder, Until};

use contender::PaneSetup;
use peaks::Peaks;

use crate::paint::{Moment, RouteTracing};
use crate::picture::{Camera, Layout, Place};
use crate::puzzles::{Exploration, Profile, RouteCount, Solving, StateScan, Strategy};
use crate::search::{Id, Index, Spot};
use crate::work::{Progress, Work};
use extent::Extent;
use serde::{Deserialize, Serialize};

/// A search of no more states than this takes under a millisecond, so its answer need not be found ahead of it.
const FEW_STATES: usize = 1 << 16;

/// Ways of looking at a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Views {
    pub tree: bool,
    /// Copies of the ground side by side.
    pub poses: bool,
    /// Search past the goal.
    pub everything: bool,
}

pub struct Pane {
    playback: Playback,
    strategy: Strategy,
    title: String,
    warning: Option<String>,
    /// If its piece is not the text's.
    profile: Option<Profile>,
    /// Finds the true answer, if this search's need not be that.
    optimum: Option<Solving>,
    /// Finds this search's own answer before it starts, in a fraction of its time.
    ahead: Option<Solving>,
    peaks: Peaks,
    views: Views,
    layout: Layout,
    scan: StateScan,
    /// Only for a puzzle with no edge.
    extent: Option<Extent>,
    /// To the goal, or else to the nearest miss.
    tracing: Option<RouteTracing>,
    inspected: Option<(RouteTracing, Option<RouteCount>)>,
    pointed: Option<Id>,
    /// The first state that has the one setting to show.
    setting: Option<Id>,
    /// An index of only some states, or in another layout.
    filtered: Option<Index>,
    is_studied: bool,
}

impl Work for Pane {
    fn resume(&mut self, (): &(), budget: usize) -> Progress {
        if let Some(ahead) = self.ahead.as_mut().filter(|it| it.answer().is_none()) {
            ahead.resume(&(), budget);
            return Progress::At(0.0);
        }
        let searched = self.playback.resume(&(), budget);
        // It keeps up with the search, since the camera may be following.
        let measured =
            self.extent.as_mut().map_or(Progress::Done, |it| it.resume(self.playback.exploration(), budget));
        let progress = searched
            .then(|| measured)
            .then(|| self.measure(budget))
            .then(|| self.spread(budget))
            .then(|| self.study(budget));
        self.is_studied = progress.is_done();
        progress
    }
}

impl Pane {
    pub fn new(PaneSetup { exploration, strategy, title, warning, profile }: PaneSetup) -> Self {
        let puzzle = exploration.puzzle();
        let optimum = (!strategy.is_optimal(puzzle)).then(|| Solving::new(puzzle.in_own_order()));
        let is_long = exploration.run().most_states() > FEW_STATES;
        let ahead = is_long.then(|| Solving::ahead_of(puzzle, &strategy)).flatten();
        let extent = puzzle.properties().is_endless.then(Extent::default);
        let playback = Playback::new(exploration);
        let (views, layout, scan) = (Views::default(), playback.exploration().layout(), StateScan::default());
        Self {
            playback,
            strategy,
            title,
            warning,
            profile,
            optimum,
            ahead,
            peaks: Peaks::default(),
            views,
            layout,
            scan,
            extent,
            tracing: None,
            inspected: None,
            pointed: None,
            setting: None,
            filtered: None,
            is_studied: false,
        }
    }

    /// Works out what the search is compared by.
    fn measure(&mut self, budget: usize) -> Progress {
        let has_route = self.exploration().destination().is_some();
        let Self { optimum, peaks, playback, .. } = self;
        let optimum = optimum.as_mut().filter(|it| has_route && it.answer().is_none());
        optimum
            .map_or(Progress::Done, |it| it.resume(&(), budget))
            .then(|| if playback.is_racing() { peaks.resume(playback.run(), budget) } else { Progress::Done })
    }

    pub fn strategy(&self) -> &Strategy {
        &self.strategy
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// Only a race keeps count.
    pub fn largest_frontier(&self) -> usize {
        self.peaks.by(self.playback.run(), self.playback.cursor())
    }

    /// Copies side by side may be of the settings, which have to be found first.
    fn spread(&mut self, budget: usize) -> Progress {
        if !self.views.poses {
            return Progress::Done;
        }
        let (before, progress) =
            (self.scan.settings().len(), self.scan.resume(self.playback.exploration(), budget));
        if self.scan.settings().len() != before {
            self.lay_out();
        }
        progress
    }

    fn lay_out(&mut self) {
        let settings: Vec<u64> = self.scan.settings().iter().map(|it| it.0).collect();
        let side_by_side =
            self.views.poses.then(|| self.exploration().puzzle().side_by_side(&settings)).flatten();
        let layout = side_by_side.unwrap_or_else(|| self.exploration().layout());
        if layout != self.layout {
            self.layout = layout;
            self.refocus();
        }
    }

    /// Once the search has ended: traces its route, indexes what is picked out, counts routes and scans the states.
    fn study(&mut self, budget: usize) -> Progress {
        let (setting, Self { playback, layout, scan, tracing, inspected, filtered, .. }) =
            (self.setting(), self);
        let exploration = playback.exploration();
        let (run, has_solution) = (exploration.run(), exploration.solution().is_some());
        let mut trace_to = |target: Option<Id>| match target.filter(|_| !has_solution) {
            Some(target) => {
                tracing.get_or_insert_with(|| RouteTracing::to(target)).resume(exploration, budget)
            }
            None => Progress::Done,
        };
        let record = |numbers, are_turns, atlas: &mut _| {
            exploration.record(numbers, are_turns, layout, setting, atlas);
        };
        trace_to(exploration.destination())
            .then(|| {
                filtered.as_mut().map_or(Progress::Done, |filtered| {
                    filtered.catch_up(run, run.found(), budget.div_ceil(8), record)
                })
            })
            .then(|| {
                inspected.as_mut().map_or(Progress::Done, |(way, count)| {
                    way.resume(exploration, budget)
                        .then(|| count.as_mut().map_or(Progress::Done, |it| it.resume(exploration, budget)))
                })
            })
            .then(|| scan.resume(exploration, budget))
            .then(|| trace_to(scan.near_miss(exploration)))
    }

    /// How far the search and its index have got.
    pub fn progress(&self) -> Progress {
        self.playback.progress()
    }

    /// Whether the search has ended and any route that it has is ready.
    pub fn is_studied(&self) -> bool {
        self.is_studied
    }

    pub fn searches_on_after_answering(&self) -> bool {
        self.exploration().answer().is_some() && !self.exploration().run().is_finished()
    }

    pub fn exploration(&self) -> &Exploration {
        self.playback.exploration()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn playback_mut(&mut self) -> &mut Playback {
        &mut self.playback
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn views(&self) -> Views {
        self.views
    }

    pub fn set_views(&mut self, views: Views) {
        self.playback.set_past_goal(views.everything);
        if std::mem::replace(&mut self.views, views).poses != views.poses {
            self.lay_out();
        }
    }

    fn refocus(&mut self) {
        self.filtered = (self.setting.is_some() || !self.layout.is_single()).then(Index::default);
    }

    /// The camera that frames all that has been found by now.
    pub fn frontier_camera(&self, size: [f64; 2]) -> Option<Camera> {
        Some(self.extent.as_ref()?.camera(self.playback.found(), self.exploration().puzzle().origin(), size))
    }

    /// Where the keyboard's pointer begins.
    pub fn pointer_start(&self) -> Place {
        let state = self.exploration().state(self.inspected().or(self.playback.current()).unwrap_or(0));
        self.exploration().puzzle().place(self.exploration().puzzle().mover(state, 0))
    }

    fn index(&self) -> &Index {
        self.filtered.as_ref().unwrap_or(self.exploration().index())
    }

    /// The first state taken at a spot, or else the first found there.
    pub fn id_at(&self, spot: Spot) -> Option<Id> {
        let taken = self.index().by_turn().get(spot).map(|turn| self.exploration().run().taken(turn));
        taken.or_else(|| self.index().by_id().get(spot))
    }

    pub fn moment(&self) -> Moment<'_> {
        let (exploration, found) = (self.exploration(), self.playback.found());
        // An endless search that runs to its limit would leave its early layers one colour, so there the scale grows.
        let grows = exploration.puzzle().properties().is_endless && exploration.run().goal().is_none();
        let farthest = if grows && exploration.run().algorithm().is_layered() {
            exploration.run().cost(found - 1)
        } else {
            self.playback.dearest()
        };
        let route = self.way_to_goal().map(|way| &way.ids[..]).or(exploration.solution().map(|_| &[][..]));
        Moment {
            exploration,
            index: self.index(),
            layout: &self.layout,
            cursor: self.playback.cursor(),
            found,
            farthest: farthest.as_f64(),
            setting: self.setting(),
            shows_tree: self.views.tree,
            route: route.filter(|_| self.playback.is_over()),
        }
    }

    /// Its own, or else the text's.
    pub fn profile<'a>(&'a self, usual: &'a Profile) -> &'a Profile {
        self.profile.as_ref().unwrap_or(usual)
    }

    pub fn explainer<'a>(&'a self, usual: &'a Profile) -> Explainer<'a> {
        Explainer { playback: &self.playback, profile: self.profile(usual), is_discreet: false }
    }

    pub fn inspection(&self, explainer: &Explainer) -> Option<Inspection> {
        let (way, count) = self.inspected.as_ref()?;
        Some(explainer.inspection(
            way.target(),
            count.as_ref().map(|it| it.words(self.exploration()).unwrap_or("counting…".into())),
        ))
    }

    pub fn settings(&self, explainer: &Explainer) -> Vec<SettingRow> {
        explainer.settings(self.scan.settings())
    }
}
