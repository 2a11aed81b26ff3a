//! Converts HTTP/3's error codes to the form that QUIC carries.

use h3::error::Code;
use quinn::VarInt;

pub(super) fn quic_code(code: Code) -> VarInt {
    VarInt::from_u64(code.value()).unwrap_or_default()
}
