//! HTTP/1.0 and 1.1, by hyper.
//!
//! hyper parses each head, finds where each body ends, and encodes each response. Around it:
//!
//! | File            | Job                                                                    |
//! |-----------------|------------------------------------------------------------------------|
//! | `connection`    | Takes requests in turn, keeps the timeouts, and groups pipelined writes |
//! | `codec`         | Holds hyper's connection, and passes it heads and responses            |
//! | `raw_head`      | Keeps a head as it came, which JS reads and hyper would not keep       |
//! | `feed`          | Lets hyper read no further than the current message                    |
//! | `request_body`  | Joins the frames of a request's body that are at hand                  |
//! | `response_body` | Spares a large body its copy, and adds `sendfile` and any trailers     |

mod codec;
mod connection;
mod feed;
mod raw_head;
mod request_body;
mod response_body;

pub(super) use connection::{Ending, serve};
