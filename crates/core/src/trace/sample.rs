//! Chooses the requests that a trace keeps.
//!
//! An *even sample* of all requests gives the times of the stages. A sample for each *shape*, which
//! is a method and a path without its ids, gives the routes, so that a rare route is seen beside a
//! common route.

use std::cell::RefCell;
use std::collections::HashMap;

use super::timing::{Draw, Moment, Timing};

/// When the even sample reaches this size, half of it is dropped, and requests are drawn half as
/// often.
const MAX_EVEN: usize = 8192;
/// The sample of a common shape holds between this many requests and twice as many.
const MIN_OF_A_SHAPE: u64 = 256;
/// Shapes beyond this many share `SHARED_SHAPES` counts. Otherwise random paths would have every
/// request timed.
const MAX_SHAPES: usize = 100;
const SHARED_SHAPES: u64 = 16;

/// A request that a trace has kept, with its place in the even sample and in its shape's sample.
pub struct Sampled {
    pub timing: Timing,
    /// How many requests this request stands for in its shape's sample, or 0 if it is not in that
    /// sample.
    pub weight: f64,
    pub is_in_even_sample: bool,
}

/// The requests that a server's trace has kept so far. The sample lives on the engine's thread, and
/// thins itself to stay bounded.
#[derive(Default)]
pub struct Sample(RefCell<Kept>);

#[derive(Default)]
struct Kept {
    timings: Vec<(Draw, Timing)>,
    even_count: usize,
    halvings: u32,
    /// The number of requests of each shape, whether sampled or not.
    counts: HashMap<u64, u64>,
}

impl Sample {
    /// Counts a request, and returns its place in the sample if it is chosen. The choice is random,
    /// because every nth request could always be the first of its batch.
    pub fn draw(&self, method: &str, path: &[u8]) -> Option<Draw> {
        let kept = &mut *self.0.borrow_mut();
        let mut shape = shape_of(method, path);
        if kept.counts.len() >= MAX_SHAPES && !kept.counts.contains_key(&shape) {
            shape %= SHARED_SHAPES;
        }
        let count = kept.counts.entry(shape).or_default();
        *count += 1;
        let rank = fastrand::u64(..).trailing_zeros();
        let is_watched = rank >= halvings_for(*count);
        (is_watched || rank >= kept.halvings).then_some(Draw { rank, shape, is_watched })
    }

    /// Keeps the timing of a request that was drawn. Call this when the kernel has taken the
    /// response's first bytes.
    pub fn keep_as_written(&self, mut timing: Timing) {
        timing.mark(Moment::Written);
        let (kept, Some(draw)) = (&mut *self.0.borrow_mut(), timing.draw) else { return };
        kept.even_count += usize::from(draw.rank >= kept.halvings);
        kept.timings.push((draw, timing));
        if kept.even_count >= MAX_EVEN {
            kept.halvings += 1;
            kept.thin();
        }
    }

    /// Returns the requests that have been kept, and starts a new sample.
    pub fn take(&self) -> Vec<Sampled> {
        let mut kept = self.0.take();
        kept.thin();
        let mut sampled = HashMap::<u64, f64>::new();
        for (draw, _) in kept.timings.iter().filter(|(draw, _)| draw.is_watched) {
            *sampled.entry(draw.shape).or_default() += 1.0;
        }
        // A request may have begun before the counts were last reset, so its shape may have no
        // count.
        let weight =
            |shape| (*kept.counts.get(&shape).unwrap_or(&0) as f64 / sampled[&shape]).max(1.0);
        let weigh = |(Draw { rank, shape, is_watched }, timing)| Sampled {
            timing,
            weight: if is_watched { weight(shape) } else { 0.0 },
            is_in_even_sample: rank >= kept.halvings,
        };
        kept.timings.into_iter().map(weigh).collect()
    }
}

impl Kept {
    fn thin(&mut self) {
        let Self { timings, counts, halvings, .. } = self;
        timings.retain_mut(|(draw, _)| {
            draw.is_watched &= draw.rank >= halvings_for(*counts.get(&draw.shape).unwrap_or(&0));
            draw.is_watched || draw.rank >= *halvings
        });
        self.even_count = timings.iter().filter(|(draw, _)| draw.rank >= *halvings).count();
    }
}

fn halvings_for(count: u64) -> u32 {
    (count / MIN_OF_A_SHAPE).max(1).ilog2()
}

/// Returns an FNV hash of the method and the path. Segments that have a digit are left out, since
/// they may be ids.
fn shape_of(method: &str, path: &[u8]) -> u64 {
    let segments = path.split(|&byte| byte == b'/');
    let names = segments.map(|it| if it.iter().any(u8::is_ascii_digit) { &[] } else { it });
    let bytes = method.as_bytes().iter().chain(names.flat_map(|name| name.iter().chain(b"/")));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample_of(paths: impl Iterator<Item = String>) -> Vec<Sampled> {
        fastrand::seed(1);
        let sample = Sample::default();
        for path in paths {
            let timing = Timing::begin(
                sample.draw("GET", path.as_bytes()),
                false,
                || None,
                "GET",
                path.as_bytes(),
            );
            timing.into_iter().for_each(|timing| sample.keep_as_written(*timing));
        }
        sample.take()
    }

    #[test]
    fn a_rare_route_is_kept_whole_and_weights_give_the_counts() {
        let path = |n| if n % 10_000 == 0 { "/rare".to_owned() } else { format!("/users/{n}") };
        let all = sample_of((0..200_000).map(path));
        let (rare, common): (Vec<_>, Vec<_>) =
            all.iter().partition(|it| it.timing.label == "GET /rare");
        assert_eq!((rare.len(), rare[0].weight), (20, 1.0));
        assert_eq!(common.iter().map(|it| it.weight).sum::<f64>().round(), 199_980.0);
        assert!(common.iter().all(|it| it.is_in_even_sample));
        assert!(rare.iter().filter(|it| it.is_in_even_sample).count() < 5);
    }

    #[test]
    fn random_paths_keep_it_bounded() {
        let word = |_| (0..8).map(|_| fastrand::lowercase()).collect();
        assert!(
            sample_of((0..200_000).map(word)).len()
                < MAX_EVEN + 2 * (MIN_OF_A_SHAPE * SHARED_SHAPES) as usize
        );
    }
}
