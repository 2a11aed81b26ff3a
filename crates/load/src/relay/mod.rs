//! `handoff-load relay`: a long path on loopback, with no need for root or netem.

mod lane;
mod probe;
mod tcp;
mod udp;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, UdpSocket};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use crate::run::cpu_time;
use lane::Lane;

const LOOPBACK: Ipv4Addr = Ipv4Addr::LOCALHOST;

/// It prints its port as a line of JSON. At a line on stdin, or its end, it prints its counts.
#[derive(Args)]
pub struct Options {
    /// The port on 127.0.0.1 to pass traffic to
    #[arg(required_unless_present = "probe")]
    port: Option<u16>,

    /// Milliseconds to add to a round trip, half each way
    #[arg(long, default_value_t = 0.0, value_parser = |text: &str| within(text, 0.0, 1000.0))]
    rtt: f64,

    /// Mbit/s of TCP or UDP payload, each way [default: no limit]
    #[arg(long, value_parser = |text: &str| within(text, 0.1, 100_000.0))]
    rate: Option<f64>,

    /// Percent of UDP datagrams to drop at random, each way
    #[arg(long, default_value_t = 0.0, value_parser = |text: &str| within(text, 0.0, 50.0))]
    loss: f64,

    /// Measure the relay's own round trip and top rate instead, and print them
    #[arg(long, conflicts_with_all = ["port", "loss"])]
    probe: bool,
}

fn within(text: &str, least: f64, most: f64) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or(format!("expected a number from {least} to {most}"))
}

pub fn run(options: &Options) -> io::Result<()> {
    handoff_engine::keep_freed_memory();
    let Some(port) = options.port else {
        println!("{}", probe::measure(options)?);
        return Ok(());
    };
    let relay = Relay::start(options, (LOOPBACK, port).into())?;
    println!("{}", json!({ "port": relay.address.port() }));
    io::stdin().read_line(&mut String::new())?;
    let (up, down) = (relay.lanes.up.counts(), relay.lanes.down.counts());
    let counts = json!({
        "datagrams": up.datagrams + down.datagrams,
        "lost": up.lost + down.lost,
        "overflowed": up.overflowed + down.overflowed,
        "cpuNs": cpu_time().as_nanos() as u64,
    });
    println!("{counts}");
    Ok(())
}

/// All connections share them.
#[derive(Clone)]
struct Lanes {
    up: Arc<Lane>,
    down: Arc<Lane>,
}

/// Its threads last as long as the process.
struct Relay {
    address: SocketAddr,
    lanes: Lanes,
}

impl Relay {
    fn start(options: &Options, server: SocketAddr) -> io::Result<Self> {
        let round_trip = Duration::from_secs_f64(options.rtt / 1000.0);
        let bytes_per_second = options.rate.map(|rate| rate * 1e6 / 8.0);
        let lane = || Arc::new(Lane::new(round_trip, bytes_per_second, options.loss / 100.0));
        let lanes = Lanes { up: lane(), down: lane() };
        let (listener, socket) = bind_twins()?;
        let address = listener.local_addr()?;
        let (for_tcp, for_udp) = (lanes.clone(), lanes.clone());
        thread::spawn(move || give_up_on(tcp::relay(&listener, server, &for_tcp)));
        thread::spawn(move || give_up_on(udp::relay(socket, server, &for_udp)));
        Ok(Self { address, lanes })
    }
}

fn give_up_on(outcome: io::Result<()>) {
    if let Err(error) = outcome {
        eprintln!("handoff-load: the relay failed: {error}");
        std::process::exit(1);
    }
}

/// A free port, with blocking sockets.
fn bind_twins() -> io::Result<(TcpListener, UdpSocket)> {
    let (listener, socket) =
        handoff_engine::bind_tcp_and_udp((LOOPBACK, 0).into(), Default::default(), &[])?;
    listener.set_nonblocking(false)?;
    Ok((listener, socket))
}
