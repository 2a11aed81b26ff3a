//! What the HTTP/1.1 and HTTP/2 clients run over.

use tokio::io::{AsyncRead, AsyncWrite};

/// TCP, with TLS or without.
pub trait Socket: AsyncRead + AsyncWrite + Unpin {}

impl<T: AsyncRead + AsyncWrite + Unpin> Socket for T {}
