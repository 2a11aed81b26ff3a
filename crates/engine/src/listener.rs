//! A listening socket, TCP or Unix.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::task::Waker;

use mio::Interest;

use crate::reactor::Registered;
use crate::{Handle, Socket, SystemSocket, sys};

/// A listening socket that the engine watches for one task, on the engine's thread. Dropping it
/// closes its descriptor, and leaves the accepted connections open.
pub struct Listener {
    engine: Handle,
    registered: Registered,
    waker: Rc<RefCell<Waker>>,
}

impl Listener {
    pub fn new(engine: &Handle, socket: SystemSocket) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        if engine.sockets().wants_arrival_times() {
            // Accepted sockets inherit this option.
            sys::ask_for_stamps(&socket);
        }
        let waker = Rc::new(RefCell::new(Waker::noop().clone()));
        let source = Rc::downgrade(&waker);
        let registered = Registered::new(engine.reactor(), socket, source);
        registered.start(Interest::READABLE)?;
        Ok(Self { engine: engine.clone(), registered, waker })
    }

    /// Sets the waker that is woken when a client arrives after `accept` has found none.
    pub fn set_waker(&self, waker: &Waker) {
        self.waker.borrow_mut().clone_from(waker);
    }

    /// Returns whether a client is waiting. On Windows, which cannot tell, it always returns true.
    pub fn has_client(&self) -> bool {
        sys::may_have_client(self.registered.socket())
    }

    /// Accepts a client, or returns `None` if no client is waiting. An error most often means that
    /// no descriptor is left.
    pub fn accept(&self) -> io::Result<Option<Socket>> {
        let listener = self.registered.socket();
        loop {
            return match sys::accept(listener) {
                Ok((socket, remote)) => {
                    Socket::new(&self.engine, socket, remote.as_socket()).map(Some)
                }
                Err(error) if error.kind() == ErrorKind::ConnectionAborted => continue,
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.registered.rearm(Interest::READABLE);
                    Ok(None)
                }
                Err(_) if !sys::may_have_client(listener) => Ok(None),
                Err(error) => Err(error),
            };
        }
    }
}
