//! A load generator that checks every response and costs little enough to measure fast servers.

mod alarm;
#[cfg(unix)]
mod bridge;
mod command_line;
mod endpoint;
mod expected;
mod floor;
mod http1;
mod http2;
mod options;
mod quic;
mod relay;
mod run;
mod schedule;
mod tally;
mod tcp;
mod transfer;
mod transport;
mod trust;
mod websocket;
mod worker;

use std::io;
use std::process::ExitCode;

use command_line::{Command, CommandLine};
use endpoint::Endpoint;
use http1::Http1;
use http2::Http2;
use options::Options;
use tcp::{Protocol, Tcp};
use websocket::WebSocket;

fn main() -> ExitCode {
    let (command_line, mixed_in) = CommandLine::parse_with_mix();
    let outcome = match command_line {
        CommandLine { command: Some(Command::Floor(options)), .. } => floor::run(&options),
        CommandLine { command: Some(Command::Transfer(options)), .. } => transfer::run(options),
        CommandLine { command: Some(Command::Relay(options)), .. } => relay::run(&options),
        #[cfg(unix)]
        CommandLine { command: Some(Command::Bridge(options)), .. } => bridge::run(&options),
        CommandLine { load: Some(options), .. } => choose_protocol_and_run(&options, &mixed_in),
        _ => Err(io::Error::other("expected a URL; see --help")),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("handoff-load: {error}");
            ExitCode::FAILURE
        }
    }
}

fn choose_protocol_and_run(options: &Options, mixed_in: &[Options]) -> io::Result<()> {
    let endpoint = Endpoint::new(&options.url)?;
    if !mixed_in.is_empty() && (endpoint.is_websocket || options.http2) {
        return Err(io::Error::other("--next needs HTTP/1.1"));
    }
    for next in mixed_in {
        let other = Endpoint::new(&next.url)?;
        if (other.address, other.is_secure) != (endpoint.address, endpoint.is_secure) {
            return Err(io::Error::other("--next needs the first URL's scheme, host and port"));
        }
    }
    if endpoint.is_websocket && (options.expect_body_file.is_some() || options.body_may_vary) {
        return Err(io::Error::other("a WebSocket's echo can be checked only by --expect-body"));
    }
    if options.broadcast && (!endpoint.is_websocket || options.threads > 1) {
        return Err(io::Error::other("--broadcast needs a ws or wss URL, and one thread"));
    }
    match (endpoint.is_websocket, options.http2) {
        (false, false) => run_over_tcp(Http1::new(options, mixed_in)?, &endpoint, options),
        (false, true) => run_over_tcp(Http2::new(&endpoint, options)?, &endpoint, options),
        (true, false) => run_over_tcp(WebSocket::new(&endpoint, options)?, &endpoint, options),
        (true, true) => Err(io::Error::other("--http2 needs an http or https URL")),
    }
}

fn run_over_tcp(protocol: impl Protocol, endpoint: &Endpoint, options: &Options) -> io::Result<()> {
    run::run(&Tcp::new(protocol, endpoint, options.ca.as_deref())?, options)
}
