//! Breadth-first search that you can step forwards and backwards, with the rolling block
//! (Bloxorz), mazes and two endless fractal gardens to run it on.
//!
//! # Solving a pasted grid
//!
//! ```
//! use tumbleweed_bfs::puzzles::{Answer, Strategy};
//! use tumbleweed_bfs::search::Algorithm;
//! use tumbleweed_bfs::read::{Document, Options};
//!
//! let (puzzle, _) = Document::new("X..O", Options::default()).case(0)?;
//! assert_eq!(puzzle.clone().route()?.as_deref(), Some("RR"));
//! let diving = Strategy { algorithm: Some(Algorithm::Dfs), ..Strategy::default() };
//! assert_eq!(puzzle.solve_by(&diving)?, Answer::Moves(2));
//! assert_eq!(puzzle.solve()?, Answer::Moves(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Searching a puzzle of your own
//!
//! Measure 4 litres with a jug of 3 and a jug of 5:
//!
//! ```
//! use tumbleweed_bfs::search::{Cursor, Hashed, Outcome, Rules, Search};
//!
//! struct Jugs;
//!
//! impl Rules for Jugs {
//!     type State = (u8, u8);
//!
//!     fn start(&self) -> (u8, u8) {
//!         (0, 0)
//!     }
//!     fn move_count(&self, _: (u8, u8)) -> u8 {
//!         6
//!     }
//!     fn apply(&self, (a, b): (u8, u8), by: u8) -> Option<(u8, u8)> {
//!         let (to_b, to_a) = (a.min(5 - b), b.min(3 - a));
//!         let fill_empty_pour = [(3, b), (a, 5), (0, b), (a, 0), (a - to_b, b + to_b), (a + to_a, b - to_a)];
//!         Some(fill_empty_pour[usize::from(by)])
//!     }
//!     fn is_goal(&self, (_, b): (u8, u8)) -> bool {
//!         b == 4
//!     }
//! }
//!
//! let mut search = Search::new(Hashed::new(Jugs));
//! search.step();
//! assert_eq!(search.finish(), Outcome::Found(6));
//!
//! // Any earlier moment can still be read: here, the queue after the first step.
//! let queue = search.trace().queue(Cursor::after(1));
//! assert_eq!(search.states()[queue], [(3, 0), (0, 5)]);
//! ```
//!
//! # Other algorithms
//!
//! [`find_route`](search::find_route) runs any of them on any rules. Here a corridor has a portal
//! that costs 2 to go through:
//!
//! ```
//! use tumbleweed_bfs::search::{Algorithm, Cost, Failure, Rules, Successor, find_route};
//!
//! struct Portals;
//!
//! impl Rules for Portals {
//!     type State = u32;
//!
//!     fn start(&self) -> u32 {
//!         0
//!     }
//!     fn successors(&self, at: u32, found: &mut Vec<Successor<u32>>) -> Result<(), Failure> {
//!         found.push(Successor::new(0, at + 1));
//!         found.extend((at == 2).then_some(Successor { by: 1, state: 8, cost: Cost::whole(2) }));
//!         Ok(())
//!     }
//!     fn is_goal(&self, at: u32) -> bool {
//!         at == 9
//!     }
//! }
//!
//! let found = find_route(&Portals, Algorithm::Dijkstra)?.unwrap();
//! assert_eq!((found.states, found.cost), (vec![0, 1, 2, 8, 9], Cost::whole(5)));
//! # Ok::<(), Failure>(())
//! ```
//!
//! Where the board changes, the time is part of the state. Here a fire spreads a cell each move:
//!
//! ```
//! use tumbleweed_bfs::search::{Algorithm, Cost, Rules, find_route};
//!
//! /// Where it begins, on an open 5×5 floor.
//! struct Fire(i32, i32);
//!
//! impl Rules for Fire {
//!     /// Row, column and time.
//!     type State = (i32, i32, i32);
//!
//!     fn start(&self) -> Self::State {
//!         (0, 0, 0)
//!     }
//!     fn move_count(&self, _: Self::State) -> u8 {
//!         4
//!     }
//!     fn apply(&self, (row, col, time): Self::State, by: u8) -> Option<Self::State> {
//!         let (row, col) = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)][usize::from(by)];
//!         let is_burning = (row - self.0).abs() + (col - self.1).abs() <= time + 1;
//!         ((0..5).contains(&row) && (0..5).contains(&col) && !is_burning).then_some((row, col, time + 1))
//!     }
//!     fn is_goal(&self, (row, col, _): Self::State) -> bool {
//!         (row, col) == (0, 4)
//!     }
//!     fn heuristic(&self, (row, col, _): Self::State) -> Cost {
//!         Cost::whole((row + 4 - col) as u64)
//!     }
//! }
//!
//! assert_eq!(find_route(&Fire(4, 0), Algorithm::Astar)?.unwrap().cost, Cost::whole(4));
//! assert_eq!(find_route(&Fire(3, 4), Algorithm::Astar)?, None);
//! # Ok::<(), tumbleweed_bfs::search::Failure>(())
//! ```

#![forbid(unsafe_code)]
// Only the wasm build uses sessions and pictures, so it is the build that looks for dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod cell;
mod check;
#[cfg(feature = "command")]
#[doc(hidden)]
pub mod command;
mod lanes;
mod memory;
#[cfg(any(test, target_arch = "wasm32"))]
mod paint;
mod picture;
mod prose;
pub mod puzzles;
pub mod read;
pub mod search;
#[cfg(any(test, target_arch = "wasm32"))]
mod session;
#[cfg(test)]
mod tests;
mod unrolled;
#[cfg(target_arch = "wasm32")]
mod web;
mod work;
