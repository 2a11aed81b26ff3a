//! Runs the binary against small scripted servers on loopback.

mod http1;
mod http2;
mod tls;
mod websocket;

use std::net::{TcpListener, TcpStream};
use std::process::{Command, Output};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::thread;

use serde_json::Value;

const PACES: [&str; 4] = ["", " --spin", " -r 500", " -r 500 --spin"];

/// Gives each connection a thread and a shared request count. Returns the URL and that count.
fn listen(
    scheme: &str,
    serve: impl Fn(TcpStream, Arc<AtomicU64>) + Clone + Send + 'static,
) -> (String, Arc<AtomicU64>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("{scheme}://{}/", listener.local_addr().unwrap());
    let count = Arc::new(AtomicU64::new(0));
    let shared = count.clone();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            stream.set_nodelay(true).unwrap();
            let (serve, count) = (serve.clone(), shared.clone());
            thread::spawn(move || serve(stream, count));
        }
    });
    (url, count)
}

fn launch(url: &str, flags: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_handoff-load"))
        .arg(url)
        .args(flags.split(' '))
        .output()
        .unwrap()
}

fn run(url: &str, flags: &str) -> Value {
    let output = launch(url, flags);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn load(url: &str, flags: &str) -> Value {
    run(url, &format!("--expect-body ok {flags}"))
}

fn assert_refused(url: &str, flags: &str, cause: &str) {
    let output = launch(url, flags);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && message.contains(cause), "{flags}: {message}");
}
