//! Compresses a large or streamed body on another thread, as fast as the client takes it.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_engine::Handle;

use super::encoder::Encoder;
use crate::server::config::Coding;

/// The most input for one job. An encoder's buffers grow with its input, and a stalled client keeps
/// the job's output in memory.
const MAX_JOB_BYTES: usize = 64 * 1024;
/// A whole body up to this size is one job, and so leaves no encoder waiting for the client.
const MAX_WHOLE_BYTES: usize = 1024 * 1024;

type Job = Pin<Box<dyn Future<Output = io::Result<(Option<Encoder>, Bytes)>>>>;

/// Compresses one response's body, in jobs that run one at a time on the blocking pool.
///
/// The response's body owns it. Dropping it lets a running job finish, and discards the output.
pub(crate) struct Compressor {
    coding: Coding,
    level: u32,
    /// The encoder between jobs. It is `None` before the first job, and while a job has it.
    encoder: Option<Encoder>,
    job: Option<Job>,
    job_limit: usize,
    /// The input that the last job had no room for.
    left_over: Bytes,
    input_has_ended: bool,
}

impl Compressor {
    /// Makes a compressor. `whole_length` is the body's length, if all of the body is at hand.
    pub(super) fn new(coding: Coding, level: u32, whole_length: Option<usize>) -> Self {
        let is_one_job = whole_length.is_some_and(|length| length <= MAX_WHOLE_BYTES);
        Self {
            coding,
            level,
            encoder: None,
            job: None,
            job_limit: if is_one_job { usize::MAX } else { MAX_JOB_BYTES },
            left_over: Bytes::new(),
            input_has_ended: false,
        }
    }

    pub fn is_drained(&self) -> bool {
        self.input_has_ended && self.job.is_none()
    }

    /// Polls for the next compressed chunk, which is never empty, or `None` at the end. `input`
    /// yields the uncompressed body, and `None` at its end.
    pub fn poll_chunk<E: From<io::Error>>(
        &mut self,
        cx: &mut Context<'_>,
        engine: &Handle,
        mut input: impl FnMut(&mut Context<'_>) -> Poll<Result<Option<Bytes>, E>>,
    ) -> Poll<Result<Option<Bytes>, E>> {
        while !self.is_drained() {
            let Some(job) = &mut self.job else {
                let (mut pieces, mut bytes) = (Vec::new(), 0);
                while bytes < self.job_limit && !self.input_has_ended {
                    let next = match std::mem::take(&mut self.left_over) {
                        piece if piece.is_empty() => input(cx)?,
                        piece => Poll::Ready(Some(piece)),
                    };
                    match next {
                        Poll::Ready(Some(mut piece)) => {
                            self.left_over =
                                piece.split_off(piece.len().min(self.job_limit - bytes));
                            bytes += piece.len();
                            pieces.push(piece);
                        }
                        Poll::Ready(None) => self.input_has_ended = true,
                        Poll::Pending if pieces.is_empty() => return Poll::Pending,
                        Poll::Pending => break,
                    }
                }
                self.job = Some(self.start(engine, pieces));
                continue;
            };
            let outcome = ready!(job.as_mut().poll(cx));
            self.job = None;
            let (encoder, output) = outcome?;
            self.encoder = encoder;
            if !output.is_empty() {
                return Poll::Ready(Ok(Some(output)));
            }
        }
        Poll::Ready(Ok(None))
    }

    fn start(&mut self, engine: &Handle, pieces: Vec<Bytes>) -> Job {
        let (coding, level, is_last) = (self.coding, self.level, self.input_has_ended);
        let encoder = self.encoder.take();
        Box::pin(engine.spawn_blocking(move || {
            let mut encoder = match encoder {
                None if is_last => return Ok((None, Encoder::encode(coding, level, &pieces)?)),
                Some(encoder) if is_last => return Ok((None, encoder.finish(&pieces)?)),
                None => Encoder::for_stream(coding, level)?,
                Some(encoder) => encoder,
            };
            let output = encoder.flush(&pieces)?;
            Ok((Some(encoder), output))
        }))
    }
}
