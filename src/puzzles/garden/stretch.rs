//! The stretches that routes are made of. In the contest garden they are straight runs. In the dragon
//! garden a stretch splits into stretches of the level below, down to two steps, so its counts come from a table.

use super::point::Point;
use super::tally::Tally;
use crate::picture::Bounds;
use std::sync::LazyLock;

/// More levels than any route between points up to 10¹⁸ has.
pub const LEVELS: usize = 124;

/// How a stretch splits. At level 0 every form but `Run` is two steps, with its side's turn between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Left,
    Right,
    Straight,
    /// A level lower, either of these is one `Straight`.
    LateLeft,
    LateRight,
    /// Any number of steps in a line. It has no level.
    Run,
}

impl Form {
    const WITH_LEVELS: [Self; 5] = [Self::Left, Self::Right, Self::Straight, Self::LateLeft, Self::LateRight];

    /// 1 is left.
    const fn side(self) -> i8 {
        match self {
            Self::Left | Self::LateLeft => 1,
            Self::Right | Self::LateRight => -1,
            Self::Straight | Self::Run => 0,
        }
    }

    const fn children(self) -> &'static [Self] {
        match self {
            Self::Left => &[Self::Left, Self::LateLeft],
            Self::Right => &[Self::LateRight, Self::Right],
            Self::Straight => &[Self::Left, Self::Right],
            Self::LateLeft | Self::LateRight => &[Self::Straight],
            Self::Run => &[Self::Run, Self::Run],
        }
    }

    const fn reversed(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::LateLeft => Self::LateRight,
            Self::LateRight => Self::LateLeft,
            Self::Straight | Self::Run => self,
        }
    }
}

/// By level, then by form. It is worked out at the first query, which keeps it out of the download.
static TALLIES: LazyLock<Vec<[Tally; 5]>> = LazyLock::new(|| {
    let lowest = Form::WITH_LEVELS.map(|form| Tally::of(2, form.side()));
    let above = |below: &[Tally; 5]| {
        let join = |sum: Tally, &child: &Form| sum.then(below[child as usize]);
        Some(Form::WITH_LEVELS.map(|form| form.children().iter().fold(Tally::default(), join)))
    };
    std::iter::successors(Some(lowest), above).take(LEVELS).collect()
});

/// Part of a route, between two even points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub form: Form,
    pub level: u8,
    pub from: Point,
    pub to: Point,
}

impl Stretch {
    #[inline(always)]
    pub fn tally(&self) -> Tally {
        match self.form {
            Form::Run => Tally::of((self.span() as u64 / 2).into(), 0),
            form => TALLIES[usize::from(self.level)][form as usize],
        }
    }

    #[inline(always)]
    pub fn steps(&self) -> u128 {
        self.tally().steps
    }

    #[inline(always)]
    pub fn is_step(&self) -> bool {
        self.form == Form::Run && self.span() == 2
    }

    pub fn reversed(self) -> Self {
        Self { form: self.form.reversed(), from: self.to, to: self.from, ..self }
    }

    /// Its two halves in order, unless it is one step.
    #[inline]
    pub fn split(self) -> Option<[Self; 2]> {
        let Self { form, level, from, to } = self;
        let (form, level) = match form {
            Form::Run if self.is_step() => return None,
            Form::Run => {
                let middle = from.plus(from.way_to(to), self.span() / 4 * 2);
                return Some([Self { to: middle, ..self }, Self { from: middle, ..self }]);
            }
            Form::LateLeft | Form::LateRight if level > 0 => (Form::Straight, level - 1),
            _ => (form, level),
        };
        let half = Point::new((to.x - from.x) / 2, (to.y - from.y) / 2);
        let middle = from.plus(half, 1).plus(half.turned_left(), (-form.side()).into());
        let forms = if level == 0 { &[Form::Run; 2] } else { form.children() };
        let level = level.saturating_sub(1);
        Some([
            Self { form: forms[0], level, from, to: middle },
            Self { form: forms[1], level, from: middle, to },
        ])
    }

    /// A box of the world that holds all of it.
    #[inline(always)]
    pub fn bounds(&self) -> Bounds {
        let (Self { from, to, .. }, span) = (self, self.span());
        let stray = if self.form == Form::Run { 0 } else { span - span / 4 };
        Bounds {
            low: [from.x.min(to.x) - stray, -from.y.max(to.y) - stray],
            high: [from.x.max(to.x) + stray, -from.y.min(to.y) + stray],
        }
    }

    /// The longer side of the box round its ends.
    #[inline]
    pub fn span(&self) -> i64 {
        (self.to.x - self.from.x).abs().max((self.to.y - self.from.y).abs())
    }
}
