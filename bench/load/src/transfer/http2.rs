//! Transfers over HTTP/2, by the h2 crate.

use std::future::poll_fn;
use std::io;

use bytes::Bytes;
use h2::SendStream;
use h2::client::{Builder, SendRequest};
use handoff_lab::pattern;
use http::Request;

use super::socket::Socket;
use super::tally::Reception;

/// A handle on one HTTP/2 connection, which its clones share. A local task drives the socket.
#[derive(Clone)]
pub struct Http2(SendRequest<Bytes>);

impl Http2 {
    /// Starts HTTP/2 on `socket`. The largest frame stays at 16 KiB, as a browser's does.
    pub async fn start(socket: impl Socket + 'static, window_bytes: u32) -> io::Result<Self> {
        let handshake = Builder::new()
            .initial_window_size(window_bytes)
            .initial_connection_window_size(window_bytes)
            .handshake(socket);
        let (sender, connection) = handshake.await.map_err(io::Error::other)?;
        tokio::task::spawn_local(connection);
        Ok(Self(sender))
    }

    pub async fn exchange(
        &mut self,
        request: &Request<()>,
        upload: Option<u64>,
        reception: &mut Reception,
    ) -> io::Result<()> {
        let mut sender = self.0.clone().ready().await.map_err(io::Error::other)?;
        let sent = sender.send_request(request.clone(), upload.is_none());
        let (response, mut stream) = sent.map_err(io::Error::other)?;
        if let Some(size) = upload {
            // A server that refuses the upload resets the stream, and its answer says why.
            send_body(&mut stream, size).await.ok();
        }
        let (head, mut body) = response.await.map_err(io::Error::other)?.into_parts();
        reception.head(head.status.as_u16());
        while let Some(chunk) = body.data().await.transpose().map_err(io::Error::other)? {
            reception.body(&chunk)?;
            body.flow_control().release_capacity(chunk.len()).ok();
        }
        Ok(())
    }
}

async fn send_body(stream: &mut SendStream<Bytes>, size: u64) -> Result<(), h2::Error> {
    for chunk in pattern::chunks(size) {
        stream.reserve_capacity(chunk.len());
        if stream.capacity() == 0 {
            poll_fn(|cx| stream.poll_capacity(cx)).await.transpose()?;
        }
        stream.send_data(chunk, false)?;
    }
    stream.send_data(Bytes::new(), true)
}
