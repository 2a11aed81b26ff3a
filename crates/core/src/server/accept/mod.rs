//! Lets clients in, and starts a task for each connection.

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

/// How long to leave the queue alone when accepting fails, most often for lack of descriptors.
const RETRY_DELAY: Duration = Duration::from_millis(50);
/// So that a flood of new connections does not starve the open ones.
const ACCEPTS_PER_TURN: usize = 64;
/// The most that the kernel's queue holds, and so the most that a stop waits to take in.
const QUEUE_LENGTH: usize = 4096;
/// A client that has waited this long for another process on the port is taken from its queue.
const RELIEF_DELAY: Duration = Duration::from_millis(10);
/// JS counts as free for this long after it has said so.
const FREE_TIME: Duration = Duration::from_millis(2);

pub(crate) struct Acceptor {
    connections: Rc<Connections>,
    dispatcher: Rc<Dispatcher>,
    /// For connections that are accepted from now on.
    pub certificate: RefCell<Option<Certificate>>,
    listener: RefCell<Option<Listener>>,
    /// How many more clients a stop may take in.
    left_to_take: Cell<usize>,
    task: RefCell<Option<Waker>>,
    has_started: Cell<bool>,
    /// The sockets of other processes on the port.
    neighbours: RefCell<Vec<Listener>>,
    /// The core has a thread of its own, and so must ask whether JS is free, or leave a client to the neighbours.
    asks_js: Cell<bool>,
    js_free_until: Cell<Option<Instant>>,
    /// It is notified at the start, and whenever JS says that it is free.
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

    /// If this returns false, JS has been asked, and `note_js_is_free` follows its answer.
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

    /// Takes the clients that one neighbour leaves waiting, as it does while it is stuck or dead.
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

    /// Accepts until a stop. At the limit on connections, newcomers wait in the kernel's queue.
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
    /// request already, so a graceful stop takes them in first. If it runs out of descriptors for
    /// that, the port stays bound until other connections have closed and made room.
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

    /// Gives the count of the clients that it has let in.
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

    /// False if no client waits.
    fn accept_one(&self) -> io::Result<bool> {
        let socket = self.listener.borrow().as_ref().map_or(Ok(None), Listener::accept)?;
        Ok(socket.map(|socket| self.start(socket)).is_some())
    }
}
