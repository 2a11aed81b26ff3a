//! Sums the metrics of worker processes. Each worker keeps its metrics in a mapped file, so they
//! can be read while the worker is stalled, and after it has been killed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Read, Seek};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::totals::Totals;

/// The primary process's view of its workers' metrics. It holds each worker's file open until
/// `end`, and any thread may use it.
#[derive(Default)]
pub struct Workers(Mutex<Known>);

#[derive(Default)]
struct Known {
    /// The file of each running worker, by the worker's id.
    running: BTreeMap<u32, File>,
    /// The counters of the workers that have ended, so that no counter falls.
    ended: Totals,
}

impl Workers {
    pub fn add(&self, id: u32, file: File) {
        self.lock().running.insert(id, file);
    }

    /// Keeps a worker's final counters, and closes its file. Call this when the worker's process
    /// has ended.
    pub fn end(&self, id: u32) {
        let known = &mut *self.lock();
        if let Some(file) = known.running.remove(&id) {
            known.ended.add_counters(&contents_of(&file));
        }
    }

    pub(super) fn read(&self) -> Totals {
        let known = self.lock();
        let mut totals = known.ended.clone();
        for file in known.running.values() {
            totals.add_running(&contents_of(file));
        }
        totals
    }

    fn lock(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Reads the whole file. After an error this returns the bytes read so far, since the other
/// workers' figures are still of use.
fn contents_of(mut file: &File) -> Vec<u8> {
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).ok();
    bytes
}
