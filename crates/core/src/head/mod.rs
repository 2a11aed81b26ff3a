//! The heads of requests and responses, in one form for every version of HTTP.

mod request;
mod response;
mod spare_maps;

pub use request::RequestHead;
pub(crate) use request::{HostField, Target, version_name};
pub(crate) use response::{InvalidHead, MAX_FIELDS, ResponseHead};
pub(crate) use spare_maps::recycle;
