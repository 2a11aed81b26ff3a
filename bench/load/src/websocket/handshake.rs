//! The HTTP/1.1 exchange that opens a WebSocket.

use std::io;

use httparse::{EMPTY_HEADER, Response, Status};
use tungstenite::handshake::client::generate_key;
use tungstenite::handshake::derive_accept_key;

use crate::transport::malformed;

const MAX_HEADERS: usize = 128;
const MAX_HEAD: usize = 256 * 1024;

/// An upgrade request that awaits its response, with the `Sec-WebSocket-Accept` that the response
/// must have.
pub struct Handshake {
    accept: String,
    received: Vec<u8>,
}

impl Handshake {
    /// Appends the request to `output`. The request offers no extension, so no server compresses.
    pub fn start(open_head: &[u8], output: &mut Vec<u8>) -> Self {
        let key = generate_key();
        output.extend(open_head);
        output.extend(b"Connection: Upgrade\r\nUpgrade: websocket\r\n");
        output.extend(
            format!("Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}\r\n\r\n").bytes(),
        );
        Self { accept: derive_accept_key(key.as_bytes()), received: Vec::new() }
    }

    /// Once the server has accepted, returns the part of `input` that follows its head.
    pub fn receive<'a>(&mut self, input: &'a [u8]) -> io::Result<Option<&'a [u8]>> {
        let held = self.received.len();
        self.received.extend(input);
        let mut headers = [EMPTY_HEADER; MAX_HEADERS];
        let mut head = Response::new(&mut headers);
        let used = match head.parse(&self.received).map_err(malformed)? {
            Status::Complete(used) => used,
            Status::Partial if held > MAX_HEAD => return Err(malformed("a head with no end")),
            Status::Partial => return Ok(None),
        };
        if let Some(status) = head.code.filter(|&status| status != 101) {
            return Err(malformed(format!("status {status} instead of an upgrade")));
        }
        let accept =
            head.headers.iter().find(|each| each.name.eq_ignore_ascii_case("sec-websocket-accept"));
        if accept.map(|header| header.value) != Some(self.accept.as_bytes()) {
            return Err(malformed("the wrong Sec-WebSocket-Accept"));
        }
        Ok(Some(&input[used - held..]))
    }
}
