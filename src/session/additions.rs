//! The rule lines that Draw offers to add to a maze, each for the sake of the brush that it brings.

use super::state::Session;
use super::tool::Tool;
use crate::puzzles::{Brush, Kind, Piece};

struct Addition {
    name: &'static str,
    line: &'static str,
    /// Whether a kind of cell is what the line brings.
    brings: fn(&Kind) -> bool,
}

const ADDITIONS: [Addition; 3] = [
    Addition { name: "Mud", line: "cost ~ 5", brings: is_only_a_cost },
    Addition { name: "Keys and doors", line: KEY_LINES[0], brings: |kind| kind.key != 0 },
    Addition { name: "Items", line: "collect *", brings: |kind| kind.is_item },
];

/// The second is for a maze that has another use for the first's letters, as when its ends are A and B.
const KEY_LINES: [&str; 2] = ["key a-c opens A-C", "key k-m opens K-M"];

fn is_only_a_cost(kind: &Kind) -> bool {
    *kind == Kind { cost: kind.cost, ..Kind::plain(kind.symbol.clone()) }
}

impl Session {
    /// Writes a rule line under the open case. One that clashes is written all the same, so that the reader can say why.
    pub fn add_rule(&mut self, line: &str) {
        let stand_ins = if line == KEY_LINES[0] { &KEY_LINES[1..] } else { &[] };
        self.edit(|editor| editor.add_rule(line, stand_ins));
    }

    fn brush_of(&self, addition: &Addition) -> Option<Brush> {
        let kinds = &self.editor.shown()?.board()?.features.kinds;
        let is_brought =
            |brush: &Brush| matches!(*brush, Brush::Kind(nth) if (addition.brings)(&kinds[usize::from(nth)]));
        self.profile.brushes.iter().map(|it| it.0).find(is_brought)
    }

    /// The names of those whose brush the board lacks.
    pub(super) fn additions(&self) -> Vec<&'static str> {
        let takes_rules = self.profile.piece == Some(Piece::Walker) && !self.profile.brushes.is_empty();
        ADDITIONS.iter().filter(|it| takes_rules && self.brush_of(it).is_none()).map(|it| it.name).collect()
    }

    /// Adds one's line, and takes up its brush.
    pub fn add_brush(&mut self, name: &str) {
        let Some(addition) = ADDITIONS.iter().find(|it| it.name == name) else { return };
        self.add_rule(addition.line);
        if let (Some(brush), Tool::Draw(pen)) = (self.brush_of(addition), &mut self.tool) {
            pen.choose(brush, pen.chosen().1);
        }
    }
}
