//! One client's connection, from accept to close.

mod alarm;
mod flusher;
mod http1;
mod http2;
mod http2_stream;
mod http3;
mod invitation;
mod link;
mod opening;
mod read_ahead;

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::net::SocketAddr;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Poll, Waker};
use std::time::{Duration, Instant};

use http::Request;

pub(crate) use alarm::Alarm;
pub(crate) use flusher::Flusher;
pub(crate) use link::Link;
use opening::Protocol;

use crate::http::{Download, Origin};
use crate::log::{self, RequestRecord};
use crate::quic::Handshakes;
use crate::server::{Phase, Registration};
use crate::trace::{Moment, Timing};
use crate::{Accepted, Server, Socket};

/// How long an idle connection outlives a stop, in case a request is on its way.
const STOP_GRACE: Duration = Duration::from_millis(250);

/// Why a connection did not end in the ordinary way, for the log.
pub(crate) type Fault = Cow<'static, str>;

pub(crate) fn fault(error: impl ToString) -> Fault {
    error.to_string().into()
}

const STOPPED: Fault = Cow::Borrowed("the server stopped");
pub(crate) const NOT_READING: Fault = Cow::Borrowed("the client stopped reading");

pub(crate) const SLOW_HANDSHAKE: Fault =
    Cow::Borrowed("the TLS handshake did not end within headerTimeout");

/// The client has reset a stream or stopped reading it, or the body has failed.
struct Broken;

impl<E: std::error::Error> From<E> for Broken {
    fn from(_: E) -> Self {
        Self
    }
}

pub(crate) struct Connection {
    pub server: Rc<Server>,
    pub id: u64,
    pub local: SocketAddr,
    /// Who the client is, as the last line of each request's head gives it to JS.
    pub peer_line: String,
    /// A connection's requests nearly always name the same host, so it is checked once.
    pub origin: RefCell<Origin>,
    pub arrival: Option<Rc<Cell<Instant>>>,
    /// Sampled requests whose responses go out with the next write.
    pub unwritten: RefCell<Vec<Timing>>,
    /// The exchange that has accepted a WebSocket, while its 101 is being written.
    pub upgraded: Cell<Option<Download>>,
    requests_begun: Cell<u64>,
    requests_open: Cell<u32>,
    task: RefCell<Waker>,
    /// The task is being polled, so it will see a change without being woken.
    polling: Cell<bool>,
    peer: SocketAddr,
    opened: Instant,
    alpn: Cell<&'static str>,
    fault: Cell<Fault>,
    /// It is here, and not in the task, so that a stop also waits for the connection's requests.
    registration: Registration,
}

pub(crate) fn start(server: &Rc<Server>, Accepted { socket, local, peer, arrival }: Accepted) {
    run(server, (local, peer), arrival, async move |connection| {
        unless_closing(connection, pin!(serve(connection, socket))).await
    });
}

pub(crate) fn start_quic(
    server: &Rc<Server>,
    local: SocketAddr,
    connecting: quinn::Connecting,
    handshake: Handshakes,
) {
    run(server, (local, connecting.remote_address()), None, async move |connection| {
        http3::serve(connection, connecting, handshake).await
    });
}

/// `serve` must end when the server is closing.
fn run(
    server: &Rc<Server>,
    (local, peer): (SocketAddr, SocketAddr),
    arrival: Option<Rc<Cell<Instant>>>,
    serve: impl AsyncFnOnce(&Rc<Connection>) -> Result<(), Fault> + 'static,
) {
    let registration = Registration::new(server);
    let id = server.stats.borrow().total_connections;
    let connection = Rc::new(Connection {
        server: server.clone(),
        id,
        local,
        peer_line: format!(" {} {} {id} ", peer.ip(), peer.port()),
        origin: RefCell::new(Origin::new(server)),
        arrival,
        unwritten: RefCell::default(),
        upgraded: Cell::new(None),
        requests_begun: Cell::new(0),
        requests_open: Cell::new(0),
        task: RefCell::new(Waker::noop().clone()),
        polling: Cell::new(false),
        peer,
        opened: Instant::now(),
        alpn: Cell::new(""),
        fault: Cell::default(),
        registration,
    });
    server.spawn(async move {
        let task = poll_fn(|cx| Poll::Ready(cx.waker().clone())).await;
        connection.registration.wake_on_stop(&task);
        connection.task.replace(task);
        let mut serving = pin!(serve(&connection));
        let outcome = poll_fn(|cx| {
            connection.polling.set(true);
            let poll = serving.as_mut().poll(cx);
            connection.polling.set(false);
            poll
        });
        connection.fault.set(outcome.await.err().unwrap_or_default());
    });
}

/// `work` is borrowed, or a connection's future would hold room for it twice.
fn unless_closing<T>(
    connection: &Connection,
    mut work: Pin<&mut impl Future<Output = Result<T, Fault>>>,
) -> impl Future<Output = Result<T, Fault>> {
    poll_fn(move |cx| match connection.server.phase() >= Phase::Closing {
        true => Poll::Ready(Err(STOPPED)),
        false => work.as_mut().poll(cx),
    })
}

/// Rare and passing stages are boxed, so that every connection does not pay for their size.
async fn serve(connection: &Rc<Connection>, socket: Box<dyn Socket>) -> Result<(), Fault> {
    match Box::pin(opening::open(connection, socket)).await? {
        Some((socket, Protocol::Http1)) => http1::serve(connection, socket).await,
        Some((socket, Protocol::Http2(limits))) => {
            Box::pin(http2::serve(connection, socket, limits)).await
        }
        None => Ok(()),
    }
}

impl Connection {
    /// For a connection with no request open: the limit on its wait for one.
    fn patience(&self) -> Option<Duration> {
        let config = &self.server.config;
        if self.requests_begun.get() == 0 { config.head_timeout } else { config.idle_timeout }
    }

    fn note_write(&self) {
        let Some(sample) = &self.server.sample else { return };
        for mut timing in self.unwritten.borrow_mut().drain(..) {
            timing.mark(Moment::Written);
            sample.keep(timing);
        }
    }

    /// `handshake` is that of TLS: "full", "resumed", or empty if none was completed. quinn does
    /// not tell the first two apart.
    fn log_opening(&self, handshake: &str) {
        let fields = format_args!("{}\n{}\n{handshake}", self.peer, self.alpn.get());
        log::write(&self.server, "open", self.id, fields);
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        let fields = format_args!(
            "{}\n{}\n{}\n{}\n{}",
            self.peer,
            self.alpn.get(),
            self.requests_begun.get(),
            self.opened.elapsed().as_micros(),
            self.fault.take(),
        );
        log::write(&self.server, "close", self.id, fields);
    }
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
pub(crate) struct InFlight {
    busy: Busy,
    /// Present when logs are on.
    pub record: Option<Rc<RequestRecord>>,
}

impl InFlight {
    fn new<B>(connection: &Rc<Connection>, request: &Request<B>) -> Self {
        connection.requests_begun.set(connection.requests_begun.get() + 1);
        let server = &connection.server;
        let mut stats = server.stats.borrow_mut();
        stats.total_requests += 1;
        stats.requests_in_flight += 1;
        let is_logged = server.config.logged.includes(request.uri());
        let record = is_logged.then(|| Rc::new(RequestRecord::new(connection, request)));
        Self { busy: Busy::new(connection), record }
    }

    pub fn connection(&self) -> &Rc<Connection> {
        &self.busy.0
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        self.connection().server.stats.borrow_mut().requests_in_flight -= 1;
    }
}
