//! The layout of a process's metrics in memory, which may be a file that another process reads.
//!
//! The memory is a row of 8-byte cells. The figures that every server has come first. Each series
//! with labels follows as a record: its kind, the length of its labels, the labels, and its cells.

use std::fmt::Debug;
use std::sync::atomic::{Ordering, fence};
use std::time::Duration;

/// The upper bounds of a histogram's buckets, in seconds.
pub(super) const BOUNDS: [f64; 14] =
    [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0];
/// The number of buckets. The last bucket counts the times that exceed every bound.
pub(super) const BUCKETS: usize = BOUNDS.len() + 1;

pub(super) const CELL: usize = size_of::<u64>();
/// The offset of the sum in a histogram, which has a cell for each bucket and then the sum of its
/// times as an `f64`.
pub(super) const HISTOGRAM_SUM: usize = BUCKETS * CELL;
const HISTOGRAM_SIZE: usize = HISTOGRAM_SUM + CELL;

/// This cell holds the offset at which the last whole record ends.
const END: usize = 0;
pub(super) const REQUESTS_IN_FLIGHT: usize = CELL;
pub(super) const OPEN_CONNECTIONS: usize = 2 * CELL;
pub(super) const CONNECTIONS: usize = 3 * CELL;
pub(super) const WAIT_FOR_JS: usize = 4 * CELL;
const FIRST_RECORD: usize = WAIT_FOR_JS + HISTOGRAM_SIZE;

/// The storage for a process's metrics, such as a vector or a mapped file. It can grow, and new
/// bytes must be zeros.
pub trait Memory: Debug + Send {
    fn bytes(&mut self) -> &mut [u8];
    /// Makes the memory at least `length` bytes long. Returns false if there is no room.
    fn grow(&mut self, length: usize) -> bool;
}

impl Memory for Vec<u8> {
    fn bytes(&mut self) -> &mut [u8] {
        self
    }

    fn grow(&mut self, length: usize) -> bool {
        self.resize(length.max(self.len()), 0);
        true
    }
}

/// The kind of a record, which decides the format of its labels and the number of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A counter of requests. Its labels are a method, a status and a route, separated by spaces.
    Requests,
    /// A histogram of the durations of requests. Its label is a route.
    Duration,
    /// A histogram of the durations of calls. Its labels are a route and an upstream, each on a
    /// line.
    UpstreamDuration,
    /// A counter of calls. Its labels are an upstream and the way that the calls went, each on a
    /// line.
    UpstreamCalls,
    /// A figure that JS has measured of its process, as an `f64`. Its labels are the comment lines
    /// of its Prometheus family, and then a line with its series.
    Reading,
}

impl Kind {
    const ALL: [Self; 5] = [
        Self::Requests,
        Self::Duration,
        Self::UpstreamDuration,
        Self::UpstreamCalls,
        Self::Reading,
    ];

    fn size(self) -> usize {
        match self {
            Self::Requests | Self::UpstreamCalls | Self::Reading => CELL,
            Self::Duration | Self::UpstreamDuration => HISTOGRAM_SIZE,
        }
    }
}

/// The writer of the metrics, which owns their memory. Records are only appended, so an offset
/// stays valid, even after `move_to`.
#[derive(Debug)]
pub(super) struct Cells(Box<dyn Memory>);

impl Default for Cells {
    fn default() -> Self {
        let mut cells = Self(Box::new(vec![0; FIRST_RECORD]));
        cells.set(END, FIRST_RECORD as u64);
        cells
    }
}

impl Cells {
    pub fn bytes(&mut self) -> &[u8] {
        self.0.bytes()
    }

    pub fn move_to(&mut self, mut memory: Box<dyn Memory>) -> bool {
        let bytes = self.0.bytes();
        let fits = memory.grow(bytes.len());
        if fits {
            memory.bytes()[..bytes.len()].copy_from_slice(bytes);
            self.0 = memory;
        }
        fits
    }

    pub fn add(&mut self, offset: usize, change: i64) {
        let value = cell(self.bytes(), offset);
        self.set(offset, value.wrapping_add_signed(change));
    }

    /// Counts `time` in the histogram at `offset`.
    pub fn observe(&mut self, offset: usize, time: Duration) {
        let seconds = time.as_secs_f64();
        self.add(offset + CELL * BOUNDS.partition_point(|&bound| bound < seconds), 1);
        let sum = f64::from_bits(cell(self.bytes(), offset + HISTOGRAM_SUM));
        self.set(offset + HISTOGRAM_SUM, (sum + seconds).to_bits());
    }

    /// Adds a series, and returns the offset of its cells, or `None` if the memory cannot grow.
    pub fn append(&mut self, kind: Kind, labels: &str) -> Option<usize> {
        let start = cell(self.bytes(), END) as usize;
        let labels_start = start + 2 * CELL;
        let offset = labels_start + labels.len().next_multiple_of(CELL);
        let end = offset + kind.size();
        if !self.0.grow(end) {
            return None;
        }
        self.set(start, kind as u64);
        self.set(start + CELL, labels.len() as u64);
        self.0.bytes()[labels_start..][..labels.len()].copy_from_slice(labels.as_bytes());
        // A reader in another process must not find the record before it is whole.
        fence(Ordering::Release);
        self.set(END, end as u64);
        Some(offset)
    }

    pub fn set(&mut self, offset: usize, value: u64) {
        self.0.bytes()[offset..][..CELL].copy_from_slice(&value.to_ne_bytes());
    }
}

/// Reads the cell at `offset`. A cell beyond the end of `bytes` reads as 0.
pub(super) fn cell(bytes: &[u8], offset: usize) -> u64 {
    let found = bytes.get(offset..).and_then(<[u8]>::first_chunk);
    found.copied().map_or(0, u64::from_ne_bytes)
}

/// Returns whether a process has begun to keep its figures in `bytes`.
pub(super) fn is_in_use(bytes: &[u8]) -> bool {
    cell(bytes, END) != 0
}

/// Returns the kind, labels and cells of each whole record.
pub(super) fn records(bytes: &[u8]) -> impl Iterator<Item = (Kind, &str, &[u8])> {
    let end = bytes.len().min(cell(bytes, END) as usize);
    let mut rest = bytes.get(FIRST_RECORD..end).unwrap_or_default();
    std::iter::from_fn(move || {
        let (head, body) = rest.split_at_checked(2 * CELL)?;
        let kind = *Kind::ALL.get(cell(head, 0) as usize)?;
        let labels = str::from_utf8(body.get(..cell(head, CELL) as usize)?).ok()?;
        let cells = body.get(labels.len().next_multiple_of(CELL)..)?;
        let (cells, after) = cells.split_at_checked(kind.size())?;
        rest = after;
        Some((kind, labels, cells))
    })
}
