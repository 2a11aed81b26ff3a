//! HTTP/1.1, as far as the lab's routes need it: every answer has a Content-Length.

use std::io::{self, ErrorKind};

use super::Socket;
use handoff_pattern as pattern;
use http::Request;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::tally::Reception;

const BUFFER_BYTES: usize = 64 * 1024;

pub struct Http1 {
    socket: Box<dyn Socket>,
    buffer: Vec<u8>,
}

impl Http1 {
    pub fn new(socket: Box<dyn Socket>) -> Self {
        Self { socket, buffer: Vec::with_capacity(BUFFER_BYTES) }
    }

    pub async fn exchange(
        &mut self,
        request: &Request<()>,
        upload: Option<u64>,
        reception: &mut Reception,
    ) -> io::Result<()> {
        let (method, url) = (request.method(), request.uri());
        let target = url.path_and_query().map_or("/", |target| target.as_str());
        let host = url.authority().map_or("", |host| host.as_str());
        let length = upload.map(|size| format!("content-length: {size}\r\n")).unwrap_or_default();
        let head = format!("{method} {target} HTTP/1.1\r\nhost: {host}\r\n{length}\r\n");
        self.socket.write_all(head.as_bytes()).await?;
        for chunk in pattern::chunks(upload.unwrap_or(0)) {
            self.socket.write_all(&chunk).await?;
        }
        self.socket.flush().await?;

        let mut left = self.read_head(reception).await?;
        loop {
            reception.body(&self.buffer)?;
            left = left.saturating_sub(self.buffer.len() as u64);
            self.buffer.clear();
            if left == 0 {
                return Ok(());
            }
            self.read_more().await?;
        }
    }

    /// Returns the body's length, and leaves its start in the buffer.
    async fn read_head(&mut self, reception: &mut Reception) -> io::Result<u64> {
        while self.buffer.len() < BUFFER_BYTES {
            self.read_more().await?;
            let mut headers = [httparse::EMPTY_HEADER; 64];
            let mut response = httparse::Response::new(&mut headers);
            let parsed = response.parse(&self.buffer).map_err(io::Error::other)?;
            let httparse::Status::Complete(head_bytes) = parsed else { continue };
            reception.head(response.code.unwrap_or_default());
            let length = (response.headers.iter())
                .find(|header| header.name.eq_ignore_ascii_case("content-length"))
                .and_then(|header| str::from_utf8(header.value).ok()?.parse().ok());
            self.buffer.drain(..head_bytes);
            return length.ok_or_else(|| io::Error::other("the response has no Content-Length"));
        }
        Err(io::Error::other("the response's head is too long"))
    }

    async fn read_more(&mut self) -> io::Result<()> {
        match self.socket.read_buf(&mut self.buffer).await? {
            0 => Err(io::Error::new(ErrorKind::UnexpectedEof, "the server closed the connection")),
            _ => Ok(()),
        }
    }
}
