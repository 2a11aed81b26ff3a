//! HTTP/1.1, with keep-alive and pipelining.

pub mod request;
mod response;

use std::collections::VecDeque;
use std::time::Instant;
use std::{io, iter};

use crate::endpoint::Endpoint;
use crate::expected::Expected;
use crate::options::Options;
use crate::tcp::{Protocol, Session};
use crate::transport::{Flow, Reply, Verdict, closed_early, malformed};
use response::ResponseReader;

pub struct Http1 {
    request_length: usize,
    /// The request, repeated to fill a pipeline. Whatever is left to send is a suffix of this.
    batch: Vec<u8>,
    expected: Expected,
}

impl Http1 {
    pub fn new(endpoint: &Endpoint, options: &Options) -> Self {
        let request = request::encode(endpoint, options);
        Self {
            request_length: request.len(),
            batch: request.repeat(options.pipeline as usize),
            expected: Expected::new(options),
        }
    }
}

impl Protocol for Http1 {
    type Session<'a> = Http1Session<'a>;

    const ALPN: &'static str = "http/1.1";

    fn start(&self) -> Http1Session<'_> {
        Http1Session {
            protocol: self,
            unsent: 0,
            in_flight: VecDeque::new(),
            reader: ResponseReader::new(&self.expected),
        }
    }
}

pub struct Http1Session<'a> {
    protocol: &'a Http1,
    unsent: usize,
    in_flight: VecDeque<Instant>,
    reader: ResponseReader<'a>,
}

impl Session for Http1Session<'_> {
    fn enqueue(&mut self, started: Instant, count: usize) {
        self.in_flight.extend(iter::repeat_n(started, count));
        self.unsent += count * self.protocol.request_length;
    }

    fn output(&mut self) -> io::Result<&[u8]> {
        let batch = &self.protocol.batch;
        // More than a batch is unsent only if the server answers before it has read a request.
        let length = self.unsent.checked_sub(1).map_or(0, |last| last % batch.len() + 1);
        Ok(&batch[batch.len() - length..])
    }

    fn sent(&mut self, length: usize) {
        self.unsent -= length;
    }

    fn receive(&mut self, mut input: &[u8], replies: &mut Vec<Reply>) -> io::Result<Flow> {
        while let Some(response) = self.reader.read(&mut input)? {
            replies.push(self.answer_oldest(response.verdict)?);
            if response.is_last {
                return Ok(Flow::Ended);
            }
        }
        Ok(Flow::Open)
    }

    fn end_of_stream(&mut self, replies: &mut Vec<Reply>) -> io::Result<()> {
        if let Some(verdict) = self.reader.end_of_stream() {
            replies.push(self.answer_oldest(verdict)?);
        } else if !self.in_flight.is_empty() {
            return Err(closed_early());
        }
        Ok(())
    }

    fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant> {
        self.in_flight.iter().copied()
    }
}

impl Http1Session<'_> {
    fn answer_oldest(&mut self, verdict: Verdict) -> io::Result<Reply> {
        let started = self.in_flight.pop_front();
        let started = started.ok_or_else(|| malformed("a response to no request"))?;
        Ok(Reply { started, verdict })
    }
}
