//! The types of a message, which is a header, a text and a body.

use bytes::Bytes;

/// The flags that the pipe itself reads. The rest, from [`flags::FIRST_FREE`] up, belong to the
/// pipe's user.
pub mod flags {
    /// The text is too long for a frame, and is the next attachment.
    pub const TEXT_ATTACHED: u32 = 1;
    /// The body is too long for a frame, and is the next attachment, after that of the text.
    pub const BODY_ATTACHED: u32 = 1 << 1;
    /// The body is ASCII, so JS may be given it as a string.
    pub const ASCII: u32 = 1 << 2;
    /// To JS: the message awaits one reply, with the same id. From JS: the message is that reply.
    pub const REPLY: u32 = 1 << 3;
    pub const FIRST_FREE: u32 = 1 << 4;
}

/// The name of a stream of messages. Slots are reused, and the generation tells their uses apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id {
    pub slot: u32,
    pub generation: u32,
}

/// The fixed-size part of a message. The pipe's user gives `kind` and `value` their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// The kind of message. It is never 0, since a zero word marks the unused end of a ring.
    pub kind: u8,
    /// The flags, which must fit in 23 bits so that JS reads them as a positive number.
    pub flags: u32,
    pub id: Id,
    pub value: u32,
}

impl Header {
    pub fn new(kind: impl Into<u8>, id: Id, value: u32) -> Self {
        Self { kind: kind.into(), flags: 0, id, value }
    }

    pub fn with(self, flags: u32) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

/// A message as the pipe's user sends and receives it, with any attachments in place.
#[derive(Debug)]
pub struct Message<'a> {
    pub header: Header,
    /// The text, in Latin-1.
    pub text: &'a [u8],
    pub body: Payload<'a>,
}

impl From<Header> for Message<'_> {
    fn from(header: Header) -> Self {
        Self { header, text: &[], body: Payload::Borrowed(&[]) }
    }
}

/// The body of a message. It is owned when the sender has no more use for it, so that the receiver
/// can keep it without a copy.
#[derive(Debug)]
pub enum Payload<'a> {
    Borrowed(&'a [u8]),
    Owned(Bytes),
}

impl Payload<'_> {
    pub fn into_bytes(self) -> Bytes {
        match self {
            Self::Borrowed(bytes) => handoff_buffers::copy(bytes),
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
