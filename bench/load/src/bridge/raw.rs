//! A request with the method RAW writes its body to a new QUIC stream unchanged, for frames that h3
//! would not send. The path `/one-way` makes the stream unidirectional. The response's body is what
//! came back, and its `outcome` header is `finished`, `reset CODE` or `closed CODE`.

use std::error::Error;

use bytes::Bytes;
use h2::RecvStream;
use h2::server::SendResponse;
use http::{Request, Response};
use quinn::{Connection, ConnectionError, ReadError, ReadToEndError, SendStream};
use tokio::task::spawn_local;

const MAX_ANSWER: usize = 1024 * 1024;

pub async fn send(
    quic: Connection,
    request: Request<RecvStream>,
    mut responder: SendResponse<Bytes>,
) -> Result<(), Box<dyn Error>> {
    let received = if request.uri().path() == "/one-way" {
        let stream = quic.open_uni().await?;
        let _still_open = copy(request.into_body(), stream).await;
        Err(ReadError::ConnectionLost(quic.closed().await).into())
    } else {
        let (sending, mut receiving) = quic.open_bi().await?;
        spawn_local(async { drop(copy(request.into_body(), sending).await) });
        receiving.read_to_end(MAX_ANSWER).await
    };
    let outcome = match &received {
        Ok(_) => "finished".into(),
        Err(ReadToEndError::Read(ReadError::Reset(code))) => format!("reset {code}"),
        Err(ReadToEndError::Read(ReadError::ConnectionLost(
            ConnectionError::ApplicationClosed(close),
        ))) => format!("closed {}", close.error_code),
        Err(error) => error.to_string(),
    };
    let head = Response::builder().header("outcome", outcome).body(())?;
    Ok(responder
        .send_response(head, false)?
        .send_data(received.unwrap_or_default().into(), true)?)
}

async fn copy(mut body: RecvStream, mut stream: SendStream) -> SendStream {
    while let Some(chunk) = body.data().await {
        let Ok(chunk) = chunk else {
            stream.reset(0u32.into()).ok();
            break;
        };
        if stream.write_all(&chunk).await.is_err() {
            break;
        }
        body.flow_control().release_capacity(chunk.len()).ok();
    }
    stream
}
