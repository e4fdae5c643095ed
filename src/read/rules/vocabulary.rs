//! The symbols that rule lines name anywhere in a text. A line made of them is a row, whatever else it looks like.

use super::line::{Rule, parse};
use super::modifier::Modifier;
use crate::read::legend::{Format, Role};
use crate::read::position::{line_cost, physical_lines};
use crate::read::symbol::{self, normal};
use crate::read::words::{fields, opening};
use crate::work::Meter;
use std::collections::BTreeSet;

/// More than any text that can be read names, so that junk takes no more memory than this.
const MOST_SYMBOLS: usize = 1 << 16;

#[derive(Default)]
pub struct Vocabulary {
    symbols: BTreeSet<String>,
    /// Those for the start, and for the goal.
    pub ends: [BTreeSet<String>; 2],
    /// The first that any rule gives, which says whether the text has grids at all.
    pub format: Option<Format>,
}

impl Vocabulary {
    pub async fn of(text: &str, given: &[Rule], meter: &Meter) -> Self {
        let mut vocabulary = Self::default();
        given.iter().for_each(|rule| vocabulary.add(rule.clone()));
        for (_, line) in physical_lines(text) {
            if let Some(Ok(rule)) = parse(line) {
                vocabulary.add(rule);
            }
            meter.spend(line_cost(line)).await;
        }
        vocabulary
    }

    fn add(&mut self, rule: Rule) {
        if let Rule::Format(format) = rule {
            self.format.get_or_insert(format);
        } else if let Rule::Modifier(modifier) = &rule {
            let digits = (0..10).filter(|_| *modifier == Modifier::DigitCosts).map(|digit| digit.to_string());
            let room = MOST_SYMBOLS.saturating_sub(self.symbols.len());
            // Among letters that are cells, a maze's own symbols would pass for part of a word.
            let has_letters = modifier.symbols().any(|it| it.contains(char::is_alphabetic));
            let ends = ["S", "G", "E", ".", "#"].into_iter().filter(|_| has_letters).map(String::from);
            self.symbols.extend(modifier.symbols().cloned().chain(digits).chain(ends).take(room));
        } else if let Rule::Symbols(role, symbols) = rule
            && self.symbols.len() < MOST_SYMBOLS
        {
            let ends = Role::ENDS.into_iter().zip(&mut self.ends);
            ends.filter(|it| it.0 == role).for_each(|(_, named)| named.extend(symbols.iter().cloned()));
            self.symbols.extend(symbols);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.symbols.is_empty()
    }

    /// Whether so few symbols are named that no title would be made of them by chance.
    pub fn is_small(&self) -> bool {
        self.symbols.len() <= 12
    }

    pub fn has(&self, symbol: &str) -> bool {
        self.symbols.contains(&*normal(symbol))
    }

    /// Whether a line is nothing but named symbols, side by side.
    pub fn spells_packed(&self, line: &str) -> bool {
        let line = opening(line.trim());
        !self.is_empty() && !line.is_empty() && symbol::distinct([line]).iter().all(|symbol| self.has(symbol))
    }

    /// Whether a line is nothing but named symbols, with or without separators.
    pub fn spells(&self, line: &str) -> bool {
        let is_spelled = |field: &str| self.has(field) || self.spells_packed(field);
        self.spells_packed(line) || (fields(line).next().is_some() && fields(opening(line)).all(is_spelled))
    }
}
