//! Finds the address that a URL points to, which must be on loopback.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use http::Uri;

/// The loopback address of a server, and the parts of its URL that a request needs.
#[derive(Debug)]
pub struct Endpoint {
    pub address: SocketAddr,
    /// The name that the server's certificate must have.
    pub host: String,
    pub authority: String,
    /// The path and the query.
    pub target: String,
    pub is_secure: bool,
    pub is_websocket: bool,
}

impl Endpoint {
    /// Parses `url`. It never asks a resolver, so not even a look-up goes beyond loopback.
    pub fn new(url: &Uri) -> io::Result<Self> {
        let (Some(scheme @ ("http" | "https" | "ws" | "wss")), Some(authority)) =
            (url.scheme_str(), url.authority())
        else {
            let schemes = "http://, https://, ws:// or wss://";
            return Err(io::Error::other(format!(
                "the URL must start with {schemes}, but is {url}"
            )));
        };
        let is_secure = matches!(scheme, "https" | "wss");
        let unusable = |cause| io::Error::other(format!("cannot use {authority}: {cause}"));

        let host = authority.host().trim_matches(['[', ']']);
        let ip = match host.parse::<IpAddr>() {
            Ok(ip) if ip.is_loopback() => ip,
            _ if host.eq_ignore_ascii_case("localhost") => Ipv4Addr::LOCALHOST.into(),
            _ => return Err(unusable("load goes only to localhost or a loopback address")),
        };
        // `Uri` reports a port that is out of range as no port, which must not become the default.
        let port = match authority.port_u16() {
            Some(port) => port,
            None if authority.host() != authority.as_str() => return Err(unusable("invalid port")),
            None if is_secure => 443,
            None => 80,
        };
        let query = url.query().map_or(String::new(), |query| format!("?{query}"));
        Ok(Self {
            address: SocketAddr::new(ip, port),
            host: host.to_owned(),
            authority: authority.to_string(),
            target: format!("{}{query}", url.path()),
            is_secure,
            is_websocket: scheme.starts_with("ws"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(url: &str) -> io::Result<Endpoint> {
        Endpoint::new(&url.parse().unwrap())
    }

    #[test]
    fn finds_the_address_and_the_target() {
        for (url, address, target) in [
            ("http://127.0.0.1:3000/a?b=c", "127.0.0.1:3000", "/a?b=c"),
            ("ws://localhost", "127.0.0.1:80", "/"),
            ("https://[::1]?b", "[::1]:443", "/?b"),
        ] {
            let endpoint = parse(url).unwrap();
            assert_eq!((&*endpoint.address.to_string(), &*endpoint.target), (address, target));
        }
    }

    #[test]
    fn refuses_all_but_a_port_on_loopback() {
        for (url, cause) in [
            ("http://192.0.2.1/", "loopback"),
            ("https://localhost.invalid/", "loopback"),
            ("http://127.0.0.1:70000/", "invalid port"),
        ] {
            assert!(parse(url).unwrap_err().to_string().contains(cause), "{url}");
        }
    }
}
