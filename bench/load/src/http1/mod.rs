//! Load over HTTP/1.1, with keep-alive and pipelining.

pub mod request;
mod response;

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;
use std::{io, iter};

use crate::endpoint::Endpoint;
use crate::expected::Expected;
use crate::options::Options;
use crate::tcp::{Outbox, Protocol, Session};
use crate::transport::{Flow, Reply, Verdict, closed_early, malformed};
use response::ResponseReader;

/// The prebuilt requests of an HTTP/1.1 load, which all connections and threads share.
pub struct Http1 {
    /// The bytes of each request, and its expected response. Each connection sends them in
    /// rotation.
    mix: Vec<(Vec<u8>, Expected)>,
    /// The count of connections so far. Each starts at a different place in the mix, or all would
    /// send the same request at once.
    started: AtomicUsize,
}

impl Http1 {
    pub fn new(first: &Options, mixed_in: &[Options]) -> io::Result<Self> {
        let prepare = |options: &Options| {
            Ok((request::encode(&Endpoint::new(&options.url)?, options), Expected::new(options)))
        };
        let mix = iter::once(first).chain(mixed_in).map(prepare).collect::<io::Result<_>>()?;
        Ok(Self { mix, started: AtomicUsize::new(0) })
    }
}

impl Protocol for Http1 {
    type Session<'a> = Http1Session<'a>;

    const ALPN: &'static str = "http/1.1";

    fn start(&self) -> Http1Session<'_> {
        let oldest = self.started.fetch_add(1, Relaxed) % self.mix.len();
        Http1Session {
            mix: &self.mix,
            oldest,
            outbox: Outbox::default(),
            in_flight: VecDeque::new(),
            reader: ResponseReader::new(&self.mix[oldest].1),
        }
    }
}

/// The state of one HTTP/1.1 connection, which matches responses to its pipelined requests in
/// order.
pub struct Http1Session<'a> {
    mix: &'a [(Vec<u8>, Expected)],
    /// The place in the mix of the request that is answered next.
    oldest: usize,
    outbox: Outbox,
    in_flight: VecDeque<Instant>,
    reader: ResponseReader<'a>,
}

impl Session for Http1Session<'_> {
    fn enqueue(&mut self, started: Instant, count: usize) {
        for _ in 0..count {
            let (request, _) = &self.mix[(self.oldest + self.in_flight.len()) % self.mix.len()];
            self.outbox.bytes.extend_from_slice(request);
            self.in_flight.push_back(started);
        }
    }

    fn output(&mut self) -> io::Result<&[u8]> {
        Ok(self.outbox.unsent())
    }

    fn sent(&mut self, length: usize) {
        self.outbox.advance(length);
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
        let request = self.oldest;
        self.oldest = (request + 1) % self.mix.len();
        self.reader.expect(&self.mix[self.oldest].1);
        Ok(Reply { started, verdict, request })
    }
}
