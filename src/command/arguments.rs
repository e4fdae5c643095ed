//! The command's options.

use crate::check::{Anchor, Assumptions, KeyForm};
use crate::puzzles::garden::Garden;
use crate::puzzles::{MoveOrder, Piece, Strategy};
use crate::read::{Format, Options, Role};
use crate::search::{Algorithm, GoalTest, Heuristic, Ties, Weight};
use clap::{ArgGroup, Args, Parser, Subcommand};
use serde::de::{DeserializeOwned, IntoDeserializer, value};
use std::path::PathBuf;

/// Breadth-first search for the rolling block, mazes and fractal gardens.
#[derive(Parser)]
#[command(name = "tumbleweed", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each case's answer as its judge expects it
    Solve(SolveArguments),
    /// Judge a route, a program's distances or an order of expansion; exits 0 only if they are right
    Check(CheckArguments),
}

#[derive(Args)]
pub struct SolveArguments {
    /// The puzzle file, or - for standard input
    #[arg(default_value = "-")]
    pub file: PathBuf,
    /// Print one JSON object a case, with the route and the search's counts
    #[arg(long)]
    pub json: bool,
    /// Print the distance of every reachable state, as `check --distances` reads them
    #[arg(long, conflicts_with = "json")]
    pub distances: bool,
    /// Print the length of each scenario in this Moving AI file, on the puzzle's map
    #[arg(long, value_name = "FILE", conflicts_with = "distances")]
    pub scen: Option<PathBuf>,
    /// In a garden, print where the route is after K steps: P at 0, and Q at the last
    #[arg(long, value_name = "K", conflicts_with_all = ["distances", "scen"])]
    pub cell: Option<u128>,
    /// Print each step of the search as a table: csv, or with --trace=markdown as Markdown
    #[arg(long, value_name = "FORM", num_args = 0..=1, require_equals = true, default_missing_value = "csv")]
    #[arg(value_parser = named::<KeyForm>, conflicts_with_all = ["json", "distances", "scen", "cell"])]
    pub trace: Option<KeyForm>,
    /// Solve only this case, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    #[command(flatten)]
    pub searching: SearchArguments,
    #[command(flatten)]
    pub reading: ReadArguments,
}

#[derive(Args)]
#[command(group(ArgGroup::new("judged").required(true).args(["moves", "distances", "expansions"])))]
pub struct CheckArguments {
    /// The puzzle file, or - for standard input
    pub puzzle: PathBuf,
    /// A route, such as RRDL, "R2 D L" or "right, down"; - for standard input
    #[arg(long, value_name = "TEXT")]
    pub moves: Option<String>,
    /// What a program printed: lines of `row col pose distance`; - for standard input
    #[arg(long, value_name = "FILE")]
    pub distances: Option<PathBuf>,
    /// The states in the order that they were expanded, such as (1,1) (2,1); - for standard input
    #[arg(long, value_name = "FILE")]
    pub expansions: Option<PathBuf>,
    /// Allow any state that ties with the one that the search takes
    #[arg(long, conflicts_with_all = ["moves", "distances"])]
    pub any_tie: bool,
    /// Which case, counted from 1, if the file has several
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub case: Option<u32>,
    #[command(flatten)]
    pub searching: SearchArguments,
    #[command(flatten)]
    pub reading: ReadArguments,
    #[command(flatten)]
    pub assumed: ConventionArguments,
}

#[derive(Args)]
#[command(next_help_heading = "Searching")]
pub struct SearchArguments {
    /// bfs, dijkstra, astar, greedy, dfs or two-way [default: bfs, or dijkstra with costs]
    #[arg(long, value_parser = named::<Algorithm>)]
    algorithm: Option<Algorithm>,
    /// The estimate: auto, which never overshoots, manhattan, euclidean, octile, chebyshev or none
    #[arg(long, value_parser = named::<Heuristic>, default_value = "auto")]
    heuristic: Heuristic,
    /// What the estimate is multiplied by
    #[arg(long, value_name = "W", value_parser = weight, default_value = "1")]
    weight: Weight,
    /// The order in which moves are tried, such as UDRL or NSEW [default: UDLR]
    #[arg(long, value_parser = |text: &str| MoveOrder::try_from(text.to_owned()))]
    order: Option<MoveOrder>,
    /// When bfs tests for the goal: as a state is found, or as it is taken
    #[arg(long, value_name = "WHEN", value_parser = named::<GoalTest>, default_value = "found")]
    goal_test: GoalTest,
    /// Which of two states with one f goes first in astar: nearest or oldest
    #[arg(long, value_parser = named::<Ties>, default_value = "nearest")]
    ties: Ties,
}

#[derive(Args)]
#[command(next_help_heading = "Reading the puzzle")]
pub struct ReadArguments {
    /// A rule line for the whole text, such as 'wall #' or 'start 1,1'; may be repeated
    #[arg(long = "rule", value_name = "LINE", allow_hyphen_values = true)]
    rules: Vec<String>,
    /// judge, course, kata, homework, maze, pacman, movingai or garden [default: worked out]
    #[arg(long, value_parser = named::<Format>)]
    format: Option<Format>,
    /// block or walker [default: the format's own]
    #[arg(long, value_parser = named::<Piece>)]
    piece: Option<Piece>,
    /// contest or dragon [default: contest]
    #[arg(long, value_parser = named::<Garden>)]
    garden: Option<Garden>,
    /// What symbols mean, as in 1=floor,0=wall,9=goal; also hole, fragile and start
    #[arg(long, value_parser = legend, allow_hyphen_values = true)]
    legend: Option<SymbolRoles>,
    /// The start, counted from 1, or from the far side if negative
    #[arg(long, value_name = "ROW,COL", value_parser = list::<i32, 2>, allow_hyphen_values = true)]
    from: Option<[i32; 2]>,
    /// The goal, counted from 1
    #[arg(long, value_name = "ROW,COL", value_parser = list::<i32, 2>, allow_hyphen_values = true)]
    to: Option<[i32; 2]>,
}

#[derive(Args)]
#[command(next_help_heading = "Reading the distances (each is worked out unless given)")]
pub struct ConventionArguments {
    /// The number of the first row and column
    #[arg(long, value_name = "N")]
    count_from: Option<u8>,
    /// Whether the column comes before the row
    #[arg(long)]
    swapped: Option<bool>,
    /// The numbers for standing, lying east-west and lying north-south
    #[arg(long, value_name = "A,B,C", value_parser = list::<u8, 3>)]
    poses: Option<[u8; 3]>,
    /// The cell that names a lying block: upper-left, lower-right, lower-left or upper-right
    #[arg(long, value_parser = named::<Anchor>)]
    anchor: Option<Anchor>,
    /// The start's distance
    #[arg(long, value_name = "N")]
    start_at: Option<u8>,
    /// What one move adds to the distance
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    step: Option<u8>,
}

impl SearchArguments {
    pub fn strategy(&self) -> Strategy {
        let Self { algorithm, heuristic, weight, goal_test, ties, .. } = *self;
        Strategy {
            algorithm,
            heuristic,
            weight,
            order: self.order.clone().unwrap_or_default(),
            goal_test,
            ties,
        }
    }
}

impl ReadArguments {
    pub fn options(&self) -> Options {
        let Self { format, piece, garden, from, to, .. } = *self;
        let legend = self.legend.iter().flatten().cloned().collect();
        Options { rules: self.rules.clone(), format, piece, garden, legend, from, to }
    }
}

impl ConventionArguments {
    pub fn assumptions(&self) -> Assumptions {
        let Self { count_from, swapped, poses, anchor, start_at, step } = *self;
        Assumptions { count_from, swapped, poses, anchor, start_at, step }
    }
}

/// Takes a choice by the same name that the JavaScript API gives it.
fn named<T: DeserializeOwned>(name: &str) -> Result<T, value::Error> {
    T::deserialize(name.trim().to_ascii_lowercase().into_deserializer())
}

fn weight(text: &str) -> Result<Weight, String> {
    text.trim().parse::<f64>().map_err(|_| "expected a number, such as 1.5".to_owned())?.try_into()
}

fn list<T: std::str::FromStr, const N: usize>(text: &str) -> Result<[T; N], String> {
    let numbers: Option<Vec<T>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers
        .and_then(|all| all.try_into().ok())
        .ok_or(format!("expected {N} whole numbers with commas between them"))
}

type SymbolRoles = Box<[(String, Role)]>;

fn legend(text: &str) -> Result<SymbolRoles, String> {
    let (mut pairs, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        // The symbol itself may be = or a comma.
        let equals =
            rest[first.len_utf8()..].find('=').ok_or("expected SYMBOL=ROLE pairs, as in 1=floor,0=hole")?;
        let (symbol, after) = rest.split_at(first.len_utf8() + equals);
        let (role, more) = after[1..].split_once([',', ' ']).unwrap_or((&after[1..], ""));
        let symbol = if symbol.trim().is_empty() { "space" } else { symbol.trim() };
        pairs.push((symbol.to_owned(), named(role).map_err(|error| error.to_string())?));
        rest = more;
    }
    Ok(pairs.into())
}
