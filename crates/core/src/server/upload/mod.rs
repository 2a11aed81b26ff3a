//! Carries a request's body to its reader, which is JS or a native route.

mod forward;
mod grpc;
mod intake;
mod native;
mod progress;

pub(crate) use forward::{Sink, UNASKED_BYTES, Upload};
pub(crate) use grpc::Messages;
pub(crate) use intake::Intake;
pub(crate) use native::NativeReader;
pub(crate) use progress::UploadStatus;
