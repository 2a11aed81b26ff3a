//! Transfers over HTTP/3, by the h3 crate.

use std::io;

use bytes::Buf;
use handoff_lab::pattern;
use http::Request;

use super::tally::Reception;
use crate::quic::Requests;

pub async fn exchange(
    requests: &mut Requests,
    request: &Request<()>,
    upload: Option<u64>,
    reception: &mut Reception,
) -> io::Result<()> {
    let mut stream = requests.send_request(request.clone()).await.map_err(io::Error::other)?;
    let sending = async {
        for chunk in pattern::chunks(upload.unwrap_or(0)) {
            stream.send_data(chunk).await?;
        }
        stream.finish().await
    };
    // A server that refuses the upload stops the stream, and its answer says why.
    sending.await.ok();
    reception.head(stream.recv_response().await.map_err(io::Error::other)?.status().as_u16());
    while let Some(chunk) = stream.recv_data().await.map_err(io::Error::other)? {
        reception.body(chunk.chunk())?;
    }
    Ok(())
}
