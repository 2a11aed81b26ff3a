//! A range of a file, read a chunk at a time as the client takes it.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use tokio::task::{JoinHandle, spawn_blocking};

use crate::http::response_body::Source;

const CHUNK_BYTES: u64 = 128 * 1024;

pub(super) struct FileBody {
    file: Arc<File>,
    left: Range<u64>,
    reading: Option<JoinHandle<io::Result<Bytes>>>,
}

impl FileBody {
    /// Blocks to read the first chunk, which is all of most files.
    pub fn start(file: File, mut range: Range<u64>) -> io::Result<(Bytes, Option<Self>)> {
        let first = read_chunk(&file, &range)?;
        range.start += first.len() as u64;
        let rest =
            (!range.is_empty()).then(|| Self { file: file.into(), left: range, reading: None });
        Ok((first, rest))
    }
}

impl Source for FileBody {
    fn poll_chunk(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Option<Bytes>>> {
        if self.is_drained() {
            return Poll::Ready(Ok(None));
        }
        let reading = self.reading.get_or_insert_with(|| {
            let (file, left) = (self.file.clone(), self.left.clone());
            spawn_blocking(move || read_chunk(&file, &left))
        });
        let chunk = ready!(Pin::new(reading).poll(cx));
        self.reading = None;
        let chunk = chunk??;
        self.left.start += chunk.len() as u64;
        Poll::Ready(Ok(Some(chunk)))
    }

    fn is_drained(&self) -> bool {
        self.left.is_empty()
    }
}

/// Fails if the file has shrunk, which breaks the response off.
fn read_chunk(file: &File, left: &Range<u64>) -> io::Result<Bytes> {
    let mut chunk = vec![0; CHUNK_BYTES.min(left.end - left.start) as usize];
    file.read_exact_at(&mut chunk, left.start)?;
    Ok(chunk.into())
}
