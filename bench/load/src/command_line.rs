//! The command line: a load, or one of the subcommands.

use clap::{Parser, Subcommand};

use crate::options::Options;

/// Sends HTTP or WebSocket load to a server on loopback, checks every response, and prints the
/// result as one line of JSON. Each `--next URL` adds a request to an even mix, with the method,
/// headers, body and expectations that follow it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub load: Option<Options>,
}

impl CommandLine {
    /// Parses the command line, and also returns the options that follow each `--next`.
    pub fn parse_with_mix() -> (Self, Vec<Options>) {
        let arguments: Vec<_> = std::env::args_os().collect();
        let (program, arguments) = arguments.split_at(1);
        let mut parts = arguments.split(|argument| argument == "--next");
        let parse = |part: &[_]| Self::parse_from(program.iter().chain(part));
        (parse(parts.next().unwrap_or_default()), parts.flat_map(|part| parse(part).load).collect())
    }
}

/// A job that the program does instead of sending load.
#[derive(Subcommand)]
pub enum Command {
    /// Serve one answer over bare sockets, with no HTTP parsing: the least that a server can cost
    Floor(crate::floor::Options),
    /// Move bytes to or from the lab, check them, and print the result as one line of JSON
    Transfer(crate::transfer::Options),
    /// Pass TCP and UDP on to a port on loopback, as a longer and slower path would
    Relay(crate::relay::Options),
    /// Turn HTTP/2 into HTTP/3, for the server's tests
    #[cfg(unix)]
    #[command(hide = true)]
    Bridge(crate::bridge::Options),
}
