//! Follows a traced response's body until the client has it.

use std::rc::Rc;
use std::time::Duration;

use handoff_engine::{Handle, SocketView};

use crate::server::connection::Connection;
use crate::trace::BodyTimes;

/// A client may put off acknowledging this much for 40 ms, which is no time spent in sending.
const UNACKNOWLEDGED_BYTES: u64 = 128 * 1024;
const FIRST_PAUSE: Duration = Duration::from_millis(1);
const MAX_PAUSE: Duration = Duration::from_millis(50);

/// Ends the timing of a traced response's body once the client has the body.
///
/// Drop it when the protocol has all of the body, or has given up. For a large body, that starts a
/// task which watches the socket until the client has acknowledged nearly all of it.
pub(super) struct Delivery {
    pub times: Rc<BodyTimes>,
    engine: Handle,
    socket: Option<SocketView>,
}

impl Delivery {
    pub fn new(times: &Rc<BodyTimes>, connection: &Connection) -> Box<Self> {
        let (engine, socket) = (connection.engine().clone(), connection.socket().cloned());
        Box::new(Self { times: times.clone(), engine, socket })
    }
}

impl Drop for Delivery {
    fn drop(&mut self) {
        match self.socket.take().filter(|_| self.times.bytes.get() > UNACKNOWLEDGED_BYTES) {
            Some(it) => self.engine.spawn(follow(self.times.clone(), self.engine.clone(), it)),
            None => self.times.end(),
        }
    }
}

/// Polls the socket until the client has the body, and then ends `times`. The kernel takes
/// megabytes at once, and no event says when the client has them.
async fn follow(times: Rc<BodyTimes>, engine: Handle, socket: SocketView) {
    let (mut pause, mut end) = (FIRST_PAUSE, None);
    while let Some((delivered, total)) = socket.progress()
        && delivered + UNACKNOWLEDGED_BYTES < *end.get_or_insert(total)
    {
        times.note_sending(0);
        engine.sleep(pause).await;
        pause = (pause + pause / 4).min(MAX_PAUSE);
    }
    times.end();
}
