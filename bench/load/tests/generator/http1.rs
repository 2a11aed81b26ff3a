//! Tests the generator against scripted HTTP/1.1 servers, and the errors of a run that cannot
//! start.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

use serde_json::json;

use crate::{PACES, assert_refused, listen, load};

pub const OK: &[u8] = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok";
pub const OK_THEN_CLOSE: &[u8] =
    b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 2\r\n\r\nok";

/// Calls `answer` for each request with its number, from 0. Returns the URL and a request count.
fn serve(answer: fn(u64, &mut TcpStream) -> bool) -> (String, Arc<AtomicU64>) {
    listen("http", move |mut stream, count| {
        let mut reader = BufReader::new(stream.try_clone().unwrap());
        while read_request(&mut reader) && answer(count.fetch_add(1, SeqCst), &mut stream) {}
        // Closing with requests unread would reset the connection.
        _ = stream.shutdown(std::net::Shutdown::Write);
        _ = std::io::copy(&mut reader, &mut std::io::sink());
    })
}

pub fn read_request(reader: &mut impl BufRead) -> bool {
    let mut length = 0;
    for line in reader.by_ref().lines().map_while(Result::ok) {
        if let Some(value) = line.strip_prefix("Content-Length: ") {
            length = value.parse().unwrap();
        } else if line.is_empty() {
            let mut body = Vec::new();
            let complete = reader.take(length).read_to_end(&mut body).is_ok();
            return complete && body.iter().all(|&byte| byte == b'x');
        }
    }
    false
}

#[test]
fn counts_exactly_what_the_server_answered_after_set_up() {
    for pace in PACES {
        let (url, served) = serve(|_, stream| stream.write_all(OK).is_ok());
        let result = load(&url, &format!("-c 5 -t 2 -p 4 -s 0.1{pace}"));
        assert_eq!(result["errors"], json!({}));
        assert_eq!(result["requests"], served.load(SeqCst) - 5 * 4);
    }
}

#[test]
fn finishes_writes_that_the_socket_takes_in_parts() {
    let (url, _) = serve(|_, stream| stream.write_all(OK).is_ok());
    let result = load(&url, &format!("-c 1 -p 128 -s 0.05 -m POST -b {}", "x".repeat(100_000)));
    assert_eq!(result["errors"], json!({}));
    assert!(result["requests"].as_u64().unwrap() >= 128);
}

#[test]
fn reconnects_without_error_when_the_server_says_close() {
    let (url, _) = serve(|_, stream| stream.write_all(OK_THEN_CLOSE).is_err());
    let result = load(&url, "-c 2 -p 3 -r 200 -s 0.1");
    assert_eq!((&result["requests"], &result["errors"]), (&json!(20), &json!({})));
}

#[test]
fn counts_a_dropped_request_and_carries_on() {
    let (url, _) = serve(|number, stream| number != 3 && stream.write_all(OK).is_ok());
    let result = load(&url, "-c 1 -r 100 -s 0.1");
    assert_eq!((&result["requests"], &result["errors"]), (&json!(9), &json!({ "socket": 1 })));
}

#[test]
fn times_out_every_request_of_a_server_that_falls_silent() {
    let (url, _) = serve(|number, stream| number > 0 || stream.write_all(OK).is_ok());
    let result = load(&url, "-c 1 -r 100 -s 0.1 --timeout 1");
    assert_eq!((&result["requests"], &result["errors"]), (&json!(0), &json!({ "timeout": 10 })));
}

#[test]
fn reports_a_server_that_speaks_only_http1() {
    let (url, _) = serve(|_, stream| stream.write_all(OK).is_ok());
    assert_refused(&url, "-c 1 --http2", "not HTTP/2");
    assert_refused(&url.replace("http", "ws"), "-c 1 -b ok", "status 200 instead of an upgrade");
}

#[test]
fn names_the_cause_of_a_run_that_cannot_start() {
    let (url, _) = serve(|_, _| false);
    for (url, flags, cause) in [
        (url.as_str(), "-c 1", "no response from"),
        (&url, "-c 0", "--connections"),
        (&url, "-s NaN", "number of seconds"),
        (&url, "-H nonsense", "Name: value"),
        (&url, "-H content-length:1", "--body sets the framing"),
        (&url.replace("http", "ftp"), "-c 1", "must start with http://"),
        (&url.replace("http", "https"), "-c 1", "need --ca"),
        (&url, "--ca any.pem", "--ca needs an https"),
        (&url.replace("http", "ws"), "-c 1", "need --body"),
        (&url.replace("http", "ws"), "--http2", "--http2 needs an http"),
        (&url, "--http2 -H connection:close", "HTTP/2 forbids"),
    ] {
        assert_refused(url, flags, cause);
    }
}
