//! Runs quinn's tasks among the core's own, so that a request changes threads no more often over
//! QUIC than over TCP.

use std::io::{self, ErrorKind};
use std::net::UdpSocket;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Instant;

use quinn::{AsyncTimer, AsyncUdpSocket};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::{Sleep, sleep_until};

use crate::Server;

type QuinnTask = Pin<Box<dyn Future<Output = ()> + Send>>;

/// quinn wants a runtime that any thread may use, so its tasks reach ours by a channel.
#[derive(Debug)]
pub(super) struct Hosted(UnboundedSender<QuinnTask>);

impl Hosted {
    pub fn by(server: &Rc<Server>) -> Self {
        let (sender, mut tasks) = unbounded_channel::<QuinnTask>();
        let host = server.clone();
        server.spawn(async move {
            while let Some(task) = tasks.recv().await {
                host.runtime.spawn(task);
            }
        });
        Self(sender)
    }
}

impl quinn::Runtime for Hosted {
    fn new_timer(&self, deadline: Instant) -> Pin<Box<dyn AsyncTimer>> {
        Box::pin(Timer(Box::pin(sleep_until(deadline.into()))))
    }

    fn spawn(&self, task: QuinnTask) {
        self.0.send(task).ok();
    }

    /// Only for changing an endpoint's socket, which a server never does.
    fn wrap_udp_socket(&self, _: UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        Err(ErrorKind::Unsupported.into())
    }
}

#[derive(Debug)]
struct Timer(Pin<Box<Sleep>>);

impl AsyncTimer for Timer {
    fn reset(mut self: Pin<&mut Self>, deadline: Instant) {
        self.0.as_mut().reset(deadline.into());
    }

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        Future::poll(self.0.as_mut(), cx)
    }
}
