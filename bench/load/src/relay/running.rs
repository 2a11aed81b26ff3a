//! Starts a relay on a free port.

use std::io;
use std::net::{SocketAddr, TcpListener, UdpSocket};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use super::lane::Lane;
use super::options::Options;
use super::path::{LOOPBACK, Lanes, exit_for};
use super::{tcp, udp};

/// A running relay. Its threads last as long as the process.
pub(super) struct Relay {
    pub(super) address: SocketAddr,
    pub(super) lanes: Lanes,
}

impl Relay {
    pub(super) fn start(options: &Options, server: SocketAddr) -> io::Result<Self> {
        let round_trip = Duration::from_secs_f64(options.rtt / 1000.0);
        let bytes_per_second = options.rate.map(|rate| rate * 1e6 / 8.0);
        let lane = || Arc::new(Lane::new(round_trip, bytes_per_second, options.loss / 100.0));
        let lanes = Lanes { up: lane(), down: lane() };
        let (listener, socket) = bind_twins()?;
        let address = listener.local_addr()?;
        let (for_tcp, for_udp) = (lanes.clone(), lanes.clone());
        thread::spawn(move || exit_for(tcp::relay(&listener, server, &for_tcp)));
        thread::spawn(move || exit_for(udp::relay(socket, server, &for_udp)));
        Ok(Self { address, lanes })
    }
}

/// Binds a free port in both TCP and UDP, with blocking sockets.
pub(super) fn bind_twins() -> io::Result<(TcpListener, UdpSocket)> {
    let (listener, socket) =
        handoff_engine::bind_tcp_and_udp((LOOPBACK, 0).into(), Default::default())?;
    listener.set_nonblocking(false)?;
    Ok((listener, socket))
}
