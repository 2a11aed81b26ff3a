//! `handoff-load bridge`: Node has no HTTP/3 client, so the server's tests speak HTTP/2 to this
//! process, on the socket that is its stdout. It passes each stream on over one HTTP/3 connection,
//! along with its backpressure and its resets.

mod forward;
mod raw;

use std::io;
use std::os::fd::AsFd;
use std::os::unix::net;
use std::path::PathBuf;

use clap::Args;
use http::Uri;
use tokio::net::UnixStream;
use tokio::runtime::{Builder, LocalOptions};
use tokio::task::spawn_local;

use crate::endpoint::Endpoint;
use crate::quic::Quic;

const HTTP2_WINDOW: u32 = 256 * 1024;
const MAX_HEAD: u32 = 4 * 1024 * 1024;

/// The arguments of `handoff-load bridge`: the HTTP/3 server's URL, and the certificates to trust.
#[derive(Args)]
pub struct Options {
    url: Uri,
    ca: PathBuf,
    /// The window of each QUIC stream, in bytes. It is small, so that a test soon sees the server
    /// held back
    #[arg(default_value_t = 256 * 1024)]
    window: u32,
}

pub fn run(options: &Options) -> io::Result<()> {
    let runtime = Builder::new_current_thread().enable_all().build_local(LocalOptions::default())?;
    runtime.block_on(async {
        let quic =
            Quic::connect(&Endpoint::new(&options.url)?, &options.ca, options.window).await?;
        serve(&quic).await.ok();
        quic.close().await;
        Ok(())
    })
}

async fn serve(quic: &Quic) -> Result<(), Box<dyn std::error::Error>> {
    let socket = net::UnixStream::from(io::stdout().as_fd().try_clone_to_owned()?);
    socket.set_nonblocking(true)?;
    let mut h2 = h2::server::Builder::new()
        .initial_window_size(HTTP2_WINDOW)
        .initial_connection_window_size(1024 * HTTP2_WINDOW)
        .max_header_list_size(MAX_HEAD)
        .max_pending_accept_reset_streams(usize::MAX)
        .handshake(UnixStream::from_std(socket)?)
        .await?;
    let (mut http3, mut is_closed) = (None, false);
    loop {
        let accepted = tokio::select! {
            accepted = h2.accept() => accepted,
            _ = quic.connection.closed(), if !is_closed => {
                is_closed = true;
                h2.graceful_shutdown();
                continue;
            }
        };
        let Some((request, responder)) = accepted.transpose()? else { return Ok(()) };
        if request.method() == "RAW" {
            spawn_local(raw::send(quic.connection.clone(), request, responder));
            continue;
        }
        // HTTP/3 starts only when it is needed, so that a raw stream can be the control stream.
        let requests = match &http3 {
            Some(requests) => requests,
            None => http3.insert(quic.start_http3().await?),
        };
        spawn_local(forward::forward(requests.clone(), request, responder));
    }
}
