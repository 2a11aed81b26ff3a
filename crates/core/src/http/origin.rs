//! The scheme and host of a request's URL.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use http::header::HOST;
use http::request::Parts;
use http::{HeaderValue, Method, StatusCode, Version};

use super::Refusal;
use crate::Server;

const BAD_HOST: Refusal =
    Refusal(StatusCode::BAD_REQUEST, "The Host header is missing, repeated or invalid");

pub(crate) struct Origin {
    scheme: &'static str,
    default_port: u16,
    text: String,
    /// `new URL` would leave it as it is. JS has the last word on the rest.
    plain: bool,
    offers_http3: bool,
    alt_svc: Option<Box<HeaderValue>>,
}

impl Origin {
    pub fn new(server: &Server) -> Self {
        let (secure, offers_http3) = (server.tls.borrow().is_some(), server.config.http3.is_some());
        let (scheme, default_port) = if secure { ("https://", 443) } else { ("http://", 80) };
        Self {
            scheme,
            default_port,
            text: String::new(),
            plain: false,
            offers_http3,
            alt_svc: None,
        }
    }

    /// Takes the origin from a request, by the rules of RFC 9112 section 3.2.
    pub(super) fn update(&mut self, head: &Parts, local: SocketAddr) -> Result<(), Refusal> {
        if head.method == Method::CONNECT {
            return Err(Refusal(StatusCode::NOT_IMPLEMENTED, "CONNECT is not supported"));
        }
        let mut fields = head.headers.get_all(HOST).into_iter();
        match (fields.next(), fields.next()) {
            (Some(host), None) => self.set(host.as_bytes())?,
            (None, _) if head.version != Version::HTTP_11 => {
                if head.uri.authority().is_none() {
                    self.set(local.to_string().as_bytes())?;
                }
            }
            _ => return Err(BAD_HOST),
        }
        match (head.uri.scheme(), head.uri.authority()) {
            (Some(_), Some(authority)) => self.set(authority.as_str().as_bytes()),
            (None, Some(_)) => Err(Refusal(StatusCode::BAD_REQUEST, "The target is not a path")),
            _ => Ok(()),
        }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    pub(super) fn host(&self) -> &str {
        &self.text[self.scheme.len()..]
    }

    pub(super) fn is_plain(&self) -> bool {
        self.plain
    }

    /// Names the port that the client used, which is not ours behind a port mapping.
    pub(super) fn alt_svc(&self) -> Option<&HeaderValue> {
        self.alt_svc.as_deref()
    }

    fn set(&mut self, authority: &[u8]) -> Result<(), Refusal> {
        if self.text.as_bytes().get(self.scheme.len()..) != Some(authority) {
            let authority = str::from_utf8(authority).map_err(|_| BAD_HOST)?;
            self.plain = check(authority, self.default_port).ok_or(BAD_HOST)?;
            self.text = [self.scheme, authority].concat();
            if self.offers_http3 {
                let port = authority.rsplit_once(':').and_then(|(_, port)| port.parse().ok());
                let offer = format!("h3=\":{}\"; ma=3600", port.unwrap_or(self.default_port));
                self.alt_svc = offer.try_into().ok().map(Box::new);
            }
        }
        Ok(())
    }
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
