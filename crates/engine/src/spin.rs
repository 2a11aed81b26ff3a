//! Decides when to wait for a remote end without sleeping.
//!
//! A lone client on the same machine sends its next request within microseconds of a response, and
//! waking a core that has gone to sleep takes longer than that. No other load causes a spin:
//! several clients, or one slower client, never make a long enough run of quick replies.

use std::time::{Duration, Instant};

/// The longest spin, and the longest wait for a reply that counts as quick.
const MAX_SPIN: Duration = Duration::from_micros(50);
const FIRST_NEEDED: u32 = 16;
const MAX_NEEDED: u32 = 4096;

/// One engine's record of how quickly a lone client replies, which decides whether the engine
/// spins.
pub(crate) struct Spin {
    /// The socket that was written last, if it was written alone, and the time of that write.
    answered: Option<(usize, Instant)>,
    quick_replies: u32,
    /// How many quick replies in a row must come before a spin. It doubles after each spin in vain,
    /// as when the client needs this very core.
    needed: u32,
}

impl Spin {
    pub fn new() -> Self {
        Self { answered: None, quick_replies: 0, needed: FIRST_NEEDED }
    }

    /// Records a group of writes. `socket` is `None` if several sockets were written.
    pub fn note_write(&mut self, socket: Option<usize>, now: impl FnOnce() -> Instant) {
        self.answered = socket.map(|socket| (socket, now()));
    }

    /// Records a group of reads. `socket` is `None` if several sockets were read.
    pub fn note_read(&mut self, socket: Option<usize>, now: Instant) {
        let answered = self.answered.take();
        let is_quick = answered.is_some_and(|(it, at)| Some(it) == socket && now <= at + MAX_SPIN);
        self.quick_replies = if is_quick { self.quick_replies.saturating_add(1) } else { 0 };
        if self.quick_replies == self.needed + FIRST_NEEDED {
            self.needed = FIRST_NEEDED;
        }
    }

    pub fn note_miss(&mut self) {
        (self.answered, self.quick_replies) = (None, 0);
        self.needed = (2 * self.needed).min(MAX_NEEDED);
    }

    /// Returns the time at which to stop spinning, or `None` if no quick reply is expected.
    pub fn deadline(&self) -> Option<Instant> {
        self.answered.filter(|_| self.quick_replies >= self.needed).map(|(_, at)| at + MAX_SPIN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns how many exchanges pass before the first spin.
    fn exchanges(spin: &mut Spin, socket: impl Fn(usize) -> usize, gap: Duration) -> Option<usize> {
        let now = Instant::now();
        (0..10_000).find(|&count| {
            spin.note_write(Some(socket(count)), || now);
            let spins = spin.deadline().is_some();
            spin.note_read(Some(socket(count + 1)), now + gap);
            spins
        })
    }

    #[test]
    fn only_a_lone_quick_client_is_waited_for_and_less_readily_after_a_miss() {
        assert_eq!(exchanges(&mut Spin::new(), |_| 1, 2 * MAX_SPIN), None);
        assert_eq!(exchanges(&mut Spin::new(), |count| count % 2, MAX_SPIN), None);
        let spin = &mut Spin::new();
        assert_eq!(exchanges(spin, |_| 1, MAX_SPIN), Some(16));
        spin.note_miss();
        assert_eq!(exchanges(spin, |_| 1, MAX_SPIN), Some(32));
    }
}
