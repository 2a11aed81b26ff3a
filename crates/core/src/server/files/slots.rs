//! Limits how many files the streams of HTTP/2 and HTTP/3 have open.
//!
//! Each file's response holds a descriptor and a chunk until its client reads. A few connections
//! could otherwise make the server hold tens of thousands of them.

use std::pin::Pin;
use std::task::{Context, Poll};

use bytes::Bytes;
use http_body::{Body, Frame};
use tokio::sync::OwnedSemaphorePermit;

use super::opening::NoFile;
use crate::body::BodyError;
use crate::server::connection::Connection;
use crate::server::response::{NativeBody, Response};

/// On a shared connection, starts `opening` once the connection or the server has a slot free, and
/// keeps that slot while the body lasts.
pub(crate) fn with_slot<F: Future<Output = Result<Response, NoFile>>>(
    connection: &Connection,
    opening: F,
) -> impl Future<Output = F::Output> + use<F> {
    let both = || (connection.file_slots().clone(), connection.server().file_slots.clone());
    let slots = connection.is_shared().then(both);
    async move {
        let Some((own, common)) = slots else { return opening.await };
        let _slot = tokio::select! {
            biased;
            slot = own.acquire_owned() => slot.ok(),
            slot = common.acquire_owned() => slot.ok(),
        };
        let mut response = opening.await?;
        match response.rest.take() {
            Some(body) => response.rest = Some(Box::new(InSlot { body, _slot })),
            None => response.first = Bytes::from_owner(InSlot { body: response.first, _slot }),
        }
        Ok(response)
    }
}

struct InSlot<T> {
    body: T,
    _slot: Option<OwnedSemaphorePermit>,
}

impl AsRef<[u8]> for InSlot<Bytes> {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

impl NativeBody for InSlot<Box<dyn NativeBody>> {}

impl Body for InSlot<Box<dyn NativeBody>> {
    type Data = Bytes;
    type Error = BodyError;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, BodyError>>> {
        Pin::new(&mut *self.body).poll_frame(cx)
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }
}
