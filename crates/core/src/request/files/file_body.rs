//! A range of a file, read a chunk at a time as the client takes it.

use std::cell::OnceCell;
use std::io;
use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_engine::{Handle, Socket, is_cached};

use super::snapshots::Snapshot;
use super::versions::Version;
use crate::request::response::BodyProducer;

/// For one turn, so that a fast client does not starve the others.
const MOST_SENT_DIRECTLY: u64 = 1024 * 1024;
/// Bytes that `sendfile` has queued change if the file does. So the end of a body is read and
/// checked, and is more than Linux's largest default buffers for both ends of a socket. By the time
/// of the last check, the client has therefore taken all that `sendfile` queued.
const CHECKED_TAIL_BYTES: u64 = 64 * 1024 * 1024;

pub(super) struct FileBody {
    engine: Handle,
    version: Arc<Version>,
    left: Range<u64>,
    reading: Option<Pin<Box<dyn Future<Output = io::Result<Bytes>>>>>,
    /// Looked for when the protocol first offers its socket. One that is completed later is of no
    /// use, since the chunks that were read until then need the check at the end.
    snapshot: OnceCell<Option<Arc<Snapshot>>>,
}

impl FileBody {
    pub fn boxed(engine: Handle, version: Version, left: Range<u64>) -> Box<dyn BodyProducer> {
        let (version, snapshot) = (version.into(), OnceCell::new());
        Box::new(Self { engine, version, left, reading: None, snapshot })
    }
}

impl BodyProducer for FileBody {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>> {
        if self.is_drained() {
            return Poll::Ready(Ok(None));
        }
        let reading = self.reading.get_or_insert_with(|| {
            let (version, left) = (self.version.clone(), self.left.clone());
            Box::pin(self.engine.spawn_blocking(move || version.read_chunk(&left)))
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
        let snapshot = self.snapshot.get_or_init(|| {
            Snapshot::of(&self.version, &self.engine).filter(|it| it.file().is_some())
        });
        let (start, original) = (self.left.start, &self.version.file.file);
        let end = self.left.end.min(start + MOST_SENT_DIRECTLY);
        let is_before_tail = self.left.end - end >= CHECKED_TAIL_BYTES;
        let file = match snapshot.as_ref().and_then(|snapshot| snapshot.file()) {
            Some(copy) => copy,
            // A read that waits for the disk would hold up every socket.
            None if is_before_tail
                && is_cached(original, start)
                && is_cached(original, end - 1) =>
            {
                original
            }
            None => return Ok(None),
        };
        let sent = socket.send_file(file, start..end)?;
        self.left.start += sent.unwrap_or(0) as u64;
        Ok(sent)
    }
}
