//! Compresses a large or streamed body on another thread, as fast as the client takes it.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use handoff_engine::Handle;

use super::encoder::Encoder;
use crate::config::Coding;

/// Pieces that are at hand share a job, up to this much.
const JOB_BYTES: usize = 256 * 1024;

type Job = Pin<Box<dyn Future<Output = io::Result<(Option<Encoder>, Bytes)>>>>;

pub(in crate::request) struct Compressor {
    coding: Coding,
    level: u32,
    /// `None` before the first job, and during each.
    encoder: Option<Encoder>,
    job: Option<Job>,
    input_has_ended: bool,
}

impl Compressor {
    pub(super) fn new(coding: Coding, level: u32) -> Self {
        Self { coding, level, encoder: None, job: None, input_has_ended: false }
    }

    pub fn is_drained(&self) -> bool {
        self.input_has_ended && self.job.is_none()
    }

    /// `input` gives the plain body, and `None` at its end. So does this, with no empty piece.
    pub fn poll_chunk<E: From<io::Error>>(
        &mut self,
        cx: &mut Context<'_>,
        engine: &Handle,
        mut input: impl FnMut(&mut Context<'_>) -> Poll<Result<Option<Bytes>, E>>,
    ) -> Poll<Result<Option<Bytes>, E>> {
        while !self.is_drained() {
            let Some(job) = &mut self.job else {
                let (mut pieces, mut bytes) = (Vec::new(), 0);
                while bytes < JOB_BYTES && !self.input_has_ended {
                    match input(cx)? {
                        Poll::Ready(Some(piece)) => {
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
            let mut encoder = encoder.map_or_else(|| Encoder::new(coding, level, None), Ok)?;
            if is_last {
                return Ok((None, encoder.finish(&pieces)?));
            }
            let output = encoder.flush(&pieces)?;
            Ok((Some(encoder), output))
        }))
    }
}
