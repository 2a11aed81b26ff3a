//! Tests the engine through its public API. Each socket test runs with io_uring and with plain
//! calls.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io::{ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::task::Poll;
use std::time::{Duration, Instant};

use handoff_engine::{
    Engine, Input, Listener, Options, Output, ResolveError, Socket, Timeout, bind_tcp, resolve,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tokio::task::yield_now;

const HOUR: Duration = Duration::from_secs(3600);

fn on_both_paths(test: impl Fn(&Engine)) {
    for io_uring in [false, true] {
        let engine = Engine::new(Options { io_uring, ..Options::default() }).unwrap();
        if engine.handle().uses_io_uring() == io_uring {
            test(&engine);
        } else {
            const WHY: &str = "io_uring is refused here: allow its system calls to test that path";
            assert!(io_uring && std::env::var_os("CI").is_none(), "{WHY}");
            eprintln!("skipped: {WHY}");
        }
    }
}

fn plain() -> Engine {
    Engine::new(Options::default()).unwrap()
}

fn turn(engine: &Engine) {
    engine.turn(false, &mut || false);
}

fn turn_until(engine: &Engine, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < Duration::from_secs(30), "it never happened");
        turn(engine);
    }
}

fn connect(engine: &Engine, count: usize) -> Vec<(Socket, TcpStream)> {
    let bound = bind_tcp(([127, 0, 0, 1], 0).into(), Default::default()).unwrap();
    let address = bound.local_addr().unwrap();
    let listener = Listener::new(engine.handle(), bound.into()).unwrap();
    assert!(listener.accept().unwrap().is_none());
    let pair = |_| {
        let client = TcpStream::connect(address).unwrap();
        (std::iter::repeat_with(|| listener.accept().unwrap()).flatten().next().unwrap(), client)
    };
    (0..count).map(pair).collect()
}

fn pattern(length: usize, seed: usize) -> Vec<u8> {
    (0..length).map(|index| ((index * 31 + seed) % 251) as u8).collect()
}

#[test]
fn many_sockets_each_echo_their_own_bytes() {
    on_both_paths(|engine| {
        let mut clients = Vec::new();
        for (seed, (socket, mut client)) in connect(engine, 200).into_iter().enumerate() {
            engine.handle().spawn(poll_fn(move |cx| {
                socket.set_waker(cx.waker());
                let length = socket.input().len();
                socket.output().push(socket.input().take(length));
                socket.flush();
                socket.read_more();
                Poll::Pending
            }));
            let sent = pattern([1, 100, 4096, 4097, 40_000][seed % 5], seed);
            client.write_all(&sent).unwrap();
            client.set_nonblocking(true).unwrap();
            clients.push((client, sent));
        }
        for (mut client, sent) in clients {
            let mut echoed = Vec::new();
            turn_until(engine, || {
                client.read_to_end(&mut echoed).unwrap_err();
                echoed.len() >= sent.len()
            });
            assert!(echoed == sent);
        }
    });
}

#[test]
fn output_waits_for_a_slow_reader_and_says_when_it_is_written() {
    on_both_paths(|engine| {
        let (sent, written) = (pattern(24_000_000, 1), Rc::new(Cell::new(0)));
        let pairs = connect(engine, 2);
        for (socket, _) in &pairs {
            let written = written.clone();
            socket.output().append(&sent);
            socket.output().when_removed(Box::new(move || written.update(|count| count + 1)));
            socket.flush();
        }
        turn(engine);
        assert_eq!(written.get(), 0);
        for (socket, mut client) in pairs {
            assert!(socket.is_blocked() && socket.unacknowledged() > 0);
            client.set_nonblocking(true).unwrap();
            let mut received = Vec::new();
            turn_until(engine, || {
                client.read_to_end(&mut received).unwrap_err();
                received.len() == sent.len() && socket.delivered() == sent.len() as i64
            });
            assert!(received == sent);
        }
        assert_eq!(written.get(), 2);
    });
}

#[test]
fn a_close_is_seen_behind_unread_input_and_loses_none_of_it() {
    on_both_paths(|engine| {
        let pairs = connect(engine, 2);
        for (_, client) in &pairs {
            (&*client).write_all(b"last words").unwrap();
            client.shutdown(Shutdown::Write).unwrap();
        }
        turn_until(engine, || pairs.iter().all(|(socket, _)| socket.remote_has_closed()));
        assert!(pairs.iter().all(|(socket, _)| socket.received() == 0));
        turn_until(engine, || {
            pairs.iter().for_each(|(socket, _)| socket.read_more());
            pairs.iter().all(|(socket, _)| socket.input_has_ended())
        });
        assert!(pairs.iter().all(|(socket, _)| &socket.input()[..] == b"last words"));
    });
}

#[test]
fn a_reset_shows_at_the_other_end() {
    on_both_paths(|engine| {
        let (socket, mut client) = connect(engine, 1).remove(0);
        socket.reset_on_close(true);
        drop(socket);
        assert_eq!(client.read(&mut [0]).unwrap_err().kind(), ErrorKind::ConnectionReset);

        let (socket, client) = connect(engine, 1).remove(0);
        socket2::SockRef::from(&client).set_linger(Some(Duration::ZERO)).unwrap();
        drop(client);
        turn_until(engine, || socket.error().is_some());
    });
}

/// Starts a timeout that stays in one state, and returns a flag that tells whether it has expired.
fn time_out(engine: &Engine, limit: Duration) -> Rc<Cell<bool>> {
    let (expired, mut timeout) = (Rc::new(Cell::new(false)), Timeout::new(engine.handle()));
    let seen = expired.clone();
    engine.handle().spawn(poll_fn(move |cx| {
        seen.set(timeout.expired(cx, (), Some(limit)));
        Poll::Pending
    }));
    turn(engine);
    expired
}

#[test]
fn a_timeout_expires_at_its_limit_and_no_sooner() {
    let engine = plain();
    let expired = time_out(&engine, 2 * HOUR);
    for expected in [false, true] {
        engine.handle().skip(HOUR);
        turn(&engine);
        assert_eq!(expired.get(), expected);
    }
}

#[test]
fn a_timeout_that_was_held_up_is_extended_once() {
    let engine = plain();
    let expired = time_out(&engine, Duration::from_millis(20));
    for expected in [false, true] {
        std::thread::sleep(Duration::from_millis(100));
        turn(&engine);
        assert_eq!(expired.get(), expected);
    }
}

#[test]
fn all_input_that_has_arrived_is_read_before_a_timer_fires() {
    on_both_paths(|engine| {
        let pairs = Rc::new(connect(engine, 300));
        let (seen, handle) = (Rc::new(Cell::new(0)), engine.handle());
        let (sleep, all, count) = (handle.sleep(HOUR), pairs.clone(), seen.clone());
        handle.spawn(async move {
            sleep.await;
            count.set(all.iter().map(|(socket, _)| socket.received()).sum());
        });
        turn(engine);
        for (socket, client) in pairs.iter() {
            socket.read_more();
            (&*client).write_all(b"x").unwrap();
        }
        handle.skip(HOUR);
        turn_until(engine, || seen.get() > 0);
        assert_eq!(seen.get(), 300);
    });
}

#[test]
fn a_waiting_engine_wakes_for_a_timer_and_for_another_thread() {
    let (engine, events) = (plain(), Rc::new(RefCell::new(Vec::new())));
    let (handle, log) = (engine.handle().clone(), events.clone());
    engine.handle().spawn(async move {
        handle.sleep(Duration::from_millis(5)).await;
        log.borrow_mut().push("timer");
        let word = handle.spawn_blocking(|| Ok("thread")).await.unwrap();
        log.borrow_mut().push(word);
    });
    let mut turns = 0;
    while events.borrow().len() < 2 {
        engine.turn(true, &mut || false);
        turns += 1;
    }
    assert_eq!(*events.borrow(), ["timer", "thread"]);
    assert!(turns < 10, "it polled {turns} times instead of sleeping");
}

#[test]
fn a_turn_ends_though_a_task_and_the_host_always_have_more() {
    let engine = plain();
    engine.handle().spawn(async {
        loop {
            yield_now().await;
        }
    });
    let mut calls = 0;
    engine.turn(true, &mut || {
        calls += 1;
        true
    });
    assert_eq!(calls, 1);
}

#[test]
fn a_panic_reaches_the_host_and_dropping_the_engine_closes_every_socket() {
    let engine = plain();
    let (socket, mut client) = connect(&engine, 1).remove(0);
    engine.handle().spawn(async move {
        std::future::pending::<()>().await;
        drop(socket);
    });
    engine.handle().spawn(async { panic!("planted") });
    assert!(catch_unwind(AssertUnwindSafe(|| turn(&engine))).is_err());
    drop(engine);
    assert_eq!(client.read(&mut [0]).unwrap(), 0);
}

#[test]
fn binding_takes_both_families() {
    assert_eq!(resolve("localhost", 1), Ok(([127, 0, 0, 1], 1).into()));
    assert_eq!(resolve("", 1), Err(ResolveError::NotFound));
    if let Ok(listener) = bind_tcp(resolve("::", 0).unwrap(), Default::default()) {
        assert!(!socket2::SockRef::from(&listener).only_v6().unwrap());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn buffers_keep_every_byte_in_order(
        steps in vec((any::<bool>(), prop_oneof![0..50usize, 0..9000usize], 0..9000usize), 0..40),
    ) {
        let (mut output, mut input) = (Output::default(), Input::default());
        let (mut sent, mut received) = (Vec::new(), Vec::new());
        for (seed, (shares, length, moved)) in steps.into_iter().enumerate() {
            let bytes = pattern(length, seed);
            sent.extend_from_slice(&bytes);
            if shares { output.push(bytes.into()) } else { output.append(&bytes) }
            let front: Vec<u8> = output.slices().flatten().copied().take(moved).collect();
            output.advance(front.len(), drop);
            input.append(&front);
            received.extend_from_slice(&input.take(length.min(input.len())));
        }
        received.extend(input.iter().chain(output.slices().flatten()));
        prop_assert!(received == sent);
    }
}
