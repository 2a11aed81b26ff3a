//! Carries TCP through the relay. The relay terminates each connection and opens another, so TCP's
//! own window and its congestion control see only loopback.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::channel;
use std::thread;

use super::lane::{Lane, in_transit};
use super::path::Lanes;

/// The most bytes in transit in each direction of a connection. At a round trip of 50 ms, that
/// allows 20 Gbit/s.
const MAX_IN_TRANSIT: usize = 64 * 1024 * 1024;

pub fn relay(listener: &TcpListener, server: SocketAddr, lanes: &Lanes) -> io::Result<()> {
    loop {
        let (client, _) = listener.accept()?;
        let Ok(server) = TcpStream::connect(server) else { continue };
        for (from, to, lane) in [(&client, &server, &lanes.up), (&server, &client, &lanes.down)] {
            let (from, to, lane) = (from.try_clone()?, to.try_clone()?, lane.clone());
            to.set_nodelay(true)?;
            thread::spawn(move || carry(from, to, &lane));
        }
    }
}

/// Carries one direction of a connection. An empty piece marks the end of the stream.
fn carry(mut from: TcpStream, mut to: TcpStream, lane: &Lane) {
    let (report, delivered) = channel();
    let transit = in_transit(move |piece: Vec<u8>| {
        let goes_on = !piece.is_empty() && to.write_all(&piece).is_ok();
        if !goes_on {
            to.shutdown(Shutdown::Write).ok();
        }
        report.send(piece.len()).ok();
        goes_on
    });
    let (mut buffer, mut held) = (vec![0; lane.piece_bytes()], 0);
    loop {
        let length = from.read(&mut buffer).unwrap_or(0);
        let sent = transit.send((lane.admit_bytes(length), buffer[..length].to_vec()));
        if length == 0 || sent.is_err() {
            return;
        }
        held += length;
        held -= delivered.try_iter().sum::<usize>();
        while held > MAX_IN_TRANSIT {
            let Ok(length) = delivered.recv() else { return };
            held -= length;
        }
    }
}
