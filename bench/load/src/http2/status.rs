//! Finds `:status` in a response's header block (RFC 7541), and steps over every other field.
//!
//! A full decoder would allocate and undo Huffman coding for fields that nothing checks, and would
//! make the generator's cost depend on how each server chose to compress them.

use std::collections::VecDeque;
use std::io;

use super::hpack::{
    ENTRY_OVERHEAD, FIRST_DYNAMIC_INDEX, TABLE_BYTES, Text, read_integer, read_string,
};
use crate::transport::malformed;

const FIRST_STATUS_INDEX: usize = 8;
const STATIC_STATUSES: [u16; 7] = [200, 204, 206, 304, 400, 404, 500];
const STATUS_NAMES: [Text; 2] = [Text::Plain(b":status"), Text::Huffman(b"\xb8\x84\x8d\x36\xa3")];

#[derive(Clone, Copy)]
enum Field {
    Status(u16),
    Other,
}

/// One connection's HPACK decoder, which remembers only the statuses in the dynamic table.
#[derive(Default)]
pub struct StatusDecoder {
    /// The dynamic table, newest entry first. Eviction changes no index, so it is enough to keep as
    /// many entries as could ever fit.
    table: VecDeque<Field>,
}

impl StatusDecoder {
    /// Returns the status in `block`, or `None` for trailers. The decoder must see every block of a
    /// connection, in order.
    pub fn decode(&mut self, mut block: &[u8]) -> io::Result<Option<u16>> {
        let mut status = None;
        while !block.is_empty() {
            match self.read_field(&mut block) {
                Some(Field::Status(code)) => status = Some(code),
                Some(Field::Other) => {}
                None => return Err(malformed("an invalid header block")),
            }
        }
        Ok(status)
    }

    fn read_field(&mut self, block: &mut &[u8]) -> Option<Field> {
        match block.first()? {
            0x80.. => self.look_up(read_integer(block, 7)?),
            0x40.. => {
                let field = self.read_literal(block, 6)?;
                self.table.truncate(TABLE_BYTES / ENTRY_OVERHEAD - 1);
                self.table.push_front(field);
                Some(field)
            }
            // This pattern sets a new size for the table.
            0x20.. => read_integer(block, 5).map(|_| Field::Other),
            _ => self.read_literal(block, 4),
        }
    }

    fn read_literal(&self, block: &mut &[u8], prefix_bits: u32) -> Option<Field> {
        let is_status = match read_integer(block, prefix_bits)? {
            0 => STATUS_NAMES.contains(&read_string(block)?),
            index => matches!(self.look_up(index)?, Field::Status(_)),
        };
        let value = read_string(block)?;
        if is_status { parse_status(value).map(Field::Status) } else { Some(Field::Other) }
    }

    fn look_up(&self, index: usize) -> Option<Field> {
        match index {
            0 => None,
            FIRST_DYNAMIC_INDEX.. => self.table.get(index - FIRST_DYNAMIC_INDEX).copied(),
            _ => {
                let status = STATIC_STATUSES.get(index.wrapping_sub(FIRST_STATUS_INDEX));
                Some(status.map_or(Field::Other, |&code| Field::Status(code)))
            }
        }
    }
}

fn parse_status(value: Text) -> Option<u16> {
    match value {
        Text::Plain(digits @ [_, _, _]) => str::from_utf8(digits).ok()?.parse().ok(),
        Text::Huffman(&[first, second]) => huffman_digits([first, second, 0xff, 0xff]),
        Text::Huffman(&[first, second, third]) => huffman_digits([first, second, third, 0xff]),
        _ => None,
    }
}

/// The digits 0 to 2 have the five-bit codes 0 to 2, and 3 to 9 the six-bit codes 25 to 31.
fn huffman_digits(padded: [u8; 4]) -> Option<u16> {
    let (mut bits, mut number) = (u32::from_be_bytes(padded), 0);
    for _ in 0..3 {
        let (digit, length) = match bits >> 26 {
            code @ 0..=5 => (code >> 1, 5),
            code @ 25..=31 => (code - 22, 6),
            _ => return None,
        };
        number = number * 10 + digit as u16;
        bits <<= length;
    }
    // Only padding, which is all ones, may follow.
    (bits.leading_ones() + bits.trailing_zeros() == u32::BITS).then_some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(decoder: &mut StatusDecoder, hex: &str) -> io::Result<Option<u16>> {
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        decoder.decode(&(0..hex.len()).step_by(2).map(byte).collect::<Vec<_>>())
    }

    #[test]
    fn follows_the_table_through_the_responses_in_the_rfc() {
        let mut decoder = StatusDecoder::default();
        let first = "488264025885aec3771a4b6196d07abe941054d444a8200595040b8166e082a62d1bff\
                     6e919d29ad171863c78f0b97c8e9ae82ae43d3";
        for (block, status) in [
            (first, Some(302)),
            ("c1", Some(302)),
            ("4883640effc1c0bf", Some(307)),
            ("be", Some(307)),
            ("88c1", Some(200)),
            ("c1", None),
        ] {
            assert_eq!(decode(&mut decoder, block).unwrap(), status, "{block}");
        }
    }

    #[test]
    fn reads_a_status_whose_name_is_spelled_out() {
        for block in ["00073a73746174757303343138", "201085b8848d36a303343138"] {
            assert_eq!(decode(&mut StatusDecoder::default(), block).unwrap(), Some(418));
        }
    }

    #[test]
    fn refuses_a_broken_block() {
        for block in ["80", "be", "4805", "4803616263", "4882ffff", "4883640e00", "ffffffffffff"] {
            assert!(decode(&mut StatusDecoder::default(), block).is_err(), "{block}");
        }
    }
}
