//! The flags that describe a load.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use http::header::{CONTENT_LENGTH, TRANSFER_ENCODING};
use http::{HeaderName, HeaderValue, Method, Uri};

const MAX_SECONDS: f64 = 3600.0;

/// The request to send, how fast and for how long to send it, and the response to expect.
#[derive(Args)]
pub struct Options {
    /// What to request, such as http://127.0.0.1:3000/. The scheme is http, https, ws or wss
    pub url: Uri,

    /// Speak HTTP/2: by ALPN to https, and by prior knowledge to http
    #[arg(long)]
    pub http2: bool,

    /// The PEM file of the certificates to trust, which https and wss need
    #[arg(long, value_name = "FILE")]
    pub ca: Option<PathBuf>,

    /// Connections to keep open
    #[arg(short, long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=60_000))]
    pub connections: u32,

    /// Threads to share the connections among
    #[arg(short, long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    pub threads: u32,

    /// Requests in flight on each connection: pipelined requests, HTTP/2 streams or messages
    #[arg(short, long, visible_alias = "streams", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u32).range(1..=1024))]
    pub pipeline: u32,

    /// Send this many requests a second, and count latency from when each was due
    #[arg(short, long, value_parser = value_parser!(u32).range(1..=100_000_000))]
    pub rate: Option<u32>,

    /// How long to send timed requests for
    #[arg(short, long, default_value = "5", value_parser = positive_seconds)]
    pub seconds: Duration,

    /// Seconds of untimed load beforehand, on the same connections
    #[arg(short, long, default_value = "0", value_parser = seconds)]
    pub warmup: Duration,

    /// Seconds after which an unanswered request is an error
    #[arg(long, default_value = "10", value_parser = positive_seconds)]
    pub timeout: Duration,

    /// Poll without sleeping, so that the server never pays to wake this process. Each thread needs
    /// a core to itself. Time spent finding nothing to do is left out of the reported CPU time
    #[arg(long)]
    pub spin: bool,

    /// The request's method
    #[arg(short, long, default_value = "GET")]
    pub method: Method,

    /// A request header, as "Name: value"; may be repeated
    #[arg(short = 'H', long = "header", value_name = "HEADER", value_parser = header)]
    pub headers: Vec<(HeaderName, HeaderValue)>,

    /// The request's body, or the text of each WebSocket message
    #[arg(short, long)]
    pub body: Option<String>,

    /// Only one WebSocket sends, and each of its messages must reach all of them
    #[arg(long, conflicts_with = "rate")]
    pub broadcast: bool,

    /// The statuses that a response may have
    #[arg(long, default_value = "200", value_delimiter = ',')]
    #[arg(value_parser = value_parser!(u16).range(200..=599))]
    pub expect_status: Vec<u16>,

    /// The body that every response must have [default: any, or a WebSocket's own message]
    #[arg(long)]
    pub expect_body: Option<String>,

    /// The body that every response must have, read from this file
    #[arg(long, conflicts_with = "expect_body", value_parser = |path: &str| std::fs::read(path))]
    pub expect_body_file: Option<std::vec::Vec<u8>>,

    /// Count a response with a different body as correct, and also as varied
    #[arg(long)]
    pub body_may_vary: bool,

    /// Print "ready" and wait for a line on stdin before the timed load, and keep the connections
    /// open afterwards until stdin closes, so that the caller can sample an idle server
    #[arg(long)]
    pub handshake: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.0..=MAX_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!("expected a number of seconds up to {MAX_SECONDS}")),
    }
}

pub fn positive_seconds(text: &str) -> Result<Duration, String> {
    let duration = seconds(text)?;
    if duration.is_zero() { Err("expected more than 0 seconds".into()) } else { Ok(duration) }
}

fn header(text: &str) -> Result<(HeaderName, HeaderValue), String> {
    let (name, value) = text.split_once(':').ok_or("expected \"Name: value\"")?;
    let name = name.parse::<HeaderName>().map_err(|error| error.to_string())?;
    if name == CONTENT_LENGTH || name == TRANSFER_ENCODING {
        return Err(format!("leave out {name}: --body sets the framing"));
    }
    let value = value.trim().parse::<HeaderValue>().map_err(|error| error.to_string())?;
    Ok((name, value))
}
