//! Turns a connection's bytes into requests, and responses back into bytes.

mod date;
mod http1;
mod http2;
#[cfg(feature = "http3")]
pub(crate) mod http3;
mod multiplexed;
mod opening;
mod websocket;

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::Poll;

use handoff_engine::own_waker;

use crate::connection::{Connection, Fault, STOPPED};
use crate::request::Service;
use crate::transport::{Certificate, Linger, Transport};
use http1::Ending;
use opening::Protocol;

/// Serves a TCP or Unix connection, from its first byte to its close.
pub(crate) async fn serve(
    service: &Rc<Service>,
    mut transport: Transport,
    certificate: Option<Certificate>,
) -> Result<(), Fault> {
    // Rare and passing stages are boxed, so that every connection does not pay for their size.
    let serving = async {
        let connection = &service.connection;
        transport.set_waker(&own_waker().await);
        let protocol = Box::pin(opening::open(connection, &mut transport, certificate)).await?;
        let ending = match protocol {
            None => return Ok(()),
            Some(Protocol::Http2(limits)) => {
                return Box::pin(http2::serve(service, transport, limits)).await;
            }
            Some(Protocol::Http1) => http1::serve(service, &transport).await?,
        };
        Box::pin(end_http1(service, &transport, ending)).await
    };
    unless_closing(&service.connection, pin!(serving)).await
}

async fn end_http1(service: &Service, transport: &Transport, ending: Ending) -> Result<(), Fault> {
    let stall_limit = service.connection.timeouts().stall;
    match ending {
        Ending::Idle => transport.close(Linger::NONE, stall_limit).await,
        Ending::Close => transport.close(Linger::SHORT, stall_limit).await,
        Ending::Failed(cause) => {
            transport.break_off(stall_limit).await.ok();
            Err(cause)
        }
        Ending::WebSocket(accepted) => websocket::serve(service, transport, accepted).await,
    }
}

/// `work` is borrowed, or a connection's future would hold room for it twice.
fn unless_closing<T>(
    connection: &Connection,
    mut work: Pin<&mut impl Future<Output = Result<T, Fault>>>,
) -> impl Future<Output = Result<T, Fault>> {
    poll_fn(move |cx| match connection.must_close() {
        true => Poll::Ready(Err(STOPPED)),
        false => work.as_mut().poll(cx),
    })
}
