//! Keeps copies of files in memory, for `sendfile` to send.
//!
//! `sendfile` queues references to a file's pages, which a local client reads only when it gets to
//! them. A write to the file meanwhile changes what that client gets, and nothing tells the server
//! when the risk is over. A copy never changes, and all downloads share it.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Write};
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError, Weak};
use std::time::Duration;

use handoff_engine::{Handle, memory_file};

use super::versions::{CHANGED, Change, Stamp, Version};

const MAX_FILE_BYTES: u64 = 16 * 1024 * 1024;
const MAX_TOTAL_BYTES: u64 = 64 * 1024 * 1024;
/// The limit on the number of copies, each of which takes a file descriptor.
const MAX_SNAPSHOTS: usize = 64;
/// A copy lasts this long, and then for as long as any download uses it.
const LIFETIME: Duration = Duration::from_secs(2);

/// A copy in memory of one version of a file, which all downloads in the process share. It is freed
/// once `LIFETIME` has passed and the last download has dropped it.
pub(super) struct Snapshot {
    length: u64,
    copy: OnceLock<File>,
}

static SNAPSHOTS: LazyLock<Mutex<HashMap<Stamp, Weak<Snapshot>>>> = LazyLock::new(Mutex::default);

impl Snapshot {
    /// Returns the snapshot of `version`, which the file's first download starts to fill. Returns
    /// `None` if the file is too large or has only just changed, or if there is no room.
    pub fn of(version: &Arc<Version>, engine: &Handle) -> Option<Arc<Self>> {
        let length = version.file.metadata.len();
        if version.is_recent || length > MAX_FILE_BYTES {
            return None;
        }
        let mut all = SNAPSHOTS.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(snapshot) = all.get(&version.stamp).and_then(Weak::upgrade) {
            return Some(snapshot);
        }
        all.retain(|_, snapshot| snapshot.strong_count() > 0);
        let total: u64 = all.values().filter_map(Weak::upgrade).map(|it| it.length).sum();
        if all.len() >= MAX_SNAPSHOTS || total + length > MAX_TOTAL_BYTES {
            return None;
        }
        let copy = memory_file().ok()?;
        let snapshot = Arc::new(Self { length, copy: OnceLock::new() });
        all.insert(version.stamp, Arc::downgrade(&snapshot));

        let (version, filled, kept) = (version.clone(), snapshot.clone(), snapshot.clone());
        let filling = engine.spawn_blocking(move || filled.fill(copy, &version));
        let expiry = engine.sleep(LIFETIME);
        engine.spawn(async move {
            // If the copy fails, downloads go on reading the file itself.
            filling.await.ok();
            expiry.await;
            drop(kept);
        });
        Some(snapshot)
    }

    /// Returns the copy, or `None` until it is complete.
    pub fn file(&self) -> Option<&File> {
        self.copy.get()
    }

    fn fill(&self, mut copy: File, version: &Version) -> io::Result<()> {
        version.file.read_all(0..self.length, |chunk| copy.write_all(chunk))?;
        if version.change()? != Change::None {
            return Err(CHANGED.into());
        }
        self.copy.get_or_init(|| copy);
        Ok(())
    }
}
