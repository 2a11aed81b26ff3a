//! Lets clients in, and starts a task for each connection.

#[cfg(feature = "http3")]
pub(crate) mod quic;

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io;
use std::rc::Rc;
use std::task::{Poll, Waker};
use std::time::Duration;

use handoff_engine::{Listener, Socket, Timeout, own_waker};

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

pub(crate) struct Acceptor {
    connections: Rc<Connections>,
    dispatcher: Rc<Dispatcher>,
    /// For connections that are accepted from now on.
    pub certificate: RefCell<Option<Certificate>>,
    listener: RefCell<Option<Listener>>,
    /// How many more clients a stop may take in.
    left_to_take: Cell<usize>,
    task: RefCell<Option<Waker>>,
}

impl Acceptor {
    pub fn new(connections: Rc<Connections>, dispatcher: Rc<Dispatcher>) -> Self {
        let (certificate, listener, task) = Default::default();
        Self {
            connections,
            dispatcher,
            certificate,
            listener,
            left_to_take: QUEUE_LENGTH.into(),
            task,
        }
    }

    pub fn set_listener(&self, listener: Listener) {
        self.listener.replace(Some(listener));
    }

    /// Accepts until a stop. At the limit on connections, newcomers wait in the kernel's queue.
    pub async fn run(self: Rc<Self>) {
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
        for _ in 0..ACCEPTS_PER_TURN {
            if self.connections.server.is_full() || !self.accept_one()? {
                return Ok(());
            }
        }
        task.wake_by_ref();
        Ok(())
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
