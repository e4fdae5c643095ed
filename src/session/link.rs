//! What a link holds besides the text: the case, the step and the view. docs/links.md is the
//! specification. Links already shared depend on every name here, so the record has types of its own.

use super::clock::Stride;
use super::pane::{Contender, Playback, Views};
use super::state::Session;
use super::tool::{Mode, Tool};
use crate::check::replay;
use crate::picture::Camera;
use crate::search::Cursor;
use crate::work::unsliced;
use serde::{Deserialize, Serialize};

/// In bytes. Far more than anyone plays by hand.
const LONGEST_GAME: usize = 20_000;

/// The `view` of versions 1 and 2.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(default)]
pub struct StoredView {
    case: usize,
    mode: StoredMode,
    stride: StoredStride,
    taken: usize,
    tried: u32,
    views: StoredViews,
    camera: Option<StoredCamera>,
    /// The camera keeps the search's frontier in view.
    follows: bool,
    /// Empty for the usual search alone.
    searches: Vec<Contender>,
    /// The one that `setting` and `inspected` are of.
    focus: usize,
    setting: Option<usize>,
    inspected: Option<usize>,
    /// The place in the film being watched.
    position: f64,
    /// The moves played, checked or watched.
    moves: Option<String>,
}

/// Declares an enum as it is stored, with its conversions to and from the live one.
macro_rules! stored_enum {
    ($stored:ident = $live:ident { $first:ident $(, $variant:ident)* }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        pub enum $stored { #[default] $first $(, $variant)* }

        impl From<$live> for $stored {
            fn from(live: $live) -> Self {
                match live { $live::$first => Self::$first $(, $live::$variant => Self::$variant)* }
            }
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                match stored { $stored::$first => Self::$first $(, $stored::$variant => Self::$variant)* }
            }
        }
    };
}

stored_enum!(StoredMode = Mode { Inspect, Check, Draw, Play, Watch, Fly, Predict });
stored_enum!(StoredStride = Stride { State, Move, Layer });

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct StoredViews {
    tree: bool,
    poses: bool,
    everything: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StoredCamera {
    /// As strings, since JSON would round them.
    anchor: [String; 2],
    fraction: [f64; 2],
    pin: [f64; 2],
    scale: f64,
    /// The view's width and height.
    #[serde(default)]
    size: Option<[f64; 2]>,
}

impl StoredCamera {
    fn camera(&self) -> Option<Camera> {
        let Self { fraction, pin, scale, .. } = *self;
        let anchor = [self.anchor[0].parse().ok()?, self.anchor[1].parse().ok()?];
        let is_sound = scale > 0.0 && fraction.iter().chain(&pin).chain([&scale]).all(|it| it.abs() < 1e12);
        is_sound.then_some(Camera { anchor, fraction, pin, scale })
    }
}

/// How far a link has been followed. Each stage may have to wait for work.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Reading,
    Checking,
    Filming,
    Searching,
}

impl Session {
    pub fn stored_view(&self) -> StoredView {
        let (pane, size) = (self.pane(), Some(self.viewport.size()));
        let Cursor { taken, tried } = self.panes.leader().map_or(Cursor::START, Playback::wanted);
        let searches = Some(self.panes.contenders()).filter(|all| **all != [Contender::default()]);
        let Views { tree, poses, everything } = self.tool.views(self.views);
        let camera = |Camera { anchor, fraction, pin, scale }| StoredCamera {
            anchor: anchor.map(|it| it.to_string()),
            fraction,
            pin,
            scale,
            size,
        };
        StoredView {
            case: self.editor.context().case,
            mode: self.tool.mode().into(),
            stride: self.clock.stride.into(),
            taken,
            tried,
            views: StoredViews { tree, poses, everything },
            camera: self.viewport.aimed().map(camera),
            follows: self.viewport.is_on_frontier(),
            searches: searches.unwrap_or_default().into(),
            focus: self.panes.focus(),
            setting: pane.and_then(|pane| pane.picked_setting()),
            inspected: pane.and_then(|pane| pane.inspected()),
            position: self.tool.animation().map_or(0.0, |animation| animation.position()),
            moves: self.editor.puzzle().and_then(|puzzle| self.tool.moves(puzzle)),
        }
    }

    /// Goes to a link's moment in the text that has just been opened.
    pub fn restore(&mut self, view: StoredView) {
        if view.case != self.editor.context().case {
            self.edit(|editor| editor.select_case(view.case));
        }
        self.set_searches(view.searches.clone());
        self.focus_pane(view.focus);
        self.set_mode(view.mode.into());
        let mut stage = Stage::Reading;
        if !self.follow(&view, &mut stage) {
            self.continuation = Some(Box::new(move |session| session.follow(&view, &mut stage)));
        }
    }

    /// Goes through as many stages as it can, and says whether that was all of them.
    fn follow(&mut self, view: &StoredView, stage: &mut Stage) -> bool {
        let (mode, cursor) = (Mode::from(view.mode), Cursor { taken: view.taken, tried: view.tried });
        let is_searched = |session: &Self| session.pane().is_none_or(|pane| pane.is_studied());
        if *stage == Stage::Reading && self.editor.progress().is_done() {
            self.take_up(view, mode);
            self.panes.seek(cursor);
            *stage = Stage::Checking;
        }
        if *stage == Stage::Checking && self.tool.progress().is_done() {
            if mode == Mode::Watch && self.tool.mode() == Mode::Check {
                self.watch_checked();
            }
            if let Some((camera, size)) = view.camera.as_ref().and_then(|it| Some((it.camera()?, it.size))) {
                self.viewport.restore(camera, size, &self.subject());
            } else if view.follows && self.has_long_route() {
                self.viewport.follow_frontier();
            }
            // A check goes to its own moment as it finishes.
            if view.moves.is_some() {
                self.panes.seek(cursor);
            }
            *stage = Stage::Filming;
        }
        if *stage == Stage::Filming
            && (mode != Mode::Watch || self.tool.animation().is_some() || is_searched(self))
        {
            self.tool.animation_mut().into_iter().for_each(|animation| animation.seek(view.position));
            *stage = Stage::Searching;
        }
        let is_done =
            *stage == Stage::Searching && (view.setting.or(view.inspected).is_none() || is_searched(self));
        if is_done {
            self.with_pane(|pane| view.setting.into_iter().for_each(|id| pane.pick_setting(Some(id))));
            self.with_pane(|pane| view.inspected.into_iter().for_each(|id| pane.inspect(Some(id))));
        }
        is_done
    }

    /// Takes up a link's tool and views.
    fn take_up(&mut self, view: &StoredView, mode: Mode) {
        let StoredViews { tree, poses, everything } = view.views;
        self.clock.set_stride(view.stride.into());
        self.set_views(Views { tree, poses, everything });
        // Moves to watch have to be checked first.
        let moves = view.moves.as_deref().filter(|moves| !moves.is_empty());
        self.set_mode(if mode == Mode::Watch && moves.is_some() { Mode::Check } else { mode });
        match (&mut self.tool, self.editor.puzzle(), moves) {
            (Tool::Play(Some(game)), Some(puzzle), Some(moves)) => {
                let moves = &moves[..moves.floor_char_boundary(LONGEST_GAME)];
                let played = unsliced(async |meter| replay(puzzle, moves, meter).await);
                played.into_iter().for_each(|played| game.replay(&played.route));
            }
            (_, _, moves) => self.check_moves(moves.unwrap_or_default().into()),
        }
    }
}
