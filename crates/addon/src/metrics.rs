//! How a primary gets its workers' metrics: each worker keeps them in a file that it has mapped.

#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

use handoff_core::metrics::{Memory, Source, Workers};
use memmap2::MmapMut;
use napi::bindgen_prelude::External;
use napi::{Error, Result};
use napi_derive::napi;

/// A file grows in steps of this many bytes.
const STEP: usize = 64 * 1024;

/// The primary's side.
#[napi]
#[derive(Default)]
pub struct WorkersMetrics(Arc<Workers>);

#[napi]
impl WorkersMetrics {
    #[napi(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[napi]
    pub fn source(&self) -> External<Source> {
        External::new(Source::Workers(self.0.clone()))
    }

    /// Opens the file in which the worker `id` will keep its figures.
    #[napi]
    pub fn add(&self, id: u32, path: String) -> Result<()> {
        self.0.add(id, File::open(path)?);
        Ok(())
    }

    #[napi]
    pub fn end(&self, id: u32) {
        self.0.end(id);
    }
}

/// The worker's side: it moves the figures of its server to the empty file at `path`.
#[napi]
pub fn keep_metrics_in(source: &External<Source>, path: String) -> Result<()> {
    let file = File::options().read(true).append(true).open(&path)?;
    std::fs::remove_file(path)?;
    let memory = Box::new(MappedFile { map: extend_and_map(&file, STEP)?, file });
    match &**source {
        Source::Own(metrics) if metrics.move_to(memory) => Ok(()),
        _ => Err(Error::from_reason("the figures cannot be moved to their file")),
    }
}

#[derive(Debug)]
struct MappedFile {
    file: File,
    map: MmapMut,
}

impl Memory for MappedFile {
    fn bytes(&mut self) -> &mut [u8] {
        &mut self.map
    }

    fn grow(&mut self, length: usize) -> bool {
        length <= self.map.len()
            || extend_and_map(&self.file, length).map(|map| self.map = map).is_ok()
    }
}

/// The zeros are really written, since a store to a hole on a full disk would raise SIGBUS.
fn extend_and_map(mut file: &File, length: usize) -> io::Result<MmapMut> {
    let missing = (length.next_multiple_of(STEP) as u64).saturating_sub(file.metadata()?.len());
    io::copy(&mut io::repeat(0).take(missing), &mut file)?;
    // SAFETY: The primary made the file for this worker alone, and only reads it. Its name has
    // been removed, so nothing else can write to it or shorten it.
    unsafe { MmapMut::map_mut(file) }
}
