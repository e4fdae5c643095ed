//! What a link holds besides the text: the case, the step and the view. docs/links.md is its
//! specification, and links already shared depend on every name here.

use super::{Mode, Session, Stage, Stride, Views};
use crate::check::check_moves;
use crate::paint::Camera;
use crate::search::Cursor;
use serde::{Deserialize, Serialize};

/// Far more than anyone plays by hand.
const MOST_REPLAYED: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Bookmark {
    pub case: usize,
    pub mode: Mode,
    pub stride: Stride,
    pub taken: usize,
    pub tried: u8,
    pub views: Views,
    pub camera: Option<Aim>,
    pub setting: Option<usize>,
    pub inspected: Option<usize>,
    /// The place in the film being watched.
    pub position: f64,
    /// The moves played, or being checked.
    pub moves: Option<String>,
}

/// A camera, with its anchor as strings since JSON would round it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Aim {
    pub anchor: [String; 2],
    pub fraction: [f64; 2],
    pub pin: [f64; 2],
    pub scale: f64,
    /// The view's width and height.
    #[serde(default)]
    pub size: Option<[f64; 2]>,
}

impl Aim {
    fn camera(&self) -> Option<Camera> {
        let Self { fraction, pin, scale, .. } = *self;
        let anchor = [self.anchor[0].parse().ok()?, self.anchor[1].parse().ok()?];
        let is_sound = scale > 0.0 && fraction.iter().chain(&pin).chain([&scale]).all(|it| it.abs() < 1e12);
        is_sound.then_some(Camera { anchor, fraction, pin, scale })
    }
}

impl Session {
    pub fn bookmark(&self) -> Bookmark {
        let open = self.open.as_ref();
        let Cursor { taken, tried } = open.map_or(Cursor::START, |open| open.walk.wanted());
        let moves = match &self.stage {
            Some(Stage::Play(play)) => Some(play.moves()),
            _ => open.and_then(|open| open.checked.as_ref()?.moves.clone()),
        };
        let aim = |Camera { anchor, fraction, pin, scale }| Aim {
            anchor: anchor.map(|it| it.to_string()),
            fraction,
            pin,
            scale,
            size: Some(self.size),
        };
        Bookmark {
            case: self.case,
            mode: self.mode,
            stride: self.clock.stride,
            taken,
            tried,
            views: self.views,
            camera: self.camera.map(aim),
            setting: open.and_then(|open| open.setting),
            inspected: open.and_then(|open| Some(open.inspected.as_ref()?.rank)),
            position: self.reel().map_or(0.0, |reel| reel.position),
            moves: self.puzzle().zip(moves).map(|(puzzle, moves)| puzzle.write_route(&moves)),
        }
    }

    /// Goes to a bookmark in the text that has just been loaded.
    pub fn restore(&mut self, bookmark: Bookmark) {
        (self.mode, self.views, self.clock.stride) = (bookmark.mode, bookmark.views, bookmark.stride);
        self.select_case(bookmark.case);
        let moves = bookmark.moves.as_deref().unwrap_or_default();
        if let Some((Stage::Play(play), open)) = self.stage.as_mut().zip(self.open.as_ref()) {
            let played = check_moves(open.exploration().puzzle(), moves).map(|replay| replay.moves);
            played.unwrap_or_default().into_iter().take(MOST_REPLAYED).for_each(|by| play.make(by));
            play.tick(f64::MAX);
        } else if self.check_moves(moves).is_some() {
            self.set_mode(self.mode);
        }
        if let Some(open) = &mut self.open {
            open.walk.seek(Cursor { taken: bookmark.taken, tried: bookmark.tried });
        }
        if let Some((camera, size)) = bookmark.camera.as_ref().and_then(|aim| Some((aim.camera()?, aim.size)))
        {
            // Bounds depend on the view's size, so they are applied in the sender's.
            let own = self.size;
            self.size = size.unwrap_or(own).map(|side| side.max(1.0));
            self.aim(camera);
            (self.size, self.linked_size) = (own, size);
        }
        self.awaited = Some(bookmark);
    }

    /// Restores the parts of a bookmark that had to wait for the search.
    pub(super) fn finish_restoring(&mut self) -> bool {
        let Some(bookmark) = self.awaited.take() else { return false };
        self.pick_setting(bookmark.setting);
        self.inspect(bookmark.inspected);
        if let Some(Stage::Reel(reel)) = &mut self.stage {
            reel.seek(bookmark.position);
        }
        true
    }
}
