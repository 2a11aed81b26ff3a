//! A load generator that checks every response and costs little enough to measure fast servers.

mod alarm;
mod endpoint;
mod expected;
mod http1;
mod http2;
mod options;
mod run;
mod schedule;
mod tally;
mod tcp;
mod transport;
mod websocket;
mod worker;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use endpoint::Endpoint;
use http1::Http1;
use http2::Http2;
use options::Options;
use tcp::{Protocol, Tcp};
use websocket::WebSocket;

fn main() -> ExitCode {
    match choose_protocol_and_run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("handoff-load: {error}");
            ExitCode::FAILURE
        }
    }
}

fn choose_protocol_and_run(options: &Options) -> io::Result<()> {
    let endpoint = Endpoint::new(&options.url)?;
    match (endpoint.is_websocket, options.http2) {
        (false, false) => run_over_tcp(Http1::new(&endpoint, options), &endpoint, options),
        (false, true) => run_over_tcp(Http2::new(&endpoint, options)?, &endpoint, options),
        (true, false) => run_over_tcp(WebSocket::new(&endpoint, options)?, &endpoint, options),
        (true, true) => Err(io::Error::other("--http2 needs an http or https URL")),
    }
}

fn run_over_tcp(protocol: impl Protocol, endpoint: &Endpoint, options: &Options) -> io::Result<()> {
    run::run(&Tcp::new(protocol, endpoint, options.ca.as_deref())?, options)
}
