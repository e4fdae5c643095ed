//! The rule lines as the page offers and explains them.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RuleHelp {
    /// A line that is sound as it stands.
    pub line: &'static str,
    /// The heading that a menu lists it under. Empty if it is only for completing.
    pub group: &'static str,
    pub meaning: &'static str,
    /// The rolling block takes it.
    pub is_for_block: bool,
}

const fn help(group: &'static str, line: &'static str, meaning: &'static str) -> RuleHelp {
    RuleHelp { line, group, meaning, is_for_block: true }
}

const fn walking(group: &'static str, line: &'static str, meaning: &'static str) -> RuleHelp {
    RuleHelp { is_for_block: false, ..help(group, line, meaning) }
}

pub const RULE_HELP: [RuleHelp; 29] = [
    help("Moves", "moves 4", "Up, down, left and right"),
    walking("Moves", "moves 8", "Diagonals too, at the same cost"),
    walking("Moves", "moves octile", "Diagonals cost √2 and cut no corners"),
    walking("Moves", "moves knight", "Jump like a chess knight"),
    walking("Moves", "moves 0,2 2,0 0,-1 -1,0", "Jump by these rows and columns"),
    walking("Moves", "moves slide", "Go on until a wall, as on ice"),
    help("Costs", "cost ~ 5", "Entering such a cell costs this much"),
    help("Costs", "cost digits", "Each cell costs its own number"),
    walking("Costs", "turn 3", "Each quarter turn adds this much"),
    walking("", "turn 3 facing R", "The same, with a way to face at the start"),
    walking("More state", "key a-c opens A-C", "A door is a wall until its key is taken"),
    walking("More state", "collect *", "Visit every such cell"),
    walking("More state", "break 1", "This many moves may end on a wall"),
    walking("More state", "climb 1 on a-z", "Symbols are heights; go up this far at most"),
    walking("Ends", "goal border", "Any floor cell on the edge wins"),
    walking("Ends", "goal none", "Search everything, and give the farthest distance"),
    help("", "start 1,1", "Start at these cells, or on these symbols"),
    help("", "goal -1,-1", "End at any of these cells or symbols; -1 is the last row or column"),
    help("", "wall #", "These symbols are walls"),
    help("", "hole #", "These symbols are holes"),
    help("", "floor .", "These symbols are floor"),
    help("", "fragile E", "The block may lie on these but not stand"),
    walking("", "piece walker", "A walker on one cell moves"),
    help("", "piece block", "The rolling block moves"),
    help("", "soft 1,2 toggles 2,3", "A switch that any piece presses: it opens, closes or toggles bridges"),
    help("", "heavy 1,2 opens 2,3", "A switch that only the standing block presses"),
    help("", "split 1,2 sends 2,3 2,5", "The standing block becomes two cubes on these cells"),
    help("", "format judge", "The legend to read the grid by"),
    help("", "garden dragon", "The garden that the queries are in: contest or dragon"),
];

#[cfg(test)]
mod tests {
    use super::RULE_HELP;
    use crate::puzzles::Piece;
    use crate::read::{Document, Options};

    #[test]
    fn the_lines_for_the_block_are_those_that_it_takes() {
        for help in RULE_HELP {
            let text = format!("X....\n.....\n....O\npiece block\n{}", help.line);
            let read = Document::new(text, Options::default()).case(0);
            let is_taken = read.is_ok_and(|(_, reading)| reading.piece == Some(Piece::Block));
            assert_eq!(is_taken, help.is_for_block, "{}", help.line);
        }
    }
}
