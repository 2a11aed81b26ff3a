//! The calls by which JS adds to the metrics, and by which a primary gets its workers' metrics.
//! Each worker keeps its figures in a mapped file, which the primary reads.

#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;
use std::time::Duration;

use handoff_core::metrics::{Memory, Metrics, Source, Workers};
use memmap2::MmapMut;
use napi::bindgen_prelude::{External, Float64Array};
use napi::{Error, Result};
use napi_derive::napi;

/// A worker's file grows in steps of this many bytes.
const STEP: usize = 64 * 1024;

/// Sets the figures that JS has measured about its own process.
#[napi]
pub fn set_readings(source: &External<Source>, texts: Vec<String>, values: Vec<f64>) {
    if let Source::Own(metrics) = &**source {
        metrics.set_readings(texts.into_iter().zip(values));
    }
}

/// The metrics of a process's node:http servers, whose requests only JS sees.
#[napi]
#[derive(Default)]
pub struct NodeMetrics {
    metrics: Arc<Metrics>,
    /// The names of routes and methods, indexed by the numbers that `add_name` returned.
    names: Vec<String>,
}

#[napi]
impl NodeMetrics {
    #[napi(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[napi]
    pub fn source(&self) -> External<Source> {
        External::new(Source::Own(self.metrics.clone()))
    }

    /// Returns the number by which `add_requests` refers to this route or method.
    #[napi]
    pub fn add_name(&mut self, name: String) -> u32 {
        self.names.push(name);
        self.names.len() as u32 - 1
    }

    #[napi]
    pub fn open_connection(&self) {
        self.metrics.open_connection();
    }

    #[napi]
    pub fn close_connection(&self) {
        self.metrics.close_connection();
    }

    /// Counts `begun` new requests, and records those that have ended. `ended` has four numbers for
    /// each request: its route, method, status and duration in seconds.
    #[napi]
    pub fn add_requests(&self, begun: u32, ended: Float64Array) {
        (0..begun).for_each(|_| self.metrics.begin_request());
        let name = |number: f64| self.names.get(number as usize).map_or("", String::as_str);
        for &[route, method, status, seconds] in ended.as_chunks().0 {
            let took = Duration::try_from_secs_f64(seconds).unwrap_or_default();
            self.metrics.end_request(name(route), name(method), status as u16, took);
        }
    }
}

/// The metrics of all workers, as the primary gathers them from the workers' files. The counters of
/// a worker that has ended are kept.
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

/// Moves the figures of a worker's server to the empty file at `path`, and removes the file's name.
/// The primary must have opened the file already.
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

/// Extends the file to at least `length` bytes, and maps it. The zeros are really written, since a
/// store to a hole on a full disk would raise SIGBUS.
fn extend_and_map(mut file: &File, length: usize) -> io::Result<MmapMut> {
    let missing = (length.next_multiple_of(STEP) as u64).saturating_sub(file.metadata()?.len());
    io::copy(&mut io::repeat(0).take(missing), &mut file)?;
    // SAFETY: The primary made the file for this worker alone, and only reads it. Its name has
    // been removed, so nothing else can write to it or shorten it.
    unsafe { MmapMut::map_mut(file) }
}
