//! The sum of several processes' figures. Each serves its own on a Unix socket in one folder.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write as _;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(1);

pub struct Workers {
    folder: PathBuf,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    /// What each said last. It stands while the process is silent, so that no counter falls.
    last: BTreeMap<PathBuf, String>,
    /// The counters of those that have ended.
    ended: String,
}

impl Workers {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, known: Mutex::default() }
    }

    pub(super) fn read(&self) -> String {
        let Known { last, ended } = &mut *self.known.lock().unwrap_or_else(PoisonError::into_inner);
        for entry in self.folder.read_dir().into_iter().flatten().flatten() {
            last.entry(entry.path()).or_default();
        }
        last.retain(|socket, text| {
            match ask(socket) {
                Ok(answer) => *text = answer,
                Err(error) if is_gone(&error) => {
                    *ended = sum([(&**ended, false), (&**text, false)]);
                    return false;
                }
                Err(_) => {}
            }
            true
        });
        sum(last.values().map(|text| (&**text, true)).chain([(&**ended, false)]))
    }
}

fn is_gone(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::ConnectionRefused)
}

fn ask(socket: &Path) -> io::Result<String> {
    let (mut stream, mut answer) = (handoff_engine::connect_unix(socket)?, String::new());
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.write_all(b"GET /metrics HTTP/1.0\r\n\r\n")?;
    stream.read_to_string(&mut answer)?;
    let body = answer.split_once("\r\n\r\n").filter(|(head, _)| head.starts_with("HTTP/1.1 200"));
    body.map(|(_, body)| body.to_owned()).ok_or_else(|| io::ErrorKind::InvalidData.into())
}

/// Each text comes with whether its gauges count. Series keep the order in which they first came.
fn sum<'a>(texts: impl IntoIterator<Item = (&'a str, bool)>) -> String {
    let mut families: Vec<(&str, Vec<&str>)> = Vec::new();
    let mut values = HashMap::<&str, f64>::new();
    for (text, is_running) in texts {
        for family in text.split("# HELP ").skip(1) {
            let length = family.split_inclusive('\n').take(2).map(str::len).sum();
            let (heading, lines) = family.split_at(length);
            let known = families.iter().position(|(own, _)| *own == heading);
            let index = known.unwrap_or_else(|| {
                families.push((heading, Vec::new()));
                families.len() - 1
            });
            let counts = is_running || !heading.ends_with(" gauge\n");
            for (series, value) in lines.lines().filter_map(|line| line.rsplit_once(' ')) {
                let total = values.entry(series).or_insert_with(|| {
                    families[index].1.push(series);
                    0.0
                });
                *total += value.parse().ok().filter(|_| counts).unwrap_or(0.0);
            }
        }
    }
    let mut text = String::new();
    for (heading, all) in families {
        write!(text, "# HELP {heading}").ok();
        all.iter().for_each(|series| _ = writeln!(text, "{series} {}", values[series]));
    }
    text
}
