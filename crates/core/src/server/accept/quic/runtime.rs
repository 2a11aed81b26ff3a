//! Runs quinn's tasks among the core's own, so that a request changes threads no more often over
//! QUIC than over TCP.

use std::io::{self, ErrorKind};
use std::net::UdpSocket;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Instant;

use handoff_engine::{Handle, Sleep, Timers};
use quinn::{AsyncTimer, AsyncUdpSocket};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

type QuinnTask = Pin<Box<dyn Future<Output = ()> + Send>>;

/// The engine, presented as a `quinn::Runtime`. quinn needs a runtime that any thread may use, so
/// its tasks reach the engine's thread through a channel.
#[derive(Debug)]
pub(super) struct EngineRuntime {
    tasks: UnboundedSender<QuinnTask>,
    timers: Timers,
}

impl EngineRuntime {
    pub fn new(engine: &Handle) -> Self {
        let (sender, mut tasks) = unbounded_channel::<QuinnTask>();
        let host = engine.clone();
        engine.spawn(async move {
            while let Some(task) = tasks.recv().await {
                host.spawn(task);
            }
        });
        Self { tasks: sender, timers: engine.timers().clone() }
    }
}

impl quinn::Runtime for EngineRuntime {
    fn new_timer(&self, deadline: Instant) -> Pin<Box<dyn AsyncTimer>> {
        Box::pin(Timer {
            sleep: self.timers.sleep_until_real(deadline),
            timers: self.timers.clone(),
        })
    }

    fn spawn(&self, task: QuinnTask) {
        self.tasks.send(task).ok();
    }

    /// Always fails. quinn calls this only to change an endpoint's socket, which a server never
    /// does.
    fn wrap_udp_socket(&self, _: UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        Err(ErrorKind::Unsupported.into())
    }
}

#[derive(Debug)]
struct Timer {
    timers: Timers,
    sleep: Sleep,
}

impl AsyncTimer for Timer {
    fn reset(mut self: Pin<&mut Self>, deadline: Instant) {
        self.sleep = self.timers.sleep_until_real(deadline);
    }

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<()> {
        Pin::new(&mut self.sleep).poll(cx)
    }
}
