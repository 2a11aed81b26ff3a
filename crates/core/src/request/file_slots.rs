//! Bounds the files that streams of HTTP/2 and HTTP/3 have open.
//!
//! Each such response holds a descriptor and a chunk until its client reads. A few connections could
//! otherwise make the server hold tens of thousands.

use std::io;
use std::sync::Arc;
use std::task::{Context, Poll};

use bytes::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::response::{BodyProducer, Response};

/// A connection has these to itself, so that it is served even when the server's are all taken.
pub(super) const CONNECTION_SLOTS: usize = 4;
pub(super) const SERVER_SLOTS: usize = 2048;

/// Starts `opening` once either kind of slot is free, and keeps the slot while the body lasts.
pub(super) async fn with_slot(
    own: Arc<Semaphore>,
    common: Arc<Semaphore>,
    opening: impl Future<Output = Response>,
) -> Response {
    let slot = tokio::select! {
        biased;
        slot = own.acquire_owned() => slot.ok(),
        slot = common.acquire_owned() => slot.ok(),
    };
    let mut response = opening.await;
    match response.rest.take() {
        Some(body) => response.rest = Some(Box::new(InSlot { body, _slot: slot })),
        None => response.first = Bytes::from_owner(InSlot { body: response.first, _slot: slot }),
    }
    response
}

struct InSlot<Body> {
    body: Body,
    _slot: Option<OwnedSemaphorePermit>,
}

impl AsRef<[u8]> for InSlot<Bytes> {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

impl BodyProducer for InSlot<Box<dyn BodyProducer>> {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>> {
        self.body.poll_chunk(cx)
    }

    fn is_drained(&self) -> bool {
        self.body.is_drained()
    }
}
