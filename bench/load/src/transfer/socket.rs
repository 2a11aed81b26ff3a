//! The byte stream that the HTTP/1.1 and HTTP/2 clients run over.

use tokio::io::{AsyncRead, AsyncWrite};

/// An asynchronous TCP stream, with or without TLS.
pub trait Socket: AsyncRead + AsyncWrite + Unpin {}

impl<T: AsyncRead + AsyncWrite + Unpin> Socket for T {}
