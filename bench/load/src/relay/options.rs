//! The flags of `handoff-load relay`.

use clap::Args;

/// The path that a relay simulates. The relay prints its port as a line of JSON, and prints its
/// counts when stdin has a line or ends.
#[derive(Args)]
pub struct Options {
    /// The port on 127.0.0.1 to pass traffic to
    #[arg(required_unless_present = "probe")]
    pub(super) port: Option<u16>,

    /// Milliseconds to add to a round trip, half each way
    #[arg(long, default_value_t = 0.0, value_parser = |text: &str| within(text, 0.0, 1000.0))]
    pub(super) rtt: f64,

    /// Mbit/s of TCP or UDP payload, each way [default: no limit]
    #[arg(long, value_parser = |text: &str| within(text, 0.1, 100_000.0))]
    pub(super) rate: Option<f64>,

    /// Percent of UDP datagrams to drop at random, each way
    #[arg(long, default_value_t = 0.0, value_parser = |text: &str| within(text, 0.0, 50.0))]
    pub(super) loss: f64,

    /// Measure the relay's own round trip and top rate instead, and print them
    #[arg(long, conflicts_with_all = ["port", "loss"])]
    pub(super) probe: bool,
}

fn within(text: &str, least: f64, most: f64) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or(format!("expected a number from {least} to {most}"))
}
