use handoff_pipe::node::PipeOptions;
use handoff_pipe::port::{Port, PortCalls, PortError};
use napi::{Env, Result};
use napi_derive::napi;

#[napi]
pub fn connect<'env>(env: &'env Env, options: PipeOptions) -> Result<PortCalls<'env>> {
    let (port, calls) = Port::open(env, options)?;
    std::thread::spawn(move || shout(port));
    Ok(calls)
}

/// Returns when JS has ended or closed the port, or its Worker has gone.
fn shout(mut port: Port) -> std::result::Result<(), PortError> {
    loop {
        let message = port.recv()?;
        port.send(message.to_ascii_uppercase())?;
    }
}
