//! Tests the generator against scripted WebSocket servers, for echoes and for broadcasts.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use rustls::version::TLS13;
use serde_json::json;
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::http1::read_request;
use crate::tls::{self, Identity};
use crate::{PACES, assert_refused, listen, run};

/// A function that returns the messages to send back, given a message's number (from 0) and the
/// message.
type Answer = fn(u64, Message) -> Vec<Message>;

const ECHO: Answer = |_, message| vec![message];

fn converse(stream: impl Read + Write, count: &AtomicU64, answer: Answer) {
    let Ok(mut socket) = tungstenite::accept(stream) else { return };
    while let Ok(message) = socket.read() {
        if message.is_text() || message.is_pong() {
            for each in answer(count.fetch_add(1, SeqCst), message) {
                _ = socket.send(each);
            }
        }
    }
}

fn serve(answer: Answer) -> (String, Arc<AtomicU64>) {
    listen("ws", move |stream, count| converse(stream, &count, answer))
}

#[test]
fn counts_exactly_what_the_server_echoed() {
    for pace in PACES {
        let (url, served) = serve(ECHO);
        let result = run(&url, &format!("-b héllo -c 3 -t 2 -p 4 -s 0.1{pace}"));
        assert_eq!(result["errors"], json!({}));
        assert_eq!(result["requests"], served.load(SeqCst) - 3 * 4);
    }
}

#[test]
fn echoes_a_large_message_over_tls() {
    let identity = Identity::new("127.0.0.1", &TLS13, &["h2", "http/1.1"]);
    let config = identity.config.clone();
    let (url, _) =
        listen("wss", move |stream, count| converse(tls::accept(&config, stream), &count, ECHO));
    let result =
        run(&url, &format!("{} -c 1 -r 50 -s 0.1 -b {}", identity.flag(), "x".repeat(70_000)));
    assert_eq!((&result["requests"], &result["errors"]), (&json!(5), &json!({})));
}

#[test]
fn joins_fragments_and_answers_pings() {
    // The echo's second half waits for the pong.
    let (url, _) = serve(|_, message| {
        let part =
            |text, kind, is_last| Message::Frame(Frame::message(text, OpCode::Data(kind), is_last));
        match message {
            Message::Pong(_) => vec![part("llo", Data::Continue, true)],
            _ => vec![part("he", Data::Text, false), Message::Ping("?".into())],
        }
    });
    let result = run(&url, "-b hello -c 1 -r 100 -s 0.1");
    assert_eq!((&result["requests"], &result["errors"]), (&json!(10), &json!({})));
}

#[test]
fn counts_each_kind_of_wrong_echo_and_carries_on() {
    let (url, _) = serve(|number, message| match number {
        2 => vec!["hellO".into()],
        3 => vec![Message::binary(message.into_data())],
        4 => vec![Message::Close(None)],
        _ => vec![message],
    });
    let result = run(&url, "-b hello -c 1 -r 100 -s 0.1");
    assert_eq!(result["errors"], json!({ "body": 2, "socket": 1 }));
    assert_eq!(result["requests"], 7);
}

#[test]
fn refuses_an_upgrade_that_does_not_answer_its_key() {
    let (url, _) = listen("ws", |mut stream: TcpStream, _| {
        read_request(&mut std::io::BufReader::new(&stream));
        _ = stream.write_all(b"HTTP/1.1 101 OK\r\nSec-WebSocket-Accept: guess\r\n\r\n");
    });
    assert_refused(&url, "-b hello -c 1", "the wrong Sec-WebSocket-Accept");
}

#[test]
fn a_broadcast_counts_each_delivery_and_misses_none() {
    for reached in [3, 2] {
        let subscribers = Arc::new(std::sync::Mutex::new(Vec::new()));
        let (url, published) = listen("ws", move |stream, count| {
            let mut all = subscribers.lock().unwrap();
            let mut socket = tungstenite::accept(stream.try_clone().unwrap()).unwrap();
            all.push(tungstenite::WebSocket::from_raw_socket(
                stream,
                tungstenite::protocol::Role::Server,
                None,
            ));
            drop(all);
            while let Ok(message) = socket.read() {
                count.fetch_add(1, SeqCst);
                subscribers
                    .lock()
                    .unwrap()
                    .iter_mut()
                    .take(reached)
                    .for_each(|it| _ = it.send(message.clone()));
            }
        });
        let result = run(&url, "-b hello --broadcast -c 3 -p 2 -s 0.1 --timeout 0.5");
        assert_eq!(result["requests"], reached as u64 * published.load(SeqCst));
        assert_eq!(result["errors"], if reached == 3 { json!({}) } else { json!({"timeout": 2}) });
    }
}
