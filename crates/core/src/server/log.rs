//! Events for the access log. JS formats and writes them; packages/server/src/log reads these.

use std::fmt::Arguments;
use std::io::Write;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use handoff_wire::{Header, Id, Kind};

use crate::peer::Peers;

/// Clients that need no JS could otherwise fill the memory while JS, or its stdout, is blocked.
const MAX_WAITING_BYTES: usize = 8 * 1024 * 1024;

/// It is beside the pipe, so that JS can empty it at any time: as the process exits, or after the
/// core has failed.
#[derive(Clone, Default)]
pub struct LogQueue(Arc<Mutex<Waiting>>);

#[derive(Default)]
struct Waiting {
    events: Vec<u8>,
    dropped: u64,
}

impl LogQueue {
    /// The events, and how many were dropped after them. Each has a line for each field, and ends
    /// with a NUL.
    pub fn take(&self) -> (Vec<u8>, u64) {
        let Waiting { events, dropped } = std::mem::take(&mut *self.lock());
        (events, dropped)
    }

    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Log {
    queue: LogQueue,
    peers: Rc<Peers>,
}

impl Log {
    pub fn new(queue: LogQueue, peers: &Rc<Peers>) -> Self {
        Self { queue, peers: peers.clone() }
    }

    /// Each of `last_fields` may be the client's own bytes.
    pub fn write(
        &self,
        event: &str,
        connection: u64,
        fields: Arguments<'_>,
        last_fields: &[impl AsRef<[u8]>],
    ) {
        let mut waiting = self.queue.lock();
        if waiting.events.len() >= MAX_WAITING_BYTES {
            waiting.dropped += 1;
            return;
        }
        let events = &mut waiting.events;
        if events.is_empty()
            && let Some(writer) = self.peers.first()
        {
            writer.tell(Header::new(Kind::Log, Id::default(), 0), &[]);
        }
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros();
        write!(events, "{event}\n{time}\n{connection}\n{fields}").ok();
        for field in last_fields {
            events.push(b'\n');
            events.extend(field.as_ref().iter().map(|&byte| byte.max(b' ')));
        }
        events.push(0);
    }
}
