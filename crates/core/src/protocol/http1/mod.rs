//! HTTP/1.0 and 1.1 on one connection: requests in, and their responses out in the same order.
//!
//! httparse reads the fields. hyper's server, which is built on it, cannot give a head as it came,
//! send interim responses or unannounced trailers, or hand a connection over between requests.

mod decoder;
mod encoder;
mod parser;

use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::time::Duration;

use handoff_engine::Timeout;

use crate::connection::{Fault, STOP_GRACE};
use crate::request::{Accepted, Service, Upload};
use crate::transport::Transport;
use decoder::{Body, Decoder};
use encoder::{Encoder, Sent};
use parser::{BadHead, Parser};

/// How long finished responses wait to share a write with those pipelined behind them.
const PIPELINE_HOLD: Duration = Duration::from_millis(4);

/// What is to become of the connection.
pub(super) enum Ending {
    /// The client has nothing under way.
    Idle,
    Close,
    Failed(Fault),
    WebSocket(Accepted),
}

/// What the connection is waiting for. The numbers count progress, which restarts the clock.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Work,
    Head(u64),
    NextRequest(u64),
    LastRequest(u64),
    PipelinedAnswer(u64),
    AnswerAfterHalfClose(u64),
}

struct Http1<'a> {
    service: &'a Rc<Service>,
    transport: &'a Transport,
    parser: Parser,
    /// The body of the last request, while more of it is due.
    upload: Option<(Box<Upload>, Decoder)>,
    response: Option<Encoder>,
    /// Once set, no further request is read, and this follows the open ones.
    last: Option<Last>,
    /// The output's total when it was last sent, and when the last request began.
    sent_until: u64,
    last_began_at: u64,
    timeout: Timeout<Wait>,
}

enum Last {
    Close,
    Refuse(BadHead),
}

pub(super) async fn serve(service: &Rc<Service>, transport: &Transport) -> Result<Ending, Fault> {
    let mut http1 = Http1 {
        service,
        transport,
        parser: Parser::default(),
        upload: None,
        response: None,
        last: None,
        sent_until: 0,
        last_began_at: 0,
        timeout: Timeout::new(service.connection.engine()),
    };
    poll_fn(|cx| http1.poll(cx)).await
}

impl Http1<'_> {
    fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Result<Ending, Fault>> {
        self.transport.receive();
        loop {
            self.begin_request(cx);
            let upload_ended = self.move_upload(cx);
            let response_ended = match self.send_response(cx) {
                Ok(has_ended) => has_ended,
                Err(ending) => return Poll::Ready(Ok(ending)),
            };
            if !upload_ended && !response_ended {
                break;
            }
        }
        if let Some(ending) = self.ending() {
            return Poll::Ready(Ok(ending));
        }
        // Reading on, even with a request open, is how a client's close_notify is seen.
        let max_head_bytes = self.service.connection.config().max_head_bytes;
        if self.upload.is_none() && self.transport.input().len() <= max_head_bytes {
            self.transport.read_more();
        }
        self.send_and_keep_time(cx)
    }

    fn begin_request(&mut self, cx: &mut Context<'_>) {
        let (transport, config) = (self.transport, self.service.connection.config());
        let is_held = self.last.is_some() || self.upload.is_some() || self.response.is_some();
        if is_held || transport.input().is_empty() || !transport.has_room() {
            return;
        }
        // The body's decoder needs the input while the head still borrows it.
        let mut input = std::mem::take(&mut *transport.input());
        self.parser.skip_blank_lines(&mut input);
        let mut used = 0;
        match self.parser.parse(&input, config.max_head_bytes) {
            Ok(None) => {}
            Err(bad) => self.last = Some(Last::Refuse(bad)),
            Ok(Some(parsed)) => {
                let mut decoder = Decoder::new(parsed.framing, config.max_head_bytes);
                let mut body = decoder.first_bytes(&input[parsed.head.bytes.len()..]);
                let (reply, upload) = self.service.call(cx, &parsed.head, &mut body);
                used = input.len() - body.rest.len();
                if !parsed.keeps_alive || (upload.is_none() && !decoder.is_complete()) {
                    self.last = Some(Last::Close);
                }
                self.upload = upload.map(|upload| (upload, decoder));
                self.response = Some(Encoder::new(reply, &parsed));
                self.last_began_at = transport.output().total();
            }
        }
        input.consume(used);
        *transport.input() = input;
    }

    /// True if it has ended.
    fn move_upload(&mut self, cx: &mut Context<'_>) -> bool {
        let Some((upload, decoder)) = &mut self.upload else { return false };
        let is_in_no_way = self.last.is_some() && self.response.is_none();
        let is_whole = match upload.poll(cx, &mut Body { decoder, transport: self.transport }) {
            Poll::Ready(outcome) => outcome.is_ok(),
            Poll::Pending if is_in_no_way && upload.abandon_if_unread(cx) => false,
            Poll::Pending => return false,
        };
        if !is_whole {
            self.last = Some(Last::Close);
        }
        self.upload = None;
        true
    }

    /// True if it has ended.
    fn send_response(&mut self, cx: &mut Context<'_>) -> Result<bool, Ending> {
        let Some(response) = &mut self.response else { return Ok(false) };
        let is_last = self.service.connection.is_winding_down();
        let Poll::Ready(sent) = response.poll(cx, self.transport, is_last) else {
            return Ok(false);
        };
        self.response = None;
        match sent {
            Sent::Whole => {}
            Sent::WholeAndLast => self.last = Some(Last::Close),
            Sent::Broken => return Err(Ending::Failed("the response's body failed".into())),
            Sent::WebSocket(accepted) => return Err(Ending::WebSocket(accepted)),
        }
        Ok(true)
    }

    fn ending(&mut self) -> Option<Ending> {
        if self.response.is_some() || self.upload.is_some() {
            return None;
        }
        match self.last.take() {
            Some(Last::Close) => Some(Ending::Close),
            Some(Last::Refuse(bad)) => {
                encoder::write_refusal(&mut self.transport.output(), bad);
                Some(Ending::Failed(bad.cause.into()))
            }
            None if !self.transport.input_has_ended() || !self.transport.has_room() => None,
            None if self.transport.input().is_empty() => Some(Ending::Idle),
            None => Some(Ending::Failed("the client left in the middle of a head".into())),
        }
    }

    fn send_and_keep_time(&mut self, cx: &mut Context<'_>) -> Poll<Result<Ending, Fault>> {
        let (transport, timeouts) = (self.transport, self.service.connection.timeouts());
        let total = transport.output().total();
        let more_follows = total > self.sent_until
            && total == self.last_began_at
            && self.response.is_some()
            && !self.service.connection.is_winding_down()
            && !transport.is_blocked()
            && transport.has_room();
        let hold = Wait::PipelinedAnswer(self.sent_until);
        if more_follows && !self.timeout.expired(cx, hold, Some(PIPELINE_HOLD)) {
            return Poll::Pending;
        }
        self.sent_until = total;
        transport.send(cx, timeouts.stall)?;

        let (wait, limit) = self.wait(total);
        if !self.timeout.expired(cx, wait, limit) {
            return Poll::Pending;
        }
        Poll::Ready(Ok(match wait {
            Wait::Head(_) => {
                Ending::Failed("a request's head did not come within headerTimeout".into())
            }
            Wait::AnswerAfterHalfClose(_) => {
                Ending::Failed("the client left before its response had ended".into())
            }
            _ => Ending::Idle,
        }))
    }

    fn wait(&self, total: u64) -> (Wait, Option<Duration>) {
        let (connection, transport) = (&self.service.connection, self.transport);
        let begun = connection.requests_begun.get();
        if transport.is_blocked() {
            (Wait::Work, None)
        } else if let Some(response) = &self.response {
            let progress = Wait::AnswerAfterHalfClose(total + transport.received());
            let may_have_left = transport.peer_has_closed() && response.waits_for_js();
            (progress, connection.timeouts().half_close.filter(|_| may_have_left))
        } else if self.upload.is_some() {
            (Wait::Work, None)
        } else if !transport.input().is_empty() {
            (Wait::Head(begun), connection.timeouts().head)
        } else if connection.is_winding_down() {
            (Wait::LastRequest(begun), Some(STOP_GRACE))
        } else {
            let wait = if begun == 0 { Wait::Head(0) } else { Wait::NextRequest(begun) };
            (wait, connection.become_idle())
        }
    }
}
