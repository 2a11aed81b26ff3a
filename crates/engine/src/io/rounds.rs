//! Guesses when a socket's input arrived, from how closely the rounds of reading follow each other.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// A guess is off by at most half of this.
const MAX_GAP: Duration = Duration::from_millis(2);

/// A round reads every socket that one poll has found, so their input came after the round before began.
#[derive(Default)]
pub(super) struct Rounds {
    /// When the round before this one began, and when this one did.
    starts: Cell<[Option<Instant>; 2]>,
    is_under_way: Cell<bool>,
}

impl Rounds {
    /// Call for each group of reads. Gives `None` if the thread has been away for too long to guess.
    pub fn guess_arrival(&self, now: Instant, ends_round: bool) -> Option<Instant> {
        if !self.is_under_way.replace(!ends_round) {
            self.starts.update(|[_, last]| [last, Some(now)]);
        }
        let [before, start] = self.starts.get();
        let (before, start) = before.zip(start)?;
        (now - before < MAX_GAP).then(|| before + (start - before) / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_no_guess_in_the_round_of_a_stall_or_in_the_next() {
        let (rounds, start) = (Rounds::default(), Instant::now());
        let at = |micros| start + Duration::from_micros(micros);
        assert_eq!(rounds.guess_arrival(at(0), true), None);
        assert_eq!(rounds.guess_arrival(at(400), false), Some(at(200)));
        assert_eq!(rounds.guess_arrival(at(9000), true), None);
        assert_eq!(rounds.guess_arrival(at(9100), true), None);
        assert_eq!(rounds.guess_arrival(at(9300), true), Some(at(9200)));
    }
}
