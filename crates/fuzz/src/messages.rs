//! A fuzz target that sends arbitrary messages to a server that has requests of each kind open.

#![no_main]

#[path = "../../core/tests/rig/mod.rs"]
mod rig;

use rig::Step;

type Parts = (u8, [u8; 2], u16, u32, Vec<u8>, Vec<u8>);

fn step((choice, [kind, client], flags, value, text, body): Parts) -> Step {
    match choice % 8 {
        0 => Step::Raw(body),
        1 => Step::Attachment(body),
        2 => Step::Yield,
        _ => Step::Frame { kind, flags, client, value, text, body },
    }
}

libfuzzer_sys::fuzz_target!(|steps: Vec<Parts>| {
    rig::run(steps.into_iter().map(step).collect()).expect("the server should stop");
});
