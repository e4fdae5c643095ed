//! The fifth stage: what a grid's symbols mean. Rule lines say it, and one legend may fill in the rest.

use super::cells::CellGrid;
use super::error::{Need, TextFault, quote};
use super::legend::{Format, LEGENDS, Legend, Role};
use super::rules::CaseRules;
use super::symbol::{EMPTY, SPACE, graphemes, integer, is_single};
use crate::puzzles::Piece;

#[derive(Clone)]
pub struct Meaning {
    /// Each code of the grid, with its role if that is beyond doubt.
    pub roles: Vec<(u8, Option<Role>)>,
    /// The legend that supplied any of them.
    pub legend: Option<&'static Legend>,
    /// Why not every symbol has a role.
    doubt: Option<String>,
}

pub fn describe(symbol: &str) -> String {
    match symbol {
        SPACE => "a space".into(),
        EMPTY => "an empty cell".into(),
        _ => quote(symbol),
    }
}

impl Meaning {
    /// `format` limits the legends to its own.
    pub fn of(grid: &CellGrid, rules: CaseRules, format: Option<Format>) -> Self {
        let named = |code| rules.name_any_symbol().then(|| rules.role(&grid.symbol(code))).flatten();
        let said = Self {
            roles: grid.codes().into_iter().map(|code| (code, named(code))).collect(),
            legend: None,
            doubt: None,
        };
        if said.unknown() == 0 {
            return said;
        }
        let unsaid = |symbol: u8| said.roles.contains(&(symbol, None));
        let is_open = |legend: &&Legend| {
            format.map_or_else(|| legend.telltales.bytes().any(unsaid), |it| it == legend.format)
        };
        let readings = |any_case| {
            LEGENDS
                .iter()
                .filter(is_open)
                .map(|legend| said.filled(legend, any_case, format.is_some()))
                .collect::<Vec<_>>()
        };
        let is_playable =
            |it: &&Self| it.unknown() == 0 && Role::ENDS.iter().all(|&end| it.has(end) || rules.settles(end));
        for any_case in [false, true] {
            let readings = readings(any_case);
            let mut playable = readings.iter().filter(is_playable);
            let Some(first) = playable.clone().next() else { continue };
            return match playable.clone().find(|other| !other.agrees_with(first)) {
                Some(other) => {
                    let [a, b] =
                        [first, other].map(|it| it.legend.map_or("", |legend| legend.format.title()));
                    said.doubted(format!("this could be the {a} or a {b}, which read it differently"))
                }
                // Where a maze's legend would do, the piece is the walker.
                None => playable
                    .find(|it| it.legend.is_some_and(|legend| legend.piece == Piece::Walker))
                    .unwrap_or(first)
                    .clone()
                    .sure(&said, format),
            };
        }
        let ends = |it: &Self| Role::ENDS.iter().filter(|&&end| it.has(end)).count();
        match readings(true).into_iter().min_by_key(|it| (it.unknown(), 2 - ends(it))) {
            Some(nearest) if nearest.unknown() == 0 => nearest.sure(&said, format),
            Some(nearest @ Self { legend: Some(legend), .. })
                if format.is_some() || nearest.is_near(ends(&nearest)) =>
            {
                let known: Vec<String> =
                    legend.all_symbols().filter(|&it| it != ' ').map(String::from).collect();
                let stray = describe(&grid.symbol(nearest.first_unknown().unwrap_or(0)));
                nearest.doubted(format!(
                    "{stray} is no symbol of the {} ({})",
                    legend.format.title(),
                    known.join(" ")
                ))
            }
            _ => said.doubted("no known legend has these symbols".into()),
        }
    }

    /// These roles, with the legend's for the rest.
    fn filled(&self, legend: &'static Legend, any_case: bool, is_asked_for: bool) -> Self {
        let supplies = |role: Role| {
            self.roles.iter().any(|&(code, it)| it.is_none() && legend.role(code, any_case) == Some(role))
        };
        // Whether 1 is a wall differs from one matrix to the next, so only a legend's own ends vouch for its digits.
        let knows_digits =
            is_asked_for || self.unknown() == self.roles.len() || Role::ENDS.into_iter().all(supplies);
        let role = |code: u8| {
            let is_taken = |role: &Role| Role::ENDS.contains(role) && self.has(*role);
            legend
                .role(code, any_case)
                .filter(|role| !is_taken(role) && (knows_digits || !code.is_ascii_digit()))
        };
        let roles = self.roles.iter().map(|&(code, said)| (code, said.or_else(|| role(code)))).collect();
        Self { roles, legend: Some(legend), doubt: None }
    }

    /// Takes a legend's reading, unless it has dots and spaces and no wall: the spaces may then be the holes.
    /// `said` is what the rule lines give.
    fn sure(mut self, said: &Self, format: Option<Format>) -> Self {
        let has_wall = self.roles.iter().any(|it| it.1.is_some_and(Role::is_solid));
        if said.roles.contains(&(b' ', None))
            && format.is_none()
            && !has_wall
            && self.roles.contains(&(b'.', Some(Role::Floor)))
        {
            self.roles.iter_mut().filter(|it| it.0 == b' ').for_each(|it| it.1 = None);
            return self.doubted(
                "there are dots and spaces but no walls, so a space could be floor or a hole".into(),
            );
        }
        self
    }

    fn doubted(&self, cause: String) -> Self {
        Self { doubt: Some(cause), ..self.clone() }
    }

    fn agrees_with(&self, other: &Self) -> bool {
        self.roles.iter().zip(&other.roles).all(|(a, b)| a.1.zip(b.1).is_some_and(|(a, b)| a.is_like(b)))
    }

    fn is_near(&self, ends: usize) -> bool {
        let known = self.roles.len() - self.unknown();
        // A maze with walls of `X` has some of a block's symbols, but never its floor.
        let could_be =
            self.has(Role::Floor) || self.legend.is_some_and(|legend| legend.piece == Piece::Walker);
        could_be && ((ends == 2 && known > 2) || (ends > 0 && known >= self.unknown().max(2)))
    }

    fn unknown(&self) -> usize {
        self.roles.iter().filter(|it| it.1.is_none()).count()
    }

    fn first_unknown(&self) -> Option<u8> {
        self.roles.iter().find(|it| it.1.is_none()).map(|it| it.0)
    }

    pub fn has(&self, role: Role) -> bool {
        self.codes(role).next().is_some()
    }

    pub fn codes(&self, role: Role) -> impl Iterator<Item = u8> {
        self.roles.iter().filter(move |it| it.1 == Some(role)).map(|it| it.0)
    }

    pub fn piece(&self, rules: CaseRules) -> Piece {
        rules.piece().map_or_else(|| self.usual_piece(rules), |said| said.value)
    }

    /// The piece, if no rule says which.
    pub fn usual_piece(&self, rules: CaseRules) -> Piece {
        let has_switches = !(rules.own().switches.is_empty() && rules.own().splits.is_empty());
        let suggests_block =
            self.legend.map_or(rules.suggests_block(), |legend| legend.piece == Piece::Block);
        if has_switches || suggests_block { Piece::Block } else { Piece::Walker }
    }

    /// Fails at the first cell whose meaning is in doubt.
    pub fn check(&self, grid: &CellGrid, rules: CaseRules) -> Result<(), TextFault> {
        self.check_names(grid, rules)?;
        if let Some(fault) = grid.drawing_fault.as_ref().filter(|_| self.unknown() > 0) {
            return Err(fault.clone().needing(Need::Symbols));
        }
        let (Some(cause), Some(code)) = (&self.doubt, self.first_unknown()) else { return Ok(()) };
        let open = self.roles.iter().filter(|it| it.1.is_none());
        let names: Vec<String> = open.take(12).map(|it| describe(&grid.symbol(it.0))).collect();
        let which =
            if names.len() == 1 && cause.contains(&names[0]) { "it".into() } else { names.join(", ") };

        let cell = grid.cells_with(code).next().unwrap_or_default();
        Err(grid.fault(cell, format!("{cause}; say what is meant by {which}")).needing(Need::Symbols))
    }

    /// Refuses a line that names what cannot be a symbol here, since it was meant to do something.
    fn check_names(&self, grid: &CellGrid, rules: CaseRules) -> Result<(), TextFault> {
        let is_in_grid = |symbol: &str| self.roles.iter().any(|it| grid.symbol(it.0) == symbol);
        let named = || rules.symbols().take(256);
        let is_joined = |symbol: &str| {
            grid.is_packed() && !is_single(symbol) && !is_in_grid(symbol) && graphemes(symbol).all(is_in_grid)
        };
        let joined = |symbol: &str| format!("{} is several symbols: put spaces between them", quote(symbol));
        for said in rules.modifiers() {
            if let Some(symbol) = said.value.symbols().take(256).find(|it| is_joined(it)) {
                return Err(TextFault::new(said.offset.unwrap_or(0), joined(symbol)));
            }
        }
        for (symbol, said) in named().filter(|it| !is_in_grid(it.0)) {
            let is_number = |symbol: &str| integer(symbol).is_some();
            let has_twin = || {
                named().any(|(other, it)| {
                    other != symbol && it.offset == said.offset && it.value == said.value && is_number(other)
                })
            };
            let message = if Role::ENDS.contains(&said.value) && is_number(symbol) && has_twin() {
                format!("write a cell with a comma, as in “{} 2,3”", said.value.name())
            } else if is_joined(symbol) {
                joined(symbol)
            } else {
                continue;
            };
            return Err(TextFault::new(said.offset.unwrap_or(0), message));
        }
        Ok(())
    }
}
