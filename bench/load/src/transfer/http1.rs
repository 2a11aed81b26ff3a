//! Transfers over HTTP/1.1, by hyper's client.

use std::convert::Infallible;
use std::io;

use bytes::Bytes;
use futures_util::stream::{self, Iter};
use handoff_lab::pattern;
use http::header::HOST;
use http::{HeaderValue, Request, Uri};
use http_body_util::{BodyExt, StreamBody};
use hyper::body::Frame;
use hyper::client::conn::http1::{self, SendRequest};
use hyper_util::rt::TokioIo;

use super::socket::Socket;
use super::tally::Reception;

type Frames = Box<dyn Iterator<Item = Result<Frame<Bytes>, Infallible>>>;

/// One HTTP/1.1 connection, which makes one request at a time. A local task drives its socket.
pub struct Http1(SendRequest<StreamBody<Iter<Frames>>>);

impl Http1 {
    pub async fn start(socket: Box<dyn Socket>) -> io::Result<Self> {
        let handshake = http1::handshake(TokioIo::new(socket));
        let (sender, connection) = handshake.await.map_err(io::Error::other)?;
        tokio::task::spawn_local(connection);
        Ok(Self(sender))
    }

    pub async fn exchange(
        &mut self,
        request: &Request<()>,
        upload: Option<u64>,
        reception: &mut Reception,
    ) -> io::Result<()> {
        let chunks = pattern::chunks(upload.unwrap_or(0));
        let frames: Frames = Box::new(chunks.map(|chunk| Ok(Frame::data(chunk))));
        let mut request = request.clone().map(|()| StreamBody::new(stream::iter(frames)));
        let url = std::mem::take(request.uri_mut());
        let host = HeaderValue::from_str(url.authority().map_or("", |host| host.as_str()));
        request.headers_mut().insert(HOST, host.map_err(io::Error::other)?);
        *request.uri_mut() = url.path_and_query().cloned().map(Uri::from).unwrap_or_default();

        self.0.ready().await.map_err(io::Error::other)?;
        let mut response = self.0.send_request(request).await.map_err(io::Error::other)?;
        reception.head(response.status().as_u16());
        while let Some(frame) = response.frame().await.transpose().map_err(io::Error::other)? {
            frame.data_ref().map_or(Ok(()), |chunk| reception.body(chunk))?;
        }
        Ok(())
    }
}
