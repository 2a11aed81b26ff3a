//! Encodes an HTTP/1.1 request as bytes.

use http::header::HOST;

use crate::endpoint::Endpoint;
use crate::options::Options;

pub fn encode(endpoint: &Endpoint, options: &Options) -> Vec<u8> {
    let mut request = open_head(endpoint, options);
    match &options.body {
        Some(body) => {
            request.extend(format!("Content-Length: {}\r\n\r\n{body}", body.len()).bytes())
        }
        None => request.extend(b"\r\n"),
    }
    request
}

/// Returns the request line and the options' headers, without the empty line that ends a head.
pub fn open_head(endpoint: &Endpoint, Options { method, headers, .. }: &Options) -> Vec<u8> {
    let mut head = format!("{method} {} HTTP/1.1\r\n", endpoint.target).into_bytes();
    if !headers.iter().any(|(name, _)| name == HOST) {
        head.extend(format!("Host: {}\r\n", endpoint.authority).bytes());
    }
    for (name, value) in headers {
        head.extend([name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat());
    }
    head
}
