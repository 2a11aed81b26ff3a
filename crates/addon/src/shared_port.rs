//! The port of `--workers`: the primary binds it, and each worker serves the sockets that it has
//! inherited.

use std::io;

use handoff_engine::{SharedPort, Sharing, SystemSocket};
use napi::Result;
use napi_derive::napi;

use crate::listen::{Address, Bound, system_error};
use crate::native_server::NativeServer;
use crate::platform::{descriptor_of, duplicate};

/// The primary's hold on the sockets of every seat, counted from 0. It lasts until the primary
/// exits, but for the TCP sockets after `close_tcp`.
#[napi]
pub struct NativePort(SharedPort);

#[napi]
impl NativePort {
    #[napi(constructor, catch_unwind)]
    pub fn new(seats: u32) -> Result<Self> {
        Ok(Self(SharedPort::new(seats as usize)?))
    }

    /// Returns the seat's TCP descriptors: one for each address family, of which `bind` uses one.
    #[napi(catch_unwind)]
    pub fn tcp_sockets(&self, seat: u32) -> Vec<i32> {
        self.0.tcp_sockets(seat as usize).map(descriptor_of).collect()
    }

    #[napi(catch_unwind)]
    pub fn udp_sockets(&self, seat: u32) -> Vec<i32> {
        self.0.udp_sockets(seat as usize).map(descriptor_of).collect()
    }

    #[napi(catch_unwind)]
    pub fn bind(
        &self,
        address: Address,
        with_udp: bool,
        by_address: bool,
    ) -> Result<Bound, String> {
        let bound =
            self.0.bind(address.resolve()?, address.options(), Sharing { with_udp, by_address });
        bound.map(Bound::from).map_err(system_error)
    }

    #[napi(catch_unwind)]
    pub fn close_tcp(&mut self) {
        self.0.close_tcp();
    }
}

/// A worker passes its inherited descriptors to these methods. The core duplicates them, so JS
/// closes its own afterwards.
#[napi]
impl NativeServer {
    #[napi(catch_unwind)]
    pub fn listen_inherited(&self, own: Vec<i32>, neighbours: Vec<i32>) -> Result<()> {
        let (own, neighbours) = (bound_among(&own)?, bound_among(&neighbours)?);
        let asks_js = self.has_own_thread();
        let outcome = self.call(move |server| {
            own.into_iter().try_for_each(|socket| server.listen(socket))?;
            server.relieve(neighbours, asks_js)
        });
        Ok(outcome.unwrap_or(Ok(()))?)
    }

    #[napi(catch_unwind)]
    pub fn listen_inherited_for_quic(&self, own: Vec<i32>) -> Result<()> {
        let mut sockets = bound_among(&own)?.into_iter();
        Ok(sockets.try_for_each(|socket| self.listen_for_quic(socket.into()))?)
    }
}

fn bound_among(descriptors: &[i32]) -> io::Result<Vec<SystemSocket>> {
    let mut sockets =
        descriptors.iter().map(|&it| duplicate(it)).collect::<io::Result<Vec<_>>>()?;
    sockets.retain(|it| {
        it.local_addr().is_ok_and(|it| it.as_socket().is_some_and(|it| it.port() > 0))
    });
    Ok(sockets)
}
