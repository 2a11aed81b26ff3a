//! Tests the HTTP/2 client with frames that a well-behaved library would not produce on demand.

use std::io::ErrorKind;

use clap::Parser;

use super::frame::*;
use super::*;
use crate::command_line::CommandLine;
use crate::endpoint::Endpoint;
use crate::transport::Verdict::{self, Correct, Reset, WrongBody, WrongStatus};

type Scripted = (u8, u8, u32, &'static [u8]);

const OK: &[u8] = b"\x88";
const END: u8 = END_HEADERS | END_STREAM;

fn protocol() -> Http2 {
    let options = CommandLine::parse_from(["", "http://localhost/", "--expect-body", "hello"]);
    let options = options.load.unwrap();
    Http2::new(&Endpoint::new(&options.url).unwrap(), &options).unwrap()
}

fn encode(frames: &[Scripted]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &(kind, flags, stream, payload) in frames {
        write(&mut bytes, kind, flags, stream, payload);
    }
    bytes
}

/// Returns a session that has sent five requests, on the streams 1, 3, 5, 7 and 9.
fn started(protocol: &Http2) -> Http2Session<'_> {
    let mut session = protocol.start();
    session.enqueue(Instant::now(), 5);
    session.receive(&encode(&[(SETTINGS, 0, 0, b"")]), &mut Vec::new()).unwrap();
    let length = session.output().unwrap().len();
    session.sent(length);
    session
}

fn verdicts(frames: &[Scripted], piece_length: usize) -> io::Result<Vec<Verdict>> {
    let protocol = protocol();
    let (mut session, mut replies) = (started(&protocol), Vec::new());
    for piece in encode(frames).chunks(piece_length) {
        session.receive(piece, &mut replies)?;
    }
    Ok(replies.iter().map(|reply| reply.verdict).collect())
}

#[test]
fn judges_interleaved_responses_however_the_bytes_are_cut() {
    let frames: &[Scripted] = &[
        (HEADERS, END_HEADERS, 3, b"\x08\x03103"),
        (HEADERS, END_HEADERS | 0x28, 3, b"\x02\0\0\0\0\x10\x88\0\0"),
        (HEADERS, END_HEADERS, 1, OK),
        (DATA, 0x8, 3, b"\x03he\0\0\0"),
        (DATA, END_STREAM, 1, b"hell"),
        (0xfa, 0, 0, b"an extension"),
        (DATA, 0, 3, b"llo"),
        (HEADERS, END, 3, b"\x00\x03sum\x011"),
        (RST_STREAM, 0, 3, &[0; 4]),
        (HEADERS, END_STREAM, 5, b"\x08\x03"),
        (CONTINUATION, 0, 5, b"41"),
        (CONTINUATION, END_HEADERS, 5, b"8"),
        (RST_STREAM, 0, 7, &[0, 0, 0, 2]),
        (HEADERS, END_HEADERS, 9, OK),
        (DATA, 0, 9, b"hello"),
        (DATA, END_STREAM, 9, b""),
    ];
    let expected = [WrongBody, Correct, WrongStatus(418), Reset(2), Correct];
    for piece_length in 1..=encode(frames).len() {
        assert_eq!(verdicts(frames, piece_length).unwrap(), expected, "by {piece_length}");
    }
}

#[test]
fn refuses_frames_that_break_the_protocol() {
    let cases: [&[Scripted]; 9] = [
        &[(DATA, END_STREAM, 1, b"hello")],
        &[(HEADERS, END, 11, OK)],
        &[(HEADERS, END, 1, OK), (HEADERS, END, 1, OK)],
        &[(HEADERS, END, 1, b"")],
        &[(HEADERS, 0, 1, OK), (DATA, END_STREAM, 1, b"hello")],
        &[(CONTINUATION, END_HEADERS, 1, OK)],
        &[(HEADERS, END | 0x8, 1, b"\x09\x88")],
        &[(WINDOW_UPDATE, 0, 0, b"\x01")],
        &[(DATA, 0, 1, &[0; MAX_PAYLOAD + 1])],
    ];
    for (number, frames) in cases.iter().enumerate() {
        assert_eq!(verdicts(frames, 7).unwrap_err().kind(), ErrorKind::InvalidData, "{number}");
    }
}

#[test]
fn answers_a_ping() {
    let protocol = protocol();
    let mut session = started(&protocol);
    session.receive(&encode(&[(PING, 0, 0, b"12345678")]), &mut Vec::new()).unwrap();
    assert_eq!(session.output().unwrap(), encode(&[(PING, ACK, 0, b"12345678")]));
}

#[test]
fn after_goaway_waits_only_for_the_streams_that_the_server_took() {
    let protocol = protocol();
    let mut session = started(&protocol);
    let mut receive = |frame| session.receive(&encode(&[frame]), &mut Vec::new()).unwrap();
    assert_eq!(receive((GOAWAY, 0, 0, &[0, 0, 0, 3, 0, 0, 0, 0])), Flow::Open);
    assert_eq!(receive((HEADERS, END, 3, OK)), Flow::Open);
    assert_eq!(receive((HEADERS, END, 1, OK)), Flow::Ended);
    assert_eq!(session.unanswered().len(), 3);

    let failure = verdicts(&[(GOAWAY, 0, 0, &[0, 0, 0, 3, 0, 0, 0, 11])], 99).unwrap_err();
    assert!(failure.to_string().contains("code 11"));
}
