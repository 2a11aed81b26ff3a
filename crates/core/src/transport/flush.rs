//! Methods of `Transport` for a protocol that must know exactly how much output the kernel has
//! taken.

use std::task::Context;
use std::time::Duration;

use super::Transport;
use super::error::TransportError;

impl Transport {
    /// Works like `send`, but writes at once. On return, the kernel has all the output that it will
    /// accept.
    pub fn send_now(
        &self,
        cx: &mut Context<'_>,
        stall_limit: Option<Duration>,
    ) -> Result<(), TransportError> {
        loop {
            self.socket.write_now();
            self.send(cx, stall_limit)?;
            if self.is_blocked() || self.backlog() == 0 {
                return Ok(());
            }
        }
    }

    /// Wakes the task when the socket's buffer is next empty. Call it after `send`.
    pub fn wake_when_written(&self) {
        self.socket.wake_below(1);
    }
}
