//! HTTP/2, with a stream for each request in flight.
//!
//! A general client such as the h2 crate does about as much work for a request as a server does,
//! and so could not saturate a server. This client repeats prebuilt header blocks and allocates
//! nothing.

mod frame;
mod hpack;
mod load;
mod request;
mod status;
mod streams;

use std::io;
use std::time::Instant;

use crate::tcp::{Protocol, Session};
use crate::transport::{Flow, Reply};
use frame::FrameReader;
pub use load::Http2;
use streams::Streams;

impl Protocol for Http2 {
    type Session<'a> = Http2Session<'a>;

    const ALPN: &'static str = "h2";

    fn start(&self) -> Http2Session<'_> {
        Http2Session { reader: FrameReader::default(), streams: Streams::new(self) }
    }
}

/// The state of one HTTP/2 connection, which splits its input into frames and passes them to its
/// streams.
pub struct Http2Session<'a> {
    reader: FrameReader,
    streams: Streams<'a>,
}

impl Session for Http2Session<'_> {
    fn enqueue(&mut self, started: Instant, count: usize) {
        self.streams.enqueue(started, count);
    }

    fn output(&mut self) -> io::Result<&[u8]> {
        self.streams.write_requests();
        Ok(self.streams.outbox.unsent())
    }

    fn sent(&mut self, length: usize) {
        self.streams.outbox.advance(length);
    }

    fn receive(&mut self, input: &[u8], replies: &mut Vec<Reply>) -> io::Result<Flow> {
        self.reader.read(input, |frame| self.streams.handle(&frame, replies))?;
        Ok(self.streams.flow())
    }

    fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant> {
        self.streams.unanswered()
    }
}

#[cfg(test)]
mod tests;
