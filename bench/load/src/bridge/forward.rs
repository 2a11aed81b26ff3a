//! Forwards one HTTP/2 stream as an HTTP/3 request, and sends the response back.

use std::error::Error;
use std::future::poll_fn;

use bytes::{Buf, Bytes};
use h2::server::SendResponse;
use h2::{Reason, RecvStream, SendStream};
use h3::client::RequestStream;
use h3::error::Code;
use http::Request;
use tokio::select;

use crate::quic::Requests;

type Outcome = Result<(), Box<dyn Error>>;
type Sending = RequestStream<h3_quinn::SendStream<Bytes>, Bytes>;
type Receiving = RequestStream<h3_quinn::RecvStream, Bytes>;

pub async fn forward(
    mut requests: Requests,
    request: Request<RecvStream>,
    mut responder: SendResponse<Bytes>,
) {
    let (head, body) = request.into_parts();
    let Ok(stream) = requests.send_request(Request::from_parts(head, ())).await else {
        return responder.send_reset(Reason::REFUSED_STREAM);
    };
    let (sending, receiving) = stream.split();
    tokio::task::spawn_local(upload(body, sending));
    if download(receiving, &mut responder).await.is_err() {
        responder.send_reset(Reason::INTERNAL_ERROR);
    }
}

async fn upload(mut body: RecvStream, mut sending: Sending) {
    let copying = async {
        while let Some(chunk) = body.data().await.transpose()? {
            let length = chunk.len();
            if length > 0 {
                sending.send_data(chunk).await?;
            }
            body.flow_control().release_capacity(length)?;
        }
        if let Some(trailers) = body.trailers().await? {
            sending.send_trailers(trailers).await?;
        }
        Outcome::Ok(sending.finish().await?)
    };
    if copying.await.is_err() {
        sending.stop_stream(Code::H3_REQUEST_CANCELLED);
    }
}

/// Passes the response back. Returning early drops `receiving`, which cancels the request.
async fn download(mut receiving: Receiving, responder: &mut SendResponse<Bytes>) -> Outcome {
    let mut stream = loop {
        let head = select! {
            head = receiving.recv_response() => head?,
            _ = poll_fn(|cx| responder.poll_reset(cx)) => return Ok(()),
        };
        match head.status().is_informational() {
            true => responder.send_informational(head)?,
            false => break responder.send_response(head, false)?,
        }
    };
    loop {
        let chunk = select! {
            chunk = receiving.recv_data() => chunk?.map(|mut chunk| chunk.copy_to_bytes(chunk.remaining())),
            _ = poll_fn(|cx| stream.poll_reset(cx)) => return Ok(()),
        };
        let Some(chunk) = chunk else { return Ok(stream.send_data(Bytes::new(), true)?) };
        send(&mut stream, chunk).await?;
    }
}

async fn send(stream: &mut SendStream<Bytes>, chunk: Bytes) -> Outcome {
    stream.reserve_capacity(chunk.len());
    if stream.capacity() == 0 {
        poll_fn(|cx| stream.poll_capacity(cx)).await.ok_or("the stream was reset")??;
    }
    Ok(stream.send_data(chunk, false)?)
}
