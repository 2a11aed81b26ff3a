//! Waits for sockets or a deadline, to well under a millisecond.

use std::io;
use std::time::{Duration, Instant};

use mio::Registry;

pub use platform::Alarm;

/// epoll rounds its timeout up to whole milliseconds, so a timerfd ends the wait instead. Spinning
/// would be as exact, but would take a core that a server thread may be sharing.
#[cfg(target_os = "linux")]
mod platform {
    use std::os::fd::{AsRawFd, OwnedFd};

    use mio::unix::SourceFd;
    use mio::{Interest, Token};
    use rustix::time::{
        Itimerspec, TimerfdClockId, TimerfdFlags, TimerfdTimerFlags, Timespec, timerfd_create,
        timerfd_settime,
    };

    use super::*;

    /// A timerfd that is registered with one poller, and ends that poller's wait at an exact time.
    pub struct Alarm {
        timer: OwnedFd,
        set_for: Option<Instant>,
    }

    impl Alarm {
        /// Registers the timer, under a token that no connection has.
        pub fn new(registry: &Registry) -> io::Result<Self> {
            let timer = timerfd_create(TimerfdClockId::Monotonic, TimerfdFlags::CLOEXEC)?;
            let token = Token(usize::MAX);
            registry.register(&mut SourceFd(&timer.as_raw_fd()), token, Interest::READABLE)?;
            Ok(Self { timer, set_for: None })
        }

        /// Arranges for the next poll to end by `deadline`, and returns the timeout to give it.
        pub fn wake_at(&mut self, deadline: Instant) -> io::Result<Option<Duration>> {
            let wait = deadline.saturating_duration_since(Instant::now());
            if wait.is_zero() {
                return Ok(Some(wait));
            }
            if self.set_for.replace(deadline) != Some(deadline) {
                let it_value = Timespec::try_from(wait).map_err(io::Error::other)?;
                let once = Itimerspec { it_interval: Timespec::default(), it_value };
                timerfd_settime(&self.timer, TimerfdTimerFlags::empty(), &once)?;
            }
            Ok(None)
        }
    }
}

/// kqueue takes its timeout in nanoseconds, and needs no help.
#[cfg(not(target_os = "linux"))]
mod platform {
    use super::*;

    /// The stand-in for a timer, which only turns a deadline into the poll's timeout.
    pub struct Alarm;

    impl Alarm {
        pub fn new(_: &Registry) -> io::Result<Self> {
            Ok(Self)
        }

        pub fn wake_at(&mut self, deadline: Instant) -> io::Result<Option<Duration>> {
            Ok(Some(deadline.saturating_duration_since(Instant::now())))
        }
    }
}
