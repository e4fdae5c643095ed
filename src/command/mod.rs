//! The command line.

mod arguments;
mod check;
mod exit;
mod input;
mod output;
mod progress;
mod scenarios;
mod solve;
mod tables;

use arguments::{Arguments, Command};
use clap::Parser;
use std::process::ExitCode;

/// Does what the process's arguments say.
pub fn run() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
    };
    ExitCode::from(result.unwrap_or_else(|error| {
        if error.kind() == std::io::ErrorKind::BrokenPipe { 0 } else { exit::complain(&error) }
    }))
}
