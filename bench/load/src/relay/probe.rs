//! Measures the delay that the relay itself adds and the rate that it allows, between ends that do
//! next to nothing. Those ends share the relay's cores, so its true top rate is higher.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::options::Options;
use super::path::LOOPBACK;
use super::running::{Relay, bind_twins};
use super::udp::{Batch, Port};

const PINGS: usize = 9;
const FLOOD: Duration = Duration::from_millis(250);
/// The size of the datagrams that quinn sends, and below it how many quinn sends at once.
const DATAGRAM_BYTES: usize = 1452;
const DATAGRAMS_AT_ONCE: usize = 10;
/// UDP has no backpressure, so the sender stays at most this many bytes ahead of the receiver.
const UDP_AHEAD: u64 = 64 * 1024 * 1024;
const UDP_AHEAD_PER_MS: f64 = 2e6;

type Received = Arc<AtomicU64>;

pub fn measure(options: &Options) -> io::Result<Value> {
    let (listener, socket) = bind_twins()?;
    let relay = Relay::start(options, listener.local_addr()?)?.address;
    let (by_tcp, by_udp) = (Received::default(), Received::default());
    let (tcp_count, udp_count) = (by_tcp.clone(), by_udp.clone());
    thread::spawn(move || tcp_end(&listener, &tcp_count));
    thread::spawn(move || udp_end(socket, &udp_count));

    let mut stream = TcpStream::connect(relay)?;
    stream.set_nodelay(true)?;
    let tcp_ms = median_ms(|| stream.write_all(&[0]).and_then(|()| stream.read_exact(&mut [0])))?;
    let socket = UdpSocket::bind((LOOPBACK, 0))?;
    socket.set_read_timeout(Some(Duration::from_secs(5)))?;
    let udp_ms = median_ms(|| socket.send_to(&[0], relay).and_then(|_| socket.recv(&mut [0])))?;

    let settling = Duration::from_secs_f64(tcp_ms / 1000.0);
    let piece = vec![0; 256 * 1024];
    let tcp_rate = flood(&by_tcp, settling, || stream.write_all(&piece))?;
    stream.shutdown(std::net::Shutdown::Write)?;
    io::copy(&mut stream, &mut io::sink())?;
    let ahead = UDP_AHEAD.min((UDP_AHEAD_PER_MS * udp_ms.max(1.0)) as u64);
    let udp_rate = flood(&by_udp, settling, udp_sender(relay, &by_udp, ahead)?)?;
    Ok(json!({
        "tcp": { "rttMs": tcp_ms, "bytesPerSecond": tcp_rate },
        "udp": { "rttMs": udp_ms, "bytesPerSecond": udp_rate },
    }))
}

/// Echoes the pings, and counts the rest.
fn tcp_end(listener: &TcpListener, received: &Received) -> io::Result<()> {
    let (mut stream, _) = listener.accept()?;
    for _ in 0..PINGS {
        stream.read_exact(&mut [0])?;
        stream.write_all(&[0])?;
    }
    let mut buffer = vec![0; 256 * 1024];
    while let length @ 1.. = stream.read(&mut buffer)? {
        received.fetch_add(length as u64, Relaxed);
    }
    Ok(())
}

fn udp_end(socket: UdpSocket, received: &Received) -> io::Result<()> {
    let port = Port::new(socket)?;
    port.receive(|bytes, stride, sender| {
        match bytes.len() {
            1 => port.send(&Batch { bytes: bytes.into(), stride }, sender),
            length => _ = received.fetch_add(length as u64, Relaxed),
        }
        Ok(())
    })
}

fn udp_sender(
    relay: SocketAddr,
    received: &Received,
    ahead: u64,
) -> io::Result<impl FnMut() -> io::Result<()>> {
    let batch =
        Batch { bytes: vec![0; DATAGRAM_BYTES * DATAGRAMS_AT_ONCE], stride: DATAGRAM_BYTES };
    let (port, mut sent) = (Port::any()?, 0);
    Ok(move || {
        if sent > received.load(Relaxed) + ahead {
            thread::sleep(Duration::from_micros(100));
            // Some datagrams may have been dropped, and the sender must not wait for them for ever.
            sent -= 2 * batch.bytes.len() as u64;
        }
        port.send(&batch, relay);
        sent += batch.bytes.len() as u64;
        Ok(())
    })
}

fn median_ms<T>(mut ping: impl FnMut() -> io::Result<T>) -> io::Result<f64> {
    let mut time = |_| {
        let started = Instant::now();
        ping().map(|_| started.elapsed())
    };
    let mut times = (0..PINGS).map(&mut time).collect::<io::Result<Vec<_>>>()?;
    times.sort();
    Ok(times[PINGS / 2].as_secs_f64() * 1000.0)
}

/// Sends as fast as possible, and returns the bytes a second that arrive once the path is full.
fn flood(
    received: &Received,
    settling: Duration,
    mut send: impl FnMut() -> io::Result<()>,
) -> io::Result<f64> {
    let mut send_for = |time| {
        let (started, before) = (Instant::now(), received.load(Relaxed));
        while started.elapsed() < time {
            send()?;
        }
        Ok((received.load(Relaxed) - before) as f64 / started.elapsed().as_secs_f64())
    };
    send_for(settling + FLOOD / 5).and_then(|_| send_for(FLOOD))
}
