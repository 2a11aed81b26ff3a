//! Generates JavaScript's copy of the wire constants, and fails when the committed one has drifted.

use handoff_wire::ring::{self, Control};
use handoff_wire::{AbortReason, HEADER_BYTES, Kind, METHODS, Opcode, flags, window};

const COMMAND: &str = "UPDATE_LAYOUT=1 cargo test -p handoff-wire --test typescript";
const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../packages/server/src/pipe/layout.ts");

fn object(name: &str, entries: impl IntoIterator<Item = (impl ToString, usize)>) -> String {
    let fields: String = entries
        .into_iter()
        .map(|(key, value)| format!("  {}: {value},\n", key.to_string()))
        .collect();
    format!("export const {name} = {{\n{fields}}} as const;\n")
}

#[test]
fn the_typescript_layout_is_current() {
    let widen = |&(name, value): &(&'static str, u32)| (name, value as usize);
    let limits = [("MIN", ring::MIN_CAPACITY), ("MAX", ring::MAX_CAPACITY)];
    let generated = [
        format!("// Generated from crates/wire, which documents each constant. To update:\n// {COMMAND}\n"),
        format!("export const HEADER_BYTES = {HEADER_BYTES};\n"),
        format!("export const METHODS = {METHODS:?};\n"),
        object("Kind", Kind::ALL.iter().map(|&kind| (format!("{kind:?}"), kind as usize))),
        object("AbortReason", AbortReason::ALL.iter().map(|&r| (format!("{r:?}"), r as usize))),
        object("Opcode", Opcode::ALL.iter().map(|&code| (format!("{code:?}"), code as usize))),
        object("Flag", flags::ALL.iter().map(widen)),
        object("Window", window::ALL.iter().map(widen)),
        object("RingOffset", Control::LAYOUT),
        object("RingCapacity", limits),
    ]
    .join("\n");
    if std::env::var_os("UPDATE_LAYOUT").is_some() {
        std::fs::write(FILE, &generated).unwrap();
    }
    assert_eq!(std::fs::read_to_string(FILE).unwrap(), generated, "run: {COMMAND}");
}
