//! Accepts a connection's requests until it is idle or the server stops, and then sends GOAWAY.

use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll};

use h3::error::Code;
use h3::quic::StreamId;
use handoff_engine::{Timeout, timeout};
use quinn::{RecvStream, SendStream};
use tokio::task::yield_now;

use super::codes::quic_code;
use super::control::Control;
use super::frames::Frames;
use super::heads::{H3, HeadReader};
use super::response::ResponseStream;
use super::shared::{Shared, when};
use super::stream;
use crate::server::connection::{ConnectionError, STOP_GRACE};
use crate::transport::TransportError;

/// A GOAWAY with this ID warns the client, and turns no request away.
const LAST_STREAM: u64 = (1 << 62) - 4;
/// The difference between the stream IDs of one request and the next.
const STREAM_STEP: u64 = 4;
const STREAMS_PER_TURN: u64 = 64;
/// The number of reset responses after which a connection is wound down. quinn keeps some bytes for
/// each stream that was reset, for as long as its connection lasts.
const MAX_RESETS: u64 = 10_000;

/// The HTTP/3 layer of one QUIC connection, which starts a task for each request. The connection's
/// task owns it, and dropping it closes the QUIC connection.
pub(super) struct Session<'a> {
    shared: &'a Rc<Shared>,
    h3: H3,
    next_stream: u64,
    /// The ID in the last GOAWAY. That stream and those after it are not served.
    first_refused: Option<StreamId>,
}

impl<'a> Session<'a> {
    pub async fn open(shared: &'a Rc<Shared>) -> Result<Self, ConnectionError> {
        let mut builder = h3::server::builder();
        // Some clients stumble over h3's frames of reserved types.
        builder.send_grease(false).max_field_section_size(shared.max_head_bytes());
        let opening = builder.build(Control::new(shared.quic.clone()));
        let connection = shared.connection();
        let h3 = timeout(connection.engine(), connection.timeouts().head, opening).await;
        let h3 = h3.ok_or(TransportError::Stalled)?.map_err(Box::new)?;
        Ok(Self { shared, h3, next_stream: 0, first_refused: None })
    }

    pub async fn run(&mut self) -> Result<(), ConnectionError> {
        let Shared { service, quic, resets, .. } = &**self.shared;
        let (connection, engine) = (&service.connection, service.connection.engine());
        let must_end = || connection.is_winding_down() || resets.get() > MAX_RESETS;
        let is_idle = || !connection.has_open_streams();
        let mut idle = Timeout::new(engine);
        let mut has_waited = |cx: &mut Context<'_>| {
            let limit = is_idle().then(|| connection.become_idle()).flatten();
            idle.expired(cx, connection.requests_begun(), limit)
        };
        self.serve_until(when(|cx| must_end() || has_waited(cx))).await?;
        if must_end() {
            self.go_away(LAST_STREAM).await?;
            self.serve_until(engine.sleep(STOP_GRACE)).await?;
        }
        self.go_away(self.next_stream).await?;
        self.serve_until(when(|_| is_idle())).await?;
        // Closing would discard the GOAWAY, which tells the client what it can safely send again.
        self.serve_until(engine.sleep(quic.rtt().min(STOP_GRACE))).await
    }

    async fn serve_until(&mut self, end: impl Future<Output = ()>) -> Result<(), ConnectionError> {
        let (quic, mut end) = (&self.shared.quic, pin!(end));
        loop {
            // This keeps the control streams going. `Control` offers h3 no request to accept.
            let failure = poll_fn(|cx| match self.h3.poll_accept_request_stream(cx) {
                Poll::Ready(Err(error)) => Poll::Ready(error),
                _ => Poll::Pending,
            });
            tokio::select! {
                biased;
                error = failure => return Err(Box::new(error).into()),
                () = &mut end => return Ok(()),
                streams = quic.accept_bi() => self.start_request(streams.map_err(Box::new)?),
            }
            // Without this yield, a client that opens streams without pause could keep the thread.
            if self.next_stream.is_multiple_of(STREAM_STEP * STREAMS_PER_TURN) {
                yield_now().await;
            }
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
        self.shared.connection().engine().spawn(stream::serve(
            HeadReader::new(&self.h3),
            Frames::new(receive, self.shared),
            ResponseStream::new(send, self.shared),
        ));
    }

    async fn go_away(&mut self, first_refused: u64) -> Result<(), ConnectionError> {
        let Ok(id) = StreamId::try_from(first_refused) else { return Ok(()) };
        let connection = self.shared.connection();
        let sending = self.h3.inner.shutdown(&mut self.first_refused, id);
        let sent = timeout(connection.engine(), connection.timeouts().stall, sending).await;
        Ok(sent.ok_or(TransportError::Stalled)?.map_err(Box::new)?)
    }
}
