//! The HTTP server. Its modules are layers too, listed here from the top.
//!
//! | Module       | Job                                                                  |
//! |--------------|----------------------------------------------------------------------|
//! | `control`    | What a host calls: listen, start and stop                            |
//! | `accept`     | Lets clients in, and starts a task for each connection               |
//! | `protocol`   | HTTP/1, 2 and 3, and WebSocket: bytes to requests, and back          |
//! | `dispatch`   | Checks a request, and chooses who answers it                         |
//! | `threads`    | Gives each request to one of several JS threads                      |
//! | `outgoing`   | A response on its way out, with the rules that every protocol shares |
//! | `upload`     | A request's body on its way to its reader                            |
//! | `routes`     | Finds a request's route. `files` and `compression` serve those.      |
//! | `connection` | What is known of each open connection                                |
//! | `state`      | What all the connections share                                       |

mod accept;
mod affinity;
mod compression;
mod conditions;
mod config;
mod connection;
mod control;
mod dispatch;
mod files;
mod in_flight;
mod log;
mod native_route;
mod outgoing;
mod protocol;
mod refusal;
mod response;
mod routes;
mod state;
mod stop;
mod threads;
mod topics;
mod upload;
mod websocket_handshake;

pub use config::{
    Affinity, Coding, Compression, Config, Http2Config, Http3Config, Paths, ThreadsConfig,
    Timeouts, WebSocketConfig,
};
pub use control::{Server, SocketFacts, Stats, StopMode};
pub use files::{Folder, NamedFile, media_type_of};
pub use log::LogQueue;
pub use native_route::{NativeHandler, NativeResponse, NativeRoute};
pub use routes::{FixedResponse, Handler, Route, Routes};
