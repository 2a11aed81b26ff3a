//! A listening socket, TCP or Unix.

use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, OwnedFd};
use std::task::Waker;

use crate::{Handle, Socket, Watch, sys};

pub struct Listener {
    engine: Handle,
    watch: Watch,
}

impl Listener {
    pub fn new(engine: &Handle, socket: OwnedFd) -> io::Result<Self> {
        let watch = Watch::new(engine, socket)?;
        watch.registered.socket.set_nonblocking(true)?;
        if engine.sockets().wants_arrival_times() {
            // Accepted sockets inherit this.
            sys::ask_for_stamps(watch.registered.socket.as_fd());
        }
        Ok(Self { engine: engine.clone(), watch })
    }

    /// It is woken when a client arrives after `accept` has found none.
    pub fn set_waker(&self, waker: &Waker) {
        self.watch.set_waker(waker);
    }

    /// `None` if no client waits. An error most often means that no descriptor is left.
    pub fn accept(&self) -> io::Result<Option<Socket>> {
        let listener = &self.watch.registered.socket;
        loop {
            return match sys::accept(listener) {
                Ok((socket, peer)) => Socket::new(&self.engine, socket, peer.as_socket()).map(Some),
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
                Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(None),
                // The kernel looks for a descriptor before it looks for a client.
                Err(_) if !sys::is_readable(listener.as_fd()) => Ok(None),
                Err(error) => Err(error),
            };
        }
    }
}
