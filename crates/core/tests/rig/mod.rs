//! A server with clients in memory, whose JS side says whatever it is told to. The fuzzer in
//! crates/fuzz uses it too.

use std::any::Any;
use std::cell::RefCell;
use std::io;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::os::fd::OwnedFd;
use std::rc::Rc;
use std::sync::LazyLock;
use std::task::{Context, Poll, Waker};

use bytes::Bytes;
use handoff_core::{
    Accepted, Config, Http2Config, Listener, Outbox, Paths, Routes, Runtime, Server, Task,
    WebSocketConfig,
};
use handoff_wire::{Frame, Header, Id, Kind, Message, read_messages};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::runtime::{Builder, LocalOptions};

const REQUESTS: [&[u8]; 6] = [
    b"GET / HTTP/1.1\r\nHost: a\r\n\r\n",
    b"HEAD / HTTP/1.1\r\nHost: a\r\n\r\n",
    b"GET / HTTP/1.0\r\nConnection: keep-alive\r\n\r\n",
    b"POST / HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\nabc",
    b"GET / HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
      Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
    // The preface, empty SETTINGS, and HEADERS for GET http://a/.
    b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0\
      \0\0\x06\x01\x05\0\0\0\x01\x82\x86\x84\x01\x01a",
];

/// One thing that JS does. Well-formed frames get past the decoder, to what acts on them.
#[derive(Clone, Debug)]
pub enum Step {
    Raw(Vec<u8>),
    Parcel(Vec<u8>),
    Frame {
        kind: u8,
        flags: u8,
        client: u8,
        value: u32,
        text: Vec<u8>,
        body: Vec<u8>,
    },
    /// Lets the server act on what it has got.
    Yield,
}

/// Returns what each client received, or `None` if the server did not manage to stop.
pub fn run(steps: Vec<Step>) -> Option<Vec<Vec<u8>>> {
    let runtime = Builder::new_current_thread().enable_time().build_local(LocalOptions::default());
    runtime.unwrap().block_on(async {
        let (sockets, mut clients): (Vec<_>, Vec<_>) =
            REQUESTS.iter().map(|_| tokio::io::duplex(1 << 20)).unzip();
        let heard = Rc::new(RefCell::new(Vec::new()));
        let server = start(sockets, Heard(heard.clone()));
        for (client, request) in clients.iter_mut().rev().zip(REQUESTS) {
            client.write_all(request).await.unwrap();
            settle().await;
        }
        let is_request = |header: &&Header| header.kind == Kind::Request;
        let ids: Vec<Id> =
            heard.borrow().iter().filter(is_request).map(|header| header.id).collect();
        assert_eq!(ids.len(), REQUESTS.len());

        let parcels = RefCell::new(Vec::new());
        for step in steps {
            let mut bytes = Vec::new();
            match step {
                Step::Raw(raw) => bytes = raw,
                Step::Parcel(parcel) => parcels.borrow_mut().push(Bytes::from(parcel)),
                Step::Yield => settle().await,
                Step::Frame { kind, flags, client, value, text, body } => {
                    let kind = Kind::ALL[usize::from(kind) % Kind::ALL.len()];
                    let id = ids[usize::from(client) % ids.len()];
                    let header = Header::new(kind, id, value).with(flags.into());
                    Frame { header, text: &text, body: &body }.append_to(&mut bytes);
                }
            }
            read_messages(&bytes, || parcels.borrow_mut().pop(), |it| server.receive(it)).ok();
        }
        settle().await;
        server.stop(true);
        let mut received = vec![Vec::new(); clients.len()];
        for (client, bytes) in clients.iter_mut().rev().zip(&mut received) {
            client.read_to_end(bytes).await.unwrap();
        }
        settle().await;
        heard.borrow().iter().any(|header| header.kind == Kind::Stopped).then_some(received)
    })
}

async fn settle() {
    for _ in 0..4 {
        tokio::task::yield_now().await;
    }
}

fn start(sockets: Vec<DuplexStream>, heard: Heard) -> Rc<Server> {
    static UNUSED: LazyLock<TcpListener> =
        LazyLock::new(|| TcpListener::bind("127.0.0.1:0").unwrap());
    let config = Config {
        http1: true,
        http2: Some(Http2Config {
            stream_window: 65_535,
            connection_window: 65_535,
            max_frame_bytes: 16_384,
            max_streams: 1,
        }),
        http3: None,
        websocket: Some(WebSocketConfig {
            max_message_bytes: 1,
            idle_timeout: None,
            send_pings: false,
        }),
        logged: Paths(vec![String::new()]),
        trace: true,
        server_timing: Paths(vec![String::new()]),
        max_head_bytes: 65_536,
        max_body_bytes: 100,
        max_connections: 10,
        max_requests: 10,
        head_timeout: None,
        idle_timeout: None,
        stop_timeout: None,
    };
    let runtime = Box::new(InMemory(Rc::new(RefCell::new(sockets))));
    let server =
        Server::new(config, UNUSED.try_clone().unwrap(), runtime, Box::new(heard)).unwrap();
    server.start(Routes::default());
    server
}

struct Heard(Rc<RefCell<Vec<Header>>>);

impl Outbox for Heard {
    fn send(&self, message: Message<'_>) {
        self.0.borrow_mut().push(message.header);
    }
}

#[derive(Clone)]
struct InMemory(Rc<RefCell<Vec<DuplexStream>>>);

impl Runtime for InMemory {
    fn spawn(&self, task: Task) {
        tokio::task::spawn_local(task);
    }

    fn listen(&self, _: TcpListener) -> io::Result<Box<dyn Listener>> {
        Ok(Box::new(self.clone()))
    }

    fn adopt(&self, _: TcpStream, _: SocketAddr) -> io::Result<Accepted> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn watch(&self, _: OwnedFd, _: Waker) -> io::Result<Box<dyn Any>> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl Listener for InMemory {
    fn poll_accept(&self, _: &mut Context<'_>) -> Poll<io::Result<Accepted>> {
        let address = SocketAddr::from(([127, 0, 0, 1], 1));
        let Some(socket) = self.0.borrow_mut().pop() else { return Poll::Pending };
        Poll::Ready(Ok(Accepted {
            socket: Box::new(socket),
            local: address,
            peer: address,
            arrival: None,
        }))
    }

    fn into_std(self: Box<Self>) -> io::Result<TcpListener> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
