//! HTTP/1.1 over TCP, with keep-alive and pipelining.

mod request;
mod response;

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::iter;
use std::net::SocketAddr;
use std::time::Instant;

use mio::event::Event;
use mio::net::TcpStream;
use mio::{Interest, Registry, Token};

use crate::options::Options;
use crate::transport::{Connection, Flow, Reply, Transport, Verdict};
use response::{Expected, ResponseReader};

pub struct Http1 {
    address: SocketAddr,
    request_length: usize,
    /// The request, repeated to fill a pipeline. Whatever is left to send is a suffix of this.
    batch: Vec<u8>,
    expected: Expected,
}

impl Http1 {
    pub fn new(options: &Options) -> io::Result<Self> {
        let address = request::address(&options.url)?;
        let request = request::encode(options)?;
        Ok(Self {
            address,
            request_length: request.len(),
            batch: request.repeat(options.pipeline as usize),
            expected: Expected {
                status: options.expect_status,
                body: options.expect_body.clone().map(String::into_bytes),
                head_only: options.method == http::Method::HEAD,
            },
        })
    }
}

impl Transport for Http1 {
    type Connection<'a> = Http1Connection<'a>;

    fn connect(&self, registry: &Registry, token: Token) -> io::Result<Http1Connection<'_>> {
        let mut stream = TcpStream::connect(self.address)?;
        stream.set_nodelay(true)?;
        registry.register(&mut stream, token, Interest::READABLE | Interest::WRITABLE)?;
        Ok(Http1Connection {
            transport: self,
            stream,
            unsent: 0,
            in_flight: VecDeque::new(),
            reader: ResponseReader::new(&self.expected),
        })
    }
}

pub struct Http1Connection<'a> {
    transport: &'a Http1,
    stream: TcpStream,
    unsent: usize,
    in_flight: VecDeque<Instant>,
    reader: ResponseReader<'a>,
}

impl Connection for Http1Connection<'_> {
    fn enqueue(&mut self, started: Instant, count: usize) {
        self.in_flight.extend(iter::repeat_n(started, count));
        self.unsent += count * self.transport.request_length;
    }

    fn flush(&mut self) -> io::Result<()> {
        let batch = &self.transport.batch;
        while self.unsent > 0 {
            // More than a batch is unsent only if the server answers before it has read a request.
            let length = (self.unsent - 1) % batch.len() + 1;
            match self.stream.write(&batch[batch.len() - length..]) {
                Ok(written) => self.unsent -= written,
                Err(error) if must_wait(&error) => break,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn receive(
        &mut self,
        event: &Event,
        scratch: &mut [u8],
        replies: &mut Vec<Reply>,
    ) -> io::Result<Flow> {
        let closing = event.is_read_closed() || event.is_error();
        if !event.is_readable() && !closing {
            return Ok(Flow::Open);
        }
        loop {
            let length = match self.stream.read(scratch) {
                Ok(0) => return self.on_end_of_stream(replies),
                Ok(length) => length,
                Err(error) if must_wait(&error) => return Ok(Flow::Open),
                Err(error) => return Err(error),
            };
            let mut input = &scratch[..length];
            while let Some(response) = self.reader.read(&mut input)? {
                replies.push(self.answer_oldest(response.verdict)?);
                if response.is_last {
                    return Ok(Flow::Ended);
                }
            }
            // A short read emptied the socket, so another would only return EAGAIN. A close that
            // came with the data raises no second event, and has to be read now.
            if length < scratch.len() && !closing {
                return Ok(Flow::Open);
            }
        }
    }

    fn unanswered(&self) -> impl ExactSizeIterator<Item = Instant> {
        self.in_flight.iter().copied()
    }
}

impl Http1Connection<'_> {
    fn answer_oldest(&mut self, verdict: Verdict) -> io::Result<Reply> {
        let started = self.in_flight.pop_front();
        let started = started.ok_or_else(|| response::malformed("a response to no request"))?;
        Ok(Reply { started, verdict })
    }

    fn on_end_of_stream(&mut self, replies: &mut Vec<Reply>) -> io::Result<Flow> {
        if let Some(verdict) = self.reader.end_of_stream() {
            replies.push(self.answer_oldest(verdict)?);
        } else if !self.in_flight.is_empty() {
            return Err(io::Error::new(ErrorKind::UnexpectedEof, "closed before it answered"));
        }
        Ok(Flow::Ended)
    }
}

/// While a socket is still connecting, Linux says `WouldBlock` and macOS says `NotConnected`.
fn must_wait(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::NotConnected)
}
