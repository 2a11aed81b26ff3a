//! A connection whose bytes belong to JS: they cross as they are, and each direction ends by itself.

use std::future::poll_fn;
use std::rc::Rc;
use std::task::{Context, Poll};

use handoff_wire::{AbortReason, Kind, Payload, flags};

use crate::connection::Fault;
use crate::exchange::{Exchange, Receiver};
use crate::request::{LAST_INPUT_BYTES, Service};
use crate::transport::{Linger, Transport};

const DESTROYED: Fault = Fault::Borrowed("the app ended the connection");

#[derive(PartialEq, Eq)]
enum Sending {
    Open,
    Ending,
    Ended,
}

pub(super) async fn serve(service: &Service, transport: &Transport) -> Result<(), Fault> {
    let connection = &service.connection;
    let receiver = Receiver(service.dispatcher.exchanges.open_tunnel());
    let exchange = &receiver.0;
    exchange.grant(connection.config().policy.unasked_bytes.into());
    exchange.send(exchange.header(Kind::Tunnel, connection.slot()), &[], Payload::Borrowed(&[]));

    let (mut input_has_ended, mut sending) = (false, Sending::Open);
    let outcome = poll_fn(|cx| {
        let stall_limit = connection.timeouts().stall;
        transport.receive();
        if sending == Sending::Open && has_sent_all(cx, exchange, transport)? {
            sending = Sending::Ending;
        }
        let credit = exchange.demand(cx).or(Err(DESTROYED))?.credit;
        input_has_ended = input_has_ended || has_received_all(exchange, transport, credit);
        if sending == Sending::Ending && transport.poll_shut_down(cx, stall_limit)?.is_ready() {
            sending = Sending::Ended;
        }
        transport.send(cx, stall_limit)?;
        let is_over = input_has_ended && sending == Sending::Ended;
        if is_over { Poll::Ready(Ok(())) } else { Poll::Pending }
    })
    .await;
    match &outcome {
        Ok(()) => {}
        // What JS was told is written must still arrive.
        Err(cause) if *cause == DESTROYED => {
            transport.close(Linger::SHORT, connection.timeouts().stall).await.ok();
        }
        Err(_) => exchange.abort(AbortReason::Disconnected),
    }
    outcome
}

fn has_received_all(exchange: &Exchange, transport: &Transport, credit: i64) -> bool {
    if credit + if transport.peer_has_closed() { LAST_INPUT_BYTES } else { 0 } <= 0 {
        return false;
    }
    // A reset is no end of the input, and must not pass for one.
    let has_ended = transport.input_has_ended() && !transport.has_failed();
    let input = &mut *transport.input();
    if !input.is_empty() || has_ended {
        let header = exchange.header(Kind::Data, 0).with(if has_ended { flags::END } else { 0 });
        exchange.send(header, &[], Payload::Owned(input.take(input.len())));
    }
    transport.read_more();
    has_ended
}

fn has_sent_all(
    cx: &mut Context<'_>,
    exchange: &Rc<Exchange>,
    transport: &Transport,
) -> Result<bool, Fault> {
    while transport.has_room() {
        let Poll::Ready(next) = exchange.poll_chunk(cx, usize::MAX) else { break };
        let Some(chunk) = next.or(Err(DESTROYED))? else { return Ok(true) };
        transport.output().push(chunk.bytes);
        if chunk.wants_receipt {
            transport.when_written(exchange.receipt());
        }
    }
    Ok(false)
}
