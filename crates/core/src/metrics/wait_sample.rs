//! Chooses the requests whose wait for JS is timed, since timing a request costs several readings
//! of the clock.

use std::cell::Cell;
use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_millis(10);
/// This many requests of each window are all timed. After them, one request in `STRIDE` is timed.
const ALL_TIMED: u32 = 32;
const STRIDE: u32 = 16;

/// A server's sampler of requests, which picks every request under a light load, and an even share
/// of them under a heavy load.
#[derive(Default)]
pub(crate) struct WaitSample {
    window_start: Cell<Option<Instant>>,
    requests: Cell<u32>,
}

impl WaitSample {
    /// Returns how many requests the next request stands for, or 0 if it is not to be timed.
    pub fn next_weight(&self, now: Instant) -> u32 {
        // A window ends only between two strides, so that the weights add up to the number of
        // requests.
        let is_between_strides =
            self.requests.get() <= ALL_TIMED || self.requests.get().is_multiple_of(STRIDE);
        if is_between_strides && self.window_start.get().is_none_or(|start| now - start >= WINDOW) {
            self.window_start.set(Some(now));
            self.requests.set(0);
        }
        let earlier = self.requests.replace(self.requests.get() + 1);
        match earlier {
            0..ALL_TIMED => 1,
            _ if earlier % STRIDE == STRIDE / 2 => STRIDE,
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_add_up_to_the_requests_at_any_rate() {
        for (micros_apart, most_timed) in [(1, 1000), (10, 1500), (1000, 10_000)] {
            let (sample, start) = (WaitSample::default(), Instant::now());
            let at = |index: u64| start + Duration::from_micros(index * micros_apart);
            let weights: Vec<_> = (0..10_000).map(|index| sample.next_weight(at(index))).collect();
            assert!(weights.iter().sum::<u32>().abs_diff(10_000) <= STRIDE / 2);
            assert!(weights.iter().filter(|&&weight| weight > 0).count() <= most_timed);
        }
    }
}
