//! From an address to bound sockets. An error's `code` is its name in Node, or else its number.

use std::io;
use std::net::{SocketAddr, UdpSocket};

use handoff_engine::{
    BindOptions, ResolveError, SystemSocket, bind_tcp, bind_tcp_and_udp, resolve,
};
use napi::{Error, Result};
use napi_derive::napi;

use crate::platform::{duplicate, error_number};

#[napi(object, object_to_js = false)]
pub struct Address {
    pub hostname: String,
    pub port: u16,
    pub reuse_port: bool,
    pub ipv6_only: bool,
    /// From `createUdpSockets`, in the process that started this one.
    pub udp_sockets: Option<Vec<i32>>,
}

pub struct Sockets {
    pub local: SocketAddr,
    pub tcp: SystemSocket,
    pub udp: Option<UdpSocket>,
}

impl Address {
    pub fn bind(&self, with_udp: bool) -> Result<Sockets, String> {
        let address = resolve(&self.hostname, self.port).map_err(|error| match error {
            ResolveError::NotFound => Error::new("ENOTFOUND".to_owned(), "no such host"),
            ResolveError::TryAgain => Error::new("EAI_AGAIN".to_owned(), "no name server answered"),
        })?;
        self.bind_to(address, with_udp).map_err(system_error)
    }

    fn bind_to(&self, address: SocketAddr, with_udp: bool) -> io::Result<Sockets> {
        let options = BindOptions { reuse_port: self.reuse_port, ipv6_only: self.ipv6_only };
        let (tcp, udp) = if with_udp {
            let kept = self.udp_sockets.iter().flatten().map(|&fd| duplicate(fd).map(Into::into));
            let kept = kept.collect::<io::Result<Vec<_>>>()?;
            bind_tcp_and_udp(address, options, &kept).map(|(tcp, udp)| (tcp, Some(udp)))?
        } else {
            (bind_tcp(address, options)?, None)
        };
        Ok(Sockets { local: tcp.local_addr()?, tcp: tcp.into(), udp })
    }
}

pub fn system_error(error: io::Error) -> Error<String> {
    Error::new(error_number(&error).to_string(), error.to_string())
}
