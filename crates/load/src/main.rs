//! A load generator that checks every response and costs little enough to measure fast servers.

mod alarm;
mod http1;
mod options;
mod run;
mod schedule;
mod tally;
mod transport;
mod worker;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    let options = options::Options::parse();
    match http1::Http1::new(&options).and_then(|transport| run::run(&transport, &options)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("handoff-load: {error}");
            ExitCode::FAILURE
        }
    }
}
