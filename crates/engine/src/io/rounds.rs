//! Guesses when a socket's input arrived, from how closely the rounds of reading follow each other.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// The longest gap between rounds that allows a guess. A guess is off by at most half of this.
const MAX_GAP: Duration = Duration::from_millis(2);

/// The start times of the last two rounds of reading. A round reads every socket that one poll has
/// found, so their input arrived after the previous round began.
#[derive(Default)]
pub(super) struct Rounds {
    /// The times at which the previous round and the current round began.
    starts: Cell<[Option<Instant>; 2]>,
    is_under_way: Cell<bool>,
}

impl Rounds {
    /// Returns the likely arrival time of the input that is about to be read, or `None` if the
    /// thread has been away for too long to guess. Call this for each group of reads.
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
