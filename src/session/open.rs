//! The case that is open: its search, and what is worked out from it for showing.

use super::checks::Checked;
use super::survey::Survey;
use super::{Session, Walk};
use crate::paint::{Layout, Trail};
use crate::puzzles::{Exploration, Puzzle, RouteCount};
use crate::search::{Atlas, STATE_BUDGET};
use std::cell::OnceCell;

/// A state that was clicked.
pub struct Inspected {
    pub rank: usize,
    /// The ranks on the way to it.
    pub path: Vec<usize>,
    pub trail: Trail,
    pub count: RouteCount,
}

/// The route to the goal, ready to draw.
pub struct ShownRoute {
    /// Empty for a garden route that the search has not reached.
    pub ranks: Vec<usize>,
    pub trail: Trail,
    /// In a garden, the route pulled tight and its U-turns.
    pub tight: Option<[Trail; 2]>,
}

pub struct Open {
    pub walk: Walk,
    pub survey: Survey,
    pub layout: Layout,
    /// The first rank that has the one setting of the bridges to show.
    pub setting: Option<usize>,
    pub inspected: Option<Inspected>,
    pub pointed: Option<usize>,
    pub checked: Option<Checked>,
    /// An atlas of only some states, or of another layout.
    lens: Option<Atlas>,
    route: OnceCell<ShownRoute>,
}

impl Open {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            layout: if puzzle.has_block() { Layout::Centres } else { Layout::Cells },
            walk: Walk::new(puzzle),
            survey: Survey::default(),
            setting: None,
            inspected: None,
            pointed: None,
            checked: None,
            lens: None,
            route: OnceCell::new(),
        }
    }

    pub fn exploration(&self) -> &Exploration {
        self.walk.exploration()
    }

    /// Searches on, and returns whether there was anything to do. During a long search the states
    /// up to the cursor are indexed first, so that it can already be stepped through.
    pub fn search(&mut self, budget: usize) -> bool {
        if self.exploration().is_finished() {
            return false;
        }
        let shown = self.walk.queue().end;
        if self.walk.wanted() == Walk::END || self.exploration().atlas().holds(shown) {
            self.walk.exploration_mut().run(budget);
        } else {
            self.walk.exploration_mut().index(shown, budget / 2);
        }
        true
    }

    /// Works on what follows the search, and returns whether there was anything to do.
    pub fn study(&mut self, budget: usize) -> bool {
        let (setting, found) = (self.flipped(), self.exploration().trace().found());
        if !self.exploration().is_indexed() {
            self.walk.exploration_mut().index(found, budget / 2);
            return true;
        }
        let exploration = self.walk.exploration();
        if let Some(lens) = self.lens.as_mut().filter(|lens| !lens.holds(found)) {
            lens.catch_up(found, budget / 4, |ranks, lens| {
                exploration.visit(ranks, |rank, state| {
                    let spots =
                        self.layout.spots(state).filter(|_| setting.is_none_or(|it| it == state.flipped));
                    spots.for_each(|spot| lens.record(spot, rank));
                });
            });
        } else if let Some(it) = self.inspected.as_mut().filter(|it| it.count.words(exploration).is_none()) {
            it.count.run(exploration, budget / 32);
        } else {
            return self.survey.work(exploration, budget / 2);
        }
        true
    }

    /// How far the search and its indexing have got, from 0 to 1. `None` once both are done.
    pub fn progress(&self) -> Option<f64> {
        let (exploration, puzzle) = (self.exploration(), self.exploration().puzzle());
        let (found, poses) = (exploration.trace().found(), if puzzle.has_block() { 3 } else { 1 });
        let most = puzzle
            .game()
            .filter(|_| !puzzle.has_rules())
            .map_or(STATE_BUDGET, |game| game.board.tiles.len() * poses);
        if exploration.is_finished() {
            (!exploration.is_indexed())
                .then(|| 0.5 + 0.5 * exploration.atlas().recorded() as f64 / found as f64)
        } else {
            Some(0.5 * found as f64 / most as f64)
        }
    }

    /// The distance at the end of the colour scale. A garden search that runs to its limit would
    /// leave all its early layers one colour, so there the scale grows with the cursor.
    pub fn last_shade(&self) -> usize {
        let is_endless = self.exploration().puzzle().query().is_some() && self.exploration().goal().is_none();
        if is_endless {
            self.exploration().trace().distance(self.walk.queue().end - 1)
        } else {
            self.walk.last_layer()
        }
    }

    pub fn atlas(&self) -> &Atlas {
        self.lens.as_ref().unwrap_or(self.exploration().atlas())
    }

    /// The one setting of the bridges to show.
    pub fn flipped(&self) -> Option<u64> {
        self.setting.map(|rank| self.exploration().state(rank).flipped)
    }

    pub fn show_poses(&mut self, apart: bool) {
        let puzzle = self.exploration().puzzle();
        let Some(game) = puzzle.game().filter(|_| puzzle.has_block()) else { return };
        let layout = if apart { Layout::poses(&game.board) } else { Layout::Centres };
        if std::mem::replace(&mut self.layout, layout) != layout {
            self.refocus();
        }
    }

    fn refocus(&mut self) {
        let is_needed = self.setting.is_some() || matches!(self.layout, Layout::Poses(_));
        self.lens = is_needed.then(Atlas::default);
    }

    /// The way that the search reached `rank`.
    pub fn trail_to(&self, rank: usize, most_steps: usize) -> Trail {
        let exploration = self.exploration();
        let steps: Vec<(usize, u8)> = exploration.trace().ancestors(rank).take(most_steps).collect();
        Trail::of_moves(
            exploration.puzzle(),
            steps.into_iter().rev().map(|(rank, by)| (exploration.state(rank), by)),
        )
    }

    pub fn route(&self) -> Option<&ShownRoute> {
        let (goal, in_garden) = (self.exploration().goal(), self.exploration().garden_route());
        (goal.is_some() || in_garden.is_some()).then(|| {
            self.route.get_or_init(|| ShownRoute {
                ranks: goal
                    .filter(|_| in_garden.is_none())
                    .map_or(Vec::new(), |goal| self.exploration().path(goal)),
                trail: in_garden.map_or_else(|| self.trail_to(goal.unwrap_or(0), usize::MAX), Trail::loose),
                tight: in_garden.map(|route| [Trail::tight(route), Trail::u_turns(route)]),
            })
        })
    }

    fn known(&self, rank: Option<usize>) -> Option<usize> {
        rank.filter(|&rank| rank < self.exploration().trace().found())
    }
}

impl Session {
    /// Chooses the state to tell about, or none.
    pub fn inspect(&mut self, rank: Option<usize>) {
        if let Some(open) = &mut self.open {
            let inspected = |rank| Inspected {
                rank,
                path: open.exploration().path(rank),
                trail: open.trail_to(rank, usize::MAX),
                count: RouteCount::new(open.exploration(), rank),
            };
            open.inspected = open.known(rank).map(inspected);
        }
    }

    /// Lights a state, or none.
    pub fn point_at(&mut self, rank: Option<usize>) {
        if let Some(open) = &mut self.open {
            open.pointed = open.known(rank);
        }
    }

    /// Shows only the states whose bridges stand as they do at this rank, or all states.
    pub fn pick_setting(&mut self, rank: Option<usize>) {
        if let Some(open) = &mut self.open {
            open.setting = open.known(rank).filter(|_| open.exploration().puzzle().has_rules());
            open.refocus();
        }
    }

    /// The route to the inspected state, or else to the goal, in letters. A garden's is its corners.
    pub fn route_text(&self, to_inspected: bool) -> Option<String> {
        let open = self.open.as_ref()?;
        let exploration = open.exploration();
        if let Some(inspected) = open.inspected.as_ref().filter(|_| to_inspected) {
            return Some(exploration.puzzle().write_route(&exploration.trace().route(inspected.rank)));
        }
        let corners = |route: &crate::puzzles::garden::Route| {
            route.corners().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
        };
        exploration.route().or_else(|| exploration.garden_route().map(corners))
    }
}
