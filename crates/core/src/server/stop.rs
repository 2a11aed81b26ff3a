//! Enforces the deadlines of a graceful stop, and of a thread that has been replaced.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::connection::Connections;
use super::state::{Phase, ServerState};
use crate::peer::{Peer, PeerPhase};

const CHECK_INTERVAL: Duration = Duration::from_millis(500);

/// Closes every connection that is still open after `limit`.
pub(crate) async fn close_all_after(connections: Rc<Connections>, limit: Duration) {
    connections.server.engine.sleep(limit).await;
    if connections.server.phase() < Phase::Closing {
        connections.server.count_cut_requests();
        connections.all().for_each(|connection| connection.cut_off());
        connections.set_phase(Phase::Closing);
    }
}

/// Ends, after `limit`, the work that would not end by itself.
///
/// Event streams end when they see the `Overdue` phase, and stalled requests by a shorter stall
/// timeout. A connection with no request is closed here, once its client has taken nothing for
/// `limit`. An example is a WebSocket whose client ignores the close.
pub(crate) async fn end_endless_after(connections: Rc<Connections>, limit: Duration) {
    let engine = &connections.server.engine;
    let overdue_at = engine.now() + limit;
    // For each connection's number, this has the bytes that its client has taken, and since when.
    let mut resting = HashMap::<u64, (u64, Instant)>::new();
    while connections.server.phase() < Phase::Closing {
        let now = engine.now();
        if now >= overdue_at && connections.server.phase() < Phase::Overdue {
            connections.server.count_cut_requests();
            connections.set_phase(Phase::Overdue);
        }
        connections.all().for_each(|connection| {
            if connection.has_requests() {
                resting.remove(&connection.number());
                return;
            }
            let taken = connection.progress().0;
            let last = resting.entry(connection.number()).or_insert((taken, now));
            if last.0 != taken {
                *last = (taken, now);
            } else if now >= last.1 + limit {
                connection.cut_off();
            }
        });
        engine.sleep(CHECK_INTERVAL).await;
    }
}

/// Lets a peer that has lost its seat finish its work, within the limits that a stop has.
pub(crate) fn retire(server: &ServerState, peer: &Rc<Peer>) {
    peer.advance_to(PeerPhase::Retiring);
    let (timeouts, peer) = (server.timeouts.get(), Rc::downgrade(peer));
    let Some(deadline) = timeouts.stop.or(timeouts.endless).map(|it| server.engine.sleep(it))
    else {
        return;
    };
    server.engine.spawn(async move {
        deadline.await;
        match (peer.upgrade(), timeouts.stop) {
            (Some(peer), Some(_)) => peer.cut_off(),
            (Some(peer), None) => peer.advance_to(PeerPhase::Overdue),
            (None, _) => {}
        }
    });
}
