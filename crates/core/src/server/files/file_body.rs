//! Streams a range of a file, a chunk at a time as the client takes it.

use std::cell::OnceCell;
use std::io;
use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_engine::{Handle, Socket, is_cached};
use http_body::{Body, Frame};

use super::snapshots::Snapshot;
use super::versions::Version;
use crate::body::BodyError;
use crate::server::response::NativeBody;

/// The most bytes that one `sendfile` call sends, so that a fast client does not starve the others.
pub(crate) const MAX_SENT_DIRECTLY: usize = 1024 * 1024;
/// How much of a body's end is read and checked, and never sent by `sendfile` from the file itself.
///
/// Bytes that `sendfile` has queued change if the file does. This tail is larger than Linux's
/// largest default buffers for both ends of a socket. By the time of the last check, the client has
/// therefore taken all that `sendfile` queued.
const CHECKED_TAIL_BYTES: u64 = 64 * 1024 * 1024;

/// A response body that reads a range of a file on the blocking pool, or sends it by `sendfile`. It
/// keeps the file open, and fails if the file changes in a way that could mix two versions.
pub(super) struct FileBody {
    engine: Handle,
    version: Arc<Version>,
    left: Range<u64>,
    reading: Option<Pin<Box<dyn Future<Output = io::Result<Bytes>>>>>,
    /// The file's copy in memory, which is looked for when the protocol first offers its socket. A
    /// copy that is completed later is of no use, since the chunks that were read until then need
    /// the check at the end.
    snapshot: OnceCell<Option<Arc<Snapshot>>>,
}

impl FileBody {
    pub fn boxed(engine: Handle, version: Version, left: Range<u64>) -> Box<dyn NativeBody> {
        let (version, snapshot) = (version.into(), OnceCell::new());
        Box::new(Self { engine, version, left, reading: None, snapshot })
    }
}

impl Body for FileBody {
    type Data = Bytes;
    type Error = BodyError;

    fn poll_frame(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, BodyError>>> {
        let this = self.get_mut();
        if this.is_end_stream() {
            return Poll::Ready(None);
        }
        let reading = this.reading.get_or_insert_with(|| {
            let (version, left) = (this.version.clone(), this.left.clone());
            Box::pin(this.engine.spawn_blocking(move || version.read_chunk(&left)))
        });
        let chunk = ready!(reading.as_mut().poll(cx));
        this.reading = None;
        let chunk = chunk?;
        this.left.start += chunk.len() as u64;
        Poll::Ready(Some(Ok(Frame::data(chunk))))
    }

    fn is_end_stream(&self) -> bool {
        self.left.is_empty()
    }
}

impl NativeBody for FileBody {
    fn is_file(&self) -> bool {
        true
    }

    fn send_directly(&mut self, socket: &Socket) -> io::Result<Option<usize>> {
        if self.reading.is_some() {
            return Ok(None);
        }
        let snapshot = self.snapshot.get_or_init(|| {
            Snapshot::of(&self.version, &self.engine).filter(|it| it.file().is_some())
        });
        let (start, original) = (self.left.start, &self.version.file.file);
        let end = self.left.end.min(start + MAX_SENT_DIRECTLY as u64);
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
