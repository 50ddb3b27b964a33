//! The text that lets someone into a game: where its host is, the host's public key, and a secret.

use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use bincode::Options;
use iroh::{EndpointAddr, EndpointId, RelayUrl};
use serde::{Deserialize, Serialize};
use std::{fmt, net::SocketAddr, str::FromStr};

const PREFIX: &str = "hotsplice-";
const MAX_TEXT_BYTES: usize = 8 << 10;
/// A guest sends packets to each address, so an invitation cannot list many.
const MAX_ADDRESSES: usize = 8;

pub type Secret = [u8; 16];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    key: [u8; 32],
    pub secret: Secret,
    pub addresses: Vec<SocketAddr>,
    pub relay: Option<String>,
}

impl Invitation {
    pub(crate) fn new(host: &EndpointAddr, secret: Secret) -> Invitation {
        let addresses = host.ip_addrs().copied().take(MAX_ADDRESSES).collect();
        Invitation {
            key: *host.id.as_bytes(),
            secret,
            addresses,
            relay: host.relay_urls().next().map(RelayUrl::to_string),
        }
    }

    pub(crate) fn host(&self) -> Result<EndpointAddr> {
        let host = EndpointAddr::new(EndpointId::from_bytes(&self.key)?);
        let host = self.addresses.iter().fold(host, |host, address| host.with_ip_addr(*address));
        Ok(self
            .relay
            .as_deref()
            .map(RelayUrl::from_str)
            .transpose()?
            .into_iter()
            .fold(host, EndpointAddr::with_relay_url))
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{PREFIX}{}", BASE64.encode(bincode::options().serialize(self).map_err(|_| fmt::Error)?))
    }
}

impl FromStr for Invitation {
    type Err = anyhow::Error;

    /// The text may have other words around the invitation, as a message in a chat does.
    fn from_str(text: &str) -> Result<Invitation> {
        ensure!(text.len() <= MAX_TEXT_BYTES, "it is far too long to be an invitation");
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter));
        let code = words.filter_map(|word| word.strip_prefix(PREFIX)).max_by_key(|code| code.len());
        let code = code.with_context(|| format!("it holds no invitation, which begins with `{PREFIX}`"))?;
        let read = BASE64.decode(code).ok().and_then(|bytes| bincode::options().deserialize::<Invitation>(&bytes).ok());
        read.filter(|it| it.addresses.len() <= MAX_ADDRESSES && it.host().is_ok())
            .context("the invitation is damaged or cut short; copy all of it again")
    }
}
