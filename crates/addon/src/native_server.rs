//! The server class that JS sees, and the objects that its methods take and return.

use std::cell::{Cell, RefCell};
use std::io;
use std::net::{SocketAddr, UdpSocket};
use std::path::Path;
use std::rc::{Rc, Weak};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use handoff_core::metrics::Source;
use handoff_core::{
    ClientTls, Config, Dialed, LogQueue, NativeRoute, Peer, Routes, Runtime, Server, StopMode, Tls,
};
use handoff_engine::{Socket, SystemSocket};
use handoff_pipe::node::{Doorbell, PipeCalls, PipeOptions};
use handoff_pipe::{Id, JsEnd};
use napi::bindgen_prelude::{Buffer, External, Function};
use napi::{CleanupEnvHook, Env, Error, Result};
use napi_derive::napi;

use crate::host::{EventLoopHost, Failure, Host, Setup, ThreadHost};
use crate::listen::{Address, Bound, system_error};
use crate::options::{Options, TimeoutOptions};
use crate::platform::{borrow, duplicate};
use crate::routes::{RouteOptions, routes_from};
use crate::tls::{TlsError, TlsOptions};
use crate::trace::Timing;

type HostSlot = RefCell<Option<Host>>;

/// One JS thread's handle on a core, which it either starts or joins. It leaves the core on
/// `close`, when it is garbage collected, or when its thread ends. Once the core has failed or been
/// left, calls to the core do nothing.
#[napi]
pub struct NativeServer {
    host: Rc<HostSlot>,
    cleanup: Option<CleanupEnvHook<Weak<HostSlot>>>,
    /// JS's end of the pipe, until `pipe_calls` takes it.
    js_end: Cell<Option<JsEnd>>,
    config: Config,
    log: LogQueue,
    failure: Arc<OnceLock<String>>,
}

/// A socket that JS has connected for the outbound call with this slot and generation.
#[napi(object, object_to_js = false)]
pub struct Connected {
    pub slot: u32,
    pub generation: u32,
    pub descriptor: i32,
    pub server_name: String,
    /// The protocols that ALPN offers. Without TLS, the connection speaks the first of them.
    pub protocols: Vec<String>,
    pub max_header_size: u32,
}

/// The local address of one client's connection, and the bytes of Linux's `struct tcp_info` for it.
#[napi(object, object_from_js = false)]
pub struct SocketFacts {
    pub local: String,
    pub tcp_info: Buffer,
}

/// The encoded log events that have gathered since the last `take_log`, and how many were dropped.
#[napi(object, object_from_js = false)]
pub struct LogEvents {
    pub events: Buffer,
    pub dropped: f64,
}

/// A snapshot of the server's counts, with the name of the mechanism that its I/O uses.
#[napi(object, object_from_js = false)]
pub struct Stats {
    pub open_connections: f64,
    pub open_web_sockets: f64,
    pub requests_in_flight: f64,
    pub total_connections: f64,
    pub total_requests: f64,
    pub io: &'static str,
}

#[napi]
impl NativeServer {
    /// Starts a core, or joins the one that `options.joins` names. `on_failure` is called, from the
    /// event loop, once `failure` has a cause.
    #[napi(constructor, catch_unwind)]
    pub fn new(
        env: Env,
        options: Options,
        mut pipe_options: PipeOptions,
        on_failure: Function<'_, (), ()>,
    ) -> Result<Self> {
        let (config, log) = (options.config()?, LogQueue::default());
        let failure = Arc::<OnceLock<String>>::default();
        let report = Failure { cause: failure.clone(), doorbell: Doorbell::new(&on_failure)? };
        let engine = options.engine();
        let setup =
            Setup { engine, config: config.clone(), log: log.clone(), failure: report.into() };
        let ((pipe, js_end), doorbell) = (pipe_options.open()?, &pipe_options.doorbell);
        let host = match (options.joins, options.has_own_thread) {
            (Some(core), _) => {
                Host::Thread(ThreadHost::join(core, pipe, Doorbell::new(doorbell)?)?.into())
            }
            (None, true) => {
                Host::Thread(ThreadHost::start(setup, pipe, Doorbell::new(doorbell)?)?.into())
            }
            (None, false) => Host::EventLoop(EventLoopHost::start(env, setup, pipe, doorbell)?),
        };
        let host = Rc::new(RefCell::new(Some(host)));
        // Cleanup hooks run newest first. So when a Worker ends, this hook takes its pipe from the
        // core before Node frees the ring or tears down the doorbells that the core rings.
        let cleanup = env.add_env_cleanup_hook(Rc::downgrade(&host), |host| {
            drop(host.upgrade().and_then(|host| host.take()));
        })?;
        Ok(Self { host, cleanup: Some(cleanup), js_end: Some(js_end).into(), config, log, failure })
    }

    #[napi(catch_unwind)]
    pub fn pipe_calls<'env>(&self, env: &'env Env) -> Result<PipeCalls<'env>> {
        let js_end = self.js_end.take().ok_or_else(|| Error::from_reason("the pipe is taken"))?;
        match &*self.host.borrow() {
            Some(Host::EventLoop(host)) => {
                let host = Rc::downgrade(host);
                PipeCalls::new(env, js_end, move |_| host.upgrade().iter().for_each(|it| it.wake()))
            }
            _ => PipeCalls::new(env, js_end, JsEnd::wake),
        }
    }

    #[napi(catch_unwind)]
    pub fn set_timeouts(&self, timeouts: TimeoutOptions) {
        self.call(move |server| server.set_timeouts(timeouts.into()));
    }

    /// Has the server use these TLS settings. An error's `code` is `TLS`.
    #[napi(catch_unwind)]
    pub fn use_certificate(&self, tls: TlsOptions) -> Result<(), String> {
        let certificate = tls.into_certificate(&self.config.alpn_protocols())?;
        if self.config.http3.is_some() && !certificate.allows_quic() {
            return Err(TlsError::NoSuiteForQuic.into());
        }
        self.call(|server| server.use_certificate(certificate));
        Ok(())
    }

    #[napi(catch_unwind)]
    pub fn listen_tcp(&self, address: Address) -> Result<Bound, String> {
        let sockets = address.bind(self.config.http3.is_some())?;
        self.give(Ok(sockets.tcp), Server::listen)?;
        sockets.udp.map_or(Ok(()), |udp| self.listen_for_quic(udp)).map_err(system_error)?;
        Ok(sockets.local.into())
    }

    #[napi(catch_unwind)]
    pub fn listen_unix(&self, path: String) -> Result<(), String> {
        self.give(handoff_engine::bind_unix(Path::new(&path)), Server::listen)
    }

    /// Has the core read a socket that Node keeps open until `end_lease`. With `copies`, the core
    /// duplicates the descriptor, for cases in which Node may close the socket without notice.
    #[napi(catch_unwind)]
    pub fn begin_lease(
        &self,
        slot: u32,
        generation: u32,
        descriptor: i32,
        copies: bool,
    ) -> Result<(), String> {
        let begun = self.call_core(move |runtime, peer| {
            let socket = match copies {
                true => Socket::adopt(runtime.engine(), duplicate(descriptor)?)?,
                false => Socket::borrow(runtime.engine(), borrow(descriptor)?)?,
            };
            peer.leases().begin(Id { slot, generation }, socket);
            Ok(())
        });
        begun.unwrap_or_else(|| Err(io::ErrorKind::NotConnected.into())).map_err(system_error)
    }

    /// Gives the core a connection for an outbound call. The core duplicates the descriptor, so JS
    /// closes its own socket afterwards.
    #[napi(catch_unwind)]
    pub fn adopt_connection(
        &self,
        connected: Connected,
        tls: Option<&External<ClientTls>>,
    ) -> Result<()> {
        let Connected { slot, generation, descriptor, server_name, protocols, .. } = connected;
        let assumes_http2 = protocols.first().is_some_and(|first| first == "h2");
        let tls = tls.map(|tls| Tls::connect(tls, server_name, protocols)).transpose();
        let tls = tls.map_err(|error| Error::from_reason(error.to_string()))?;
        let (socket, max_head_bytes) = (duplicate(descriptor)?, connected.max_header_size as usize);
        let adopted = self.call_core(move |runtime, peer| {
            let socket = Socket::adopt(runtime.engine(), socket)?;
            let dialed = Dialed { socket, tls, assumes_http2, max_head_bytes };
            runtime.client().adopt(peer, Id { slot, generation }, dialed);
            io::Result::Ok(())
        });
        Ok(adopted.unwrap_or(Ok(()))?)
    }

    /// Ends a lease. Returns the bytes that the core has read beyond the `seen` bytes that JS has
    /// had, if there are any.
    #[napi(catch_unwind)]
    pub fn end_lease(&self, slot: u32, generation: u32, seen: f64) -> Option<Buffer> {
        let unseen =
            self.call_core(move |_, peer| peer.leases().end(Id { slot, generation }, seen as u64))?;
        (!unseen.is_empty()).then(|| unseen.into())
    }

    /// Returns how many bytes were written to a lent socket that its peer has yet to acknowledge.
    #[napi(catch_unwind)]
    pub fn unacknowledged(&self, slot: u32, generation: u32) -> f64 {
        self.call_core(move |_, peer| peer.leases().unacknowledged(Id { slot, generation }))
            .unwrap_or(0) as f64
    }

    /// Has this server answer every GET of `/metrics` with the figures of `source`, and starts
    /// accepting.
    #[napi(catch_unwind)]
    pub fn start_for_metrics(
        &self,
        source: &External<Source>,
        others: Vec<RouteOptions>,
    ) -> Result<()> {
        let routes = routes_from(others, Some(Source::clone(source)))?;
        self.install(routes, 0);
        self.start(None);
        Ok(())
    }

    #[napi]
    pub fn metrics_source(&self) -> Option<External<Source>> {
        self.config.metrics.clone().map(Source::Own).map(External::new)
    }

    #[napi(catch_unwind)]
    pub fn set_routes(&self, routes: Vec<RouteOptions>, mark: u32) -> Result<()> {
        self.install(routes_from(routes, None)?, mark);
        Ok(())
    }

    #[napi(catch_unwind)]
    pub fn close_idle_connections(&self) -> u32 {
        self.call(|server| server.close_idle_connections() as u32).unwrap_or(0)
    }

    /// Starts accepting. `native_route` answers its paths with no JS.
    #[napi(catch_unwind)]
    pub fn start(&self, native_route: Option<&External<NativeRoute>>) {
        let route = native_route.map(|route| **route);
        self.call(move |server| server.start(route));
    }

    /// Stops the server, gracefully unless `close_connections` is set. The TCP port is free when
    /// this returns.
    #[napi(catch_unwind)]
    pub fn stop(&self, close_connections: bool) {
        let mode = if close_connections { StopMode::Immediate } else { StopMode::Graceful };
        self.call(move |server| server.stop(mode));
    }

    #[napi(catch_unwind)]
    pub fn set_closes_idle(&self, is_on: bool) {
        self.call(move |server| server.set_closes_idle(is_on));
    }

    /// Writes the output of the `count` WebSockets that JS has named in `Flush` messages, and
    /// returns the unsent bytes of each, or `None` for one that has ended. The list is empty until
    /// the core has received all those messages. Returns `None` if the core is gone.
    #[napi(catch_unwind)]
    pub fn flush_web_sockets(&self, count: u32) -> Option<Vec<Option<f64>>> {
        let unsent = self.call_core(move |_, peer| peer.flush_websockets(count as usize))?;
        Some(unsent.into_iter().flatten().map(|bytes| Some(bytes? as f64)).collect())
    }

    #[napi(catch_unwind)]
    pub fn stats(&self) -> Option<Stats> {
        self.call_core(|runtime, _| {
            let stats = runtime.server()?.stats();
            Some(Stats {
                open_connections: stats.open_connections as f64,
                open_web_sockets: stats.open_websockets as f64,
                requests_in_flight: stats.requests_in_flight as f64,
                total_connections: stats.total_connections as f64,
                total_requests: stats.total_requests as f64,
                io: runtime.engine().io_path(),
            })
        })?
    }

    #[napi(catch_unwind)]
    pub fn take_log(&self) -> LogEvents {
        let (events, dropped) = self.log.take();
        LogEvents { events: events.into(), dropped: dropped as f64 }
    }

    #[napi(catch_unwind)]
    pub fn take_trace(&self) -> Vec<Timing> {
        self.call(move |server| server.take_trace().into_iter().map(Timing::from).collect())
            .unwrap_or_default()
    }

    #[napi(catch_unwind)]
    pub fn socket_facts(&self, address: String, port: u16) -> Option<SocketFacts> {
        let remote = SocketAddr::new(address.parse().ok()?, port);
        let facts = self.call(move |server| server.socket_facts(remote))??;
        Some(SocketFacts { local: facts.local.to_string(), tcp_info: facts.tcp_info.into() })
    }

    #[napi]
    pub fn failure(&self) -> Option<String> {
        self.failure.get().cloned()
    }

    /// Moves the clock of every timeout ahead. This is for tests.
    #[napi(catch_unwind)]
    pub fn skip_time(&self, seconds: f64) {
        let duration = Duration::from_secs_f64(seconds);
        self.call_core(move |runtime, _| runtime.engine().skip(duration));
    }

    /// Has a task of the core panic. This is for tests.
    #[napi(catch_unwind)]
    pub fn plant_panic(&self) {
        self.call_core(|runtime, _| runtime.engine().spawn(async { panic!("planted by a test") }));
    }

    /// Leaves the core. Unless another thread has joined the core, this frees it and closes every
    /// socket.
    #[napi(catch_unwind)]
    pub fn close(&mut self, env: Env) -> Result<()> {
        drop(self.host.take());
        self.cleanup.take().map_or(Ok(()), |hook| env.remove_env_cleanup_hook(hook))
    }

    pub(crate) fn has_own_thread(&self) -> bool {
        self.with_thread_host(|_| ()).is_some()
    }

    pub(crate) fn with_thread_host<T>(&self, work: impl FnOnce(&ThreadHost) -> T) -> Option<T> {
        match self.host.borrow().as_ref()? {
            Host::Thread(host) => Some(work(host)),
            Host::EventLoop(_) => None,
        }
    }

    pub(crate) fn listen_for_quic(&self, socket: UdpSocket) -> io::Result<()> {
        #[cfg(feature = "http3")]
        return self.call(|server| server.listen_for_quic(socket)).unwrap_or(Ok(()));
        #[cfg(not(feature = "http3"))]
        socket.local_addr().and(Err(io::ErrorKind::Unsupported.into()))
    }

    fn install(&self, routes: Routes, mark: u32) {
        self.call_core(move |runtime, peer| {
            runtime.server().map(|it| it.set_routes(peer, routes, mark))
        });
    }

    fn give(
        &self,
        socket: io::Result<SystemSocket>,
        take: fn(&Server, SystemSocket) -> io::Result<()>,
    ) -> Result<(), String> {
        let taken =
            socket.and_then(|it| self.call(move |server| take(server, it)).unwrap_or(Ok(())));
        taken.map_err(system_error)
    }

    pub(crate) fn call<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Server) -> T + Send + 'static,
    ) -> Option<T> {
        self.call_core(|runtime, _| runtime.server().map(command))?
    }

    pub(crate) fn call_core<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Runtime, &Rc<Peer>) -> T + Send + 'static,
    ) -> Option<T> {
        let host = self.host.borrow().clone()?;
        host.call(command)
    }
}
