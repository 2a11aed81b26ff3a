//! Tests the generator over HTTP/2. The h2 crate is the server, and so checks the generator's
//! framing, HPACK and flow control.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use bytes::Bytes;
use h2::server::{Builder, SendResponse};
use h2::{Reason, RecvStream};
use http::request::Parts;
use http::{Request, Response};
use rustls::version::TLS13;
use serde_json::json;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::TlsAcceptor;

use crate::tls::Identity;
use crate::{PACES, listen, load, run};

type Answer = Result<(u16, Bytes), Reason>;

const OK: Answer = Ok((200, Bytes::from_static(b"ok")));

#[derive(Clone)]
struct Server {
    builder: Builder,
    tls: Option<TlsAcceptor>,
    /// The number of requests on a connection after which the server sends GOAWAY.
    each: usize,
    /// The function that answers a request, given its number (from 0), its head and its body.
    answer: fn(u64, &Parts, &[u8]) -> Answer,
}

impl Server {
    fn new(answer: fn(u64, &Parts, &[u8]) -> Answer) -> Self {
        Self { builder: Builder::new(), tls: None, each: usize::MAX, answer }
    }

    fn start(self) -> (String, Arc<AtomicU64>) {
        listen(if self.tls.is_some() { "https" } else { "http" }, move |stream, count| {
            stream.set_nonblocking(true).unwrap();
            let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build();
            runtime.unwrap().block_on(async {
                let stream = tokio::net::TcpStream::from_std(stream).unwrap();
                match &self.tls {
                    Some(tls) => self.serve(tls.accept(stream).await.unwrap(), count).await,
                    None => self.serve(stream, count).await,
                }
            });
        })
    }

    async fn serve(&self, io: impl AsyncRead + AsyncWrite + Unpin, count: Arc<AtomicU64>) {
        let mut connection = self.builder.handshake(io).await.unwrap();
        let mut accepted = 0;
        while let Some(Ok((request, respond))) = connection.accept().await {
            let (number, answer) = (count.fetch_add(1, SeqCst), self.answer);
            tokio::spawn(exchange(request, respond, move |head, body| answer(number, head, body)));
            accepted += 1;
            if accepted == self.each {
                connection.graceful_shutdown();
            }
        }
    }
}

async fn exchange(
    request: Request<RecvStream>,
    mut respond: SendResponse<Bytes>,
    answer: impl FnOnce(&Parts, &[u8]) -> Answer,
) -> Result<(), h2::Error> {
    let (head, mut stream) = request.into_parts();
    let mut body = Vec::new();
    while head.uri.path() != "/unread"
        && let Some(piece) = stream.data().await.transpose()?
    {
        stream.flow_control().release_capacity(piece.len())?;
        body.extend(piece);
    }
    match answer(&head, &body) {
        Ok((status, body)) => {
            let head = Response::builder().status(status).body(()).unwrap();
            respond.send_response(head, false)?.send_data(body, true)?;
        }
        Err(reason) => respond.send_reset(reason),
    }
    Ok(())
}

#[test]
fn counts_exactly_what_the_server_answered_with_and_without_tls() {
    let identity = Identity::new("127.0.0.1", &TLS13, &["h2"]);
    let secure = (Some(identity.config.clone().into()), format!(" {}", identity.flag()));
    for (tls, ca) in [(None, String::new()), secure] {
        for pace in PACES {
            let (url, served) = Server { tls: tls.clone(), ..Server::new(|_, _, _| OK) }.start();
            let result = load(&url, &format!("--http2 -c 3 -t 2 --streams 4 -s 0.1{pace}{ca}"));
            assert_eq!(result["errors"], json!({}));
            assert_eq!(result["requests"], served.load(SeqCst) - 3 * 4);
        }
    }
}

#[test]
fn sends_the_whole_request_within_the_servers_limits() {
    for table_bytes in [4096, 100, 0] {
        let mut server = Server::new(|_, head, body| {
            let is_whole = head.method == "PUT"
                && head.uri == "http://shop.test/a?b=c"
                && head.headers["short"] == "1"
                && head.headers["long"].len() == 20_000
                && head.headers["last"] == "2"
                && body == [b'x'; 100_000];
            if is_whole { OK } else { Ok((400, Bytes::new())) }
        });
        server.builder.header_table_size(table_bytes);
        server.builder.max_concurrent_streams(2).initial_window_size(10_000);
        let (url, _) = server.start();
        let (long, body) = ("y".repeat(20_000), "x".repeat(100_000));
        let request =
            format!("-m PUT -H host:shop.test -H short:1 -H long:{long} -H last:2 -b {body}");
        let result = load(&format!("{url}a?b=c"), &format!("--http2 -c 1 -p 5 -s 0.05 {request}"));
        assert_eq!(result["errors"], json!({}));
        assert!(result["requests"].as_u64().unwrap() >= 5);
    }
}

#[test]
fn accepts_an_answer_that_comes_before_the_request_ends() {
    let mut server = Server::new(|_, _, _| OK);
    server.builder.max_concurrent_streams(1).initial_window_size(10);
    let url = server.start().0 + "unread";
    let result = load(&url, &format!("--http2 -c 1 -r 100 -s 0.1 -m POST -b {}", "x".repeat(99)));
    assert_eq!((&result["requests"], &result["errors"]), (&json!(10), &json!({})));
}

#[test]
fn gives_credit_for_a_body_larger_than_its_window() {
    let (url, _) = Server::new(|_, _, _| Ok((200, vec![0; 20 << 20].into()))).start();
    let result = run(&url, "--http2 -c 1 -r 10 -s 0.1");
    assert_eq!((&result["requests"], &result["errors"]), (&json!(1), &json!({})));
}

#[test]
fn counts_each_kind_of_wrong_answer_and_carries_on() {
    let server = Server::new(|number, _, _| match number {
        2 => Ok((200, "no".into())),
        3 | 4 => Ok((418, "ok".into())),
        5 => Err(Reason::INTERNAL_ERROR),
        _ => OK,
    });
    let result = load(&server.start().0, "--http2 -c 1 -r 100 -s 0.1");
    assert_eq!(result["errors"], json!({ "body": 1, "status": 2, "reset": 1 }));
    assert_eq!(result["requests"], 6);
}

#[test]
fn reads_every_status_as_the_server_compressed_it() {
    let server = Server::new(|_, head, _| Ok((head.uri.path()[1..].parse().unwrap(), "ok".into())));
    let (url, _) = server.start();
    for status in [201, 226, 307, 404, 418, 451, 503, 599] {
        let flags = format!("--http2 -c 1 -r 1000 -s 0.003 --expect-status {status}");
        let result = load(&format!("{url}{status}"), &flags);
        assert_eq!((&result["requests"], &result["errors"]), (&json!(3), &json!({})), "{status}");
    }
}

#[test]
fn reconnects_without_error_after_goaway() {
    let (url, _) = Server { each: 3, ..Server::new(|_, _, _| OK) }.start();
    let result = load(&url, "--http2 -c 1 -p 4 -r 200 -s 0.1");
    assert_eq!((&result["requests"], &result["errors"]), (&json!(20), &json!({})));
}
