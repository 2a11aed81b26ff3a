//! The floor: the server's own engine with nothing on it. It answers each blank line that it reads,
//! and parses nothing, so its cost is that of the kernel.

use std::future::poll_fn;
use std::io;
use std::net::Ipv4Addr;
use std::task::Poll;

use bytes::Bytes;
use clap::Args;
use handoff_engine::{Engine, Handle, Listener, Socket, bind_tcp};
use memchr::memmem::Finder;

/// The flags of `handoff-load floor`, which give the one response that it serves.
#[derive(Args)]
pub struct Options {
    /// The whole response, head and body
    #[arg(long)]
    response: String,
}

pub fn run(options: &Options) -> io::Result<()> {
    let io_uring = std::env::var_os("HANDOFF_IO_URING").is_none_or(|value| value != "0");
    let engine = Engine::new(handoff_engine::Options { io_uring, ..Default::default() })?;
    let socket = bind_tcp((Ipv4Addr::LOCALHOST, 0).into(), Default::default())?;
    println!("Listening on http://{}/ (peer)", socket.local_addr()?);
    let (handle, response) = (engine.handle().clone(), Bytes::from(options.response.clone()));
    let listener = Listener::new(&handle, socket.into())?;
    engine.handle().spawn(poll_fn(move |cx| {
        listener.set_waker(cx.waker());
        while let Ok(Some(socket)) = listener.accept() {
            serve(&handle, socket, response.clone());
        }
        Poll::Pending
    }));
    loop {
        engine.turn(true, &mut || false);
        // `inline` waits for a lone client without sleeping, and would otherwise beat the floor.
        while engine.turn_if_reply_comes(&mut || false) {}
    }
}

/// Answers the requests of one connection. A request must come in one piece, as small ones do on
/// loopback.
fn serve(engine: &Handle, socket: Socket, response: Bytes) {
    let end_of_head = Finder::new(b"\r\n\r\n");
    engine.spawn(poll_fn(move |cx| {
        socket.set_waker(cx.waker());
        let input = std::mem::take(&mut *socket.input());
        end_of_head.find_iter(&input).for_each(|_| socket.output().push(response.clone()));
        socket.flush();
        socket.read_more();
        if socket.input_has_ended() { Poll::Ready(()) } else { Poll::Pending }
    }));
}
