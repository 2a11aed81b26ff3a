//! Announces a smaller first receive window for each request stream than quinn works with.
//!
//! quinn has one setting for a stream's first window and its later ones. A large first window would
//! let every unread upload hold megabytes, and a small later window would slow an upload on a long
//! path. So the transport parameter is rewritten on its way into the handshake.

use std::sync::Arc;

use quinn_proto::coding::Codec;
use quinn_proto::crypto::{Keys, ServerConfig, Session, UnsupportedVersion};
use quinn_proto::transport_parameters::TransportParameters;
use quinn_proto::{ConnectionId, Side, VarInt};

/// `initial_max_stream_data_bidi_remote`, from RFC 9000 section 18.2.
const PARAMETER: VarInt = VarInt::from_u32(0x06);

/// A TLS configuration for quinn that wraps `crypto`, and announces `window` as the first receive
/// window of each request stream.
pub(super) struct WithFirstWindow {
    pub crypto: Arc<dyn ServerConfig>,
    pub window: u32,
}

impl WithFirstWindow {
    fn rewrite(&self, parameters: &TransportParameters) -> Option<TransportParameters> {
        let (mut original, mut rewritten, mut window) = (Vec::new(), Vec::new(), Vec::new());
        parameters.write(&mut original);
        VarInt::from_u32(self.window).encode(&mut window);
        let mut rest = &original[..];
        while !rest.is_empty() {
            let (id, length) = (VarInt::decode(&mut rest).ok()?, VarInt::decode(&mut rest).ok()?);
            let value = rest.split_off(..length.into_inner() as usize)?;
            let value = if id == PARAMETER { &window } else { value };
            id.encode(&mut rewritten);
            VarInt::try_from(value.len()).ok()?.encode(&mut rewritten);
            rewritten.extend_from_slice(value);
        }
        // A server's parameters are read as the client would read them.
        TransportParameters::read(Side::Client, &mut &rewritten[..]).ok()
    }
}

impl ServerConfig for WithFirstWindow {
    fn initial_keys(&self, version: u32, id: &ConnectionId) -> Result<Keys, UnsupportedVersion> {
        self.crypto.initial_keys(version, id)
    }

    fn retry_tag(&self, version: u32, id: &ConnectionId, packet: &[u8]) -> [u8; 16] {
        self.crypto.retry_tag(version, id, packet)
    }

    fn start_session(
        self: Arc<Self>,
        version: u32,
        parameters: &TransportParameters,
    ) -> Box<dyn Session> {
        let rewritten = self.rewrite(parameters);
        self.crypto.clone().start_session(version, rewritten.as_ref().unwrap_or(parameters))
    }
}
