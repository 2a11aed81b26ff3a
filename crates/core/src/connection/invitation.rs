//! "100 Continue" on HTTP/2 and 3. It is due when the body is first read, which may be in another task.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use http::{HeaderMap, Response, StatusCode};
use tokio::sync::oneshot;

use crate::http::expects_continue;

/// The body's half.
pub(super) struct Invite(Option<oneshot::Sender<()>>);

impl Invite {
    pub fn send(&mut self) {
        self.0.take().map(|sender| sender.send(()));
    }
}

/// The response's half.
pub(super) struct Invitation(Option<oneshot::Receiver<()>>);

impl Invitation {
    pub fn new(request_headers: &HeaderMap) -> (Self, Invite) {
        let (sender, receiver) = expects_continue(request_headers).then(oneshot::channel).unzip();
        (Self(receiver), Invite(sender))
    }

    /// Ready once at most.
    pub fn poll_due(&mut self, cx: &mut Context<'_>) -> Poll<()> {
        let Some(receiver) = &mut self.0 else { return Poll::Pending };
        let signal = ready!(Pin::new(receiver).poll(cx));
        self.0 = None;
        if signal.is_ok() { Poll::Ready(()) } else { Poll::Pending }
    }
}

pub(super) fn go_on() -> Response<()> {
    let mut response = Response::new(());
    *response.status_mut() = StatusCode::CONTINUE;
    response
}
