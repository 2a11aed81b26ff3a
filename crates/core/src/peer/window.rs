//! The flow-control window, which limits how far JS may run ahead of the client with a body.
//!
//! The window starts small, so that little is pulled from the app for a client that reads nothing.
//! It grows with what the client has taken, as far as the connection's and the server's budgets go.

use handoff_wire::window;

use crate::budget::Reservation;

const MAX_WINDOW: usize = 1024 * 1024;
const MAX_WIDE_WINDOW: usize = 4 * MAX_WINDOW;
/// The buffers on the way to the client take this much even if the client reads nothing, so these
/// bytes earn no growth.
const UNPROVEN_BYTES: usize = 64 * 1024;
/// The limits on the total growth of all the windows of a connection, and of a server.
pub(crate) const MAX_CONNECTION_GROWTH: usize = MAX_WIDE_WINDOW;
pub(crate) const MAX_SERVER_GROWTH: usize = 64 * 1024 * 1024;

/// The window of one body from JS, which decides when JS gets credit back, and how much. Dropping
/// it returns its growth to the budget.
///
/// All sizes are in credit, which for a chunk is its length plus `CHUNK_COST`.
pub(super) struct Window {
    first: usize,
    max: usize,
    /// The reservation for what the window has grown by. With `None`, the window never grows.
    growth: Option<Reservation>,
    /// Whether JS has run out of credit since it was last given some.
    is_full: bool,
    /// The credit for what the protocol has taken, which has not yet been returned to JS.
    earned: usize,
    /// The total of the earned credit that has been returned to JS.
    returned: usize,
    /// How often JS was found to have used up the window.
    fills: u32,
}

impl Default for Window {
    fn default() -> Self {
        Self {
            first: window::FROM_JS as usize,
            max: MAX_WINDOW,
            growth: None,
            is_full: false,
            earned: 0,
            returned: 0,
            fills: 0,
        }
    }
}

impl Window {
    pub fn start_narrow(&mut self) {
        self.first = window::NARROW as usize;
    }

    pub fn set_growth(&mut self, growth: Option<Reservation>) {
        self.growth = growth;
    }

    pub fn allow_wide(&mut self) {
        self.max = MAX_WIDE_WINDOW;
    }

    pub fn note_full(&mut self) {
        self.is_full = true;
    }

    pub fn note_taken(&mut self, cost: usize) {
        self.earned += cost;
    }

    /// Returns a count that changes whenever JS has used up the window, or `None` if the window has
    /// not grown.
    pub fn fills(&self) -> Option<u32> {
        (self.grown() > 0).then_some(self.fills)
    }

    /// Returns the credit to send to JS, including any growth of the window, or `None` if too
    /// little has been earned to be worth a message.
    pub fn take_credit(&mut self) -> Option<i32> {
        let size = self.first + self.grown();
        // Most bodies end within their first window, and should cost no message.
        let least = match size {
            _ if size == self.first => size / 4 * 3,
            ..=MAX_WINDOW => size / 4,
            _ => size / 2,
        };
        if self.earned < least {
            return None;
        }
        let is_full = std::mem::take(&mut self.is_full);
        let earned = self.take_earned();
        let mut extra = 0;
        if let Some(growth) = self.growth.as_ref().filter(|_| is_full) {
            let wanted =
                self.returned.saturating_sub(UNPROVEN_BYTES).saturating_mul(2).min(self.max);
            extra = wanted.saturating_sub(size).min(growth.room());
            growth.resize(growth.bytes() + extra);
            self.fills = self.fills.wrapping_add(1);
        }
        Some(earned + extra as i32)
    }

    /// Shrinks the window to its first size, and returns the credit to send to JS, which is usually
    /// negative.
    pub fn shrink(&mut self) -> i32 {
        let grown = self.grown() as i32;
        self.growth.iter().for_each(|growth| growth.resize(0));
        self.take_earned() - grown
    }

    fn grown(&self) -> usize {
        self.growth.as_ref().map_or(0, Reservation::bytes)
    }

    fn take_earned(&mut self) -> i32 {
        let earned = self.earned.min(i32::MAX as usize - MAX_WIDE_WINDOW);
        self.earned -= earned;
        self.returned = self.returned.saturating_add(earned);
        earned as i32
    }
}
