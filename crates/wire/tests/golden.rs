//! Checks Rust's side of the frames in golden.json, which both sides must read and write alike.
//! packages/server/test/wire.test.js checks JS's side.

#![cfg(target_endian = "little")]

use std::net::SocketAddr;

use handoff_pipe::{Frame, Frames};
use handoff_wire::{Header, Id, RequestText, read_fields, sender_text};
use serde_json::Value;

fn cases() -> Vec<Value> {
    serde_json::from_str(include_str!("golden.json")).unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn latin1(value: &Value) -> Vec<u8> {
    text(value).chars().map(|letter| u8::try_from(letter).unwrap()).collect()
}

fn number(value: &Value) -> u32 {
    value.as_u64().unwrap() as u32
}

#[test]
fn frames_have_these_bytes() {
    for case in cases() {
        let [kind, flags, slot, generation, value] =
            [0, 1, 2, 3, 4].map(|n| number(&case["header"][n]));
        let header = Header::new(kind as u8, Id { slot, generation }, value).with(flags);
        let frame =
            Frame { header, text: &latin1(&case["text"]), body: text(&case["body"]).as_bytes() };
        let mut bytes = Vec::new();
        frame.append_to(&mut bytes);
        assert_eq!(bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>(), case["hex"]);
        assert_eq!(Frames(&bytes).collect::<Vec<_>>(), [Ok(frame)]);
    }
}

#[test]
fn requests_have_these_texts() {
    for case in &cases()[..2] {
        let (request, sender) = (&case["request"], &case["request"]["sender"]);
        let port = number(&sender["port"]) as u16;
        let remote = text(&sender["address"]).parse().ok().map(|ip| SocketAddr::new(ip, port));
        let parts = RequestText {
            url: [text(&request["url"]).as_bytes(), b"", b""],
            sender: &sender_text(
                remote,
                Id { slot: number(&sender["slot"]), generation: number(&sender["generation"]) },
            ),
            route: number(&request["route"]),
            head: &latin1(&request["head"]),
            method: text(&request["method"]),
        };
        let mut written = Vec::new();
        assert_eq!(parts.write(&mut written), number(&case["header"][4]));
        assert_eq!(written, latin1(&case["text"]));
    }
}

#[test]
fn responses_have_these_fields() {
    let case = &cases()[2];
    let fields = case["response"]["fields"].as_array().unwrap().iter();
    let mut expected = vec![(Vec::new(), latin1(&case["response"]["reason"]))];
    expected.extend(fields.map(|field| (latin1(&field[0]), latin1(&field[1]))));
    let golden = latin1(&case["text"]);
    let read = read_fields(&golden).map(Result::unwrap);
    assert_eq!(
        read.map(|(name, value)| (name.to_vec(), value.to_vec())).collect::<Vec<_>>(),
        expected
    );
}
