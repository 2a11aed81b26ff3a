//! A connection whose bytes belong to JS. What JS sends goes out as it is. What comes in crosses
//! raw, or split into requests if JS asks for that. Each direction ends by itself.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Context, Poll};
use std::time::Duration;

use handoff_wire::{AbortReason, Kind, Mark, Payload, flags, packing};

use super::http1::Splitter;
use crate::connection::Fault;
use crate::exchange::{Chunk, Exchange, Receiver};
use crate::request::{LAST_INPUT_BYTES, Records, Service, WhenWritten};
use crate::transport::{Linger, Transport};

const DESTROYED: Fault = Fault::Borrowed("the app ended the connection");
const RESET: Fault = Fault::Borrowed("the app reset the connection");
/// Once JS has let go, nothing else would end a client that has stopped reading.
const LAST_STALL: Duration = Duration::from_secs(1);

#[derive(PartialEq, Eq)]
enum Sending {
    Open,
    Ending,
    Ended,
}

struct Tunnel<'a> {
    service: &'a Service,
    transport: &'a Transport,
    exchange: &'a Rc<Exchange>,
    splitter: Option<Splitter<'a>>,
    records: Records,
    /// For after the next bytes.
    when_written: WhenWritten,
    sending: Sending,
    input_has_ended: bool,
}

pub(super) async fn serve(service: &Service, transport: &Transport) -> Result<(), Fault> {
    let receiver = Receiver(service.dispatcher.exchanges.open_tunnel());
    let exchange = &receiver.0;
    let opening = exchange.header(Kind::Tunnel, service.connection.slot());
    exchange.send(opening, &[], Payload::Borrowed(&[]));
    let mut tunnel = Tunnel {
        service,
        transport,
        exchange,
        splitter: None,
        records: Records::default(),
        when_written: None,
        sending: Sending::Open,
        input_has_ended: false,
    };
    match poll_fn(|cx| tunnel.poll(cx)).await {
        // What JS was told is written must still arrive.
        Err(cause) if cause == DESTROYED => transport.close(Linger::NONE, Some(LAST_STALL)).await,
        outcome => outcome.inspect_err(|_| exchange.abort(AbortReason::Disconnected)),
    }
}

impl Tunnel<'_> {
    fn poll(&mut self, cx: &mut Context<'_>) -> Poll<Result<(), Fault>> {
        let transport = self.transport;
        transport.receive();
        if self.sending == Sending::Open && self.send(cx)? {
            self.sending = Sending::Ending;
        }
        self.exchange.demand(cx).or(Err(DESTROYED))?;
        self.input_has_ended = self.input_has_ended || self.receive(cx);
        if self.sending == Sending::Ending && transport.poll_shut_down(cx, None)?.is_ready() {
            self.sending = Sending::Ended;
        }
        transport.send(cx, None)?;
        self.records.note_pace(|| transport.is_blocked());
        let is_over = self.input_has_ended && self.sending == Sending::Ended;
        if is_over { Poll::Ready(Ok(())) } else { Poll::Pending }
    }

    /// True once JS has been told of the input's end.
    fn receive(&mut self, cx: &mut Context<'_>) -> bool {
        let (transport, exchange) = (self.transport, self.exchange);
        let overdraft = if transport.peer_has_closed() { LAST_INPUT_BYTES } else { 0 };
        let has_credit = |cx: &mut Context<'_>| {
            exchange.demand(cx).is_ok_and(|js| js.has_asked && js.credit + overdraft > 0)
        };
        // A reset is no end of the input, and must not pass for one.
        let has_ended = transport.input_has_ended() && !transport.has_failed();
        let input = &mut *transport.input();
        if let Some(splitter) = &mut self.splitter
            && !splitter.split(cx, input, has_ended, &mut self.records, has_credit)
        {
            self.splitter = None;
        }
        if !has_credit(cx) {
            return false;
        }
        if has_ended || (self.splitter.is_none() && !input.is_empty()) {
            let header =
                exchange.header(Kind::Data, 0).with(if has_ended { flags::END } else { 0 });
            exchange.send(header, &[], Payload::Owned(input.take(input.len())));
        }
        transport.read_more();
        has_ended
    }

    /// True once JS has ended its output.
    fn send(&mut self, cx: &mut Context<'_>) -> Result<bool, Fault> {
        while self.transport.has_room() {
            let Poll::Ready(next) = self.exchange.poll_chunk(cx, usize::MAX) else { break };
            let Some(chunk) = next.or(Err(DESTROYED))? else { return Ok(true) };
            if chunk.value != 0 {
                self.obey(&chunk)?;
                continue;
            }
            self.records.note_sent(chunk.bytes.len());
            self.transport.output().push(chunk.bytes);
            let receipt = chunk.wants_receipt.then(|| self.exchange.receipt());
            for callback in self.when_written.take().into_iter().chain(receipt) {
                self.transport.when_written(callback);
            }
        }
        Ok(false)
    }

    fn obey(&mut self, Chunk { value, bytes, .. }: &Chunk) -> Result<(), Fault> {
        let (argument, socket) = (value >> packing::MARK, self.transport.socket());
        match Mark::from_code(value % (1 << packing::MARK)).ok_or(RESET)? {
            Mark::Split => {
                self.splitter = Some(Splitter::new(self.service, self.exchange, argument))
            }
            Mark::ResponseBegins => {
                self.when_written = self.records.begin_response(self.service, bytes)
            }
            Mark::ResponseEnds => {
                self.records.end_response((argument % 1000) as u16, (argument / 1000).into());
            }
            Mark::NoDelay => socket.set_no_delay(argument != 0),
            Mark::KeepAlive => socket.set_keep_alive(argument.checked_sub(1)),
            Mark::Reset => {
                socket.flush();
                socket.reset_on_close(true);
                return Err(RESET);
            }
        }
        Ok(())
    }
}
