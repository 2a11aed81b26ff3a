//! Lets `:authority` be the percent-encoded path of a Unix socket, as gRPC's C core sends it.
//!
//! h2 resets a stream whose authority has a percent sign. So each percent sign is replaced in the
//! HEADERS frame before h2 decodes it, and put back afterwards. The stand-in has a Huffman code of
//! the same length, which keeps the sizes of the frame and the HPACK table in step with the
//! client's.

use http::Uri;
use http::header::HOST;
use http::request::Parts;

const STAND_IN: u8 = b'=';
/// The Huffman codes of `%` and of its stand-in, from RFC 7541 appendix B. Both have six bits.
const PERCENT_CODE: u32 = 0b01_0101;
const STAND_IN_CODE: u32 = 0b10_0000;
/// Each length of Huffman code in bits, with the last code of that length. No character of a host
/// has a longer code.
const LAST_CODES: [(usize, u32); 8] = [
    (5, 0x09),
    (6, 0x2d),
    (7, 0x7b),
    (8, 0xfd),
    (10, 0x3fc),
    (11, 0x7fc),
    (12, 0xffb),
    (13, 0x1ffd),
];
const AUTHORITY_INDEX: usize = 1;
const AUTHORITY_IN_HUFFMAN: &[u8] = b"\xb8\x3b\x53\x39\xec\x32\x7d\x7f";
const PADDED: u8 = 0x08;
const PRIORITY: u8 = 0x20;

/// Replaces the percent signs in the `:authority` of a HEADERS frame, whose `payload` and `flags`
/// are given. Anything malformed in the frame is left for h2 to judge.
pub(super) fn hide_percent_signs(payload: &mut [u8], flags: u8) -> Option<()> {
    let start = usize::from(flags & PADDED != 0) + if flags & PRIORITY != 0 { 5 } else { 0 };
    let mut block = payload.get_mut(start..)?;
    loop {
        // The first byte selects one of the field representations of RFC 7541 section 6.
        let (prefix_bits, has_value) = match *block.first()? {
            0x80.. => (7, false),
            0x40.. => (6, true),
            0x20.. => (5, false),
            _ => (4, true),
        };
        let index = integer(&mut block, prefix_bits)?;
        if !has_value {
            continue;
        }
        let is_authority = match index {
            0 => matches!(&*string(&mut block)?.0, b":authority" | AUTHORITY_IN_HUFFMAN),
            _ => index == AUTHORITY_INDEX,
        };
        match string(&mut block)? {
            _ if !is_authority => {}
            (value, true) => return replace_huffman_codes(value),
            (value, false) => {
                value.iter_mut().filter(|byte| **byte == b'%').for_each(|byte| *byte = STAND_IN);
                return Some(());
            }
        }
    }
}

/// Restores the percent signs that `hide_percent_signs` replaced, and moves that authority to the
/// Host field.
pub(super) fn restore_percent_signs(head: &mut Parts) -> Option<()> {
    let hidden = head.uri.authority().filter(|it| it.as_str().as_bytes().contains(&STAND_IN))?;
    let authority = hidden.as_str().replace(char::from(STAND_IN), "%");
    head.uri = Uri::from(head.uri.path_and_query()?.clone());
    if head.headers.get(HOST).is_none_or(|host| *host != authority) {
        head.headers.try_append(HOST, authority.try_into().ok()?).ok()?;
    }
    Some(())
}

fn integer(block: &mut &mut [u8], prefix_bits: u32) -> Option<usize> {
    let mask = (1 << prefix_bits) - 1;
    let mut value = usize::from(*block.split_off_first_mut()?) & mask;
    if value < mask {
        return Some(value);
    }
    for shift in [0, 7, 14, 21] {
        let byte = *block.split_off_first_mut()?;
        value += usize::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(value);
        }
    }
    None
}

/// Takes an HPACK string from `block`, and also returns whether it is Huffman coded.
fn string<'a>(block: &mut &'a mut [u8]) -> Option<(&'a mut [u8], bool)> {
    let is_huffman = *block.first()? >= 0x80;
    let length = integer(block, 7)?;
    Some((block.split_off_mut(..length)?, is_huffman))
}

fn replace_huffman_codes(text: &mut [u8]) -> Option<()> {
    let mut start = 0;
    loop {
        let bit = |at: usize| Some(u32::from(*text.get(at / 8)? >> (7 - at % 8) & 1));
        let code_of =
            |length| (start..start + length).try_fold(0, |it, at| Some(it << 1 | bit(at)?));
        let (length, code) = LAST_CODES.into_iter().find_map(|(length, last)| {
            code_of(length).filter(|&code| code <= last).map(|code| (length, code))
        })?;
        if (length, code) == (6, PERCENT_CODE) {
            for (at, shift) in (start..).zip((0..length).rev()) {
                let differs = (PERCENT_CODE ^ STAND_IN_CODE) >> shift & 1;
                text[at / 8] ^= (differs as u8) << (7 - at % 8);
            }
        }
        start += length;
    }
}
