//! A QUIC stream in memory, which lets h3 code a head with no real stream.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Context, Poll};

use bytes::{BufMut, Bytes};
use h3::quic::{RecvStream, SendStream, StreamErrorIncoming, StreamId, WriteBuf};

/// A stream that has nothing to read, and keeps what is written to it. Clones share one buffer.
#[derive(Clone, Default)]
pub(super) struct MemoryStream(Rc<RefCell<Vec<u8>>>);

impl MemoryStream {
    pub fn take_written(&self) -> Vec<u8> {
        self.0.take()
    }
}

impl SendStream<Bytes> for MemoryStream {
    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), StreamErrorIncoming>> {
        Poll::Ready(Ok(()))
    }

    fn send_data<T: Into<WriteBuf<Bytes>>>(&mut self, data: T) -> Result<(), StreamErrorIncoming> {
        self.0.borrow_mut().put(data.into());
        Ok(())
    }

    fn poll_finish(&mut self, _: &mut Context<'_>) -> Poll<Result<(), StreamErrorIncoming>> {
        Poll::Ready(Ok(()))
    }

    fn reset(&mut self, _: u64) {}

    fn send_id(&self) -> StreamId {
        self.recv_id()
    }
}

impl RecvStream for MemoryStream {
    type Buf = Bytes;

    fn poll_data(
        &mut self,
        _: &mut Context<'_>,
    ) -> Poll<Result<Option<Bytes>, StreamErrorIncoming>> {
        Poll::Ready(Ok(None))
    }

    fn stop_sending(&mut self, _: u64) {}

    fn recv_id(&self) -> StreamId {
        h3::proto::varint::VarInt::from_u32(0).into()
    }
}
