//! Switches, bridges and split tiles: checks a board's rule lines and turns them into bit masks.

use super::{Board, Cell, Tile};
use rustc_hash::FxHashMap;

/// The most groups of bridges that may move independently. Bridges that always move together count once.
pub const MOST_BRIDGE_GROUPS: usize = 64;

/// What a switch does to its bridges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    /// Makes them present.
    Opens,
    /// Makes them absent.
    Closes,
    /// Makes the present ones absent, and the reverse.
    Toggles,
}

impl Verb {
    pub(crate) const ALL: [Self; 3] = [Self::Opens, Self::Closes, Self::Toggles];

    pub(crate) fn name(self) -> &'static str {
        ["opens", "closes", "toggles"][self as usize]
    }
}

/// One `soft` or `heavy` rule line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Switch {
    pub at: Cell,
    /// Only the whole block standing fires it.
    pub heavy: bool,
    pub verb: Verb,
    pub bridges: Vec<Cell>,
}

/// Which of a board's rules, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleIndex {
    Switch(usize),
    Split(usize),
}

/// A rule that cannot stand.
#[derive(Debug)]
pub struct BadRule {
    pub rule: RuleIndex,
    /// Which of the cells that the rule names is at fault; its own cell is 0.
    pub nth_cell: usize,
    pub message: String,
}

/// Any run of opening, closing and toggling, as one change to `State::flipped`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effect {
    clear: u64,
    flip: u64,
}

impl Effect {
    pub fn apply(self, flipped: u64) -> u64 {
        (flipped & !self.clear) ^ self.flip
    }

    fn then(self, next: Self) -> Self {
        Self { clear: self.clear | next.clear, flip: next.apply(self.flip) }
    }
}

/// What is special about one cell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Gadget {
    /// The bit of this bridge's group, or 0 for a cell that is no bridge.
    pub bridge: u64,
    pub soft: bool,
    pub heavy: bool,
    pub under_any: Effect,
    pub under_upright: Effect,
    pub sends: Option<[Cell; 2]>,
}

/// The gadgets of a board, by cell.
#[derive(Debug, Default)]
pub struct Gadgets(FxHashMap<Cell, Gadget>);

impl Gadgets {
    pub fn get(&self, cell: Cell) -> Option<&Gadget> {
        self.0.get(&cell)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &Gadget)> {
        self.0.iter().map(|(&cell, gadget)| (cell, gadget))
    }

    pub fn of(board: &Board) -> Result<Self, BadRule> {
        let mut gadgets = Self::with_bridges(board)?;
        for (index, switch) in board.switches.iter().enumerate() {
            gadgets.check_footing(board, switch.at, "a switch", RuleIndex::Switch(index), 0)?;
            let effect = gadgets.effect(board, switch);
            let gadget = gadgets.0.entry(switch.at).or_default();
            gadget.under_upright = gadget.under_upright.then(effect);
            if switch.heavy {
                gadget.heavy = true;
            } else {
                gadget.soft = true;
                gadget.under_any = gadget.under_any.then(effect);
            }
        }
        for (index, split) in board.splits.iter().enumerate() {
            let (rule, [first, second]) = (RuleIndex::Split(index), split.targets);
            gadgets.check_footing(board, split.at, "a split tile", rule, 0)?;
            gadgets.check_footing(board, first, "a split's target", rule, 1)?;
            gadgets.check_footing(board, second, "a split's target", rule, 2)?;
            if first == second {
                let message = format!("both cubes are sent to {first}; they need two different cells");
                return Err(BadRule { rule, nth_cell: 2, message });
            }
            if gadgets.0.entry(split.at).or_default().sends.replace(split.targets).is_some() {
                return Err(BadRule {
                    rule,
                    nth_cell: 0,
                    message: format!("{} is already a split tile", split.at),
                });
            }
        }
        Ok(gadgets)
    }

    /// Gives one bit to each group of bridges that start alike and are named by the same lines.
    fn with_bridges(board: &Board) -> Result<Self, BadRule> {
        let mut lines_by_bridge: FxHashMap<Cell, Vec<usize>> = FxHashMap::default();
        let mentions = board.switches.iter().enumerate().flat_map(|(line, switch)| {
            switch.bridges.iter().enumerate().map(move |(nth, &bridge)| (line, nth + 1, bridge))
        });
        let bad = |line, nth_cell, message| BadRule { rule: RuleIndex::Switch(line), nth_cell, message };
        for (line, nth, bridge) in mentions.clone() {
            let lines = lines_by_bridge.entry(bridge).or_default();
            if let Some(what) = unfit(board, bridge, true) {
                return Err(bad(line, nth, format!("{bridge} cannot be a bridge: it is {what}")));
            } else if lines.last() == Some(&line) {
                return Err(bad(line, nth, format!("{bridge} is named twice on this line")));
            }
            lines.push(line);
        }
        let (mut groups, mut gadgets) = (Vec::new(), Self::default());
        for (line, nth, bridge) in mentions {
            let Some(lines) = lines_by_bridge.remove(&bridge) else { continue };
            let group = (board.tile(bridge), lines);
            let index = groups.iter().position(|known| *known == group).unwrap_or(groups.len());
            if index == MOST_BRIDGE_GROUPS {
                let message = format!("{bridge} passes the limit of {index} independently switched bridges");
                return Err(bad(line, nth, message));
            } else if index == groups.len() {
                groups.push(group);
            }
            gadgets.0.insert(bridge, Gadget { bridge: 1 << index, ..Gadget::default() });
        }
        Ok(gadgets)
    }

    fn effect(&self, board: &Board, switch: &Switch) -> Effect {
        let (mut named, mut absent_at_start) = (0, 0);
        for &bridge in &switch.bridges {
            named |= self.0[&bridge].bridge;
            if board.tile(bridge) == Some(Tile::Hole) {
                absent_at_start |= self.0[&bridge].bridge;
            }
        }
        match switch.verb {
            Verb::Opens => Effect { clear: named, flip: absent_at_start },
            Verb::Closes => Effect { clear: named, flip: named & !absent_at_start },
            Verb::Toggles => Effect { clear: 0, flip: named },
        }
    }

    fn check_footing(
        &self,
        board: &Board,
        cell: Cell,
        role: &str,
        rule: RuleIndex,
        nth_cell: usize,
    ) -> Result<(), BadRule> {
        let is_bridge = self.get(cell).is_some_and(|gadget| gadget.bridge != 0);
        match if is_bridge { Some("a bridge".into()) } else { unfit(board, cell, false) } {
            Some(what) => {
                Err(BadRule { rule, nth_cell, message: format!("{cell} cannot be {role}: it is {what}") })
            }
            None => Ok(()),
        }
    }
}

/// What keeps a rule from naming `cell` as a bridge, or else as something to stand on.
pub fn unfit(board: &Board, cell: Cell, as_bridge: bool) -> Option<String> {
    Some(match board.tile(cell) {
        None => board.off_edge_words(),
        Some(Tile::Fragile) => "a fragile tile".into(),
        Some(Tile::Hole) if !as_bridge => "a hole".into(),
        _ if board.goal == Some(cell) => "the goal".into(),
        _ if as_bridge && board.is_start(cell) => "the start".into(),
        _ => return None,
    })
}
