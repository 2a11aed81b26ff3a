//! The scheme and host of a request's URL.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::rc::Rc;

use super::head::{HostField, RequestHead, Target, Version};
use super::refusal::Refusal;
use crate::connection::Connection;
use crate::syntax::alphanumeric_and;

const BAD_HOST: Refusal = Refusal(400, "The Host header is missing, repeated or invalid");
const OTHER_HOST: Refusal = Refusal(403, "This server does not answer for that Host");

/// A connection's requests nearly always name the same host, so it is checked once.
pub(super) struct Origin {
    scheme: &'static str,
    default_port: u16,
    text: String,
    /// `new URL` would leave it as it is. JS has the last word on the rest.
    is_plain: bool,
    alt_svc: Option<Rc<str>>,
}

impl Origin {
    pub fn new(connection: &Connection) -> Self {
        let (scheme, default_port) =
            if connection.is_secure { ("https://", 443) } else { ("http://", 80) };
        Self { scheme, default_port, text: String::new(), is_plain: false, alt_svc: None }
    }

    /// Takes the origin from a request, by the rules of RFC 9112 section 3.2, and gives its target.
    pub fn update<'a>(
        &mut self,
        head: &RequestHead<'_>,
        target: Option<Target<'a>>,
        connection: &Connection,
    ) -> Result<Target<'a>, Refusal> {
        if head.method == "CONNECT" {
            return Err(Refusal(501, "CONNECT is not supported"));
        }
        let target = target.ok_or(Refusal(400, "The target is not a path"))?;
        match head.host {
            // Some clients name a Unix socket by its path, which no URL can have as its host.
            HostField::One(host) if connection.peer.is_none() && is_socket_path(host) => {
                self.set(b"localhost", connection)?;
            }
            HostField::One(host) => self.set(host, connection)?,
            HostField::Missing if head.version != Version::Http11 => {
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

    /// Names the port that the client used, which is not ours behind a port mapping.
    pub fn alt_svc(&self) -> Option<Rc<str>> {
        self.alt_svc.clone()
    }

    fn set(&mut self, authority: &[u8], connection: &Connection) -> Result<(), Refusal> {
        if self.as_bytes().get(self.scheme.len()..) == Some(authority) {
            return Ok(());
        }
        let (authority, config) =
            (str::from_utf8(authority).or(Err(BAD_HOST))?, connection.config());
        let is_plain = check(authority, self.default_port).ok_or(BAD_HOST)?;
        let with_port = authority.rsplit_once(':').filter(|_| !authority.ends_with(']'));
        let (host, port) = with_port.unwrap_or((authority, ""));
        if config.policy.allowed_hosts.as_ref().is_some_and(|allowed| !is_among(allowed, host)) {
            return Err(OTHER_HOST);
        }
        (self.text, self.is_plain) = ([self.scheme, authority].concat(), is_plain);
        let port = port.parse().unwrap_or(self.default_port);
        self.alt_svc = config.http3.map(|_| format!("h3=\":{port}\"; ma=3600").into());
        Ok(())
    }
}

/// Whether `new URL` would keep a path and query as they are.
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

/// `None` if this is no host and port. Otherwise, whether it is certainly in normal form.
fn check(authority: &str, default_port: u16) -> Option<bool> {
    let (host, plain_port) = match authority.rsplit_once(':') {
        Some((host, "")) => (host, false),
        Some((host, port)) if port.bytes().all(|byte| byte.is_ascii_digit()) => {
            (host, port.parse::<u16>().ok()? != default_port && !port.starts_with('0'))
        }
        _ => (authority, true),
    };
    if let Some(address) = host.strip_prefix('[') {
        address.strip_suffix(']')?.parse::<Ipv6Addr>().ok()?;
        return Some(plain_port && host == "[::1]");
    }
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~!$&'()*+,;=%".contains(&byte);
    if host.is_empty() || !host.bytes().all(allowed) {
        return None;
    }
    // A name whose last label starts with a digit may be an IPv4 address in disguise.
    let plain_name =
        host.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'))
            && host.rsplit('.').next()?.starts_with(|first: char| first.is_ascii_lowercase())
            && !host.contains("xn--");
    Some(plain_port && (plain_name || host.parse::<Ipv4Addr>().is_ok()))
}
