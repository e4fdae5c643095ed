//! Rule lines that come from outside the text, and the short ways to say them.

use super::line::{Rule, parse};
use crate::puzzles::Piece;
use crate::puzzles::garden::Garden;
use crate::read::error::{TextFault, escape};
use crate::read::legend::{Format, Role};
use crate::read::position::physical_lines;
use crate::read::symbol::{self, SPACE};
use crate::read::words::is_word;
use serde::Deserialize;
use std::collections::BTreeMap;

/// Rules for the whole of a text. They win over its lines above the first grid, and a case's own lines win over them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(hashmap_as_object))]
#[serde(default)]
pub struct Options {
    /// Rule lines, such as `wall #`. Each of the other options is a short way to say one.
    #[serde(deserialize_with = "one_or_many")]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | string[]"))]
    pub rules: Vec<String>,
    /// The kind of text.
    pub format: Option<Format>,
    /// What moves on a board.
    pub piece: Option<Piece>,
    /// Which garden the queries are in.
    pub garden: Option<Garden>,
    /// Meanings by symbol. Two have names: `space` and `empty`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, Role>"))]
    pub legend: BTreeMap<String, Role>,
    /// The start's row and column, counted from 1, or from the far side if negative.
    pub from: Option<[i32; 2]>,
    /// The goal's row and column.
    pub to: Option<[i32; 2]>,
}

impl Options {
    /// All that the options say.
    pub(crate) fn to_rules(&self) -> Result<Vec<Rule>, TextFault> {
        let settings =
            [self.format.map(Rule::Format), self.piece.map(Rule::Piece), self.garden.map(Rule::Garden)];
        let ends = Role::ENDS
            .into_iter()
            .zip([self.from, self.to])
            .map(|(role, at)| Some(Rule::Ends(role, vec![at?])));
        let short = settings.into_iter().chain(ends).flatten().map(Ok);
        let symbols = self.legend.iter().map(|(key, &role)| Ok(Rule::Symbols(role, legend_key(key)?)));
        let lines =
            self.rules.iter().flat_map(|lines| physical_lines(lines)).filter(|it| !it.1.trim().is_empty());
        short.chain(symbols).chain(lines.map(|(_, line)| given_rule(line))).collect()
    }
}

fn one_or_many<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "expected rules to be a string or an array of strings")]
    enum Lines {
        One(Option<String>),
        Many(Vec<String>),
    }
    Ok(match Lines::deserialize(from)? {
        Lines::One(lines) => lines.into_iter().collect(),
        Lines::Many(lines) => lines,
    })
}

/// Reads a line that comes from outside the text.
pub fn given_rule(line: &str) -> Result<Rule, TextFault> {
    let refused = |cause: &str| TextFault::new(0, format!("in the rule “{}”: {cause}", escape(line.trim())));
    match parse(line) {
        Some(Ok(Rule::Switch(_) | Rule::Split(_))) => {
            Err(refused("a switch or a split goes under its own grid"))
        }
        Some(rule) => rule.map_err(|(_, cause)| refused(&cause)),
        None => Err(refused("expected a rule line, such as “wall #”, “start 1,1” or “piece walker”")),
    }
}

/// A key is one symbol, so `.E` is refused and not taken for a symbol that no grid has.
fn legend_key(key: &str) -> Result<Vec<String>, TextFault> {
    let name = key.trim();
    match name.to_ascii_lowercase().as_str() {
        _ if name.is_empty() && !key.is_empty() => Ok(vec![SPACE.into()]),
        "space" => Ok(vec![SPACE.into()]),
        "empty" => Ok(vec![symbol::EMPTY.into()]),
        _ if symbol::is_single(name)
            || name.parse::<f64>().is_ok()
            || name.chars().all(char::is_alphanumeric)
            || is_word(name) =>
        {
            Ok(vec![symbol::normal(name).into()])
        }
        _ => Err(TextFault::new(
            0,
            format!("“{}” in the legend is not one symbol: give each its own meaning", escape(name)),
        )),
    }
}
