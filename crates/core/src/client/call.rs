//! The task that runs one call. It finds a connection, sends the request, and holds the response's
//! body until JS reads the body, discards it, or joins it to a served response.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::{Rc, Weak};
use std::task::{Context, Poll};
use std::time::Duration;

use handoff_engine::{Handle, Timeout, own_waker, timeout};
use handoff_wire::{Kind, Payload, flags};

use super::body::{BodySource, MAX_GATHERED_BYTES, READ_AHEAD_BYTES, UpstreamBody};
use super::dial::dial;
use super::error::CallError;
use super::pool::{Connection, Origin};
use super::request::{Answer, Request};
use crate::peer::Exchange;

/// The limit on making a connection, as in undici. It includes the DNS lookup and the TLS
/// handshake.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// After this long, JS is told that a body has no reader. A discarded body is read until the same
/// deadline.
const CLAIM_TIMEOUT: Duration = Duration::from_millis(50);
/// A sleep that lets the engine read every ready socket, which it does before it fires a timer.
const ONE_TURN: Duration = Duration::from_millis(1);

/// A weak handle by which a `Join` message takes a body from the call's task. It is left with the
/// call's exchange as a parcel, and dropping it does not affect the body.
pub(super) struct Parked(Weak<RefCell<Option<Box<UpstreamBody>>>>);

impl Parked {
    pub fn take(&self) -> Option<Box<UpstreamBody>> {
        let mut body = self.0.upgrade()?.take()?;
        body.dismiss_task();
        Some(body)
    }
}

/// One outbound request, owned by the task that runs it. A request whose body is whole is sent
/// again if the upstream says that it did not act on the request.
pub(super) struct Call {
    engine: Handle,
    exchange: Rc<Exchange>,
    origin: Rc<Origin>,
    request: Request,
    is_reused: bool,
}

impl Call {
    pub fn new(
        engine: &Handle,
        exchange: Rc<Exchange>,
        origin: Rc<Origin>,
        request: Request,
    ) -> Self {
        Self { engine: engine.clone(), exchange, origin, request, is_reused: true }
    }

    pub async fn run(mut self) {
        let mut outcome = self.attempt().await;
        let mut was_refused = false;
        while self.request.whole_body.is_some() {
            match outcome {
                Err(CallError::Displaced(_)) => {}
                Err(CallError::Refused(_)) if !was_refused => was_refused = true,
                _ => break,
            }
            outcome = Box::pin(self.attempt()).await;
        }
        let (source, answer) = match outcome {
            Ok(both) => both,
            Err(error) => return error.tell_js(&self.exchange),
        };
        let waker = own_waker().await;
        if let Some(body) = self.answer(&mut Context::from_waker(&waker), source, &answer) {
            Box::pin(self.hold(body)).await;
        }
    }

    async fn attempt(&mut self) -> Result<(BodySource, Answer), CallError> {
        let mut source = self.send().await?;
        let mut timeout = Timeout::new(&self.engine);
        let head = poll_fn(|cx| {
            let head = source.poll_head(cx);
            // The timeout is suspended while the upload waits for the app, since the upstream is
            // not to blame for that wait.
            let limit = Some(self.request.head_timeout).filter(|_| !self.exchange.is_starved());
            match head.is_pending() && timeout.expired(cx, source.upload_progress(), limit) {
                true => Poll::Ready(Err(CallError::HeadTimeout)),
                false => head,
            }
        });
        let answer = unless_aborted(&self.exchange, head).await?;
        if answer.status == 101 && !self.request.asks_to_upgrade {
            return Err(CallError::UnexpectedStatus(answer.status));
        }
        Ok((source, answer))
    }

    async fn send(&mut self) -> Result<BodySource, CallError> {
        let exchange = self.exchange.clone();
        // JS may have aborted the call already, and it must then not be sent.
        unless_aborted(&exchange, async { Ok(()) }).await?;
        loop {
            let connection = match self.origin.take(self.engine.now()) {
                Some(Connection::Http2(shared)) if shared.has_news() => {
                    self.engine.sleep(ONE_TURN).await;
                    Connection::Http2(shared)
                }
                Some(connection) => connection,
                None => Box::pin(unless_aborted(&exchange, self.connect_in_time())).await?,
            };
            let begin_body = || self.request.begin_body(&exchange, &self.engine);
            match connection {
                Connection::Http1(mut connection) => {
                    connection.send(&self.request, begin_body());
                    return Ok(BodySource::Http1(connection));
                }
                Connection::Http2(shared) => match shared.send(&self.request, begin_body)? {
                    Some(stream) => return Ok(BodySource::Http2(stream)),
                    None if self.is_reused => {}
                    None => return Err(CallError::Closed),
                },
            }
        }
    }

    async fn connect_in_time(&mut self) -> Result<Connection, CallError> {
        let engine = self.engine.clone();
        let connection = timeout(&engine, Some(CONNECT_TIMEOUT), self.connect()).await;
        connection.ok_or(CallError::ConnectTimeout)?
    }

    async fn connect(&mut self) -> Result<Connection, CallError> {
        let may_share = self.request.may_share;
        while may_share && let Some(news) = self.origin.follow() {
            let connections_made = self.origin.shared_total();
            let was_led = self.origin.has_leader();
            news.await;
            if let Some(connection) = self.origin.take(self.engine.now()) {
                return Ok(connection);
            }
            // If the call that was connecting has failed, its followers all connect at once.
            // Otherwise each would wait through the failures of all those before it.
            if was_led && self.origin.shared_total() == connections_made {
                break;
            }
        }
        self.is_reused = false;
        let _lead = may_share.then(|| self.origin.lead());
        let connection = dial(&self.engine, &self.exchange).await?;
        self.origin.note_new(&connection);
        Ok(connection)
    }

    /// Sends JS the response's head. Returns the body, unless the whole body went with the head.
    fn answer(
        &self,
        cx: &mut Context<'_>,
        source: BodySource,
        answer: &Answer,
    ) -> Option<Box<UpstreamBody>> {
        let mut marks = if self.is_reused { flags::REUSED } else { 0 };
        if matches!(source, BodySource::Http2(_)) {
            marks |= flags::SHARED;
        }
        let (exchange, origin) = (self.exchange.clone(), self.origin.clone());
        let mut body = UpstreamBody::new(&self.engine, exchange, origin, source, answer);
        body.fill(cx, READ_AHEAD_BYTES);
        let whole = body.take_whole();
        if let Some(whole) = &whole {
            body.note_told();
            marks |= flags::END | if whole.is_ascii() { flags::ASCII } else { 0 };
        }
        let header = self.exchange.header(Kind::Answer, answer.status.into()).with(marks);
        self.exchange.send(
            header,
            &answer.text,
            Payload::Borrowed(whole.as_deref().unwrap_or(&[])),
        );
        whole.is_none().then(|| Box::new(body))
    }

    async fn hold(&self, body: Box<UpstreamBody>) {
        let held = Rc::new(RefCell::new(Some(body)));
        self.exchange.leave_parcel(Parked(Rc::downgrade(&held)));
        let mut claim = Some(self.engine.sleep(CLAIM_TIMEOUT));
        poll_fn(|cx| {
            let Some(body) = &mut *held.borrow_mut() else { return Poll::Ready(()) };
            let demand = loop {
                let Ok(demand) = self.exchange.demand(cx) else {
                    body.note_told();
                    return Poll::Ready(());
                };
                let gathers = demand.collects
                    && body.length().is_none_or(|it| it <= MAX_GATHERED_BYTES as u64);
                body.fill(cx, if gathers { MAX_GATHERED_BYTES } else { READ_AHEAD_BYTES });
                let is_due = !gathers || body.has_arrived() || body.holds(MAX_GATHERED_BYTES);
                if !demand.has_reader() || demand.credit <= 0 || !body.has_chunks() || !is_due {
                    break demand;
                }
                body.send_to_js();
            };
            if demand.has_reader() {
                let is_over = body.has_arrived() && !body.has_chunks();
                return if is_over { Poll::Ready(()) } else { Poll::Pending };
            }
            let is_due = claim.take_if(|timer| Pin::new(timer).poll(cx).is_ready()).is_some();
            if demand.has_discarded && (claim.is_none() || body.has_arrived()) {
                body.note_told();
                return Poll::Ready(());
            }
            if is_due {
                let end = if body.has_arrived() { flags::END } else { 0 };
                let unread = self.exchange.header(Kind::Unread, 0).with(end);
                self.exchange.send(unread, &[], Payload::Borrowed(&[]));
            }
            Poll::Pending
        })
        .await;
    }
}

async fn unless_aborted<T>(
    exchange: &Exchange,
    work: impl Future<Output = Result<T, CallError>>,
) -> Result<T, CallError> {
    let mut work = pin!(work);
    poll_fn(|cx| match exchange.demand(cx) {
        Ok(_) => work.as_mut().poll(cx),
        Err(_) => Poll::Ready(Err(CallError::Aborted)),
    })
    .await
}
