//! One port for several processes, each of which has sockets of its own on the port. Only Linux
//! supports this.

use std::io;
use std::net::SocketAddr;

use socket2::{Domain, Socket, Type};

use crate::bind::{BindOptions, bind_tcp, bind_tcp_and_udp, listen_on, receive_on};
use crate::sys;

/// The sockets of every *seat*, which is the numbered place of one worker process. The process that
/// starts the workers keeps this value.
///
/// A socket therefore outlives the process in its seat. The clients in its queue wait for the next
/// process, and Linux does not redistribute the port's clients, which would break the other seats'
/// QUIC connections. Dropping this frees the port, once the workers have closed their copies.
pub struct SharedPort {
    seats: Vec<Vec<Pair>>,
}

/// A TCP and a UDP socket. A seat has a pair for each address family, since the address is not
/// known until an app has loaded.
struct Pair {
    domain: Domain,
    /// This is `None` after `close_tcp`.
    tcp: Option<Socket>,
    udp: Socket,
}

/// The choices for binding a [`SharedPort`]: its protocols, and how clients are spread over seats.
#[derive(Clone, Copy)]
pub struct Sharing {
    pub with_udp: bool,
    /// Whether the client's address alone chooses its seat. Otherwise its port counts too.
    pub by_address: bool,
}

impl SharedPort {
    /// Creates the sockets unbound, so that processes can inherit them before the address is known.
    pub fn new(seats: usize) -> io::Result<Self> {
        let pair = |domain| -> io::Result<Pair> {
            let open = |kind| Socket::new(domain, kind, None);
            Ok(Pair { domain, tcp: Some(open(Type::STREAM)?), udp: open(Type::DGRAM)? })
        };
        // A system may lack IPv6.
        let seat = |_| Ok([pair(Domain::IPV4)?].into_iter().chain(pair(Domain::IPV6)).collect());
        (0..seats).map(seat).collect::<io::Result<_>>().map(|seats| Self { seats })
    }

    pub fn tcp_sockets(&self, seat: usize) -> impl Iterator<Item = &Socket> {
        self.seats.get(seat).into_iter().flatten().flat_map(|pair| &pair.tcp)
    }

    pub fn udp_sockets(&self, seat: usize) -> impl Iterator<Item = &Socket> {
        self.seats.get(seat).into_iter().flatten().map(|pair| &pair.udp)
    }

    /// Binds every seat's sockets, and returns the address that they got. `options.reuse_port` says
    /// whether other programs may have the port too.
    pub fn bind(
        &self,
        address: SocketAddr,
        options: BindOptions,
        Sharing { with_udp, by_address }: Sharing,
    ) -> io::Result<SocketAddr> {
        // Without this trial bind, two commands would silently split one port's clients between
        // their apps.
        let address = match with_udp {
            true => bind_tcp_and_udp(address, options)?.0.local_addr()?,
            false => bind_tcp(address, options)?.local_addr()?,
        };
        let (options, domain) =
            (BindOptions { reuse_port: true, ..options }, Domain::for_address(address));
        // Linux numbers a port's sockets in the order in which they are bound, so each socket gets
        // its seat's number.
        for Pair { tcp, udp, .. } in self.seats.iter().flatten().filter(|it| it.domain == domain) {
            let tcp = tcp.as_ref().ok_or(io::ErrorKind::NotConnected)?;
            listen_on(tcp, address, options)?;
            if with_udp {
                receive_on(udp, address, options)?;
            }
            for socket in [tcp].into_iter().chain(with_udp.then_some(udp)).filter(|_| by_address) {
                sys::choose_by_address(socket, self.seats.len() as u32)?;
            }
        }
        Ok(address)
    }

    /// Closes the TCP sockets, for a stop. The UDP sockets stay, since the first worker to end would
    /// otherwise move the QUIC clients that the others are still serving.
    pub fn close_tcp(&mut self) {
        self.seats.iter_mut().flatten().for_each(|pair| pair.tcp = None);
    }
}
