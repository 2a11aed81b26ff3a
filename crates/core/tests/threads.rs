//! Tests the scheduler of several JS threads. The tests move the clock, and play the threads.

#![cfg(unix)]

mod rig;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::Write;
use std::os::unix::net::UnixStream;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use handoff_core::{Claims, Config, LogQueue, Peer, Runtime, Server, ThreadsConfig};
use handoff_engine::{Engine, Options};
use handoff_wire::{Header, Id, Kind, Message, flags};

struct Thread {
    peer: Rc<Peer>,
    claims: Arc<Claims>,
    unread: Rc<RefCell<VecDeque<Id>>>,
    seen: Cell<u32>,
}

impl Thread {
    /// Reads messages until the thread claims a request, and returns that request's id. The thread
    /// then counts as being in the request's handler.
    fn begin(&self) -> Option<Id> {
        let next = std::iter::from_fn(|| self.unread.borrow_mut().pop_front())
            .find(|_| self.claims.claim(self.seen.replace(self.seen.get() + 1)));
        next.or_else(|| {
            self.claims.pass(self.seen.get());
            None
        })
    }
}

struct Rig {
    runtime: Runtime,
    engine: Engine,
}

impl Rig {
    fn new() -> Self {
        let engine = Engine::new(Options::default()).unwrap();
        let runtime = Runtime::new(engine.handle());
        let threads = Some(ThreadsConfig { count: 2, affinity: None });
        let config = Config { threads, max_connections: 1000, max_requests: 1000, ..rig::config() };
        runtime.add_server(config, LogQueue::default()).start(None);
        Self { runtime, engine }
    }

    fn server(&self) -> &Server {
        self.runtime.server().unwrap()
    }

    fn seat(&self, seat: u16) -> Thread {
        let (claims, unread) = (Arc::<Claims>::default(), Rc::<RefCell<VecDeque<Id>>>::default());
        let sink = unread.clone();
        let outbox = Rc::new(move |Message { header, .. }: Message<'_>| {
            sink.borrow_mut().extend((header.kind == Kind::Request as u8).then_some(header.id));
        });
        let peer = self.runtime.add_peer(outbox, false);
        self.server().add_thread(&peer, claims.clone());
        self.server().seat_thread(&peer, seat);
        Thread { peer, claims, unread, seen: Cell::new(0) }
    }

    fn ask(&self) -> UnixStream {
        let (mut client, socket) = UnixStream::pair().unwrap();
        client.set_nonblocking(true).unwrap();
        client.write_all(b"GET / HTTP/1.1\r\nHost: a\r\n\r\n").unwrap();
        self.server().adopt(socket.into()).unwrap();
        client
    }

    fn answer(&self, thread: &Thread, id: Id) {
        let header = Header::new(Kind::Response, id, 200).with(flags::END);
        self.runtime.receive(&thread.peer, header.into()).unwrap();
    }

    fn pass(&self, milliseconds: u64) {
        self.engine.handle().skip(Duration::from_millis(milliseconds));
        for _ in 0..4 {
            self.engine.turn(false, &mut || false);
            self.server().balance_threads();
        }
    }
}

fn status_of(client: &mut UnixStream) -> String {
    String::from_utf8_lossy(rig::read_waiting(client).0.get(9..12).unwrap_or_default()).into()
}

#[test]
fn a_request_that_no_thread_can_take_gets_503_after_ten_seconds() {
    let rig = Rig::new();
    let mut client = rig.ask();
    rig.pass(0);
    rig.pass(9000);
    assert_eq!(status_of(&mut client), "");
    rig.pass(1000);
    assert_eq!(status_of(&mut client), "503");
}

#[test]
fn each_request_begins_once_and_fails_only_if_its_thread_dies_in_it() {
    for seed in 0..50 {
        let (rig, mut random) = (Rig::new(), fastrand::Rng::with_seed(seed));
        let mut threads = [(rig.seat(1), None), (rig.seat(2), None)];
        let (mut clients, mut begun, mut killed) = (Vec::new(), Vec::new(), 0);
        for step in 0..600 {
            let seat = random.usize(..2);
            let (thread, running) = &mut threads[seat];
            match if step < 300 { random.u8(..20) } else { 19 } {
                0..4 => clients.push(rig.ask()),
                4..8 => rig.pass(2),
                8 => {
                    rig.runtime.remove_peer(thread.peer.index());
                    killed += usize::from(running.take().is_some());
                    *thread = rig.seat(seat as u16 + 1);
                }
                _ => {
                    running.take().inspect(|&id| rig.answer(thread, id));
                    *running = thread.begin().inspect(|&id| begun.push(id));
                }
            }
            rig.pass(0);
        }
        let statuses: Vec<_> = clients.iter_mut().map(status_of).collect();
        let count = |status| statuses.iter().filter(|it| *it == status).count();
        assert_eq!((count("200"), count("500")), (clients.len() - killed, killed), "seed {seed}");
        begun.sort();
        assert!(begun.len() == clients.len() && begun.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
