//! Parses the Range field (RFC 9110 section 14.1).

use std::ops::Range;

use crate::syntax::decimal;

/// Parses a Range value that asks for one range of a file of `size` bytes. The range is empty if it
/// lies outside the file. Returns `None` for several ranges or bad syntax, where a server may send
/// the whole file.
///
/// The `headers` crate is not used, because it would lose a suffix that is longer than the file.
pub(super) fn single(value: &[u8], size: u64) -> Option<Range<u64>> {
    let (unit, ranges) = str::from_utf8(value).ok()?.split_once('=')?;
    let mut ranges = ranges.split(',').map(str::trim_ascii).filter(|range| !range.is_empty());
    let range = ranges.next().filter(|_| ranges.next().is_none())?;
    let number = |digits: &str| decimal(digits.as_bytes());
    match range.split_once('-').filter(|_| unit.eq_ignore_ascii_case("bytes"))? {
        ("", suffix) => Some(size.saturating_sub(number(suffix)?)..size),
        (first, "") => Some(number(first)?..size),
        (first, last) => {
            let (first, last) = (number(first)?, number(last)?);
            (first <= last).then(|| first..last.saturating_add(1).min(size))
        }
    }
}
