//! Identifies the version of a file that a response is made from. That gives the response its ETag
//! and Last-Modified, and shows whether the file has changed since.
//!
//! npm, Nix and reproducible images give every file one fixed time, so size and time cannot tell
//! versions apart. The tag is a hash of the content, which is also the same on every machine.

use std::collections::HashMap;
use std::fs::Metadata;
use std::io;
use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use aws_lc_rs::digest::{Context, SHA256};
use bytes::Bytes;
use handoff_engine::{FileIdentity, identify};

use super::find::{OpenFile, seconds_of};

/// The size of the largest file that is hashed. A larger file would keep its first client waiting,
/// so its tag comes from its `Stamp` instead.
const MAX_HASHED: u64 = 256 * 1024 * 1024;
const MAX_KEPT_TAGS: usize = 16_384;
/// A file system's clock may tick this slowly, and a second change within a tick leaves no trace.
const CLOCK_TICK: Duration = Duration::from_secs(2);
/// The start of the year 2000, in Unix time. An earlier time is a build tool's placeholder.
const EARLIEST_REAL_TIME: u64 = 946_684_800;

/// The error for a file that has changed since it was opened. Reading a file that has shrunk gives
/// the same error.
pub(super) const CHANGED: io::ErrorKind = io::ErrorKind::UnexpectedEof;

/// A file's identity, size and change time, which together change whenever the file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stamp([u64; 5]);

impl Stamp {
    fn new(
        metadata: &Metadata,
        FileIdentity { volume, number, changed, .. }: FileIdentity,
    ) -> Self {
        let since = changed.duration_since(UNIX_EPOCH).unwrap_or_default();
        Self([volume, number, metadata.len(), since.as_secs(), since.subsec_nanos().into()])
    }
}

/// The first half of a SHA-256.
type Digest = u128;
type KeptDigest = Arc<Mutex<Option<Digest>>>;

static DIGESTS: LazyLock<Mutex<HashMap<Stamp, KeptDigest>>> = LazyLock::new(Mutex::default);

/// An open file, with what is needed to tell whether it still has the content that it had when it
/// was opened.
pub(super) struct Version {
    pub file: OpenFile,
    pub stamp: Stamp,
    /// Whether the file had changed so recently that another change might leave its stamp as it is.
    pub is_recent: bool,
    /// The range that has been hashed, with its digest.
    hashed: Option<(Range<u64>, Digest)>,
}

/// What a file's attributes say of its content, compared with a [`Version`].
#[derive(PartialEq, Eq)]
pub(super) enum Change {
    None,
    /// The bytes may be as they were, and a digest can tell.
    Possible,
    /// The file has been written to, or nothing can show that it has not.
    Assumed,
}

impl Version {
    pub fn new(file: OpenFile) -> Self {
        let stamp = Stamp::new(&file.metadata, file.identity);
        let is_recent = file.identity.changed.elapsed().is_ok_and(|age| age <= CLOCK_TICK);
        Self { file, stamp, is_recent, hashed: None }
    }

    /// Returns the ETag, which is strong so that a broken download can be resumed with it.
    pub fn tag(&mut self) -> io::Result<String> {
        let whole = 0..self.file.metadata.len();
        let digest = if whole.end > MAX_HASHED {
            let mut hash = Context::new(&SHA256);
            self.stamp.0.iter().for_each(|number| hash.update(&number.to_be_bytes()));
            finish(hash)
        } else {
            let digest =
                if self.is_recent { self.hash(&whole)? } else { self.kept_digest(&whole)? };
            self.hashed = Some((whole, digest));
            digest
        };
        Ok(format!("\"{digest:032x}\""))
    }

    /// Hashes `range` if the file has only just changed. Call this before `range` is read. A file
    /// that is being written, such as a log, is likely to change again, and only a digest can then
    /// show that this range has not.
    pub fn prepare_to_send(&mut self, range: &Range<u64>) -> io::Result<()> {
        if self.hashed.is_none() && self.is_recent && range.end - range.start <= MAX_HASHED {
            self.hashed = Some((range.clone(), self.hash(range)?));
        }
        Ok(())
    }

    pub fn change(&self) -> io::Result<Change> {
        let OpenFile { file, metadata: then, identity } = &self.file;
        let now = file.metadata()?;
        let identity_now = identify(file, &now)?;
        let is_written = now.len() != then.len() || now.modified().ok() != then.modified().ok();
        // A tool that overwrites a file may put its time back, but cannot keep its stamp.
        let is_touched = Stamp::new(&now, identity_now) != self.stamp;
        Ok(match self.hashed {
            // The file may only have been appended to, as a log is.
            Some(_) if now.len() > then.len() => Change::Possible,
            _ if is_written => Change::Assumed,
            Some(_) if is_touched || self.is_recent => Change::Possible,
            // A file that a rename has replaced has lost a link, and keeps its content.
            None if is_touched && identity_now.links == identity.links => Change::Assumed,
            _ => Change::None,
        })
    }

    /// Blocks, and reads the next chunk of `left`. The last chunk comes only if the file has kept
    /// this version throughout, so a body that mixes two versions never looks whole.
    pub fn read_chunk(&self, left: &Range<u64>) -> io::Result<Bytes> {
        let chunk = self.file.read_chunk(left.clone())?;
        let is_last = left.start + chunk.len() as u64 == left.end;
        let is_intact = match (self.change()?, &self.hashed) {
            (Change::Assumed, _) => false,
            (Change::Possible, Some((range, digest))) if is_last => self.hash(range)? == *digest,
            _ => true,
        };
        if is_intact { Ok(chunk) } else { Err(CHANGED.into()) }
    }

    fn kept_digest(&self, whole: &Range<u64>) -> io::Result<Digest> {
        let mut all = DIGESTS.lock().unwrap_or_else(PoisonError::into_inner);
        if all.len() >= MAX_KEPT_TAGS && !all.contains_key(&self.stamp) {
            all.clear();
        }
        let entry = all.entry(self.stamp).or_default().clone();
        drop(all);
        // Requests for the same file wait here for one of them to hash it.
        let known = &mut *entry.lock().unwrap_or_else(PoisonError::into_inner);
        let digest = known.map_or_else(|| self.hash(whole), Ok)?;
        Ok(*known.insert(digest))
    }

    fn hash(&self, range: &Range<u64>) -> io::Result<Digest> {
        let mut hash = Context::new(&SHA256);
        self.file.read_all(range.clone(), |chunk| {
            hash.update(chunk);
            Ok(())
        })?;
        Ok(finish(hash))
    }
}

/// Returns the Last-Modified value. A placeholder time gives way to the file's change time, because
/// it would never change, and browsers would treat such an old file as fresh for years.
pub(super) fn last_modified(file: &OpenFile) -> String {
    let is_real = file.modified() >= EARLIEST_REAL_TIME;
    let seconds = if is_real { file.modified() } else { seconds_of(file.identity.changed) };
    httpdate::fmt_http_date(time(seconds).min(SystemTime::now()))
}

fn time(seconds: u64) -> SystemTime {
    UNIX_EPOCH + Duration::from_secs(seconds.min(u32::MAX.into()))
}

fn finish(hash: Context) -> Digest {
    u128::from_be_bytes(hash.finish().as_ref().first_chunk().copied().unwrap_or_default())
}
