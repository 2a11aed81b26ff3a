//! Generates JavaScript's copies of the constants, and fails when a committed copy is out of date.

use std::fmt::Debug;

use handoff_pipe::ring::{self, Control};
use handoff_wire::{
    AbortReason, Claims, Failure, Kind, METHODS, Opcode, Release, flags, packing, window,
};

const COMMAND: &str = "UPDATE_LAYOUT=1 cargo test -p handoff-wire --test typescript";

fn object<N: ToString, V: ToString>(name: &str, entries: &[(N, V)]) -> String {
    let line = |(key, value): &(N, V)| format!("  {}: {},\n", key.to_string(), value.to_string());
    format!(
        "export const {name} = {{\n{}}} as const;\n",
        entries.iter().map(line).collect::<String>()
    )
}

fn codes<T: Copy + Debug>(name: &str, all: &[T], code: fn(T) -> u8) -> String {
    object(name, &all.iter().map(|&it| (format!("{it:?}"), code(it))).collect::<Vec<_>>())
}

fn check(source: &str, file: &str, parts: &[String]) {
    let file = format!("{}/../../{file}", env!("CARGO_MANIFEST_DIR"));
    let notice = format!("// Generated from {source}, which documents each constant. To update:");
    let generated = format!("{notice}\n// {COMMAND}\n\n{}", parts.join("\n"));
    if std::env::var_os("UPDATE_LAYOUT").is_some() {
        std::fs::write(&file, &generated).unwrap();
    }
    assert_eq!(std::fs::read_to_string(file).unwrap(), generated, "run: {COMMAND}");
}

#[test]
fn the_pipe_has_the_same_constants_in_typescript() {
    use handoff_pipe::flags::{ASCII, BODY_ATTACHED, REPLY, TEXT_ATTACHED};
    let flags = [
        ("TEXT_ATTACHED", TEXT_ATTACHED),
        ("BODY_ATTACHED", BODY_ATTACHED),
        ("ASCII", ASCII),
        ("REPLY", REPLY),
    ];
    let parts = [
        format!("export const HEADER_BYTES = {};\n", handoff_pipe::HEADER_BYTES),
        object("Flag", &flags),
        object("RingOffset", &Control::LAYOUT),
        object("RingCapacity", &[("MIN", ring::MIN_CAPACITY), ("MAX", ring::MAX_CAPACITY)]),
        object("PortLayout", &handoff_pipe::port::layout::ALL),
    ];
    check("crates/pipe", "packages/pipe/src/layout.ts", &parts);
}

#[test]
fn the_wire_has_the_same_constants_in_typescript() {
    let parts = [
        format!("export const METHODS = {METHODS:?};\n"),
        codes("Kind", Kind::ALL, |it| it as u8),
        codes("Opcode", Opcode::ALL, |it| it as u8),
        codes("AbortReason", AbortReason::ALL, |it| it as u8),
        codes("Failure", Failure::ALL, |it| it as u8),
        codes("Release", Release::ALL, |it| it as u8),
        object("ClaimWord", &Claims::LAYOUT),
        object("Flag", flags::ALL),
        object("Packing", packing::ALL),
        object("Window", window::ALL),
    ];
    check("crates/wire", "packages/server/src/wire/layout.ts", &parts);
}
