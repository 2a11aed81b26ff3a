//! Binding a port, and accepting from it.

use std::cell::RefCell;
use std::future::poll_fn;
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpListener, ToSocketAddrs, UdpSocket};
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use socket2::{Domain, Socket, Type};

use crate::{Listener, Server, connection};

/// The kernel lowers this to its own limit.
const BACKLOG: i32 = 4096;
/// How long to leave the queue alone when accepting fails, most often for lack of descriptors.
const RETRY_DELAY: Duration = Duration::from_millis(50);
/// So that a flood of new connections does not starve the open ones.
const ACCEPTS_PER_TURN: usize = 64;

/// Linux lowers this to `net.core.rmem_max` and `wmem_max`. A burst that does not fit is lost.
const UDP_BUFFER_BYTES: usize = 7 * 1024 * 1024;
/// A TCP port that the system picks may be taken in UDP.
const PORT_TRIES: usize = 16;

/// A name with both kinds of address binds the IPv4 one.
pub fn bind(host: &str, port: u16, reuse_port: bool) -> io::Result<TcpListener> {
    let address = (host, port).to_socket_addrs()?.min_by_key(SocketAddr::is_ipv6);
    let address = address.ok_or(ErrorKind::AddrNotAvailable)?;
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    socket.set_reuse_address(true)?;
    socket.set_reuse_port(reuse_port)?;
    // Accepted sockets inherit this.
    socket.set_tcp_nodelay(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// Binds one port for both TCP and UDP.
pub fn bind_twins(host: &str, port: u16, reuse_port: bool) -> io::Result<(TcpListener, UdpSocket)> {
    let mut passed_over = Vec::new();
    loop {
        let tcp = bind(host, port, reuse_port)?;
        match bind_udp(tcp.local_addr()?, reuse_port) {
            Err(_) if port == 0 && passed_over.len() < PORT_TRIES => passed_over.push(tcp),
            udp => return Ok((tcp, udp?)),
        }
    }
}

/// With buffers for bulk transfers.
pub fn bind_udp(address: SocketAddr, reuse_port: bool) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    socket.set_reuse_port(reuse_port)?;
    // Some systems refuse a size above their limit, and keep their default.
    socket.set_recv_buffer_size(UDP_BUFFER_BYTES).ok();
    socket.set_send_buffer_size(UDP_BUFFER_BYTES).ok();
    socket.bind(&address.into())?;
    Ok(socket.into())
}

pub(crate) struct Acceptor {
    listener: RefCell<Option<Box<dyn Listener>>>,
    waker: RefCell<Waker>,
}

impl Acceptor {
    pub fn new(listener: Box<dyn Listener>) -> Self {
        Self { listener: RefCell::new(Some(listener)), waker: RefCell::new(Waker::noop().clone()) }
    }

    /// Accepts until closed. At the connection limit, newcomers wait in the kernel's queue.
    pub async fn run(&self, server: &Rc<Server>) {
        while poll_fn(|cx| self.poll_accept(cx, server)).await.is_err() {
            tokio::time::sleep(RETRY_DELAY).await;
        }
    }

    /// Call when there is room for another connection.
    pub fn resume(&self) {
        self.waker.borrow().wake_by_ref();
    }

    /// Frees the port. Connections in the kernel's queue would be reset, though their clients may
    /// have sent a request already, so they are taken in first.
    pub fn close(&self, server: &Rc<Server>) {
        if let Some(Ok(listener)) = self.listener.take().map(Listener::into_std) {
            let take_in =
                || listener.accept().and_then(|(stream, peer)| server.runtime.adopt(stream, peer));
            for accepted in (0..BACKLOG).map_while(|_| take_in().ok()) {
                connection::start(server, accepted);
            }
        }
        self.resume();
    }

    fn poll_accept(&self, cx: &mut Context<'_>, server: &Rc<Server>) -> Poll<io::Result<()>> {
        self.waker.borrow_mut().clone_from(cx.waker());
        let listener = self.listener.borrow();
        let Some(listener) = &*listener else { return Poll::Ready(Ok(())) };
        for _ in 0..ACCEPTS_PER_TURN {
            if server.is_full() {
                return Poll::Pending;
            }
            match ready!(listener.poll_accept(cx)) {
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
                accepted => connection::start(server, accepted?),
            }
        }
        cx.waker().wake_by_ref();
        Poll::Pending
    }
}
