//! One pass over a board's states, for the settings of the bridges and for how near the goal came.

use crate::puzzles::{Answer, Exploration, Pose};

/// More settings than this would not be a list that anyone reads.
const MOST_SETTINGS: usize = 100;

#[derive(Default)]
pub struct Survey {
    seen: usize,
    /// Each setting with the first rank that has it.
    pub settings: Vec<(u64, usize)>,
    /// The cells between the goal and the nearest state, whether that is two cubes, and its rank.
    nearest: Option<(u32, bool, usize)>,
}

impl Survey {
    /// Returns whether there was anything to do.
    pub fn work(&mut self, exploration: &Exploration, budget: usize) -> bool {
        let is_impossible = exploration.answer() == Some(Ok(Answer::Impossible));
        let game = exploration.puzzle().game().filter(|game| is_impossible || game.board.has_rules());
        let ranks = self.seen..exploration.trace().found().min(self.seen + budget);
        let Some(game) = game.filter(|_| !ranks.is_empty()) else { return false };
        self.seen = ranks.end;
        exploration.visit(ranks, |rank, state| {
            if self.settings.len() < MOST_SETTINGS
                && !self.settings.iter().rev().any(|it| it.0 == state.flipped)
            {
                self.settings.push((state.flipped, rank));
            }
            let gap = state.first.steps_to(game.goal).min(state.second.steps_to(game.goal));
            let candidate = (gap, state.pose() == Pose::Split, rank);
            if is_impossible && self.nearest.is_none_or(|nearest| candidate < nearest) {
                self.nearest = Some(candidate);
            }
        });
        true
    }

    /// On an impossible board, the rank that came nearest and why it is no win.
    pub fn near_miss(&self, exploration: &Exploration) -> Option<(usize, String)> {
        let (gap, is_split, rank) = self.nearest.filter(|_| self.seen == exploration.trace().found())?;
        let puzzle = exploration.puzzle();
        let piece = if puzzle.has_block() { "block" } else { "walker" };
        let reason = match (gap, is_split) {
            (0, false) => "The block can lie on the goal but never stand on it.".into(),
            (0, true) => "A cube can reach the goal, but the whole block never stands on it.".into(),
            _ => format!(
                "The {piece} never reaches the goal. It gets within {gap} cell{}, at {}.",
                if gap == 1 { "" } else { "s" },
                puzzle.describe(exploration.state(rank))
            ),
        };
        Some((rank, reason))
    }
}
