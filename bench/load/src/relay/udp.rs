//! Carries UDP through the relay. Datagrams that arrive in one batch leave in one batch, without
//! those that were dropped.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{self, IoSliceMut};
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Instant;

use quinn::udp::{RecvMeta, Transmit, UdpSocketState};

use super::lane::{Lane, in_transit};
use super::path::{LOOPBACK, Lanes, exit_for};

const BATCH_BYTES: usize = 64 * 1024;

/// Datagrams joined end to end. Each has `stride` bytes, except that the last may be shorter.
pub struct Batch {
    pub bytes: Vec<u8>,
    pub stride: usize,
}

/// A blocking socket that moves a batch with each system call, where the system can.
pub struct Port {
    socket: UdpSocket,
    state: UdpSocketState,
}

impl Port {
    pub fn new(socket: UdpSocket) -> io::Result<Arc<Self>> {
        let state = UdpSocketState::new((&socket).into())?;
        socket.set_nonblocking(false)?;
        Ok(Arc::new(Self { socket, state }))
    }

    pub fn any() -> io::Result<Arc<Self>> {
        Self::new(handoff_engine::bind_udp((LOOPBACK, 0).into(), Default::default())?)
    }

    /// Gives `take` each batch, its stride and its sender, until a read or `take` fails.
    pub fn receive(
        &self,
        mut take: impl FnMut(&[u8], usize, SocketAddr) -> io::Result<()>,
    ) -> io::Result<()> {
        let (mut buffer, mut meta) = (vec![0; BATCH_BYTES], [RecvMeta::default()]);
        loop {
            self.state.recv(
                (&self.socket).into(),
                &mut [IoSliceMut::new(&mut buffer)],
                &mut meta,
            )?;
            take(&buffer[..meta[0].len], meta[0].stride.max(1), meta[0].addr)?;
        }
    }

    pub fn send(&self, batch: &Batch, destination: SocketAddr) {
        for contents in batch.bytes.chunks(batch.stride * self.state.max_gso_segments()) {
            let segment_size = (contents.len() > batch.stride).then_some(batch.stride);
            let transmit =
                Transmit { destination, ecn: None, contents, segment_size, src_ip: None };
            self.state.send((&self.socket).into(), &transmit).ok();
        }
    }
}

pub fn relay(socket: UdpSocket, server: SocketAddr, lanes: &Lanes) -> io::Result<()> {
    let front = Port::new(socket)?;
    let mut clients = HashMap::new();
    front.receive(|bytes, stride, client| {
        let to_server = match clients.entry(client) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let back = Port::any()?;
                let to_server = Route::new(&lanes.up, &back, server);
                let to_client = Route::new(&lanes.down, &front, client);
                thread::spawn(move || {
                    exit_for(back.receive(|bytes, stride, _| to_client.carry(bytes, stride)));
                });
                new.insert(to_server)
            }
        };
        to_server.carry(bytes, stride)
    })
}

struct Route {
    lane: Arc<Lane>,
    transit: Sender<(Instant, Batch)>,
}

impl Route {
    fn new(lane: &Arc<Lane>, from: &Arc<Port>, to: SocketAddr) -> Self {
        let from = from.clone();
        let transit = in_transit(move |batch| {
            from.send(&batch, to);
            true
        });
        Self { lane: lane.clone(), transit }
    }

    fn carry(&self, arrived: &[u8], stride: usize) -> io::Result<()> {
        let (now, mut due, mut bytes) = (Instant::now(), None, Vec::with_capacity(arrived.len()));
        for datagram in arrived.chunks(stride) {
            if let Some(time) = self.lane.admit_datagram(now, datagram.len()) {
                due = Some(time);
                bytes.extend_from_slice(datagram);
            }
        }
        let Some(due) = due else { return Ok(()) };
        self.transit.send((due, Batch { bytes, stride })).map_err(io::Error::other)
    }
}
