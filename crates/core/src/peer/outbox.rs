//! The way to JS.

use std::rc::Rc;

use handoff_wire::Message;

/// Carries messages in order and without loss. It must not call back into the core.
pub type Outbox = Rc<dyn Fn(Message<'_>)>;
