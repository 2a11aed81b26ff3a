//! Takes a TCP or Unix connection through its opening, its protocol and its close.

use std::pin::pin;
use std::rc::Rc;

use handoff_engine::own_waker;

use super::cancel::unless_closing;
use super::http1::{self, Ending};
use super::opening::{self, Protocol};
use super::{http2, tunnel, websocket};
use crate::server::connection::ConnectionError;
use crate::server::dispatch::Service;
use crate::server::outgoing::Upgrade;
use crate::transport::{Certificate, LingeringClose, Transport};

/// Serves a TCP or Unix connection, from its first byte to its close.
pub(crate) async fn serve(
    service: &Rc<Service>,
    mut transport: Transport,
    certificate: Option<Certificate>,
) -> Result<(), ConnectionError> {
    // Rare and short-lived stages are boxed, so that they do not enlarge every connection's future.
    let serving = async {
        let connection = &service.connection;
        transport.set_waker(&own_waker().await);
        let protocol = Box::pin(opening::open(connection, &mut transport, certificate)).await?;
        let transport = Rc::new(transport);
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

async fn end_http1(
    service: &Service,
    transport: &Transport,
    ending: Ending,
) -> Result<(), ConnectionError> {
    let stall_limit = service.connection.timeouts().stall;
    match ending {
        Ending::Idle => Ok(transport.close(LingeringClose::NONE, stall_limit).await?),
        Ending::Close => Ok(transport.close(LingeringClose::SHORT, stall_limit).await?),
        Ending::Failed(cause) => {
            transport.break_off(stall_limit).await.ok();
            Err(cause)
        }
        Ending::WebSocket(Upgrade::Js { receiver, deflate }) => {
            websocket::serve(service, transport, receiver, deflate).await
        }
        Ending::WebSocket(Upgrade::Upstream(upstream)) => {
            tunnel::serve(&service.connection, transport, &upstream).await
        }
    }
}
