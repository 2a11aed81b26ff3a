//! Serves a QUIC connection, from its handshake to its close.

use std::cell::Cell;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;

use handoff_engine::timeout;
use quinn::Connecting;
use rustls::pki_types::CertificateDer;
use tokio::sync::Notify;

use super::inflow::Inflow;
use super::session::Session;
use super::shared::Shared;
use crate::server::connection::ConnectionError;
use crate::server::dispatch::Service;
use crate::server::protocol::cancel::unless_closing;
use crate::transport::Certificate;

/// Completes the QUIC handshake, and serves HTTP/3 until the connection ends. `handshake` is
/// dropped when the handshake has ended, so that the endpoint can count those under way.
pub(crate) async fn serve(
    service: &Rc<Service>,
    connecting: Connecting,
    certificate: Certificate,
    handshake: Rc<()>,
) -> Result<(), ConnectionError> {
    let connection = &service.connection;
    let Some(limits) = connection.config().http3 else { return Ok(()) };
    let opening = async {
        let opened = timeout(connection.engine(), connection.timeouts().head, connecting).await;
        Ok(opened.ok_or(ConnectionError::HandshakeTimedOut)?.map_err(Box::new)?)
    };
    let opened = unless_closing(connection, pin!(opening)).await;
    drop(handshake);
    // quinn does not tell a resumed handshake from a full one.
    let identity = opened.as_ref().ok().and_then(quinn::Connection::peer_identity);
    let chain = identity.and_then(|it| it.downcast::<Vec<CertificateDer<'static>>>().ok());
    let client = chain.and_then(|chain| certificate.describe_client(&chain));
    connection.announce(if opened.is_ok() { "h3" } else { "" }, "", client);
    let quic = opened?;
    let shared = Rc::new(Shared {
        service: service.clone(),
        writers: Arc::default(),
        writes: Cell::new(0),
        inflow: Inflow::new(connection, &quic, limits).into(),
        quic,
        resets: Cell::new(0),
        closing: Notify::new(),
    });
    // The session is kept to the end, since dropping it closes the connection and replaces the
    // reason for the close.
    let mut session = unless_closing(connection, pin!(Session::open(&shared))).await?;
    let Err(cause) = unless_closing(connection, pin!(session.run())).await else { return Ok(()) };
    if matches!(cause, ConnectionError::Stopped) {
        shared.empty_the_path().await;
    }
    if shared.client_has_closed_cleanly() { Ok(()) } else { Err(cause) }
}
