//! Turns the options into an address and the bytes of one request.

use std::io::{self, Write};
use std::net::{SocketAddr, ToSocketAddrs};

use http::Uri;
use http::header::{CONTENT_LENGTH, HOST, TRANSFER_ENCODING};

use crate::options::Options;

pub fn address(url: &Uri) -> io::Result<SocketAddr> {
    let authority = authority(url)?;
    // `Uri` reports a port that is out of range as no port, which must not become port 80.
    let has_port = url.host() != Some(authority);
    let endpoint = if has_port { authority.to_owned() } else { format!("{authority}:80") };
    let unresolved = |cause: String| io::Error::other(format!("cannot use {authority}: {cause}"));
    let mut addresses =
        endpoint.to_socket_addrs().map_err(|error| unresolved(error.to_string()))?;
    addresses.next().ok_or_else(|| unresolved("it has no address".into()))
}

pub fn encode(options: &Options) -> io::Result<Vec<u8>> {
    let Options { url, method, headers, body, .. } = options;
    let mut request = Vec::new();
    write!(request, "{method} {}", url.path())?;
    if let Some(query) = url.query() {
        write!(request, "?{query}")?;
    }
    write!(request, " HTTP/1.1\r\n")?;
    if !headers.iter().any(|(name, _)| name == HOST) {
        write!(request, "Host: {}\r\n", authority(url)?)?;
    }
    for (name, value) in headers {
        if name == CONTENT_LENGTH || name == TRANSFER_ENCODING {
            return Err(io::Error::other(format!("leave out {name}: --body sets the framing")));
        }
        request.extend([name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat());
    }
    match body {
        Some(body) => write!(request, "Content-Length: {}\r\n\r\n{body}", body.len())?,
        None => write!(request, "\r\n")?,
    }
    Ok(request)
}

fn authority(url: &Uri) -> io::Result<&str> {
    match (url.scheme_str(), url.authority()) {
        (Some("http"), Some(authority)) => Ok(authority.as_str()),
        _ => Err(io::Error::other(format!("the URL must start with http://, but is {url}"))),
    }
}
