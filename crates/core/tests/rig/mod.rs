//! A test server whose clients are Unix sockets, and whose JS side the test plays. The fuzzer uses
//! it too.

#![allow(dead_code)]

use std::cell::RefCell;
use std::io::{ErrorKind, Read, Write};
use std::os::unix::net::UnixStream;
use std::rc::Rc;

use handoff_core::{
    Config, Http2Config, LogQueue, Paths, Peer, Runtime, Server, StopMode, WebSocketConfig,
};
use handoff_engine::{Engine, Options};
use handoff_pipe::{Frame, Pipe};
use handoff_wire::{Header, Id, Kind, Message};

/// A copy of a message that the core has sent to JS.
pub struct Heard {
    pub header: Header,
    pub text: Vec<u8>,
    pub body: Vec<u8>,
}

/// A running server with one peer, whose messages collect in `heard`. The engine runs only in
/// `settle`, on the test's thread. Dropping the rig closes the server's sockets.
pub struct Rig {
    runtime: Runtime,
    peer: Rc<Peer>,
    pub heard: Rc<RefCell<Vec<Heard>>>,
    engine: Engine,
}

impl Rig {
    pub fn new() -> Self {
        let engine = Engine::new(Options::default()).unwrap();
        let heard = Rc::<RefCell<Vec<Heard>>>::default();
        let sink = heard.clone();
        let outbox = Rc::new(move |Message { header, text, body }: Message<'_>| {
            sink.borrow_mut().push(Heard { header, text: text.to_vec(), body: body.to_vec() });
        });
        let runtime = Runtime::new(engine.handle());
        let peer = runtime.add_peer(outbox, true);
        runtime.add_server(config(), LogQueue::default()).start(None);
        Self { runtime, peer, heard, engine }
    }

    pub fn server(&self) -> &Server {
        self.runtime.server().unwrap()
    }

    /// Gives the server a message, as JS would.
    pub fn receive(&self, message: Message<'_>) {
        self.runtime.receive(&self.peer, message).ok();
    }

    pub fn connect(&self) -> UnixStream {
        let (client, socket) = UnixStream::pair().unwrap();
        client.set_nonblocking(true).unwrap();
        self.server().adopt(socket.into()).unwrap();
        client
    }

    /// Runs a few turns of the engine, so that the server acts on its input and its messages.
    pub fn settle(&self) {
        (0..4).for_each(|_| self.engine.turn(false, &mut || false));
    }

    pub fn ids_of(&self, kind: Kind) -> Vec<Id> {
        let heard = self.heard.borrow();
        heard.iter().filter(|it| it.header.kind == kind as u8).map(|it| it.header.id).collect()
    }
}

/// Returns the bytes that the client has received so far, and whether its connection has ended.
pub fn read_waiting(client: &mut UnixStream) -> (Vec<u8>, bool) {
    let mut bytes = Vec::new();
    let outcome = client.read_to_end(&mut bytes);
    (bytes, !outcome.is_err_and(|error| error.kind() == ErrorKind::WouldBlock))
}

pub fn config() -> Config {
    Config {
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
            deflates: true,
            max_unsent_bytes: 1,
        }),
        compression: None,
        metrics: Some(Default::default()),
        allowed_hosts: None,
        logged: Paths(vec![String::new()]),
        logged_fields: Vec::new(),
        trace: true,
        id_parameter: None,
        server_timing: Paths(vec![String::new()]),
        max_head_bytes: 65_536,
        max_body_bytes: 10_000,
        max_connections: 10,
        max_requests: 10,
        threads: None,
    }
}

const REQUESTS: [&[u8]; 6] = [
    b"GET / HTTP/1.1\r\nHost: a\r\n\r\n",
    b"HEAD / HTTP/1.1\r\nHost: a\r\n\r\n",
    b"GET / HTTP/1.0\r\nConnection: keep-alive\r\n\r\n",
    b"POST / HTTP/1.1\r\nHost: a\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\nabc",
    b"GET / HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\
      Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
    // This is HTTP/2's preface, empty SETTINGS, and HEADERS for GET http://a/.
    b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0\
      \0\0\x06\x01\x05\0\0\0\x01\x82\x86\x84\x01\x01a",
];

/// One action of the JS side. A `Frame` is well formed, so that it gets past the decoder to the
/// code that acts on messages.
#[derive(Clone, Debug)]
pub enum Step {
    Raw(Vec<u8>),
    Attachment(Vec<u8>),
    Frame { kind: u8, flags: u16, client: u8, value: u32, text: Vec<u8>, body: Vec<u8> },
    Yield,
}

/// Opens a request of each kind, and takes the steps. Returns what each client received, or `None`
/// if the server did not manage to stop.
pub fn run(steps: Vec<Step>) -> Option<Vec<Vec<u8>>> {
    let rig = Rig::new();
    let mut clients = REQUESTS.map(|request| {
        let mut client = rig.connect();
        client.write_all(request).unwrap();
        rig.settle();
        client
    });
    let ids = rig.ids_of(Kind::Request);
    assert_eq!(ids.len(), REQUESTS.len());

    let (pipe, js) = Pipe::batched(0);
    for step in steps {
        let mut bytes = Vec::new();
        match step {
            Step::Raw(raw) => bytes = raw,
            Step::Attachment(attachment) => js.attach(attachment.into()),
            Step::Yield => rig.settle(),
            Step::Frame { kind, flags, client, value, text, body } => {
                let kind = Kind::ALL[usize::from(kind) % Kind::ALL.len()];
                let id = ids[usize::from(client) % ids.len()];
                let header = Header::new(kind, id, value).with(flags.into());
                Frame { header, text: &text, body: &body }.append_to(&mut bytes);
            }
        }
        js.give(&bytes);
        pipe.receive(|message| rig.receive(message)).ok();
    }
    rig.settle();
    rig.server().stop(StopMode::Immediate);
    rig.settle();
    let received = clients.iter_mut().map(|client| read_waiting(client).0).collect();
    (rig.ids_of(Kind::Stopped).len() == 1).then_some(received)
}
