//! The request's header blocks (RFC 7541), built once.

use std::io;

use http::header::{CONNECTION, HOST, UPGRADE};

use super::hpack::{ENTRY_OVERHEAD, FIRST_DYNAMIC_INDEX, TABLE_BYTES, write_integer, write_string};
use crate::endpoint::Endpoint;
use crate::options::Options;

const INDEXED: u8 = 0x80;
const LITERAL_TO_INDEX: u8 = 0x40;
const LITERAL: u8 = 0x00;
const EMPTY_THE_TABLE: u8 = 0x20;

/// The start of the static table, which has every pseudo-header of a request.
const STATIC_FIELDS: [(&str, &str); 7] = [
    (":authority", ""),
    (":method", "GET"),
    (":method", "POST"),
    (":path", "/"),
    (":path", "/index.html"),
    (":scheme", "http"),
    (":scheme", "https"),
];

type Field<'a> = (&'a str, &'a [u8]);

/// The encodings of one request's headers. As with a browser, a connection's first request puts its
/// fields in the server's table, and later requests refer to them. The path is spelled out each
/// time, since a real client's would vary.
pub struct HeaderBlocks {
    pub first: Vec<u8>,
    pub later: Vec<u8>,
    /// The block for a server that has asked for a smaller table than the default.
    pub without_table: Vec<u8>,
}

impl HeaderBlocks {
    pub fn new(endpoint: &Endpoint, options: &Options) -> io::Result<Self> {
        let length = options.body.as_ref().map(|body| body.len().to_string());
        let host = options.headers.iter().find(|(name, _)| name == HOST);
        let mut fields: Vec<Field> = vec![
            (":method", options.method.as_str().as_bytes()),
            (":authority", host.map_or(endpoint.authority.as_bytes(), |(_, host)| host.as_bytes())),
            (":scheme", if endpoint.is_secure { b"https" } else { b"http" }),
            (":path", endpoint.target.as_bytes()),
        ];
        for (name, value) in options.headers.iter().filter(|(name, _)| name != HOST) {
            if name == CONNECTION || name == UPGRADE {
                return Err(io::Error::other(format!("leave out {name}: HTTP/2 forbids it")));
            }
            fields.push((name.as_str(), value.as_bytes()));
        }
        fields.extend(length.as_ref().map(|length| ("content-length", length.as_bytes())));

        let (first, later) = encode(&fields, TABLE_BYTES);
        let without_table = [vec![EMPTY_THE_TABLE], encode(&fields, 0).0].concat();
        Ok(Self { first, later, without_table })
    }
}

/// Returns the block of the first request and that of later requests, given `room` bytes of the
/// server's table.
fn encode(fields: &[Field], mut room: usize) -> (Vec<u8>, Vec<u8>) {
    let mut claim_room = |field @ (name, value): Field| {
        let size = name.len() + value.len() + ENTRY_OVERHEAD;
        let is_kept = name != ":path" && static_index(field).is_none() && size <= room;
        room -= if is_kept { size } else { 0 };
        is_kept
    };
    let kept: Vec<bool> = fields.iter().map(|&field| claim_room(field)).collect();
    // The newest entry has the lowest index.
    let mut index = FIRST_DYNAMIC_INDEX + kept.iter().filter(|&&is_kept| is_kept).count();

    let (mut first, mut later) = (Vec::new(), Vec::new());
    for (&field, is_kept) in fields.iter().zip(kept) {
        if is_kept {
            index -= 1;
            write_literal(&mut first, LITERAL_TO_INDEX, 6, field);
            write_integer(&mut later, INDEXED, 7, index);
            continue;
        }
        for block in [&mut first, &mut later] {
            match static_index(field) {
                Some(index) => write_integer(block, INDEXED, 7, index),
                None => write_literal(block, LITERAL, 4, field),
            }
        }
    }
    (first, later)
}

fn static_index(field: Field) -> Option<usize> {
    let found = STATIC_FIELDS.iter().position(|&(name, value)| field == (name, value.as_bytes()));
    found.map(|position| position + 1)
}

fn write_literal(block: &mut Vec<u8>, pattern: u8, prefix_bits: u32, (name, value): Field) {
    let known = STATIC_FIELDS.iter().position(|&(known, _)| known == name);
    write_integer(block, pattern, prefix_bits, known.map_or(0, |position| position + 1));
    if known.is_none() {
        write_string(block, name.as_bytes());
    }
    write_string(block, value);
}
