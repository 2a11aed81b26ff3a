//! Accepts clients from the listening sockets, and starts a task for each connection.

#[cfg(feature = "http3")]
pub(crate) mod quic;

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io;
use std::rc::Rc;
use std::task::{Poll, Waker};
use std::time::{Duration, Instant};

use handoff_engine::{Listener, Socket, Timeout, own_waker};
use tokio::sync::Notify;

use super::connection::{Channel, Connection, ConnectionError, Connections};
use super::dispatch::{Dispatcher, Service};
use super::protocol;
use super::state::Phase;
use crate::transport::{Certificate, Transport};

/// The pause before the next `accept` after one has failed, most often for lack of descriptors.
const RETRY_DELAY: Duration = Duration::from_millis(50);
/// The most clients accepted in one turn, so that a flood of them does not starve open connections.
const ACCEPTS_PER_TURN: usize = 64;
/// The most clients that the kernel's queue holds, and so the most that a graceful stop accepts.
const QUEUE_LENGTH: usize = 4096;
/// How long a client may wait for another process on the port before this process accepts it.
const RELIEF_DELAY: Duration = Duration::from_millis(10);
/// How long JS counts as free after it has sent `Free`.
const FREE_TIME: Duration = Duration::from_millis(2);

/// Owns a server's listening socket, and starts a task for each client that it accepts.
///
/// The server and the accepting tasks share it on the engine's thread. `close` frees the port, and
/// leaves the open connections running.
pub(crate) struct Acceptor {
    connections: Rc<Connections>,
    dispatcher: Rc<Dispatcher>,
    /// The TLS certificate for connections that are accepted from now on.
    pub certificate: RefCell<Option<Certificate>>,
    listener: RefCell<Option<Listener>>,
    /// How many more clients a stop may accept from the kernel's queue.
    left_to_take: Cell<usize>,
    /// The waker of the task that accepts from `listener`.
    task: RefCell<Option<Waker>>,
    has_started: Cell<bool>,
    /// The listening sockets of other processes on the same port.
    neighbours: RefCell<Vec<Listener>>,
    /// Whether JS must say that it is free before a client is accepted. A core on its own thread
    /// would otherwise accept clients for blocked JS, when a neighbour could serve them.
    asks_js: Cell<bool>,
    js_free_until: Cell<Option<Instant>>,
    /// Notified when accepting starts, and whenever JS says that it is free.
    changed: Notify,
}

impl Acceptor {
    pub fn new(connections: Rc<Connections>, dispatcher: Rc<Dispatcher>) -> Self {
        Self {
            connections,
            dispatcher,
            certificate: RefCell::default(),
            listener: RefCell::default(),
            left_to_take: QUEUE_LENGTH.into(),
            task: RefCell::default(),
            has_started: Cell::default(),
            neighbours: RefCell::default(),
            asks_js: Cell::default(),
            js_free_until: Cell::default(),
            changed: Notify::new(),
        }
    }

    pub fn set_listener(&self, listener: Listener) {
        self.listener.replace(Some(listener));
    }

    pub fn set_neighbours(&self, listeners: Vec<Listener>, asks_js: bool) {
        self.asks_js.set(asks_js && !listeners.is_empty());
        self.neighbours.replace(listeners);
    }

    pub fn start_accepting(self: &Rc<Self>) {
        let engine = &self.connections.server.engine;
        engine.spawn(self.clone().run());
        (0..self.neighbours.borrow().len()).for_each(|it| engine.spawn(self.clone().relieve(it)));
        self.has_started.set(true);
        self.changed.notify_waiters();
    }

    #[cfg(feature = "http3")]
    async fn started(&self) {
        while !self.has_started.get() {
            self.changed.notified().await;
        }
    }

    pub fn note_js_is_free(&self) {
        if self.asks_js.get() {
            self.js_free_until.set(Some(self.connections.server.engine.now() + FREE_TIME));
            self.task.borrow().iter().for_each(Waker::wake_by_ref);
            self.changed.notify_waiters();
        }
    }

    /// Returns whether JS is known to be free. If not, this pings JS, whose answer leads to a call
    /// of `note_js_is_free`.
    fn js_is_free(&self) -> bool {
        let server = &self.connections.server;
        if !self.asks_js.get()
            || self.js_free_until.get().is_some_and(|it| server.engine.now() < it)
        {
            return true;
        }
        match &self.dispatcher.threads {
            Some(threads) => threads.ping_all(),
            None => server.peers.first().iter().for_each(|peer| peer.ping()),
        }
        false
    }

    /// Accepts the clients that one neighbour leaves waiting because it is stuck or dead.
    async fn relieve(self: Rc<Self>, index: usize) {
        let server = &self.connections.server;
        let has_client = || self.neighbours.borrow().get(index).is_some_and(Listener::has_client);
        let waker = own_waker().await;
        self.neighbours.borrow().get(index).inspect(|listener| listener.set_waker(&waker));
        loop {
            server.engine.sleep(RELIEF_DELAY).await;
            while has_client() && !self.js_is_free() {
                self.changed.notified().await;
            }
            self.neighbours.borrow().get(index).inspect(|it| _ = self.accept_from(it));
            poll_fn(|_| if has_client() { Poll::Ready(()) } else { Poll::Pending }).await;
        }
    }

    /// Accepts clients until the server stops. At the connection limit, new clients wait in the
    /// kernel's queue.
    async fn run(self: Rc<Self>) {
        let mut retry = Timeout::new(&self.connections.server.engine);
        poll_fn(|cx| {
            if let Some(listener) = &*self.listener.borrow() {
                listener.set_waker(cx.waker());
                self.connections.server.set_acceptor(Some(cx.waker()));
                self.task.replace(Some(cx.waker().clone()));
            }
            let outcome = match self.connections.server.phase() {
                Phase::Serving => self.accept_some(cx.waker()),
                _ => self.take_in_the_queue(),
            };
            while outcome.is_err() && retry.expired(cx, (), Some(RETRY_DELAY)) {
                retry.restart();
            }
            if self.listener.borrow().is_some() { Poll::Pending } else { Poll::Ready(()) }
        })
        .await
    }

    /// Frees the port. Clients in the kernel's queue would be reset, though they may have sent a
    /// request already, so a graceful stop accepts them first. If the process runs out of
    /// descriptors for them, the port stays bound until other connections have closed.
    pub fn close(&self, is_graceful: bool) {
        self.neighbours.take();
        if !is_graceful {
            self.left_to_take.set(0);
        }
        if self.take_in_the_queue().is_err() {
            self.task.borrow().iter().for_each(Waker::wake_by_ref);
        }
    }

    pub fn start(&self, socket: Socket) {
        let (engine, certificate) =
            (&self.connections.server.engine, self.certificate.borrow().clone());
        let channel = Channel::Stream(socket.view());
        let connection = self.connections.add(socket.remote(), channel, certificate.is_some());
        let transport = Transport::new(engine, socket);
        self.spawn(connection, async |service| {
            protocol::serve(service, transport, certificate).await
        });
    }

    fn spawn(
        &self,
        connection: Rc<Connection>,
        serve: impl AsyncFnOnce(&Rc<Service>) -> Result<(), ConnectionError> + 'static,
    ) {
        let service = Service::new(connection, self.dispatcher.clone());
        self.connections.server.engine.spawn(async move {
            service.connection.set_task(&own_waker().await);
            if let Err(error) = serve(&service).await {
                service.connection.note_error(error);
            }
        });
    }

    fn accept_some(&self, task: &Waker) -> io::Result<()> {
        let Some(listener) = &*self.listener.borrow() else { return Ok(()) };
        if self.asks_js.get() && !(listener.has_client() && self.js_is_free()) {
            return Ok(());
        }
        if self.accept_from(listener)? == ACCEPTS_PER_TURN {
            task.wake_by_ref();
        }
        Ok(())
    }

    /// Accepts one turn's clients from `listener`, and returns how many it accepted.
    fn accept_from(&self, listener: &Listener) -> io::Result<usize> {
        let mut count = 0;
        while count < ACCEPTS_PER_TURN
            && !self.connections.server.is_full()
            && let Some(socket) = listener.accept()?
        {
            self.start(socket);
            count += 1;
        }
        Ok(count)
    }

    fn take_in_the_queue(&self) -> io::Result<()> {
        while self.left_to_take.get() > 0 && self.accept_one()? {
            self.left_to_take.update(|left| left - 1);
        }
        self.listener.take();
        self.connections.server.set_acceptor(None);
        Ok(())
    }

    /// Accepts one client. Returns false if no client is waiting.
    fn accept_one(&self) -> io::Result<bool> {
        let socket = self.listener.borrow().as_ref().map_or(Ok(None), Listener::accept)?;
        Ok(socket.map(|socket| self.start(socket)).is_some())
    }
}
