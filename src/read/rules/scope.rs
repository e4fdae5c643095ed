//! What a group of rule lines comes to, and which group wins where they differ.

use super::line::{Rule, WrittenCell};
use super::modifier::Modifier;
use super::written::written_symbol;
use crate::puzzles::garden::Garden;
use crate::puzzles::{Aim, Piece, Split, Switch};

use crate::read::error::{TextFault, quote};
use crate::read::legend::{Format, Role};
use crate::read::symbol::integer;
use std::collections::{BTreeMap, BTreeSet};

/// Far more symbols than a grid can have. It keeps a text of ranges from taking more memory than its size.
const MOST_SYMBOLS: usize = 4096;

/// Far more than there are kinds of cell.
const MOST_MODIFIERS: usize = 512;

/// A value, and where the line that gave it begins. A rule from outside the text has no place.
#[derive(Clone, Copy, Debug)]
pub struct Said<T> {
    pub value: T,
    pub offset: Option<usize>,
}

/// The lines under one grid, or above the first, or from outside the text.
#[derive(Default)]
pub struct Scope {
    piece: Option<Said<Piece>>,
    format: Option<Said<Format>>,
    garden: Option<Said<Garden>>,
    symbols: BTreeMap<String, Said<Role>>,
    /// For the start and for the goal.
    places: [Vec<Said<WrittenCell>>; 2],
    aim: Option<Said<Aim>>,
    pub modifiers: Vec<Said<Modifier>>,
    /// The symbols that they name.
    modified: BTreeSet<String>,
    names_end: [bool; 2],
    names_block_tile: bool,
    pub switches: Vec<Said<Switch>>,
    pub splits: Vec<Said<Split>>,
}

fn end_index(role: Role) -> Option<usize> {
    Role::ENDS.iter().position(|&end| end == role)
}

impl Scope {
    /// Refuses a rule that contradicts an earlier one of the same scope.
    pub fn add(&mut self, rule: &Rule, offset: Option<usize>) -> Result<(), TextFault> {
        let clash = |earlier: Rule| {
            let (this, earlier) = (quote(&rule.to_string()), quote(&earlier.to_string()));
            TextFault::new(offset.unwrap_or(0), format!("the rule {this} contradicts {earlier}"))
        };
        match rule {
            &Rule::Piece(value) => {
                settle(&mut self.piece, Said { value, offset }).map_err(|it| clash(Rule::Piece(it)))
            }
            &Rule::Format(value) => {
                settle(&mut self.format, Said { value, offset }).map_err(|it| clash(Rule::Format(it)))
            }
            &Rule::Garden(value) => {
                settle(&mut self.garden, Said { value, offset }).map_err(|it| clash(Rule::Garden(it)))
            }
            Rule::Symbols(role, symbols) => symbols.iter().try_for_each(|symbol| {
                self.name(symbol, Said { value: *role, offset })
                    .map_err(|it| clash(Rule::Symbols(it, vec![symbol.clone()])))?;
                let too_many = || {
                    TextFault::new(
                        offset.unwrap_or(0),
                        format!("{} is past the limit of {MOST_SYMBOLS} symbols", written_symbol(symbol)),
                    )
                };
                (self.symbols.len() <= MOST_SYMBOLS).then_some(()).ok_or_else(too_many)
            }),
            Rule::Ends(role, places) => {
                self.aim
                    .filter(|_| *role == Role::Goal)
                    .map_or(Ok(()), |it| Err(clash(Rule::Aim(it.value))))?;
                self.places[end_index(*role).unwrap_or(0)]
                    .extend(places.iter().map(|&value| Said { value, offset }));
                Ok(())
            }
            &Rule::Aim(value) => {
                self.places[1]
                    .first()
                    .map_or(Ok(()), |it| Err(clash(Rule::Ends(Role::Goal, vec![it.value]))))?;
                settle(&mut self.aim, Said { value, offset }).map_err(|it| clash(Rule::Aim(it)))
            }
            Rule::Modifier(value) => {
                let agrees = |other: &Modifier| match (value, other) {
                    (Modifier::Cost(_, own), Modifier::Cost(_, other)) => own == other,
                    _ => value == other,
                };
                if let Some(other) =
                    self.modifiers.iter().find(|it| !agrees(&it.value) && it.value.overlaps(value))
                {
                    return Err(clash(Rule::Modifier(other.value.clone())));
                }
                self.modified.extend(value.symbols().cloned());
                self.modifiers.push(Said { value: value.clone(), offset });
                let named: usize = self.modifiers.iter().map(|it| it.value.symbols().count()).sum();
                let message = "this is past the limit of 512 such lines, with 4,096 symbols among them";
                let is_within = self.modifiers.len() <= MOST_MODIFIERS && named <= MOST_SYMBOLS;
                is_within.then_some(()).ok_or_else(|| TextFault::new(offset.unwrap_or(0), message))
            }
            Rule::Switch(switch) => {
                self.switches.push(Said { value: switch.clone(), offset });
                Ok(())
            }
            &Rule::Split(value) => {
                self.splits.push(Said { value, offset });
                Ok(())
            }
        }
    }

    /// Where its first switch or split is. They come only from the text.
    pub fn first_mechanism(&self) -> Option<usize> {
        let switch = self.switches.first().and_then(|it| it.offset);
        switch.into_iter().chain(self.splits.first().and_then(|it| it.offset)).min()
    }

    fn name(&mut self, symbol: &str, said: Said<Role>) -> Result<(), Role> {
        end_index(said.value).into_iter().for_each(|end| self.names_end[end] = true);
        self.names_block_tile |= matches!(said.value, Role::Hole | Role::Fragile);
        let known = self.symbols.entry(symbol.into()).or_insert(said);
        match (known.value, said.value) {
            (Role::Floor, Role::Start | Role::Goal) => *known = said,
            (Role::Start | Role::Goal, Role::Floor) => {}
            (old, new) if old.is_like(new) => {}
            (old, _) => return Err(old),
        }
        Ok(())
    }

    fn gives_end(&self, end: usize) -> bool {
        self.names_end[end] || !self.places[end].is_empty() || (end == 1 && self.aim.is_some())
    }
}

/// Fills an empty slot. Returns what it holds if that is something else.
fn settle<T: Copy + PartialEq>(slot: &mut Option<Said<T>>, said: Said<T>) -> Result<(), T> {
    let known = slot.get_or_insert(said).value;
    if known == said.value { Ok(()) } else { Err(known) }
}

/// The rules in force for one case: its own lines, the options, and the lines above the first grid. The first wins.
#[derive(Clone, Copy)]
pub struct CaseRules<'a>(pub [&'a Scope; 3]);

impl<'a> CaseRules<'a> {
    pub fn own(self) -> &'a Scope {
        self.0[0]
    }

    pub fn piece(self) -> Option<Said<Piece>> {
        self.0.iter().find_map(|scope| scope.piece)
    }

    pub fn format(self) -> Option<Format> {
        self.0.iter().find_map(|scope| scope.format).map(|said| said.value)
    }

    pub fn garden(self) -> Garden {
        self.0.iter().find_map(|scope| scope.garden).map(|said| said.value).unwrap_or_default()
    }

    /// The lines about moves, costs and state, with those that win first.
    pub fn modifiers(self) -> impl DoubleEndedIterator<Item = &'a Said<Modifier>> {
        self.0.into_iter().flat_map(|scope| &scope.modifiers)
    }

    pub fn has_digit_costs(self) -> bool {
        self.modifiers().any(|it| it.value == Modifier::DigitCosts)
    }

    /// Whether one of those lines names a symbol.
    pub fn modifies(self, symbol: &str) -> bool {
        self.0.iter().any(|scope| scope.modified.contains(symbol))
            || (integer(symbol).is_some_and(|it| it >= 0) && self.has_digit_costs())
    }

    /// `goal border` or `goal none`, which replaces whatever symbols give.
    pub fn aim(self) -> Option<Said<Aim>> {
        self.0.into_iter().find(|scope| scope.gives_end(1))?.aim
    }

    /// Whether the lines give an end with no help from a symbol, or make it needless.
    pub fn settles(self, end: Role) -> bool {
        let collects = || self.modifiers().any(|it| matches!(it.value, Modifier::Collect(_)));
        !self.places(end).is_empty() || (end == Role::Goal && (self.aim().is_some() || collects()))
    }

    pub fn name_any_symbol(self) -> bool {
        self.0.iter().any(|scope| !scope.symbols.is_empty() || !scope.modifiers.is_empty())
    }

    /// A symbol that any line names is floor, unless one says otherwise.
    pub fn role(self, symbol: &str) -> Option<Role> {
        self.stated_role(symbol).or_else(|| self.modifies(symbol).then_some(Role::Floor))
    }

    pub fn stated_role(self, symbol: &str) -> Option<Role> {
        let (nth, said) =
            self.0.iter().enumerate().find_map(|(nth, scope)| Some((nth, scope.symbols.get(symbol)?)))?;
        let is_replaced =
            end_index(said.value).is_some_and(|end| self.0[..nth].iter().any(|it| it.names_end[end]));
        Some(if is_replaced { Role::Floor } else { said.value })
    }

    /// Every symbol that is named, some of them twice.
    pub fn symbols(self) -> impl Iterator<Item = (&'a str, Said<Role>)> {
        self.0
            .into_iter()
            .flat_map(|scope| scope.symbols.iter().map(|(symbol, &said)| (symbol.as_str(), said)))
    }

    /// The cells that replace whatever symbols give for the start, or for the goal.
    pub fn places(self, role: Role) -> &'a [Said<WrittenCell>] {
        let scope =
            end_index(role).and_then(|end| Some((end, self.0.into_iter().find(|it| it.gives_end(end))?)));
        scope.map_or(&[], |(end, scope)| &scope.places[end])
    }

    /// Whether any line says `hole` or `fragile`.
    pub fn suggests_block(self) -> bool {
        self.0.iter().any(|scope| scope.names_block_tile)
    }
}
