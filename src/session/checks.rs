//! Runs the checkers on the open case, and shows on the board what they found.

use super::reel::unroll;
use super::{Session, explain};
use crate::check::{Assumptions, Convention, Verdict, check_distances, check_moves};
use crate::paint::Trail;
use crate::puzzles::State;
use crate::read::ReadError;
use crate::search::Cursor;
use serde::Serialize;

/// What a check leaves on the board.
pub struct Checked {
    pub moves: Option<Vec<u8>>,
    /// The route while it was going well, and from its first mistake on.
    pub trails: Option<[Trail; 2]>,
    pub wrong: Option<State>,
}

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub is_right: bool,
    /// The text could not be read, so there is no verdict.
    pub is_unread: bool,
    pub message: String,
    pub assumed: Option<String>,
    pub convention: Option<Convention>,
}

impl From<ReadError> for Judgement {
    fn from(error: ReadError) -> Self {
        Self { is_unread: true, message: explain::capitalised(&error.to_string()), ..Self::default() }
    }
}

impl Session {
    /// `None` if there is nothing to check, or nothing to check it against.
    pub fn check_moves(&mut self, text: &str) -> Option<Judgement> {
        let open = self.open.as_mut()?;
        open.checked = None;
        let puzzle = open.exploration().puzzle();
        let replay = match check_moves(puzzle, Some(text).filter(|text| !text.trim().is_empty())?) {
            Ok(replay) => replay,
            Err(error) => return Some(error.into()),
        };
        let (steps, last) = unroll(puzzle, &replay.moves);
        let good = match replay.verdict {
            Verdict::TooLong { first_wasted: at, .. } | Verdict::Illegal { at } => at - 1,
            _ => steps.len(),
        };
        let wrong = steps.get(good).map(|&(from, by)| puzzle.landing(from, by));
        let is_right = replay.verdict == Verdict::Shortest;
        let trails =
            [&steps[..good], &steps[good..]].map(|part| Trail::of_moves(puzzle, part.iter().copied()));
        open.checked = Some(Checked {
            moves: Some(replay.moves),
            trails: Some(trails),
            wrong: wrong.or((!is_right).then_some(last)),
        });
        self.jump(Cursor::START);
        Some(Judgement { is_right, message: replay.message, ..Judgement::default() })
    }

    pub fn check_distances(&mut self, text: &str, assumptions: Assumptions) -> Option<Judgement> {
        let open = self.open.as_mut()?;
        open.checked = None;
        let puzzle = open.exploration().puzzle();
        let finding =
            match check_distances(puzzle, Some(text).filter(|text| !text.trim().is_empty())?, assumptions) {
                Ok(finding) => finding,
                Err(error) => return Some(error.into()),
            };
        let assumed = Some(finding.convention.describe(puzzle));
        open.checked = Some(Checked { moves: None, trails: None, wrong: finding.state });
        if let Some(cursor) = finding.cursor {
            self.jump(cursor);
        }
        if let Some(state) = finding.state {
            self.bring_into_view(state);
        }
        Some(Judgement {
            is_right: finding.is_right,
            is_unread: false,
            message: finding.message,
            assumed,
            convention: Some(finding.convention),
        })
    }
}
