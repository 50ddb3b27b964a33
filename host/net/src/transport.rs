//! Encrypted connections between a host and its guests: QUIC through iroh, on a thread of its own.
//!
//! No socket exists before a [`Transport`] does. It contacts only the addresses in an invitation, and a relay if the
//! player has named one.

use crate::invitation::{Invitation, Secret};
use crate::wire::{self, Datagram, Message};
use crate::{Fingerprint, Options};
use anyhow::{Context, Result, bail, ensure};
use iroh::endpoint::{Connection, ConnectionError, Incoming, QuicTransportConfig, RecvStream, SendStream, presets};
use iroh::{Endpoint, NetReportConfig, RelayMode, RelayUrl, SecretKey, Watcher};
use std::net::SocketAddr;
use std::thread::{self, JoinHandle};
use std::{sync::Arc, time::Duration};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::{Semaphore, mpsc, oneshot};
use tokio::time::timeout;

/// The protocol's name and version.
const ALPN: &[u8] = b"hotsplice/1";
const KEEP_ALIVE: Duration = Duration::from_secs(1);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
/// So many callers can be proving that they have the invitation at once.
const MAX_CALLERS: usize = 32;
const BUFFER_BYTES: usize = 256 << 10;
const MAX_UNREAD_DATAGRAMS: usize = 512;
const MAX_UNREAD_MESSAGES: usize = 4;
const MAX_UNSENT_MESSAGES: usize = 256;

pub enum Event {
    Listening(Invitation),
    /// Someone who has the invitation.
    Guest(Peer, Fingerprint),
    Host(Peer),
    Failed(String),
}

pub struct Transport {
    events: mpsc::Receiver<Event>,
    /// Dropping it closes every connection and socket.
    stop: oneshot::Sender<()>,
    thread: JoinHandle<()>,
}

impl Transport {
    pub fn listen(options: Options) -> Transport {
        Transport::spawn(async move |events, opened| {
            let relay = options.relay.as_deref().map(|url| url.parse().with_context(|| format!("`{url}` is no URL")));
            let endpoint = opened.insert(bind(&options, relay.transpose()?, true).await?);
            if let Some(url) = &options.relay {
                let reached = timeout(options.patience(), endpoint.online()).await;
                reached.ok().with_context(|| format!("the relay at {url} does not answer"))?;
            }
            let mut address = endpoint.watch_addr();
            while address.get().is_empty() {
                timeout(options.patience(), address.updated()).await.context("this machine is on no network")??;
            }
            let secret: Secret = *SecretKey::generate().to_bytes().first_chunk().context("a key is 32 bytes")?;
            events
                .send(Event::Listening(Invitation::new(&address.get(), secret)))
                .await
                .ok()
                .context("it has closed")?;
            let places = Arc::new(Semaphore::new(MAX_CALLERS));
            while let Some(caller) = endpoint.accept().await {
                let (Ok(place), events) = (places.clone().try_acquire_owned(), events.clone()) else { continue };
                let admitted = timeout(options.patience(), admit(caller, secret));
                tokio::spawn(async move {
                    if let Ok(Ok(guest)) = admitted.await {
                        _ = events.send(guest).await;
                    }
                    drop(place);
                });
            }
            Ok(())
        })
    }

    pub fn dial(mut options: Options, invitation: Invitation, fingerprint: Fingerprint) -> Transport {
        Transport::spawn(async move |events, opened| {
            let host = invitation.host()?;
            // A game on this machine needs no socket that another machine could reach.
            let is_here = invitation.relay.is_none() && invitation.addresses.iter().all(|it| it.ip().is_loopback());
            options.bind =
                options.bind.or(invitation.addresses.first().filter(|_| is_here).map(|it| (it.ip(), 0).into()));
            let endpoint = opened.insert(bind(&options, host.relay_urls().next().cloned(), false).await?);
            let connection = timeout(options.patience(), endpoint.connect(host, ALPN)).await.ok().and_then(Result::ok);
            let connection = connection.context("the host does not answer; it may have closed the game")?;
            let (mut writer, reader) = connection.open_bi().await?;
            writer.write_all(&invitation.secret).await?;
            let mut host = Peer::new(connection, writer, reader);
            host.send(&Message::Hello(fingerprint));
            _ = events.send(Event::Host(host)).await;
            std::future::pending().await
        })
    }

    fn spawn(
        work: impl AsyncFnOnce(mpsc::Sender<Event>, &mut Option<Endpoint>) -> Result<()> + Send + 'static,
    ) -> Transport {
        let ((tell, events), (stop, stopped)) = (mpsc::channel(4), oneshot::channel());
        let thread = thread::spawn(move || {
            let fail = |error: anyhow::Error| _ = tell.try_send(Event::Failed(format!("{error:#}")));
            let serve = async {
                let mut opened = None;
                tokio::select! {
                    outcome = work(tell.clone(), &mut opened) => outcome.unwrap_or_else(fail),
                    _ = stopped => {}
                }
                if let Some(endpoint) = opened {
                    _ = timeout(TIME_TO_CLOSE, endpoint.close()).await;
                }
            };
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(serve),
                Err(error) => fail(error.into()),
            }
        });
        Transport { events, stop, thread }
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.try_recv().ok()
    }

    /// The thread ends once the other machines have been told.
    pub fn close(self) -> JoinHandle<()> {
        drop(self.stop);
        self.thread
    }
}

async fn bind(options: &Options, relay: Option<RelayUrl>, listens: bool) -> Result<Endpoint> {
    let limits = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(u8::from(listens).into())
        .max_concurrent_uni_streams(0_u8.into())
        .stream_receive_window((BUFFER_BYTES as u32).into())
        .datagram_receive_buffer_size(Some(BUFFER_BYTES))
        .keep_alive_interval(KEEP_ALIVE)
        .max_idle_timeout(Some(options.patience().try_into()?));
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    let builder = Endpoint::builder(presets::Minimal)
        .relay_mode(relay.map_or(RelayMode::Disabled, |url| RelayMode::custom([url])))
        .net_report_config(probes)
        .transport_config(limits.build())
        .alpns(if listens { vec![ALPN.to_vec()] } else { Vec::new() });
    let builder = match options.bind {
        Some(address) => builder.clear_ip_transports().bind_addr::<SocketAddr>(address)?,
        None => builder,
    };
    builder.bind().await.context("no port can be opened")
}

/// Reads nothing but the secret from a caller until that has proved right.
async fn admit(caller: Incoming, secret: Secret) -> Result<Event> {
    let connection = caller.await?;
    let ((writer, mut reader), mut offered) = (connection.accept_bi().await?, Secret::default());
    reader.read_exact(&mut offered).await?;
    if !constant_time_eq::constant_time_eq(&offered, &secret) {
        connection.close(0_u8.into(), b"the invitation is not this game's");
        bail!("a wrong secret");
    }
    let Message::Hello(fingerprint) = read_message(&mut reader).await? else { bail!("no greeting") };
    Ok(Event::Guest(Peer::new(connection, writer, reader), fingerprint))
}

async fn read_message(reader: &mut RecvStream) -> Result<Message> {
    let (length, mut packed) = (reader.read_u32().await?, Vec::new());
    ensure!(length as usize <= wire::MAX_PACKED_BYTES, "it is over the limit of {} MiB", wire::MAX_PACKED_BYTES >> 20);
    reader.take(length.into()).read_to_end(&mut packed).await?;
    Message::decode(&packed)
}

/// A connection to another machine. It closes when this is dropped.
pub struct Peer {
    connection: Connection,
    unsent: mpsc::Sender<Vec<u8>>,
    messages: mpsc::Receiver<Result<Message>>,
    datagrams: mpsc::Receiver<Datagram>,
    /// Why this side has closed the connection.
    failure: Option<String>,
}

impl Peer {
    fn new(connection: Connection, mut writer: SendStream, mut reader: RecvStream) -> Peer {
        let (unsent, mut to_send) = mpsc::channel::<Vec<u8>>(MAX_UNSENT_MESSAGES);
        tokio::spawn(async move {
            while let Some(packed) = to_send.recv().await {
                writer.write_u32(packed.len() as u32).await?;
                writer.write_all(&packed).await?;
            }
            anyhow::Ok(())
        });
        let (deliver, messages) = mpsc::channel(MAX_UNREAD_MESSAGES);
        tokio::spawn(async move { while deliver.send(read_message(&mut reader).await).await.is_ok() {} });
        let ((deliver, datagrams), source) = (mpsc::channel(MAX_UNREAD_DATAGRAMS), connection.clone());
        tokio::spawn(async move {
            while let Ok(bytes) = source.read_datagram().await {
                _ = Datagram::decode(&bytes).map(|datagram| deliver.try_send(datagram));
            }
        });
        Peer { connection, unsent, messages, datagrams, failure: None }
    }

    /// A message that cannot be sent closes the connection.
    pub fn send(&mut self, message: &Message) {
        let sent = message.encode().and_then(|it| self.unsent.try_send(it).ok().context("the connection is too slow"));
        sent.unwrap_or_else(|error| self.close(&error.to_string()));
    }

    pub fn send_datagram(&mut self, datagram: Datagram) {
        if self.connection.send_datagram(datagram.encode().into()).is_err() {
            self.send(&Message::Datagram(datagram));
        }
    }

    /// A message that cannot be read closes the connection.
    pub fn next_message(&mut self) -> Option<Message> {
        let read = self.messages.try_recv().ok()?;
        read.inspect_err(|error| self.close(&format!("a message cannot be read: {error}"))).ok()
    }

    pub fn take_datagrams(&mut self) -> Vec<Datagram> {
        std::iter::from_fn(|| self.datagrams.try_recv().ok()).take(MAX_UNREAD_DATAGRAMS).collect()
    }

    /// The other machine is told the reason.
    pub fn close(&mut self, reason: &str) {
        if self.connection.close_reason().is_none() {
            self.connection.close(0_u8.into(), self.failure.insert(wire::printable(reason)).as_bytes());
        }
    }

    /// Why the connection has ended, if it has. It is empty if the other machine simply left.
    pub fn end(&self) -> Option<String> {
        self.connection.close_reason().map(|reason| match reason {
            ConnectionError::ApplicationClosed(close) => wire::printable(&String::from_utf8_lossy(&close.reason)),
            _ => self.failure.clone().unwrap_or_else(|| "the connection was lost".to_owned()),
        })
    }

    /// The bytes that have been sent and received, with QUIC's own.
    pub fn traffic(&self) -> [u64; 2] {
        let stats = self.connection.stats();
        [stats.udp_tx.bytes, stats.udp_rx.bytes]
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.close("");
    }
}
