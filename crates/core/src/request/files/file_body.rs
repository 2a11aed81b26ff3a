//! A range of a file, read a chunk at a time as the client takes it.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_buffers::Buffer;
use handoff_engine::{Handle, Socket, read_at};

use crate::request::response::BodyProducer;

pub(super) const CHUNK_BYTES: u64 = 128 * 1024;
/// For one turn, so that a fast client does not starve the others.
const MOST_SENT_DIRECTLY: u64 = 1024 * 1024;

pub(super) struct FileBody {
    engine: Handle,
    file: Arc<File>,
    left: Range<u64>,
    reading: Option<Pin<Box<dyn Future<Output = io::Result<Bytes>>>>>,
}

impl FileBody {
    pub fn boxed(engine: Handle, file: File, left: Range<u64>) -> Box<dyn BodyProducer> {
        Box::new(Self { engine, file: file.into(), left, reading: None })
    }
}

impl BodyProducer for FileBody {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>> {
        if self.is_drained() {
            return Poll::Ready(Ok(None));
        }
        let reading = self.reading.get_or_insert_with(|| {
            let (file, left) = (self.file.clone(), self.left.clone());
            Box::pin(self.engine.spawn_blocking(move || read_chunk(&file, &left)))
        });
        let chunk = ready!(reading.as_mut().poll(cx));
        self.reading = None;
        let chunk = chunk?;
        self.left.start += chunk.len() as u64;
        Poll::Ready(Ok(Some(chunk)))
    }

    fn is_drained(&self) -> bool {
        self.left.is_empty()
    }

    fn send_directly(&mut self, socket: &Socket) -> io::Result<Option<usize>> {
        if self.reading.is_some() {
            return Ok(None);
        }
        let end = self.left.end.min(self.left.start + MOST_SENT_DIRECTLY);
        let sent = socket.send_file(&self.file, self.left.start..end)?;
        self.left.start += sent.unwrap_or(0) as u64;
        Ok(sent)
    }
}

/// Blocks. It fails if the file has shrunk, which breaks the response off.
pub(super) fn read_chunk(file: &File, left: &Range<u64>) -> io::Result<Bytes> {
    let length = CHUNK_BYTES.min(left.end - left.start) as usize;
    let mut chunk = Buffer::with_capacity(length);
    chunk.resize(length, 0);
    read_at(file, &mut chunk, left.start)?;
    Ok(chunk.into_bytes())
}
