//! The phases of a run: connect, warm up, measure, report.

use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{panic, thread};

use cpu_time::ProcessTime;
use serde_json::json;

use crate::options::Options;
use crate::schedule::Schedule;
use crate::tally::{Tally, encode};
use crate::tcp::{Protocol, Tcp};
use crate::worker::{Pace, Worker};

pub fn run<P: Protocol>(transport: &Tcp<P>, options: &Options) -> io::Result<()> {
    let mut workers = create_workers(transport, options)?;

    // One exchange on each connection shows that the server has accepted it.
    let (first_contact, _) = run_phase(&mut workers, Duration::ZERO, None)?;
    if let (None, Some(cause)) = (first_contact.last_reply, first_contact.first_error) {
        return Err(io::Error::other(format!("no response from {}: {cause}", options.url)));
    }
    if !options.warmup.is_zero() {
        run_phase(&mut workers, options.warmup, options.rate)?;
    }
    if options.handshake {
        writeln!(io::stdout(), "ready")?;
        if io::stdin().read_line(&mut String::new())? == 0 {
            return Err(io::Error::other("stdin closed before the signal to start"));
        }
    }

    let cpu_before = cpu_time();
    let (tally, elapsed) = run_phase(&mut workers, options.seconds, options.rate)?;
    let cpu = (cpu_time() - cpu_before).saturating_sub(tally.idle);

    let latency = tally.latency();
    let percentile = |quantile| latency.value_at_quantile(quantile);
    let result = json!({
        "requests": latency.len(),
        "varied": tally.varied,
        "seconds": elapsed.as_secs_f64(),
        "errors": tally.errors,
        "firstError": tally.first_error,
        "threads": workers.len(),
        "cpuNs": cpu.as_nanos() as u64,
        "p50Ns": percentile(0.5),
        "p99Ns": percentile(0.99),
        "latencyNs": encode(&latency)?,
        "latencyNsByRequest": tally.latencies.iter().map(encode).collect::<io::Result<Vec<_>>>()?,
    });
    writeln!(io::stdout(), "{result}")?;
    if options.handshake {
        io::copy(&mut io::stdin(), &mut io::sink())?;
    }
    Ok(())
}

fn create_workers<'a, P: Protocol>(
    transport: &'a Tcp<P>,
    options: &Options,
) -> io::Result<Vec<Worker<'a, P>>> {
    let threads = options.threads.min(options.connections);
    let create = |thread| {
        let connections = (options.connections + thread) / threads;
        Worker::new(transport, connections as usize, options)
    };
    (0..threads).map(create).collect()
}

/// Runs one phase on every worker. Returns the total tally, and the time until the last reply or
/// `length`, whichever is longer.
fn run_phase<P: Protocol>(
    workers: &mut [Worker<'_, P>],
    length: Duration,
    rate: Option<u32>,
) -> io::Result<(Tally, Duration)> {
    let threads = workers.len();
    let start = Instant::now();
    let pace = |thread| match rate {
        Some(rate) => Pace::FixedRate(Schedule::new(start, length, rate, thread, threads)),
        None => Pace::ClosedLoop { until: start + length },
    };
    let (first, others) = workers.split_first_mut().expect("there is at least one thread");
    let total = thread::scope(|scope| {
        let spawned: Vec<_> = (others.iter_mut().zip(1..))
            .map(|(worker, thread)| scope.spawn(move || worker.run(pace(thread))))
            .collect();
        let mut total = first.run(pace(0))?;
        for thread in spawned {
            total.add(thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?);
        }
        io::Result::Ok(total)
    })?;
    let elapsed = total.last_reply.map_or(length, |last| length.max(last - start));
    Ok((total, elapsed))
}

pub fn cpu_time() -> Duration {
    ProcessTime::now().as_duration()
}
