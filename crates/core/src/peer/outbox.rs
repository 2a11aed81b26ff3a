//! The function by which the core sends messages to a JS thread.

use std::rc::Rc;

use handoff_wire::Message;

/// The host's function that sends a message to one JS thread. The core calls it on the engine's
/// thread. It must deliver messages in order and without loss, and must not call back into the
/// core.
pub type Outbox = Rc<dyn Fn(Message<'_>)>;
