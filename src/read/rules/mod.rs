//! Rule lines: the one way to tell the reader anything. docs/formats.md and docs/rules.md list them.

mod help;
mod line;
mod modifier;
mod options;
mod scope;
mod tokens;
mod vocabulary;
mod written;

pub use help::{RULE_HELP, RuleHelp};
pub use line::{Rule, WrittenCell, parse, written_cell};
pub use modifier::{MOST_COST, Modifier};
pub use options::{Options, given_rule};
pub use scope::{CaseRules, Said, Scope};
pub use tokens::{has_cell, places};
pub use vocabulary::Vocabulary;
pub use written::{symbol_lines, written_symbol};
