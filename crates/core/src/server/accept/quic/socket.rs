//! Adapts a UDP socket for quinn. quinn-udp makes the system calls, for many datagrams at a time.

use std::io::{self, ErrorKind, IoSliceMut};
use std::net::{SocketAddr, UdpSocket};
use std::pin::Pin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Wake, Waker, ready};
use std::time::{Duration, Instant};

use handoff_engine::{Handle, Sleep, Timers, Watch};
use quinn::udp::{RecvMeta, Transmit, UdpSocketState};
use quinn::{AsyncUdpSocket, UdpPoller};

/// The pause before the next send once the socket is full. The socket is seldom full, and watching
/// it for room would bring an event after every send.
const FULL_PAUSE: Duration = Duration::from_millis(1);

/// The UDP socket of a QUIC endpoint, which quinn owns and shares among its connections.
#[derive(Debug)]
pub(super) struct Datagrams {
    socket: UdpSocket,
    state: UdpSocketState,
    reader: Arc<Reader>,
    was_full: AtomicBool,
    timers: Timers,
}

impl Datagrams {
    /// Wraps `socket`. The caller must keep the returned `Watch`, or quinn is not woken when
    /// datagrams arrive.
    pub fn new(socket: UdpSocket, engine: &Handle) -> io::Result<(Self, Watch)> {
        let state = UdpSocketState::new((&socket).into())?;
        let reader = Arc::<Reader>::default();
        let watch = Watch::new(engine, socket.try_clone()?.into())?;
        watch.set_waker(&reader.clone().into());
        let timers = engine.timers().clone();
        Ok((Self { socket, state, reader, was_full: false.into(), timers }, watch))
    }
}

impl AsyncUdpSocket for Datagrams {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(Writer { socket: self, pause: None })
    }

    fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
        let sent = self.state.send((&self.socket).into(), transmit);
        self.was_full.store(sent.is_err(), Relaxed);
        sent
    }

    fn poll_recv(
        &self,
        cx: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        match self.state.recv((&self.socket).into(), buffers, meta) {
            Ok(count) => return Poll::Ready(Ok(count)),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                self.reader.replace(Some(cx.waker().clone()));
            }
            // The error concerns one datagram or one peer. If quinn saw it, the endpoint would end.
            Err(_) => cx.waker().wake_by_ref(),
        }
        Poll::Pending
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }

    fn max_transmit_segments(&self) -> usize {
        self.state.max_gso_segments()
    }

    fn max_receive_segments(&self) -> usize {
        self.state.gro_segments()
    }

    fn may_fragment(&self) -> bool {
        self.state.may_fragment()
    }
}

/// The waker of the task that waits for datagrams. It is set and woken on one thread, so no arrival
/// is missed.
#[derive(Debug, Default)]
struct Reader(Mutex<Option<Waker>>);

impl Reader {
    fn replace(&self, task: Option<Waker>) -> Option<Waker> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), task)
    }
}

impl Wake for Reader {
    fn wake(self: Arc<Self>) {
        if let Some(task) = self.replace(None) {
            task.wake();
        }
    }
}

/// One connection's wait for room to send.
#[derive(Debug)]
struct Writer {
    socket: Arc<Datagrams>,
    pause: Option<Sleep>,
}

impl UdpPoller for Writer {
    fn poll_writable(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        if self.socket.was_full.load(Relaxed) {
            let Self { socket, pause } = &mut *self;
            let sleep = || socket.timers.sleep_until_real(Instant::now() + FULL_PAUSE);
            ready!(Pin::new(pause.get_or_insert_with(sleep)).poll(cx));
        }
        self.pause = None;
        Poll::Ready(Ok(()))
    }
}
