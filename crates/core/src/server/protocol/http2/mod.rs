//! Serves HTTP/2 on one connection, with the h2 crate. Each stream gets a task of its own.
//!
//! h2 ends a whole connection when one of its budgets against abuse runs out. Behind a load
//! balancer, one user could then make the requests of many others fail. So each budget is lifted or
//! kept out of reach.

mod body;
mod connection;
mod inflow;
mod io;
mod outflow;
mod shared;
mod socket_path;
mod stream;

pub(super) use connection::serve;
