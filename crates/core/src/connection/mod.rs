//! One client's connection, from accept to close.

mod alarm;
mod http1;
mod link;

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::net::SocketAddr;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Poll, Waker};

use crate::http::Origin;
use crate::server::{Phase, Registration};
use crate::{Accepted, Server};

pub(crate) struct Connection {
    pub server: Rc<Server>,
    pub local: SocketAddr,
    /// Who the client is, as the last line of each request's head gives it to JS.
    pub peer_line: String,
    /// A connection's requests nearly always name the same host, so it is checked once.
    pub origin: RefCell<Origin>,
    requests_begun: Cell<u64>,
    requests_open: Cell<u32>,
    task: RefCell<Waker>,
    /// The task is being polled, so it will see a change without being woken.
    polling: Cell<bool>,
}

pub(crate) fn start(server: &Rc<Server>, Accepted { socket, local, peer }: Accepted) {
    let registration = Registration::new(server);
    let id = server.stats.borrow().total_connections;
    let connection = Rc::new(Connection {
        server: server.clone(),
        local,
        peer_line: format!(" {} {} {id} ", peer.ip(), peer.port()),
        origin: RefCell::default(),
        requests_begun: Cell::new(0),
        requests_open: Cell::new(0),
        task: RefCell::new(Waker::noop().clone()),
        polling: Cell::new(false),
    });
    server.spawn(async move {
        let task = poll_fn(|cx| Poll::Ready(cx.waker().clone())).await;
        registration.wake_on_stop(&task);
        connection.task.replace(task);
        let mut serving = pin!(http1::serve(&connection, socket));
        poll_fn(|cx| {
            if connection.server.phase() >= Phase::Closing {
                return Poll::Ready(());
            }
            connection.polling.set(true);
            let poll = serving.as_mut().poll(cx);
            connection.polling.set(false);
            poll
        })
        .await;
    });
}

/// Keeps a connection from counting as idle.
pub(crate) struct Busy(pub Rc<Connection>);

impl Busy {
    pub fn new(connection: &Rc<Connection>) -> Self {
        connection.requests_open.set(connection.requests_open.get() + 1);
        Self(connection.clone())
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        let connection = &self.0;
        connection.requests_open.set(connection.requests_open.get() - 1);
        if connection.requests_open.get() == 0 && !connection.polling.get() {
            connection.task.borrow().wake_by_ref();
        }
    }
}

/// A request, from its head until its response has been handed to the protocol.
pub(crate) struct InFlight(Busy);

impl InFlight {
    fn new(connection: &Rc<Connection>) -> Self {
        connection.requests_begun.set(connection.requests_begun.get() + 1);
        let mut stats = connection.server.stats.borrow_mut();
        stats.total_requests += 1;
        stats.requests_in_flight += 1;
        Self(Busy::new(connection))
    }

    pub fn connection(&self) -> &Rc<Connection> {
        &self.0.0
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        self.connection().server.stats.borrow_mut().requests_in_flight -= 1;
    }
}
