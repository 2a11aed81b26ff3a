//! Tests that no sequence of messages from JS can make the core panic, or keep it from stopping.

mod rig;

use handoff_wire::{Kind, flags};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use rig::Step;

fn step() -> impl Strategy<Value = Step> {
    let bytes = || vec(any::<u8>(), 0..40);
    let lines = ["a:b\n", ":Fine\n", "content-length:3\n", "connection:upgrade\n", "te:a\n", "\n"];
    let text = prop_oneof![4 => vec(select(lines.to_vec()), 0..3).prop_map(|all| all.concat().into()), 1 => bytes()];
    let value =
        prop_oneof![4 => select(vec![0, 1, 8, 9, 100, 101, 200, 204, 304]), 1 => any::<u32>()];
    let frame = (any::<[u8; 2]>(), any::<[u16; 2]>(), value, text, bytes()).prop_map(
        |([kind, client], [flags, mask], value, text, body)| Step::Frame {
            kind,
            flags: flags & mask,
            client,
            value,
            text,
            body,
        },
    );
    prop_oneof![
        10 => frame,
        4 => bytes().prop_map(Step::Attachment),
        1 => bytes().prop_map(Step::Raw),
        1 => Just(Step::Yield),
    ]
}

#[test]
fn the_rig_reaches_every_client() {
    let kind = Kind::ALL.iter().position(|&kind| kind == Kind::Response).unwrap() as u8;
    let answer = |client| {
        let (text, body) = (b"x-a:~~~~~~\n".to_vec(), Vec::new());
        Step::Frame { kind, flags: flags::END as u16, client, value: 200, text, body }
    };
    let received = rig::run((0..6).map(answer).collect()).unwrap();
    let (http2, http1) = received.split_last().unwrap();
    assert!(http1.iter().all(|bytes| String::from_utf8_lossy(bytes).contains("x-a: ~~~~~~")));
    // These bytes belong to a HEADERS frame that ends stream 1, and starts with status 200.
    assert!(http2.windows(7).any(|bytes| bytes == b"\x01\x05\0\0\0\x01\x88"));
}

#[test]
fn nothing_that_js_sends_panics_the_core_or_keeps_it_from_stopping() {
    let config = ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    let property = |steps| {
        prop_assert!(rig::run(steps).is_some());
        Ok(())
    };
    TestRunner::new(config).run(&vec(step(), 0..60), property).unwrap();
}
