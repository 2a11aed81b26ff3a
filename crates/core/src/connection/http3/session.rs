//! Accepts a connection's requests, until it is idle or the server stops, and then says GOAWAY.

use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use h3::error::Code;
use h3::quic::StreamId;
use quinn::{RecvStream, SendStream};
use tokio::time::{sleep, timeout};

use super::frames::Frames;
use super::heads::HeadReader;
use super::responder::Responder;
use super::{Control, H3, Shared, quic_code, stream, when};
use crate::connection::{Alarm, Fault, NOT_READING, STOP_GRACE, fault};
use crate::server::Phase;

/// A GOAWAY with this ID warns the client, and turns no request away.
const LAST_STREAM: u64 = (1 << 62) - 4;
/// From one request's stream ID to the next.
const STREAM_STEP: u64 = 4;
/// quinn keeps some bytes for each stream that was reset, for as long as its connection lasts.
const MOST_RESETS: u64 = 10_000;

pub(super) struct Session<'a> {
    shared: &'a Rc<Shared>,
    h3: H3,
    next_stream: u64,
    /// What the last GOAWAY said: this stream and those after it are not served.
    first_refused: Option<StreamId>,
}

impl<'a> Session<'a> {
    pub async fn open(shared: &'a Rc<Shared>) -> Result<Self, Fault> {
        let mut builder = h3::server::builder();
        // Some clients stumble over h3's frames of reserved types.
        builder.send_grease(false).max_field_section_size(shared.max_head_bytes());
        let opening = builder.build(Control::new(shared.quic.clone()));
        let h3 = timeout(shared.connection.server.config.head_limit(), opening).await;
        let h3 = h3.or(Err(NOT_READING))?.map_err(fault)?;
        Ok(Self { shared, h3, next_stream: 0, first_refused: None })
    }

    pub async fn run(&mut self) -> Result<(), Fault> {
        let Shared { connection, quic, resets, .. } = &**self.shared;
        let must_end = || connection.server.phase() > Phase::Serving || resets.get() > MOST_RESETS;
        let is_idle = || connection.requests_open.get() == 0;
        let mut alarm = Alarm::new();
        let mut has_waited = |cx: &mut Context<'_>| {
            let limit = connection.patience().filter(|_| is_idle());
            alarm.expired(cx, connection.requests_begun.get(), limit)
        };
        self.serve_until(when(|cx| must_end() || has_waited(cx))).await?;
        if must_end() {
            self.go_away(LAST_STREAM).await?;
            self.serve_until(sleep(STOP_GRACE)).await?;
        }
        self.go_away(self.next_stream).await?;
        self.serve_until(when(|_| is_idle())).await?;
        // Closing would discard the GOAWAY, which tells the client what it can safely send again.
        self.serve_until(sleep(quic.rtt().min(STOP_GRACE))).await
    }

    async fn serve_until(&mut self, end: impl Future<Output = ()>) -> Result<(), Fault> {
        let (quic, mut end) = (&self.shared.quic, pin!(end));
        loop {
            // This keeps the control streams going. `Control` offers h3 no request to accept.
            let failure = poll_fn(|cx| match self.h3.poll_accept_request_stream(cx) {
                Poll::Ready(Err(error)) => Poll::Ready(error),
                _ => Poll::Pending,
            });
            tokio::select! {
                biased;
                error = failure => return Err(fault(error)),
                () = &mut end => return Ok(()),
                streams = quic.accept_bi() => self.start_request(streams.map_err(fault)?),
            }
            // Or a client that opens streams without pause could keep the thread.
            tokio::task::coop::consume_budget().await;
        }
    }

    fn start_request(&mut self, (mut send, mut receive): (SendStream, RecvStream)) {
        let id = u64::from(send.id());
        if self.first_refused.is_some_and(|first| id >= first.into_inner()) {
            receive.stop(quic_code(Code::H3_REQUEST_REJECTED)).ok();
            send.reset(quic_code(Code::H3_REQUEST_REJECTED)).ok();
            return;
        }
        self.next_stream = id + STREAM_STEP;
        self.shared.connection.server.spawn(stream::serve(
            HeadReader::new(&self.h3),
            Frames::new(receive, self.shared),
            Responder::new(send, self.shared),
        ));
    }

    async fn go_away(&mut self, first_refused: u64) -> Result<(), Fault> {
        let id = StreamId::try_from(first_refused).map_err(fault)?;
        let limit = self.shared.connection.server.config.stall_limit();
        let sending = self.h3.inner.shutdown(&mut self.first_refused, id);
        timeout(limit, sending).await.or(Err(NOT_READING))?.map_err(fault)
    }
}
