//! What the two sides say to each other. JavaScript's copy of these constants is generated.

/// A `u8` enum that can also be decoded, and listed for the generator.
macro_rules! codes {
    ($(#[$doc:meta])* $name:ident { $($(#[$item_doc:meta])* $item:ident = $code:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u8)]
        pub enum $name { $($(#[$item_doc])* $item = $code,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$item,)*];

            pub fn from_code(code: impl TryInto<u8>) -> Option<Self> {
                match code.try_into().ok()? {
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
    /// A message's id names an exchange, unless its kind says otherwise.
    Kind {
        /// To JS: opens an exchange. [`crate::RequestText`] gives its text and value. Its body is
        /// what came of the request's along with the head.
        Request = 1,
        /// From JS. `value` is the status, and `text` has the fields; one with no name is the reason
        /// phrase. Status 101 accepts a WebSocket.
        Response = 2,
        /// More of a body. On a WebSocket it is a whole message, and `value` is an [`Opcode`].
        Data = 3,
        /// From JS: the fields that follow a body, which ends with this message.
        Trailers = 4,
        /// The receiver may send `value` more bytes. The first from JS says that the request's body
        /// has a reader. To JS, `value` is signed, and a negative one takes credit back.
        Credit = 5,
        /// The request's body has lost its reader. To JS, that is a call's upstream.
        Discard = 6,
        /// To JS: the response that asked for a `RECEIPT` has ended, and `value` is its status.
        Written = 7,
        /// The exchange ended early. To JS, `value` is an [`AbortReason`].
        Abort = 8,
        /// From JS, in answer to every `Abort`. `value` is a [`Release`].
        Release = 9,
        /// To JS: one read of the lent socket that has this id. A small one is in the text, and any
        /// other in the body. With `END` there is no more, and `value` is the system's error, or 0.
        Input = 10,
        /// To JS: the id is that of a new connection, whose client has a certificate. `text` has a
        /// line for what is wrong with that, and one for its bytes in hexadecimal.
        Open = 11,
        /// To JS: the connection that an `Open` told of has closed.
        Close = 12,
        /// From JS: this WebSocket joins the topic that the text names.
        Subscribe = 13,
        /// From JS, even after the exchange has ended.
        Unsubscribe = 14,
        /// From JS: a message for every subscriber but the one with this id. The text names the
        /// topic, and `value` is an [`Opcode`]. It uses the credit of each of the sender's own.
        Publish = 15,
        /// From JS, just before the `Response` to a `TIMED` request. The body is two `f64`: when
        /// JS saw the request, and when its handler was done. To JS, just before a traced `Input`:
        /// when that arrived, and when it was read.
        Times = 16,
        /// To JS: the log's queue has events again.
        Log = 17,
        /// To JS, once it has asked for idle connections to be closed: none is left open.
        Idle = 18,
        /// To JS: the server has stopped and its last connection has closed, or this thread has been
        /// replaced and its last exchange has ended. `value` counts the requests that a deadline cut.
        Stopped = 19,
        /// From JS: read the lent socket that has this id, once more.
        Read = 20,
        /// To JS: no later request has a route whose number is below `value`.
        Rerouted = 21,
        /// From JS: the id is a connection's, and `value` is its limit on a stall, in milliseconds,
        /// until its next request. 0 is none.
        StallTimeout = 22,
        /// To JS: the core no longer holds the response whose last message was `TRACKED`.
        Taken = 23,
        /// From JS, on a WebSocket: the next call of `Server::flush_websockets` includes this one.
        Flush = 24,
        /// To JS, on a WebSocket: `value` is 1 when the kernel has refused some of its output, and 0
        /// when the kernel has taken all of it again.
        Behind = 25,
        /// To JS, in the place of `Written`: the path of a `FILE` response names no file, and JS
        /// must send another response.
        NoFile = 26,
        /// From JS: opens a *call*, which is an exchange whose id JS has made and whose request goes
        /// to an upstream. [`crate::CallText`] gives its text. `value` is the limit on the wait for the
        /// response's head, in milliseconds. Without `END`, the body follows the first `Credit`.
        Call = 27,
        /// To JS: the call needs a new connection, which JS makes and gives to `Client::adopt`.
        Connect = 28,
        /// To JS: the body is the upstream's certificate. From JS: that names the call's host.
        Certificate = 29,
        /// To JS: the head of a call's response, and with `END` its whole body. `value` is the status.
        /// `text` is a line of `address port`, and then the head in HTTP/1's syntax.
        Answer = 30,
        /// To JS: a call has ended early. `value` is a [`Failure`], which says what else it carries.
        Failure = 31,
        /// To JS: nothing has claimed a call's body. With `END`, the core has all of it.
        Unread = 32,
        /// From JS, just before a `Response`: the rest of that is the body of a call, whose slot is
        /// `value` and whose generation is the text. JS still hears of that call's end.
        Join = 33,
        /// From JS, for the metrics: a call took `value` microseconds. The body has a line each for
        /// its route, its upstream and the way that it went.
        CallTime = 34,
        /// To JS: answer with `Free`.
        Ping = 35,
        /// From JS: it has read all that it was sent. A `Ping` asks for this, and so do [`crate::Claims`].
        Free = 36,
        /// To JS, on a WebSocket: too much waits for its client, so another thread's `Publish` was left out.
        Missed = 37,
    }
}

impl From<Kind> for u8 {
    fn from(kind: Kind) -> u8 {
        kind as u8
    }
}

codes! {
    /// The kinds of WebSocket message, numbered as in RFC 6455.
    Opcode {
        Text = 1,
        Binary = 2,
        /// The value also holds the close code, and the body is the reason. It is the sender's last
        /// message, and JS answers the core's with its own.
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
        /// The server holds all that it may for bodies that are not being read.
        Overloaded = 7,
        /// No thread has been running that could take the request.
        NoThread = 8,
    }
}

codes! {
    /// An aborted exchange counts against the limit on requests until it is released, so clients
    /// that send and leave can neither grow the pipe nor start handlers without bound.
    Release {
        Done = 0,
        /// Its handler goes on. `Done` follows when that ends, but counts only for a limited time.
        Running = 1,
    }
}

codes! {
    /// Why a call has ended early.
    Failure {
        ConnectTimeout = 1,
        /// The upstream has not acted on the request, which the core cannot deliver: TLS has failed,
        /// or HTTP/2 cannot carry the head. The text says which.
        Undelivered = 2,
        HeadTimeout = 3,
        BodyTimeout = 4,
        /// The upstream closed the connection before the response's end.
        Closed = 5,
        /// The text is the system's number for the error.
        System = 6,
        /// The text says what is wrong.
        Tls = 7,
        HeadTooLarge = 8,
        /// The body is the head, as far as it came.
        MalformedHead = 9,
        MalformedBody = 10,
        /// The status was 100 or 101, which the request had not asked for. The text is the status.
        UnexpectedStatus = 11,
        /// The text is HTTP/2's error code.
        StreamReset = 12,
        /// The text is HTTP/2's error code.
        GoAway = 13,
        /// The client that the body was joined to has left.
        Abandoned = 14,
    }
}

pub mod flags {
    use handoff_pipe::flags::FIRST_FREE;

    constants! { u32;
        /// The body is ASCII, so reading it as Latin-1 gives its text.
        ASCII = handoff_pipe::flags::ASCII;
        /// Request: it awaits a reply. Response: it is that reply.
        REPLY = handoff_pipe::flags::REPLY;
        /// The sender's body ends with this message.
        END = FIRST_FREE;
        /// Request: `new URL` would neither change nor refuse the URL.
        PLAIN_URL = FIRST_FREE << 1;
        /// Request: a valid WebSocket handshake. Call: it asks to switch protocols.
        UPGRADABLE = FIRST_FREE << 2;
        /// Request: its stages are being timed.
        TIMED = FIRST_FREE << 3;
        /// Response: add the Content-Type that the Fetch standard gives a string.
        TYPE_TEXT = FIRST_FREE << 4;
        /// Response: add the Content-Type of `Response.json`.
        TYPE_JSON = FIRST_FREE << 5;
        /// Request, with `TIMED`: JS records when it runs for it, for a trace.
        WATCHED = FIRST_FREE << 6;
        /// Response: the handler is in the middle of reading the request's body.
        READING = FIRST_FREE << 7;
        /// Response, with `FILE` or `FIXED`: answer with `Written`, or with `Abort` if it has no head.
        RECEIPT = FIRST_FREE << 8;
        /// Request: its text has the number of its route.
        ROUTED = FIRST_FREE << 9;
        /// Response: send a file. The body is `start end path`, a zero byte, and the request's head.
        FILE = FIRST_FREE << 10;
        /// Response: answer as a fixed route does. The body is the request's head, a zero byte, and
        /// the content.
        FIXED = FIRST_FREE << 11;
        /// Request: other requests are open on its connection. Call: its connection may turn out to
        /// be HTTP/2, and so is worth waiting for. Answer: it came by HTTP/2.
        SHARED = FIRST_FREE << 12;
        /// Request, with `SHARED`: the server may compress its response.
        COMPRESSIBLE = FIRST_FREE << 13;
        /// Response: its body starts with the window `NARROW`, in place of `FROM_JS`.
        NARROW = FIRST_FREE << 14;
        /// The last Response, Data or Trailers from JS: answer with `Taken`.
        TRACKED = FIRST_FREE << 15;
        /// Credit from JS: the reader keeps the whole body in memory.
        COLLECTS = FIRST_FREE << 16;
        /// Response or Data from JS: it used the last credit, so a wider window would have helped.
        FILLS_WINDOW = FIRST_FREE << 17;
        /// Answer: an earlier call made the connection.
        REUSED = FIRST_FREE << 18;
        /// Call: a proxy makes it, so it skips a 100 Continue, which Node's `fetch` refuses.
        PROXIED = FIRST_FREE << 19;
    }
}

/// Where a value holds several numbers: by how many bits each is shifted, above the first.
pub mod packing {
    constants! { u32;
        /// Request: above the method's index in [`crate::METHODS`].
        URL_LENGTH = 4;
        /// Data: above the opcode.
        CLOSE_CODE = 4;
        /// Data and Publish: not a shift, but a bit that a text or binary opcode has to be compressed.
        COMPRESS_MASK = 4;
        /// Not a shift, but the first slot of a call. The core's own slots stay below it.
        FIRST_CALL_SLOT = (1 << 29) + 512;
    }
}

/// Flow control, in bytes. A sender with any credit left may send one more chunk.
pub mod window {
    constants! { u32;
        /// What JS grants once it reads.
        TO_JS = 1024 * 1024;
        /// What JS may send before any credit comes back. It grows as the client takes the body.
        FROM_JS = 64 * 1024;
        /// The same, where other responses already wait for the client.
        NARROW = 8 * 1024;
        /// Charged for each chunk on top of its length, since tiny chunks cost memory too.
        CHUNK_COST = 128;
    }
}

/// Methods that cross as an index. Index 0 means that the name must be read from the head.
pub const METHODS: [&str; 8] = ["", "GET", "POST", "PUT", "DELETE", "HEAD", "OPTIONS", "PATCH"];
