//! Maps a request's path to an open file, which must be inside the folder and not a dotfile.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind::NotFound};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use bytes::Bytes;
use handoff_buffers::Buffer;
use handoff_engine::{FORBIDDEN_IN_FILE_NAMES, FileIdentity, identify, read_at};
use percent_encoding::percent_decode_str;

pub(super) const CHUNK_BYTES: u64 = 128 * 1024;

/// What a request's path names inside a folder.
pub(super) enum Found {
    /// The path of a file, which `open_inside` has yet to check.
    File(PathBuf),
    /// A folder that was named without its final slash. The client must be redirected, or relative
    /// links in the folder's index would lead to its parent.
    FolderWithoutSlash,
}

/// An open file, with the attributes that it had when it was opened.
pub(super) struct OpenFile {
    pub file: File,
    pub metadata: Metadata,
    pub identity: FileIdentity,
}

impl OpenFile {
    pub fn new(file: File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        Ok(Self { identity: identify(&file, &metadata)?, metadata, file })
    }

    /// Reads up to `CHUNK_BYTES` from the start of `range`. This blocks, and fails if the file has
    /// shrunk.
    pub fn read_chunk(&self, range: Range<u64>) -> io::Result<Bytes> {
        let length = CHUNK_BYTES.min(range.end - range.start) as usize;
        let mut chunk = Buffer::with_capacity(length);
        chunk.resize(length, 0);
        read_at(&self.file, &mut chunk, range.start)?;
        Ok(chunk.into_bytes())
    }

    /// Reads all of `range`, and passes each chunk to `take`. This blocks.
    pub fn read_all(
        &self,
        mut range: Range<u64>,
        mut take: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        while !range.is_empty() {
            let chunk = self.read_chunk(range.clone())?;
            range.start += chunk.len() as u64;
            take(&chunk)?;
        }
        Ok(())
    }

    /// Returns the modification time in whole seconds, since tools that copy a file's time may drop
    /// the fraction.
    pub fn modified(&self) -> u64 {
        self.metadata.modified().map_or(0, seconds_of)
    }
}

pub(super) fn seconds_of(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |age| age.as_secs())
}

/// Finds what `relative` names under `root`, which must contain no links. `relative` is the part of
/// the request's path after the folder's prefix, still percent-encoded.
pub(super) fn find(root: &Path, index: Option<&str>, relative: &[u8]) -> io::Result<Found> {
    let relative = str::from_utf8(relative).or(Err(NotFound))?;
    let mut path = root.to_owned();
    for segment in relative.split_terminator('/') {
        let name = percent_decode_str(segment).decode_utf8().or(Err(NotFound))?;
        if name.is_empty() || name.starts_with('.') || name.contains(FORBIDDEN_IN_FILE_NAMES) {
            return Err(NotFound.into());
        }
        path.push(&*name);
    }
    let names_a_folder = relative.is_empty() || relative.ends_with('/');
    if names_a_folder || path.is_dir() {
        path.push(index.ok_or(NotFound)?);
        if !names_a_folder {
            return resolve(root, &path).map(|_| Found::FolderWithoutSlash);
        }
    }
    Ok(Found::File(path))
}

pub(super) fn open_inside(root: &Path, path: &Path) -> io::Result<OpenFile> {
    OpenFile::new(File::open(resolve(root, path)?)?)
}

/// Follows the links in `path`. The target must be a regular file inside `root`, and not hidden.
fn resolve(root: &Path, path: &Path) -> io::Result<PathBuf> {
    let real = path.canonicalize()?;
    let inside = real.strip_prefix(root).or(Err(NotFound))?;
    let hidden = inside.iter().any(|name| name.as_encoded_bytes().starts_with(b"."));
    // Opening a named pipe would wait for a writer.
    if hidden || !real.is_file() { Err(NotFound.into()) } else { Ok(real) }
}
