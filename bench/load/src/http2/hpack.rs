//! HPACK's integers and strings (RFC 7541, section 5), and the shape of its tables.

pub const FIRST_DYNAMIC_INDEX: usize = 62;
/// The size that each side's table starts with.
pub const TABLE_BYTES: usize = 4096;
/// The bytes that a table entry counts for beyond its name and value.
pub const ENTRY_OVERHEAD: usize = 32;

const HUFFMAN: u8 = 0x80;
const MORE: u8 = 0x80;

/// A string of a header block as it was sent, without any Huffman decoding.
#[derive(Clone, Copy, PartialEq)]
pub enum Text<'a> {
    Plain(&'a [u8]),
    Huffman(&'a [u8]),
}

/// `pattern` fills the bits of the first byte that are above the prefix.
pub fn write_integer(output: &mut Vec<u8>, pattern: u8, prefix_bits: u32, value: usize) {
    let full = (1 << prefix_bits) - 1;
    output.push(pattern | value.min(full) as u8);
    let Some(mut rest) = value.checked_sub(full) else { return };
    while rest >= usize::from(MORE) {
        output.push(MORE | rest as u8);
        rest >>= 7;
    }
    output.push(rest as u8);
}

pub fn write_string(output: &mut Vec<u8>, text: &[u8]) {
    write_integer(output, 0, 7, text.len());
    output.extend_from_slice(text);
}

pub fn read_integer(input: &mut &[u8], prefix_bits: u32) -> Option<usize> {
    let full = (1 << prefix_bits) - 1;
    let mut value = usize::from(*input.split_off_first()?) & full;
    if value < full {
        return Some(value);
    }
    for shift in [0, 7, 14, 21] {
        let byte = *input.split_off_first()?;
        value += usize::from(byte & !MORE) << shift;
        if byte & MORE == 0 {
            return Some(value);
        }
    }
    None
}

pub fn read_string<'a>(input: &mut &'a [u8]) -> Option<Text<'a>> {
    let is_huffman = input.first()? & HUFFMAN != 0;
    let length = read_integer(input, 7)?;
    let bytes = input.split_off(..length)?;
    Some(if is_huffman { Text::Huffman(bytes) } else { Text::Plain(bytes) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_match_the_examples_in_the_rfc_and_survive_a_round_trip() {
        let encode = |value| {
            let mut bytes = Vec::new();
            write_integer(&mut bytes, 0, 5, value);
            bytes
        };
        assert_eq!((encode(10), encode(1337)), (vec![10], vec![31, 154, 10]));
        for value in 0..20_000 {
            assert_eq!(read_integer(&mut &encode(value)[..], 5), Some(value));
        }
    }
}
