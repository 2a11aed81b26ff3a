//! Queues events for the access log. JS reads, formats and writes them, in packages/server/src/log.

use std::fmt::Arguments;
use std::io::Write;
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use handoff_wire::{Header, Id, Kind};

use crate::peer::Peers;

/// The size at which the queue drops events. Requests that need no JS could otherwise fill the
/// memory while JS, or its stdout, is blocked.
const MAX_WAITING_BYTES: usize = 8 * 1024 * 1024;

/// The log events that wait for JS. Clones share one queue, and any thread may use them.
///
/// The queue is separate from the pipe, so that JS can empty it at any time: as the process exits,
/// or after the core has failed.
#[derive(Clone, Default)]
pub struct LogQueue(Arc<Mutex<Waiting>>);

#[derive(Default)]
struct Waiting {
    events: Vec<u8>,
    dropped: u64,
}

impl LogQueue {
    /// Takes the waiting events, and the number that were dropped after them. Each event has one
    /// line for each field, and ends with a NUL.
    pub fn take(&self) -> (Vec<u8>, u64) {
        let Waiting { events, dropped } = std::mem::take(&mut *self.lock());
        (events, dropped)
    }

    fn lock(&self) -> MutexGuard<'_, Waiting> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The core's writing end of a `LogQueue`. It sends `Log` to the first peer whenever it adds to an
/// empty queue.
pub(crate) struct Log {
    queue: LogQueue,
    peers: Rc<Peers>,
}

impl Log {
    pub fn new(queue: LogQueue, peers: &Rc<Peers>) -> Self {
        Self { queue, peers: peers.clone() }
    }

    /// Queues one event. `last_fields` may hold a client's own bytes, so every byte in them that is
    /// below a space is replaced by a space.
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
