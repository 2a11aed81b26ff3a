//! What a port's two ends say to each other. JavaScript's copy of these constants is generated.

/// The kinds of message.
pub const DATA: u8 = 1;
/// The receiver may send `value` more.
pub const CREDIT: u8 = 2;
/// The sender's last. From the addon, `value` is how many messages it has read, modulo 2³¹.
pub const END: u8 = 3;
/// In the place of `END`, from a thread that is unwinding.
pub const PANIC: u8 = 4;

/// Bytes that may be on their way, in each direction. A sender with any credit left may send one
/// more message, of any size.
pub const WINDOW: u32 = 512 * 1024;
/// Charged for each message on top of its length, since empty ones cost memory too.
pub const MESSAGE_COST: u32 = 64;
/// Credit for it must fit a message's value.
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
