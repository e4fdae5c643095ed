//! Tests of several modules together, most of them against independent answers.

mod algorithms;
mod check;
mod common;
mod examples;
mod expansions;
mod gardens;
mod lattice;
mod levels;
mod naive_search;
mod naive_walker;
mod reading;
mod rules;
mod search;
mod shapes;
mod tables;
mod walker;
