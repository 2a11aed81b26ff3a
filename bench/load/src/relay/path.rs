//! What the TCP and UDP sides of a relay share.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;

use super::lane::Lane;

pub(super) const LOOPBACK: Ipv4Addr = Ipv4Addr::LOCALHOST;

/// The two directions of the path, which all connections share.
#[derive(Clone)]
pub(super) struct Lanes {
    pub(super) up: Arc<Lane>,
    pub(super) down: Arc<Lane>,
}

pub(super) fn exit_for(outcome: io::Result<()>) {
    if let Err(error) = outcome {
        eprintln!("handoff-load: the relay failed: {error}");
        std::process::exit(1);
    }
}
