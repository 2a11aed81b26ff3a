//! Resolves host names, and binds TCP, UDP and Unix sockets.

use std::io;
use std::net::{SocketAddr, TcpListener, UdpSocket};
use std::path::Path;
use std::time::Duration;

use dns_lookup::LookupErrorKind;
use socket2::{Domain, SockAddr, Socket, TcpKeepalive, Type};

use crate::sys;

/// The length of the accept queue. The kernel lowers it to its own limit.
const BACKLOG: i32 = 4096;
/// The size of a UDP socket's buffers. Linux lowers it to `net.core.rmem_max` and `wmem_max`. A
/// burst that does not fit is lost.
const UDP_BUFFER_BYTES: usize = 7 * 1024 * 1024;
/// How many ports to pass over, since a TCP port that the system picks may be taken in UDP.
const PORT_TRIES: usize = 16;
/// Keep-alive probes find a peer that has vanished, or whose close is stuck behind input that
/// nobody reads.
const KEEPALIVE: TcpKeepalive =
    TcpKeepalive::new().with_time(Duration::from_secs(60)).with_interval(Duration::from_secs(10));

/// The reason that a host name gave no address.
#[derive(Debug, PartialEq, Eq)]
pub enum ResolveError {
    NotFound,
    /// No name server answered.
    TryAgain,
}

/// The socket options that must be set before a TCP or UDP socket is bound.
#[derive(Clone, Copy, Default)]
pub struct BindOptions {
    pub reuse_port: bool,
    /// Whether to refuse IPv4. If this is false, `::` takes IPv4 too, as in node:net, whatever
    /// `net.ipv6.bindv6only` says.
    pub ipv6_only: bool,
}

/// Looks up `host`, and blocks meanwhile. A name with both kinds of address gives its IPv4 address.
pub fn resolve(host: &str, port: u16) -> Result<SocketAddr, ResolveError> {
    let found = dns_lookup::getaddrinfo(Some(host), None, None).map_err(|error| {
        let is_passing = matches!(error.kind(), LookupErrorKind::Again);
        if is_passing { ResolveError::TryAgain } else { ResolveError::NotFound }
    })?;
    let address = found.flatten().map(|entry| entry.sockaddr).min_by_key(SocketAddr::is_ipv6);
    let mut address = address.ok_or(ResolveError::NotFound)?;
    address.set_port(port);
    Ok(address)
}

pub fn bind_tcp(address: SocketAddr, options: BindOptions) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    listen_on(&socket, address, options).map(|()| socket.into())
}

pub(crate) fn listen_on(
    socket: &Socket,
    address: SocketAddr,
    options: BindOptions,
) -> io::Result<()> {
    sys::allow_rebinding(socket)?;
    // Accepted sockets inherit the next two options.
    socket.set_tcp_nodelay(true)?;
    socket.set_tcp_keepalive(&KEEPALIVE)?;
    socket.set_nonblocking(true)?;
    bind(socket, address, options)?;
    socket.listen(BACKLOG)
}

/// Listens on a Unix socket. If `path` is a socket file that nothing listens on, a crash left it
/// behind, and it is replaced.
pub fn bind_unix(path: &Path) -> io::Result<Socket> {
    let (address, open) = (SockAddr::unix(path)?, || Socket::new(Domain::UNIX, Type::STREAM, None));
    let (socket, probe) = (open()?, open()?);
    probe.set_nonblocking(true)?;
    if path.symlink_metadata().is_ok_and(|it| sys::is_socket(&it))
        && probe.connect(&address).is_err_and(|it| it.kind() == io::ErrorKind::ConnectionRefused)
    {
        std::fs::remove_file(path)?;
    }
    socket.bind(&address)?;
    socket.listen(BACKLOG)?;
    Ok(socket)
}

/// Binds a UDP socket, with buffers that are large enough for bulk transfers.
pub fn bind_udp(address: SocketAddr, options: BindOptions) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    receive_on(&socket, address, options).map(|()| socket.into())
}

pub(crate) fn receive_on(
    socket: &Socket,
    address: SocketAddr,
    options: BindOptions,
) -> io::Result<()> {
    // Some systems refuse a size above their limit, and keep their default.
    socket.set_recv_buffer_size(UDP_BUFFER_BYTES).ok();
    socket.set_send_buffer_size(UDP_BUFFER_BYTES).ok();
    bind(socket, address, options)
}

/// Binds one port in both protocols.
pub fn bind_tcp_and_udp(
    address: SocketAddr,
    options: BindOptions,
) -> io::Result<(TcpListener, UdpSocket)> {
    let mut passed_over = Vec::new();
    loop {
        let tcp = bind_tcp(address, options)?;
        match bind_udp(tcp.local_addr()?, options) {
            Err(_) if address.port() == 0 && passed_over.len() < PORT_TRIES => {
                passed_over.push(tcp)
            }
            udp => return Ok((tcp, udp?)),
        }
    }
}

fn bind(socket: &Socket, address: SocketAddr, options: BindOptions) -> io::Result<()> {
    if options.reuse_port {
        sys::share_port(socket)?;
    }
    if address.is_ipv6() {
        socket.set_only_v6(options.ipv6_only)?;
    }
    socket.bind(&address.into())
}
