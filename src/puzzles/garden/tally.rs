//! What a stretch of route adds to the answer.

/// Enough about a stretch of route to count the U-turns of any route that it is part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub steps: u128,
    pub u_turns: u128,
    /// 1 is left, -1 right, and 0 means that it has no turn.
    pub first_turn: i8,
    pub last_turn: i8,
}

impl Tally {
    /// Straight steps with one turn among them, or none.
    pub const fn of(steps: u128, turn: i8) -> Self {
        Self { steps, u_turns: 0, first_turn: turn, last_turn: turn }
    }

    #[inline(always)]
    pub const fn then(self, next: Self) -> Self {
        Self {
            steps: self.steps + next.steps,
            u_turns: self.u_turns + next.u_turns + (self.last_turn * next.first_turn == 1) as u128,
            first_turn: if self.first_turn == 0 { next.first_turn } else { self.first_turn },
            last_turn: if next.last_turn == 0 { self.last_turn } else { next.last_turn },
        }
    }

    pub const fn reversed(self) -> Self {
        Self { first_turn: -self.last_turn, last_turn: -self.first_turn, ..self }
    }

    /// The length when pulled tight, which for a whole route is the answer.
    pub const fn length(self) -> u128 {
        2 * (self.steps - self.u_turns)
    }
}
