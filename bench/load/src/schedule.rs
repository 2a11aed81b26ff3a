//! When each request of a fixed-rate run is due.

use std::time::{Duration, Instant};

/// One thread's share of evenly spaced requests: every `stride`th request, starting from the
/// thread's own number.
pub struct Schedule {
    start: Instant,
    length: Duration,
    rate: u32,
    next: u64,
    stride: u64,
}

impl Schedule {
    pub fn new(start: Instant, length: Duration, rate: u32, thread: usize, threads: usize) -> Self {
        Self { start, length, rate, next: thread as u64, stride: threads as u64 }
    }

    /// Returns when the first unsent request is due, which is in the past if the server has fallen
    /// behind. Returns `None` once the run has no more requests.
    pub fn next_due(&self) -> Option<Instant> {
        let offset = Duration::from_secs(self.next) / self.rate;
        (offset < self.length).then(|| self.start + offset)
    }

    pub fn advance(&mut self) {
        self.next += self.stride;
    }

    /// Gives up on every request that was due before `limit`, and returns how many those were.
    pub fn skip_until(&mut self, limit: Instant) -> u64 {
        let offset = limit.saturating_duration_since(self.start).min(self.length);
        let first_kept = (offset * self.rate).as_nanos().div_ceil(1_000_000_000) as u64;
        let skipped = first_kept.saturating_sub(self.next).div_ceil(self.stride);
        self.next += skipped * self.stride;
        skipped
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_together_send_evenly_spaced_requests() {
        let start = Instant::now();
        let mut offsets = Vec::new();
        for thread in 0..3 {
            let mut schedule = Schedule::new(start, Duration::from_millis(1), 8000, thread, 3);
            while let Some(due) = schedule.next_due() {
                offsets.push((due - start).as_micros());
                schedule.advance();
            }
        }
        offsets.sort();
        assert_eq!(offsets, [0, 125, 250, 375, 500, 625, 750, 875]);
    }

    #[test]
    fn skipping_counts_each_request_once() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut schedule = Schedule::new(start, Duration::from_millis(100), 1000, 1, 2);
        assert_eq!(schedule.skip_until(at(10)), 5);
        assert_eq!(schedule.skip_until(at(10)), 0);
        assert_eq!(schedule.next_due(), Some(at(11)));
        assert_eq!(schedule.skip_until(at(5000)), 45);
        assert_eq!(schedule.next_due(), None);
    }
}
