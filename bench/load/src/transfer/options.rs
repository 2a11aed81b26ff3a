//! The flags of `handoff-load transfer`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, value_parser};
use http::Uri;

use crate::options::positive_seconds;

/// The size and direction of a transfer, its protocol, and how many requests it makes.
#[derive(Args)]
pub struct Options {
    /// What each request moves, such as https://127.0.0.1:3002/api/1000000
    pub(super) url: Uri,

    /// Send the bytes by PUT, instead of fetching them
    #[arg(long)]
    pub(super) upload: bool,

    /// Speak HTTP/2: by ALPN to https, and by prior knowledge to http
    #[arg(long)]
    pub(super) http2: bool,

    /// Speak HTTP/3
    #[arg(long, conflicts_with = "http2", requires = "ca")]
    pub(super) http3: bool,

    /// The PEM file of the certificates to trust, which https needs
    #[arg(long, value_name = "FILE")]
    pub(super) ca: Option<PathBuf>,

    /// Requests at once. Over HTTP/1.1 each has its own connection
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=256))]
    pub(super) streams: u32,

    /// Requests in all [default: one for each stream]
    #[arg(long, value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub(super) requests: Option<u32>,

    /// Seconds after which to give up
    #[arg(long, default_value = "120", value_parser = positive_seconds)]
    pub(super) timeout: Duration,
}
