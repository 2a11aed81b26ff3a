//! What the two sides say to each other. JavaScript's copy of these constants is generated.

use bytes::Bytes;

/// A `u8` enum that can also be decoded, and listed for the generator.
macro_rules! codes {
    ($(#[$doc:meta])* $name:ident { $($(#[$item_doc:meta])* $item:ident = $code:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum $name { $($(#[$item_doc])* $item = $code,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$item,)*];

            pub fn from_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$item),)*
                    _ => None,
                }
            }
        }
    };
}

/// Constants, with a list of them for the generator.
macro_rules! constants {
    ($type:ty; $($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        $($(#[$doc])* pub const $name: $type = $value;)*
        pub const ALL: &[(&str, $type)] = &[$((stringify!($name), $name),)*];
    };
}

codes! {
    /// Code 0 is no message: it marks the unused end of a ring.
    Kind {
        /// To JS. `value` is the URL's length × 256, plus the method's index in [`METHODS`].
        /// `text` is the URL, a `name:value` line for each header, then a line of
        /// ` address port connection-id method`, whose method is empty if it has an index.
        Request = 1,
        /// From JS. `value` is the status. `text` is a `name:value` line for each header; a line
        /// with no name holds the reason phrase. Status 101 accepts a WebSocket.
        Response = 2,
        /// A piece of a body. On a WebSocket it is a whole message, and `value` is an [`Opcode`].
        Data = 3,
        /// The receiver may send `value` more bytes.
        Credit = 4,
        /// The exchange ended early. To JS, `value` is an [`AbortReason`].
        Abort = 5,
        /// From JS, in answer to every `Abort`. Until then the exchange counts as in flight, so
        /// clients that send and leave cannot grow the pipe without bound.
        Release = 6,
        /// To JS: the server has stopped and its last connection has closed.
        Stopped = 7,
        /// To JS: `text` is an event's fields, a line each, and `value` counts the events dropped
        /// before it. From JS: `value` more of them have been read.
        Log = 8,
        /// From JS, just before the `Response` to a `TIMED` request. The body is two `f64`: when
        /// JS saw the request, and when its handler was done.
        Times = 9,
    }
}

codes! {
    /// The kinds of WebSocket message, numbered as in RFC 6455.
    Opcode {
        Text = 1,
        Binary = 2,
        /// The value also holds the close code × 256, and the body is the reason. It is the
        /// sender's last message, and JS answers the core's with its own.
        Close = 8,
        Ping = 9,
        Pong = 10,
    }
}

codes! {
    AbortReason {
        Disconnected = 1,
        BodyTooLarge = 2,
        BodyMalformed = 3,
        BodyTimedOut = 4,
        /// The response is complete, and JS was not reading the rest of the request.
        BodyUnread = 5,
        /// The response's head cannot be written as HTTP.
        InvalidResponse = 6,
    }
}

pub mod flags {
    constants! { u32;
        /// The sender's body ends with this message.
        END = 1;
        /// The text is too long for a frame, and is the next parcel.
        TEXT_APART = 1 << 1;
        /// The same for the body.
        BODY_APART = 1 << 2;
        /// The body is ASCII, so reading it as Latin-1 gives its text.
        ASCII = 1 << 3;
        /// Request: `new URL` would neither change nor refuse the URL.
        PLAIN_URL = 1 << 4;
        /// Response: add the Content-Type that the Fetch standard gives a string.
        TYPE_TEXT = 1 << 5;
        /// Response: add the Content-Type of `Response.json`.
        TYPE_JSON = 1 << 6;
        /// Request: a valid WebSocket handshake.
        UPGRADABLE = 1 << 7;
        /// Request: its stages are being timed.
        TIMED = 1 << 8;
    }
}

/// Flow control, in bytes. A sender with any credit left may send one more chunk.
pub mod window {
    constants! { u32;
        /// What the core forwards of a request body before JS asks for it.
        UPLOAD_UNASKED = 64 * 1024;
        /// What JS grants once it reads a request body.
        UPLOAD = 1024 * 1024;
        /// What JS may send of a response body before any credit comes back.
        DOWNLOAD = 1024 * 1024;
        /// Charged for each chunk on top of its length, since tiny chunks cost memory too.
        CHUNK_COST = 128;
        /// Log events, not bytes, that JS may leave unread before the core drops further ones.
        LOG_EVENTS = 64 * 1024;
    }
}

/// Methods that cross as an index. Index 0 means that the name is in the text.
pub const METHODS: [&str; 8] = ["", "GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH"];

/// Names an exchange. Slots are reused, and the generation tells their tenants apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Id {
    pub slot: u32,
    pub generation: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub kind: Kind,
    /// 24 bits, from [`flags`].
    pub flags: u32,
    pub id: Id,
    pub value: u32,
}

impl Header {
    pub fn new(kind: Kind, id: Id, value: u32) -> Self {
        Self { kind, flags: 0, id, value }
    }

    pub fn with(self, flags: u32) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

/// A whole message: a frame, with any parts that travelled apart put back.
#[derive(Debug)]
pub struct Message<'a> {
    pub header: Header,
    /// Latin-1.
    pub text: &'a [u8],
    pub body: Payload<'a>,
}

impl Message<'_> {
    pub fn bare(header: Header) -> Self {
        Self { header, text: &[], body: Payload::Borrowed(&[]) }
    }
}

/// Bytes that the receiver can keep without a copy when the sender had no more use for them.
#[derive(Debug)]
pub enum Payload<'a> {
    Borrowed(&'a [u8]),
    Owned(Bytes),
}

impl Payload<'_> {
    pub fn into_bytes(self) -> Bytes {
        match self {
            Self::Borrowed(bytes) => Bytes::copy_from_slice(bytes),
            Self::Owned(bytes) => bytes,
        }
    }
}

impl std::ops::Deref for Payload<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Borrowed(bytes) => bytes,
            Self::Owned(bytes) => bytes,
        }
    }
}
