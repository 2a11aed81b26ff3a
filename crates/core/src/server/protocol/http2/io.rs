//! Watches a client's frames for what the server must know and h2 does not report.

use std::task::Poll;

use super::shared::Shared;
use super::socket_path::hide_percent_signs;
use crate::transport::FrameWatcher;

const HEADERS: u8 = 1;
const SETTINGS: u8 = 4;
const WINDOW_UPDATE: u8 = 8;
const ACK: u8 = 1;

/// Sees each of a client's frames before h2 does. It reports SETTINGS acknowledgements and window
/// updates to the flow control, and on a Unix socket hides the percent signs in `:authority`.
pub(super) struct ClientFrames<'a> {
    pub shared: &'a Shared,
    pub max_frame_bytes: usize,
}

impl FrameWatcher for ClientFrames<'_> {
    const PREFACE_BYTES: usize = 24;

    fn watch(&self, kind: u8, flags: u8, length: usize, arrived: &mut [u8]) -> Poll<()> {
        match kind {
            HEADERS if self.shared.is_on_unix_socket() && length <= self.max_frame_bytes => {
                let Some(payload) = arrived.get_mut(..length) else { return Poll::Pending };
                hide_percent_signs(payload, flags);
            }
            SETTINGS if flags & ACK != 0 => self.shared.inflow.note_settings_ack(),
            WINDOW_UPDATE => self.shared.outflow.note_window_update(),
            _ => {}
        }
        Poll::Ready(())
    }
}
