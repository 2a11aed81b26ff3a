//! Compares where the core ends each HTTP/1 request with where a bare hyper does, which reads as
//! far ahead as it likes. The core may refuse more requests, but the way that it feeds hyper must
//! never move a boundary.

mod rig;

use std::cell::RefCell;
use std::convert::Infallible;
use std::io::Write;

use handoff_wire::{Header, Kind, flags};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use rig::Rig;
use tokio::io::AsyncWriteExt;

/// The request line and the body of each request that arrived whole.
type Seen = Vec<(String, Vec<u8>)>;

const INNER: &str = "GET /inner HTTP/1.1\r\nHost: a\r\n\r\n";

fn by_the_core(input: &[u8], piece: usize) -> Seen {
    let (rig, mut seen, mut open) = (Rig::new(), Seen::new(), (String::new(), Vec::new()));
    let mut client = rig.connect();
    for piece in input.chunks(piece) {
        client.write_all(piece).ok();
        loop {
            rig.settle();
            let heard = rig.heard.take();
            if heard.is_empty() {
                break;
            }
            for rig::Heard { header, text, body } in heard {
                if header.kind == Kind::Request as u8 {
                    let line = String::from_utf8_lossy(&text).lines().nth(1).unwrap().to_owned();
                    open = (line, Vec::new());
                }
                open.1.extend(body);
                if header.has(flags::END) {
                    seen.push(std::mem::take(&mut open));
                    rig.receive(
                        Header::new(Kind::Response, header.id, 200).with(flags::END).into(),
                    );
                }
            }
        }
    }
    seen
}

fn by_hyper(input: &[u8]) -> Seen {
    let seen = RefCell::new(Seen::new());
    let service = service_fn(|request: Request<Incoming>| async {
        let line = format!("{} {} {:?}", request.method(), request.uri(), request.version());
        if let Ok(body) = request.into_body().collect().await {
            seen.borrow_mut().push((line, body.to_bytes().into()));
        }
        Ok::<_, Infallible>(Response::new(String::new()))
    });
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
        let (mut client, socket) = tokio::io::duplex(1 << 20);
        client.write_all(input).await.unwrap();
        client.shutdown().await.unwrap();
        let mut builder = http1::Builder::new();
        builder.half_close(true).serve_connection(TokioIo::new(socket), service).await.ok();
    });
    seen.take()
}

fn request() -> impl Strategy<Value = String> {
    let often = |usual: &'static str, others: &[&'static str]| prop_oneof![5 => Just(usual), 1 => select(others.to_vec())];
    let line =
        often("POST /a HTTP/1.1", &["GET /b HTTP/1.0", "\r\nPUT /c HTTP/1.1", "GET  /d HTTP/1.1"]);
    let field = select(vec![
        "Content-Length: 32",
        "content-length:\t032 ",
        "Content-Length: 0",
        "Content-Length: +32",
        "Content-Length: 32, 32",
        "Content-Length : 32",
        "Transfer-Encoding: chunked",
        "TRANSFER-ENCODING:\tChunked",
        "Transfer-Encoding: chunked, identity",
        "Transfer-Encoding: identity, chunked",
        "Transfer-Encoding: xchunked",
        "X: y\r\n Content-Length: 32",
        "X: y\rContent-Length: 32",
        "Connection: keep-alive",
        "Connection: a, close",
    ]);
    let size = often(
        "20",
        &["020", "20 ", " 20", "20;a=b", "20;a=\"\n\"", "0x20", "+20", "1f", "10000000000000020"],
    );
    let end = || often("\r\n", &["\n", "\r", ""]);
    let trailer = often("", &["A: b\r\n", "A b\r\n", "A: b\n", INNER]);
    let chunked = (size, end(), end(), end(), trailer, end())
        .prop_map(|(size, a, b, c, trailer, d)| format!("{size}{a}{INNER}{b}0{c}{trailer}{d}"));
    let body = prop_oneof![1 => Just(String::new()), 1 => Just(INNER.to_owned()), 2 => chunked];
    let fields = prop_oneof![Just(vec!["Transfer-Encoding: chunked"]), vec(field, 0..3)];
    (line, fields, often("\r\n", &["\n"]), body).prop_map(|(line, fields, end, body)| {
        [&[line, "Host: a"], &fields[..], &["", &body]].concat().join(end)
    })
}

#[test]
fn the_core_takes_no_request_that_hyper_frames_differently() {
    let config = ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let bodies = std::cell::Cell::new(0);
    let property = |(requests, piece): (Vec<String>, usize)| {
        let input = requests.concat().into_bytes();
        let (whole, by_hyper) = (by_the_core(&input, input.len()), by_hyper(&input));
        prop_assert!(by_hyper.starts_with(&whole), "{whole:?} is not the start of {by_hyper:?}");
        prop_assert_eq!(&by_the_core(&input, piece), &whole);
        bodies.update(|count| count + whole.iter().filter(|(_, body)| !body.is_empty()).count());
        Ok(())
    };
    TestRunner::new(config).run(&(vec(request(), 1..4), 1..40usize), property).unwrap();
    assert!(bodies.get() > 300, "only {} bodies got through", bodies.get());
}
