//! Decides when an end of a ring keeps looking for messages instead of going to sleep.
//!
//! Waking a core that has gone idle takes tens of microseconds, and seeing a message in shared
//! memory takes less than one. But looking burns CPU, so an end has an allowance of time for it,
//! which each message adds to. When the allowance runs out, the end sleeps through its next waits
//! before it tries again. The number of skipped waits doubles each time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The largest allowance, and so the longest wait. It outlasts the other end's wake-up.
const MAX_WAIT: Duration = Duration::from_micros(50);
/// The allowance that a message adds: about the CPU time of the sleep and wake-up that it spared.
const WORTH: Duration = Duration::from_micros(15);
/// The most waits that an end sleeps through between tries. Traffic for which lingering never pays
/// off then costs some tenths of a microsecond a message.
const MAX_SKIPS: u32 = 1024;
/// A wait that pays off reduces the penalty by one part in this many.
const RELIEF: u32 = 16;

/// The history of one end's waits, which decides whether its next wait lingers. Each end owns one.
pub(crate) struct Linger {
    allowance: Duration,
    /// When the wait that is under way began, and how long it has lasted.
    wait: Option<(Instant, Duration)>,
    /// Whether the end has slept, and has had no work since.
    is_idle: bool,
    skips_left: u32,
    /// How many waits the end skipped when its allowance last ran out.
    penalty: u32,
    /// The count of new tries at lingering, by both ends. Each end joins the other's try, since a
    /// wait is short only if the other end is awake too.
    tries: Arc<AtomicU32>,
    tries_seen: u32,
}

impl Linger {
    /// Makes a `Linger` for each end of a pipe.
    pub fn pair() -> [Self; 2] {
        let tries = Arc::<AtomicU32>::default();
        [tries.clone(), tries].map(|tries| Self {
            allowance: MAX_WAIT,
            wait: None,
            is_idle: false,
            skips_left: 0,
            penalty: 0,
            tries,
            tries_seen: 0,
        })
    }

    /// Records that the end has had something to do, which ends its current wait.
    pub fn note_work(&mut self) {
        self.is_idle = false;
        let Some((_, waited)) = self.wait.take() else { return };
        self.allowance = (self.allowance.saturating_sub(waited) + WORTH).min(MAX_WAIT);
        if waited <= WORTH {
            self.penalty -= self.penalty / RELIEF;
        }
    }

    /// Returns whether the end should keep looking instead of sleeping. Call this whenever the end
    /// has found nothing to do.
    pub fn goes_on(&mut self, now: impl FnOnce() -> Instant) -> bool {
        if self.is_idle || (self.wait.is_none() && self.skips()) {
            self.is_idle = true;
            return false;
        }
        let now = now();
        let (began, waited) = self.wait.get_or_insert((now, Duration::ZERO));
        *waited = now - *began;
        if *waited < self.allowance {
            return true;
        }
        self.penalty = (2 * self.penalty).clamp(2, MAX_SKIPS);
        (self.wait, self.is_idle) = (None, true);
        (self.skips_left, self.allowance) = (self.penalty, MAX_WAIT);
        false
    }

    /// Returns whether the end should sleep through the wait that is about to begin.
    fn skips(&mut self) -> bool {
        let tries = self.tries.load(Relaxed);
        if std::mem::replace(&mut self.tries_seen, tries) != tries {
            self.skips_left = 0;
        } else if self.skips_left == 1 {
            (self.skips_left, self.tries_seen) =
                (0, self.tries.fetch_add(1, Relaxed).wrapping_add(1));
        }
        self.skips_left = self.skips_left.saturating_sub(1);
        self.skips_left > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the microseconds spent looking, and the count of sleeps, for messages that arrive
    /// after `gaps`, which are in microseconds.
    fn run(linger: &mut Linger, gaps: impl IntoIterator<Item = u64>) -> (usize, usize) {
        let (start, mut looking, mut sleeps) = (Instant::now(), 0, 0);
        for gap in gaps {
            let goes_on = |&time: &u64| linger.goes_on(|| start + Duration::from_micros(time));
            let looks = (0..gap).take_while(goes_on).count();
            (looking, sleeps) = (looking + looks, sleeps + usize::from(looks < gap as usize));
            linger.note_work();
        }
        (looking, sleeps)
    }

    #[test]
    fn quick_answers_are_all_waited_for() {
        let [mut end, _] = Linger::pair();
        assert_eq!(run(&mut end, [5, 5, 5, 40].repeat(1000)), (55_000, 0));
    }

    #[test]
    fn a_wait_is_bounded_and_an_idle_end_does_not_begin_another() {
        let [mut end, _] = Linger::pair();
        assert_eq!(run(&mut end, [1000]), (50, 1));
        assert!(!end.goes_on(Instant::now));
        assert!((0..5000).all(|_| !end.goes_on(|| unreachable!("an idle end needs no clock"))));
    }

    #[test]
    fn traffic_that_does_not_pay_costs_little_and_quick_answers_are_then_noticed() {
        for gaps in [[1000, 1000], [30, 1000], [45, 45], [25, 25], [3, 40]] {
            let [mut end, _] = Linger::pair();
            let (looking, _) = run(&mut end, gaps.repeat(10_000));
            assert!(looking < 10_000, "{looking} µs for 20,000 messages with gaps of {gaps:?}");
            let (_, sleeps) = run(&mut end, [5; 5000]);
            assert!(sleeps <= MAX_SKIPS as usize);
        }
    }

    #[test]
    fn two_ends_that_have_given_up_begin_again_together() {
        let [mut one, mut other] = Linger::pair();
        run(&mut one, [1000; 3000]);
        run(&mut other, [1000; 3333]);
        // An answer comes quickly only from an end that has not gone to sleep.
        let (mut slept, mut sleeps) = (1, 0);
        for _ in 0..5000 {
            for end in [&mut one, &mut other] {
                slept = run(end, [if slept > 0 { 35 } else { 2 }]).1;
                sleeps += slept;
            }
        }
        assert!(sleeps <= 2 * MAX_SKIPS as usize, "{sleeps}");
    }
}
