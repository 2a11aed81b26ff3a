//! The class that JS sees.

use std::cell::{RefCell, RefMut};
use std::io;
use std::net::SocketAddr;
use std::rc::{Rc, Weak};

use handoff_core::{Config, Server, bind, bind_twins, trace};
use napi::bindgen_prelude::{Buffer, BufferSlice};
use napi::{CleanupEnvHook, Env, Error, Result};
use napi_derive::napi;

use crate::hot_calls::HotCalls;
use crate::options::{self, Options, Route, TlsOptions};
use crate::running::{PipeOptions, Running};

type Slot = RefCell<Option<Running>>;

#[napi]
pub struct NativeServer {
    running: Rc<Slot>,
    cleanup: Option<CleanupEnvHook<Weak<Slot>>>,
    port: u16,
    config: Config,
}

#[napi]
pub fn stage_names() -> Vec<&'static str> {
    trace::STAGES.to_vec()
}

#[napi(catch_unwind)]
pub fn self_signed(names: Vec<String>) -> Result<TlsOptions> {
    let made =
        handoff_lab::self_signed(names).map_err(|error| Error::from_reason(error.to_string()))?;
    Ok(TlsOptions { cert: made.cert, key: made.key })
}

#[napi(object, object_from_js = false)]
pub struct SocketFacts {
    pub local: String,
    pub tcp_info: Buffer,
}

#[napi(object, object_from_js = false)]
pub struct Timing {
    pub label: String,
    pub times: Vec<f64>,
}

#[napi(object, object_from_js = false)]
pub struct Stats {
    pub open_connections: f64,
    pub open_web_sockets: f64,
    pub requests_in_flight: f64,
    pub total_connections: f64,
    pub total_requests: f64,
}

#[napi]
impl NativeServer {
    /// Binds the port. A system error's `code` is its number, and a bad certificate's is `TLS`.
    #[napi(factory, catch_unwind)]
    pub fn listen(env: Env, options: Options, pipe: PipeOptions) -> Result<Self, String> {
        let from_io = |error: io::Error| {
            Error::new(error.raw_os_error().unwrap_or(0).to_string(), error.to_string())
        };
        let from_napi = |error: Error| Error::new("0".to_owned(), error.reason.clone());
        let config = options.config();
        let tls = options.tls.as_ref().map(|tls| tls.load(&config)).transpose()?;
        let Options { hostname, port, reuse_port, .. } = &options;
        let bound = match config.http3 {
            Some(_) => bind_twins(hostname, *port, *reuse_port).map(|(tcp, udp)| (tcp, Some(udp))),
            None => bind(hostname, *port, *reuse_port).map(|tcp| (tcp, None)),
        };
        let (listener, udp) = bound.map_err(from_io)?;
        let bound_port = listener.local_addr().map_err(from_io)?.port();

        let running = Running::start(env, config, listener, pipe).map_err(from_napi)?;
        if let Some(tls) = tls {
            running.call(|server| server.use_tls(tls)).map_err(from_napi)?;
        }
        if let Some(udp) = udp {
            running.call(|server| server.use_http3(udp)).map_err(from_napi)?.map_err(from_io)?;
        }
        let running = Rc::new(RefCell::new(Some(running)));

        // Hooks run newest first, so when a Worker ends, this joins the thread before Node tears
        // down the doorbell that the thread rings.
        let cleanup = env.add_env_cleanup_hook(Rc::downgrade(&running), |running| {
            drop(running.upgrade().and_then(|running| running.take()));
        });
        Ok(Self {
            running,
            cleanup: Some(cleanup.map_err(from_napi)?),
            port: bound_port,
            config: options.config(),
        })
    }

    #[napi(getter)]
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Starts accepting.
    #[napi(catch_unwind)]
    pub fn start(&self, routes: Vec<Route>, with_control_route: bool) -> Result<()> {
        let mut routes = options::routes(routes)?;
        routes.native = with_control_route.then_some(handoff_lab::CONTROL_ROUTE);
        self.call(|server| server.start(routes))
    }

    #[napi(catch_unwind)]
    pub fn reload_tls(&self, tls: TlsOptions) -> Result<(), String> {
        let tls = tls.load(&self.config)?;
        // A server that has stopped has no use for it.
        self.call(|server| server.use_tls(tls)).ok();
        Ok(())
    }

    /// The TCP port is free when this returns.
    #[napi(catch_unwind)]
    pub fn stop(&self, close_connections: bool) -> Result<()> {
        self.call(move |server| server.stop(close_connections))
    }

    #[napi(catch_unwind)]
    pub fn stats(&self) -> Result<Stats> {
        self.call(|server| server.stats()).map(|stats| Stats {
            open_connections: stats.open_connections as f64,
            open_web_sockets: stats.open_websockets as f64,
            requests_in_flight: stats.requests_in_flight as f64,
            total_connections: stats.total_connections as f64,
            total_requests: stats.total_requests as f64,
        })
    }

    #[napi(catch_unwind)]
    pub fn take_trace(&self) -> Result<Vec<Timing>> {
        let timings = self.call(|server| server.take_trace())?.into_iter();
        Ok(timings
            .map(|timing| Timing { label: timing.label, times: timing.times.into() })
            .collect())
    }

    #[napi(catch_unwind)]
    pub fn socket_facts(&self, address: String, port: u16) -> Result<Option<SocketFacts>> {
        let Ok(address) = address.parse() else { return Ok(None) };
        let facts = self.call(move |server| server.socket_facts(SocketAddr::new(address, port)))?;
        Ok(facts.map(|facts| SocketFacts {
            local: facts.local.to_string(),
            tcp_info: facts.tcp_info.into(),
        }))
    }

    /// Frees everything. No other call works afterwards.
    #[napi(catch_unwind)]
    pub fn close(&mut self, env: Env) -> Result<()> {
        drop(self.running.take());
        self.cleanup.take().map_or(Ok(()), |hook| env.remove_env_cleanup_hook(hook))
    }

    #[napi(catch_unwind)]
    pub fn hot_calls<'env>(&self, env: &'env Env) -> Result<HotCalls<'env>> {
        HotCalls::new(env, &self.running()?.js_end)
    }

    #[napi(catch_unwind)]
    pub fn take_parcel<'env>(&self, env: &'env Env) -> Result<BufferSlice<'env>> {
        let parcel = self.running()?.parcels.to_js.pop();
        BufferSlice::copy_from(
            env,
            parcel.ok_or_else(|| Error::from_reason("a parcel is missing"))?,
        )
    }

    #[napi(catch_unwind)]
    pub fn give_bytes(&self, bytes: &[u8]) -> Result<()> {
        let parcels = &self.running()?.parcels;
        parcels.from_js.push(parcels.spares.copy(bytes));
        Ok(())
    }

    /// Encodes straight into the parcel, as UTF-8.
    #[napi(catch_unwind)]
    pub fn give_string(&self, text: String) -> Result<()> {
        self.running().map(|running| running.parcels.from_js.push(text.into()))
    }

    fn running(&self) -> Result<RefMut<'_, Running>> {
        RefMut::filter_map(self.running.borrow_mut(), Option::as_mut)
            .map_err(|_| Error::from_reason("the server has stopped"))
    }

    fn call<T: Send + 'static>(
        &self,
        command: impl FnOnce(&Rc<Server>) -> T + Send + 'static,
    ) -> Result<T> {
        self.running()?.call(command)
    }
}
