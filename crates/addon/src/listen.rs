//! Turns an address from JS into bound sockets. An error's `code` is Node's name for a failed
//! look-up, or else the system error's number.

use std::io;
use std::net::{SocketAddr, UdpSocket};

use handoff_engine::{
    BindOptions, ResolveError, SystemSocket, bind_tcp, bind_tcp_and_udp, resolve,
};
use napi::{Error, Result};
use napi_derive::napi;

use crate::platform::error_number;

/// The host name and port that JS asks to listen on, with the options for binding them.
#[napi(object, object_to_js = false)]
pub struct Address {
    pub hostname: String,
    pub port: u16,
    pub reuse_port: bool,
    pub ipv6_only: bool,
}

/// The local address that a socket was bound to, with the port that the system chose if 0 was asked
/// for.
#[napi(object, object_from_js = false)]
pub struct Bound {
    pub address: String,
    pub port: u16,
}

impl From<SocketAddr> for Bound {
    fn from(local: SocketAddr) -> Self {
        Self { address: local.ip().to_string(), port: local.port() }
    }
}

/// A listening TCP socket and, for HTTP/3, a UDP socket on the same port. Dropping them before they
/// are given to the core frees the port.
pub struct Sockets {
    pub local: SocketAddr,
    pub tcp: SystemSocket,
    pub udp: Option<UdpSocket>,
}

impl Address {
    pub fn resolve(&self) -> Result<SocketAddr, String> {
        resolve(&self.hostname, self.port).map_err(|error| match error {
            ResolveError::NotFound => Error::new("ENOTFOUND".to_owned(), "no such host"),
            ResolveError::TryAgain => Error::new("EAI_AGAIN".to_owned(), "no name server answered"),
        })
    }

    pub fn options(&self) -> BindOptions {
        BindOptions { reuse_port: self.reuse_port, ipv6_only: self.ipv6_only }
    }

    pub fn bind(&self, with_udp: bool) -> Result<Sockets, String> {
        self.bind_to(self.resolve()?, with_udp).map_err(system_error)
    }

    fn bind_to(&self, address: SocketAddr, with_udp: bool) -> io::Result<Sockets> {
        let (tcp, udp) = if with_udp {
            bind_tcp_and_udp(address, self.options()).map(|(tcp, udp)| (tcp, Some(udp)))?
        } else {
            (bind_tcp(address, self.options())?, None)
        };
        Ok(Sockets { local: tcp.local_addr()?, tcp: tcp.into(), udp })
    }
}

pub fn system_error(error: io::Error) -> Error<String> {
    Error::new(error_number(&error).to_string(), error.to_string())
}
