//! `handoff-load relay`: simulates a long network path on loopback, with no need for root or netem.

mod lane;
mod options;
mod path;
mod probe;
mod running;
mod tcp;
mod udp;

use std::io;

use serde_json::json;

use crate::run::cpu_time;
pub use options::Options;
use path::LOOPBACK;
use running::Relay;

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
