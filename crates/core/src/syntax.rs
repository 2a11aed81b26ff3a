//! Helpers for the syntax of field values (RFC 9110 section 5.6), which requests and responses
//! share.

/// Builds a table, indexed by byte, that is true for letters, digits and `others`.
pub(crate) const fn alphanumeric_and(others: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    let mut index = 0;
    while index < 256 {
        table[index] = (index as u8).is_ascii_alphanumeric();
        index += 1;
    }
    index = 0;
    while index < others.len() {
        table[others[index] as usize] = true;
        index += 1;
    }
    table
}

/// Returns whether a comma-separated value has `token` among its members, ignoring case.
pub(crate) fn lists(value: &[u8], token: &str) -> bool {
    let mut members = value.split(|&byte| byte == b',');
    members.any(|member| member.trim_ascii().eq_ignore_ascii_case(token.as_bytes()))
}

/// Parses a number that consists only of digits, whereas `str::parse` would accept a sign. A number
/// that overflows gives `u64::MAX`.
pub(crate) fn decimal(digits: &[u8]) -> Option<u64> {
    let add = |sum: u64, &digit: &u8| {
        digit.is_ascii_digit().then(|| sum.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())
}

/// Returns the type and subtype of a Content-Type, without its parameters.
pub(crate) fn essence_of(media_type: &[u8]) -> &[u8] {
    media_type.split(|&byte| byte == b';').next().unwrap_or_default().trim_ascii()
}
