//! Tests that a runtime needs no server, and keeps its peers apart.

#![cfg(unix)]

use std::cell::RefCell;
use std::io::Write;
use std::os::unix::net::UnixStream;
use std::rc::Rc;

use handoff_core::Runtime;
use handoff_engine::{Engine, Options, Socket};
use handoff_wire::{Id, Message};

#[test]
fn two_peers_with_the_same_id_each_get_their_own_input_with_no_server() {
    let engine = Engine::new(Options::default()).unwrap();
    let runtime = Runtime::new(engine.handle());
    let heard = [b"one", b"two"].map(|text| {
        let heard = Rc::<RefCell<Vec<u8>>>::default();
        let sink = heard.clone();
        let outbox = Rc::new(move |message: Message<'_>| sink.borrow_mut().extend(message.text));
        let (mut client, socket) = UnixStream::pair().unwrap();
        client.write_all(text).unwrap();
        let socket = Socket::adopt(engine.handle(), socket.into()).unwrap();
        runtime.add_peer(outbox, false).leases().begin(Id { slot: 0, generation: 0 }, socket);
        heard
    });
    (0..4).for_each(|_| engine.turn(false, &mut || false));
    assert_eq!(heard.map(|heard| heard.take()), [b"one", b"two"]);
    assert!(runtime.server().is_none());
}
