//! Works out the scheme and host of a request's URL, and checks that the host is served.

use std::net::IpAddr;

use http::{HeaderValue, Method, StatusCode, Version};
use url::{ParseError, Url};

use crate::head::{HostField, RequestHead, Target};
use crate::server::connection::Connection;
use crate::server::refusal::Refusal;
use crate::syntax::alphanumeric_and;

const BAD_HOST: Refusal =
    Refusal::new(StatusCode::BAD_REQUEST, "The Host header is missing, repeated or invalid");
const OTHER_HOST: Refusal =
    Refusal::new(StatusCode::FORBIDDEN, "This server does not answer for that Host");

/// The scheme and host of a connection's latest valid request. A connection's requests nearly
/// always name the same host, so the host is checked again only when it changes.
pub(super) struct Origin {
    scheme: &'static str,
    default_port: u16,
    text: String,
    /// Whether `new URL` would leave `text` as it is. If not, JS has the last word on the origin.
    is_plain: bool,
    alt_svc: Option<HeaderValue>,
}

impl Origin {
    pub fn new(connection: &Connection) -> Self {
        let (scheme, default_port) =
            if connection.is_secure() { ("https://", 443) } else { ("http://", 80) };
        Self { scheme, default_port, text: String::new(), is_plain: false, alt_svc: None }
    }

    /// Takes the origin from a request, by the rules of RFC 9112 section 3.2, and returns the
    /// request's target.
    pub fn update<'a>(
        &mut self,
        head: &RequestHead,
        target: Option<Target<'a>>,
        connection: &Connection,
    ) -> Result<Target<'a>, Refusal> {
        if head.method == Method::CONNECT {
            return Err(Refusal::new(StatusCode::NOT_IMPLEMENTED, "CONNECT is not supported"));
        }
        let target =
            target.ok_or(Refusal::new(StatusCode::BAD_REQUEST, "The target is not a path"))?;
        match (head.host, head.values("host").next()) {
            (HostField::Single, Some(host)) => {
                // Some clients name a Unix socket by its path, which no URL can have as its host.
                let is_path = connection.remote().is_none() && is_socket_path(host);
                self.set(if is_path { b"localhost" } else { host }, connection)?;
            }
            (HostField::Missing, _) if head.version != Version::HTTP_11 => {
                let local = connection.local().map(|address| address.to_string());
                self.set(local.as_deref().unwrap_or("localhost").as_bytes(), connection)?;
            }
            _ => return Err(BAD_HOST),
        }
        if let Some(authority) = target.authority {
            self.set(authority, connection)?;
        }
        Ok(target)
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.text.as_bytes()
    }

    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Returns the Alt-Svc value, if the server offers HTTP/3. It names the port that the client
    /// used, which differs from the server's own behind a port mapping.
    pub fn alt_svc(&self) -> Option<HeaderValue> {
        self.alt_svc.clone()
    }

    fn set(&mut self, authority: &[u8], connection: &Connection) -> Result<(), Refusal> {
        if self.as_bytes().get(self.scheme.len()..) == Some(authority) {
            return Ok(());
        }
        let (authority, config) =
            (str::from_utf8(authority).or(Err(BAD_HOST))?, connection.config());
        // A URL parser could take other bytes for the start of a path, or for a user name.
        const IN_AUTHORITY: [bool; 256] = alphanumeric_and(b"-._~!$&'()*+,;=%:[]");
        if !authority.bytes().all(|byte| IN_AUTHORITY[usize::from(byte)]) {
            return Err(BAD_HOST);
        }
        let text = [self.scheme, authority].concat();
        let is_plain = match Url::parse(&text) {
            Ok(url) => url.as_str().strip_suffix('/') == Some(&text),
            // URL parsers differ on international names, so JS has the last word on them.
            Err(ParseError::IdnaError) => false,
            Err(_) => return Err(BAD_HOST),
        };
        let with_port = authority.rsplit_once(':').filter(|_| !authority.ends_with(']'));
        let (host, port) = with_port.unwrap_or((authority, ""));
        if config.allowed_hosts.as_ref().is_some_and(|allowed| !is_among(allowed, host)) {
            return Err(OTHER_HOST);
        }
        (self.text, self.is_plain) = (text, is_plain);
        let port = port.parse().unwrap_or(self.default_port);
        self.alt_svc =
            config.http3.and_then(|_| format!("h3=\":{port}\"; ma=3600").try_into().ok());
        Ok(())
    }
}

/// Returns whether `new URL` would keep a path and query as they are.
pub(super) fn is_plain_target(target: &[u8]) -> bool {
    const PLAIN: [bool; 256] = alphanumeric_and(b"-._~!$&()*+,;=:@/%?");
    target.iter().enumerate().all(|(index, &byte)| match byte {
        b'/' => !matches!(target[index + 1..], [b'.', ..] | [b'%', b'2', b'e' | b'E', ..]),
        _ => PLAIN[usize::from(byte)],
    })
}

fn is_socket_path(host: &[u8]) -> bool {
    host.starts_with(b"/") || host.contains(&b'%')
}

fn is_among(allowed: &[String], host: &str) -> bool {
    let host = host.trim_matches(['[', ']']).to_ascii_lowercase();
    let is_loopback =
        host.parse().is_ok_and(|address: IpAddr| address.to_canonical().is_loopback())
            || host.rsplit('.').next() == Some("localhost");
    allowed.iter().any(|name| if name == "loopback" { is_loopback } else { *name == host })
}
