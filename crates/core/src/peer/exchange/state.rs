//! What an exchange knows of JS's side, and how each message from JS changes that.

use std::any::Any;
use std::task::Waker;

use bytes::Bytes;
use handoff_wire::{AbortReason, Header, Kind, Message, Payload, flags};

use crate::head::{InvalidHead, ResponseHead};
use crate::peer::inbox::{Chunk, Inbox};
use crate::trace::{Moment, Timing};

/// The part of an exchange that changes. The exchange owns it, and borrows it for one call at a time.
#[derive(Default)]
pub(super) struct State {
    pub task: Option<Waker>,
    pub second_task: Option<Waker>,
    pub ending: Option<Ending>,
    pub sending: Sending,
    pub demand: Demand,
    /// The response's head, until it is taken. It is kept apart from `inbox`, because most
    /// responses have their whole body with the head, and so need no queue.
    pub head: Option<HeadFromJs>,
    /// Whether JS wants a `Taken` message when its response has left the exchange.
    pub is_tracked: bool,
    pub inbox: Inbox,
    pub flush: Flush,
    pub missed_flush: bool,
    pub timing: Option<Box<Timing>>,
    pub parcel: Option<Box<dyn Any>>,
    /// The seat (the number of a thread) that the response's cookie must name, if the request's
    /// cookie named another.
    pub new_seat: Option<u16>,
    /// Whether the exchange is a call whose body a served response has taken.
    pub is_joined: bool,
}

/// The part of its request or response that JS is to send next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Sending {
    #[default]
    Head,
    Body,
    Nothing,
}

/// The state of JS's request to flush a WebSocket's output.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Flush {
    #[default]
    NotAsked,
    Asked,
    /// The kernel has all of the output but this many bytes.
    Done(usize),
}

/// The reason why an exchange ended early: the core aborted it, or JS aborted it or has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    ByCore(AbortReason),
    ByJs,
}

/// A snapshot of what JS is ready to receive, by which the core decides whether to send more.
#[derive(Clone, Copy, Default)]
pub(crate) struct Demand {
    pub credit: i64,
    /// The value that `credit` returns to once JS has used all that it was sent.
    pub window: i64,
    /// Whether JS has granted credit, which it does when it starts to read.
    pub has_asked: bool,
    /// Whether the reader keeps the whole body in memory.
    pub collects: bool,
    pub has_discarded: bool,
    /// Whether JS has sent its last message.
    pub is_finished: bool,
}

impl Demand {
    pub fn has_reader(&self) -> bool {
        self.has_asked && !self.has_discarded
    }
}

/// A parsed `Response` message, which the exchange holds until `poll_head` takes it.
pub(crate) struct HeadFromJs {
    pub head: Box<ResponseHead>,
    pub flags: u32,
    /// The body, or its start.
    pub body: Bytes,
}

impl State {
    pub fn receive(&mut self, kind: Kind, message: Message<'_>) -> Result<(), InvalidHead> {
        let Message { header, text, body } = message;
        self.is_tracked |= header.has(flags::TRACKED);
        if header.has(flags::FILLS_WINDOW) {
            self.inbox.window.note_full();
        }
        let next = if header.has(flags::END) { Sending::Nothing } else { Sending::Body };
        match (kind, self.sending) {
            (Kind::Response, Sending::Head) => {
                self.take_head(header, text, body)?;
                self.sending = next;
            }
            (Kind::Data, Sending::Body) => {
                self.inbox.push(Chunk::new(header.value, body.into_bytes()));
                self.sending = next;
            }
            (Kind::Trailers, Sending::Body) => {
                self.inbox.trailers = Some(ResponseHead::parse_trailers(text)?.into());
                self.sending = Sending::Nothing;
            }
            (Kind::Times, _) => self.timing.iter_mut().for_each(|it| it.add_from_js(&body)),
            (Kind::Credit, _) => self.take_credit(header),
            (Kind::Discard, _) => self.demand.has_discarded = true,
            (Kind::Abort, _) => self.ending = Some(Ending::ByJs),
            _ => {}
        }
        Ok(())
    }

    fn take_head(
        &mut self,
        header: Header,
        text: &[u8],
        body: Payload<'_>,
    ) -> Result<(), InvalidHead> {
        let head = Box::new(ResponseHead::parse(header.value, header.flags, text)?);
        if let Some(timing) = &mut self.timing {
            timing.mark(Moment::SeenByRust);
        }
        if !header.has(flags::END) {
            if header.has(flags::NARROW) {
                self.inbox.window.start_narrow();
            }
            self.inbox.window.note_taken(body.len());
        }
        self.head = Some(HeadFromJs { head, flags: header.flags, body: body.into_bytes() });
        Ok(())
    }

    fn take_credit(&mut self, header: Header) {
        self.demand.credit = self.demand.credit.saturating_add(header.value.into());
        self.demand.collects |= header.has(flags::COLLECTS);
        if !std::mem::replace(&mut self.demand.has_asked, true) {
            self.demand.window += i64::from(header.value);
        }
    }

    pub fn wake(&mut self) {
        self.task.take().into_iter().chain(self.second_task.take()).for_each(Waker::wake);
    }
}
