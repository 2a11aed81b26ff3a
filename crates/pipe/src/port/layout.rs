//! The kinds of message that a port's two ends exchange, and the limits of their flow control.
//! JavaScript's copy of these constants is generated.

/// A message whose body is the user's bytes.
pub const DATA: u8 = 1;
/// A grant of credit: the receiver may send `value` more bytes.
pub const CREDIT: u8 = 2;
/// The sender's last message. From the addon, `value` is how many messages the addon has read,
/// modulo 2³¹.
pub const END: u8 = 3;
/// The message that replaces `END` when the native thread is unwinding from a panic.
pub const PANIC: u8 = 4;

/// The bytes that may be in transit in each direction. A sender with any credit left may send one
/// more message, of any size.
pub const WINDOW: u32 = 512 * 1024;
/// The credit that each message costs on top of its length, since empty messages use memory too.
pub const MESSAGE_COST: u32 = 64;
/// The longest message. The credit for a message must fit in a header's `value`.
pub const MAX_MESSAGE: u32 = 1 << 30;

pub const ALL: [(&str, u32); 7] = [
    ("DATA", DATA as u32),
    ("CREDIT", CREDIT as u32),
    ("END", END as u32),
    ("PANIC", PANIC as u32),
    ("WINDOW", WINDOW),
    ("MESSAGE_COST", MESSAGE_COST),
    ("MAX_MESSAGE", MAX_MESSAGE),
];
